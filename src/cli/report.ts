import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { readAnyResults } from "../compat/results.js";
import { FORMATS } from "../report/formats.js";
import { readHistory } from "../results/history.js";
import { messageOf, UsageError } from "../system/errors.js";
import { suggest } from "../system/nearest.js";
import { type Condition, failureOf, parseFailOn } from "../verdict/fail-on.js";
import { buildReport, type Report, type View } from "../verdict/report.js";
import { printResult, printStatus, printWarning } from "./console.js";

export interface ReportFlags extends View {
  format?: string;
  output?: string;
  failOn?: string;
}

const OTHER_NAMES: Record<string, string> = { markdown: "md", htm: "html", xml: "junit", svg: "badge" };

export async function reportCommand(paths: string[], flags: ReportFlags): Promise<number> {
  const format = formatOf(flags, FORMATS, "table");
  const failOn = parseFailOn(flags.failOn);
  const results = await readAnyResults(paths, printWarning);
  const report = buildReport(results, flags);
  const nights = format === "html" ? readHistory(paths[0] ?? "") : undefined;
  const text = FORMATS[format]({ report, results, view: flags, nights });
  if (flags.output) save(flags.output, text);
  else printResult(text);
  return exitCodeFor(report, failOn);
}

export function exitCodeFor(report: Report, failOn: Condition[]): number {
  const failure = failureOf(report, failOn);
  if (failure) printStatus(failure.reason);
  return failure?.exitCode ?? 0;
}

/** The format that the flag names, or else the output's extension. */
export function formatOf<Name extends string>(
  { format, output = "" }: Pick<ReportFlags, "format" | "output">,
  formats: Record<Name, unknown>,
  fallback: NoInfer<Name>,
): Name {
  const names = Object.keys(formats) as Name[];
  const asked = (format ?? extname(output).slice(1)).toLowerCase();
  const known = names.find((name) => name === (OTHER_NAMES[asked] ?? asked));
  if (known || format === undefined) return known ?? fallback;
  throw new UsageError(`There is no format "${format}". ${suggest(format, names)}`);
}

export function save(file: string, text: string): void {
  if (/(^|\/)(trials\.jsonl|run\.json)$/.test(file))
    throw new UsageError(`${file} would be overwritten. Name another file.`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new UsageError(`${file} cannot be written (${messageOf(error)}). Name another file.`);
  }
}
