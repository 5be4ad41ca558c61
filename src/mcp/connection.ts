import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  CallToolResultSchema,
  ErrorCode,
  type Implementation,
  ListToolsResultSchema,
  McpError,
  type Request,
  type Result,
  ResultSchema,
  type ServerCapabilities,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import pTimeout from "p-timeout";
import type { ServerEntry } from "../bench/schema/server.js";
import { type Environment, registryEnvironment } from "../process/environment.js";
import type { ProcessScope } from "../process/processes.js";
import { withOwnSignal } from "../process/signals.js";
import { formatDuration, MAX_TIMER_MS } from "../system/duration.js";
import { codeOf, InfrastructureError, messageOf } from "../system/errors.js";
import { VERSION } from "../system/installation.js";
import { lastLines } from "../system/text.js";
import { refuseIfBlocked } from "./blocked.js";
import { resultText } from "./content.js";
import { connectRemote } from "./remote.js";
import { allowanceOf, type Handshake } from "./server-tools.js";
import { ChildTransport } from "./stdio.js";

const STARTUP_TIMEOUT_MS = 30_000;
const PING_MS = 1000;
/** A remote server that rejects our key, quota or session has not crashed. That is an error of the infrastructure. */
const TURNED_DOWN = /^HTTP (40[1-4]|429):|\(HTTP (40[1-4]|429)\)/;

export interface Host {
  scope: ProcessScope;
  env: Environment;
  signal: AbortSignal;
  /** A folder for the downloads of npx and uvx. Without one they use the server's home. */
  downloads?: string;
}

export interface ToolResult {
  text: string;
  isError: boolean;
}

/** A live MCP server. */
export class Connection {
  handshake: Handshake;
  /** As the server listed them, with all their fields. */
  tools: Tool[] = [];
  /** Whether the server went away by itself, after it had started. */
  hasCrashed = false;
  private isClosed = false;
  private client = newClient();
  private transport: Transport | undefined;
  private isAllowed: (tool: string) => boolean = () => true;
  private isConfined = false;
  private hasUnansweredCall = false;

  private constructor(readonly name: string) {
    this.handshake = { server: name, version: "", instructions: "", tools: [] };
  }

  static async open(name: string, entry: ServerEntry, host: Host): Promise<Connection> {
    const connection = new Connection(name);
    connection.isConfined = host.scope.sandboxed !== undefined && entry.command !== undefined;
    const limitMs = entry["startup-timeout"] ?? STARTUP_TIMEOUT_MS;
    const late = `no answer in ${formatDuration(limitMs)}; if it is only slow, raise its "startup-timeout"`;
    try {
      await pTimeout(connection.start(entry, host), {
        milliseconds: limitMs,
        message: late,
        signal: host.signal,
      });
      return connection;
    } catch (error) {
      const failure = await connection.failure("did not start", error);
      await connection.close();
      host.signal.throwIfAborted();
      throw failure;
    }
  }

  /** The server's name and what it can do, as far as a bridge can pass it on. */
  get identity(): { info: Implementation; capabilities: ServerCapabilities } {
    const able = Object.keys(this.client.getServerCapabilities() ?? {});
    const kinds = ["tools", "resources", "prompts"].filter((kind) => able.includes(kind));
    return {
      info: this.client.getServerVersion() ?? { name: this.name, version: "" },
      capabilities: Object.fromEntries(kinds.map((kind) => [kind, {}])),
    };
  }

  get stderr(): string {
    return this.transport instanceof ChildTransport ? this.transport.stderr.text : "";
  }

  /** Throws an InfrastructureError if the fault is not the server's. Any other error, even a crash, goes to the agent. */
  async request(request: Request, trial: AbortSignal): Promise<Result> {
    const tool = request.method === "tools/call" ? String(request.params?.name) : undefined;
    if (tool && !this.isAllowed(tool))
      throw new McpError(ErrorCode.InvalidParams, `There is no tool "${tool}".`);
    try {
      // The SDK never takes its listener off a signal, so each call gets a signal of its own.
      const result = await withOwnSignal(trial, ({ signal }) =>
        this.client.request(request, ResultSchema, { signal, timeout: MAX_TIMER_MS }),
      );
      if (this.isConfined && result.isError)
        refuseIfBlocked(this.name, request, JSON.stringify(result.content));
      return result;
    } catch (error) {
      this.hasUnansweredCall ||= trial.aborted;
      trial.throwIfAborted();
      if (error instanceof InfrastructureError) throw error;
      if (this.isConfined) refuseIfBlocked(this.name, request, messageOf(error));
      if (!(error instanceof McpError)) {
        if (TURNED_DOWN.test(causeOf(error))) throw await this.failure("turned a call down", error);
        this.hasCrashed ||= !(await this.answersPing());
      }
      if (!this.hasCrashed) throw error;
      if (this.isConfined) refuseIfBlocked(this.name, request, lastLines(this.stderr, 30));
      throw new Error(`The MCP server "${this.name}" has crashed, and its tools no longer work.`);
    }
  }

