import { z } from "zod";
import { openConversation } from "../agents/builtin/loop.js";
import { argumentsOf, defineTool } from "../agents/builtin/tool.js";
import type { Endpoint } from "../bench/endpoint.js";
import type { Reply } from "../meter/protocol.js";
import { emptyReply } from "../meter/reading.js";
import { UnparsedCall } from "../meter/refusals.js";
import { Session } from "../meter/session.js";
import { type Booking, withModel } from "../run/hosting.js";
import type { Rig } from "../run/rig.js";
import { isAgentsOwn } from "../run/warm-up.js";
import { messageOf, RigError } from "../system/errors.js";
import { oneLine } from "../system/text.js";
import { ok, problem, type Remark, warning } from "./remark.js";

/** A model that samples may pass a tool over once. */
const TRIES = 3;
const LIMITS = { timeoutMs: 5 * 60_000, turns: 1, tokens: undefined };
const PROMPT = "What is the weather in Lisbon? Use the get_weather tool.";
const TOOL = defineTool(
  "get_weather",
  "Get the current weather in a city.",
  z.object({ city: z.string() }),
  async () => "",
);
const CURE =
  "Turn on its server's tool calling (vLLM: --enable-auto-tool-choice and --tool-call-parser; llama.cpp: --jinja), or use a model that was trained for tools.";

export async function checkModel(rig: Rig, booking: Booking, needsTools: boolean): Promise<Remark[]> {
  if (booking.endpoint.simulated) return [ok("simulated")];
  if (isAgentsOwn(booking.endpoint))
    return [warning("Only its agent can reach it, so it was not asked. Try it with run --repeats 1.")];
  return withModel(rig, booking, async ({ endpoint }) => {
    if (!needsTools) return [ok("answers, and this bench offers it no tool")];
    let said = "";
    for (let tries = 0; tries < TRIES; tries++) {
      const { toolCalls, text, tokens } = await askForCall(rig, endpoint);
      said = text;
      if (!toolCalls.some((call) => call.name === TOOL.name && argumentsOf(call))) continue;
      const uncounted = warning("It reports no token counts. Set spend: time, or use a server that does.");
      return [ok("answers, and calls a tool"), ...(tokens ? [] : [uncounted])];
    }
    return [problem(`Asked ${TRIES} times, it called no tool, and said "${oneLine(said, 120)}". ${CURE}`)];
  });
}

async function askForCall({ meter, signal }: Rig, endpoint: Endpoint): Promise<Reply> {
  const session = new Session(endpoint, endpoint.settings, LIMITS);
  const opening = { session, system: "", prompt: PROMPT, tools: [TOOL] };
  session.clock.start();
  return meter
    .serve(session, signal, () => openConversation(opening).ask())
    .catch((error) => {
      signal.throwIfAborted();
      const cause = messageOf(error);
      if (error instanceof UnparsedCall) return { ...emptyReply(), text: cause };
      throw new RigError(`A request with a tool failed: ${cause} ${CURE}`);
    });
}
