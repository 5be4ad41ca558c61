import { chooseCall } from "../agents/oneshot.js";
import { type Arm, agentOf, type Task } from "../bench/bench.js";
import type { ServerTools } from "../mcp/server-tools.js";
import type { Plan } from "../run/plan.js";
import { sum } from "../stats/summary.js";
import { plural } from "../system/text.js";
import { countTokens, TOKENIZER } from "../system/tokenizer.js";
import { listServerTools } from "../trial/prepare.js";
import type { Runtime } from "../trial/runtime.js";
import { schemaTokens } from "../trial/tool-use.js";
import { type Diagnostic, diagnosticsOf, ok, warning } from "./diagnostic.js";

/** Starts each of an arm's servers in a task's workspace, and says what its tools add to every request. */
export async function checkServers(
  runtime: Runtime,
  arm: Arm,
  plan: Plan,
  host: Task,
): Promise<{ diagnostics: Diagnostic[]; serverTools: ServerTools[] }> {
  const isOneshot = plan.models.some((model) => agentOf(model, arm) === "oneshot");
  const [diagnostics, serverTools]: [Diagnostic[], ServerTools[]] = [[], []];
  for (const server of arm.servers) {
    const found = await diagnosticsOf(async () => {
      const [listing] = (await listServerTools(runtime, { ...arm, servers: [server] }, host)) as [
        ServerTools,
      ];
      if (isOneshot) for (const task of plan.tasks) chooseCall(arm, listing, task);
      serverTools.push(listing);
      return [await describe(listing)];
    });
    diagnostics.push(...found);
  }
  return { diagnostics, serverTools };
}

async function describe({ server, instructions, tools }: ServerTools): Promise<Diagnostic> {
  if (tools.length === 0 && !instructions)
    return warning(
      `The server ${server} starts, but offers no tool. Check its arguments, and any list of tools in its entry.`,
    );
  const costs = await Promise.all(
    tools.map(async (tool) => ({ name: tool.name, n: await schemaTokens(tool) })),
  );
  if (instructions) costs.push({ name: "(its instructions)", n: await countTokens(instructions) });
  const total = sum(costs.map(({ n }) => n));
  const lines = costs.sort((a, b) => b.n - a.n).map(({ name, n }) => `\n${String(n).padStart(6)}  ${name}`);
  return ok(
    `the server ${server} offers ${plural(tools.length, "tool")}, for about ${total} tokens a request (${TOKENIZER}):${lines.join("")}`,
  );
}
