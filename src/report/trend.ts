import type { Night, TaskRecord } from "../results/history.js";
import { mean } from "../stats/summary.js";
import { groupBy, unique } from "../system/collections.js";
import { listed, plural } from "../system/text.js";
import { referenceNights } from "../verdict/history.js";
import type { Regression } from "../verdict/regressions.js";
import { figure, percent, signed } from "../verdict/text/format.js";
import { type DocNode, tableOf } from "./blocks.js";

const NIGHTS_SHOWN = 10;

/** What tonight's run found against earlier ones, and each arm's figures night by night. */
export function trendDocument(earlier: Night[], tonight: Night, regressions: Regression[]): DocNode[] {
  const reference = referenceNights(earlier);
  const tasks = unique(tonight.records.map((record) => record.task));
  const keyOf = ({ model, arm, task }: TaskRecord): string => JSON.stringify([model, arm, task]);
  const known = new Set(reference.flatMap((night) => night.records.map(keyOf)));
  const old = tonight.records.filter((record) => known.has(keyOf(record)));
  const compared = unique(old.map((record) => record.task));
  const cellOf = ({ model, arm }: TaskRecord): string => `${arm} on ${model}`;
  const fresh = unique(tonight.records.map(cellOf)).filter(
    (cell) => !old.some((record) => cellOf(record) === cell),
  );
  const changed = tasks.length - compared.length;
  const basis = `against ${plural(reference.length, "earlier run")}, on ${plural(compared.length, "task")}`;
  const text =
    compared.length === 0
      ? "(there is no earlier run of these tasks to compare with)."
      : `${basis}${changed ? `; ${changed} more are new or changed` : ""}.${fresh.length > 0 ? ` Without history: ${listed(fresh)}.` : ""}`;
  const lead =
    regressions.length > 0 ? "Regression" : compared.length > 0 ? "No regression found" : "No history";
  return [
    { kind: "paragraph", lead, text },
    ...(regressions.length > 0
      ? [{ kind: "list", items: regressions.map(({ sentence }) => sentence) } as const]
      : []),
    ...trendOf([...earlier, tonight], new Set(compared.length > 0 ? compared : tasks)).tables,
  ];
}

/** One arm's pass rate on one night. */
export interface TrendPoint {
  model: string;
  arm: string;
  date: string;
  passRate: number;
  tasks: number;
  isAlarm: boolean;
}

/** The last nights' figures on some tasks, as tables and as points to draw. */
export function trendOf(
  all: Night[],
  tasks: ReadonlySet<string>,
): { tables: DocNode[]; points: TrendPoint[] } {
  const nights = all.slice(-NIGHTS_SHOWN);
  const tonight = nights.at(-1);
  if (!tonight) return { tables: [], points: [] };
  const points = nights.flatMap(({ records, date, alarms }) => {
    const cells = groupBy(
      records.filter(({ task }) => tasks.has(task)),
      ({ model, arm }) => JSON.stringify([model, arm]),
    );
    return [...cells].map(([key, same]): TrendPoint => {
      const [model, arm] = JSON.parse(key);
      const isAlarm = alarms.some((alarm) => alarm.startsWith(key.slice(0, -1)));
      return { model, arm, date, passRate: passRate(same) ?? 0, tasks: same.length, isAlarm };
    });
  });
  const models = unique(tonight.records.map((record) => record.model));
  return {
    tables: models.flatMap((model) => modelTrend(model, nights.toReversed(), tonight, tasks)),
    points,
  };
}

function passRate(records: TaskRecord[] = []): number | null {
  return mean(records.map(({ passed, n }) => passed / n));
}

function modelTrend(model: string, nights: Night[], tonight: Night, tasks: ReadonlySet<string>): DocNode[] {
  const recordsOf = (night: Night): Map<string, TaskRecord[]> =>
    groupBy(
      night.records.filter((record) => record.model === model && tasks.has(record.task)),
      (record) => record.arm,
    );
  const rows = nights
    .map((night) => ({ night, byArm: recordsOf(night) }))
    .filter(({ byArm }) => byArm.size > 0);
  const cell = (byArm: Map<string, TaskRecord[]>, arm: string): string | undefined => {
    const [rate, base] = [passRate(byArm.get(arm)), passRate(byArm.get(tonight.baseline))];
    if (rate === null) return undefined;
    const lift = arm === tonight.baseline || base === null ? "" : ` (${signed(rate - base)})`;
    const tokens = figure(
      "tokens",
      mean((byArm.get(arm) ?? []).flatMap((record) => mean(record.tokens) ?? [])),
    );
    return `${percent(rate)}${lift}, ${tokens ?? "unknown"} tokens`;
  };
  const arms = unique([tonight.baseline, ...recordsOf(tonight).keys()]);
  return [
    { kind: "heading", text: `Pass rate${arms.length > 1 ? " (and lift in points)" : ""} on ${model}` },
    tableOf(rows, [
      {
        title: "run",
        align: "left",
        cell: ({ night }) =>
          `${night.date.slice(0, 10)} ${night.sha.slice(0, 7)}${night.alarms.length > 0 ? " ⚠" : ""}`,
      },
      {
        title: "tasks",
        cell: ({ byArm }) => String(unique([...byArm.values()].flat().map(({ task }) => task)).length),
      },
      ...arms.map((arm) => ({ title: arm, cell: ({ byArm }: (typeof rows)[number]) => cell(byArm, arm) })),
    ]),
  ];
}
