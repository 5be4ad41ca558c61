import type { Trial } from "../results/trial.js";
import type { Estimate, Interval, Stratum } from "../stats/estimate.js";
import type { Tally } from "../stats/proportions.js";
import { estimateRatio } from "../stats/ratios.js";
import { sum } from "../stats/summary.js";
import { mapValues } from "../system/collections.js";
import type { Look } from "./alpha-spending.js";
import { type Share, shareOf } from "./cells.js";
import { isOpen, repeatsToSettle } from "./conditional-power.js";
import { areMostlyCopies, countCopies } from "./copies.js";
import { EFFECTS, type Effect, type Finding, type Ground, VERDICTS, type Verdict } from "./decision-rules.js";
import { fairSample, type Unfairness, unfairness } from "./fairness.js";
import { type Assessment, assess, type SpendMetric } from "./hypothesis-tests.js";
import { METRICS, type MetricName } from "./metrics.js";
import { type Beyond, beyondTasks, taskThatCarries } from "./reach.js";
import { comparesModels, repeatsIn, type Sample, tallyOf, valuesOf } from "./sample.js";
import { countParted, type Parted } from "./shared-replies.js";
import { earlyStop, questionOf, type Stop, stoppedArms } from "./stopping.js";
import type { ComparisonKey, Study } from "./study.js";
import { comparisonNotes } from "./text/comparison-notes.js";
import { headlineFor } from "./text/headline.js";
import { caveatsOf, sentenceFor } from "./text/summary.js";
import { listingOf, type MovedCalls, movedCalls, type ToolChange, toolChanges } from "./tool-changes.js";

/** In fractions, with a 95% interval of the change. What is unknown, or has no limit, is null. */
export interface Compared {
  baseline: number | null;
  arm: number | null;
  change: number | null;
  low: number | null;
  high: number | null;
}

/** All that is computed for a comparison, before it is put into words. */
export interface Facts extends ComparisonKey {
  verdict: Verdict;
  /** The row of the verdict table that holds. */
  ground: Ground;
  /** Set if the baseline is the same arm at another git ref, and the comparison is valid. */
  effect: Effect | null;
  /** The models that the two arms asked, if either arm names its own. */
  models: Sample["models"];
  beyond: Beyond;
  /** The one task that the arm's gain rests on, if it does. */
  carriedBy: string | null;
  passRate: Compared & { finding: Finding };
  spend: Compared & { finding: Finding; metric: SpendMetric };
  metrics: Record<MetricName, Compared>;
  spendPerPass: Stratum<number | null>;
  tasks: number;
  pairs: Sample["pairs"];
  /** Pairs that a budget kept from running. They are not among `pairs`. */
  unrunPairs: number;
  /** Trials that have the transcript of an earlier repeat, and so add no evidence. */
  copies: number;
  /** Null if the arms shared no replies. */
  parted: Parted | null;
  used: Share;
  /** Against a base: what changed in the tools and skills on offer, and which calls moved. Otherwise they are empty. */
  toolChanges: ToolChange[];
  movedCalls: MovedCalls[];
  /** Null if the run did not record what its arms offered. */
  unfair: Unfairness[] | null;
  /** The tasks that do not count, because they favour an edit over its base. */
  leftOut: string[];
  /** Tasks that one arm mostly passes and the other mostly fails. */
  flipped: (Stratum<Tally> & { task: string })[];
  stoppedEarly: Stop | null;
  repeatsToSettle: number | null;
}

export interface Comparison extends Facts {
  /** One short sentence that says what to do. */
  headline: string;
  summary: string;
  notes: string[];
}

const UNKNOWN: Compared = { baseline: null, arm: null, change: null, low: null, high: null };

