import { expect, test } from "vitest";
import { chatCompletions } from "../../src/meter/chat-completions.js";
import { eventReader } from "../../src/meter/relay.js";
import { fc } from "../support/seeded.js";

function read(...chunks: unknown[]) {
  const reader = chatCompletions.newReader();
  for (const chunk of chunks) reader.add(chunk);
  return reader.reply;
}
const delta = (part: object) => ({ choices: [{ delta: part }] });

test("a stream reads the same however it is cut into chunks", () => {
  const pieces = fc.array(fc.string({ unit: "grapheme" }), { maxLength: 5 });
  fc.assert(
    fc.property(
      pieces,
      pieces,
      fc.constantFrom("\n", "\r\n"),
      fc.array(fc.nat(2000)),
      (words, args, eol, cuts) => {
        const events = [
          ...words.map((content) => delta({ content })),
          delta({ tool_calls: [{ index: 0, id: "1", function: { name: "f" } }] }),
          ...args.map((piece) => delta({ tool_calls: [{ index: 0, function: { arguments: piece } }] })),
          { choices: [], usage: { prompt_tokens: 7, completion_tokens: 3 } },
        ];
        const bytes = Buffer.from(
          `: ping${eol}${events.map((e) => `data: ${JSON.stringify(e)}${eol}${eol}`).join("")}data: [DONE]`,
        );
        const reader = chatCompletions.newReader();
        const stream = eventReader(reader);
        const ends = [0, ...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
        for (const [index, end] of ends.slice(1).entries()) stream.feed(bytes.subarray(ends[index], end));
        stream.end();
        expect(reader).toMatchObject({
          complete: true,
          reply: {
            text: words.join(""),
            toolCalls: [{ name: "f", arguments: args.join("") }],
            tokens: { input: 7, output: 3 },
          },
        });
      },
    ),
  );
});

test("no JSON from a server or an agent makes the readers throw", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const reply = read(
        value,
        { choices: value, usage: value },
        delta({ content: value, tool_calls: [value] }),
      );
      expect(typeof reply.text).toBe("string");
      expect(chatCompletions.readPrompt({ messages: [value], tools: value }).messages.length).toBeLessThan(2);
    }),
  );
});

test.each([
  [
    "all have index 0",
    [
      { index: 0, id: "1" },
      { index: 0, id: "2" },
    ],
  ],
  ["have no index", [{ id: "1" }, { id: "2" }]],
  ["have neither index nor id", [{}, {}]],
])("two calls that %s stay two", (_, heads) => {
  const chunks = heads.map((head, n) =>
    delta({ tool_calls: [{ ...head, function: { name: "f", arguments: { n } } }] }),
  );
  expect(read(...chunks).toolCalls.map((call) => call.arguments)).toEqual(['{"n":0}', '{"n":1}']);
});

test.each([
  ["reasoning inside the completion", { completion_tokens: 30, total_tokens: 130 }, 30],
  ["reasoning beside the completion", { completion_tokens: 10, total_tokens: 130 }, 30],
])("output includes %s", (_, usage, output) => {
  const details = {
    completion_tokens_details: { reasoning_tokens: 20 },
    prompt_tokens_details: { cached_tokens: 80 },
  };
  const running = { usage: { prompt_tokens: 100, completion_tokens: 1 } };
  expect(read(running, { usage: { prompt_tokens: 100, ...usage, ...details } }).tokens).toEqual({
    input: 100,
    cachedInput: 80,
    output,
    reasoning: 20,
  });
});

test("a server that counts nothing has unknown usage", () => {
  expect(read({ usage: { prompt_tokens: 0, completion_tokens: 0 } }).tokens).toBeNull();
});
