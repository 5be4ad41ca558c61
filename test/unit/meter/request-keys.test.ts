import { expect, test } from "vitest";
import { requestKeys } from "../../../src/meter/request-keys.js";
import { fc } from "../../support/seeded.js";

const keyOf = (request: Record<string, unknown>, root = "/tmp/a") => requestKeys(root)(request);
const saying = (content: string) => ({ messages: [{ role: "user", content }] });

test("requests that say different things have different keys", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (one, other) => {
      expect(keyOf(saying(one)) === keyOf(saying(other))).toBe(one === other);
    }),
  );
});

test.each([
  ["a setting", { temperature: 0 }, { temperature: 1 }],
  ["the order of a schema's properties", { tools: [{ a: 1, b: 2 }] }, { tools: [{ b: 2, a: 1 }] }],
  [
    "an id in a tool's result",
    { c: { functionResponse: { response: { id: 1 } } } },
    { c: { functionResponse: { response: { id: 2 } } } },
  ],
])("%s changes the key", (_, one, other) => {
  expect(keyOf(one)).not.toBe(keyOf(other));
});

test("the trial's folder does not change the key", () => {
  expect(keyOf(saying("In /tmp/a/x and -tmp-a-x"))).toBe(keyOf(saying("In /var/b/x and -var-b-x"), "/var/b"));
});

test("the agent's session does not change the key", () => {
  expect(keyOf({ ...saying("hi"), metadata: { user_id: "1" }, prompt_cache_key: "1" })).toBe(
    keyOf(saying("hi")),
  );
});

test("a request that one trial sends again gets a new key", () => {
  const next = requestKeys("/tmp/a");
  expect(next(saying("hi"))).not.toBe(next(saying("hi")));
});

test("a duration in the result of another agent's tool changes the key", () => {
  const [slow, fast] = ["12.5", "0.0"].map((seconds) => `Wall time: ${seconds} seconds\nOutput:\n`) as [
    string,
    string,
  ];
  expect(keyOf(saying(slow))).not.toBe(keyOf(saying(fast)));
  expect(keyOf({ input: [{ output: slow }] })).not.toBe(keyOf({ input: [{ output: fast }] }));
});

test("the ids and timings that Codex adds do not change the key, but a command's output does", () => {
  const resultOf = (id: string, output: string) => ({
    input: [{ id: `fco_${id}`, output: `Chunk ID: ${id}\nWall time: 0.${id} seconds\nOutput:\n${output}` }],
  });
  expect(keyOf(resultOf("1", "ok"))).toBe(keyOf(resultOf("2", "ok")));
  expect(keyOf(resultOf("1", "Wall time: 1 seconds\n"))).not.toBe(
    keyOf(resultOf("1", "Wall time: 2 seconds\n")),
  );
});
