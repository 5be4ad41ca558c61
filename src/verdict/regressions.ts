import type { Night, TaskRecord } from "../results/history.js";
import type { Margins } from "../results/run.js";
import { type Estimate, mapSides, type Stratum } from "../stats/estimate.js";
import { normalQuantile } from "../stats/normal.js";
import { estimateDifference, exactTest, type Tally } from "../stats/proportions.js";
import { estimateRatio, logPermutationTest } from "../stats/ratios.js";
import { sum } from "../stats/summary.js";
import { groupBy, unique } from "../system/collections.js";
import { plural } from "../system/text.js";
import { kishSize, resized, wholeTally } from "./copies.js";
import { referenceNights } from "./history.js";
import { figure, percent } from "./text/format.js";

/** A month of 30 nights may raise a false alarm one time in ten. The rest of that tenth is a reserve. */
const FALSE_ALARMS_A_NIGHT = 0.08 / 30;
/** An alarm stays on until a night looks this ordinary, or noise would turn it on and off. */
const STILL_SUSPECT = 0.1;
/** Once there is an alarm, naming its cause needs only the usual level of significance. */
const BLAME = 0.05;

const METRICS = ["pass rate", "tokens"] as const;
type Metric = (typeof METRICS)[number];

export interface Regression {
  key: string;
  /** `drift`: the baseline got worse. `lift`: an arm lost ground to it. `unclear`: an arm got worse, by either cause. */
  kind: "drift" | "lift" | "unclear";
  sentence: string;
}

/** How one arm on one model differs tonight from the reference nights. */
interface Shift {
  estimate: Estimate;
  tasks: number;
  /** The one-sided chances of a shift this bad, and this good, if nothing had changed. */
  pWorse: number;
  pBetter: number;
  /** How much worse, and its standard error, on a scale on which shifts can be subtracted. */
  harm: number;
  error: number;
}

/** Compares tonight with the normal nights before it, on the tasks whose definition is unchanged. */
export function findRegressions(earlier: Night[], tonight: Night, margins: Margins): Regression[] {
  const cellOf = ({ model, arm }: TaskRecord): string => JSON.stringify([model, arm]);
  const reference = groupBy(
    referenceNights(earlier).flatMap((night) => night.records),
    cellOf,
  );
  const cells = groupBy(tonight.records, cellOf);
  const models = unique(tonight.records.map((record) => record.model));
  // Each cell can get worse in two metrics, and each baseline can also catch up with its arms.
  const strict = FALSE_ALARMS_A_NIGHT / (METRICS.length * (cells.size + models.length));
  const last = earlier.at(-1);
  const stillOpen = last?.acceptedFrom === null ? last.alarms : [];

  const compared = new Set<string>();
  const found = models.flatMap((model) =>
    METRICS.flatMap((metric) => {
      const shiftOf = (arm: string): Shift | undefined => {
        const cell = JSON.stringify([model, arm]);
        return measureShift(metric, reference.get(cell) ?? [], cells.get(cell) ?? [], margins);
      };
      const base = shiftOf(tonight.baseline);
      const arms = unique(
        tonight.records.filter((record) => record.model === model).map((record) => record.arm),
      );
      return arms.flatMap((arm): Regression[] => {
        const key = JSON.stringify([model, arm, metric]);
        const shift = arm === tonight.baseline ? base : shiftOf(arm);
        if (shift) compared.add(key);
        const isOpen = stillOpen.includes(key);
        // Too little data to show a regression does not show a recovery.
        const looksBad =
          isOpen &&
          shift &&
          shift.harm >= (metric === "tokens" ? Math.log1p(margins.spend) : margins.passRate);
        const kind =
          shift &&
          (classify(shift, base, isOpen ? STILL_SUSPECT : strict) ??
            (looksBad && (shift === base ? "drift" : "unclear")));
        if (!shift || !kind) return [];
        return [
          {
            key,
            kind,
            sentence: describe(kind, metric, { model, arm, baseline: tonight.baseline }, shift, base),
          },
        ];
      });
    }),
  );
  const beyondCompare = last?.reported ? stillOpen.filter((key) => !compared.has(key)) : [];
  return [...found, ...beyondCompare.map(unresolved)];
}

