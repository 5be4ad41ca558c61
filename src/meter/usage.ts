import type { Message, Reply, Tokens } from "../protocols/protocol.js";
import type { Trial } from "../results/trial.js";
import { mean, sum } from "../stats/summary.js";
import type { Exchange } from "./session.js";

/**
 * The totals of a trial. One finished reply without a figure makes that total unknown. A reply that was cut
 * off has none to give, so the trial keeps what it had and is marked partial.
 */
export function totalUsage(exchanges: Exchange[]): Pick<Trial, "usage" | "costUsd"> {
  const counted = exchanges.flatMap(({ reply, complete }) =>
    reply && (complete || reply.tokens) ? [reply] : [],
  );
  const total = (figure: (reply: Reply) => number | null | undefined): number | null => {
    const figures = counted.map(figure).filter((value) => typeof value === "number");
    return figures.length > 0 && figures.length === counted.length ? figures.reduce((a, b) => a + b) : null;
  };
  // Providers leave out these shares when they are zero, so one mention shows that they are counted.
  const share = (key: keyof Tokens): number | null =>
    counted.some(({ tokens }) => typeof tokens?.[key] === "number")
      ? total(({ tokens }) => tokens && (tokens[key] ?? 0))
      : null;
  return {
    usage: {
      input: total(({ tokens }) => tokens?.input),
      cachedInput: share("cachedInput"),
      cacheWrite: share("cacheWrite"),
      output: total(({ tokens }) => tokens?.output),
      reasoning: share("reasoning"),
      requests: exchanges.length,
      partial: exchanges.some(
        ({ complete, reply, refusals }) => !complete && (reply || refusals.length === 0),
      ),
    },
    costUsd: total((reply) => reply.costUsd),
  };
}

/** Where a trial's time went. The first token can be timed only in a stream. */
export function speedOf(exchanges: Exchange[], wallMs: number): Trial["speed"] {
  if (exchanges.length === 0) return null;
  const streams = exchanges.flatMap(({ firstTokenMs, ms, reply }) =>
    firstTokenMs === undefined ? [] : [{ firstTokenMs, ms, output: reply?.tokens?.output }],
  );
  const counted = streams.filter(({ output = 0 }) => output > 1);
  const writingMs = sum(counted.map(({ ms, firstTokenMs }) => ms - firstTokenMs));
  // An agent's requests can overlap.
  const modelMs = Math.min(wallMs, sum(exchanges.map(({ ms }) => ms)));
  return {
    firstTokenMs: mean(streams.map(({ firstTokenMs }) => firstTokenMs)),
    outputPerSecond:
      writingMs > 0 ? (1000 * sum(counted.map(({ output = 1 }) => output - 1))) / writingMs : null,
    modelMs,
    toolMs: wallMs - modelMs,
  };
}

/** Without side requests such as titles, which offer no tools and have default settings of their own. */
export function workingExchanges(exchanges: Exchange[]): Exchange[] {
  const withTools = exchanges.filter(({ prompt }) => prompt.tools.length > 0);
  return withTools.length > 0 ? withTools : exchanges;
}

/** The end of the trial's main conversation: its longest, since side requests such as titles are short. */
export function mainExchange(exchanges: Exchange[]): Exchange | undefined {
  const byLength = (a: Exchange, b: Exchange): number => a.prompt.messages.length - b.prompt.messages.length;
  return exchanges.toSorted((a, b) => byLength(a, b) || Number(a.complete) - Number(b.complete)).at(-1);
}

export function trajectoryOf(exchanges: Exchange[]): Message[] {
  const longest = mainExchange(exchanges);
  if (!longest?.reply) return longest?.prompt.messages ?? [];
  const { text, reasoning, toolCalls } = longest.reply;
  const last: Message = {
    role: "assistant",
    text,
    ...(reasoning && { reasoning }),
    ...(toolCalls.length > 0 && { toolCalls }),
  };
  return [...longest.prompt.messages, last];
}
