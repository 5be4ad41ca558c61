import type { RecordedPlan } from "../../results/run.js";
import { NEVER_CALLED, type Trial, tokensOf } from "../../results/trial.js";
import { present, unique } from "../../system/collections.js";
import { listed, plural } from "../../system/text.js";
import { isUnverified } from "../cells.js";
import type { Compared, Facts } from "../comparison.js";
import { NO_BETTER, spendLimit } from "../decision-rules.js";
import { type Assessment, type MetricTest, spansMachines } from "../hypothesis-tests.js";
import { METRICS } from "../metrics.js";
import { warmerSide } from "../prompt-cache.js";
import { comparesModels, repeatsIn, type Sample } from "../sample.js";
import type { Parted } from "../shared-replies.js";
import type { Study } from "../study.js";
import { armNotes } from "./arm-notes.js";
import { FIGURES, range } from "./format.js";

const WHY_STOPPED = {
  decided: "the verdict was known",
  futile: "the rest were unlikely to settle it",
  elsewhere: "these arms stopped against the run's own baseline",
};

/** What a reader must know about one comparison, so as not to be misled by it. */
export function comparisonNotes(
  facts: Facts,
  assessment: Assessment,
  sample: Sample,
  study: Study,
): string[] {
  const unfair =
    sample.storedAgainstFresh > 0 &&
    `In ${plural(sample.storedAgainstFresh, "pair")}, one arm had recorded replies that the other lacked, because the arms were run by different commands. Such pairs are lost. Run both arms together, with a new --out.`;
  if (facts.verdict === "INVALID" || facts.ground === "no fair task") return present([unfair]);
  const { stoppedEarly, pairs, spend, copies } = facts;
  const { skewedFaults } = sample;
  const trials = sample.tasks.flatMap(({ baseline, arm }) => [...baseline, ...arm]);
  const sides = (["baseline", "arm"] as const).map((side) => ({
    name: facts[side],
    trials: sample.tasks.flatMap((task) => task[side]),
  }));
  const ofAll = (count: number): string => `${count} of ${plural(trials.length, "trial")}`;
  const unknown = trials.filter((trial) => METRICS[spend.metric](trial) === null).length;
  const partial = trials.filter((trial) => trial.usage.partial).length;
  const unverified = trials.filter(isUnverified).length;
  const crowded = trials.filter((trial) => trial.server?.otherClients).length;
  const throttled = trials.filter((trial) => trial.gpu?.throttling.length).length;
  const served = unique(trials.flatMap((trial) => trial.server?.models ?? [])).sort();
  const sizes = unique(sample.tasks.flatMap(({ baseline, arm }) => [baseline.length, arm.length]));
  const rigged = sample.tasks.filter(
    ({ baseline, arm }) =>
      arm.some(({ outcome }) => outcome === "pass") &&
      baseline.every(({ gates }) => gates.some(({ detail }) => detail?.startsWith(`${NEVER_CALLED} `))),
  ).length;
  const tests = 2 * study.familyOf(facts.judged);
  const unproven = ({ low, high, finding }: Compared & { finding: string }, title: string): string | false =>
    finding === "unclear" &&
    ((low ?? 0) > 0 || (high ?? 0) < 0) &&
    `The interval for ${title} leaves out zero, yet that is no finding: a finding must pass a stricter test, ` +
      `which keeps all ${tests} in this run together under a 5% chance of a false one.`;
  return present([
    ...modelNotes(facts, study),
    facts.parted && partedNote(facts.parted, facts, study),
    unfair,
    boundsNote(facts, assessment, study),
    unproven(facts.passRate, "pass rate"),
    assessment.spend && unproven(spend, FIGURES[spend.metric].title),
    spend.finding !== "unclear" &&
      (spend.high ?? Number.POSITIVE_INFINITY) - (spend.low ?? -1) < 0.01 &&
      `The interval for ${FIGURES[spend.metric].title} is so narrow because repeats of a task hardly varied. Other tasks would give another figure.`,
    rigged > 0 &&
      facts.unfair === null &&
      `${plural(rigged, "task")} required a tool that ${facts.baseline} never called. If it has no such tool, the gate alone gave ${facts.arm} its lead there.`,
    stoppedEarly &&
      `Stopped early, after ${plural(stoppedEarly.repeats, "repeat")}, because ` +
        `${WHY_STOPPED[stoppedEarly.why]}. ` +
        "The intervals allow for that; the estimates may flatter.",
    sample.excused > 0 &&
      `The run stopped at its budget with ${plural(sample.excused, "pair")} to go, and is judged on those that ran. Run it again to go on.`,
    pairs.compared < pairs.planned &&
      `${pairs.planned - pairs.compared} of ${pairs.planned} pairs were lost and are left out.`,
    unknown > 0 &&
      `${ofAll(unknown)} have unknown ${FIGURES[spend.metric].title}, and are left out of that figure` +
        `${assessment.whyNoSpend === "unknown" ? ". That is over 20% of the pairs, so it decides nothing" : ""}.`,
    copies > 0 &&
      `${ofAll(copies)} were copies: the model wrote exactly what it had in an earlier repeat. ${facts.parted ? "Where the arms parted, copies" : "Copies"} count once. To learn more, add tasks rather than repeats.`,
    mayBeCopies(repeatsIn(sample)) &&
      "Most tasks used the same number of tokens in every repeat, so the repeats may be copies. These trials were stored without the digest that would tell, and each one counts, so this result may look surer than it is.",
    ...sides.flatMap(({ name, trials }) => armNotes(name, trials, study)),
    skewedFaults &&
      `Errors or crashes fell on ${facts[skewedFaults.side]} alone, or more often than chance allows. A finding stands only if it also holds when those trials count as its failures, and the intervals cover both readings.`,
    cacheNote(facts, assessment, sample, study),
    partial > 0 && `${ofAll(partial)} were cut off in mid-request, and spent more than is counted.`,
    crowded > 0 &&
      `The server had other clients or models during ${ofAll(crowded)}, which may show in the times.`,
    throttled > 0 && `The GPU was throttled during ${ofAll(throttled)}, which may show in the times.`,
    served.length > 1 &&
      !comparesModels(sample) &&
      `The replies named several models: ${listed(served.slice(0, 5))}.`,
    unverified > 0 &&
      `Exposure is unverified in ${ofAll(unverified)}: their requests did not pass the meter.`,
    spansMachines(sample) &&
      "Time is compared across machines, so it may show the hardware and decides nothing.",
    sizes.length > 1 &&
      "Tasks weigh equally here, though their trials differ in number; each arm's own figures are plain means.",
    ranApart(facts, study.results.run.plans) &&
      "The two arms were started by different commands, not side by side, so a drift of the model or the machine would pass for an effect.",
    reachNote(facts),
  ]);
}

