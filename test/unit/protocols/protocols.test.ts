import { describe, expect, test } from "vitest";
import { eventReader } from "../../../src/meter/relay.js";
import { emptyReply } from "../../../src/protocols/decode.js";
import { asEventStream } from "../../../src/protocols/encode.js";
import { chatCompletions } from "../../../src/protocols/openai-chat.js";
import type { Protocol } from "../../../src/protocols/protocol.js";
import { PROTOCOLS } from "../../../src/protocols/protocols.js";
import { hasSetting, withSettings } from "../../../src/protocols/settings.js";
import { WIRES } from "../../support/model.js";
import { FORMS, REQUESTS } from "../../support/protocols/samples.js";
import { fc } from "../../support/seeded.js";

function readCut(protocol: Protocol, whole: string, cuts: number[]) {
  const bytes = Buffer.from(whole);
  const reader = protocol.newReader();
  const stream = eventReader(reader);
  const ends = [0, ...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
  for (const [index, end] of ends.slice(1).entries()) stream.feed(bytes.subarray(ends[index], end));
  stream.end();
  return reader;
}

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
        const whole = `: ping${eol}${events.map((e) => `data: ${JSON.stringify(e)}${eol}${eol}`).join("")}data: [DONE]`;
        expect(readCut(chatCompletions, whole, cuts)).toMatchObject({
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
    cacheWrite: null,
    output,
    reasoning: 20,
  });
});

test("a server that counts nothing has unknown usage", () => {
  expect(read({ usage: { prompt_tokens: 0, completion_tokens: 0 } }).tokens).toBeNull();
});

describe.each(["messages", "responses", "gemini"] as const)("%s", (name) => {
  const [protocol, wire] = [PROTOCOLS[name], WIRES[name]];
  const body = { input: [] } as never;
  const words = fc.string({ unit: "grapheme" });
  const call = fc.record({
    id: fc.uuid(),
    name: fc.constantFrom("f", "g"),
    input: words.map((word) => JSON.stringify({ word })),
  });
  const answers = fc
    .record({ text: words, reasoning: words, calls: fc.array(call, { maxLength: 3 }) })
    .map((said) => ({ ...said, id: "1", model: "m", usage: { prompt_tokens: 100, completion_tokens: 10 } }));

  test("a reply reads the same in one piece, and as a stream however that is cut", () => {
    fc.assert(
      fc.property(answers, fc.constantFrom("\n", "\r\n"), fc.array(fc.nat(9000)), (answer, eol, cuts) => {
        const whole = protocol.newReader();
        whole.add(wire.whole(answer, body));
        const streamed = readCut(protocol, wire.stream(answer, body).join("").replaceAll("\n", eol), cuts);
        expect(whole.complete).toBe(true);
        expect(streamed.complete).toBe(true);
        expect(streamed.reply).toEqual(whole.reply);
        expect(whole.reply).toMatchObject({
          model: "m",
          text: answer.text,
          reasoning: answer.reasoning,
          toolCalls: answer.calls.map(({ name, input }) => ({ name, arguments: input })),
          tokens: { input: 100, cachedInput: 30, output: 10, reasoning: 4 },
          error: null,
        });
      }),
    );
  });

  test("a stream that stops before its finish reason is not complete", () => {
    fc.assert(
      fc.property(answers, (answer) => {
        const early = wire.stream(answer, body).slice(0, name === "messages" ? -2 : -1);
        expect(readCut(protocol, early.join(""), []).complete).toBe(false);
      }),
    );
  });

  test("no JSON makes its readers throw, even with the protocol's own words in the wrong places", () => {
    const answer = {
      id: "1",
      model: "m",
      text: "a",
      reasoning: "b",
      calls: [{ id: "1", name: "f", input: "{}" }],
    };
    const events = wire
      .stream({ ...answer, usage: { prompt_tokens: 100, completion_tokens: 10 } }, body)
      .map((piece) => JSON.parse(piece.slice(piece.indexOf("{"))));
    const samples = JSON.stringify([REQUESTS[name], { error: { code: 1, type: "error" } }, ...events]);
    const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1, valueOf: 1 }));
    fc.assert(
      fc.property(fc.nat(6), fc.integer({ min: 7, max: 40 }), odd, (first, step, value) => {
        let place = 0;
        const spoilt = JSON.parse(samples, (key, kept) => (key && place++ % step === first ? value : kept));
        const reader = protocol.newReader();
        for (const data of [value, ...spoilt]) {
          reader.add(data);
          protocol.readPrompt({ ...data });
        }
        expect(typeof reader.reply.text).toBe("string");
      }),
      { numRuns: 300 },
    );
  });

  test("a request reads as the same conversation, without deferred tools", () => {
    expect(protocol.readPrompt(REQUESTS[name])).toEqual({
      messages: [
        { role: "system", text: "Be brief." },
        { role: "user", text: "Add." },
        {
          role: "assistant",
          text: "Adding.",
          toolCalls: [{ id: "1", name: "srv__sum", arguments: '{"a":1}' }],
        },
        { role: "tool", text: "2", toolCallId: "1" },
      ],
      tools: [{ name: "srv__sum", description: "Adds." }],
    });
  });

  test("settings take the protocol's form, spare their neighbours, and read back", () => {
    const settings = {
      temperature: 0,
      top_p: 0.5,
      max_tokens: 9,
      stop: ["x"],
      reasoning_effort: "low",
      min_p: 1,
    };
    const [before, after] = FORMS[name];
    const request = withSettings(before, settings, protocol);
    expect(request).toEqual({ ...after, min_p: 1 });
    for (const [key, value] of Object.entries(settings)) {
      expect(hasSetting(before, key, value, protocol)).toBe(false);
      expect(hasSetting(request, key, value, protocol)).toBe(true);
    }
  });
});

