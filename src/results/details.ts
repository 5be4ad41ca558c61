import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { slug } from "../system/hash.js";
import { readStored } from "./read.js";
import type { Results } from "./results.js";
import { amount, flag, type Infer, listOf, nullable, object, oneOf, or, text } from "./schema.js";
import type { Trial } from "./trial.js";

/** The files of a trial's folder. */
export const FILES = {
  trajectory: "trajectory.json",
  traffic: "traffic.jsonl",
  patch: "patch.diff",
  reference: "reference.diff",
  gateLog: "gates.log",
  agentLog: "agent.log",
} as const;

export function serverLogFile(server: string): string {
  return `server-${slug(server)}.log`;
}

const messageShape = object({
  role: oneOf("system", "user", "assistant", "tool"),
  text,
  reasoning: or(text, ""),
  toolCalls: or(listOf(object({ id: text, name: text, arguments: text })), []),
  toolCallId: or(text, ""),
});

const trajectoryShape = object({
  answer: text,
  /** Whether the agent ended by itself, on a sound rig, so that its work is fit to grade. */
  finished: nullable(flag),
  /** Whether a secret was taken out of its answer or patch, which are then not what was graded. */
  redacted: or(flag, false),
  /** Where the trial ran, as its messages spell it. */
  folder: or(text, ""),
  messages: listOf(messageShape),
  /** As the tools gate sees them. */
  calls: or(listOf(object({ name: text, aliases: listOf(text), isReal: flag })), []),
  /** The tokens of each request, side requests included. */
  turns: or(listOf(object({ input: nullable(amount), output: nullable(amount) })), []),
});

export type Trajectory = Infer<typeof trajectoryShape>;
export type StoredMessage = Infer<typeof messageShape>;

/** What a reader wants of a trial, beyond its line. */
export interface Details extends Trajectory {
  patch: string | undefined;
  reference: string | undefined;
  gateLog: string | undefined;
}

/** A trial's own folder, if it came with one. An id from a stranger's file may lead nowhere else. */
export function folderOf({ homes }: Results, { id }: Trial): string | undefined {
  const home = homes?.get(id);
  const folder = home && basename(id) === id && !id.startsWith(".") ? join(home, "trials", id) : undefined;
  return folder && existsSync(join(folder, FILES.trajectory)) ? folder : undefined;
}

export function readTrajectory(folder: string): Trajectory {
  return readStored(join(folder, FILES.trajectory), trajectoryShape);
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
