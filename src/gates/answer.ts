import { type Check, resultOf } from "./gate.js";
import { textFaults } from "./text-checks.js";

export const answerGate: Check<"answer"> = async (checks, { answer }) => resultOf(textFaults(answer, checks));
