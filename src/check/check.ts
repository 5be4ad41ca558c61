import { type Crew, gatherCrew } from "../agents/resolve.js";
import { PLAIN_ARM } from "../bench/arms.js";
import { type Arm, asksModel, type Task } from "../bench/bench.js";
import { doubtsAboutTools } from "../gates/tools-lint.js";
import type { Offer } from "../mcp/server-tools.js";
import type { Observer } from "../run/observer.js";
import type { Plan } from "../run/plan.js";
import { type Bindings, bindPlan } from "../run/resolve-variables.js";
import { buildArms } from "../run/setup/build-arms.js";
import { findBubblewrap } from "../sandbox/bubblewrap.js";
import { inParallel } from "../system/collections.js";
import { shownPath } from "../system/paths.js";
import type { Secrets } from "../system/secrets.js";
import { plural } from "../system/text.js";
import { type Rig, withRig } from "../trial/runtime.js";
import { checkChanges } from "./changes.js";
import { COPIES_ADVICE, whyCopies } from "./copies.js";
import { ok, problem, type Remark, remarksOf, warning } from "./diagnostic.js";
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
  tell(subject: string, remarks: Remark[]): void;
}

/** Proves all of a plan that can be proven without a trial. */
export async function checkPlan(plan: Plan, options: CheckOptions): Promise<void> {
  const { offline, secrets, signal, observer, tell } = options;
  const { bench } = plan;
  const step = async (subject: string, work: (warn: (text: string) => void) => unknown): Promise<void> => {
    const warnings: Remark[] = [];
    const problems = await remarksOf(async () => {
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

  let bindings: Bindings | undefined;
  let bubblewrap: string | undefined;
  let crew: Crew | undefined;
  await step("variables", () => {
    // Offline, neither models nor judges need their keys.
    bindings = bindPlan(offline ? { ...plan, tasks: [], own: { ...plan.own, models: [] } } : plan, secrets);
  });
  await step("sandbox", async (warn) => (bubblewrap = await findBubblewrap(bench, warn)));
  await step("agent", async (warn) => (crew = await gatherCrew(plan, warn, signal)));
  await step("build", () => buildArms(plan.arms, observer, signal));

  await withRig({ bench, bubblewrap, crew, secrets, signal }, async (rig) => {
    const sound = new Set<Task>();
    await inParallel(plan.tasks, plan.concurrency, async (task) => {
      const remarks = await remarksOf(() => checkTask(rig, task, options.gradings));
      if (remarks.every(({ level }) => level !== "problem")) sound.add(task);
      tell(`task ${task.id}`, remarks);
    });
    // A task whose setup fails has no workspace to lend, and that is no fault of a server's.
    const [first] = plan.tasks as [Task];
    const host = plan.tasks.find((task) => sound.has(task)) ?? { ...first, setup: undefined };
    await checkArms(rig, plan, host, bindings, tell);
    if (bindings) await checkModels(rig, plan, bindings, options);
  });
}

async function checkArms(
  rig: Rig,
  plan: Plan,
  host: Task,
  bindings: Bindings | undefined,
  tell: CheckOptions["tell"],
): Promise<void> {
  const offers = new Map<Arm, Offer[]>();
  for (const arm of plan.arms) {
    const bound = bindings?.arms.get(arm);
    const servers = bound && (await checkServers(rig, bound, plan, host));
    offers.set(arm, servers?.offers ?? []);
    tell(`arm ${arm.name}`, [checkChanges(arm, plan.bench), ...(servers?.remarks ?? [])]);
  }
  for (const task of plan.tasks) {
    const doubts = doubtsAboutTools(task, plan.bench, (arm) => offers.get(arm) ?? []);
    tell(
      `task ${task.id}`,
      doubts.map((doubt) => problem(`${shownPath(task.file)}:${task.line}: It ${doubt}`)),
    );
  }
}

async function checkModels(
  rig: Rig,
  plan: Plan,
  { endpoints, judges }: Bindings,
  { observer, tell }: CheckOptions,
): Promise<void> {
  const folder = rig.workspaces.scratch().root;
  for (const [model, endpoint] of endpoints) {
    const arms = plan.arms.filter((arm) => asksModel(model, arm));
    if (arms.length === 0) continue;
    const needsTools =
      plan.tasks.some((task) => task.fixture) ||
      arms.some((arm) => arm.servers.length + arm.skills.length > 0);
    const booking = { model, endpoint, arms, folder, observer };
    const needs = { tools: needsTools, sampling: plan.repeats > 1 && !whyCopies(model, plan) };
    tell(`model ${model.name}`, await remarksOf(() => checkModel(rig, booking, needs)));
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
      await remarksOf(() => checkModel(rig, booking, { tools: false, sampling: false })),
    );
  }
}
