import type { Trial } from "../../results/trial.js";
import { groupBy, present, unique } from "../../system/collections.js";
import { listed, oneLine, plural } from "../../system/text.js";
import { commonestCauses, toolErrors } from "../cells.js";
import type { Study } from "../study.js";
import { partNotes } from "./part-notes.js";

const MAX_SERVER_NOTES = 8;

/** Notes on events in one arm's graded trials, such as crashes, that can decide a comparison. */
export function armNotes(arm: string, trials: Trial[], study: Study): string[] {
  const share = (test: (trial: Trial) => unknown): string | false => {
    const count = trials.filter(test).length;
    return count > 0 && `${count} of ${plural(trials.length, "trial")} of ${arm}`;
  };
  const crashed = share((trial) => trial.crashed.length > 0);
  const servers = unique(trials.flatMap((trial) => trial.crashed)).map((name) => `"${name}"`);
  const shortcuts = share(({ gates }) => gates.some(({ tests }) => tests === "shortcut"));
  const [cutOff, malformed] = [
    share(({ replies }) => replies.cutOff),
    share(({ replies }) => replies.malformed),
  ];
  const unseenTests = share(
    ({ outcome, gates }) => outcome === "pass" && gates.some(({ tests }) => tests === "unknown"),
  );
  const retried = trials.flatMap((trial) => study.retriesOf(trial));
  const errors = toolErrors(trials);
  return present([
    unfinished(trials, share),
    crashed &&
      `The server ${listed(servers, "or")} crashed in ${crashed}. Those trials are graded, and each keeps the server's stderr.`,
    retried.length > 0 &&
      `${arm} lost ${plural(retried.length, "attempt")} that ran again, most often with "${commonest(retried)}"`,
    errors.count > errors.of / 2 &&
      `${errors.count} of the ${errors.of} tool calls of ${arm} ended in an error. If a server is at fault, its messages are in the trajectories.`,
    shortcuts && `${shortcuts} failed for taking a shortcut around the task's tests.`,
    unseenTests &&
      `${unseenTests} passed a test command whose output did not show that the task's tests ran. An agent that skipped them would have passed too.`,
    cutOff &&
      `A reply was cut off at a length limit in ${cutOff}. A higher max-tokens may change the result.`,
    malformed && `The model wrote a malformed tool call in ${malformed}.`,
    ...[
      ...groupBy(
        trials.flatMap(({ serverNotes }) => serverNotes),
        ({ server, note }) => `"${server}" ${note}`,
      ),
    ]
      .slice(0, MAX_SERVER_NOTES)
      .map(
        ([note, { length }]) =>
          `In ${length} of ${plural(trials.length, "trial")} of ${arm}, the server ${note}.`,
      ),
    ...partNotes(arm, trials),
  ]);
}

function commonest(trials: Trial[]): string {
  return oneLine(commonestCauses(trials)[0]?.reason ?? "", 200);
}

/** Failures that no gate saw, such as a limit that was reached. */
function unfinished(
  trials: Trial[],
  share: (test: (trial: Trial) => unknown) => string | false,
): string | false {
  const isStopped = ({ outcome, gates, reason }: Trial): unknown =>
    outcome === "fail" && gates.length === 0 && reason;
  const stopped = trials.filter(isStopped);
  const silent = stopped.filter(({ usage }) => usage.partial && usage.requests === 1).length;
  const stall =
    silent > 0
      ? ` In ${silent} the model never finished a reply: if its server stalled, set idle-timeout, which makes that an error.`
      : "";
  return (
    stopped.length > 0 &&
    `${share(isStopped)} failed before grading, most often with "${commonest(stopped)}"${stall}`
  );
}
