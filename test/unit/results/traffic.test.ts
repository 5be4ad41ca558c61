import { expect, test } from "vitest";
import { Interner } from "../../../src/meter/interner.js";
import { packRequests, unpackRequests } from "../../../src/results/traffic.js";
import { fc } from "../../support/seeded.js";

type Request = Record<string, unknown>;

function stored(requests: Request[]) {
  const interner = new Interner();
  return JSON.stringify(packRequests(requests.map((request) => interner.share(request))));
}

test("any series of requests is read back as it was sent", () => {
  const item = fc.constantFrom<unknown>("a", 1, null, [], ["a"], { role: "user" }, "long ".repeat(50));
  const request = fc.dictionary(fc.constantFrom("messages", "tools"), fc.oneof(item, fc.array(item)));
  fc.assert(
    fc.property(fc.array(request), (requests) => {
      expect(unpackRequests(JSON.parse(stored(requests)))).toEqual(requests);
    }),
    { numRuns: 500 },
  );
});

test("ten times the turns take less than fifteen times the space", () => {
  const conversation = (turns: number) => {
    const messages = Array.from({ length: turns }, (_, turn) => ({ content: `${turn} ${"x".repeat(2000)}` }));
    return messages.map((_, turn) => ({ messages: messages.slice(0, turn + 1) }));
  };
  expect(stored(conversation(200)).length / stored(conversation(20)).length).toBeLessThan(15);
});
