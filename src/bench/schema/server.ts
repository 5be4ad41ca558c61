import { z } from "zod";
import { duration, problem, text, texts } from "./common.js";

const variables = z.record(z.string(), z.string());

export const serverKeys = z.object({
  type: z
    .enum(["stdio", "http", "streamable-http", "sse"])
    .optional()
    .describe("The transport. A url without it tries Streamable HTTP, then SSE."),
  command: text.optional().describe("The program that is the server."),
  args: z.array(z.string()).optional().describe("The program's arguments."),
  env: variables.optional().describe("Variables for the program, such as {API_KEY: '${DOCS_KEY}'}."),
  cwd: text.optional().describe("The folder to start in. The default is the folder of this file."),
  url: text
    .optional()
    .describe("The address of a running server, or with ${PORT} that of the one which command starts."),
  headers: variables.optional().describe("HTTP headers, such as {Authorization: 'Bearer ${DOCS_KEY}'}."),
  writable: texts
    .optional()
    .describe("Folders that the server may write to in the sandbox, such as its cache."),
  reuse: z.boolean().optional().describe("true, to keep one process across trials."),
  "startup-timeout": duration("The time that the server may take to list its tools").optional(),
});

export const serverSchema = serverKeys
  .refine(
    (server) => server.command ?? server.url,
    problem("A server needs a way to reach it.", 'Give it "command" or "url".'),
  )
  .refine(
    ({ command, url }) => !command || !url || /:\$\{PORT(:-\d*)?\}/.test(url),
    problem(
      'A server with both "command" and "url" gets a free port in each trial, and this "url" has no place for it.',
      "Write it like http://127.0.0.1:${PORT}/mcp, or remove one of the two keys.",
    ),
  )
  .refine(
    (server) =>
      (server.command || !(server.args ?? server.env ?? server.cwd)) && (server.url || !server.headers),
    problem(
      "This server mixes two kinds.",
      '"args", "env" and "cwd" go with "command"; "headers" with "url".',
    ),
  )
  .refine(
    (server) => !server.type || (server.type === "stdio") === (server.url === undefined),
    problem('"type" does not fit this server.', 'Use stdio with "command", and http or sse with "url".'),
  )
  .refine(
    (server) => !(server.reuse && JSON.stringify(server).includes("${WORKSPACE")),
    problem("A reused server cannot take ${WORKSPACE}, which differs by trial.", 'Remove "reuse".'),
  )
  .describe("An MCP server, as in .mcp.json: {command, args, env}, {url, headers}, or both.");

/** Names or globs of tools. */
export interface ToolFilter {
  only?: string[];
  /** The last glob that matches decides, and one that starts with `!` turns a tool on again. */
  except?: string[];
  /** From the arm's `without`. */
  without?: string[];
}

/** `tools` comes from another client's file, or from the arm's `without`. */
export type ServerEntry = z.output<typeof serverSchema> & { tools?: ToolFilter };

export const serversSchema = z.record(z.string(), serverSchema);
