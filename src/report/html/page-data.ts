import { askedModel, isGraded, type Trial } from "../../results/trial.js";
import { groupBy, unique } from "../../system/collections.js";
import { listed, oneLine } from "../../system/text.js";
import type { MetricName } from "../../verdict/metrics.js";
import type { Report } from "../../verdict/report.js";
import { comparesModels } from "../../verdict/sample.js";
import type { TrendPoint } from "../trend.js";
import { factsOf } from "../trial.js";
import type { PageCell, PageData, PageTrial } from "./data.js";

const MAX_REASON_LENGTH = 160;

export function pageData(report: Report, trials: Trial[], baseline: string, trend: TrendPoint[]): PageData {
  const { margins, cells, comparisons } = report;
  const metricOf = (model: string): MetricName => {
    const metrics = unique(comparisons.filter((one) => one.model === model).map(({ spend }) => spend.metric));
    const hasOneModel = !comparisons.some((one) => one.model === model && comparesModels(one));
    return (metrics.length === 1 && metrics[0]) || (hasOneModel ? "tokens" : "wallMs");
  };
  // Where arms name their own models, a panel or a table shows several.
  const labels = new Map(
    [...groupBy(cells, ({ model }) => model)].map(([model, own]) => [
      model,
      listed(unique(own.map(askedModel))),
    ]),
  );
  const labelled = <T extends { model: string }>(item: T): T => ({
    ...item,
    model: labels.get(item.model) ?? item.model,
  });
  return {
    margins,
    comparisons: comparisons
      .filter(({ verdict, tasks }) => verdict !== "INVALID" && tasks > 0)
      .map(({ model, arm, baseline, judged, passRate, spend }) => ({
        model,
        arm,
        baseline,
        judged,
        passRate,
        spend,
      }))
      .map(labelled),
    cells: cells
      .map(({ model, arm, judged, passed, failed, mean }) => ({
        model,
        arm,
        judged,
        passed,
        graded: passed + failed,
        metric: metricOf(model),
        spend: mean[metricOf(model)],
        tools:
          judged && cells.some((other) => !other.judged)
            ? null
            : toolUse(trials.filter((t) => t.model === model && t.arm === arm)),
      }))
      .map(labelled),
    trend,
    baseline,
    arms: unique([baseline, ...cells.map(({ arm }) => arm)]).filter((arm) =>
      cells.some((cell) => cell.arm === arm),
    ),
    trials: pageTrials(trials, report).map(labelled),
  };
}

function toolUse(trials: Trial[]): PageCell["tools"] {
  const seen = trials.filter((trial) => isGraded(trial) && trial.tools.calls !== null);
  const totals = new Map<string, number>();
  for (const { tools } of seen)
    for (const [name, count] of Object.entries(tools.byName))
      totals.set(name, (totals.get(name) ?? 0) + count);
  // Another tool's results can count calls without naming them.
  if (seen.length === 0 || (totals.size === 0 && seen.some(({ tools }) => tools.calls))) return null;
  return [...totals]
    .map(([name, total]) => ({ name, calls: total / seen.length }))
    .sort((a, b) => b.calls - a.calls);
}

function pageTrials(trials: Trial[], { comparisons }: Report): PageTrial[] {
  const compared = new Set(
    comparisons.flatMap(({ arm, baseline }) => [
      JSON.stringify([arm, baseline]),
      JSON.stringify([baseline, arm]),
    ]),
  );
  const blockOf = ({ model, task, repeat }: Trial): string => JSON.stringify([model, task, repeat]);
  const blocks = groupBy(trials.keys(), (index) => blockOf(trials[index] as Trial));
  return trials.map((trial) => {
    const { id, model, arm, task, repeat, outcome, reason } = trial;
    const flips = (index: number): boolean =>
      isGraded(trial) && isGraded(trials[index] as Trial) && trials[index]?.outcome !== outcome;
    const partners = (blocks.get(blockOf(trial)) ?? [])
      .filter((index) => compared.has(JSON.stringify([arm, trials[index]?.arm])))
      .sort((a, b) => Number(flips(b)) - Number(flips(a)));
    return {
      id,
      model,
      arm,
      task,
      repeat,
      outcome,
      reason: oneLine(reason ?? "", MAX_REASON_LENGTH),
      facts: factsOf(trial),
      partners,
      flipped: partners.some(flips),
    };
  });
}
