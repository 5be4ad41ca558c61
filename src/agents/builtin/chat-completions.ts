import OpenAI from "openai";
import { askInProcess } from "../../meter/in-process.js";
import { chatCompletions } from "../../protocols/openai-chat.js";
import { type Json, record } from "../../system/json.js";
import { type Conversation, type ConversationStart, repairedName } from "./conversation.js";
import { argumentsOf } from "./tool.js";

type Deliver = (path: string, request: Json) => Promise<void>;
type Options = Parameters<OpenAI["buildRequest"]>[0];

const NO_HEADERS = new Headers();
/** The meter has read the stream as it came, so nothing is left to parse. */
const READ_ALREADY = new Response(null, { status: 204 });

/**
 * Hands each request to the meter as it is. The key, headers, retries and time limits are the meter's business, and to
 * make them here too would take a tenth of a trial's CPU.
 */
class MeteredClient extends OpenAI {
  override async buildRequest({ path, body, fetchOptions }: Options): ReturnType<OpenAI["buildRequest"]> {
    const { deliver } = fetchOptions as { deliver: Deliver };
    const req = { headers: NO_HEADERS, send: () => deliver(path, record(body)) };
    return { req, url: path, timeout: 0 };
  }

  override async fetchWithTimeout(_url: unknown, req: unknown): Promise<Response> {
    await (req as { send(): Promise<void> }).send();
    return READ_ALREADY;
  }
}

const client = new MeteredClient({ apiKey: "none", maxRetries: 0, logLevel: "off" });

export function openChat({ session, system, prompt, tools }: ConversationStart): Conversation {
  const functions = tools.map(({ name, description, parameters }) => ({
    type: "function" as const,
    function: { name, description, parameters },
  }));
  const messages: OpenAI.ChatCompletionMessageParam[] = system ? [{ role: "system", content: system }] : [];
  messages.push({ role: "user", content: prompt });
  let reader = chatCompletions.newReader();
  return {
    async ask() {
      const deliver: Deliver = async (path, request) => {
        reader = await askInProcess(session, chatCompletions, path, request);
      };
      await client.chat.completions
        .create(
          {
            model: session.endpoint.id,
            messages: [...messages],
            ...(functions.length > 0 && { tools: functions }),
            stream: true,
            stream_options: { include_usage: true },
          },
          { fetchOptions: { deliver } as object },
        )
        .asResponse()
        .catch((error) => Promise.reject(session.halted ?? session.refused ?? error));
      return reader.reply;
    },

    interject: (said, content) =>
      messages.push({ role: "assistant", content: said }, { role: "user", content }),

    answer(answered) {
      const results = answered.map((result, index) => ({
        ...result,
        id: result.call.id || `call_${messages.length}_${index}`,
      }));
      messages.push({
        role: "assistant",
        content: reader.reply.text,
        ...reader.returned,
        tool_calls: results.map(({ id, call }) => ({
          id,
          type: "function",
          ...reader.extras.get(call),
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
