import OpenAI from "openai";
import { chatCompletions } from "../../meter/chat-completions.js";
import { LONGEST_TIMER_MS } from "../../system/duration.js";
import { patientFetch } from "./client.js";
import { type Conversation, type Opening, repairedName } from "./conversation.js";
import { argumentsOf } from "./tool.js";

export function openChat({ baseUrl, session, system, prompt, tools }: Opening): Conversation {
  // Retries and time limits are the meter's business, so this client has none.
  const client = new OpenAI({
    baseURL: baseUrl,
    apiKey: session.token,
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
    logLevel: "off",
    fetch: patientFetch,
  });
  const functions = tools.map(({ name, description, parameters }) => ({
    type: "function" as const,
    function: { name, description, parameters },
  }));
  const messages: OpenAI.ChatCompletionMessageParam[] = system ? [{ role: "system", content: system }] : [];
  messages.push({ role: "user", content: prompt });
  let reader = chatCompletions.newReader();
  return {
    async ask() {
      const { data: chunks, response } = await client.chat.completions
        .create(
          {
            model: session.endpoint.id,
            messages,
            ...(functions.length > 0 && { tools: functions }),
            stream: true,
            stream_options: { include_usage: true },
          },
          { signal: AbortSignal.any([session.signal]) },
        )
        .withResponse();
      reader = chatCompletions.newReader();
      // Some servers answer in one piece even when asked to stream.
      if (response.headers.get("content-type") === "application/json") reader.add(await response.json());
      else for await (const chunk of chunks) reader.add(chunk);
      return reader.reply;
    },

    answer(answered) {
      const results = answered.map((result, index) => ({
        ...result,
        id: result.call.id || `call_${messages.length}_${index}`,
      }));
      messages.push({
        role: "assistant",
        content: reader.reply.text,
        tool_calls: results.map(({ id, call }) => ({
          id,
          type: "function",
          function: {
            name: repairedName(call),
            arguments: (argumentsOf(call) && call.arguments.trim()) || "{}",
          },
        })),
      });
      for (const { id, text, isError } of results) {
        messages.push({ role: "tool", tool_call_id: id, content: isError ? `Error: ${text}` : text });
      }
    },
  };
}
