import { slug } from "../system/hash.js";
import {
  amount,
  flag,
  type Infer,
  listOf,
  mapOf,
  nullable,
  object,
  oneOf,
  or,
  ordinal,
  sparse,
  text,
} from "./schema.js";

export const FORMAT = 1;

/** How a tools gate's detail starts when a required call was not made. Reports look for it in stored trials. */
export const NEVER_CALLED = "never called";

const figure = nullable(amount);
const fact = nullable(flag);
const part = object({
  kind: oneOf("server", "skill", "instructions", "setting"),
  name: text,
  offered: fact,
  used: fact,
});

/** One judge's opinion. An abstention has nulls, and the reason for it. */
const voteShape = object({
  judge: text,
  pass: fact,
  completeness: fact,
  relevance: fact,
  score: figure,
  confidence: nullable(text),
  reason: nullable(text),
  tokens: figure,
  costUsd: figure,
});

export type Vote = Infer<typeof voteShape>;

/** One line of trials.jsonl. What does not apply, or is not known, is null. */
export const trialShape = object({
  format: oneOf(FORMAT),
  id: text,
  attempt: ordinal,
  model: text,
  arm: text,
  task: text,
  repeat: ordinal,
  outcome: oneOf("pass", "fail", "error", "invalid"),
  reason: nullable(text),
  gates: listOf(
    object({
      name: text,
      pass: flag,
      detail: nullable(text),
      /** For a gate that runs tests: whether the task's own ran, were avoided by a shortcut, or could not be seen. */
      tests: nullable(oneOf("ran", "shortcut", "unknown")),
    }),
  ),
  /** A digest of all that the model wrote. Repeats that share it are copies. */
  transcript: nullable(text),
  /** How many replies were cut off at a length limit, and how many held a tool call that could not be read. */
  replies: sparse(object({ cutOff: figure, malformed: figure })),
  /** The arm's servers that crashed after they had started. */
  crashed: or(listOf(text), []),
  /** Files that the agent wrote and that git ignores, so that grading never saw them. */
  leftOut: or(listOf(text), []),
  usage: sparse(
    object({
      input: figure,
      cachedInput: figure,
      cacheWrite: figure,
      output: figure,
      reasoning: figure,
      requests: figure,
      /** A request was cut off, so more was spent than is counted. */
      partial: or(flag, false),
    }),
  ),
  /** Who counted the usage, cost and tool calls. */
  countedBy: or(oneOf("meter", "agent", "tokenizer"), "meter"),
  agent: nullable(object({ name: text, version: nullable(text) })),
  costUsd: figure,
  cache: sparse(
    object({
      /** Cached input tokens that the trial cannot have put in the cache itself. */
      inherited: figure,
      /** Its cost at the bench's prices, had the prompt cache been empty when it began. */
      coldCostUsd: figure,
    }),
  ),
  wallMs: figure,
  tools: sparse(object({ calls: figure, errors: figure, byName: or(mapOf(amount), {}) })),
  exposure: sparse(object({ offered: fact, used: fact, parts: or(listOf(part), []) })),
  diff: nullable(object({ files: figure, lines: figure, minimality: figure })),
  regressionFree: fact,
  lintClean: fact,
  /** `toolMs` is all of the agent's time that was not the model's. */
  speed: nullable(object({ firstTokenMs: figure, outputPerSecond: figure, modelMs: figure, toolMs: figure })),
  /** `models` are the names that the replies bore. */
  server: nullable(
    object({ kind: nullable(text), version: nullable(text), models: listOf(text), otherClients: fact }),
  ),
  gpu: nullable(
    object({
      name: text,
      memoryMiB: figure,
      utilisation: figure,
      energyJoules: figure,
      throttling: listOf(text),
      otherProcesses: listOf(text),
    }),
  ),
  votes: or(listOf(voteShape), []),
  context: nullable(
    object({ tokens: amount, tokenizer: text, coverage: figure, missing: listOf(text), fallback: flag }),
  ),
  simulated: or(flag, false),
  /** It ran on recorded replies, and is no evidence. */
  replayed: or(flag, false),
  startedAt: nullable(text),
  /** The name of the machine that ran it. */
  host: nullable(text),
});

export type Trial = Infer<typeof trialShape> & {
  /** In another tool's results, where one file can hold several experiments with a baseline each. */
  experiment?: string;
};

/** What a trial records when its source says nothing of these. */
export const UNOBSERVED: Pick<Trial, "transcript" | "replies" | "crashed" | "leftOut" | "cache"> = {
  transcript: null,
  replies: { cutOff: null, malformed: null },
  crashed: [],
  leftOut: [],
  cache: { inherited: null, coldCostUsd: null },
};

export type Outcome = Trial["outcome"];
export type TrialKey = Pick<Trial, "model" | "arm" | "task" | "repeat">;

/** Also the name of the trial's folder. */
export function trialId({ model, arm, task, repeat }: TrialKey): string {
  return [slug(model), slug(arm), slug(task), repeat].join("__");
}

/** Whether the trial says something about its task. The others are lost. */
export function isGraded(trial: Pick<Trial, "outcome">): boolean {
  return trial.outcome === "pass" || trial.outcome === "fail";
}

export function tokensOf({ usage }: Pick<Trial, "usage">): number | null {
  return usage.input === null || usage.output === null ? null : usage.input + usage.output;
}
