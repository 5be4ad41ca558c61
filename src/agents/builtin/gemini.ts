import { askInProcess } from "../../meter/in-process.js";
import { gemini } from "../../protocols/gemini.js";
import type { Json } from "../../system/json.js";
import type { Conversation, ConversationStart } from "./conversation.js";

/** The meter puts the bench's model in the path. */
const PATH = "/models/any:streamGenerateContent?alt=sse";

export function openGemini(start: ConversationStart): Conversation {
  const { session, system, prompt } = start;
  // Under "parameters", only a subset of JSON Schema is allowed, to which MCP servers do not keep.
  const functionDeclarations = start.tools.map(({ name, description, parameters }) => ({
    name,
    description,
    parametersJsonSchema: parameters,
  }));
  const contents: Json[] = [{ role: "user", parts: [{ text: prompt }] }];
  const request = {
    ...(system && { systemInstruction: { parts: [{ text: system }] } }),
    ...(functionDeclarations.length > 0 && { tools: [{ functionDeclarations }] }),
  };
  let reader = gemini.newReader();
  return {
    async ask() {
      reader = await askInProcess(session, gemini, PATH, { ...request, contents: [...contents] });
      return reader.reply;
    },

    interject: (said, text) =>
      contents.push({ role: "model", parts: [{ text: said }] }, { role: "user", parts: [{ text }] }),

    answer(results) {
      // A thought signature must go back on the very part that it came with, even an empty one.
      const said = reader.native.filter((part) => part.text !== "" || part.thoughtSignature);
      const parts = results.map(({ call: { id, name }, text, isError }) => ({
        functionResponse: { ...(id && { id }), name, response: isError ? { error: text } : { output: text } },
      }));
      contents.push({ role: "model", parts: said }, { role: "user", parts });
    },
  };
}