function modelNotes(facts: Facts, { results }: Study): string[] {
  const { model, models, arm, baseline, spend } = facts;
  if (!models || !comparesModels(facts)) return [];
  const measure =
    spend.metric === "tokens"
      ? "spend decides nothing. Set spend to cost or time"
      : `${FIGURES[spend.metric].title} is the measure of spend`;
  return present([
    `${arm} asked ${models.arm}, and ${baseline} asked ${models.baseline}. The tokens of different models are not comparable, so ${measure}.`,
    results.run.plans.some(({ inTurns }) => inTurns.includes(model)) &&
      "One machine served the models in turn, so the two trials of a pair had the same task but did not run back to back. A drift or a slow period of the machine could fall on one model, which matters most for time.",
  ]);
}

function partedNote({ count, of, tools }: Parted, facts: Facts, study: Study): string {
  if (count === 0)
    return `0 of ${plural(of, "pair")} parted: both arms sent the same requests and shared every reply. If the model should have seen a change, ${whyUnseen(facts, study)}.`;
  const where = tools.slice(0, 3).map((tool) => `${tool.count} at ${tool.name}`);
  const rest = count < of ? " In the others, both arms sent the same requests and shared every reply." : "";
  return `${count} of ${plural(of, "pair")} parted${where.length > 0 ? `, ${listed(where)}` : ""}.${rest}`;
}

