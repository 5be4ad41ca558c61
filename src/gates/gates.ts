import type { Gate } from "../bench/bench.js";
import type { GateKind } from "../bench/schema/gates.js";
import { answerGate } from "./answer.js";
import { contextGate } from "./context.js";
import { fileGate } from "./file.js";
import type { Check, GateContext, GateResult } from "./gate.js";
import { judgeGate } from "./judge.js";
import { runGate } from "./run.js";
import { toolsGate } from "./tools.js";
import { unchangedGate } from "./unchanged.js";

const CHECKS: { [Kind in GateKind]: Check<Kind> } = {
  run: runGate,
  answer: answerGate,
  file: fileGate,
  unchanged: unchangedGate,
  tools: toolsGate,
  context: contextGate,
  judge: judgeGate,
};

export function checkGate<Kind extends GateKind>(
  gate: Gate<Kind>,
  context: GateContext,
): Promise<GateResult> {
  return CHECKS[gate.kind](gate.options, context);
}
