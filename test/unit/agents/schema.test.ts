import { expect, test } from "vitest";
import { plainSchema } from "../../../src/agents/builtin/schema.js";

test("a plain schema is left as it is", () => {
  const schema = {
    type: "object",
    properties: { a: { anyOf: [{ type: "string" }], default: { type: "array" } } },
    required: ["a"],
  };
  expect(plainSchema(schema)).toEqual(schema);
});

test("choices at the top of a schema become one object, and arrays get items", () => {
  const branch = (kind: string, more: object) => ({
    properties: { kind: { const: kind }, ...more },
    required: ["kind", ...Object.keys(more)],
  });
  const oneOf = [branch("one", { id: { type: "string" } }), branch("many", { ids: { type: "array" } })];
  expect(plainSchema({ oneOf, allOf: [{ properties: { n: {} }, required: ["n"] }], not: {} })).toEqual({
    type: "object",
    properties: {
      kind: { anyOf: [{ const: "one" }, { const: "many" }] },
      id: { type: "string" },
      ids: { type: "array", items: {} },
      n: {},
    },
    required: ["n", "kind"],
  });
});