function whyUnseen({ baseline, pairs }: Facts, { results }: Study): string {
  if (pairs.compared < pairs.planned) return "it may have done so only in the pairs that were lost";
  const commit = results.run.arms.find(({ name }) => name === baseline)?.definition.commit;
  if (typeof commit !== "string") return "no task reaches it";
  return `either no task reaches it, or both arms ran the same code. The arm ${baseline} takes its files from commit ${commit.slice(0, 7)}, but not a program that is installed outside the repository`;
}

function reachNote({ verdict, beyond, tasks }: Facts): string | false {
  if (verdict === "INCONCLUSIVE") return false;
  if (tasks < 2) return "One task says nothing about others, so the verdict holds only on this task.";
  const reach = beyond.holds
    ? "so the verdict holds beyond these tasks"
    : "and the verdict is shown only on these tasks. More tasks would tell how far it reaches";
  return `For other tasks like these, the change in pass rate is ${range(beyond)} points, ${reach}.`;
}

/** The test that rules out a gain is less strict than the 95% intervals, which can therefore seem to contradict it. */
function boundsNote({ ground }: Facts, { passRate, spend }: Assessment, { rules }: Study): string | false {
  const differs = (test: MetricTest | undefined, limit: number): boolean => {
    if (!test) return false;
    const { low, high, bounds } = test.reading;
    return (high >= limit && bounds.high < limit) || (low <= -limit && bounds.low > -limit);
  };
  const { margins } = rules;
  return (
    NO_BETTER.includes(ground) &&
    (differs(passRate, margins.passRate) ||
      [margins.spend, spendLimit(rules)].some((limit) => differs(spend, limit))) &&
    'What is "ruled out" here passed a one-sided test at 5%. The intervals are two-sided, and so reach a little further.'
  );
}

function cacheNote(
  { spend }: Facts,
  { whyNoSpend }: Assessment,
  sample: Sample,
  study: Study,
): string | false {
  if (sample.hasColdCosts)
    return "Costs are compared as if each trial had begun with an empty prompt cache, because what earlier trials left there is no merit of an arm's. Each arm's own row has the cost as billed.";
  const isPriced = repeatsIn(sample).every((trials) => trials.every(({ costUsd }) => costUsd));
  const isReplaced = study.rules.spend === null && spend.metric === "tokens" && isPriced;
  const skew = "One arm found more of its input in the prompt cache, left there by earlier trials";
  if (isReplaced && warmerSide(sample.tasks)) return `${skew}, so tokens decide in place of cost.`;
  return (
    whyNoSpend === "cache" &&
    `${skew}, so ${FIGURES[spend.metric].title} decides nothing. ${comparesModels(sample) ? "Give both models a price" : "Set spend: tokens"}.`
  );
}

/** Trials that were stored without a transcript digest can only be suspected of being copies. */
function mayBeCopies(byTask: Trial[][]): boolean {
  const isUniform = (trials: Trial[]): boolean =>
    trials.every((trial) => trial.transcript === null && tokensOf(trial) !== null) &&
    unique(trials.map((trial) => tokensOf(trial))).length === 1;
  const repeated = byTask.filter(({ length }) => length > 1);
  return repeated.filter(isUniform).length > repeated.length / 2;
}

/** Whether some command ran trials of one of the two arms that no earlier one had planned for both. */
function ranApart({ model, arm, baseline }: Facts, plans: RecordedPlan[]): boolean {
  const own = plans.filter((plan) => plan.startedAt && plan.models.includes(model));
  const armsOf = (plan: RecordedPlan): number =>
    [arm, baseline].filter((name) => plan.arms.includes(name)).length;
  return own.some((plan, index) => {
    const together = own
      .slice(0, index)
      .filter((earlier) => armsOf(earlier) === 2 && earlier.repeats >= plan.repeats);
    return (
      armsOf(plan) === 1 &&
      plan.tasks.some((task) => !together.some((earlier) => earlier.tasks.includes(task)))
    );
  });
}
