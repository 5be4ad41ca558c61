import type { Comparison } from "../verdict/comparison.js";
import type { Report } from "../verdict/report.js";
import type { DocNode } from "./blocks.js";
import { leaderboardBlocks } from "./leaderboard.js";
import { armsTable, changesTable, detailSections } from "./tables.js";

/** The parts of a report, for each format to put in its own order. */
interface Sections {
  title: string;
  verdicts: DocNode[];
  comparisons: DocNode[];
  notes: DocNode[];
  arms: DocNode;
  details: DocNode[];
}

export function sectionsOf(report: Report): Sections {
  const { verdicts, comparisons } = report;
  const label = report.simulated ? " (simulated model)" : "";
  const hasSeveralBaselines = verdicts.some(({ baseline }) => baseline !== verdicts[0]?.baseline);
  return {
    title: report.name + label,
    verdicts: verdicts.map(({ verdict, arm, baseline, judged, summary }) => {
      const subject =
        verdicts.length === 1 ? "" : ` ${arm}${hasSeveralBaselines ? ` against ${baseline}` : ""}`;
      return {
        kind: "paragraph",
        lead: `${verdict}${subject}${judged ? " (model-judged)" : ""}:`,
        text: `${summary}${label}.`,
      };
    }),
    comparisons: [
      ...report.leaderboards.flatMap(leaderboardBlocks),
      ...comparisons.flatMap((comparison) =>
        comparisonBlocks(comparison, comparisons.length > verdicts.length),
      ),
    ],
    notes: listOf(report.notes),
    arms: armsTable(report.cells),
    details: detailSections(report),
  };
}

function comparisonBlocks(comparison: Comparison, needsOwnVerdict: boolean): DocNode[] {
  const { arm, baseline, model, judged, verdict, summary, notes } = comparison;
  const own: DocNode[] = needsOwnVerdict
    ? [{ kind: "paragraph", lead: `${verdict}:`, text: `${summary}.` }]
    : [];
  // Changes measured on what is left of a broken run would only mislead.
  const changes =
    verdict === "INVALID" || comparison.tasks === 0 ? [] : [changesTable(comparison), ...listOf(notes)];
  const blocks = [...own, ...changes];
  return blocks.length > 0
    ? [
        {
          kind: "heading",
          text: `${arm} against ${baseline}, on ${model}${judged ? " (model-judged)" : ""}`,
        },
        ...blocks,
      ]
    : [];
}

function listOf(items: string[]): DocNode[] {
  return items.length > 0 ? [{ kind: "list", items }] : [];
}

/** A terminal is read from the bottom, so the verdict comes last. */
export function terminalDocument(report: Report): DocNode[] {
  const { title, verdicts, comparisons, notes, arms, details } = sectionsOf(report);
  return [{ kind: "heading", text: title }, arms, ...details, ...comparisons, ...notes, ...verdicts];
}

/** A page is read from the top, so the verdict comes first. Each later version has less detail. */
export function pageDocuments(report: Report): [DocNode[], ...DocNode[][]] {
  const { title, verdicts, comparisons, notes, arms, details } = sectionsOf(report);
  if (verdicts.length === 0) {
    const lead: DocNode = {
      kind: "paragraph",
      lead: "No verdict:",
      text: `${title} has figures, and no comparison.`,
    };
    return [[lead, arms, ...notes, ...details], [lead, arms], [lead]];
  }
  const folded: DocNode = { kind: "details", title: "Each arm", blocks: [arms] };
  return [
    [...verdicts, ...comparisons, ...notes, folded, ...details],
    [...verdicts, ...comparisons, ...notes],
    [...verdicts, ...notes],
    verdicts,
  ];
}
