import type { Vote } from "../results/trial.js";
import { isRecord, parseJson } from "../system/json.js";

export type Opinion = Pick<Vote, "pass" | "completeness" | "relevance" | "score" | "confidence" | "reason">;

/**
 * Whether the judges pass a trial. Each question needs more than half of the whole panel, abstainers included,
 * and a panel's two questions are counted apart. Null if that leaves the outcome open.
 */
export function majorityOf(votes: Pick<Vote, "pass" | "completeness" | "relevance">[]): boolean | null {
  const isPanel = votes.some((vote) => vote.completeness !== null);
  const answers = (isPanel ? (["completeness", "relevance"] as const) : (["pass"] as const)).map((question) =>
    [true, false].find((side) => votes.filter((vote) => vote[question] === side).length > votes.length / 2),
  );
  return answers.includes(false) ? false : answers.includes(undefined) ? null : true;
}

/** Reads a judge's reply: the last JSON object in it that answers the questions, bare, in fences or in prose. */
export function readOpinion(reply: string, isPanel: boolean): Opinion | undefined {
  return objectsIn(reply)
    .map((object) => toOpinion(object, isPanel))
    .findLast((opinion) => opinion !== undefined);
}

function toOpinion(object: Record<string, unknown>, isPanel: boolean): Opinion | undefined {
  const fields = new Map(
    Object.entries(object).map(([key, value]) => [key.toLowerCase(), String(value).trim()]),
  );
  const yesOrNo = (key: string): boolean | null => {
    const said = fields.get(key) ?? "";
    return /^(true|yes|pass(ed)?)$/i.test(said) ? true : /^(false|no|fail(ed)?)$/i.test(said) ? false : null;
  };
  const [completeness, relevance] = isPanel ? [yesOrNo("completeness"), yesOrNo("relevance")] : [null, null];
  const pass = !isPanel
    ? yesOrNo("result")
    : completeness === null || relevance === null
      ? null
      : completeness && relevance;
  if (pass === null) return undefined;
  const score = Number(fields.get("score") ?? fields.get("overall_score"));
  return {
    pass,
    completeness,
    relevance,
    score: score >= 1 && score <= 5 ? score : null,
    confidence: /^(high|medium|low)$/i.exec(fields.get("confidence") ?? "")?.[0].toLowerCase() ?? null,
    reason: fields.get("reason") ?? fields.get("reasoning") ?? null,
  };
}

/** The outermost JSON objects in a text, so that one quoted inside a reason is not taken for the answer. */
function objectsIn(text: string): Record<string, unknown>[] {
  const objects: Record<string, unknown>[] = [];
  const start = /\{\s*"/g;
  for (let match = start.exec(text); match; match = start.exec(text)) {
    const end = endOfObject(text, match.index);
    const object = parseJson(text.slice(match.index, end));
    if (!isRecord(object)) continue;
    objects.push(object);
    start.lastIndex = end;
  }
  return objects;
}

function endOfObject(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:\\.|[^"\\])*"|[{}]/g)) {
    depth += token === "{" ? 1 : token === "}" ? -1 : 0;
    if (depth === 0) return start + index + 1;
  }
  return text.length;
}
