import { readFileSync } from "node:fs";
import { arch, availableParallelism, cpus, hostname, platform, totalmem } from "node:os";
import { dirname, resolve } from "node:path";
import {
  type Arm,
  type Bench,
  judgesFor,
  judgesOf,
  type Model,
  type Server,
  type Task,
} from "../bench/bench.js";
import { relocate } from "../bench/bind.js";
import type { AgentSpec } from "../bench/schema/common.js";
import { substitute, type Variables } from "../bench/variables.js";
import type { Entry, Run } from "../results/run.js";
import { FORMAT } from "../results/trial.js";
import { digest } from "../system/hash.js";
import { VERSION } from "../system/installation.js";
import { kindOf } from "../system/paths.js";
import { isSecretName, type Secrets } from "../system/secrets.js";
import { digestFixture, digestFolder, privatePaths } from "../workspace/fixture.js";
import type { Bindings } from "./bindings.js";
import type { Plan } from "./plan.js";

const SCRIPT = /\.([cm]?[jt]s|py|rb|sh|jar)$/;
const RELATIVE_IMPORT = /(?<=["'])\.\.?\/[^"'\n]+(?=["'])/g;
const PYTHON_IMPORT = /(?<=^(?:from|import) +\.?)\w+/gm;

type FolderDigest = (
  folder: string | undefined,
  ref?: Task["ref"],
) => Promise<string | undefined> | undefined;

/** The record of a run. Two trials may be mixed only if the hashes of their model, arm and task agree. */
export async function describeRun(plan: Plan, secrets: Secrets, bindings?: Bindings): Promise<Run> {
  const { bench } = plan;
  const hide = privatePaths(bench);
  const known = new Map<string, Promise<string | undefined>>();
  // Tasks share fixtures and hidden folders.
  const folderDigest: FolderDigest = (folder, ref) => {
    const key = JSON.stringify([folder, ref?.commit]);
    if (!known.has(key)) known.set(key, digestFixture({ fixture: folder, ref, setup: undefined }, hide));
    return known.get(key);
  };
  const entry = (name: string, definition: object): Entry => {
    const stored = secrets.redactAll(JSON.parse(JSON.stringify(definition)));
    return { name, hash: digest(stored), definition: stored };
  };
  const portable = <T>(value: T): T => withPortableVariables(value, bench.variables, secrets);
  const defineJudges = (task: Task): object[] | undefined => {
    const judges = judgesFor([task], bench);
    return judges.length > 0 ? portable(judges.map(defineModel)) : undefined;
  };
  const { models, arms } = plan.own;
  return {
    ...outlineRun(plan),
    models: models.map((model) =>
      entry(model.name, {
        ...portable(defineModel(model)),
        model: bindings?.endpoints.get(model)?.id ?? model.id,
        agent: defineAgent(model.agent, bench),
        network: bench.network,
      }),
    ),
    arms: await Promise.all(arms.map(async (arm) => entry(arm.name, await defineArm(arm, bench, portable)))),
    tasks: await Promise.all(
      plan.tasks.map(async (task) =>
        entry(task.id, {
          ...(await defineTask(task, folderDigest)),
          judges: defineJudges(task),
        }),
      ),
    ),
  };
}

/** The part of that record which says what is planned, and needs no file or variable. */
export function outlineRun(plan: Plan): Run {
  const { bench } = plan;
  const names = [...bench.models, ...bench.arms].map(({ name }) => name);
  return {
    format: FORMAT,
    name: bench.name,
    outline: digest([names, bench.tasks.map(({ id }) => id), bench.rules]),
    baseline: bench.baseline.name,
    ownBaselines: bench.arms.flatMap(({ name, ref }) => (ref ? [{ arm: ref.of, baseline: name }] : [])),
    judgedTasks: bench.tasks.filter((task) => judgesOf(task).length > 0).map(({ id }) => id),
    benchTasks: bench.tasks.map(({ id }) => id),
    changedFiles: [],
    aa: bench.aa,
    derived: null,
    models: [],
    arms: [],
    tasks: [],
    plans: [
      {
        models: plan.models.map((model) => model.name),
        arms: plan.arms.map((arm) => arm.name),
        tasks: plan.tasks.map((task) => task.id),
        repeats: plan.repeats,
        shard: plan.shard ?? null,
        split: plan.split,
        rules: plan.rules,
        sandbox: null,
        budgetStop: null,
        comparisons: bench.models.length * (bench.arms.length - 1),
        seed: bench.seed,
        concurrency: plan.concurrency,
        startedAt: new Date().toISOString(),
      },
    ],
    versions: { liftbench: VERSION, node: process.versions.node },
    machine: {
      host: hostname(),
      platform: platform(),
      arch: arch(),
      cpu: cpus()[0]?.model ?? "",
      cores: availableParallelism(),
      memoryBytes: totalmem(),
    },
  };
}

