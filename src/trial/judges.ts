import { openConversation } from "../agents/builtin/loop.js";
import type { Bench, Task } from "../bench/bench.js";
import { panelsOf } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import type { GateContext } from "../gates/gate.js";
import { totalUsage } from "../meter/usage.js";
import { priceOf } from "../models/cost.js";
import { isLocal } from "../models/location.js";
import { readStatus } from "../models/status.js";
import { truncationIn } from "../models/truncation.js";
import { probe } from "../models/warm-up.js";
import { withoutThinking } from "../protocols/thinking.js";
import { tokensOf } from "../results/trial.js";
import { InfrastructureError, messageOf } from "../system/errors.js";
import type { Runtime } from "./runtime.js";

/** Lets gates talk to judges. Each has a session of its own, so that its spend is never the agent's. */
export function judgeClient({ meter, judges, signal }: Runtime, task: Task): GateContext["consult"] {
  return async (judge, work) => {
    const endpoint = judges.get(judge) as Endpoint;
    const limits = { timeoutMs: task.limits.gateTimeoutMs, turns: 2, tokens: undefined };
    await using session = meter.openSession(endpoint, endpoint.settings, limits, signal);
    const ask = async (system: string, prompt: string): Promise<string> => {
      const reply = await openConversation({ session, system, prompt }).ask([]);
      if (session.halted) throw session.halted;
      const cut =
        isLocal(endpoint) && truncationIn(session.exchanges.slice(-1), await readStatus(endpoint, signal));
      if (cut) throw new InfrastructureError(cut);
      return withoutThinking(reply.text);
    };
    session.clock.start();
    const value = await work(ask);
    signal.throwIfAborted();
    const { usage, costUsd } = totalUsage(session.exchanges);
    // A judge that never began a reply has spent nothing, which is not the same as an unknown amount.
    if (!session.exchanges.some(({ reply }) => reply)) return { value, tokens: 0, costUsd: 0 };
    const tokens = tokensOf({ usage });
    return { value, tokens, costUsd: costUsd ?? priceOf(usage, session.clock.elapsedMs, endpoint.price, 1) };
  };
}

/** With one arm there is nothing to hide from a judge, and masking would only garble the text. */
export function blindedNames({ arms }: Bench): string[] {
  return arms.length > 1 ? arms.flatMap((arm) => [arm, ...arm.servers].map(({ name }) => name)) : [];
}

/** A judge that is down abstains. If too few are up to form a majority, the run does not start. */
export async function requireJudges({ judges, signal, log }: Runtime, tasks: Task[]): Promise<void> {
  const down = new Map<string, string>();
  for (const [name, endpoint] of judges)
    await probe(endpoint, signal).catch((error) => down.set(name, messageOf(error)));
  signal.throwIfAborted();
  const lacksMajority = tasks
    .flatMap(panelsOf)
    .some((panel) => panel.filter((name) => down.has(name)).length >= panel.length / 2);
  if (lacksMajority) throw new InfrastructureError([...down.values()].join("\n"), { fatal: true });
  for (const name of down.keys())
    log.warn(`The judge "${name}" is down or refuses its key, and will abstain.`);
}
