import { listed } from "../system/text.js";
import type { Leaderboard } from "../verdict/leaderboard.js";
import { figure, hundredths, percent } from "../verdict/text/format.js";
import { type DocNode, tableOf } from "./blocks.js";

export function leaderboardBlocks({ models, judged, tokenizer, rows }: Leaderboard): DocNode[] {
  const counted = tokenizer ? ` Tokens are those of the context, by ${tokenizer}.` : "";
  return [
    { kind: "heading", text: `Leaderboard on ${listed(models)}${judged ? " (model-judged)" : ""}` },
    tableOf(rows, [
      { title: "arm", align: "left", cell: (row) => row.arm },
      { title: "passed", cell: (row) => `${row.passed}/${row.n}` },
      { title: "95% interval", cell: (row) => `${hundredths(row.low)}–${percent(row.high)}` },
      { title: "coverage", cell: ({ coverage }) => (coverage === null ? undefined : percent(coverage)) },
      { title: "mean tokens", cell: (row) => figure("tokens", row.meanTokens) },
      { title: "total tokens", cell: (row) => figure("tokens", row.totalTokens) },
      { title: "shown to beat", align: "left", cell: (row) => row.beats.join(", ") || "none" },
    ]),
    {
      kind: "paragraph",
      text: `Only the last column is established, for the pass rate on these tasks; the rest of the order may be chance.${counted}`,
    },
  ];
}
