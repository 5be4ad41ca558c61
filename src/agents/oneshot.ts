import type { Arm, Task } from "../bench/bench.js";
import { type OneshotCall, PRESETS } from "../bench/oneshot-presets.js";
import type { Connection } from "../mcp/connection.js";
import type { ToolResult } from "../mcp/content.js";
import type { Handshake } from "../mcp/server-tools.js";
import { UNKNOWN_USAGE } from "../results/trial.js";
import { InfrastructureError } from "../system/errors.js";
import { isRecord } from "../system/json.js";
import { suggest } from "../system/nearest.js";
import { compileRegex, withRegexTimeLimit } from "../system/regex.js";
import { listed, oneLine } from "../system/text.js";
import { countTokens, TOKENIZER } from "../system/tokenizer.js";
import { type Agent, type AgentContext, AgentFailed, startServers } from "./agent.js";
import { builtinAgent } from "./builtin/loop.js";

const PLACEHOLDER = /\{\{\s*([\w|-]+)\s*\}\}/g;
/** An error reply that says nothing about the documentation. */
const NOT_THE_TASK =
  /\b(401|402|429|50[0234])\b|unauthori[sz]ed|api key|rate limit|quota|fetch failed|name resolution|connection (error|refused|reset)|timed out|\b(ECONN\w+|ENOTFOUND|EAI_AGAIN)\b/i;

/** One call of a server's tool, whose reply is the answer. An arm without a server answers from the model alone. */
export const oneshotAgent: Agent = async (context) => {
  const { arm, task, report } = context;
  if (arm.servers.length === 0) {
    const answer = await builtinAgent({ ...context, task: { ...task, fixture: undefined } });
    report.context = { tokens: await countTokens(answer), tokenizer: TOKENIZER, fallback: false };
    return answer;
  }
  await using running = await startServers(context);
  return await ask(running.connections[0] as Connection, context);
};

async function ask(connection: Connection, { arm, task, session, report }: AgentContext): Promise<string> {
  const call = chooseCall(arm, connection.handshake, task);
  const toolCalls: string[] = [];
  const unknown = { ...UNKNOWN_USAGE, requests: 0 };
  report.selfReported = { usage: unknown, costUsd: null, toolCalls, countedBy: "tokenizer" };
  report.exposure = { offered: true, used: true, parts: [] };
  report.toolErrors = 0;
  const make = async ({
    tool,
    arguments: template,
  }: Pick<OneshotCall, "tool" | "arguments">): Promise<ToolResult> => {
    toolCalls.push(report.serverTools?.[0]?.tools.find(({ name }) => name === tool)?.wireName ?? tool);
    const args = fill(template, task);
    const { text, isError } = await connection.call(tool, args, session.signal);
    // Some servers report an error as ordinary text.
    const pattern = call.error === undefined ? undefined : compileRegex(call.error);
    const failed =
      isError || (pattern !== undefined && withRegexTimeLimit(pattern, () => pattern.test(text)));
    report.toolErrors = (report.toolErrors ?? 0) + Number(failed);
    report.executed.push({ server: connection.name, name: tool, args, ok: !failed, result: text });
    return { text, isError: failed };
  };

  session.clock.start();
  let result = await make(call);
  const { fallback } = call;
  if (result.isError && fallback && lacking(fallback.arguments, task).length === 0)
    result = await make(fallback);
  session.clock.stop();

  const tokens = await countTokens(result.text);
  report.selfReported.usage = { ...unknown, input: 0, output: tokens };
  report.context = { tokens, tokenizer: TOKENIZER, fallback: toolCalls.length > 1 };
  if (!result.isError) return result.text;
  const cause = `"${connection.name}" answered with an error: ${result.text.slice(0, 2000)}`;
  throw NOT_THE_TASK.test(result.text) ? new InfrastructureError(cause) : new AgentFailed(oneLine(cause));
}

/** Servers rename their tools, so a preset has several forms. */
export function chooseCall({ oneshot }: Arm, handshake: Handshake, task: Task): OneshotCall {
  const forms: OneshotCall[] =
    oneshot && "preset" in oneshot ? PRESETS[oneshot.preset] : [oneshot as OneshotCall];
  const name = handshake.server;
  const tools = handshake.tools.map((tool) => tool.name);
  const usable = forms.filter(({ tool }) => tools.includes(tool));
  const call = usable.find(({ fallback }) => !fallback || tools.includes(fallback.tool)) ?? usable[0];
  const wanted = forms[0]?.tool ?? "";
  if (!call)
    throw new InfrastructureError(`The server "${name}" has no tool "${wanted}". ${suggest(wanted, tools)}`, {
      fatal: true,
    });
  // A lenient server would answer without the question, and be ranked on that.
  const required = handshake.tools.find((tool) => tool.name === call.tool)?.inputSchema.required;
  const omitted = Array.isArray(required) ? required.filter((key) => !(key in call.arguments)) : [];
  if (omitted.length > 0)
    throw new InfrastructureError(
      `"${call.tool}" of "${name}" requires ${listed(omitted)}. Add that to the call's "arguments".`,
      { fatal: true },
    );
  const missing = lacking(call.arguments, task);
  if (missing.length === 0) return call;
  throw new InfrastructureError(
    `The task "${task.id}" lacks ${listed(missing)}, which "${call.tool}" needs. Add it under "vars", or use ${listed(["prompt", ...Object.keys(task.vars ?? {})].map((key) => `{{${key}}}`))}.`,
    { fatal: true },
  );
}

/** `{{a|b}}` is the first of those that the task has. */
function lookUp(names: string, task: Task): string | undefined {
  const values = new Map(Object.entries({ ...task.vars, prompt: task.prompt }));
  return names
    .split("|")
    .map((name) => values.get(name))
    .find((value) => value !== undefined);
}

function lacking(template: unknown, task: Task): string[] {
  const names = [...JSON.stringify(template).matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
  return names.filter((name) => lookUp(name, task) === undefined);
}

function fill<T>(template: T, task: Task): T {
  if (typeof template === "string")
    return template.replace(PLACEHOLDER, (_, names) => lookUp(names, task) ?? "") as T;
  if (Array.isArray(template)) return template.map((item) => fill(item, task)) as T;
  if (!isRecord(template)) return template;
  return Object.fromEntries(Object.entries(template).map(([key, value]) => [key, fill(value, task)])) as T;
}
