import type { Results } from "../results/results.js";
import { blockKey, DEFAULT_RULES, type Method, plannedNames, type Rules } from "../results/run.js";
import type { Trial } from "../results/trial.js";
import { groupBy } from "../system/collections.js";
import { type Look, looksOf, SECONDARY_ALPHA_DIVISOR } from "./alpha-spending.js";

/** One arm against one baseline, on one model. */
export interface ComparisonKey {
  model: string;
  arm: string;
  baseline: string;
  /** Tasks with a judge are compared apart from the rest. */
  judged: boolean;
}

export interface StudyRules extends Rules {
  method: Method;
}

const keyOf = (model: string, arm: string, task = ""): string => `${model}\0${arm}\0${task}`;

/** A run's trials, indexed, beside what was planned and how it is to be judged. */
export class Study {
  readonly rules: StudyRules;
  /** Whether the trials of one repeat ran as a block, so that losing one loses its partner. */
  readonly isPaired: boolean;
  readonly comparisonKeys: ComparisonKey[];
  readonly armCount: number;
  private readonly judgedTasks: ReadonlySet<string>;
  private readonly unrun: ReadonlySet<string>;
  private readonly viewedKeys: ComparisonKey[];
  private readonly trials: Map<string, Trial[]>;
  private readonly retries: Map<string, Trial[]>;
  private readonly planned = new Map<string, Map<string, number>>();

  /** `viewedFrom` is another baseline that a report may be asked to compare with. */
  constructor(
    readonly results: Results,
    viewedFrom = results.run.baseline,
  ) {
    const { run } = results;
    this.rules = { ...(run.plans.at(-1)?.rules ?? DEFAULT_RULES), method: run.method };
    this.isPaired = !results.origin && run.plans.every((plan) => plan.split === "blocks");
    this.trials = groupBy(results.trials, ({ model, arm, task }) => keyOf(model, arm, task));
    this.retries = groupBy(results.retried ?? [], ({ id }) => id);
    this.armCount = plannedNames(run, "arm").length;
    this.judgedTasks = new Set(run.judgedTasks);
    this.unrun = new Set(run.plans.flatMap((plan) => plan.budgetStop?.unrun ?? []));
    this.comparisonKeys = this.keysAgainst(run.baseline);
    this.viewedKeys = this.keysAgainst(viewedFrom);
  }

  keysAgainst(baseline: string): ComparisonKey[] {
    const { run } = this.results;
    // An arm from another git ref is the baseline of the arm that it extends, and gets no verdict itself.
    const own = run.ownBaselines.filter((pair) => pair.baseline !== baseline);
    const pairs = plannedNames(run, "arm")
      .filter((name) => !own.some((pair) => pair.baseline === name))
      .flatMap((arm) => [
        ...(arm === baseline ? [] : [{ arm, baseline }]),
        ...own.filter((pair) => pair.arm === arm),
      ]);
    return plannedNames(run, "model")
      .flatMap((model) =>
        [false, true].flatMap((judged) => pairs.map((pair) => ({ model, ...pair, judged }))),
      )
      .filter((key) => this.tasksOf(key).length > 0);
  }

  /** Whether it compares an arm with that same arm at another git ref. */
  isAgainstBase({ arm, baseline }: ComparisonKey): boolean {
    return this.results.run.ownBaselines.some((pair) => pair.arm === arm && pair.baseline === baseline);
  }

  isJudged(task: string): boolean {
    return this.judgedTasks.has(task);
  }

  isTriggerTest(task: string): boolean {
    return Object.hasOwn(this.results.run.triggerTests, task);
  }

  trialsOf(model: string, arm: string, task: string): Trial[] {
    return this.trials.get(keyOf(model, arm, task)) ?? [];
  }

  /** The attempts at a trial that were lost before its last. */
  retriesOf({ id }: Trial): Trial[] {
    return this.retries.get(id) ?? [];
  }

  /** Whether a budget once kept this block from running. */
  isExcused(model: string, task: string, repeat: number): boolean {
    return this.unrun.has(blockKey(model, task, repeat));
  }

  /** The repeats planned for each task of a model and arm, by all the commands that made this run. */
  plannedFor(model: string, arm: string): Map<string, number> {
    const key = keyOf(model, arm);
    const repeats = this.planned.get(key) ?? new Map<string, number>();
    if (this.planned.has(key)) return repeats;
    const { plans, triggerTests } = this.results.run;
    for (const plan of plans) {
      if (!plan.models.includes(model) || !plan.arms.includes(arm)) continue;
      const own = plan.tasks.filter((task) => !this.isTriggerTest(task) || triggerTests[task]?.includes(arm));
      for (const task of own) repeats.set(task, Math.max(plan.repeats, repeats.get(task) ?? 0));
    }
    this.planned.set(key, repeats);
    return repeats;
  }

  /** The tasks planned for both arms, each with the repeats planned for both. Trigger tests count only against a base. */
  tasksOf(key: ComparisonKey): { task: string; repeats: number }[] {
    const { model, arm, baseline, judged } = key;
    const counts = (task: string): boolean => !this.isTriggerTest(task) || this.isAgainstBase(key);
    const ofBaseline = this.plannedFor(model, baseline);
    return [...this.plannedFor(model, arm)]
      .map(([task, repeats]) => ({ task, repeats: Math.min(repeats, ofBaseline.get(task) ?? 0) }))
      .filter(({ task, repeats }) => repeats > 0 && this.isJudged(task) === judged && counts(task));
  }

  /** The first planned repeat in which either arm lacks a trial of some task. Infinite if every trial is there. */
  firstMissingRepeat(key: ComparisonKey): number {
    let first = Number.POSITIVE_INFINITY;
    for (const { task, repeats } of this.tasksOf(key)) {
      for (const arm of [key.arm, key.baseline]) {
        const present = new Set(this.trialsOf(key.model, arm, task).map(({ repeat }) => repeat));
        let repeat = 1;
        while (present.has(repeat)) repeat++;
        if (repeat <= repeats) first = Math.min(first, repeat);
      }
    }
    return first;
  }

  /** Filters do not loosen these: a verdict is the same in every view of its run. */
  looksOf(key: ComparisonKey, stop = this.rules.stop, stricterBy = 1): Look[] {
    const most = this.tasksOf(key).reduce((longest, { repeats }) => Math.max(longest, repeats), 1);
    // Judged tasks may not move a deterministic verdict, so beside one they get only the reserve.
    const isSecondary = key.judged && this.comparisonKeys.some(({ judged }) => !judged);
    return looksOf(
      most,
      stop,
      this.familyOf(key.judged) * stricterBy * (isSecondary ? SECONDARY_ALPHA_DIVISOR : 1),
      this.rules.method,
    );
  }

  /** How many comparisons share the chance of a false finding. */
  familyOf(judged: boolean): number {
    const size = (comparisonKeys: ComparisonKey[]): number =>
      comparisonKeys.filter((key) => key.judged === judged).length;
    const yetToCome = this.rules.stop === "early" ? (this.results.run.plans.at(-1)?.comparisons ?? 0) : 0;
    return Math.max(1, size(this.comparisonKeys), size(this.viewedKeys), yetToCome);
  }
}
