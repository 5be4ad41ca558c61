import { z } from "zod";
import { PART_SCHEMAS } from "../arm-parts.js";
import { agentSchema, ignoreKey, problem, text, texts } from "./common.js";
import { regex } from "./gates.js";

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
    model: text.optional().describe('The entry of "models" that this arm asks.'),
    oneshot: oneshotSchema.optional(),
    ...Object.fromEntries(Object.values(PART_SCHEMAS).map(({ key, schema }) => [key, schema.optional()])),
    without: texts
      .optional()
      .describe("Names or globs of tools and skills to leave out, such as [export_all]."),
    ignore: ignoreKey,
    build: text
      .optional()
      .describe("A shell command that builds the arm's servers, once, in the bench's folder."),
    watch: texts
      .refine(
        ([first]) => !first?.startsWith("!"),
        problem(
          'A pattern with "!" only leaves out files of the patterns before it.',
          'Start the list with "**".',
        ),
      )
      .optional()
      .describe("Globs of the files that this arm is made of, such as [src/**, package-lock.json]."),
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
  .describe("One way to equip the agent: mcp, skills, files, plugins, a model or more. {} changes nothing.");
