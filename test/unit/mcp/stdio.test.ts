import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import type { ServerProcess } from "../../../src/mcp/server-process.js";
import { ChildTransport } from "../../../src/mcp/stdio.js";
import { Output } from "../../../src/process/output.js";
import { anyText, cuts, pour } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

test("a server's messages are the same however its output is cut, and whatever it logs between them", async () => {
  const lines = fc.array(fc.tuple(anyText, anyText, fc.constantFrom("\n", "\r\n")), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(lines, cuts, async (said, places) => {
      const messages = said.map(([text], id) => ({ jsonrpc: "2.0", id, result: { text } }));
      const stdout = new PassThrough();
      const transport = new ChildTransport({
        child: { stdout, exited: new Promise(() => {}) },
        log: new Output(),
      } as unknown as ServerProcess);
      const heard: unknown[] = [];
      transport.onmessage = (message) => heard.push(message);
      await transport.start();
      const text = said.map(([, log, end], id) => log + end + JSON.stringify(messages[id]) + end).join("");
      await pour(text, places, stdout);
      expect(heard).toEqual(messages);
    }),
    { numRuns: 40 },
  );
});
