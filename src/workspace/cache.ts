import { readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { arch, platform } from "node:os";
import { join } from "node:path";
import { findProgram } from "../process/environment.js";
import { digest } from "../system/hash.js";
import { VERSION } from "../system/installation.js";
import { digestFixture, type Fixture } from "./fixture.js";
import { type Preparation, prepareTemplate, type Template } from "./template.js";
import { readTree, remove } from "./tree.js";

/** Keeps folders between runs. It may lose or refuse any, and never throws. */
export interface FixtureCache {
  /** Makes `folder` what was saved under the key, if anything was. */
  restore(key: string, folder: string): Promise<boolean>;
  save(key: string, folder: string): Promise<void>;
}

/** What setup makes is tied to these: a virtual environment links to its Python, an addon to its Node. */
const TOOLCHAINS = ["node", "python3", "go", "cargo", "java", "cc"];
const NOTE = "template.json";

/** Prepares a fixture, unless this very fixture was prepared on a machine just like this one. */
export async function throughCache(cache: FixtureCache, task: Fixture, how: Preparation): Promise<Template> {
  const { folder } = how;
  const toolchains = TOOLCHAINS.map((name) => findProgram(name, "/")).map(
    (path) => path && [realpathSync(path), statSync(path).size],
  );
  const files = await digestFixture(task, how.hide);
  // Paths are rewritten in place, so they must be as long here as they were there.
  const key = digest([
    files,
    task.setup,
    Buffer.byteLength(how.origin),
    platform(),
    arch(),
    toolchains,
    VERSION,
  ]);
  const note = join(folder, NOTE);
  if (await cache.restore(key, folder)) {
    const { origin, pinned } = JSON.parse(readFileSync(note, "utf8"));
    remove(note);
    return { folder, origin, pinned: new Set(pinned), tree: await readTree(folder) };
  }
  const template = await prepareTemplate(task, how);
  writeFileSync(note, JSON.stringify({ origin: template.origin, pinned: [...template.pinned] }));
  await cache.save(key, folder);
  remove(note);
  return template;
}
