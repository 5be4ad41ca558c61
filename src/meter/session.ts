import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Limits } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import type { Settings } from "../bench/schema/settings.js";
import type { Prompt, Protocol, Reply } from "../protocols/protocol.js";
import { formatDuration } from "../system/duration.js";
import type { Json } from "../system/json.js";
import { plural } from "../system/text.js";
import { Clock } from "./clock.js";
import { Interner } from "./interner.js";
import { LimitReached, type UpstreamError } from "./upstream-errors.js";

/** Made once: the default reason takes a stack trace each time. */
const OVER = new DOMException("The trial is over.", "AbortError");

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
  ms: number;
  /** From the request to the first piece of a streamed reply. */
  firstTokenMs?: number;
}

/** One trial's account with the meter: its key, its limits and its traffic. */
export class Session {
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
  private readonly controller = new AbortController();

  constructor(
    readonly endpoint: Endpoint,
    readonly settings: Settings,
    private readonly limits: Omit<Limits, "gateTimeoutMs">,
  ) {
    const timeout = `The agent ran out of time after ${formatDuration(limits.timeoutMs)}.`;
    this.clock = new Clock(limits.timeoutMs, () => this.halt(new LimitReached(timeout)));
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

  close(): void {
    this.controller.abort(OVER);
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
