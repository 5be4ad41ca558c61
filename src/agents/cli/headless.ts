import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Output } from "../../process/output.js";
import { InfrastructureError } from "../../system/errors.js";
import { isRecord, parseJson } from "../../system/json.js";
import { lastLines } from "../../system/text.js";
import { type Agent, type AgentContext, AgentFailed, startServers, withOwnVariables } from "../agent.js";
import { type BridgedServer, bridgeServer } from "../mcp-bridge.js";
import type { Adapter, Launch } from "./adapter.js";
import type { Event } from "./events.js";

/** Runs a coding agent's own command line, with the arm's servers started by us. */
export function headless(adapter: Adapter): Agent {
  return async (context) => {
    await using running = await startServers(context);
    const servers = running.connections.map((connection) => bridgeServer(connection, context));
    return await run(adapter, context, servers);
  };
}

async function run(adapter: Adapter, context: AgentContext, servers: BridgedServer[]): Promise<string> {
  const { task, folders } = context;
  const launch = adapter.launch(context, servers);
  const { args, resume, files = {}, links = {} } = launch;
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folders.home, path)), { recursive: true });
    writeFileSync(join(folders.home, path), content);
  }
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(folders.home, path)), { recursive: true });
    symlinkSync(target, join(folders.home, path));
  }

  const events: Event[] = [];
  try {
    let answer = await ask(adapter, context, launch, task.prompt, events);
    for (const prompt of task.followUps ?? [])
      answer = await ask(adapter, context, { ...launch, args: [...args, ...resume] }, prompt, events);
    return answer;
  } finally {
    launch.tidy?.();
  }
}

/** Starts the CLI for one message of the user, and adds what it prints to the `events` of the earlier ones. */
async function ask(
  adapter: Adapter,
  context: AgentContext,
  { args, env }: Launch,
  prompt: string,
  events: Event[],
): Promise<string> {
  const { folders, session, scope, report } = context;
  const before = {
    events: events.length,
    requests: session.exchanges.length,
    replies: session.replies.length,
  };
  session.signal.throwIfAborted();
  session.clock.start();
  const child = scope.start(adapter.program, args, {
    cwd: folders.work,
    env: withOwnVariables(context, env),
    role: "agent",
  });
  createInterface(child.stdout).on("line", (line) => events.push(...[parseJson(line)].filter(isRecord)));
  const [stdout, stderr] = [new Output(child.stdout), new Output(child.stderr)];
  child.stdin.end(prompt);
  session.signal.addEventListener("abort", () => void child.stop());
  const exitCode = await child.exited;
  session.clock.stop();
  const errors = await stderr.drained();
  report.log += `${await stdout.drained()}\n${errors}`;

  const { answer, failure } = adapter.read(events.slice(before.events));
  const { toolErrors, own, pluginActivity } = adapter.read(events);
  report.pluginActivity = pluginActivity;
  report.toolErrors = toolErrors;
  report.selfReported = own;
  if (exitCode === 0 && failure === undefined) {
    if (session.exchanges.length > before.requests || session.endpoint.unmetered) return answer;
    // As when a prompt starts with the name of one of its own slash commands.
    throw new InfrastructureError(
      `${adapter.program} ended without asking the model anything: ${lastLines(answer, 3)}`,
    );
  }
  const cause = `${adapter.program} ${exitCode ? `exited with ${exitCode}` : "gave up"}: ${failure ?? lastLines(errors, 15)}`;
  throw session.replies.length > before.replies ? new AgentFailed(cause) : new InfrastructureError(cause);
}
