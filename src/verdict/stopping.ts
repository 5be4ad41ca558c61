import type { Look } from "./alpha-spending.js";
import { chanceOfVerdict } from "./conditional-power.js";
import { assess } from "./hypothesis-tests.js";
import { sampleOf } from "./sample.js";
import type { Matchup, Study } from "./study.js";

/** From halfway on, a comparison whose chance of any verdict is below this is given up. */
const FUTILE = 0.1;

export interface Stop {
  repeats: number;
  /** `elsewhere`: its arms stopped for their comparisons with the run's own baseline. */
  why: "decided" | "futile" | "elsewhere";
}

/**
 * Whether a comparison has stopped early, and where. The scheduler and the report both ask this, of the
 * stored trials alone, so a run that was cut short can never pass for one that was decided.
 */
export function earlyStop(study: Study, matchup: Matchup): Stop | undefined {
  const looks = study.looksOf(matchup);
  const last = looks.at(-1);
  if (!last || looks.length === 1) return undefined;
  const look = looks.findLast(({ repeats }) => sampleOf(study, matchup, repeats).pairs.missing === 0);
  const why = look && look !== last ? reasonToStop(study, matchup, look, last) : undefined;
  return look && why && { repeats: look.repeats, why };
}

function reasonToStop(study: Study, matchup: Matchup, look: Look, last: Look): Stop["why"] | undefined {
  const { margins } = study.rules;
  const sample = sampleOf(study, matchup, look.repeats);
  const assessment = assess(sample, look.levels, study.rules);
  const { ground, passRate } = assessment;
  if (ground === "too many lost" || !passRate) return undefined;
  if (ground === "nothing passed") return passRate.reading.high < margins.passRate ? "futile" : undefined;
  if (ground !== "not settled") return "decided";
  const done = look.repeats / last.repeats;
  const future = { growth: 1 / done, drift: Math.sqrt(1 - done), levels: last.levels };
  return done >= 0.5 && chanceOfVerdict(assessment, sample.pairs.compared, future, margins) < FUTILE
    ? "futile"
    : undefined;
}

/** The repeat at which each arm of a model has stopped: an arm goes on while any comparison still needs it. */
export function stoppedArms(study: Study, model: string, judged = false): Map<string, Stop> {
  const stops = new Map<string, Stop>();
  const needed = new Set<string>();
  for (const matchup of study.matchups.filter(
    (candidate) => candidate.model === model && candidate.judged === judged,
  )) {
    const stop = earlyStop(study, matchup);
    for (const arm of [matchup.arm, matchup.baseline]) {
      if (!stop) needed.add(arm);
      else if (stop.repeats > (stops.get(arm)?.repeats ?? 0)) stops.set(arm, stop);
    }
  }
  for (const arm of needed) stops.delete(arm);
  return stops;
}
