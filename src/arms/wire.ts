import type { Session } from "../meter/session.js";
import type { Message, OfferedTool } from "../protocols/protocol.js";
import { unique } from "../system/collections.js";
import { escapeRegex } from "../system/regex.js";

/** A shorter text, such as "Use the tools", can be part of an agent's own prompt by chance. */
const MIN_DISTINCT_LENGTH = 60;

/** Agents re-wrap, escape and shorten what they are given, so only letters and digits are compared. */
export const normalize = (text: string): string => text.toLowerCase().replace(/&#?\w+;|[^\p{L}\p{N}]/gu, "");

export const isDistinct = (text: string): boolean => normalize(text).length >= MIN_DISTINCT_LENGTH;

/** Shorter lines, such as a heading, are in many texts by chance. */
const MIN_LINE_LENGTH = 8;

/** A text's lines, normalized. A text with only short lines is taken as one. */
export function linesOf(text: string): string[] {
  const lines = text.split("\n").map(normalize);
  const long = lines.filter(({ length }) => length >= MIN_LINE_LENGTH);
  return long.length > 0 ? long : [lines.join("")].filter(Boolean);
}

/** The share of some lines, by their length, that passes a test. */
export function shareOfLines(lines: string[], test: (line: string) => boolean): number {
  return lines.filter(test).join("").length / (lines.join("").length || 1);
}

/** The first lines of a skill or a command, normalized. Tools number its lines, and agents fill in its variables. */
export function sampleOfBody(body: string): string[] {
  const fixed = body.split("\n").filter((line) => !/\$|!`/.test(line));
  const pieces = fixed.some(normalize) ? fixed : body.split(/\$\{?\w+\}?|!`.*`/);
  return pieces.map(normalize).filter(Boolean).slice(0, 10);
}

/** What a trial's requests held, arranged for the check of exposure. */
export class Wire {
  /** The tools that the agent offered in its first turn. A server that joins later does not count as offered. */
  readonly firstTools: OfferedTool[];
  readonly allTools: OfferedTool[];
  readonly calledTools: OfferedTool[];
  /** What the agent wrote, as opposed to what the model wrote or a tool returned. It is normalized. */
  readonly prompts: string;
  private readonly messages: Message[];
  private readonly expected: string;
  private toldText: string | undefined;

  /** `expected` is all that the task and the trial's own arm put into prompts. */
  constructor(
    readonly session: Session,
    expected: string[],
  ) {
    const { exchanges } = session;
    const prompts = exchanges.map((exchange) => exchange.prompt);
    const turn = (index: number): number =>
      prompts[index]?.messages.filter((m) => m.role === "assistant").length ?? 0;
    const first = prompts.findIndex((prompt) => prompt.tools.length > 0);
    const called = new Set(exchanges.flatMap(({ reply }) => reply?.toolCalls.map((call) => call.name) ?? []));
    this.firstTools = turn(first) <= turn(0) ? (prompts[first]?.tools ?? []) : [];
    this.allTools = [
      ...new Map(prompts.flatMap(({ tools }) => tools.map((tool) => [tool.name, tool]))).values(),
    ];
    this.calledTools = this.allTools.filter((tool) => called.has(tool.name));
    this.messages = unique([...prompts, session.unsent].flatMap((prompt) => prompt?.messages ?? []));
    this.prompts = [this.textOf(isAgents), ...this.allTools.map((tool) => normalize(tool.description))].join(
      "\n",
    );
    this.expected = expected.map(normalize).join("");
  }

  /** Null if no request passed the meter, so that nothing is known. */
  ifSeen(fact: boolean): boolean | null {
    return this.session.exchanges.length > 0 ? fact : null;
  }

  /** Whether a text is in the prompts, though neither the task nor the trial's own arm has it. */
  isForeign(text: string): boolean {
    return this.prompts.includes(normalize(text)) && !this.expected.includes(normalize(text));
  }

  /** Whether most of a text is foreign, as it is when the fixture has an earlier version of it. */
  isMostlyForeign(text: string): boolean {
    const lines = linesOf(text);
    const foreign = lines.filter((line) => this.prompts.includes(line) && !this.expected.includes(line));
    return isDistinct(foreign.join("")) && 2 * foreign.join("").length >= lines.join("").length;
  }

  /** Whether the agent has a name in one of its lists, such as that of its skills. */
  lists(name: string): boolean {
    const entry = new RegExp(
      `(^\\s*[-*] +|<name>)([\\w-]+:)?${escapeRegex(name)}(\\s*$|: |</name>| \\()`,
      "m",
    );
    const texts = [
      ...this.messages.filter(isAgents).map(({ text }) => text),
      ...this.allTools.map((tool) => tool.description),
    ];
    return texts.some((text) => entry.test(text));
  }

  /** All that the model was told, by the agent or by a tool. It is normalized. */
  get told(): string {
    this.toldText ??= this.textOf(({ role }) => role !== "assistant");
    return this.toldText;
  }

  /** Whether the body of a skill or a command reached the model. */
  wasLoaded(body: string): boolean {
    const lines = sampleOfBody(body);
    return lines.length > 0 && lines.every((line) => this.told.includes(line));
  }

  /** Whether the agent wrote a text word for word, on lines that hold nothing else. */
  hasLines(text: string): boolean {
    const words = text.trim().split(/\s+/).map(escapeRegex);
    const lines = new RegExp(`^[ \\t]*${words.join("\\s+")}\\s*$`, "m");
    return this.messages.some((message) => isAgents(message) && lines.test(message.text));
  }

  /** The normalized text of some messages. */
  private textOf(wanted: (message: Message) => boolean): string {
    return this.messages
      .filter(wanted)
      .map(({ text }) => normalize(text))
      .join("\n");
  }
}

function isAgents({ role }: Message): boolean {
  return role === "system" || role === "user";
}