test("a group of fields written out joins the other settings in that group", () => {
  const group = { thinkingConfig: { thinkingBudget: 0 } };
  const request = withSettings({}, { temperature: 0, generationConfig: group }, PROTOCOLS.gemini);
  expect(request).toEqual({ generationConfig: { temperature: 0, ...group } });
  expect(hasSetting(request, "generationConfig", group, PROTOCOLS.gemini)).toBe(true);
});

test.each([
  ["messages", { type: "error", error: { type: "overloaded_error", message: "no" } }, 500],
  ["messages", { type: "error", error: { type: "invalid_request_error", message: "no" } }, 400],
  ["responses", { type: "error", code: "rate_limit_exceeded", message: "no" }, 429],
  [
    "responses",
    { type: "response.failed", response: { error: { code: "server_error", message: "no" } } },
    500,
  ],
  ["gemini", { error: { code: 503, message: "no", status: "UNAVAILABLE" } }, 503],
] as const)("an error inside a stream of %s is read: %j", (name, data, status) => {
  const reader = PROTOCOLS[name].newReader();
  reader.add(data);
  expect(reader.complete).toBe(false);
  expect(reader.reply.error).toEqual({ status, message: "no" });
});

test.each(Object.entries(PROTOCOLS))(
  "a reply written in %s reads back the same, however it is cut",
  (_, protocol) => {
    const call = fc.record({
      id: fc.stringMatching(/^\w{1,8}$/),
      name: fc.stringMatching(/^[a-z]\w{0,8}$/),
      arguments: fc
        .dictionary(fc.stringMatching(/^[a-z]{1,4}$/), fc.string({ unit: "binary" }))
        .map((input) => JSON.stringify(input)),
    });
    const said = fc.record({
      text: fc.string({ unit: "binary" }),
      toolCalls: fc.array(call, { maxLength: 3 }),
    });
    fc.assert(
      fc.property(said, fc.array(fc.nat(), { maxLength: 6 }), (reply, cuts) => {
        const tokens = { input: 9, output: 4, cachedInput: null, cacheWrite: null, reasoning: null };
        const written = protocol.write({ ...emptyReply(), ...reply, tokens }, {});
        const whole = protocol.newReader();
        whole.add(JSON.parse(JSON.stringify(written.whole)));
        for (const reader of [whole, readCut(protocol, asEventStream(written), cuts)])
          expect(reader).toMatchObject({
            complete: true,
            reply: { ...JSON.parse(JSON.stringify(reply)), tokens },
          });
      }),
    );
  },
);
