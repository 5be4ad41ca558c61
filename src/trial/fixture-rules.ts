import { instructionFilesOf } from "../arms/files.js";
import { linesOf, normalize, shareOfLines } from "../arms/wire.js";
import { covers, sourceOf } from "../bench/arm-files.js";
import { type Arm, agentOf, type Bench, type Task } from "../bench/bench.js";
import { INSTRUCTION_FILES, loadedBy, withImports } from "../bench/instruction-files.js";
import { groupBy, unique } from "../system/collections.js";
import { shownPath } from "../system/paths.js";
import { listed, listedBriefly } from "../system/text.js";
import { readerOf } from "../workspace/read.js";
import type { Runtime } from "./runtime.js";

// A fixture that comes from the user's repository often has its own copy of the instructions that an arm is to test.

/** The share of an arm's own instructions that makes a file their copy, and the share that is worth a warning. */
const [MOST, MUCH] = [0.5, 0.2];
const MIN_LENGTH = 12;

/** A file in one arm's workspace that holds instructions which only another arm declares. */
interface Copy {
  task: Task;
  file: string;
  holder: string;
  owner: string;
  /** The name of the owner's instructions or file. */
  part: string;
  /** Whether the holder's agent loads most of them by itself, so that a comparison would be about nothing. */
  isFatal: boolean;
}

export interface InstructionFindings {
  copies: Copy[];
  problems: string[];
  warnings: string[];
}

const declaredBy = (arm: Arm): { name: string; text: string }[] => [
  ...arm.instructions,
  ...instructionFilesOf(arm),
];

/** Finds instructions that would reach an arm which should not get them, or would not reach their own. */
export async function inspectInstructions(
  { bench, workspaces }: Runtime,
  tasks: Task[],
): Promise<InstructionFindings> {
  const [copies, unloaded]: [Copy[], string[]] = [[], []];
  for (const task of bench.arms.some((arm) => declaredBy(arm).length > 0) ? tasks : []) {
    using workspace = await workspaces.borrow(task);
    for (const arm of bench.arms) {
      copies.push(...copiesIn(arm, bench, task, workspace.folders.work));
      unloaded.push(...whyUnloaded(arm, bench, workspace.folders.work));
    }
  }
  const groups = [
    ...groupBy(copies, ({ file, holder, isFatal }) => JSON.stringify([file, holder, isFatal])).values(),
  ];
  const describeAll = (isFatal: boolean): string[] =>
    groups.filter(([first]) => first?.isFatal === isFatal).map(describe);
  return { copies, problems: describeAll(true), warnings: [...describeAll(false), ...unique(unloaded)] };
}

function copiesIn(holder: Arm, bench: Bench, task: Task, work: string): Copy[] {
  const read = readerOf(work, (path) => covers(holder.files, path));
  const known = normalize(
    declaredBy(holder)
      .map(({ text }) => text)
      .join(""),
  );
  const loaded = bench.models.flatMap((model) => loadedIn(work, holder, agentOf(model, holder)) ?? []);
  return INSTRUCTION_FILES.flatMap((file) => {
    const held = normalize([...withImports(file, read).values()].join(""));
    return bench.arms.flatMap((owner) =>
      (held ? declaredBy(owner) : []).flatMap(({ name, text }): Copy[] => {
        const lines = linesOf(text).filter((line) => !known.includes(line));
        const share =
          lines.join("").length < MIN_LENGTH ? 0 : shareOfLines(lines, (line) => held.includes(line));
        const isFatal = share >= MOST && loaded.includes(file);
        return share >= MUCH
          ? [{ task, file, holder: holder.name, owner: owner.name, part: name, isFatal }]
          : [];
      }),
    );
  });
}

function loadedIn(work: string, arm: Arm, agent: ReturnType<typeof agentOf>): string[] | undefined {
  const read = readerOf(work);
  const has = (path: string): boolean => {
    const source = sourceOf(arm.files, path);
    return source === undefined ? read(path) !== undefined : source !== null;
  };
  return loadedBy(agent, arm, has);
}

function whyUnloaded(arm: Arm, { models }: Bench, work: string): string[] {
  const own = instructionFilesOf(arm).map(({ name }) => name);
  const read = readerOf(work);
  return (own.length > 0 ? unique(models.map((model) => agentOf(model, arm))) : []).flatMap((agent) => {
    const loaded = loadedIn(work, arm, agent);
    const reached = loaded?.flatMap((file) => [
      file,
      ...withImports(file, (path) => (own.includes(path) ? "" : read(path))).keys(),
    ]);
    if (!reached || own.some((name) => reached.includes(name))) return [];
    const [wanted = "AGENTS.md"] = loaded?.length ? loaded : (loadedBy(agent, arm, () => true) ?? []);
    return [
      `The agent ${agent} does not load ${listed(own, "or")} in the arm "${arm.name}", but ${wanted}. Add "${wanted}: ${own[0]}" to that arm's "files".`,
    ];
  });
}

function describe(copies: Copy[]): string {
  const { task, file, holder, owner, part, isFatal } = copies[0] as Copy;
  const tasks = listedBriefly(unique(copies.map((copy) => `"${copy.task.id}"`)));
  const effect = isFatal
    ? `The agent loads that file in "${holder}" too, so a verdict would be about nothing.`
    : `The agent can read that file in "${holder}" too, which would hide a difference.`;
  return (
    `${shownPath(task.file)}:${task.line}: The fixture of ${tasks} has its own ${file}, with ${isFatal ? "most" : "much"} of "${part}" of the arm "${owner}". ` +
    `${effect} Give "${holder}" the key "files: {${file}: null}", and have the other arms extend it.`
  );
}
