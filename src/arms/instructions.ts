import type { Arm } from "../bench/bench.js";
import type { ArmPart } from "./part.js";
import { isDistinct, normalize } from "./wire.js";

const textsOf = ({ instructions }: Arm): string[] => instructions.map(({ text }) => text);

export const instructionsPart: ArmPart = {
  kind: "instructions",
  items: ({ instructions }) => instructions.map(({ name, text }) => [name, text]),
  fingerprint: textsOf,
  exposure: ({ instructions }, wire, { inFixture }) =>
    instructions.map(({ name, text }) => ({
      name,
      offered: wire.ifSeen(wire.prompts.includes(normalize(text))),
      used: null,
      caveat: inFixture.includes(name) && "in-fixture",
    })),
  leaks: ({ instructions }, _own, wire) =>
    instructions
      .filter(
        ({ text }) =>
          wire.isMostlyForeign(text) || (wire.isForeign(text) && (isDistinct(text) || wire.hasLines(text))),
      )
      .map(({ name }) => name),
  texts: textsOf,
  show: textsOf,
};
