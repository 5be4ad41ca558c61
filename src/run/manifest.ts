import { readFileSync } from "node:fs";
import { arch, availableParallelism, cpus, hostname, platform, totalmem } from "node:os";
import { dirname, resolve } from "node:path";
import { digestCode } from "../arms/script-digest.js";
import {
  type Arm,
  type Bench,
  judgesFor,
  judgesOf,
  type Model,
  type Server,
  type Task,
} from "../bench/bench.js";
import { relocate } from "../bench/resolve-servers.js";
import type { AgentSpec } from "../bench/schema/common.js";
import { substitute, type Variables } from "../bench/variables.js";
import type { Run, RunEntry } from "../results/run.js";
import { FORMAT } from "../results/trial.js";
import { conceal } from "../system/conceal.js";
import { digest } from "../system/hash.js";
import { VERSION } from "../system/installation.js";
import type { Json } from "../system/json.js";
import type { Redactor } from "../system/redactor.js";
import { isSecretName, type Secrets } from "../system/secrets.js";
import { digestFixture, digestFolder, privatePaths } from "../workspace/fixture.js";
import type { Plan } from "./plan.js";
import type { ResolvedConfig } from "./resolve-variables.js";

type FolderDigest = (
  folder: string | undefined,
  ref?: Task["ref"],
) => Promise<string | undefined> | undefined;

/** The record of a run. Two trials may be mixed only if the hashes of their model, arm and task agree. */
export async function describeRun(plan: Plan, secrets: Secrets, config?: ResolvedConfig): Promise<Run> {
  const { bench } = plan;
  const hide = privatePaths(bench);
  const known = new Map<string, Promise<string | undefined>>();
  // Tasks share fixtures and hidden folders.
  const folderDigest: FolderDigest = (folder, ref) => {
    const key = JSON.stringify([folder, ref?.commit]);
    if (!known.has(key)) known.set(key, digestFixture({ fixture: folder, ref, setup: undefined }, hide));
    return known.get(key);
  };
  const entry = (name: string, definition: object, stored: object): RunEntry => ({
    name,
    hash: digest(secrets.keys.redactAll(JSON.parse(JSON.stringify(definition)))),
    definition: secrets.redactAll(JSON.parse(JSON.stringify(stored))),
  });
  const portable = <T>(value: T): T => withPortableVariables(value, bench.variables, secrets.keys);
  /** What is stored of an entry. Its variables stay as they are written, and one digest stands for their values. */
  const storable = (filled: object, written: object): object => {
    const variables = digest(secrets.keys.redactAll(portable(written)));
    const hasVariables = variables !== digest(secrets.keys.redactAll(written));
    return { ...filled, ...conceal(secrets.keys.redactAll(written)), ...(hasVariables && { variables }) };
  };
  const storableModel = (filled: object, { baseUrl, serve }: Model): object =>
    storable(conceal(filled), { "base-url": baseUrl, serve: serve?.start });

  const modelEntry = (model: Model): RunEntry => {
    const definition = {
      ...portable(defineModel(model)),
      model: config?.endpoints.get(model)?.id ?? model.id,
      agent: defineAgent(model.agent, bench),
      network: bench.network,
    };
    return entry(model.name, definition, storableModel(definition, model));
  };
  const armEntry = async (arm: Arm): Promise<RunEntry> => {
    const definition = await defineArm(arm, bench, portable);
    const mcp = arm.servers.map(({ name, entry: { "startup-timeout": _, ...written } }) => [
      name,
      storable(definition.mcp[name] ?? {}, written),
    ]);
    return entry(arm.name, definition, { ...conceal(definition), mcp: Object.fromEntries(mcp) });
  };
  const taskEntry = async (task: Task): Promise<RunEntry> => {
    const [definition, judges] = [await defineTask(task, folderDigest), judgesFor([task], bench)];
    if (judges.length === 0) return entry(task.id, definition, definition);
    const define = (judge: Model): object => portable(defineModel(judge));
    const stored = judges.map((judge) => storableModel(define(judge), judge));
    return entry(task.id, { ...definition, judges: judges.map(define) }, { ...definition, judges: stored });
  };
  return {
    ...outlineRun(plan),
    models: plan.own.models.map(modelEntry),
    arms: await Promise.all(plan.own.arms.map(armEntry)),
    tasks: await Promise.all(plan.tasks.map(taskEntry)),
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
        comparisons: bench.models.length * (bench.arms.length - 1),
        budgetStop: null,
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

async function defineArm(
  arm: Arm,
  bench: Bench,
  portable: <T>(value: T) => T,
): Promise<Json & { mcp: Record<string, object> }> {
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
function withPortableVariables<T>(value: T, variables: Variables, keys: Redactor): T {
  return substitute(value, ({ name, fallback, written }) => {
    const filled = variables[name] ?? fallback ?? written;
    const isPlace = /^(\/|\w+:\/\/)/.test(filled) || /(^|_)(HOST|PORT|URL)$/.test(name);
    return name === "WORKSPACE" || isPlace || isSecretName(name) || keys.redact(filled) !== filled
      ? written
      : filled;
  });
}
