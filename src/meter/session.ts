import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Limits } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import type { Settings } from "../bench/schema/settings.js";
import type { Prompt, Protocol, Reply } from "../protocols/protocol.js";
import { formatDuration } from "../system/duration.js";
import type { Json } from "../system/json.js";
import { plural } from "../system/text.js";
import { Clock } from "./clock.js";
import { Interner } from "./interner.js";
import type { KnownReplies } from "./known-replies.js";
import { LimitReached, type UpstreamError } from "./upstream-errors.js";

/** How long a finished trial waits for the usage of a reply that its agent did not read to the end. */
const LAST_USAGE_MS = 1000;

export type SessionLimits = Omit<Limits, "gateTimeoutMs">;

/** One request of the agent, and what became of it. */
export interface Exchange {
  protocol: Protocol;
  /** As it was sent to the model. */
  request: Json;
  prompt: Prompt;
  /** As much of it as arrived. */
  reply: Reply | undefined;
  complete: boolean;
  /** Each time that it was turned down, retries included. */
  refusals: UpstreamError[];
  /** A complete reply's content in the protocol's own form. */
  native?: Json[];
  /** Set if the model was not asked. `recordedAt` is set if the reply is from an earlier run, and `ms` is what it first took. */
  reused?: { recordedAt: string | null; ms: number };
  /** When it began, on the trial's clock. */
  startMs: number;
  ms: number;
  /** From the request to the first piece of a streamed reply. */
  firstTokenMs?: number;
}

/** The meter's state for one trial: its key, its limits and its traffic. */
export class Session implements AsyncDisposable {
  readonly token = `liftbench-${randomUUID().replaceAll("-", "")}`;
  readonly exchanges: Exchange[] = [];
  readonly interner = new Interner();
  readonly clock: Clock;
  /** More that the meter serves to this trial, by path. Each path has the key in it. */
  readonly routes = new Map<string, (request: IncomingMessage, response: ServerResponse) => Promise<void>>();
  /** Why the latest request was refused. An agent may yet recover, say by compacting its context. */
  refused: Error | undefined;
  /** Why the trial was cut short, if it was. */
  halted: unknown;
  /** Replies that the trial gets without asking the model. */
  known: KnownReplies | undefined;
  /** Asked before each request, with that request's prompt in `unsent`. If it says so, the trial ends there. */
  isAnswered: (() => boolean) | undefined;
  /** The prompt of the request that the trial ended before. */
  unsent: Prompt | undefined;
  /** The requests that the meter is still forwarding. */
  readonly pending = new Set<Promise<unknown>>();
  private readonly controller = new AbortController();
  private readonly interrupt = (): void => this.halt(this.runSignal.reason);

  constructor(
    readonly endpoint: Endpoint,
    readonly settings: Settings,
    readonly limits: SessionLimits,
    /** Where the meter listens. */
    readonly origin: string,
    private readonly runSignal: AbortSignal,
    /** The meter's open sessions, by token. */
    private readonly open: Map<string, Session>,
  ) {
    const timeout = `The agent ran out of time after ${formatDuration(limits.timeoutMs)}.`;
    this.clock = new Clock(limits.timeoutMs, () => this.halt(new LimitReached(timeout)));
    runSignal.addEventListener("abort", this.interrupt);
    open.set(this.token, this);
  }

  /** Aborts when the trial must end, or has. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  get replies(): Reply[] {
    return this.exchanges.flatMap((exchange) => (exchange.complete && exchange.reply) || []);
  }

  halt(reason: unknown): void {
    if (this.signal.aborted) return;
    this.halted = reason;
    this.clock.stop();
    this.controller.abort(reason);
  }

  /** After this the key no longer works, and the record is final. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.clock.stop();
    this.open.delete(this.token);
    this.runSignal.removeEventListener("abort", this.interrupt);
    if (this.pending.size > 0)
      await Promise.race([Promise.all(this.pending), sleep(LAST_USAGE_MS, null, { ref: false })]);
    this.controller.abort();
    await Promise.all(this.pending);
  }

  /** Halts the trial if it has shown all that was asked, so that this prompt need not be sent. */
  endsBefore(prompt: Prompt): boolean {
    if (this.unsent) return true;
    this.unsent = prompt;
    if (this.isAnswered?.()) this.halt(new LimitReached("The trigger test has its answer."));
    else this.unsent = undefined;
    return this.unsent !== undefined;
  }

  /** Halts the trial if it may make no further request. */
  enforceLimits(): void {
    const { turns, tokens = Number.POSITIVE_INFINITY } = this.limits;
    const spent = this.replies.reduce(
      (sum, { tokens }) => sum + (tokens ? tokens.input + tokens.output : 0),
      0,
    );
    if (this.exchanges.length >= turns) {
      this.halt(new LimitReached(`The agent reached its limit of ${plural(turns, "turn")}.`));
    } else if (spent >= tokens) {
      this.halt(new LimitReached(`The agent reached its limit of ${plural(tokens, "token")}.`));
    }
  }
}
