import { serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { Output } from "../process/output.js";
import type { Child } from "../process/processes.js";
import { isRecord, parseJson } from "../system/json.js";

const NEWLINE = 10;
const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

/** Like the SDK's stdio transport, but over a process group: the SDK's orphans what `npx` or `uvx` started. */
export class ChildTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  readonly stderr: Output;
  /** The SDK's own buffer copies all of a line for each piece of it. */
  private pieces: Buffer[] = [];
  private size = 0;

  constructor(private readonly child: Child) {
    this.stderr = new Output(child.stderr);
  }

  async start(): Promise<void> {
    this.child.stdout.on("data", (bytes: Buffer) => this.receive(bytes));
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

  private receive(bytes: Buffer): void {
    let start = 0;
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      const last = bytes.subarray(start, end);
      this.take((this.size > 0 ? Buffer.concat([...this.pieces, last]) : last).toString());
      [this.pieces, this.size, start] = [[], 0, end + 1];
    }
    if (start < bytes.length) this.pieces.push(bytes.subarray(start));
    this.size += bytes.length - start;
    if (this.size > MAX_MESSAGE_BYTES) this.child.stdout.destroy();
  }

  /** Many servers log to stdout. A line that is no message is passed over, as real clients do. */
  private take(line: string): void {
    const message = /^\s*\{/.test(line) ? parseJson(line) : undefined;
    // The client checks the rest of its form.
    if (isRecord(message) && message.jsonrpc === "2.0") this.onmessage?.(message as JSONRPCMessage);
  }
}
