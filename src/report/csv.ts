import { printable } from "../system/text.js";

/** What is not known is null, and its field is empty. */
export type CsvValue = string | number | null;

/** RFC 4180, with a header. Each column is a title and how to get its field from a row. */
export function writeCsv<Row>(rows: Row[], columns: Record<string, (row: Row) => CsvValue>): string {
  const fields = rows.map((row) => Object.values(columns).map((field) => field(row)));
  return [Object.keys(columns), ...fields].map((line) => `${line.map(writeField).join(",")}\r\n`).join("");
}

function writeField(field: CsvValue): string {
  if (typeof field !== "string") return String(field ?? "");
  // A spreadsheet runs what looks like a formula, quoted or not, and a model may have written this.
  const text = printable(field).replace(/^(?=\s*[=+@-])/, "'");
  return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
