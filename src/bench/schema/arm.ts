import { z } from "zod";
import { agentSchema, duration, ignoreKey, problem, text, texts } from "./common.js";
import { regex } from "./gates.js";
import { settingsSchema } from "./settings.js";

const variables = z.record(z.string(), z.string());

export const serverSchema = z
  .object({
    type: z
      .enum(["stdio", "http", "streamable-http", "sse"])
      .optional()
      .describe("The transport. A url without it tries Streamable HTTP, then SSE."),
    command: text.optional().describe("The program that is the server."),
    args: z.array(z.string()).optional().describe("The program's arguments."),
    env: variables.optional().describe("Variables for the program, such as {API_KEY: '${DOCS_KEY}'}."),
    cwd: text.optional().describe("The folder to start in. The default is the folder of this file."),
    url: text.optional().describe("The address of a running server."),
    headers: variables.optional().describe("HTTP headers, such as {Authorization: 'Bearer ${DOCS_KEY}'}."),
    writable: texts
      .optional()
      .describe("Folders that the server may write to in the sandbox, such as its cache."),
    reuse: z.boolean().optional().describe("true, to keep one process across trials."),
    "startup-timeout": duration("The time that the server may take to list its tools").optional(),
  })
  .refine(
    (server) => (server.command === undefined) !== (server.url === undefined),
    problem("A server needs exactly one way to reach it.", 'Give it either "command" or "url".'),
  )
  .refine(
    (server) => !(server.url ? (server.args ?? server.env ?? server.cwd) : server.headers),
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
  .describe("An MCP server, as in .mcp.json: {command, args, env} or {url, headers}.");

export type ServerEntry = z.output<typeof serverSchema>;

const servers = z.record(z.string(), serverSchema);

export const mcpFileSchema = z.object({
  $schema: z.string().optional(),
  "mcp-servers": servers.optional(),
  servers: servers.optional(),
  inputs: z.unknown().optional(),
});

const call = z.object({
  tool: text.describe("The name of the server's tool."),
  arguments: z.record(z.string(), z.unknown()).describe('Its arguments, such as {query: "{{prompt}}"}.'),
});

const oneshotSchema = call
  .partial()
  .extend({
    preset: z
      .enum(["context7", "deepcon", "exa", "nia"])
      .optional()
      .describe("A known server, in place of the other keys."),
    error: regex.optional().describe("A regular expression for replies that are errors in disguise."),
    fallback: call.optional().describe("A second call, for when the first fails."),
  })
  .refine(
    (entry) => (entry.preset ? Object.keys(entry).length === 1 : entry.tool && entry.arguments),
    problem("This is neither a preset nor a whole call.", 'Give "preset" alone, or "tool" and "arguments".'),
  )
  .describe("The one call that agent: oneshot makes: {preset: context7}, or {tool, arguments}.");

export const armSchema = z
  .object({
    extends: text.optional().describe("The name of an arm to start from."),
    agent: agentSchema.optional(),
    oneshot: oneshotSchema.optional(),
    mcp: z
      .union([text, servers])
      .optional()
      .describe("MCP servers by name, or the path of an .mcp.json file."),
    instructions: texts.optional().describe("A file to add to the system prompt, or the text itself."),
    skills: texts.optional().describe("Folders that each hold a SKILL.md."),
    settings: settingsSchema.optional(),
    ignore: ignoreKey,
    build: text
      .optional()
      .describe("A shell command that builds the arm's servers, once, in the bench's folder."),
    ref: text
      .optional()
      .describe("A git ref, or base: this arm is the one that it extends, as that ref has it."),
  })
  .refine(
    (arm) =>
      !arm.ref || (arm.extends && Object.keys(arm).every((key) => ["extends", "ref", "build"].includes(key))),
    problem(
      'An arm with "ref" is another arm as that ref has it.',
      'Give it "extends", and at most a "build".',
    ),
  )
  .describe("One way to equip the agent: mcp, instructions, skills or settings. {} changes nothing.");
