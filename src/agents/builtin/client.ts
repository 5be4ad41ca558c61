import { Agent, request } from "node:http";
import { Readable } from "node:stream";
import OpenAI from "openai";
import { chatCompletions } from "../../meter/chat-completions.js";
import type { Reply } from "../../meter/protocol.js";
import type { Session } from "../../meter/session.js";
import { LONGEST_TIMER_MS } from "../../system/duration.js";
import type { Tool } from "./tool.js";

export type ChatMessage = OpenAI.ChatCompletionMessageParam;
export type Ask = (messages: ChatMessage[]) => Promise<Reply>;

const agent = new Agent({ keepAlive: true, noDelay: true });

/** Retries and time limits are the meter's business, so this client has none. */
export function connect(baseURL: string, session: Session, tools: Tool[]): Ask {
  const client = new OpenAI({
    baseURL,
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
  return async (messages) => {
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
    const reader = chatCompletions.newReader();
    // Some servers answer in one piece even when asked to stream.
    if (response.headers.get("content-type") === "application/json") reader.add(await response.json());
    else for await (const chunk of chunks) reader.add(chunk);
    session.signal.throwIfAborted();
    return reader.reply;
  };
}

/** Node's fetch gives up after five minutes without a byte, which a local model can take. */
function patientFetch(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const headers = Object.fromEntries(new Headers(init.headers));
  return new Promise((resolve, reject) => {
    request(
      String(url),
      { method: init.method, headers, agent, signal: init.signal ?? undefined },
      (reply) => {
        const options = {
          status: reply.statusCode,
          headers: { "content-type": reply.headers["content-type"] ?? "" },
        };
        resolve(new Response(Readable.toWeb(reply) as ReadableStream, options));
      },
    )
      .on("error", reject)
      .end(init.body);
  });
}
