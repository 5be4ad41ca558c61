/** What a request says, whatever its protocol. */
export interface Conversation {
  model: string;
  streams: boolean;
  /** How many replies the model has given in this conversation. */
  turn: number;
  system: string;
  /** The first user message. In the other protocols than chat completions, all user text, which CLIs split up. */
  prompt: string;
  tools: string[];
  results: string[];
  /** Under their names in chat completions. */
  settings: Partial<Record<"temperature" | "top_p" | "max_tokens" | "reasoning_effort", unknown>>;
}

/** Named as in chat completions, which gets any other fields as written. */
export interface Usage {
  prompt_tokens: number;
  completion_tokens: number;
  [field: string]: unknown;
}

export interface Answer {
  id: string;
  model: string;
  text: string;
  reasoning: string;
  calls: { id: string; name: string; input: string }[];
  usage: Usage | null;
}

/** A protocol as a model server sees it. None of this comes from the meter, so that each checks the other. */
export interface Wire<Body> {
  path: RegExp;
  read(body: Body, path: string): Conversation;
  whole(answer: Answer, body: Body): object;
  stream(answer: Answer, body: Body): string[];
}

export type Content = string | { text?: string }[];

export const SIGNATURE = "c2lnbmVk";

export const event = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`;
export const namedEvent = (data: { type: string }) => `event: ${data.type}\n${event(data)}`;
export const halves = (whole: string) => [whole.slice(0, whole.length / 2), whole.slice(whole.length / 2)];

export const textsOf = (content: Content = []) =>
  typeof content === "string" ? [content] : content.flatMap((part) => part.text ?? []);

/** Of the input, 30% is read from the cache and 20% written to it. Of the output, 40% is reasoning. */
export const sharesOf = ({ prompt_tokens: input, completion_tokens: output }: Usage) => ({
  input,
  output,
  cached: Math.floor(input * 0.3),
  written: Math.floor(input * 0.2),
  reasoning: Math.floor(output * 0.4),
});
