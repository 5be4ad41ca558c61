import { inferRun } from "../../src/results/infer.js";
import type { Results } from "../../src/results/results.js";
import { CURRENT_METHOD, DEFAULT_RULES, type Method, type Run } from "../../src/results/run.js";
import { type Trial, trialId } from "../../src/results/trial.js";
import type { Block } from "../../src/run/plan.js";
import { schedulerFor } from "../../src/run/scheduler.js";
import { sum } from "../../src/stats/summary.js";
import { randomFrom } from "../random.js";
import { BLANK, names } from "../world.js";
import { type ForkedModel, recordBlock, runForkedBlock } from "./forked.js";
import { drawTasks, type Shape, type Task } from "./tasks.js";

/** A made-up bench with tasks as uneven as real ones. The default is 20 tasks, at most 10 repeats and `stop: early`. */
export interface Scenario {
  tasks?: number;
  repeats?: number;
  stop?: "fixed" | "early";
  method?: Method;
  /** Arms beside the baseline. */
  arms?: number;
  models?: number;
  gain?: number;
  shape?: Shape;
  /** Whether the gain is that of all tasks that could have been drawn, and not that of these. */
  isSample?: boolean;
  /** Multiplies the arm's tokens. */
  spend?: number;
  /** The chance that a repeat is a copy of the one that greedy decoding gives for its arm and task. */
  copies?: number;
  /** The arm is an edit of the baseline, which this share of trials meets. */
  forked?: { parting: number; fails?: boolean };
  /** A forked run starts from a recording, since which the model's pass rate has moved by this much. */
  drift?: number;
}

export interface Simulated {
  results: Results;
  /** The true changes on these tasks. */
  truth: { passRate: number; tokens: number };
  /** The tokens asked of the model, in mean trials of the baseline. */
  cost: number;
}

const NOISE = 0.4;

export function simulateRun(scenario: Scenario, seed: number): Simulated {
  const { tasks: count = 20, repeats = 10, gain = 0, shape = "shift", isSample = false } = scenario;
  const { spend = 1, copies = 0, forked, drift } = scenario;
  const random = randomFrom(seed);
  const { uniform, normal } = random;
  const drawn = drawTasks(random, count, { gain, shape, drift: drift ?? 0, isSample });
  const tasks = new Map(drawn.map((task, index) => [`task${index}`, task]));
  const run = recordOf(scenario, [...tasks.keys()], repeats);
  const { models = [], arms = [] } = run.plans[0] ?? {};
  const tokensOf = ({ size }: Task): number => size * Math.exp(NOISE * normal() - NOISE ** 2 / 2);

  const greedy = new Map<string, Partial<Trial>>();
  const runAlone = (blank: Trial, task: Task): Trial => {
    const isArm = blank.arm !== "baseline";
    const draw = (): Partial<Trial> => ({
      outcome: uniform() < (isArm ? task.arm : task.baseline) ? "pass" : "fail",
      usage: { ...BLANK.usage, input: tokensOf(task) * (isArm ? spend : 1) },
    });
    if (uniform() >= copies) return { ...blank, ...draw() };
    const key = trialId({ ...blank, repeat: 1 });
    if (!greedy.has(key)) greedy.set(key, { ...draw(), transcript: "greedy" });
    return { ...blank, ...greedy.get(key) };
  };
  const modelAt = (task: Task, rate: number): ForkedModel => ({
    tokens: () => tokensOf(task),
    meetsChange: () => uniform() < (forked?.parting ?? 0),
    passes: (hasSeenChange) => !(hasSeenChange && forked?.fails) && uniform() < rate,
  });

  const trials: Trial[] = [];
  let asked = 0;
  const runBlock = ({ model, task: { id }, repeat, arms: due }: Block): void => {
    const task = tasks.get(id) as Task;
    const keys = due.map(({ name }) => ({ model: model.name, arm: name, task: id, repeat }));
    const blanks = (uniform() < 0.5 ? keys : keys.toReversed()).map((key) => ({
      ...BLANK,
      ...key,
      id: trialId(key),
    }));
    if (!forked) {
      const own = blanks.map((blank) => runAlone(blank, task));
      asked += sum(own.map(({ usage }) => usage.input ?? 0));
      trials.push(...own);
      return;
    }
    const recorded = drift === undefined ? new Map() : recordBlock(BLANK, modelAt(task, task.baseline));
    const block = runForkedBlock(blanks, modelAt(task, task.drifted), recorded);
    asked += block.asked;
    trials.push(...block.trials);
  };

  for (const name of models) {
    const scheduler = schedulerFor(blocksOf(name, arms, [...tasks.keys()], repeats), run);
    for (
      let batch = scheduler.next({ run, trials });
      batch.blocks.length > 0;
      batch = scheduler.next({ run, trials })
    )
      batch.blocks.forEach(runBlock);
  }
  const meanOf = (value: (task: Task) => number): number => sum(drawn.map(value)) / count;
  const harm = forked?.fails ? forked.parting * meanOf(({ baseline }) => baseline) : 0;
  const truth = { passRate: meanOf(({ arm, baseline }) => arm - baseline) - harm, tokens: spend - 1 };
  return { results: { run, trials }, truth, cost: asked / meanOf(({ size }) => size) };
}

function recordOf(scenario: Scenario, tasks: string[], repeats: number): Run {
  const { stop = "early", method = CURRENT_METHOD, forked } = scenario;
  const [models, arms] = [
    names("model", scenario.models ?? 1),
    ["baseline", ...names("arm", scenario.arms ?? 1)],
  ];
  const run = inferRun("simulation", [{ ...BLANK, arm: "baseline" }]);
  const plans = run.plans.map((plan) => ({
    ...plan,
    models,
    arms,
    tasks,
    repeats,
    rules: { ...DEFAULT_RULES, stop },
  }));
  return { ...run, method, plans, ownBaselines: forked ? [{ arm: "arm0", baseline: "baseline" }] : [] };
}

/** The scheduler reads only the names of a block's parts. */
function blocksOf(name: string, armNames: string[], tasks: string[], repeats: number): Block[] {
  const [model, arms] = [{ name }, armNames.map((arm) => ({ name: arm }))];
  return Array.from({ length: repeats }, (_, index) =>
    tasks.map((id) => ({ model, task: { id }, repeat: index + 1, arms }) as Block),
  ).flat();
}