  /** Whether another trial can use it. One that is still stuck in an earlier trial's call is closed. */
  async isFitForReuse(): Promise<boolean> {
    if (!this.hasCrashed && this.hasUnansweredCall && !(await this.answersPing())) await this.close();
    this.hasUnansweredCall = false;
    return !this.hasCrashed && !this.isClosed;
  }

  /** An error reply of the server becomes a tool result for the model. */
  async call(name: string, input: Record<string, unknown>, trial: AbortSignal): Promise<ToolResult> {
    try {
      const request = { method: "tools/call", params: { name, arguments: input } };
      const result = CallToolResultSchema.parse(await this.request(request, trial));
      return { text: resultText(result), isError: result.isError === true };
    } catch (error) {
      if (error instanceof InfrastructureError || trial.aborted) throw error;
      return { text: messageOf(error), isError: true };
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.client.onerror = undefined;
    await this.transport?.close();
  }

  /** A server that answers the ping with an error is still alive. */
  private answersPing(): Promise<boolean> {
    return this.client.ping({ timeout: PING_MS }).then(
      () => true,
      (error) =>
        error instanceof McpError &&
        ![ErrorCode.RequestTimeout, ErrorCode.ConnectionClosed].includes(error.code),
    );
  }

  private async start(entry: ServerEntry, host: Host): Promise<void> {
    if (entry.url) await connectRemote(entry, (one) => this.connect(one));
    else await this.connect(startChild(entry, host));
    const { client } = this;
    client.onclose = (): void => {
      this.hasCrashed ||= !this.isClosed;
    };
    this.watchStream();
    const instructions = client.getInstructions()?.trim() ?? "";
    this.isAllowed = allowanceOf(entry.tools);
    this.tools = (await listTools(client)).filter(({ name }) => this.isAllowed(name));
    const tools = this.tools.map(({ name, description = "", inputSchema }) => ({
      name,
      description,
      inputSchema,
    }));
    this.handshake = { server: this.name, version: this.identity.info.version, instructions, tools };
  }

  /** A broken HTTP stream fails no pending call, which would then wait for the trial's timeout. */
  private watchStream(): void {
    const { client } = this;
    if (this.isClosed) return;
    client.onerror = (): void => {
      client.onerror = undefined;
      client.ping().then(
        () => this.watchStream(),
        (error) =>
          error instanceof McpError || TURNED_DOWN.test(causeOf(error)) ? undefined : client.close(),
      );
    };
  }

  private connect(transport: Transport): Promise<void> {
    if (this.transport) this.client = newClient();
    this.transport = transport;
    return this.client.connect(transport, { timeout: MAX_TIMER_MS });
  }

  private async failure(what: string, error: unknown): Promise<InfrastructureError> {
    const stderr =
      this.transport instanceof ChildTransport ? lastLines(await this.transport.stderr.drained(), 15) : "";
    const lines = stderr && `\nIts last lines of stderr:\n${stderr}`;
    return new InfrastructureError(`The MCP server "${this.name}" ${what}: ${causeOf(error)}${lines}`);
  }
}

function causeOf(error: unknown): string {
  const code = Number(codeOf(error));
  const status = code >= 100 && code < 600 ? `HTTP ${code}: ` : "";
  return status + messageOf(error).replace(/^MCP error -32000: Connection closed$/, "it exited");
}

function newClient(): Client {
  return new Client({ name: "liftbench", version: VERSION });
}

function startChild(
  { command = "", args = [], cwd = ".", env, writable = [] }: ServerEntry,
  host: Host,
): Transport {
  const { downloads } = host;
  const caches = downloads && {
    npm_config_cache: join(downloads, "npm"),
    UV_CACHE_DIR: join(downloads, "uv"),
  };
  const environment = { ...host.env, ...registryEnvironment(), ...caches, ...env };
  return new ChildTransport(
    host.scope.start(command, args, {
      cwd,
      env: environment,
      role: "server",
      writable: [...writable.map((path) => resolve(cwd, path)), ...(downloads ? [downloads] : [])],
    }),
  );
}

async function listTools(client: Client): Promise<Tool[]> {
  if (!client.getServerCapabilities()?.tools) return [];
  const tools = new Map<string, Tool>();
  const cursors = new Set<string | undefined>();
  for (let cursor: string | undefined; !cursors.has(cursor); ) {
    cursors.add(cursor);
    const request = { method: "tools/list", params: cursor === undefined ? {} : { cursor } };
    const page = await client.request(request, ListToolsResultSchema, { timeout: MAX_TIMER_MS });
    for (const tool of page.tools) tools.set(tool.name, tool);
    cursor = page.nextCursor;
  }
  return [...tools.values()];
}
