import stripJsonComments from "strip-json-comments";
import { parseJson } from "../system/text.js";
import { MOST_DEPTH, parseNodes, TOO_DEEP } from "./document.js";
import { lineAt, readInput } from "./input.js";
import type { Problems } from "./problems.js";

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

/** Where JSON passes the limit on nesting. JSON.parse would take 50 bytes for each bracket before it got there. */
export function tooDeepAt(json: string): number | undefined {
  let [depth, isInText] = [0, false];
  for (let index = 0; index < json.length; index++) {
    const sign = json[index];
    if (sign === '"') isInText = !isInText;
    else if (sign === "\\") index++;
    else if (isInText) continue;
    else if (sign === "]" || sign === "}") depth--;
    else if ((sign === "[" || sign === "{") && ++depth > MOST_DEPTH) return index;
  }
  return undefined;
}
