import { z } from "zod";
import { openConversation } from "../agents/builtin/loop.js";
import { argumentsOf, defineTool, type Tool } from "../agents/builtin/tool.js";
import type { Arm, Model } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import { UnparsedCall } from "../meter/upstream-errors.js";
import { isAgentsOwn } from "../models/warm-up.js";
import { emptyReply } from "../protocols/decode.js";
import type { Reply } from "../protocols/protocol.js";
import { ModelServers } from "../run/model-servers.js";
import { InfrastructureError, messageOf } from "../system/errors.js";
import { oneLine } from "../system/text.js";
import type { Runtime } from "../trial/runtime.js";
import { COPIES_ADVICE } from "./copies.js";
import { type Diagnostic, ok, problem, warning } from "./diagnostic.js";

/** A model that samples may skip the tool once by chance. */
const TRIES = 3;
const LIMITS = { timeoutMs: 5 * 60_000, turns: 1, tokens: undefined };
const PROMPT = "What is the weather in Lisbon? Use the get_weather tool.";
const OPEN_PROMPT = "Invent five unusual names for a boat. Reply with the names alone.";
const TOOL = defineTool(
  "get_weather",
  "Get the current weather in a city.",
  z.object({ city: z.string() }),
  async () => "",
);
const CURE =
  "Turn on its server's tool calling (vLLM: --enable-auto-tool-choice and --tool-call-parser; llama.cpp: --jinja), or use a model that was trained for tools.";

/** What a bench relies on a model for. */
interface Needs {
  /** Their agents say which protocols its server must speak. */
  arms: Arm[];
  tools: boolean;
  /** Its repeats must differ. */
  sampling: boolean;
}

export async function checkModel(
  runtime: Runtime,
  model: Model,
  endpoint: Endpoint,
  needs: Needs,
): Promise<Diagnostic[]> {
  if (endpoint.simulated) return [ok("simulated")];
  if (isAgentsOwn(endpoint))
    return [warning("Only its agent can reach it, so it was not asked. Try it with run --repeats 1.")];
  await using servers = new ModelServers(runtime, model, needs.arms, new Map([[model, endpoint]]));
  await servers.switchTo([model], runtime.workspaces.scratch().root);
  return [
    ...(needs.tools
      ? await checkToolCalls(runtime, endpoint)
      : [ok("answers, and this bench offers it no tool")]),
    ...(needs.sampling ? await checkSampling(runtime, endpoint) : []),
  ];
}

async function checkToolCalls(runtime: Runtime, endpoint: Endpoint): Promise<Diagnostic[]> {
  let said = "";
  for (let tries = 0; tries < TRIES; tries++) {
    const { toolCalls, text, tokens } = await ask(runtime, endpoint, PROMPT, [TOOL]).catch((error) => {
      runtime.signal.throwIfAborted();
      const cause = messageOf(error);
      if (error instanceof UnparsedCall) return { ...emptyReply(), text: cause };
      throw new InfrastructureError(`A request with a tool failed: ${cause} ${CURE}`);
    });
    said = text;
    if (!toolCalls.some((call) => call.name === TOOL.name && argumentsOf(call))) continue;
    const uncounted = warning("It reports no token counts. Set spend: time, or use a server that does.");
    return [ok("answers, and calls a tool"), ...(tokens ? [] : [uncounted])];
  }
  return [problem(`Asked ${TRIES} times, it called no tool, and said "${oneLine(said, 120)}". ${CURE}`)];
}

/** A server's own defaults can be greedy, and only its replies show that. */
async function checkSampling(runtime: Runtime, endpoint: Endpoint): Promise<Diagnostic[]> {
  const invent = async (): Promise<string> => {
    const { reasoning, text } = await ask(runtime, endpoint, OPEN_PROMPT, []);
    return reasoning + text;
  };
  const [first, second] = [await invent(), await invent()];
  if (first !== second) return [];
  const cause = "Asked twice to invent something, it wrote the same, so its repeats will probably be copies.";
  return [warning(`${cause} ${COPIES_ADVICE}`)];
}

async function ask(
  { meter, signal }: Runtime,
  endpoint: Endpoint,
  prompt: string,
  tools: Tool[],
): Promise<Reply> {
  await using session = meter.openSession(endpoint, endpoint.settings, LIMITS, signal);
  session.clock.start();
  await openConversation({ session, system: "", prompt }).ask(tools);
  // Only the meter's copy has the token counts.
  return session.replies[0] as Reply;
}
