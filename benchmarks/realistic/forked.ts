import { indexReplies, KnownReplies, type ReplyIndex } from "../../src/meter/known-replies.js";
import type { Exchange } from "../../src/meter/session.js";
import { emptyReply } from "../../src/protocols/decode.js";
import { chatCompletions } from "../../src/protocols/openai-chat.js";
import { askedBy, type Trial } from "../../src/results/trial.js";
import { SharedBlock } from "../../src/run/sharing/shared-block.js";
import { sum } from "../../src/stats/summary.js";
import type { TrialResult } from "../../src/trial/steps.js";

// A trial has two requests. The first reply, with a quarter of the tokens, decides whether the agent meets the change.
// Only then does the second request differ between the arms. The real code decides which replies are shared.

export interface ForkedModel {
  /** Draws the tokens of a whole trial. */
  tokens(): number;
  meetsChange(): boolean;
  /** `hasSeenChange` is true only in the changed arm. */
  passes(hasSeenChange: boolean): boolean;
}

const FIRST_SHARE = 0.25;

function runTrial(blank: Trial, model: ForkedModel, replies: ReplyIndex, isChanged: boolean): TrialResult {
  const known = new KnownReplies(replies, "", true);
  const ask = (said: string, share: number, answer: () => boolean): Exchange => {
    const request = { messages: [{ role: "user", content: said }] };
    const reused = known.take(request);
    const counts = { cachedInput: null, cacheWrite: null, output: 0, reasoning: null };
    const reply = reused?.reply ?? {
      ...emptyReply(),
      text: String(answer()),
      tokens: { ...counts, input: share * model.tokens() },
    };
    const prompt = chatCompletions.readPrompt(request);
    return {
      protocol: chatCompletions,
      request,
      prompt,
      reply,
      complete: true,
      refusals: [],
      reused,
      startMs: 0,
      ms: 0,
    };
  };
  const first = ask("the task", FIRST_SHARE, model.meetsChange);
  const hasSeenChange = isChanged && first.reply?.text === "true";
  const second = ask(`${first.reply?.text} ${hasSeenChange}`, 1 - FIRST_SHARE, () =>
    model.passes(hasSeenChange),
  );

  const exchanges = [first, second];
  const tokensIn = (some: Exchange[]): number => sum(some.map(({ reply }) => reply?.tokens?.input ?? 0));
  const reused = exchanges.filter((exchange) => exchange.reused);
  const shared = {
    requests: reused.length,
    recorded: reused.filter((exchange) => exchange.reused?.recordedAt).length,
    recordedAt: null,
    asked: { tokens: tokensIn(exchanges.filter((exchange) => !exchange.reused)), costUsd: null },
    partners: [],
  };
  const trial: Trial = {
    ...blank,
    outcome: second.reply?.text === "true" ? "pass" : "fail",
    usage: { ...blank.usage, input: tokensIn(exchanges), requests: 2 },
    shared: reused.length > 0 ? shared : null,
  };
  return { trial, exchanges, root: "", files: {}, error: undefined, contamination: undefined };
}

/** The replies that an earlier run of the baseline left. */
export function recordBlock(blank: Trial, model: ForkedModel): ReplyIndex {
  return indexReplies(runTrial(blank, model, new Map(), false).exchanges, "", "earlier");
}

/** Runs a trial for each of `blanks`. The tokens asked include those of trials that had to run again. */
export function runForkedBlock(
  blanks: Trial[],
  model: ForkedModel,
  recorded: ReplyIndex,
): { trials: Trial[]; asked: number } {
  const block = new SharedBlock(recorded);
  const queue = [...blanks];
  let asked = 0;
  for (let blank = queue.shift(); blank; blank = queue.shift()) {
    const result = runTrial(blank, model, block.replies, blank.arm !== "baseline");
    asked += askedBy(result.trial).tokens ?? 0;
    block.add(result);
    const outdated = block.dropOutdated();
    queue.push(...blanks.filter(({ arm }) => outdated.includes(arm)));
  }
  return { trials: block.release(true).map(({ trial }) => trial), asked };
}
