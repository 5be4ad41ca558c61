import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { slug } from "../system/hash.js";
import { readStored } from "./read.js";
import type { Results } from "./results.js";
import { amount, orElse, orNull } from "./schema.js";
import type { Trial } from "./trial.js";

/** The files of a trial's folder. */
export const FILES = {
  trajectory: "trajectory.json",
  traffic: "traffic.jsonl",
  patch: "patch.diff",
  state: "state.tar.gz",
  reference: "reference.diff",
  gateLog: "gates.log",
  agentLog: "agent.log",
} as const;

export function serverLogFile(server: string): string {
  return `server-${slug(server)}.log`;
}

const messageSchema = z.object({
  role: z.enum(["system", "user", "assistant", "tool"]),
  text: z.string(),
  reasoning: orElse(z.string(), ""),
  toolCalls: orElse(z.array(z.object({ id: z.string(), name: z.string(), arguments: z.string() })), []),
  toolCallId: orElse(z.string(), ""),
});

const trajectorySchema = z.object({
  answer: z.string(),
  /** Whether the agent ended by itself, in a valid trial, so that its work is fit to grade. */
  finished: orNull(z.boolean()),
  /** Whether a secret was taken out of its answer or patch, which are then not what was graded. */
  redacted: orElse(z.boolean(), false),
  /** The same for its calls. Null if they were stored without their arguments and results. */
  redactedCalls: orNull(z.boolean()),
  /** Where the trial ran, as its messages spell it. */
  folder: orElse(z.string(), ""),
  messages: z.array(messageSchema),
  /** As the tools gate sees them. */
  calls: orElse(
    z.array(
      z.object({
        name: z.string(),
        aliases: z.array(z.string()),
        isReal: z.boolean(),
        args: orNull(z.record(z.string(), z.unknown())),
        ok: orNull(z.boolean()),
        result: orNull(z.string()),
      }),
    ),
    [],
  ),
  /** The tokens of each request, side requests included. */
  turns: orElse(z.array(z.object({ input: orNull(amount), output: orNull(amount) })), []),
});

export type Trajectory = z.output<typeof trajectorySchema>;
export type StoredMessage = z.output<typeof messageSchema>;

/** What a reader wants of a trial, beyond its line. */
export interface Details extends Trajectory {
  patch: string | undefined;
  reference: string | undefined;
  gateLog: string | undefined;
}

/** A trial's own folder, if it came with one. An id from someone else's file must not lead outside it. */
export function folderOf({ homes }: Results, { id }: Trial): string | undefined {
  const home = homes?.get(id);
  const folder = home && basename(id) === id && !id.startsWith(".") ? join(home, "trials", id) : undefined;
  return folder && existsSync(join(folder, FILES.trajectory)) ? folder : undefined;
}

export function readTrajectory(folder: string): Trajectory {
  return readStored(join(folder, FILES.trajectory), trajectorySchema);
}

export function readDetails(folder: string): Details {
  const optional = (name: string): string | undefined =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : undefined;
  return {
    ...readTrajectory(folder),
    patch: optional(FILES.patch),
    reference: optional(FILES.reference),
    gateLog: optional(FILES.gateLog),
  };
}
