import { join } from "node:path";
import { writeWhole } from "../system/files.js";
import { badge } from "./badge.js";
import { pageDocuments, terminalDocument } from "./document.js";
import { html } from "./html/html.js";
import { junit } from "./junit.js";
import { drawAsMarkdown } from "./markdown.js";
import { inertJson } from "./markup.js";
import type { Subject } from "./subject.js";
import { drawForTerminal } from "./terminal.js";
import { trialsCsv } from "./trials-csv.js";

export const FORMATS = {
  table: ({ report }: Pick<Subject, "report">) => drawForTerminal(terminalDocument(report)),
  md: ({ report }: Pick<Subject, "report">) => drawAsMarkdown(pageDocuments(report)[0]),
  json: ({ report }) => `${inertJson(report, 2)}\n`,
  html,
  csv: trialsCsv,
  junit,
  badge,
} satisfies Record<string, (subject: Subject) => string>;

/** The reports that a result folder holds. */
export function writeReports(folder: string, subject: Subject): void {
  for (const format of ["md", "json", "html"] as const)
    writeWhole(join(folder, `report.${format}`), FORMATS[format](subject));
  writeWhole(join(folder, "badge.svg"), badge(subject));
}
