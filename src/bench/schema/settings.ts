import { z } from "zod";
import { count, problem } from "./common.js";

const number = z.number().optional();
const mapping = z.record(z.string(), z.unknown());
const RESERVED = ["model", "messages", "tools", "stream", "stream_options"];

/** Servers ignore fields that they do not know, so a typo here would pass for "no effect". Hence a closed list. */
export const settingsSchema = z
  .object({
    temperature: number,
    "top-p": number,
    "top-k": number,
    "min-p": number,
    seed: z.int().optional(),
    "max-tokens": count.optional(),
    "max-completion-tokens": count.optional(),
    "presence-penalty": number,
    "frequency-penalty": number,
    "repetition-penalty": number,
    "repeat-penalty": number,
    stop: z.array(z.string()).optional(),
    "reasoning-effort": z.string().optional(),
    verbosity: z.string().optional(),
    "parallel-tool-calls": z.boolean().optional(),
    "chat-template-kwargs": mapping.optional(),
    extra: mapping
      .refine(
        (fields) => !RESERVED.some((name) => name in fields),
        problem(`Settings cannot replace ${RESERVED.join(", ")}.`, "Remove that field."),
      )
      .optional()
      .describe("Any other fields of the request, sent exactly as written."),
  })
  .describe("Fields for every model request, such as {temperature: 0}. Unlisted ones go under extra.");

/** Request fields, named as they are on the wire. */
export type Settings = Record<string, unknown>;

export function wireSettings({ extra, ...listed }: z.output<typeof settingsSchema> = {}): Settings {
  const fields = Object.entries(listed).map(([key, value]) => [key.replaceAll("-", "_"), value]);
  return { ...Object.fromEntries(fields), ...extra };
}
