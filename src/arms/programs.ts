import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Arm, ProgramFolder } from "../bench/bench.js";
import { commandEnvironment, type Environment, findProgram } from "../process/environment.js";
import { quote } from "../process/shell.js";
import { kindOf } from "../system/paths.js";
import { digestFolder } from "../workspace/fixture.js";
import type { Folders } from "../workspace/layout.js";
import { type ArmPart, fingerprintEach, groupOfPlugin } from "./part.js";

// Each program gets a script of the same name ahead of it on PATH, which notes that it ran. That also sees a program
// that another one starts, and is not fooled by a command that only mentions it.

const wrappersOf = ({ root }: Folders): string => join(root, "programs");
const markOf = (folders: Folders, program: string): string => join(wrappersOf(folders), ".ran", program);

/** The files of the programs in some folders, by name. As on PATH, the first of a name counts. */
export function programsIn(folders: ProgramFolder[]): Map<string, { file: string; from: ProgramFolder }> {
  const programs = new Map<string, { file: string; from: ProgramFolder }>();
  for (const from of folders.filter(({ folder }) => kindOf(folder) === "folder")) {
    for (const name of readdirSync(from.folder).sort()) {
      const file = findProgram(name, "/", from.folder);
      if (file && !programs.has(name)) programs.set(name, { file, from });
    }
  }
  return programs;
}

/** The environment of an agent and its commands. Servers and gates get none of the arm's part of it. */
export function agentEnvironment({ path, env }: Arm, folders: Folders): Environment {
  const plain = commandEnvironment(folders);
  const own = path.length > 0 ? [wrappersOf(folders), ...path.map(({ folder }) => folder)] : [];
  return {
    ...plain,
    ...Object.fromEntries(
      env.map(({ name, value }) => [name, value.replaceAll("${WORKSPACE}", () => folders.work)]),
    ),
    PATH: [...own, plain.PATH ?? ""].join(delimiter),
  };
}

export const programsPart: ArmPart = {
  kind: "program",
  items: ({ path }) =>
    path.map(({ name, folder, plugin }) => [
      name,
      folder,
      groupOfPlugin(plugin) ?? "the programs on its path",
    ]),
  fingerprint: ({ path }) =>
    fingerprintEach([...path.entries()], async ([index, { name, folder }]) => [
      name,
      [index, kindOf(folder) && (await digestFolder(folder))],
    ]),

  exposure: ({ path }, _wire, { folders }) =>
    [...programsIn(path)].map(([name, { from }]) => ({
      name,
      item: from.name,
      offered: true,
      used: existsSync(markOf(folders, name)),
      caveat: findProgram(name, "/") !== undefined && "on-path",
    })),
  // Another arm's folders are never on this arm's PATH.
  leaks: () => [],

  async install({ path }, { folders }) {
    if (path.length > 0) mkdirSync(markOf(folders, ""), { recursive: true });
    for (const [name, { file }] of programsIn(path)) {
      const script = `#!/bin/sh\ntrue 2>/dev/null >${quote(markOf(folders, name))}\nexec ${quote(file)} "$@"\n`;
      writeFileSync(join(wrappersOf(folders), name), script, { mode: 0o755 });
    }
    return {};
  },

  show: ({ path }) => Object.fromEntries(path.map((one) => [one.name, [...programsIn([one]).keys()]])),
};
