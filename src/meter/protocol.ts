import type { Settings } from "../bench/schema/settings.js";

export type Json = Record<string, unknown>;

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote them, which need not be valid JSON. */
  arguments: string;
}

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  text: string;
  reasoning?: string;
  toolCalls?: ToolCall[];
  toolCallId?: string;
}

export interface OfferedTool {
  name: string;
  description: string;
}

/** What a request puts before the model. */
export interface Prompt {
  messages: Message[];
  tools: OfferedTool[];
}

/** `input` includes cached tokens and `output` includes reasoning, whatever the provider's habit. */
export interface Tokens {
  input: number;
  cachedInput: number | null;
  output: number;
  reasoning: number | null;
}

export interface Reply {
  model: string | null;
  text: string;
  reasoning: string;
  toolCalls: ToolCall[];
  finishReason: string | null;
  tokens: Tokens | null;
  costUsd: number | null;
  /** Some providers report a failure inside a 200. */
  error: { status: number; message: string } | null;
}

/** Assembles a reply from a whole body or from the events of a stream. */
export interface ReplyReader {
  add(data: unknown): void;
  /** Takes the data of an event that is not JSON. */
  mark(text: string): void;
  readonly reply: Reply;
  /** Whether the server said that the reply is over, as opposed to just going away. */
  readonly complete: boolean;
}

/** One wire format that agents speak to models. */
export interface Protocol {
  /** The path below the model's base URL for a request to `path`, if this protocol serves it. */
  route(path: string): string | undefined;
  /** The request to send on: for the bench's model, with the arm's settings, and asking for usage. */
  prepare(request: Json, model: string, settings: Settings): Json;
  /** Picks out the events that only we asked for, which could trip up the agent's parser. */
  unrequestedEvents(request: Json): ((data: unknown) => boolean) | undefined;
  readPrompt(request: Json): Prompt;
  newReader(): ReplyReader;
}
