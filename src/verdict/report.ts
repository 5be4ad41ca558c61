import type { Results } from "../results/results.js";
import { FORMAT } from "../results/trial.js";
import { groupBy } from "../system/collections.js";
import { type Cell, summariseCell } from "./cells.js";

/** report.json */
export interface Report {
  format: typeof FORMAT;
  name: string;
  simulated: boolean;
  cells: Cell[];
}

export function buildReport({ run, trials }: Results): Report {
  const byModel = groupBy(trials, (trial) => trial.model);
  const cells = run.models.flatMap((model) => {
    const byArm = groupBy(byModel.get(model.name) ?? [], (trial) => trial.arm);
    return run.arms.map((arm) => summariseCell(model.name, arm.name, byArm.get(arm.name) ?? []));
  });
  return { format: FORMAT, name: run.name, simulated: trials.some((trial) => trial.simulated), cells };
}
