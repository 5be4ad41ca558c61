import { InfrastructureError } from "../system/errors.js";
import { isRecord, type Json } from "../system/json.js";
import { relocate, requestKeys } from "./request-keys.js";
import type { Exchange } from "./session.js";

/** What the model did with one request. */
export interface KnownReply extends Pick<Exchange, "reply" | "native" | "complete" | "refusals"> {
  /** The time that it added to its trial, which is less than it took if requests overlapped. */
  ms: number;
  /** The folder of its trial. */
  root: string;
  /** When the model wrote it, if that was in an earlier run. */
  recordedAt: string | null;
}

/** By the key of the request. */
export type ReplyIndex = Map<string, KnownReply>;

export type PastExchange = Omit<Exchange, "protocol" | "prompt">;

/** A trial that may only use a recording sent a request that is not in it. */
export class NotRecorded extends InfrastructureError {}

/** Indexes the exchanges of a finished trial, in their order. */
export function indexReplies(exchanges: PastExchange[], root: string, recordedAt: string | null): ReplyIndex {
  const keyOf = requestKeys(root);
  let busyUntilMs = 0;
  return new Map(
    exchanges.map(({ request, reply, native, complete, refusals, reused, startMs, ms }) => {
      const addedMs = Math.max(0, startMs + ms - Math.max(startMs, busyUntilMs));
      busyUntilMs = Math.max(busyUntilMs, startMs + ms);
      const known = { reply, native, complete, refusals, ms: reused?.ms ?? addedMs, root };
      return [keyOf(request), { ...known, recordedAt: reused?.recordedAt ?? recordedAt }];
    }),
  );
}

/** The replies that one trial can get without asking the model. */
export class KnownReplies {
  private readonly keyOf: (request: Json) => string;

  constructor(
    private readonly index: ReplyIndex,
    private readonly root: string,
    /** Whether a request with no known reply goes to the model. */
    readonly mayAsk: boolean,
  ) {
    this.keyOf = requestKeys(root);
  }

  /** Call this once for each request. Paths in the reply lead into this trial's folder. */
  take(request: Json): KnownReply | undefined {
    const known = this.index.size > 0 ? this.index.get(this.keyOf(request)) : undefined;
    return known?.root && known.root !== this.root ? this.moved(known, known.root) : known;
  }

  private moved<T>(value: T, from: string): T {
    if (typeof value === "string") return relocate(value, from, this.root) as T;
    if (Array.isArray(value)) return value.map((item) => this.moved(item, from)) as T;
    // Signed thinking is refused once it has been edited.
    if (!isRecord(value) || value.signature) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.moved(item, from)])) as T;
  }
}
