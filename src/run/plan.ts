import type { Arm, Bench, Model, Task } from "../bench/bench.js";
import type { Rules } from "../results/run.js";
import type { TrialKey } from "../results/trial.js";
import { UsageError } from "../system/errors.js";
import { digest } from "../system/hash.js";
import { pickNames } from "../system/names.js";

const MOST_TRIALS = 1_000_000;

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export interface Selection {
  model?: string;
  arm?: string;
  task?: string;
  repeats?: number;
  concurrency?: number;
  shard?: Shard;
}

/** One trial of every arm, for the same model, task and repeat. */
export interface Block {
  model: Model;
  task: Task;
  repeat: number;
  /** In the order in which they run. */
  arms: Arm[];
}

export interface Plan {
  bench: Bench;
  models: Model[];
  arms: Arm[];
  tasks: Task[];
  repeats: number;
  concurrency: number;
  shard: Shard | undefined;
  rules: Rules;
  /** This shard's blocks, in the order in which they run. */
  blocks: Block[];
}

export function makePlan(bench: Bench, selection: Selection = {}): Plan {
  const models = pick("model", bench.models, (model) => model.name, selection.model);
  const arms = pick("arm", bench.arms, (arm) => arm.name, selection.arm);
  const tasks = pick("task", bench.tasks, (task) => task.id, selection.task);
  const { repeats = bench.repeats, concurrency = bench.concurrency, shard } = selection;
  const size = models.length * arms.length * tasks.length * repeats;
  if (size > MOST_TRIALS)
    throw new UsageError(`${size} trials are more than ${MOST_TRIALS}. Use fewer repeats.`);

  // A model's trials run together, so that it loads once. Each repeat covers every task before the next
  // begins, so a run that is cut short still weighs the tasks equally.
  const blocks = models.flatMap((model) =>
    Array.from({ length: repeats }, (_, index) => index + 1).flatMap((repeat) => {
      const offset = bench.models.indexOf(model) + (repeat - 1) * tasks.length;
      const dealt = tasks.filter((_, index) => !shard || (offset + index) % shard.count === shard.index - 1);
      const round = [bench.seed, model.name, repeat];
      return shuffled(dealt, (task) => [round, task.id]).map((task) => ({
        model,
        task,
        repeat,
        arms: shuffled(arms, (arm) => [round, task.id, arm.name]),
      }));
    }),
  );
  // A shard cannot see the others' trials, so it could only stop on a part of the evidence.
  const rules: Rules = shard && shard.count > 1 ? { ...bench.rules, stop: "fixed" } : bench.rules;
  return { bench, models, arms, tasks, repeats, concurrency, shard, rules, blocks };
}

/** The baseline against a copy of itself, which shows the noise of a rig. */
export function againstItself(bench: Bench): Bench {
  const { baseline } = bench;
  return { ...bench, arms: [baseline, { ...baseline, name: `${baseline.name}-again` }], aa: true };
}

export function keyOf({ model, task, repeat }: Block, arm: Arm): TrialKey {
  return { model: model.name, arm: arm.name, task: task.id, repeat };
}

export function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new UsageError(`"${text}" is not a shard. Write I/N with I from 1 to N, such as 1/4.`);
}

function pick<T>(kind: string, items: T[], nameOf: (item: T) => string, filter: string | undefined): T[] {
  const names = new Set(pickNames(kind, items.map(nameOf), filter));
  return items.filter((item) => names.has(nameOf(item)));
}

/** Each item draws its place from its own name, so filters, shards and added repeats leave the rest in order. */
function shuffled<T>(items: T[], identify: (item: T) => unknown): T[] {
  const drawn = items.map((item) => ({ item, lot: digest(identify(item)) }));
  return drawn.sort((a, b) => (a.lot < b.lot ? -1 : 1)).map(({ item }) => item);
}
