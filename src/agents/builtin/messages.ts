import { askInProcess } from "../../meter/in-process.js";
import { messages } from "../../protocols/anthropic.js";
import type { Json } from "../../system/json.js";
import { type Conversation, type ConversationStart, repairedName } from "./conversation.js";
import { IMAGE_PARTS } from "./images.js";
import { argumentsOf } from "./tool.js";

/** This protocol demands a limit. The setting max-tokens replaces it. */
const MAX_TOKENS = 16_384;

export function openMessages({ session, system, prompt }: ConversationStart): Conversation {
  const history: Json[] = [{ role: "user", content: prompt }];
  const request = {
    max_tokens: MAX_TOKENS,
    // Anthropic caches the history only when asked. Other providers do so by default.
    cache_control: { type: "ephemeral" },
    ...(system && { system }),
    stream: true,
  };
  let reader = messages.newReader();
  return {
    async ask(offered) {
      const tools = offered.map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: parameters,
      }));
      reader = await askInProcess(session, messages, "/messages", {
        ...request,
        ...(tools.length > 0 && { tools }),
        messages: [...history],
      });
      return reader.reply;
    },

    interject: (said, content) =>
      history.push({ role: "assistant", content: said }, { role: "user", content }),

    answer(results) {
      const calls = results.map(({ call }) => call);
      // Thinking goes back untouched and in its place, or its signature fails. Empty text is refused.
      const said = reader.blocks.flatMap((block) => {
        const call = block.type === "tool_use" && calls.shift();
        if (call) return { ...block, name: repairedName(call), input: argumentsOf(call) ?? {} };
        return block.type === "text" && !String(block.text).trim() ? [] : block;
      });
      const content = results.map(({ call, text, isError, images = [] }) => ({
        type: "tool_result",
        tool_use_id: call.id,
        content: images.length > 0 ? [{ type: "text", text }, ...images.map(IMAGE_PARTS.messages)] : text,
        is_error: isError,
      }));
      history.push({ role: "assistant", content: said }, { role: "user", content });
    },
  };
}
