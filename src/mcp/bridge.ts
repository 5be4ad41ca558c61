import { EventEmitter, once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { Result, ServerNotification } from "@modelcontextprotocol/sdk/types.js";
import { InfrastructureError, messageOf } from "../system/errors.js";
import { type Json, record } from "../system/json.js";
import type { Connection } from "./connection.js";
import { type ToolResult, toolResult } from "./content.js";

/** How long a result waits for the agent to list the tools that its call has changed. */
const RELIST_MS = 2000;
/** An agent does not say when it has taken up the new list. Gemini CLI first reads its memory files again. */
const TAKE_UP_MS = 500;

/** The trial that a bridge serves. */
export interface Bridging {
  signal: AbortSignal;
  halt(error: InfrastructureError): void;
  onCall(tool: string, args: Json, result: ToolResult): void;
  onRead(): void;
}

type Notify = (notification: ServerNotification) => Promise<void>;

/**
 * Serves one of our connections to an agent over Streamable HTTP. The agent never starts the server, so it
 * never holds its keys, cannot give up on a slow start, and cannot hide that it died.
 */
export class Bridge {
  private readonly events = new EventEmitter();
  private announcedVersion: number;

  constructor(
    private readonly connection: Connection,
    private readonly trial: Bridging,
  ) {
    this.announcedVersion = connection.tools.version;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== "POST") return void response.writeHead(405).end();
    const { connection } = this;
    const offered = (["resources", "prompts"] as const).filter((kind) => connection.offers(kind));
    const server = new Server(connection.info, {
      // Codex asks every server for its tools, and gives up on one that has no answer.
      capabilities: {
        ...Object.fromEntries(offered.map((kind) => [kind, {}])),
        tools: { listChanged: true },
      },
      instructions: connection.handshake.instructions || undefined,
    });
    server.fallbackRequestHandler = ({ method, params = {} }, { sendNotification }) =>
      this.answer(method, params, sendNotification).catch((error) => {
        if (error instanceof InfrastructureError) this.trial.halt(error);
        throw error;
      }) as Promise<Result>;
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.once("close", () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  }

  private async answer(method: string, params: Json, notify: Notify): Promise<Json> {
    const { connection, trial } = this;
    if (method === "tools/call") return this.call(params, notify);
    if (method === "resources/read") trial.onRead();
    if (method !== "tools/list") return connection.request({ method, params }, trial.signal);
    this.announcedVersion = connection.tools.version;
    this.events.emit("listed");
    // All in one page, since Gemini CLI reads only the first.
    return { tools: connection.tools.current };
  }

  private async call({ _meta, ...params }: Json, notify: Notify): Promise<Json> {
    const { connection, trial } = this;
    const { progressToken, ...meta } = record(_meta);
    const onprogress = (progress: Json): void =>
      void notify({
        method: "notifications/progress",
        params: { ...progress, progressToken },
      } as ServerNotification).catch(() => {});
    const [tool, args] = [String(params.name), record(params.arguments)];
    const result = await connection
      .callTool(
        { ...params, ...(_meta !== undefined && { _meta: meta }) },
        trial.signal,
        progressToken === undefined ? {} : { onprogress },
      )
      .catch((error) => {
        trial.onCall(tool, args, { text: messageOf(error), isError: true });
        throw error;
      });
    trial.onCall(tool, args, toolResult(result));
    if (connection.tools.version !== this.announcedVersion) await this.announceChange(notify);
    return result;
  }

  /** If the result came first, it would be chance whether the agent's next request had the new tools. */
  private async announceChange(notify: Notify): Promise<void> {
    this.announcedVersion = this.connection.tools.version;
    const listed = once(this.events, "listed", { signal: AbortSignal.timeout(RELIST_MS) }).then(
      () => sleep(TAKE_UP_MS),
      () =>
        this.connection.note(
          "changed its tools, and the agent did not list them again at once. Its users would get the same",
        ),
    );
    await notify({ method: "notifications/tools/list_changed" });
    await listed;
  }
}
