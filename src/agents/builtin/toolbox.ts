import { z } from "zod";
import type { Arm, Skill, Task } from "../../bench/bench.js";
import { providerNamed } from "../../bench/providers.js";
import { shortName } from "../../bench/skills.js";
import type { Connection } from "../../mcp/connection.js";
import type { ServerTools } from "../../mcp/server-tools.js";
import type { Session } from "../../meter/session.js";
import { runShell } from "../../process/shell.js";
import { clip, decodeText, listed } from "../../system/text.js";
import { makeFolders } from "../../workspace/layout.js";
import type { AgentContext } from "../agent.js";
import { confine, fileTools, readBytes } from "./files.js";
import { skillText } from "./prompts.js";
import { plainSchema } from "./schema.js";
import { searchTools } from "./search.js";
import { defineTool, type Tool } from "./tool.js";

const COMMAND_TIMEOUT_S = 120;
const MAX_SERVER_RESULT_LENGTH = 100_000;

/** A task without a fixture has no workspace, so it gets only the arm's tools. */
export function toolsFor(
  context: AgentContext,
  connections: Connection[],
  serverTools: ServerTools[],
): Tool[] {
  const { task, arm, folders, session } = context;
  const { work } = folders;
  return [
    ...(task.fixture ? [...fileTools(work), ...searchTools(work, session.signal), shellTool(context)] : []),
    ...(arm.skills.length > 0 ? [skillTool(arm.skills)] : []),
    ...connections.flatMap((connection) => toolsOfServer(connection, serverTools, session)),
  ];
}

/** The names of those tools that come from no server, for when there is no trial to ask. */
export function ownToolNames(task: Pick<Task, "fixture">, arm: Pick<Arm, "skills">): string[] {
  return [
    ...(task.fixture ? ["read", "write", "edit", "grep", "glob", "bash"] : []),
    ...(arm.skills.length > 0 ? ["skill"] : []),
  ];
}

function shellTool({ scope, folders, env, session, task }: AgentContext): Tool {
  return defineTool(
    "bash",
    `Run a shell command in the workspace. timeout is in seconds, ${COMMAND_TIMEOUT_S} unless given.`,
    z.object({ command: z.string(), timeout: z.coerce.number().optional() }),
    async ({ command, timeout = 0 }) => {
      const seconds = timeout > 0 ? timeout : COMMAND_TIMEOUT_S;
      const timeoutMs = Math.min(seconds * 1000, task.limits.timeoutMs);
      // Its last command may have deleted the very folder that this one starts in.
      makeFolders(folders.root);
      const result = await runShell(scope, command, {
        cwd: folders.work,
        env,
        timeoutMs,
        signal: session.signal,
      });
      if (result.timedOut)
        throw new Error(`The command was stopped after ${seconds} seconds.\n${result.output}`);
      // A command that fails, such as a failing test, is a normal result and not an error of the tool.
      return result.exitCode === 0 ? result.output : `${result.output}\n[exit code ${result.exitCode}]`;
    },
  );
}

function skillTool(skills: Skill[]): Tool {
  return defineTool(
    "skill",
    "Load a skill by name. With file, read one of the files that the skill mentions.",
    z.object({ name: z.string(), file: z.string().optional() }),
    async ({ name, file }) => {
      const skill = skills.find((candidate) => [candidate.name, shortName(candidate)].includes(name));
      if (!skill)
        throw new Error(
          `There is no skill "${name}". Use ${listed(
            skills.map((s) => s.name),
            "or",
          )}.`,
        );
      if (file) return decodeText(await readBytes(confine(skill.folder, file)));
      return skillText(skill);
    },
  );
}

function toolsOfServer(
  connection: Connection,
  serverTools: ServerTools[],
  { endpoint, signal }: Session,
): Tool[] {
  // The schema is part of what is measured, so it is changed only where it would be refused.
  const { needsPlainSchemas } = providerNamed(endpoint.provider) ?? {};
  const tools = serverTools.find((listing) => listing.server === connection.name)?.tools ?? [];
  return tools.map(({ name, wireName, description, inputSchema: { $schema, ...schema } }) => ({
    name: wireName,
    description,
    // Some providers reject an object schema without properties.
    parameters: { properties: {}, ...(needsPlainSchemas ? plainSchema(schema) : schema) },
    async run(input) {
      const { text, isError } = await connection.call(name, input, signal);
      return { text: clip(text, MAX_SERVER_RESULT_LENGTH), isError };
    },
  }));
}
