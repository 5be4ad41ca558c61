import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { stringify } from "yaml";
import type { Trial } from "../../src/results/trial.js";
import type { Report } from "../../src/verdict/report.js";
import { remove } from "../../src/workspace/tree.js";
import { afterEachFile } from "./cleanup.js";
import { callCli, type Env, type Exit, type Place } from "./in-process.js";
import { type Script, startModel } from "./model.js";
import { BUILD_ROOT, CLI, MCP_SERVER, REPO_ROOT } from "./paths.js";

export type Files = Record<string, string | Uint8Array>;

// Read once, since a call in process replaces the environment while it runs.
const { PATH } = process.env;
const TMP = realpathSync(tmpdir());

const made: string[] = [];
afterEachFile(() => made.splice(0).forEach(remove));

/** A folder of a user's files, in which the CLI runs. */
export class Project {
  private readonly root = mkdtempSync(join(TMP, "liftbench-test-"));
  readonly folder: string;
  /** The CLI's own TMPDIR, so that tests can see what it leaves behind. */
  readonly tmp = join(this.root, "tmp");
  readonly home = join(this.root, "home");

  constructor(files: Files = {}, name = "my projéct") {
    this.folder = join(this.root, name);
    made.push(this.root);
    for (const folder of [this.folder, this.tmp, this.home]) mkdirSync(folder);
    this.write(files);
  }

  path(...parts: string[]) {
    return join(this.folder, ...parts);
  }

  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content, { mode: /^bin\/|\.sh$/.test(name) ? 0o755 : 0o644 });
    }
  }

  has(name: string) {
    return existsSync(this.path(name));
  }

  read(name: string) {
    return readFileSync(this.path(name), "utf8");
  }

  /** Calls a fresh build in process, one call at a time. The committed dist/ is always spawned. */
  cli(args: string[], env: Env = {}): Promise<Exit> {
    return BUILD_ROOT ? callCli(args, this.place(env)) : this.spawn(args, env);
  }

  run(args: string[] = [], env: Env = {}) {
    return this.cli(["run", "--out", "out", ...args], env);
  }

  /** For tests of the process itself: its signals, its exit, or two at once. */
  spawn(args: string[], env: Env = {}) {
    const options = { ...this.place(env), extendEnv: false, reject: false, stdin: "ignore" } as const;
    return execa(process.execPath, [CLI, ...args], options);
  }

  spawnRun(args: string[] = [], env: Env = {}) {
    return this.spawn(["run", "--out", "out", ...args], env);
  }

  private place(env: Env): Place {
    return { cwd: this.folder, env: { PATH, HOME: this.home, TMPDIR: this.tmp, ...env } };
  }

  /** Every attempt, in the order stored. */
  trials(out = "out"): Trial[] {
    const lines = this.has(`${out}/trials.jsonl`) ? this.read(`${out}/trials.jsonl`).split("\n") : [];
    return lines.slice(0, -1).map((line) => JSON.parse(line));
  }

  report(out = "out"): Report {
    return JSON.parse(this.read(`${out}/report.json`));
  }

  /** The text of every file under a folder. */
  everything(out = "out") {
    const entries = readdirSync(this.path(out), { recursive: true, withFileTypes: true });
    return entries
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
      .join("\n");
  }
}

export const CHAT = { id: "chat", prompt: "Say done.", gates: [{ answer: { includes: ["done"] } }] };

export const coding = (gates: object[], more: object = {}) => ({
  id: "code",
  prompt: "Do the work.",
  fixture: "fixture",
  gates,
  ...more,
});

/** A project with one scripted model. The bench defaults to one arm, one chat task, one repeat and no sandbox. */
export async function benchOf(script: Script, bench: object = {}, files: Files = {}, name?: string) {
  const model = await startModel(script);
  const project = new Project({ "fixture/a.txt": "one\n", ...files }, name);
  const save = (changes: object = {}) => {
    const whole = {
      repeats: 1,
      sandbox: "none",
      models: { m: { "base-url": model.url } },
      tasks: [CHAT],
      ...bench,
      ...changes,
    };
    project.write({ "liftbench.yaml": stringify(whole) });
  };
  save();
  return { model, project, save };
}

/** Runs such a bench, and gives its last trial beside the rest. */
export async function runOnce(script: Script, bench: object = {}, files: Files = {}, env = {}) {
  const { model, project } = await benchOf(script, bench, files);
  const result = await project.run([], env);
  const trials = project.trials();
  return { ...result, model, project, trials, trial: trials.at(-1) as Trial };
}

export const testServer = (mode: string, ...args: string[]) => ({
  command: process.execPath,
  args: [MCP_SERVER, mode, ...args],
});

export async function until(condition: () => unknown) {
  const deadline = Date.now() + 30_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
    await sleep(20);
  }
}

export const notesServer = (...habits: string[]) => ({
  command: process.execPath,
  args: [join(REPO_ROOT, "test/support/notes-server.mjs"), ...habits],
});
