import { copyFileSync, existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { partsOnlyIn } from "../../arms/changes.js";
import { readArms } from "../../bench/arms.js";
import {
  type Arm,
  allModels,
  type Bench,
  type GitRef,
  type Model,
  type Ref,
  type Task,
} from "../../bench/bench.js";
import { readModels } from "../../bench/models.js";
import { benchSchema } from "../../bench/schema/bench.js";
import { agentSchema } from "../../bench/schema/common.js";
import { Problems } from "../../bench/yaml/problems.js";
import { Source } from "../../bench/yaml/source.js";
import type { Environment } from "../../process/environment.js";
import { makeTemporaryFolder } from "../../process/watchdog.js";
import { digest } from "../../system/hash.js";
import { listed } from "../../system/text.js";
import { Repository } from "../../workspace/repository.js";
import { remove } from "../../workspace/tree.js";

export interface RefOptions {
  /** The commit that `ref: base` means, if there is one. */
  findBase(repository: Repository): Promise<string | undefined>;
  credentials?: Environment;
  warn(message: string): void;
}

/**
 * The bench with its tasks' refs looked up, and its `ref` arms checked out, or skipped where there is nothing to
 * check out. Disposing of it removes the checkouts.
 */
export async function resolveRefs(written: Bench, options: RefOptions): Promise<Bench & Disposable> {
  const tasks: Task[] = [];
  for (const task of written.tasks) tasks.push(await pinned(task, options));
  written.problems.throwIfAny();
  const bench = { ...written, tasks };
  if (!bench.arms.some((arm) => arm.ref)) return { ...bench, [Symbol.dispose]() {} };
  const repository = await Repository.around(dirname(bench.file), options.credentials);
  const scratch = makeTemporaryFolder();
  try {
    const arms: Arm[] = [];
    for (const [index, arm] of bench.arms.entries()) {
      const { ref } = arm;
      const commit = ref && repository && (await commitFor(ref, repository, options));
      bench.problems.throwIfAny();
      const absent = ref ? "there is no base to compare with" : arm;
      const found = commit
        ? await checkOut(bench, arm, { ...ref, commit }, repository, join(scratch, `${index}`), options)
        : absent;
      if (typeof found === "string") options.warn(`The arm "${arm.name}" is skipped: ${found}.`);
      else arms.push(found);
    }
    const baseline = arms.find(({ name }) => name === bench.baseline.name) ?? arms[0] ?? bench.baseline;
    return { ...bench, arms, baseline, [Symbol.dispose]: () => remove(scratch) };
  } catch (error) {
    remove(scratch);
    throw error;
  }
}

async function pinned(task: Task, options: RefOptions): Promise<Task> {
  const { ref, fixture = "" } = task;
  if (!ref) return task;
  const repository = await Repository.around(fixture, options.credentials);
  const commit = repository && (await commitFor(ref, repository, options));
  if (!repository)
    ref.source.report(
      "The fixture lies in no git repository.",
      'Point "fixture" at the one that has this ref.',
    );
  else if (commit ? !(await repository.treeOf(commit, fixture)) : ref.name === "base")
    ref.source.report(`"${ref.name}" does not have the fixture's folder.`, "Name another ref.");
  return { ...task, ref: { ...ref, commit } };
}

async function commitFor(
  ref: GitRef,
  repository: Repository,
  { findBase }: RefOptions,
): Promise<string | undefined> {
  const name = ref.name === "base" ? await findBase(repository) : ref.name;
  if (name === undefined) return undefined;
  const cure = "Correct it, or fetch it first.";
  return (await repository.commitOf(name)) ?? ref.source.report(`git cannot find or fetch "${name}".`, cure);
}

/** The arm as that commit's own bench defines it, or why there is none. */
async function checkOut(
  bench: Bench,
  arm: Arm,
  ref: Ref & { commit: string },
  repository: Repository,
  folder: string,
  { warn }: RefOptions,
): Promise<Arm | string> {
  const where = `${ref.name} (${ref.commit.slice(0, 7)})`;
  await repository.export(ref.commit, folder);
  const missing = await repository.exportSubmodules(ref.commit, folder);
  if (missing.length > 0)
    warn(
      `The arm "${arm.name}" lacks the submodule ${listed(missing)}, since no checkout of it has the commit that ${where} names.`,
    );
  const file = join(folder, relative(repository.root, realpathSync(bench.file)));
  // A bench that is new itself can still be applied to the old files.
  const isBenchNew = !existsSync(file);
  if (isBenchNew) {
    mkdirSync(dirname(file), { recursive: true });
    copyFileSync(bench.file, file);
  }
  const problems = new Problems();
  const source = Source.read(file, benchSchema, problems);
  const models = source ? pastModels(source, bench) : [];
  // Only problems in this arm count, and not those elsewhere in the old bench.
  const before = problems.count;
  const [past] = source ? readArms(source.at("arms"), models, ref.of) : [];
  if (!past) return `${where} has no arm "${ref.of}"`;
  const isWhole =
    problems.count === before &&
    past.servers.length >= (source?.at("arms", ref.of, "mcp").entries().length ?? 0);
  if (!isWhole) return `${where} lacks some of the files of "${ref.of}", or cannot be read`;
  if (isBenchNew && partsOnlyIn(past, arm).length === 0)
    return `${where} has no bench file, and no other version of "${ref.of}"`;

  const { model } = past;
  const moved = { from: repository.root, to: folder };
  const command = arm.build?.command ?? past.build?.command;
  return {
    ...past,
    name: arm.name,
    model:
      model && !allModels(bench).includes(model) ? { ...model, name: `${model.name}@${ref.name}` } : model,
    ref: { ...ref, moved },
    env: past.env.map((one) => ({ ...one, source: one.source.reportingTo(bench.problems) })),
    servers: past.servers.map((server) => ({
      ...server,
      moved,
      source: server.source.reportingTo(bench.problems),
    })),
    build: command === undefined ? undefined : { command, cwd: dirname(file) },
  };
}

/** The models of an earlier bench. One that has not changed since then is the same model as today's. */
function pastModels(source: Source, bench: Bench): Model[] {
  const today = allModels(bench);
  return readModels(source, source.at("agent").parse(agentSchema) ?? "builtin").map((past) => {
    const same = today.find(
      (one) => one.name === past.name && digest(one.source.value) === digest(past.source.value),
    );
    return same ?? { ...past, source: past.source.reportingTo(bench.problems) };
  });
}
