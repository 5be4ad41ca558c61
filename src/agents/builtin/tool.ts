import { z } from "zod";
import type { ToolResult } from "../../mcp/content.js";
import type { ToolCall } from "../../protocols/protocol.js";
import { InfrastructureError, messageOf } from "../../system/errors.js";
import { isRecord, parseJson } from "../../system/json.js";
import { clip, listed } from "../../system/text.js";

const MAX_RESULT_LENGTH = 30_000;

export interface Tool {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
  /** Set for a server's tool. */
  served?: { server: string; name: string };
  run(input: Record<string, unknown>): Promise<ToolResult>;
}

/** A tool of the agent's own. Whatever `run` throws goes back to the model as an error. */
export function defineTool<Input>(
  name: string,
  description: string,
  schema: z.ZodType<Input>,
  run: (input: Input) => Promise<string>,
): Tool {
  const { $schema, ...parameters } = z.toJSONSchema(schema);
  delete parameters.additionalProperties;
  return {
    name,
    description,
    parameters,
    async run(input) {
      // Models often send null for an argument that they mean to leave out.
      const parsed = schema.safeParse(
        Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)),
      );
      if (!parsed.success) {
        const complaints = parsed.error.issues.map((issue) => `"${issue.path.join(".")}": ${issue.message}`);
        return { text: `Wrong arguments. ${complaints.join("; ")}`, isError: true };
      }
      try {
        return { text: clip(await run(parsed.data), MAX_RESULT_LENGTH), isError: false };
      } catch (error) {
        if (error instanceof InfrastructureError) throw error;
        return { text: clip(messageOf(error), MAX_RESULT_LENGTH), isError: true };
      }
    },
  };
}

export function argumentsOf(call: ToolCall): Record<string, unknown> | undefined {
  const input = call.arguments.trim() ? parseJson(call.arguments) : {};
  return isRecord(input) ? input : undefined;
}

export async function callTool(call: ToolCall, tools: Tool[]): Promise<ToolResult> {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) {
    const known =
      tools.length > 0 ? `The tools are ${listed(tools.map(({ name }) => name))}.` : "There are no tools.";
    return { text: `There is no tool "${call.name}". ${known}`, isError: true };
  }
  const input = argumentsOf(call);
  if (input) return tool.run(input);
  return { text: `The arguments are not a valid JSON object: ${clip(call.arguments, 500)}`, isError: true };
}
