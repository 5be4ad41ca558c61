import type { TextChecks } from "../bench/schema/gates.js";
import { compileRegex, withRegexTimeLimit } from "../system/regex.js";

/** `readings` are the ways to read one text. What is in any of them is in the text. */
export function textFaults(readings: string | string[], checks: TextChecks): string[] {
  const { includes = [], excludes = [], matches = [], "ignore-case": ignoreCase = false } = checks;
  const fold = (some: string): string => (ignoreCase ? some.toLowerCase() : some).normalize();
  const texts = [readings].flat();
  const has = (part: string): boolean => texts.some((text) => fold(text).includes(fold(part)));
  const regexes = matches.map((pattern) => compileRegex(pattern, ignoreCase));
  return [
    ...includes.filter((part) => !has(part)).map((part) => `lacks "${part}"`),
    ...excludes.filter(has).map((part) => `has "${part}"`),
    ...regexes
      .filter((regex) => !withRegexTimeLimit(regex, () => texts.some((text) => regex.test(text))))
      .map((regex) => `does not match /${regex.source}/`),
  ];
}
