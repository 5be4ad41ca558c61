import OpenAI from "openai";
import { chatCompletions } from "../../meter/chat-completions.js";
import { askDirectly } from "../../meter/direct.js";
import { LONGEST_TIMER_MS } from "../../system/duration.js";
import { type Conversation, type Opening, repairedName } from "./conversation.js";
import { argumentsOf } from "./tool.js";

type Transport = RequestInit & { send(path: string, body: string): Promise<void> };

/** The meter has the key, so this client neither sends one nor looks for it. */
class KeylessClient extends OpenAI {
  protected override async authHeaders(): Promise<undefined> {}
  protected override validateHeaders(): void {}
}

/** Retries and time limits are the meter's business too, and each request brings its own way there. */
const client = new KeylessClient({
  baseURL: "http://meter",
  apiKey: "none",
  maxRetries: 0,
  timeout: LONGEST_TIMER_MS,
  logLevel: "off",
  async fetch(url, init) {
    await (init as Transport).send(String(url), String(init?.body));
    // The meter has read the stream as it came, so nothing is left to parse.
    return new Response(null, { status: 204 });
  },
});

export function openChat({ session, system, prompt, tools }: Opening): Conversation {
  const functions = tools.map(({ name, description, parameters }) => ({
    type: "function" as const,
    function: { name, description, parameters },
  }));
  const messages: OpenAI.ChatCompletionMessageParam[] = system ? [{ role: "system", content: system }] : [];
  messages.push({ role: "user", content: prompt });
  let reader = chatCompletions.newReader();
  return {
    async ask() {
      const send: Transport["send"] = async (path, body) => {
        reader = await askDirectly(session, chatCompletions, path, JSON.parse(body));
      };
      await client.chat.completions
        .create(
          {
            model: session.endpoint.id,
            messages,
            ...(functions.length > 0 && { tools: functions }),
            stream: true,
            stream_options: { include_usage: true },
          },
          { fetchOptions: { send } as object },
        )
        .asResponse()
        .catch((error) => Promise.reject(session.halted ?? session.refused ?? error));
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
