import { missingShards, plannedNames, type RecordedPlan } from "../results/run.js";
import { NEVER_CALLED, type Trial } from "../results/trial.js";
import { groupBy, unique } from "../system/collections.js";
import { digest } from "../system/hash.js";
import { listed, oneLine, plural } from "../system/text.js";
import { type Assessment, spansMachines } from "./assess.js";
import { isUnverified, toolErrors } from "./cells.js";
import type { Compared, Facts } from "./comparison.js";
import { FIGURES } from "./figures.js";
import { METRICS } from "./metrics.js";
import type { Sample } from "./sample.js";
import type { Study } from "./study.js";

const WHY_STOPPED = {
  decided: "the verdict was known",
  futile: "the rest were unlikely to settle it",
  elsewhere: "these arms stopped against the run's own baseline",
};

const present = (notes: (string | false | undefined | null)[]): string[] =>
  notes.filter((note) => typeof note === "string");

/** What a reader must know about one comparison, so as not to be misled by it. */
export function comparisonNotes(
  facts: Facts,
  assessment: Assessment,
  sample: Sample,
  study: Study,
): string[] {
  if (facts.verdict === "INVALID") return [];
  const { stoppedEarly, pairs, spend } = facts;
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
    unproven(facts.passRate, "pass rate"),
    assessment.spend && unproven(spend, FIGURES[spend.metric].title),
    spend.finding !== "unclear" &&
      (spend.high ?? Number.POSITIVE_INFINITY) - (spend.low ?? -1) < 0.01 &&
      `The interval for ${FIGURES[spend.metric].title} is so narrow because repeats of a task hardly varied. Other tasks would give another figure.`,
    rigged > 0 &&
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
        `${assessment.spendDoubt === "unknown" ? ". That is over 20% of the pairs, so it decides nothing" : ""}.`,
    ...sides.flatMap(({ name, trials }) => [unfinished(name, trials), toolTrouble(name, trials)]),
    ...(["baseline", "arm"] as const).map(
      (side) =>
        repeatsItself(sample.tasks.map((task) => task[side])) &&
        `${facts[side]} gave a task the same context in every repeat. That makes the result sure for these tasks, and no surer for others.`,
    ),
    partial > 0 && `${ofAll(partial)} were cut off in mid-request, and spent more than is counted.`,
    crowded > 0 &&
      `The server had other clients or models during ${ofAll(crowded)}, which may show in the times.`,
    throttled > 0 && `The GPU was throttled during ${ofAll(throttled)}, which may show in the times.`,
    served.length > 1 && `The replies named several models: ${listed(served.slice(0, 5))}.`,
    unverified > 0 &&
      `Exposure is unverified in ${ofAll(unverified)}: their requests did not pass the meter.`,
    spansMachines(sample) &&
      "Time is compared across machines, so it may show the hardware and decides nothing.",
    sizes.length > 1 &&
      "Tasks weigh equally here, though their trials differ in number; each arm's own figures are plain means.",
    ranApart(facts, study.results.run.plans) &&
      "The two arms were started by different commands, not side by side, so a drift of the rig would pass for an effect.",
  ]);
}

/** Failures that no gate saw: a limit or a crash can decide a comparison, and the reader should know if one did. */
function unfinished(arm: string, trials: Trial[]): string | false {
  const stopped = trials.filter(
    (trial) => trial.outcome === "fail" && trial.gates.length === 0 && trial.reason,
  );
  const [commonest] = [...groupBy(stopped, (trial) => trial.reason ?? "")].sort(
    ([a, x], [b, y]) => y.length - x.length || (a < b ? -1 : 1),
  );
  const silent = stopped.filter(({ usage }) => usage.partial && usage.requests === 1).length;
  const stall =
    silent > 0
      ? ` In ${silent} the model never finished a reply: if its server stalled, set idle-timeout, which makes that an error.`
      : "";
  return (
    commonest !== undefined &&
    `${stopped.length} of ${plural(trials.length, "trial")} of ${arm} failed before grading, most often with "${oneLine(commonest[0], 200)}"${stall}`
  );
}

