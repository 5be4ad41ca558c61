import { join } from "node:path";
import { writeWhole } from "../system/files.js";
import type { Report } from "../verdict/report.js";
import { pageDocuments, terminalDocument } from "./document.js";
import { drawAsMarkdown } from "./markdown.js";
import { drawForTerminal } from "./terminal.js";

/** What a workflow log would act on. Inside a JSON string it can be spelled another way, and mean the same. */
const UNFIT_FOR_LOGS = /#(?=#\[)|[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;
const escapeInJson = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;

export const FORMATS = {
  table: (report) => drawForTerminal(terminalDocument(report)),
  md: (report) => drawAsMarkdown(pageDocuments(report)[0]),
  json: (report) => `${JSON.stringify(report, null, 2).replace(UNFIT_FOR_LOGS, escapeInJson)}\n`,
} satisfies Record<string, (report: Report) => string>;

export type Format = keyof typeof FORMATS;

/** The reports that a result folder holds. */
export function writeReports(folder: string, report: Report): void {
  for (const format of ["md", "json"] as const)
    writeWhole(join(folder, `report.${format}`), FORMATS[format](report));
}
