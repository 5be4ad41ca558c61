import { join } from "node:path";
import { writeWhole } from "../system/files.js";
import type { Report } from "../verdict/report.js";
import { reportDocument } from "./document.js";
import { drawAsMarkdown } from "./markdown.js";
import { drawForTerminal } from "./terminal.js";

export const FORMATS = {
  table: (report) => drawForTerminal(reportDocument(report)),
  md: (report) => drawAsMarkdown(reportDocument(report)),
  json: (report) => `${JSON.stringify(report, null, 2)}\n`,
} satisfies Record<string, (report: Report) => string>;

export type Format = keyof typeof FORMATS;

/** The reports that a result folder holds. */
export function writeReports(folder: string, report: Report): void {
  for (const format of ["md", "json"] as const)
    writeWhole(join(folder, `report.${format}`), FORMATS[format](report));
}
