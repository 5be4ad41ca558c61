import { expect, test } from "vitest";
import { comparisonOf, type Side, tasks } from "../../support/results.js";

test("when nothing passes, the verdict names the cause that the trials show", () => {
  const side: Side = {
    outcomes: tasks(3, "ff"),
    change: ({ tools }) => ({
      tools: { ...tools, calls: 0 },
      diff: { files: 0, lines: 0, minimality: null },
      replies: { cutOff: 1, malformed: 0 },
    }),
  };
  expect(comparisonOf(side, side).summary).toMatch(/never called a tool .* cut off in 12 of 12 trials/);
});
