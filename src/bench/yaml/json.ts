import stripJsonComments from "strip-json-comments";
import { parseJson, tooDeepAt } from "../../system/json.js";
import { parseNodes, TOO_DEEP } from "./parse.js";
import type { Problems } from "./problems.js";
import { lineAt, readInput } from "./read-file.js";

/** Another program's JSON file, of which we want only a part. It may have comments and trailing commas. */
export function readJson(file: string, problems: Problems): unknown {
  const text = readInput(file, problems);
  if (text === undefined) return undefined;
  if (!text.trim()) return {};
  const json = stripJsonComments(text, { trailingCommas: true });
  const deep = tooDeepAt(json);
  if (deep !== undefined) return problems.add({ file, line: lineAt(json, deep) }, ...TOO_DEEP);
  const value = parseJson(json);
  if (value !== undefined) return value;
  // JSON.parse does not always say where it stopped.
  if (parseNodes(text, file, problems))
    problems.add({ file, line: 1 }, "The file is not JSON.", "Put double quotes around its keys and text.");
  return undefined;
}