export function compare(study: Study, key: ComparisonKey, onlyTasks?: ReadonlySet<string>): Comparison {
  const { sample, leftOut, look, stop } = sampleAtStop(study, key, onlyTasks);
  const assessment = assess(sample, look.critical, study.rules);
  const metrics = mapValues(METRICS, (measure) => {
    const values = valuesOf(sample, measure);
    const estimate = values.length > 0 ? estimateRatio(values) : undefined;
    return estimate ? compared(estimate, estimate.interval(look.critical.interval)) : UNKNOWN;
  });
  if (comparesModels(sample)) metrics.tokens = { ...metrics.tokens, change: null, low: null, high: null };
  const { passRate: passes, spend, spendMetric } = assessment;
  const carriedBy = taskThatCarries(sample, assessment) ?? null;
  const hasNoFairTask = leftOut.length > 0 && sample.pairs.planned + sample.excused === 0;
  const measured = carriedBy === null ? groundPerPass(assessment) : "gains on one task";
  const ground = hasNoFairTask ? "no fair task" : measured;
  const question = questionOf(study, key, sample);
  if (spend) metrics[spendMetric] = compared(spend.estimate, spend.reading);
  const passRate = passes ? compared(passes.estimate, passes.reading) : UNKNOWN;
  const size = { pairs: sample.pairs.compared, tasks: sample.tasks.length };
  const { critical: fixedCritical } = study.looksOf(key, "fixed")[0] as Look;
  const [{ run }, isEdit] = [study.results, study.isAgainstBase(key)];
  const facts: Facts = {
    ...key,
    verdict: VERDICTS[ground],
    ground,
    effect: isEdit ? EFFECTS[ground] : null,
    models: sample.models,
    beyond: beyondTasks(sample, ground, assessment, study.rules),
    carriedBy,
    passRate: { ...passRate, finding: passes?.reading.finding ?? "unclear" },
    spend: {
      metric: spendMetric,
      ...metrics[spendMetric],
      finding: spend?.reading.finding ?? "unclear",
    },
    metrics,
    spendPerPass: spendPerPass(assessment),
    tasks: sample.tasks.length,
    pairs: sample.pairs,
    unrunPairs: sample.excused,
    copies: sum(repeatsIn(sample).map(countCopies)),
    parted: sample.sharesReplies ? countParted(sample.tasks) : null,
    used: shareOf(
      sample.tasks.flatMap((task): Trial[] => task.arm),
      (trial) => trial.exposure.used,
    ),
    toolChanges: isEdit ? toolChanges(listingOf(run, key.baseline), listingOf(run, key.arm)) : [],
    movedCalls: isEdit ? movedCalls(sample) : [],
    unfair: unfairness(study, key, onlyTasks) ?? null,
    leftOut,
    flipped: flippedTasks(sample),
    stoppedEarly: stop ?? null,
    repeatsToSettle:
      isOpen(ground, question) && !areMostlyCopies(repeatsIn(sample))
        ? repeatsToSettle(assessment, size, fixedCritical, question)
        : null,
  };
  return {
    ...facts,
    headline: headlineFor([facts]),
    summary: [sentenceFor(facts, assessment, sample, study), ...caveatsOf(facts, sample, study)].join(
      "; but ",
    ),
    notes: comparisonNotes(facts, assessment, sample, study),
  };
}

/** A comparison's trials as far as it ran, and the evidence that it needs there. */
export function sampleAtStop(
  study: Study,
  key: ComparisonKey,
  onlyTasks?: ReadonlySet<string>,
  stricterBy = 1,
): { sample: Sample; leftOut: string[]; look: Look; stop: Stop | undefined } {
  const stop = stopOf(study, key);
  const looks = study.looksOf(key, study.rules.stop, stricterBy);
  const look = (looks.find(({ repeats }) => repeats === stop?.repeats) ?? looks.at(-1)) as Look;
  const { sample, leftOut } = fairSample(study, key, look, onlyTasks);
  excuseUnrun(sample);
  return { sample, leftOut, look, stop };
}

/** Blocks that a budget kept from running were never going to run, and are not lost. */
function excuseUnrun({ pairs, excused }: Sample): void {
  pairs.planned -= excused;
  pairs.missing -= excused;
}

/** Against another baseline than the run's own, two arms can be compared as far as both ran. */
function stopOf(study: Study, key: ComparisonKey): Stop | undefined {
  const { model, arm, baseline } = key;
  if (
    study.comparisonKeys.some((own) => own.model === model && own.arm === arm && own.baseline === baseline)
  ) {
    return earlyStop(study, key);
  }
  const stops = stoppedArms(study, model, key.judged);
  const reached = [arm, baseline].flatMap((name) => stops.get(name)?.repeats ?? []);
  return reached.length > 0 ? { repeats: Math.min(...reached), why: "elsewhere" } : undefined;
}

/** A ratio to a baseline of zero has no value. */
function compared({ baseline, arm, change }: Estimate, { low, high }: Interval): Compared {
  if (!Number.isFinite(change)) return { ...UNKNOWN, baseline, arm };
  return { baseline, arm, change, low, high: Number.isFinite(high) ? high : null };
}

/** More passes are worth their spend if each pass costs no more than before. */
function groundPerPass(assessment: Assessment): Ground {
  const { ground } = assessment;
  const { arm, baseline } = spendPerPass(assessment);
  const isWorthIt = arm !== null && (baseline === null || arm <= baseline * (1 + 1e-9));
  return ground === "passes more, spends more" && isWorthIt ? "passes more" : ground;
}

function spendPerPass({ passRate, spend }: Assessment): Stratum<number | null> {
  const of = (side: "baseline" | "arm"): number | null =>
    spend && passRate?.estimate[side] ? spend.estimate[side] / passRate.estimate[side] : null;
  return { baseline: of("baseline"), arm: of("arm") };
}

function flippedTasks({ tasks }: Sample): Facts["flipped"] {
  const lean = ({ passed, n }: Tally): number => Math.sign(2 * passed - n);
  return tasks
    .map(({ task, baseline, arm }) => ({ task, baseline: tallyOf(baseline), arm: tallyOf(arm) }))
    .filter(({ baseline, arm }) => lean(baseline) * lean(arm) < 0);
}
