import { expect, test } from "vitest";
import { DIALECTS, runAgent } from "../support/agents.js";
import { skillFile } from "../support/arm-parts.js";
import type { Script } from "../support/model.js";
import { CHAT, notesServer } from "../support/project.js";

test.each(DIALECTS)(
  "$agent takes a follow-up, and is stopped once a trigger test has its answer",
  async (dialect) => {
    const script: Script = ({ body, results }) => {
      const sent = JSON.stringify(body);
      if (sent.includes("Look it over.")) return { calls: [dialect.skill("review")] };
      if (!sent.includes("Now note it.")) return "The word is quince.";
      if (results.length > 0) return sent.includes("The word is quince.") ? "done" : "I forgot.";
      return { calls: [[dialect.mcp("s", "add_note"), { text: "a" }]] };
    };
    const gates = [
      { answer: { matches: ["^done$"], excludes: ["quince"] } },
      { tools: { called: [{ name: "add_note", ok: true }] } },
    ];
    const { trials } = await runAgent(
      dialect,
      script,
      {
        concurrency: 2,
        arms: { only: { skills: ["review"], mcp: { s: notesServer() } } },
        tasks: [{ ...CHAT, "follow-ups": ["Now note it."], gates }, "review/triggers.json"],
      },
      {
        "review/SKILL.md": skillFile("review"),
        "review/triggers.json": JSON.stringify([{ query: "Look it over.", should_trigger: true }]),
      },
    );
    expect(trials.sort((a, b) => a.task.localeCompare(b.task))).toMatchObject([
      { task: "chat", reason: null, usage: { requests: 3 } },
      { task: "review-triggers-1", reason: null, usage: { requests: 1, partial: false } },
    ]);
  },
);
