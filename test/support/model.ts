import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

export interface ModelRequest {
  body: {
    model: string;
    stream?: boolean;
    messages: { role: string; content: string; tool_calls?: { function: { arguments: string } }[] }[];
    tools?: { function: { name: string; description: string; parameters: unknown } }[];
    [field: string]: unknown;
  };
  headers: IncomingHttpHeaders;
  /** How many replies the model has given in this conversation. */
  turn: number;
  system: string;
  prompt: string;
  tools: string[];
  results: string[];
}

export type Call = [name: string, input: unknown];
export type Reply =
  | string
  | { text?: string; calls?: Call[]; usage?: object | null }
  | { status: number; body?: unknown; headers?: Record<string, string> }
  | ((response: ServerResponse) => unknown);
export type Script = (request: ModelRequest) => Reply | Promise<Reply>;

export const USAGE = { prompt_tokens: 100, completion_tokens: 10 };
export const hang: Reply = () => {};
export const overloaded: Reply = { status: 500, headers: { "retry-after": "0" } };
export const event = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`;

/** A model that makes these calls, one a turn, and then says "done". */
export const calling =
  (...calls: Call[]): Script =>
  ({ turn }) => {
    const call = calls[turn];
    return call ? { calls: [call] } : "done";
  };

const running: (() => void)[] = [];
afterAll(() => {
  for (const close of running) close();
});

/** A scripted model behind real HTTP. Warm-up requests are answered apart, unless the script wants them. */
export async function startModel(script: Script = () => "done", options: { scriptWarmUp?: boolean } = {}) {
  const requests: ModelRequest[] = [];
  const warmUps: ModelRequest[] = [];
  const server = createServer(async (incoming, response) => {
    if (incoming.method === "GET") return response.end("{}");
    const request = readRequest(JSON.parse(await text(incoming)), incoming.headers);
    const isWarmUp = request.prompt === "Say OK.";
    (isWarmUp ? warmUps : requests).push(request);
    send(isWarmUp && !options.scriptWarmUp ? "OK" : await script(request), request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  running.push(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests, warmUps, close };
}

function readRequest(body: ModelRequest["body"], headers: IncomingHttpHeaders): ModelRequest {
  const said = (role: string) => body.messages.filter((m) => m.role === role).map((m) => m.content);
  return {
    body,
    headers,
    turn: said("assistant").length,
    system: said("system").join("\n"),
    prompt: said("user")[0] ?? "",
    tools: body.tools?.map((tool) => tool.function.name) ?? [],
    results: said("tool"),
  };
}

function send(reply: Reply, { body, turn }: ModelRequest, response: ServerResponse) {
  if (typeof reply === "function") return reply(response);
  if (typeof reply === "object" && "status" in reply) {
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    return response.end(JSON.stringify(reply.body ?? { error: { message: "scripted failure" } }));
  }
  const { text = "", calls = [], usage = USAGE } = typeof reply === "string" ? { text: reply } : reply;
  const toolCalls = calls.map(([name, input], index) => ({
    index,
    id: `call_${turn}_${index}`,
    type: "function",
    function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
  }));
  const finish_reason = calls.length > 0 ? "tool_calls" : "stop";
  if (!body.stream) {
    const message = { role: "assistant", content: text, ...(calls.length > 0 && { tool_calls: toolCalls }) };
    response.writeHead(200, { "content-type": "application/json" });
    return response.end(JSON.stringify({ choices: [{ index: 0, message, finish_reason }], usage }));
  }
  const halves = (whole: string) => [whole.slice(0, whole.length / 2), whole.slice(whole.length / 2)];
  const deltas = [
    ...halves(text).map((content) => ({ content })),
    ...toolCalls.map((call) => ({ tool_calls: [{ ...call, function: { name: call.function.name } }] })),
    ...toolCalls.flatMap(({ index, function: f }) =>
      halves(f.arguments).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ),
  ];
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const delta of deltas) response.write(event({ choices: [{ index: 0, delta }] }));
  response.write(event({ choices: [{ index: 0, delta: {}, finish_reason }] }));
  const wantsUsage = (body.stream_options as { include_usage?: boolean } | undefined)?.include_usage;
  if (usage && wantsUsage) response.write(event({ choices: [], usage }));
  response.end("data: [DONE]\n\n");
}
