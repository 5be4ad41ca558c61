import { expect, test } from "vitest";
import { leadingProgram, missingProgram } from "../../../src/process/shell.js";
import { anyText, gap, word } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

test("the program that a command starts with, or that a shell missed, is found", () => {
  fc.assert(
    fc.property(word, gap, anyText, (program, space, noise) => {
      expect(leadingProgram(`${space}${program} -x ${noise}`)).toBe(program);
      expect(leadingProgram(`${program}=${noise}`)).toBeUndefined();
      const output = `${noise}\nbash: line 1: ${program}: command not found\n`;
      expect(missingProgram({ exitCode: 127, output })).toBe(program);
    }),
  );
});
