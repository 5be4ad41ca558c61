import { isGraded, type Trial } from "../results/trial.js";
import { mapSides, type Side, type Stratum } from "../stats/estimate.js";
import type { Tally } from "../stats/proportions.js";
import type { Values } from "../stats/ratios.js";
import { effectiveSize, pairCopies } from "./copies.js";
import { chargeFaults, sideWithMoreFaults } from "./faults.js";
import type { Measure } from "./metrics.js";
import { atColdCost, needsColdCosts } from "./prompt-cache.js";
import { hasSharedReplies, isStoredAgainstFresh } from "./shared-replies.js";
import type { ComparisonKey, Study } from "./study.js";

export interface TaskSample extends Stratum<Trial[]> {
  task: string;
}

/** The trials that a comparison rests on, and the count of those that it lost. */
export interface Sample {
  /** Only tasks with trials in both arms. If the run is paired, partners have the same index. */
  tasks: TaskSample[];
  isPaired: boolean;
  /** Whether partners began on the same replies, so that they are not independent and are analysed as pairs. */
  sharesReplies: boolean;
  /** The models that the two arms asked, if either arm names its own. */
  models: Stratum<string> | null;
  pairs: { planned: number; compared: number; invalid: number; missing: number };
  /** Of the missing pairs, those that a budget kept from running. */
  excused: number;
  /** Of the invalid pairs, those in which one trial had more replies from a recording than the other. */
  storedAgainstFresh: number;
  /** Whether costs are those with an empty prompt cache, and not those that were billed. */
  hasColdCosts: boolean;
  /** If errors or crashes fell unevenly on one arm: that arm, and the sample with those charged to it. */
  skewedFaults?: { side: Side; charged: Sample };
}

interface PlannedTask extends TaskSample {
  repeats: number;
}

type Kept = Stratum<Trial[]> & Pick<Sample, "storedAgainstFresh">;

export function sampleOf(
  study: Study,
  key: ComparisonKey,
  upToRepeat: number,
  only?: ReadonlySet<string>,
): Sample {
  const planned = study
    .tasksOf(key)
    .filter(({ task }) => !only || only.has(task))
    .map(({ task, repeats }): PlannedTask => {
      const due = (name: string): Trial[] =>
        study.trialsOf(key.model, name, task).filter(({ repeat }) => !study.isPaired || repeat <= upToRepeat);
      return { task, repeats, ...mapSides(key, due) };
    });
  const sample = collect(study, key.model, planned, upToRepeat);
  const side = sideWithMoreFaults(study, planned);
  if (!side) return sample;
  const charged = planned.map((task) => ({
    ...task,
    [side]: task[side].map((trial) => chargeFaults(study, trial)),
  }));
  return { ...sample, skewedFaults: { side, charged: collect(study, key.model, charged, upToRepeat) } };
}

function collect(study: Study, model: string, planned: PlannedTask[], upToRepeat: number): Sample {
  const { isPaired } = study;
  const pairs = { planned: 0, compared: 0, invalid: 0, missing: 0 };
  const kept: TaskSample[] = [];
  let [excused, storedAgainstFresh] = [0, 0];
  for (const { task, repeats, baseline, arm } of planned) {
    const missingBefore = pairs.missing;
    const sample = isPaired
      ? pairUp({ baseline, arm }, Math.min(repeats, upToRepeat), pairs)
      : keepApart({ baseline, arm }, study.results.origin ? undefined : repeats, pairs);
    for (let repeat = 1; pairs.missing > missingBefore && repeat <= Math.min(repeats, upToRepeat); repeat++) {
      const isWhole = [baseline, arm].every((side) => side.some((trial) => trial.repeat === repeat));
      if (!isWhole && study.isExcused(model, task, repeat)) excused++;
    }
    storedAgainstFresh += sample.storedAgainstFresh;
    if (sample.arm.length > 0 && sample.baseline.length > 0)
      kept.push({ task, baseline: sample.baseline, arm: sample.arm });
  }
  const hasColdCosts = needsColdCosts(kept);
  const tasks = hasColdCosts
    ? kept.map((task) => ({ ...task, ...mapSides(task, (trials) => trials.map(atColdCost)) }))
    : kept;
  const sharesReplies = isPaired && hasSharedReplies(tasks);
  const models = modelsOf(planned, model);
  return {
    tasks,
    isPaired,
    sharesReplies,
    models,
    pairs,
    excused: Math.min(excused, pairs.missing),
    storedAgainstFresh,
    hasColdCosts,
  };
}

