import type { TextChecks } from "../bench/schema/gates.js";
import { compileRegex, withRegexTimeLimit } from "../system/regex.js";

export function textFaults(text: string, checks: TextChecks): string[] {
  const { includes = [], excludes = [], matches = [], "ignore-case": ignoreCase = false } = checks;
  const fold = (some: string): string => (ignoreCase ? some.toLowerCase() : some).normalize();
  const folded = fold(text);
  const regexes = matches.map((pattern) => compileRegex(pattern, ignoreCase));
  return [
    ...includes.filter((part) => !folded.includes(fold(part))).map((part) => `lacks "${part}"`),
    ...excludes.filter((part) => folded.includes(fold(part))).map((part) => `has "${part}"`),
    ...regexes
      .filter((regex) => !withRegexTimeLimit(regex, () => regex.test(text)))
      .map((regex) => `does not match /${regex.source}/`),
  ];
}
