// The scripted model: it calls the tool with the prompt's key, and then repeats the tool's result.
// It sends its parent its port, and then its counts whenever asked.
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { ModelCounts } from "./model.js";
import { keyIn, MODEL } from "./work.js";

interface Chat {
  stream?: boolean;
  messages: { role: string; content: string | { text: string }[] | null }[];
  tools?: { function: { name: string } }[];
}

interface Reply {
  content: string | null;
  tool_calls?: object[];
}

const counts: ModelCounts = { asked: [], results: [], streamed: 0, others: 0 };

function textOf({ messages }: Chat, role: string): string | undefined {
  const content = messages.findLast((message) => message.role === role)?.content;
  return typeof content === "string" ? content : content?.map(({ text }) => text).join("");
}

function replyTo(chat: Chat): Reply {
  const key = keyIn(textOf(chat, "user") ?? "");
  const name = chat.tools?.find((tool) => tool.function.name.endsWith("lookup"))?.function.name;
  if (!key || !name) {
    counts.others++;
    return { content: "Hello." };
  }
  if (chat.stream) counts.streamed++;
  const result = textOf(chat, "tool");
  if (result !== undefined) {
    counts.results.push(result);
    return { content: `The value is ${result}.` };
  }
  counts.asked.push(key);
  const call = {
    id: `call-${key}`,
    type: "function",
    function: { name, arguments: JSON.stringify({ key }) },
  };
  return { content: null, tool_calls: [chat.stream ? { index: 0, ...call } : call] };
}

function send(response: ServerResponse, reply: Reply, isStreamed: boolean): void {
  const message = { role: "assistant", ...reply };
  const finish_reason = reply.tool_calls ? "tool_calls" : "stop";
  const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
  const object = isStreamed ? "chat.completion.chunk" : "chat.completion";
  const body = (fields: object): string =>
    JSON.stringify({ id: "chatcmpl-1", object, created: 1, model: MODEL, ...fields });

  response.setHeader("content-type", isStreamed ? "text/event-stream" : "application/json");
  if (!isStreamed) return void response.end(body({ choices: [{ index: 0, message, finish_reason }], usage }));
  response.write(`data: ${body({ choices: [{ index: 0, delta: message, finish_reason: null }] })}\n\n`);
  response.write(`data: ${body({ choices: [{ index: 0, delta: {}, finish_reason }] })}\n\n`);
  response.write(`data: ${body({ choices: [], usage })}\n\n`);
  response.end("data: [DONE]\n\n");
}

const server = createServer(async (request, response) => {
  if (request.url === "/v1/chat/completions") {
    const chat = (await json(request)) as Chat;
    return send(response, replyTo(chat), chat.stream === true);
  }
  counts.others++;
  if (request.url !== "/v1/models") return void response.writeHead(404).end();
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ object: "list", data: [{ id: MODEL, object: "model" }] }));
});

server.listen(0, "127.0.0.1", () => process.send?.((server.address() as AddressInfo).port));
process.on("message", () => process.send?.(counts));
process.on("disconnect", () => process.exit());
