import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Task } from "../../bench/bench.js";
import { type DocNode, tableOf } from "../../report/blocks.js";
import { drawAsMarkdown } from "../../report/markdown.js";
import { FILES, readTrajectory } from "../../results/details.js";
import { isGraded, type Trial } from "../../results/trial.js";
import { mean, sum } from "../../stats/summary.js";
import { groupBy } from "../../system/collections.js";
import { kindOf } from "../../system/paths.js";
import { describeVotes, evaluationOf } from "./evaluation.js";
import { type ContextMode, evaluationFile, FINAL_FILE, REPLY_HEADING, replyFile } from "./layout.js";

/** Adds to a result folder the files that Context Bench's users look for. */
export function writeRunFiles(out: string, mode: ContextMode, trials: Trial[], tasks: Task[]): void {
  for (const trial of trials) {
    const folder = join(out, mode, trial.arm, trial.task);
    const query = tasks.find(({ id }) => id === trial.task)?.prompt;
    const reply = [
      drawAsMarkdown([{ kind: "list", items: factsOf(trial) }]),
      ...(query === undefined ? [] : [section("Query", [{ kind: "paragraph", text: query }])]),
      section(mode === "oneshot" ? REPLY_HEADING : "Answer", [{ kind: "code", text: answerOf(out, trial) }]),
    ];
    save(join(folder, replyFile(mode)), reply);
    save(join(folder, FINAL_FILE), [...reply, section("Evaluation", describeVotes(trial))]);
    save(join(folder, evaluationFile(mode)), [`${JSON.stringify(evaluationOf(trial, mode), null, 2)}\n`]);
  }
  for (const [arm, own] of groupBy(trials, (trial) => trial.arm)) {
    save(join(out, arm, `${arm}_result.md`), [section("Summary", summaryOf(arm, own))]);
  }
}

function factsOf({ task, arm, tools, context }: Trial): string[] {
  const calls = Object.entries(tools.byName).map(([name, count]) => `${name} (${count})`);
  return [
    `Scenario: ${task}`,
    `Config: ${arm}`,
    `Tool calls: ${calls.join(", ") || "none"}`,
    ...(context?.fallback ? ["The first call failed. This is the fallback's reply."] : []),
  ];
}

function summaryOf(arm: string, trials: Trial[]): DocNode[] {
  const graded = trials.filter(isGraded);
  const passed = graded.filter(({ outcome }) => outcome === "pass").length;
  const counts = graded.flatMap((trial) => tokensOf(trial) ?? []);
  const tokenizer = trials.find(({ context }) => context)?.context?.tokenizer;
  const items = [
    `Config: ${arm}`,
    `Scenarios passed: ${passed}/${graded.length}`,
    ...(graded.length < trials.length ? [`Lost to errors: ${trials.length - graded.length}`] : []),
    `Total tokens: ${written(counts.length > 0 ? sum(counts) : null)}`,
    `Average tokens: ${written(mean(counts))}`,
    tokenizer ? `Tokens are the reply's, by ${tokenizer}.` : "Tokens are the model's input and output.",
  ];
  const table = tableOf(
    trials.toSorted((a, b) => a.task.localeCompare(b.task)),
    [
      { title: "scenario", align: "left", cell: ({ task }) => task },
      { title: "outcome", align: "left", cell: ({ outcome }) => outcome },
      { title: "tokens", cell: (trial) => written(tokensOf(trial)) },
      { title: "tool calls", cell: ({ tools }) => written(tools.calls) },
      { title: "reason", align: "left", cell: ({ reason }) => reason ?? undefined },
    ],
  );
  return [{ kind: "list", items }, table];
}

function tokensOf({ context, usage: { input, output } }: Trial): number | null {
  return context?.tokens ?? (input === null || output === null ? null : input + output);
}

function written(count: number | null): string {
  return count === null ? "unknown" : Math.round(count).toLocaleString("en-US");
}

function answerOf(out: string, { id }: Trial): string {
  const folder = join(out, "trials", id);
  return kindOf(join(folder, FILES.trajectory)) ? readTrajectory(folder).answer : "";
}

/** Scripts parse these headings, whose level differs from that of our own headings. */
function section(title: string, blocks: DocNode[]): string {
  return `## ${title}\n\n${drawAsMarkdown(blocks)}`;
}

function save(file: string, parts: string[]): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, parts.join("\n"));
}
