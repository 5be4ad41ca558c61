import type { Arm } from "../bench/bench.js";
import { digest } from "../system/hash.js";
import { PARTS } from "./parts.js";
import { programsIn } from "./programs.js";

/** A part that one arm has, and another lacks or has in another form. */
export interface Difference {
  kind: string;
  name: string;
  /** The one change that it makes together with others, such as a plugin. */
  group: string | undefined;
}

/** Without `other`, every part of the arm. */
export function partsOnlyIn(arm: Arm, other: Arm | undefined): Difference[] {
  const parts = Object.values(PARTS).flatMap(({ kind, items }) => {
    const theirs = new Map(other && items(other).map(([name, content]) => [name, digest(content)]));
    return items(arm)
      .filter(([name, content]) => theirs.get(name) !== digest(content))
      .map(([name, content, group]) => ({ kind, name, content, group }));
  });
  // A program comes with its variables, and with the instructions that tell the model of it.
  const folders = parts.filter(({ kind }) => kind === PARTS.path.kind);
  const programs = programsIn(arm.path.filter(({ name }) => folders.some((one) => one.name === name)));
  const namesProgram = (text: string): boolean => text.split(/[^\w-]+/).some((word) => programs.has(word));
  return parts.map(({ kind, name, content, group }) => {
    const isForPrograms =
      kind === PARTS.env.kind || (kind === PARTS.instructions.kind && namesProgram(String(content)));
    return { kind, name, group: (isForPrograms && folders[0]?.group) || group };
  });
}
