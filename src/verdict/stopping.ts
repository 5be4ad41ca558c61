import type { Look } from "./alpha-spending.js";
import { conditionalPower, isOpen, type Question } from "./conditional-power.js";
import { NO_BETTER } from "./decision-rules.js";
import { fairSample } from "./fairness.js";
import { assess } from "./hypothesis-tests.js";
import { METHODS } from "./methods.js";
import { comparesModels, type Sample } from "./sample.js";
import type { ComparisonKey, Study } from "./study.js";

/** From halfway on, a comparison whose chance of any verdict is below this is given up. */
const FUTILE = 0.1;
const SUSPECT_Z = -1.5;

export interface Stop {
  repeats: number;
  /** `elsewhere`: its arms stopped for their comparisons with the run's own baseline. */
  why: "decided" | "futile" | "elsewhere";
}

/**
 * Whether a comparison has stopped early, and where. The scheduler and the report both ask this, of the
 * stored trials alone, so a run that was cut short can never pass for one that was decided.
 */
export function earlyStop(study: Study, key: ComparisonKey): Stop | undefined {
  const looks = study.looksOf(key);
  const last = looks.at(-1);
  if (!last || looks.length === 1 || !study.isPaired) return undefined;
  const missing = study.firstMissingRepeat(key);
  const look = looks.findLast(({ repeats }) => repeats < missing);
  const why = look && look !== last ? reasonToStop(study, key, look, last) : undefined;
  return look && why && { repeats: look.repeats, why };
}

function reasonToStop(study: Study, key: ComparisonKey, look: Look, last: Look): Stop["why"] | undefined {
  const { margins } = study.rules;
  const { sample } = fairSample(study, key, look);
  const assessment = assess(sample, look.critical, study.rules);
  const { ground, passRate } = assessment;
  if (ground === "too many lost" || !passRate) return undefined;
  if (ground === "nothing passed") return passRate.reading.high < margins.passRate ? "futile" : undefined;
  // A little more data may show that the arm is worse, which says more than that it is no better.
  const looksWorse = passRate.z <= SUSPECT_Z && METHODS[study.rules.method].hasQuickNoGain;
  if (looksWorse && NO_BETTER.includes(ground)) return undefined;
  const question = questionOf(study, key, sample);
  if (!isOpen(ground, question)) return "decided";
  const done = look.repeats / last.repeats;
  const projection = { growth: 1 / done, drift: Math.sqrt(1 - done), critical: last.critical };
  return done >= 0.5 && conditionalPower(assessment, sample.pairs.compared, projection, question) < FUTILE
    ? "futile"
    : undefined;
}

export function questionOf(study: Study, key: ComparisonKey, sample: Sample): Question {
  const { rules } = study;
  return {
    rules,
    isAboutHarm: METHODS[rules.method].hasQuickNoGain && (sample.sharesReplies || study.isAgainstBase(key)),
    comparesModels: comparesModels(sample),
  };
}

/** The repeat at which each arm of a model has stopped: an arm goes on while any comparison still needs it. */
export function stoppedArms(study: Study, model: string, judged = false): Map<string, Stop> {
  const stops = new Map<string, Stop>();
  const needed = new Set<string>();
  for (const key of study.comparisonKeys.filter(
    (candidate) => candidate.model === model && candidate.judged === judged,
  )) {
    const stop = earlyStop(study, key);
    for (const arm of [key.arm, key.baseline]) {
      if (!stop) needed.add(arm);
      else if (stop.repeats > (stops.get(arm)?.repeats ?? 0)) stops.set(arm, stop);
    }
  }
  for (const arm of needed) stops.delete(arm);
  return stops;
}
