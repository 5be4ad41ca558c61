import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readAll } from "node:stream/consumers";
import { chatCompletions } from "../meter/chat-completions.js";
import { nextMove } from "./simulated-model.js";

const CHARACTERS_PER_TOKEN = 4;

/** Serves the simulated model over chat completions, so that all else in the demo is the real thing. */
export async function startSimulatedServer(): Promise<{ baseUrl: string; close(): void }> {
  const server = createServer(
    (request, response) => void answer(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = await readAll(incoming);
  const request = JSON.parse(body);
  const prompt = chatCompletions.readPrompt(request);
  const move = nextMove(prompt);
  const call =
    typeof move === "string" ? undefined : { name: move.tool, arguments: JSON.stringify(move.input) };
  const message = call
    ? {
        role: "assistant",
        tool_calls: [{ index: 0, id: `call_${prompt.messages.length}`, type: "function", function: call }],
      }
    : { role: "assistant", content: move };
  const tokens = (text: string): number => Math.ceil(text.length / CHARACTERS_PER_TOKEN);
  const reply = JSON.stringify({
    model: "simulated",
    choices: [
      {
        index: 0,
        [request.stream ? "delta" : "message"]: message,
        finish_reason: call ? "tool_calls" : "stop",
      },
    ],
    usage: { prompt_tokens: tokens(body), completion_tokens: tokens(JSON.stringify(move)) },
  });
  response.writeHead(200, { "content-type": request.stream ? "text/event-stream" : "application/json" });
  response.end(request.stream ? `data: ${reply}\n\ndata: [DONE]\n\n` : reply);
}