function toolTrouble(arm: string, trials: Trial[]): string | false {
  const { count, of } = toolErrors(trials);
  return (
    count > of / 2 &&
    `${count} of the ${of} tool calls of ${arm} ended in an error. If a server is at fault, its messages are in the trajectories.`
  );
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

/** What a reader must know about the whole run. */
export function runNotes({ results, rules, matchups }: Study, isTaskSubset: boolean): string[] {
  const { plans, aa } = results.run;
  const concurrency = Math.max(...plans.map((plan) => plan.concurrency));
  const extraLooks = countExtraLooks(plans);
  const missing = missingShards(results.run);
  return present([
    results.trials.some((trial) => trial.simulated) &&
      "The model is simulated: this shows how liftbench works, and nothing about any real model.",
    results.run.derived === "regrade" &&
      "These trials were graded again after they ran. If the gates were changed to suit the results, a finding is only a hint.",
    aa && "This is an A/A run: both arms are the baseline, so every gap is the noise of the rig.",
    results.origin &&
      `These results come from ${results.origin}, whose arms did not run side by side. Exposure is unknown: nothing shows that an arm's change reached the model.`,
    missing.length > 0 &&
      `Missing: ${missing.length > 1 ? "shards" : "shard"} ${listed(missing)}. Those trials count as lost.`,
    matchups.length > 0 &&
      extraLooks > 0 &&
      `This run was extended, re-ruled or taken up after a budget ${plural(extraLooks, "time")}. Each is a second look at the data: ` +
        `if a result prompted it, it adds up to 5% to the chance of a false finding.${rules.stop === "fixed" ? " To look safely, plan with stop: early." : ""}`,
    matchups.length === 0 &&
      plannedNames(results.run, "arm").length > 1 &&
      !plannedNames(results.run, "arm").includes(results.run.baseline) &&
      `The baseline, ${results.run.baseline}, was not run. To compare with another arm, use report --baseline.`,
    new Set(plans.flatMap(({ sandbox }) => (sandbox ? [sandbox === "bubblewrap"] : []))).size > 1 &&
      "Some trials ran in a sandbox and some did not. If that made a difference, these figures blend two rigs.",
    isTaskSubset &&
      matchups.length > 0 &&
      "These are some of the run's tasks. If they were picked after seeing the results, a finding is only a hint.",
    plans.some((plan) => plan.sandbox === "missing") &&
      "There was no sandbox, so nothing kept the agent from looking for the hidden tests.",
    !results.origin &&
      results.trials.some((trial) => trial.countedBy === "agent") &&
      "Tokens, cost and tool calls are the agent's own figures where its traffic did not pass the meter. Agents miss some of their requests.",
    concurrency > 1 &&
      `${concurrency} blocks ran at once, so times and speeds include waiting for one another, and energy is not one trial's own: they are unfit to compare with other runs.`,
  ]);
}

/** How many later commands changed the size or the rules of a comparison that an earlier one had begun. */
function countExtraLooks(plans: RecordedPlan[]): number {
  const real = plans.filter((plan) => plan.startedAt);
  const changes = (earlier: RecordedPlan, later: RecordedPlan): boolean => {
    const shares = (key: "models" | "arms" | "tasks"): number =>
      later[key].filter((name) => earlier[key].includes(name)).length;
    const grows =
      earlier.budgetStop !== null || later.repeats > earlier.repeats || shares("tasks") < later.tasks.length;
    const isSamePart =
      earlier.shard?.index === later.shard?.index && shares("models") > 0 && shares("arms") > 1;
    return isSamePart && (grows || digest(later.rules) !== digest(earlier.rules));
  };
  return real.filter((later, index) => real.slice(0, index).some((earlier) => changes(earlier, later)))
    .length;
}

/** A server asked directly often has one reply to a question, which shows as one size and one coverage. */
function repeatsItself(byTask: Trial[][]): boolean {
  const replies = byTask.map((trials) => unique(trials.map(({ context }) => JSON.stringify(context))));
  return (
    byTask.some((trials) => trials.length > 1) &&
    byTask.flat().every((trial) => trial.countedBy === "tokenizer") &&
    replies.every((distinct) => distinct.length <= 1)
  );
}
