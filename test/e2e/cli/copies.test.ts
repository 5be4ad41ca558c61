import { describe, expect, test } from "vitest";
import { calling, sampling } from "../../support/model.js";
import { benchOf, CHAT, coding, runOnce } from "../../support/project.js";

const ARMS = { baseline: null, other: { instructions: "Try hard." } };

describe("copies", () => {
  test("are told by what the model wrote, whatever its tools returned", async () => {
    const { project } = await runOnce(calling(["bash", { command: "pwd; echo $$" }]), {
      repeats: 3,
      arms: ARMS,
      tasks: [coding(CHAT.gates)],
    });
    expect(project.report().comparisons).toMatchObject([{ copies: 4 }]);
  });

  test.each([[["check", "--offline"]], [["run", "--dry-run"]]])("are foreseen by %j", async (args) => {
    const { project, model, save } = await benchOf(() => "done", { repeats: 3, arms: ARMS });
    save({ models: { m: { "base-url": model.url, settings: { temperature: 0 } } } });
    expect((await project.cli(args)).stdout).toMatch(/copies,\s+because\s+the\s+temperature\s+is\s+0/);
  });

  test.each([
    [true, () => "a word"],
    [false, sampling(() => "a word")],
  ])("are foreseen by check when only the server is greedy: %s", async (isGreedy, script) => {
    const { project } = await benchOf(script, { repeats: 3, arms: ARMS });
    expect((await project.cli(["check"])).stdout.includes("it wrote the same")).toBe(isGreedy);
  });
});
