import { expect, test } from "vitest";
import { startModel } from "../../support/model.js";
import { CHAT, coding, runOnce } from "../../support/project.js";

const FOLLOW_UPS = { "follow-ups": ["Now add b.", "Now say done."] };

test("follow-ups go on with one conversation, and gates and judges see all of it", async () => {
  const judge = await startModel(() => '{"result": "PASS"}');
  const gates = [
    ...CHAT.gates,
    { file: { path: "b.txt" } },
    { judge: { judges: ["j"], rubric: "It obeys." } },
  ];
  const replies = [
    "First.",
    { calls: [["write", { path: "b.txt", content: "b" }] as [string, object]] },
    "",
    "done",
  ];
  const { trial, model } = await runOnce(({ turn }) => replies[turn] ?? "Too many.", {
    judges: { j: { "base-url": judge.url } },
    tasks: [coding(gates, FOLLOW_UPS)],
  });
  expect(trial).toMatchObject({ outcome: "pass", usage: { requests: 4 } });
  expect(JSON.stringify(model.requests.at(-1)?.body)).toMatch(/Do the work.*First.*Now add b.*Now say done/);
  expect(judge.requests[0]?.prompt).toMatch(
    /Assistant: First\.\n\nUser: Now add b\..*User: Now say done\.\n\nFinal/s,
  );
});

test("an agent that cannot go on with a conversation is refused", async () => {
  const bench = { agent: { command: "echo done" }, tasks: [{ ...CHAT, ...FOLLOW_UPS }] };
  const { exitCode, stderr } = await runOnce(() => "", bench);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/liftbench.yaml:\d+: This task has "follow-ups", which the agent/);
});
