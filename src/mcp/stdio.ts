import { ReadBuffer, serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { Output } from "../system/output.js";
import type { Child } from "../system/processes.js";

const LARGEST_MESSAGE = 64 * 1024 * 1024;

/** Like the SDK's stdio transport, but over a process group: the SDK's orphans what `npx` or `uvx` started. */
export class ChildTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  readonly stderr: Output;
  private readonly buffer = new ReadBuffer({ maxBufferSize: LARGEST_MESSAGE });

  constructor(private readonly child: Child) {
    this.stderr = new Output(child.stderr);
  }

  async start(): Promise<void> {
    this.child.stdout.on("data", (bytes: Buffer) => this.receive(bytes));
    void this.child.exited.then(() => this.stderr.drained()).then(() => this.onclose?.());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.child.stdin.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    await this.child.stop();
  }

  private receive(bytes: Buffer): void {
    try {
      this.buffer.append(bytes);
    } catch {
      void this.close();
    }
    for (;;) {
      try {
        const message = this.buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch {
        // Many servers log to stdout. A line that is no message is passed over, as real clients do.
      }
    }
  }
}
