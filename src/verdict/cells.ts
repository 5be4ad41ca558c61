import { isGraded, type Trial } from "../results/trial.js";
import { passAtK } from "../stats/pass-at-k.js";
import { mean, sum } from "../stats/summary.js";
import { groupBy, mapValues, unique } from "../system/collections.js";
import { patternsOf } from "./fairness.js";
import { knownValues, METRICS, type MetricName, SPEEDS } from "./metrics.js";
import { cachedShare } from "./prompt-cache.js";
import { tallyOf } from "./sample.js";
import type { Study } from "./study.js";
import { listingOf } from "./tool-changes.js";
import { skillRows, type ToolRow, toolRows, type Unused, unusedAmong } from "./tool-rows.js";

const MAX_K = 5;
const LOSS_REASONS_KEPT = 3;

/** A count, and the number of trials for which it is known. */
export interface Share {
  count: number;
  of: number;
}

/** The figures of one model and arm. Means are over graded trials, failed ones included. */
export interface Cell {
  model: string;
  arm: string;
  judged: boolean;
  /** The model that was asked, if the arm names its own. */
  armModel: string | null;
  /** Lost trials included. */
  trials: number;
  passed: number;
  failed: number;
  errors: number;
  invalid: number;
  /** Attempts that were lost, and made again. */
  retried: number;
  /** Graded trials in which one of the arm's servers crashed. */
  crashed: number;
  /** The share of input tokens that came from the prompt cache. */
  cachedShare: number | null;
  mean: Record<MetricName, number | null>;
  speed: Record<keyof typeof SPEEDS, number | null>;
  /** Graded trials whose tokens are not known, and those that spent more than was counted. */
  usage: { unknown: number; partial: number };
  /** Trials whose requests were checked for the arm's change, those that held it, and those that could not be seen. */
  exposure: { checked: number; offered: number; unverified: number };
  /** Trials in which the model used the arm's change. */
  used: Share;
  /** Of tool calls, not of trials. */
  toolErrors: Share;
  regressionFree: Share;
  lintClean: Share;
  /** The mean over passed trials: a wrong edit gets no credit for being short. */
  minimality: number | null;
  /** The chances that any of k tries at a task passes (pass@k), and that all do (pass^k). */
  tries: { k: number; any: number; all: number } | null;
  /** Trials that failed a gate while their regression check was clean: wrong, and looking right. */
  confidentlyWrong: Share;
  /** The mean size of the context and its coverage of the oracle's names, and the trials that needed a fallback call. */
  context: { tokens: number | null; coverage: number | null; fallbacks: Share };
  /** The judges' own figures, in total, which are no part of the arm's spend. */
  judging: {
    unanimous: Share;
    abstentions: number;
    score: number | null;
    tokens: number | null;
    costUsd: number | null;
  } | null;
  /** Every tool of the arm's servers, those that were never called included. */
  tools: ToolRow[];
  skills: ToolRow[];
  unused: Unused | null;
  /** The commonest reasons for lost trials. */
  losses: Cause[];
  /** The commonest reasons for retries. */
  retries: Cause[];
}

export interface Cause {
  reason: string;
  count: number;
}

export function summariseCells(
  study: Study,
  model: string,
  judged: boolean,
  arms: string[],
  tasks: string[],
): Cell[] {
  const planned = arms.filter((arm) => tasks.some((task) => study.plannedFor(model, arm).has(task)));
  const byArm = planned.map((arm) => ({
    arm,
    byTask: tasks.map((task) => study.trialsOf(model, arm, task)),
  }));
  const sizes = byArm.flatMap(({ byTask }) => byTask.map((trials) => trials.filter(isGraded).length));
  // One k for all arms, or their figures could not be set side by side.
  const k = sizes.reduce((least, size) => (size > 0 ? Math.min(least, size) : least), MAX_K);
  const needed = neededTools(
    study,
    byArm.flatMap(({ byTask }) => byTask.flat()),
  );
  return byArm.map(({ arm, byTask }) => ({
    model,
    arm,
    judged,
    ...summariseCell(study, arm, byTask, k, needed),
  }));
}

/** The tools and skills that a gate requires, or that a passed trial of any arm used. */
function neededTools({ results }: Study, trials: Trial[]): string[] {
  const required = results.run.tasks.flatMap(({ definition }) => [
    ...patternsOf(definition, "tools", "called", "order"),
    ...patternsOf(definition, "skill", "loaded"),
  ]);
  const used = trials
    .filter(({ outcome }) => outcome === "pass")
    .flatMap(({ tools, exposure }) => [
      ...(tools.byTool ?? []).flatMap(({ server, name }) => (server === null ? [] : `${server}__${name}`)),
      ...exposure.parts.flatMap(({ kind, name, used }) => (kind === "skill" && used ? name : [])),
    ]);
  return unique([...required.map(({ name }) => String(name)), ...used]);
}