function defineModel(model: Model): object {
  const { provider, opencodeProvider, baseUrl, id, settings, context, serve, price } = model;
  return {
    provider: provider ?? opencodeProvider,
    "base-url": baseUrl,
    model: id,
    settings,
    context,
    serve: serve?.start,
    price,
  };
}

function defineAgent(agent: AgentSpec | undefined, bench: Bench): unknown {
  return typeof agent === "object"
    ? { ...agent, code: digestCode(agent.command.split(/\s+/), dirname(bench.file)) }
    : agent;
}

async function defineArm(arm: Arm, bench: Bench, portable: <T>(value: T) => T): Promise<object> {
  const skills = arm.skills.map(async ({ name, folder }) => [name, await digestFolder(folder)]);
  const defineServer = (server: Server): object => {
    const { entry, source } = server;
    const { "startup-timeout": _, ...defining } = entry;
    const words = substitute(
      [entry.command ?? "", ...(entry.args ?? [])],
      (r) => bench.variables[r.name] ?? r.fallback ?? "",
    );
    return {
      ...portable(defining),
      code: digestCode(relocate(words, server), resolve(source.folder, entry.cwd ?? ".")),
    };
  };
  return {
    agent: defineAgent(arm.agent, bench),
    mcp: Object.fromEntries(arm.servers.map((server) => [server.name, defineServer(server)])),
    instructions: arm.instructions.map(({ text }) => text),
    skills: Object.fromEntries(await Promise.all(skills)),
    settings: portable(arm.settings),
    oneshot: arm.oneshot,
    ignore: arm.ignore,
    build: arm.build?.command,
    commit: arm.ref?.commit,
  };
}

/** Wrong solutions and required programs only prove a task, and change no trial. */
async function defineTask(task: Task, folderDigest: FolderDigest): Promise<object> {
  const { id, file, line, fixture, ref, hidden, reference, wrong, requires, oracle, ...rest } = task;
  return {
    ...rest,
    fixture: await folderDigest(fixture, ref),
    hidden: await folderDigest(hidden),
    oracle: oracle && digest(readFileSync(oracle)),
    reference: reference?.patch && digest(readFileSync(reference.patch)),
  };
}

/** Fills in variables that say what runs, and leaves those that say only where, or with whose key. */
function withPortableVariables<T>(value: T, variables: Variables, secrets: Secrets): T {
  return substitute(value, ({ name, fallback, written }) => {
    const filled = variables[name] ?? fallback ?? written;
    const isPlace = /^(\/|\w+:\/\/)/.test(filled) || /(^|_)(HOST|PORT|URL)$/.test(name);
    return name === "WORKSPACE" || isPlace || isSecretName(name) || secrets.redact(filled) !== filled
      ? written
      : filled;
  });
}

/** Stands for the scripts on a command line and the local files that they import. Data files may change freely. */
function digestCode(words: string[], cwd: string): string | undefined {
  const isScript = (file: string): boolean => SCRIPT.test(file) && kindOf(file) === "file";
  const files = new Set(words.map((word) => resolve(cwd, word.replace(/^["']|["']$/g, ""))).filter(isScript));
  const digests: string[] = [];
  for (const file of files) {
    const bytes = readFileSync(file);
    digests.push(digest(bytes));
    const imported = bytes.toString().match(file.endsWith(".py") ? PYTHON_IMPORT : RELATIVE_IMPORT) ?? [];
    const candidates = imported.flatMap((path) => [
      path,
      `${path}.py`,
      `${path}.js`,
      path.replace(/(\.js)?$/, ".ts"),
    ]);
    for (const path of candidates.map((name) => resolve(dirname(file), name)).filter(isScript))
      files.add(path);
  }
  return digests.length > 0 ? digest(digests) : undefined;
}
