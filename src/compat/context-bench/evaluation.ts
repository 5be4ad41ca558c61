import { majorityOf } from "../../gates/votes.js";
import type { DocNode } from "../../report/blocks.js";
import type { Trial } from "../../results/trial.js";
import { mean } from "../../stats/summary.js";
import { unique } from "../../system/collections.js";
import type { ContextMode } from "./layout.js";

/** A trial's votes in the fields of evaluation_oneshot.json. A judge that abstained has nulls, and is in no rate. */
export function evaluationOf({ task, startedAt, votes, outcome }: Trial, mode: ContextMode): object {
  const cast = votes.filter(({ pass }) => pass !== null);
  const score = mean(cast.flatMap((vote) => vote.score ?? []));
  const rate = (key: "completeness" | "relevance"): number | null =>
    mean(cast.map((vote) => Number(vote[key])));
  const majority = (key: "completeness" | "relevance"): boolean | null =>
    majorityOf(votes.map((vote) => ({ pass: vote[key], completeness: null, relevance: null })));
  return {
    scenario: task,
    mode,
    timestamp: startedAt,
    models: votes.map(({ judge, completeness, relevance, score, confidence, reason }) => ({
      model: judge,
      completeness,
      relevance,
      overall_score: score,
      confidence,
      reasoning: reason,
    })),
    aggregated: {
      completeness_rate: rate("completeness"),
      relevance_rate: rate("relevance"),
      average_score: score,
      final_score: score && Math.round(score),
      completeness_majority: majority("completeness"),
      relevance_majority: majority("relevance"),
      pass: outcome === "pass",
    },
    consensus: unique(cast.map((vote) => `${vote.completeness} ${vote.relevance}`)).length === 1,
  };
}

export function describeVotes({ task, arm, outcome, reason, votes }: Trial): DocNode[] {
  const said = votes.map(({ judge, pass, completeness, relevance, score, confidence, reason }): DocNode => {
    const marks = [
      completeness ? "complete" : "incomplete",
      relevance ? "relevant" : "irrelevant",
      ...(score === null ? [] : [`${score} of 5`]),
      ...(confidence === null ? [] : [`${confidence} confidence`]),
    ];
    const vote = pass === null ? "abstained" : marks.join(", ");
    return { kind: "paragraph", lead: `${judge}: ${vote}.`, text: reason ?? "" };
  });
  return [{ kind: "paragraph", lead: `${task} with ${arm}: ${outcome}.`, text: reason ?? "" }, ...said];
}
