import * as z from "zod/mini";
import { slug } from "../system/hash.js";

export const FORMAT = 1;

const amount = z.number().check(z.nonnegative());
const known = z.nullable(amount);
const flag = z.nullable(z.boolean());
const ordinal = z.int().check(z.positive());

/** One line of trials.jsonl. What does not apply, or is not known, is null. */
export const trialSchema = z.object({
  format: z.literal(FORMAT),
  id: z.string(),
  attempt: ordinal,
  model: z.string(),
  arm: z.string(),
  task: z.string(),
  repeat: ordinal,
  outcome: z.enum(["pass", "fail", "error", "invalid"]),
  reason: z.nullable(z.string()),
  gates: z.array(z.object({ name: z.string(), pass: z.boolean(), detail: z.nullable(z.string()) })),
  usage: z.object({
    input: known,
    cachedInput: known,
    output: known,
    reasoning: known,
    requests: known,
    /** A request was cut off, so more was spent than is counted. */
    partial: z._default(z.boolean(), false),
  }),
  costUsd: known,
  wallMs: known,
  tools: z.object({ calls: known, errors: known, byName: z.record(z.string(), amount) }),
  exposure: z.object({
    offered: flag,
    used: flag,
    parts: z._default(
      z.array(
        z.object({
          kind: z.enum(["server", "skill", "instructions", "setting"]),
          name: z.string(),
          offered: flag,
          used: flag,
        }),
      ),
      [],
    ),
  }),
  diff: z.nullable(z.object({ files: known, lines: known, minimality: known })),
  regressionFree: flag,
  lintClean: flag,
  simulated: z._default(z.boolean(), false),
  startedAt: z._default(z.nullable(z.string()), null),
  /** The name of the machine that ran it. */
  host: z._default(z.nullable(z.string()), null),
});

export type Trial = z.output<typeof trialSchema>;

export type TrialKey = Pick<Trial, "model" | "arm" | "task" | "repeat">;

/** Also the name of the trial's folder. */
export function trialId({ model, arm, task, repeat }: TrialKey): string {
  return [slug(model), slug(arm), slug(task), repeat].join("__");
}

/** Whether the trial says something about its task. The others are lost. */
export function isGraded(trial: Pick<Trial, "outcome">): boolean {
  return trial.outcome === "pass" || trial.outcome === "fail";
}
