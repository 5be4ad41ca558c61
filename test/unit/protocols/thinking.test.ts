import { describe, expect, test } from "vitest";
import { chatCompletions } from "../../../src/protocols/openai-chat.js";
import { withoutThinking } from "../../../src/protocols/thinking.js";
import { fc } from "../../support/seeded.js";

describe("thinking", () => {
  const tags = fc.constantFrom(
    ["<think>", "</think>"],
    ["<thinking>", "</thinking>"],
    ["<seed:think>", "</seed:think>"],
    ["[THINK]", "[/THINK]"],
    ["◁think▷", "◁/think▷"],
    ["<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"],
    ["<|channel>thought\n", "<channel|>"],
  );
  const prose = (word: string) =>
    fc.array(fc.constantFrom(word, " ", "\n", ".", "<b>", "'")).map((p) => p.join(""));
  const steps = fc.array(fc.tuple(prose("secret"), prose("said")), { minLength: 1, maxLength: 4 });

  test("is no part of the answer, wherever its tags fall", () => {
    fc.assert(
      fc.property(tags, steps, fc.boolean(), fc.boolean(), ([start, end], parts, isOpened, isCutOff) => {
        const body = parts.map(
          ([thought, said], at) => `${isOpened && !at ? "" : start}-${thought}-${end}${said}`,
        );
        const answer = parts.map(([, said]) => said).join("");
        expect(withoutThinking(body.join("") + (isCutOff ? `${start}secret` : ""))).toBe(answer.trim());
      }),
    );
  });

  test("ends at its tag even if quotes happen to stand on both sides", () => {
    expect(withoutThinking('<think>I will say "Paris"</think>"Rome"')).toBe('"Rome"');
  });

  test.each([
    "Strip `<think>` and `</think>` first.",
    'Split at "</think>", and keep the rest.',
    "The <think> tag opens it, and the </think> tag ends it.",
    "Like so:\n```\n<think>\nHm.\n</think>\n```\nThat is all.",
  ])("is not what %j has", (answer) => {
    expect(withoutThinking(`<think>A stray \` here.</think>${answer}`)).toBe(answer);
  });
});

test("OpenRouter's blocks of reasoning are whole again, however they were streamed", () => {
  const pieces = fc.array(fc.string(), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(pieces, pieces, (texts, summaries) => {
      const [text, summary] = [
        { type: "reasoning.text", index: 0 },
        { type: "reasoning.summary", index: 1 },
      ];
      const sealed = ["a", "b"].map((data) => ({ type: "reasoning.encrypted", index: 2, data }));
      const reader = chatCompletions.newReader();
      for (const piece of [
        ...texts.map((some) => ({ ...text, text: some, signature: null })),
        { ...text, signature: "signed" },
        ...summaries.map((some) => ({ ...summary, summary: some })),
        ...sealed,
      ])
        reader.add({ choices: [{ delta: { reasoning: null, reasoning_details: [piece] } }] });
      expect(reader.returned).toEqual({
        reasoning_details: [
          { ...text, text: texts.join(""), signature: "signed" },
          { ...summary, summary: summaries.join("") },
          ...sealed,
        ],
      });
    }),
  );
});
