import { GeminiReader, gemini } from "../../meter/gemini.js";
import type { Json } from "../../system/json.js";
import { post } from "./client.js";
import type { Conversation, Opening } from "./conversation.js";

/** The meter puts the bench's model in the path. */
const PATH = "/models/any:streamGenerateContent?alt=sse";

export function openGemini(opening: Opening): Conversation {
  const { system, prompt } = opening;
  // Under "parameters", only a subset of JSON Schema is allowed, to which MCP servers do not keep.
  const functionDeclarations = opening.tools.map(({ name, description, parameters }) => ({
    name,
    description,
    parametersJsonSchema: parameters,
  }));
  const contents: Json[] = [{ role: "user", parts: [{ text: prompt }] }];
  const request = {
    ...(system && { systemInstruction: { parts: [{ text: system }] } }),
    contents,
    ...(functionDeclarations.length > 0 && { tools: [{ functionDeclarations }] }),
  };
  let reader = new GeminiReader();
  return {
    ask() {
      reader = new GeminiReader();
      return post(opening, gemini, PATH, request, reader);
    },

    answer(results) {
      // A thought signature must go back on the very part that it came with, even an empty one.
      const said = reader.parts.filter((part) => part.text !== "" || part.thoughtSignature);
      const parts = results.map(({ call: { id, name }, text, isError }) => ({
        functionResponse: { ...(id && { id }), name, response: isError ? { error: text } : { output: text } },
      }));
      contents.push({ role: "model", parts: said }, { role: "user", parts });
    },
  };
}
