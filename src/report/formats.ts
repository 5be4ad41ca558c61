import { join } from "node:path";
import { writeWhole } from "../system/files.js";
import { pageDocuments, terminalDocument } from "./document.js";
import { drawAsMarkdown } from "./markdown.js";
import { inertJson } from "./markup.js";
import type { Subject } from "./subject.js";
import { drawForTerminal } from "./terminal.js";

/** The rarer ones load only when they are asked for. */
export const FORMATS = {
  table: ({ report }: Pick<Subject, "report">) => drawForTerminal(terminalDocument(report)),
  md: ({ report }: Pick<Subject, "report">) => drawAsMarkdown(pageDocuments(report)[0]),
  json: ({ report }) => `${inertJson(report, 2)}\n`,
  html: async (subject) => (await import("./html/html.js")).html(subject),
  csv: async (subject) => (await import("./trials-csv.js")).trialsCsv(subject),
  junit: async (subject) => (await import("./junit.js")).junit(subject),
  badge: async (subject) => (await import("./badge.js")).badge(subject),
} satisfies Record<string, (subject: Subject) => string | Promise<string>>;

/** The reports that a result folder holds. */
export async function writeReports(folder: string, subject: Subject): Promise<void> {
  for (const format of ["md", "json", "html"] as const)
    writeWhole(join(folder, `report.${format}`), await FORMATS[format](subject));
}