function unresolved(key: string): Regression {
  const [model, arm, metric] = JSON.parse(key);
  const sentence = `The ${metric} of ${arm} on ${model} had regressed, and the bench has changed too much to show a recovery.`;
  return { key, kind: "unclear", sentence };
}

function measureShift(
  metric: Metric,
  before: TaskRecord[],
  tonight: TaskRecord[],
  margins: Margins,
): Shift | undefined {
  const byTask = groupBy(before, (record) => record.task);
  const strata = tonight.map(
    (record): Stratum<TaskRecord[]> => ({ baseline: byTask.get(record.task) ?? [], arm: [record] }),
  );
  const sides = (p: number, isWorse: boolean): Pick<Shift, "pWorse" | "pBetter"> =>
    p >= 1 ? { pWorse: 1, pBetter: 1 } : { pWorse: isWorse ? p / 2 : 1, pBetter: isWorse ? 1 : p / 2 };

  if (metric === "pass rate") {
    const tallies = strata
      .filter(({ baseline }) => baseline.length > 0)
      .map((task) => mapSides(task, (records) => resized(pooledTally(records), pooledSize(records))));
    if (tallies.length === 0) return undefined;
    const estimate = estimateDifference(tallies);
    const test = exactTest(tallies.map((task) => mapSides(task, wholeTally)));
    const { low, high } = estimate.interval(1);
    return {
      estimate,
      tasks: tallies.length,
      ...sides(test.p, test.direction < 0),
      harm: -estimate.change,
      error: (high - low) / 2,
    };
  }
  const values = strata
    .map((task) => {
      const tokens = mapSides(task, (records) => records.flatMap((record) => record.tokens));
      return {
        ...tokens,
        sizes: mapSides(task, (records, side) => Math.min(tokens[side].length, pooledSize(records))),
      };
    })
    .filter(({ baseline, arm }) => baseline.length > 0 && arm.length > 0);
  const estimate = values.length > 0 ? estimateRatio(values) : undefined;
  if (!estimate?.baseline || !estimate.arm) return undefined;
  const test = logPermutationTest(values);
  const matters = estimate.change * test.direction >= margins.spend;
  const [harm, error] = [Math.log1p(estimate.change), estimate.standardError / (1 + estimate.change)];
  return { estimate, tasks: values.length, ...sides(matters ? test.p : 1, test.direction > 0), harm, error };
}

function pooledTally(records: TaskRecord[]): Tally {
  return { passed: sum(records.map(({ passed }) => passed)), n: sum(records.map(({ n }) => n)) };
}

/** A greedy model writes the same every night, so copies count once across nights too. */
function pooledSize(records: TaskRecord[]): number {
  return kishSize(
    records.flatMap(({ n, transcripts }) => Array.from({ length: n }, (_, i) => transcripts[i] ?? null)),
  );
}

function classify(shift: Shift, base: Shift | undefined, alpha: number): Regression["kind"] | undefined {
  const isWorse = shift.pWorse <= alpha;
  if (shift === base) return isWorse ? "drift" : undefined;
  if (!base) return isWorse ? "unclear" : undefined;
  const lostGround =
    shift.harm - base.harm > normalQuantile(1 - BLAME) * Math.hypot(shift.error, base.error) + 1e-9;
  if (lostGround && (isWorse || base.pBetter <= alpha)) return "lift";
  if (!isWorse) return undefined;
  return base.pWorse <= BLAME ? "drift" : "unclear";
}

function describe(
  kind: Regression["kind"],
  metric: Metric,
  who: { model: string; arm: string; baseline: string },
  shift: Shift,
  base: Shift | undefined,
): string {
  const write = (value: number): string | undefined =>
    metric === "tokens" ? figure("tokens", value) : percent(value);
  const move = ({ estimate }: Shift): string => `from ${write(estimate.baseline)} to ${write(estimate.arm)}`;
  const own = `the ${metric} of ${who.arm} on ${who.model} went ${move(shift)} on ${plural(shift.tasks, "task")}`;
  const beside = base && base !== shift ? `, and that of ${who.baseline} ${move(base)}` : "";
  const lead = {
    drift: "The baseline drifted",
    lift: `The lift of ${who.arm} fell`,
    unclear: "By drift or by a loss of lift",
  };
  return `${lead[kind]}: ${own}${beside}.`;
}
