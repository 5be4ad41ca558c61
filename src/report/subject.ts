import type { Night } from "../results/history.js";
import { pickTrials } from "../results/pick.js";
import type { Results } from "../results/results.js";
import type { Trial } from "../results/trial.js";
import type { Report, View } from "../verdict/report.js";

/** All that a format may draw on. */
export interface Subject {
  report: Report;
  results: Results;
  view?: View;
  /** The bench's scheduled runs, up to this one. */
  nights?: Night[];
}

/** The trials that the report counts. Its cells have the baseline even where a filter does not. */
export function trialsIn({ report, results, view }: Subject): Trial[] {
  const cells = new Set(report.cells.map(({ model, arm }) => JSON.stringify([model, arm])));
  const isReplay = results.trials.every((trial) => trial.replayed);
  return pickTrials(results, { task: view?.task }).filter(
    ({ model, arm, replayed }) => replayed === isReplay && cells.has(JSON.stringify([model, arm])),
  );
}