function summariseCell(
  study: Study,
  arm: string,
  byTask: Trial[][],
  k: number,
  needed: string[],
): Omit<Cell, "model" | "arm" | "judged"> {
  const trials = byTask.flat();
  const graded = trials.filter(isGraded);
  const passed = graded.filter((trial) => trial.outcome === "pass");
  const retried = trials.flatMap((trial) => study.retriesOf(trial));
  const offered = shareOf(trials, (trial) => trial.exposure.offered);
  const { run } = study.results;
  const [tools, skills] = [toolRows(listingOf(run, arm), graded), skillRows(listingOf(run, arm), graded)];
  // An arm from another git ref cannot be extended.
  const isBase = run.ownBaselines.some(({ baseline }) => baseline === arm);
  return {
    armModel: trials[0]?.armModel ?? null,
    trials: trials.length,
    passed: passed.length,
    failed: graded.length - passed.length,
    errors: trials.filter((trial) => trial.outcome === "error").length,
    invalid: trials.filter((trial) => trial.outcome === "invalid").length,
    retried: retried.length,
    crashed: graded.filter((trial) => trial.crashed.length > 0).length,
    cachedShare: cachedShare(graded),
    mean: mapValues(METRICS, (measure) => mean(knownValues(graded, measure))),
    speed: mapValues(SPEEDS, (measure) => mean(knownValues(graded, measure))),
    usage: {
      unknown: graded.length - knownValues(graded, METRICS.tokens).length,
      partial: graded.filter((trial) => trial.usage.partial).length,
    },
    exposure: { checked: offered.of, offered: offered.count, unverified: graded.filter(isUnverified).length },
    used: shareOf(graded, (trial) => trial.exposure.used),
    toolErrors: toolErrors(graded),
    regressionFree: shareOf(graded, (trial) => trial.regressionFree),
    lintClean: shareOf(graded, (trial) => trial.lintClean),
    minimality: mean(knownValues(passed, (trial) => trial.diff?.minimality ?? null)),
    tries: triesOf(byTask, k),
    confidentlyWrong: shareOf(graded, ({ regressionFree, gates }) =>
      regressionFree === null ? null : regressionFree && gates.some((gate) => !gate.pass),
    ),
    context: {
      tokens: mean(knownValues(graded, ({ context }) => context?.tokens ?? null)),
      coverage: mean(knownValues(graded, ({ context }) => context?.coverage ?? null)),
      fallbacks: shareOf(graded, ({ context }) => context?.fallback ?? null),
    },
    judging: judgingOf(trials),
    tools,
    skills,
    unused: isBase ? null : unusedAmong([...tools, ...skills], graded, needed),
    losses: commonestCauses(trials.filter((trial) => !isGraded(trial))),
    retries: commonestCauses(retried),
  };
}

export function commonestCauses(trials: Trial[]): Cause[] {
  return [...groupBy(trials, (trial) => trial.reason ?? "unknown")]
    .map(([reason, same]) => ({ reason, count: same.length }))
    .sort((a, b) => b.count - a.count || (a.reason < b.reason ? -1 : 1))
    .slice(0, LOSS_REASONS_KEPT);
}

function judgingOf(trials: Trial[]): Cell["judging"] {
  const votes = trials.flatMap((trial) => trial.votes);
  if (votes.length === 0) return null;
  const cast = votes.filter((vote) => vote.pass !== null);
  const total = (key: "tokens" | "costUsd"): number | null =>
    cast.length === 0 || votes.some((vote) => vote[key] === null)
      ? null
      : sum(votes.map((vote) => vote[key] ?? 0));
  const unanimous = shareOf(trials, (trial) => {
    const sides = trial.votes.map((vote) => vote.pass);
    return sides.length > 1 ? new Set(sides).size === 1 && sides[0] !== null : null;
  });
  const score = mean(cast.flatMap((vote) => vote.score ?? []));
  return {
    unanimous,
    abstentions: votes.length - cast.length,
    score,
    tokens: total("tokens"),
    costUsd: total("costUsd"),
  };
}

function triesOf(byTask: Trial[][], k: number): Cell["tries"] {
  const tallies = byTask.map((trials) => tallyOf(trials.filter(isGraded))).filter(({ n }) => n > 0);
  const chances = tallies.map((tally) => passAtK(tally, k));
  const [any, all] = [mean(chances.map((chance) => chance.any)), mean(chances.map((chance) => chance.all))];
  return any === null || all === null ? null : { k, any, all };
}

export function toolErrors(trials: readonly Trial[]): Share {
  const known = trials.filter(({ tools }) => tools.errors !== null);
  return {
    count: sum(known.map(({ tools }) => tools.errors ?? 0)),
    of: sum(known.map(({ tools }) => tools.calls ?? 0)),
  };
}

export function isUnverified(trial: Trial): boolean {
  return trial.exposure.parts.some((part) => part.offered === null && !part.caveat);
}

export function shareOf(trials: readonly Trial[], flag: (trial: Trial) => boolean | null): Share {
  const known = trials.map(flag).filter((value) => value !== null);
  return { count: known.filter(Boolean).length, of: known.length };
}
