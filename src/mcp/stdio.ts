import { serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { Output } from "../process/output.js";
import type { Child } from "../process/processes.js";
import { isRecord, parseJson } from "../system/json.js";

const MAX_MESSAGE_LENGTH = 64 * 1024 * 1024;

/** Like the SDK's stdio transport, but over a process group: the SDK's orphans what `npx` or `uvx` started. */
export class ChildTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  readonly stderr: Output;
  private unfinishedLine = "";

  constructor(private readonly child: Child) {
    this.stderr = new Output(child.stderr);
  }

  async start(): Promise<void> {
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => this.receive(text));
    const silenced = new Promise((resolve) => this.child.stdout.once("close", resolve));
    void Promise.race([this.child.exited, silenced])
      .then(() => this.stderr.drained())
      .then(() => this.onclose?.());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.child.stdin.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    await this.child.stop();
  }

  private receive(text: string): void {
    const [first, ...others] = text.split("\n");
    const lines = [this.unfinishedLine + first, ...others];
    this.unfinishedLine = lines.pop() ?? "";
    for (const line of lines) this.take(line);
    if (this.unfinishedLine.length > MAX_MESSAGE_LENGTH) this.child.stdout.destroy();
  }

  /** Many servers log to stdout. A line that is no message is passed over, as real clients do. */
  private take(line: string): void {
    const message = /^\s*\{/.test(line) ? parseJson(line) : undefined;
    // The client checks the rest of its form.
    if (isRecord(message) && message.jsonrpc === "2.0") this.onmessage?.(message as JSONRPCMessage);
  }
}
