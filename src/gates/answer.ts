import { unique } from "../system/collections.js";
import type { GateDefinition } from "./gate.js";
import { resultOf } from "./gate.js";
import { textFaults } from "./text-checks.js";

/** Models such as gpt-oss write no-break spaces and hyphens, which a reader cannot tell from plain ones. */
function plain(answer: string): string {
  return answer
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/[\u2018\u2019\u02bc]/g, "'")
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "");
}

export const answerGate: GateDefinition<"answer"> = (checks) => ({
  reads: ["answer"],
  // The answer as written counts too, so that a check can ask for such a character, or forbid it.
  check: async ({ answer }) => resultOf(textFaults(unique([answer, plain(answer)]), checks)),
});
