import { intervalAcrossTasks } from "../stats/across-tasks.js";
import { type Interval, mapSides, type Stratum, spanOf } from "../stats/estimate.js";
import { logPermutationTest } from "../stats/ratios.js";
import { mean, sum } from "../stats/summary.js";
import { type Ground, spendLimit } from "./decision-rules.js";
import { type Assessment, comparePasses } from "./hypothesis-tests.js";
import { METRICS, type Measure, passOf } from "./metrics.js";
import { type Sample, valuesOf } from "./sample.js";
import type { StudyRules } from "./study.js";

/** Without the best task, a gain under this many standard errors is within chance. */
const WITHIN_CHANCE_Z = 1;
/** The same where that task holds most of the gain. A run stops when it is lucky, which flatters the other tasks. */
const WITHIN_CHANCE_Z_OF_MINORITY = 2;

/** The change in pass rate with the tasks taken as a sample, and whether the verdict holds for other such tasks. */
export interface Beyond extends Interval {
  holds: boolean;
}

function taskMeans(sample: Sample, measure: Measure): Stratum<number>[] {
  return valuesOf(sample, measure).map((task) => mapSides(task, (values) => mean(values) ?? 0));
}

/** Puts a change in spend on a scale from -1 to 1. */
const relative = ({ arm, baseline }: Stratum<number>): number => (arm - baseline) / (arm + baseline || 1);

export function beyondTasks(
  sample: Sample,
  ground: Ground,
  { spendMetric }: Assessment,
  rules: StudyRules,
): Beyond {
  const samples = [sample, ...(sample.skewedFaults ? [sample.skewedFaults.charged] : [])];
  const across = (measure: Measure, difference: (means: Stratum<number>) => number): Interval =>
    spanOf(samples.map((one) => intervalAcrossTasks(taskMeans(one, measure).map(difference))));
  const { low, high } = across(passOf, ({ arm, baseline }) => arm - baseline);
  const spend = across(METRICS[spendMetric], relative);
  const [margin, limit] = [rules.margins.passRate, spendLimit(rules)];
  const hasNoGain = high < margin && spend.low > relative({ arm: 1 - limit, baseline: 1 });
  const holds: Partial<Record<Ground, boolean>> = {
    "passes less": high < 0,
    "passes more": low > 0,
    "passes more, spends more": low > 0,
    "spends less": spend.high < 0 && low > -margin,
    "spends more": spend.low > 0 && high < margin,
    "no worse": low > -margin,
    "no gain": hasNoGain,
    "no effect": hasNoGain && low > -margin && spend.high < relative({ arm: 1 + limit, baseline: 1 }),
  };
  return { low, high, holds: holds[ground] ?? false };
}

/** The task without which an arm's gain, in passes or in spend, would be within chance. */
export function taskThatCarries(sample: Sample, { ground, spendMetric }: Assessment): string | undefined {
  const isSaving = ground === "spends less";
  if (sample.tasks.length < 2 || !(isSaving || ground.startsWith("passes more"))) return undefined;
  const measure = isSaving ? METRICS[spendMetric] : passOf;
  const gains = sample.tasks.map((task) => {
    const [{ arm, baseline } = { arm: 0, baseline: 0 }] = taskMeans({ ...sample, tasks: [task] }, measure);
    return isSaving ? baseline - arm : arm - baseline;
  });
  const best = sample.tasks[gains.indexOf(Math.max(...gains))];
  const rest = { ...sample, tasks: sample.tasks.filter((task) => task !== best) };
  const z = isSaving ? -logPermutationTest(valuesOf(rest, measure)).z : comparePasses(rest, true).test.z;
  const holdsMost = 2 * Math.max(...gains) > sum(gains);
  return z < (holdsMost ? WITHIN_CHANCE_Z_OF_MINORITY : WITHIN_CHANCE_Z) ? best?.task : undefined;
}