function modelsOf(tasks: TaskSample[], model: string): Sample["models"] {
  const own = (side: Side): string | null =>
    tasks.find((task) => task[side].length > 0)?.[side][0]?.armModel ?? null;
  const [baseline, arm] = [own("baseline"), own("arm")];
  return (baseline ?? arm) === null ? null : { baseline: baseline ?? model, arm: arm ?? model };
}

export function comparesModels({ models }: Pick<Sample, "models">): boolean {
  return models !== null && models.arm !== models.baseline;
}

/** If either trial of a pair is lost, both are left out. */
function pairUp(trials: Stratum<Trial[]>, repeats: number, pairs: Sample["pairs"]): Kept {
  const byRepeat = (some: Trial[]): Trial[] => {
    const placed: Trial[] = [];
    for (const trial of some) placed[trial.repeat] = trial;
    return placed;
  };
  const [baselines, arms] = [byRepeat(trials.baseline), byRepeat(trials.arm)];
  const kept: Kept = { baseline: [], arm: [], storedAgainstFresh: 0 };
  for (let repeat = 1; repeat <= repeats; repeat++) {
    const [baseline, arm] = [baselines[repeat], arms[repeat]];
    pairs.planned++;
    const isWhole = baseline && arm && isGraded(baseline) && isGraded(arm);
    const isUnfair = isWhole && isStoredAgainstFresh(baseline, arm);
    if (baseline?.outcome === "invalid" || arm?.outcome === "invalid" || isUnfair) pairs.invalid++;
    if (isUnfair) kept.storedAgainstFresh++;
    if (!baseline || !arm) pairs.missing++;
    if (!isWhole || isUnfair) continue;
    pairs.compared++;
    kept.baseline.push(baseline);
    kept.arm.push(arm);
  }
  return kept;
}

/** Trials that did not run in blocks are unpaired, so each graded one counts. The arm that lost more sets the loss. */
function keepApart(trials: Stratum<Trial[]>, repeats: number | undefined, pairs: Sample["pairs"]): Kept {
  const experiments = new Set(trials.arm.map((trial) => trial.experiment));
  const ownBaseline = trials.baseline.filter(
    (trial) => trial.experiment === undefined || experiments.has(trial.experiment),
  );
  const sides = [ownBaseline, trials.arm];
  const fewest = (count: (side: Trial[]) => number): number => Math.min(...sides.map(count));
  const present = fewest((side) => side.length);
  const planned = repeats ?? present;
  pairs.planned += planned;
  pairs.missing += Math.max(0, planned - present);
  pairs.compared += Math.min(
    planned,
    fewest((side) => side.filter(isGraded).length),
  );
  pairs.invalid += Math.max(
    ...sides.map((side) => side.filter((trial) => trial.outcome === "invalid").length),
  );
  return { baseline: ownBaseline.filter(isGraded), arm: trials.arm.filter(isGraded), storedAgainstFresh: 0 };
}

export function tallyOf(trials: Trial[]): Tally {
  return { passed: trials.filter((trial) => trial.outcome === "pass").length, n: trials.length };
}

/** One metric's values by task. Where a value is unknown its pair is left out, of this metric alone. */
export function valuesOf({ tasks, isPaired, sharesReplies }: Sample, measure: Measure): Values[] {
  const known = (own: Trial[], other: Trial[]): Trial[] =>
    own.filter(
      (trial, index) => measure(trial) !== null && !(isPaired && measure(other[index] as Trial) === null),
    );
  return tasks
    .map(({ baseline, arm }) => ({ baseline: known(baseline, arm), arm: known(arm, baseline) }))
    .filter(({ baseline, arm }) => baseline.length > 0 && arm.length > 0)
    .map((task) => ({
      ...mapSides(task, (trials) => trials.map(measure) as number[]),
      ...(sharesReplies ? { copies: pairCopies(task) } : { sizes: mapSides(task, effectiveSize) }),
    }));
}

/** Each arm's repeats of each task. */
export function repeatsIn({ tasks }: Sample): Trial[][] {
  return tasks.flatMap(({ baseline, arm }) => [baseline, arm]);
}
