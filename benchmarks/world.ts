import { inferRun } from "../src/results/infer.js";
import type { Results } from "../src/results/results.js";
import { DEFAULT_RULES } from "../src/results/run.js";
import { type Trial, trialSchema } from "../src/results/trial.js";
import { sum } from "../src/stats/summary.js";
import { stagesOf } from "../src/verdict/alpha-spending.js";
import { stoppedArms } from "../src/verdict/stopping.js";
import { Study } from "../src/verdict/study.js";
import { randomFrom } from "./random.js";

/** A made-up bench whose true effects are known. */
export interface Design {
  tasks: number;
  repeats: number;
  /** Arms beside the baseline. */
  arms?: number;
  models?: number;
  stop?: "fixed" | "early";
  /** The baseline's pass rate on the hardest and the easiest task. */
  passRates?: [number, number];
  /** Added to each task's pass rate, as far as 100%. */
  lift?: number;
  /** Multiplies each task's spend. */
  spend?: number;
  /** The log-normal σ of a task's tokens. */
  noise?: number;
  /** Failures cost triple, one usage in twenty is missing, and tokens come in steps of 5,000. */
  messy?: boolean;
  /** The chance that a repeat is a copy of the one that greedy decoding gives for its arm and task. */
  copies?: number;
}

export interface Simulated {
  results: Results;
  truth: Record<"passRate" | "tokens" | "wallMs" | "toolCalls", number>;
}

const TIME_NOISE = 1;
const TASK_SIZE_SPREAD = 0.7;
const TOKEN_STEP = 5000;

export const names = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => `${prefix}${i}`);

/** Runs a design as the scheduler would, with the real stopping rule. One seed gives the same trials either way. */
export function simulate(design: Design, seed: number, tasksSeed = seed): Simulated {
  const { repeats, stop = "fixed", passRates: [hardest, easiest] = [0.1, 0.7], lift = 0, spend = 1 } = design;
  const { noise = 0.3, messy = false, copies = 0 } = design;
  let { uniform, normal } = randomFrom(tasksSeed);
  const [models, arms] = [
    names("model", design.models ?? 1),
    ["baseline", ...names("arm", design.arms ?? 1)],
  ];
  const tasks = names("task", design.tasks).map((id, index) => {
    const rate = hardest + ((easiest - hardest) * (index + 0.5)) / design.tasks;
    const size = Math.exp(TASK_SIZE_SPREAD * normal());
    return {
      id,
      baseline: { rate, size },
      arm: { rate: Math.min(1, Math.max(0, rate + lift)), size: size * spend },
    };
  });
  // Runs of one bench share its tasks, and nothing else.
  if (seed !== tasksSeed) ({ uniform, normal } = randomFrom(~seed));
  type Side = (typeof tasks)[number]["arm"];

  const draw = (model: string, arm: string, task: string, repeat: number, { rate, size }: Side): Trial => {
    const passed = uniform() < rate;
    const exact = 20_000 * size * Math.exp(noise * normal()) * (messy && !passed ? 3 : 1);
    // Rounding up or down by lot makes ties without moving the mean.
    const tokens = messy ? TOKEN_STEP * Math.floor(exact / TOKEN_STEP + uniform()) : exact;
    const input = messy && uniform() < 0.05 ? null : tokens;
    return {
      ...BLANK,
      model,
      arm,
      task,
      repeat,
      outcome: passed ? "pass" : "fail",
      usage: { ...BLANK.usage, input },
      wallMs: 30_000 * size * Math.exp(TIME_NOISE * normal()),
      tools: { ...BLANK.tools, calls: Math.floor(3 * size * Math.exp(0.5 * normal()) + uniform()) },
    };
  };

  const plan = { models, arms, tasks: tasks.map(({ id }) => id), repeats, rules: { ...DEFAULT_RULES, stop } };
  const all = models.flatMap((model) =>
    arms.flatMap((arm) =>
      tasks.flatMap((task) => {
        const next = (repeat: number): Trial =>
          draw(model, arm, task.id, repeat, arm === "baseline" ? task.baseline : task.arm);
        const greedy = copies > 0 ? { ...next(0), transcript: "greedy" } : undefined;
        return Array.from({ length: repeats }, (_, i) =>
          greedy && uniform() < copies ? { ...greedy, repeat: i + 1 } : next(i + 1),
        );
      }),
    ),
  );
  const inferred = inferRun(
    "simulation",
    all.filter(({ repeat }) => repeat === 1),
  );
  const run = { ...inferred, plans: inferred.plans.slice(0, 1).map((first) => ({ ...first, ...plan })) };

  let trials: Trial[] = [];
  let done = 0;
  for (const stage of stagesOf(repeats, stop, run.method)) {
    const study = new Study({ run, trials });
    const stopped = new Map(models.map((model) => [model, stoppedArms(study, model)]));
    const isDue = ({ model, arm, repeat }: Trial): boolean =>
      repeat > done && repeat <= stage && !stopped.get(model)?.has(arm);
    trials = trials.concat(all.filter(isDue));
    done = stage;
  }

  const total = (side: "baseline" | "arm", value: (of: Side) => number): number =>
    sum(tasks.map((task) => value(task[side])));
  const meanTokens = ({ rate, size }: Side): number => size * (messy ? rate + 3 * (1 - rate) : 1);
  const truth = {
    passRate: (total("arm", ({ rate }) => rate) - total("baseline", ({ rate }) => rate)) / tasks.length,
    tokens: total("arm", meanTokens) / total("baseline", meanTokens) - 1,
    wallMs: spend - 1,
    toolCalls: spend - 1,
  };
  return { results: { run, trials }, truth };
}

export const BLANK: Trial = trialSchema.parse({
  ...{ format: 1, id: "", attempt: 1, model: "", arm: "", task: "", repeat: 1, outcome: "pass", gates: [] },
  usage: { output: 0, requests: 1 },
  tools: { errors: 0 },
  simulated: true,
});
