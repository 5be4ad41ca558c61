import type { Trial } from "../../results/trial.js";
import { listed, plural } from "../../system/text.js";

/** Why no trial passed, as far as most of the trials show it. */
export function likelyCause(trials: Trial[], inRun: Trial[]): string {
  const inMost = (test: (trial: Trial) => unknown, among = trials): string | false => {
    const count = among.filter(test).length;
    return count > among.length / 2 && `${count} of ${plural(among.length, "trial")}`;
  };
  // A question may rightly be answered without a tool, but a workspace cannot be edited without one.
  const withTools = trials.filter(({ diff, exposure }) => diff !== null || exposure.used !== null);
  const [cutOff, malformed, stopped] = [
    inMost(({ replies }) => replies.cutOff),
    inMost(({ replies }) => replies.malformed),
    inMost(({ gates, reason }) => gates.length === 0 && reason),
  ];
  const signs = [
    withTools.length > 0 &&
      withTools.every(({ tools }) => tools.calls === 0) &&
      !inRun.some(({ model, tools }) => model === trials[0]?.model && tools.calls) &&
      "the model never called a tool (check that its server has tool calling turned on)",
    cutOff && `a reply was cut off in ${cutOff} (raise max-tokens or the server's context)`,
    malformed && `a tool call was malformed in ${malformed} (check the server's tool-call parser)`,
  ].filter((sign) => sign !== false);
  if (signs.length > 0) return listed(signs);
  return stopped ? `${stopped} ended before grading` : "the tasks are too hard, or a gate is broken";
}
