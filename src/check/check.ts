import { type Crew, gatherCrew } from "../agents/resolve.js";
import { PLAIN_ARM } from "../bench/arms.js";
import { type Arm, asksModel, type Task } from "../bench/bench.js";
import { doubtsAboutTools } from "../gates/tools-lint.js";
import type { ServerTools } from "../mcp/server-tools.js";
import type { Observer } from "../run/observer.js";
import type { Plan } from "../run/plan.js";
import { type ResolvedConfig, resolveVariables } from "../run/resolve-variables.js";
import { buildArms } from "../run/setup/build-arms.js";
import { findBubblewrap } from "../sandbox/bubblewrap.js";
import { inParallel } from "../system/collections.js";
import { shownPath } from "../system/paths.js";
import type { Secrets } from "../system/secrets.js";
import { plural } from "../system/text.js";
import { type Runtime, withRig } from "../trial/runtime.js";
import { checkChanges } from "./changes.js";
import { COPIES_ADVICE, whyCopies } from "./copies.js";
import { type Diagnostic, diagnosticsOf, ok, problem, warning } from "./diagnostic.js";
import { checkModel } from "./model.js";
import { checkServers } from "./servers.js";
import { checkTask } from "./task.js";

export interface CheckOptions {
  offline: boolean;
  gradings: number;
  secrets: Secrets;
  signal: AbortSignal;
  observer: Pick<Observer, "doing" | "warn">;
  /** Takes the remarks on each subject, such as `task rename`, as soon as they are known. */
  tell(subject: string, diagnostics: Diagnostic[]): void;
}

/** Proves all of a plan that can be proven without a trial. */
export async function checkPlan(plan: Plan, options: CheckOptions): Promise<void> {
  const { offline, secrets, signal, observer, tell } = options;
  const { bench } = plan;
  const step = async (subject: string, work: (warn: (text: string) => void) => unknown): Promise<void> => {
    const warnings: Diagnostic[] = [];
    const problems = await diagnosticsOf(async () => {
      await work((text) => warnings.push(warning(text)));
      return [];
    });
    tell(subject, [...problems, ...warnings]);
  };
  const size = [plural(plan.arms.length, "arm"), plural(plan.tasks.length, "task")].join(" and ");
  tell("bench", [ok(`valid, with ${size}`)]);
  for (const model of plan.models) {
    const why = whyCopies(model, plan);
    if (why) tell(`model ${model.name}`, [warning(`${why} ${COPIES_ADVICE}`)]);
  }

  let config: ResolvedConfig | undefined;
  let bubblewrap: string | undefined;
  let crew: Crew | undefined;
  await step("variables", () => {
    // Offline, neither models nor judges need their keys.
    config = resolveVariables(
      offline ? { ...plan, tasks: [], own: { ...plan.own, models: [] } } : plan,
      secrets,
    );
  });
  await step("sandbox", async (warn) => (bubblewrap = await findBubblewrap(bench, warn)));
  await step("agent", async (warn) => (crew = await gatherCrew(plan, warn, signal)));
  await step("build", () => buildArms(plan.arms, observer, signal));

  await withRig({ bench, bubblewrap, crew, secrets, signal }, async (runtime) => {
    const sound = new Set<Task>();
    await inParallel(plan.tasks, plan.concurrency, async (task) => {
      const diagnostics = await diagnosticsOf(() => checkTask(runtime, task, options.gradings));
      if (diagnostics.every(({ level }) => level !== "problem")) sound.add(task);
      tell(`task ${task.id}`, diagnostics);
    });
    // A task whose setup fails has no workspace to lend, and that is no fault of a server's.
    const [first] = plan.tasks as [Task];
    const host = plan.tasks.find((task) => sound.has(task)) ?? { ...first, setup: undefined };
    await checkArms(runtime, plan, host, config, tell);
    if (config) await checkModels(runtime, plan, config, options);
  });
}

async function checkArms(
  runtime: Runtime,
  plan: Plan,
  host: Task,
  config: ResolvedConfig | undefined,
  tell: CheckOptions["tell"],
): Promise<void> {
  const serverTools = new Map<Arm, ServerTools[]>();
  for (const arm of plan.arms) {
    const bound = config?.arms.get(arm);
    const servers = bound && (await checkServers(runtime, bound, plan, host));
    serverTools.set(arm, servers?.serverTools ?? []);
    tell(`arm ${arm.name}`, [checkChanges(arm, plan.bench), ...(servers?.diagnostics ?? [])]);
  }
  for (const task of plan.tasks) {
    const doubts = doubtsAboutTools(task, plan.bench, (arm) => serverTools.get(arm) ?? []);
    tell(
      `task ${task.id}`,
      doubts.map((text) => problem(`${shownPath(task.file)}:${task.line}: It ${text}`)),
    );
  }
}

async function checkModels(
  runtime: Runtime,
  plan: Plan,
  { endpoints, judges }: ResolvedConfig,
  { observer, tell }: CheckOptions,
): Promise<void> {
  const folder = runtime.workspaces.scratch().root;
  for (const [model, endpoint] of endpoints) {
    const arms = plan.arms.filter((arm) => asksModel(model, arm));
    if (arms.length === 0) continue;
    const needsTools =
      plan.tasks.some((task) => task.fixture) ||
      arms.some((arm) => arm.servers.length + arm.skills.length > 0);
    const booking = { model, endpoint, arms, folder, observer };
    const needs = { tools: needsTools, sampling: plan.repeats > 1 && !whyCopies(model, plan) };
    tell(`model ${model.name}`, await diagnosticsOf(() => checkModel(runtime, booking, needs)));
  }
  for (const model of plan.bench.judges) {
    const endpoint = judges.get(model.name);
    if (!endpoint) continue;
    const booking = {
      model,
      endpoint,
      arms: [{ ...PLAIN_ARM, agent: "builtin" as const }],
      folder,
      observer,
    };
    tell(
      `judge ${model.name}`,
      await diagnosticsOf(() => checkModel(runtime, booking, { tools: false, sampling: false })),
    );
  }
}
