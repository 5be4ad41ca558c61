import { createContext, Script } from "node:vm";
import { codeOf } from "./errors.js";

const TIME_LIMIT_MS = 2000;
const call = new Script("work()");
const context = createContext({});

/** `^` and `$` match at every line, and a leading `(?i)` or `(?s)` sets that flag, as in most other dialects. */
export function compileRegex(pattern: string, ignoreCase = false): RegExp {
  const [inline = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  return new RegExp(pattern.slice(inline.length), [...new Set(`m${flags}${ignoreCase ? "i" : ""}`)].join(""));
}

export function escapeRegex(text: string): string {
  return text.replace(/[^\w\s]/g, "\\$&");
}

/** Runs a match that could backtrack forever, which no timer of ours could interrupt. */
export function withRegexTimeLimit<T>(regex: RegExp, work: () => T): T {
  context.work = work;
  try {
    return call.runInContext(context, { timeout: TIME_LIMIT_MS });
  } catch (error) {
    const code = codeOf(error) ?? (error as { code?: string }).code;
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Error(`${regex} ran for over ${TIME_LIMIT_MS / 1000} seconds. Remove its nested repetition.`);
  }
}
