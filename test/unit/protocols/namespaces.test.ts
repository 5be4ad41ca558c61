import { describe, expect, test } from "vitest";
import type { Endpoint } from "../../../src/bench/endpoint.js";
import { responses } from "../../../src/protocols/openai-responses.js";
import { fc } from "../../support/seeded.js";

describe("namespaces", () => {
  const at = (baseUrl: string) => ({ id: "m", baseUrl }) as Endpoint;
  const requestOf = (namespace: string, name: string) => ({
    model: "m",
    tools: [
      { type: "function", name },
      {
        type: "namespace",
        name: namespace,
        description: "Ask first.",
        tools: [{ type: "function", name, description: "Adds." }],
      },
    ],
    input: [{ type: "function_call", namespace, name }],
  });

  test("reach the model as functions, and its calls go back into them", () => {
    const word = fc.stringMatching(/^[a-z_]{1,9}$/);
    fc.assert(
      fc.property(word, word, (namespace, name) => {
        const request = requestOf(namespace, name);
        const sent = responses.prepare(request, at("http://127.0.0.1/v1"));
        const flat = { type: "function_call", name: `${namespace}__${name}` };
        expect(sent).toEqual({
          model: "m",
          tools: [
            request.tools[0],
            { type: "function", name: flat.name, description: "Adds.\n\nAsk first." },
          ],
          input: [flat],
        });
        expect(responses.readPrompt(sent)).toEqual(responses.readPrompt(request));
        const plain = { type: "function_call", name };
        const shapes = (item: object) => [
          { item },
          { output: [item, plain] },
          { response: { output: [item] } },
        ];
        const restore = responses.restorer?.(request);
        expect(shapes(flat).map((data) => restore?.(data))).toEqual(shapes({ ...plain, namespace }));
      }),
    );
  });

  test("stay as they are for OpenAI, which has them", () => {
    expect(responses.prepare(requestOf("a", "b"), at("https://api.openai.com/v1"))).toEqual(
      requestOf("a", "b"),
    );
  });
});
