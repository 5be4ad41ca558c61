import { askInProcess } from "../../meter/in-process.js";
import { gemini } from "../../protocols/gemini.js";
import type { Json } from "../../system/json.js";
import type { Conversation, ConversationStart } from "./conversation.js";
import { IMAGE_PARTS } from "./images.js";

/** The meter puts the bench's model in the path. */
const PATH = "/models/any:streamGenerateContent?alt=sse";

export function openGemini({ session, system, prompt }: ConversationStart): Conversation {
  const contents: Json[] = [{ role: "user", parts: [{ text: prompt }] }];
  let reader = gemini.newReader();
  return {
    async ask(tools) {
      // Under "parameters", only a subset of JSON Schema is allowed, to which MCP servers do not keep.
      const functionDeclarations = tools.map(({ name, description, parameters }) => ({
        name,
        description,
        parametersJsonSchema: parameters,
      }));
      reader = await askInProcess(session, gemini, PATH, {
        ...(system && { systemInstruction: { parts: [{ text: system }] } }),
        ...(tools.length > 0 && { tools: [{ functionDeclarations }] }),
        contents: [...contents],
      });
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
      const images = results.flatMap(({ images = [] }) => images.map(IMAGE_PARTS.gemini));
      contents.push({ role: "model", parts: said }, { role: "user", parts: [...parts, ...images] });
    },
  };
}
