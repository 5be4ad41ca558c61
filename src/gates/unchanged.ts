import { posix } from "node:path";
import picomatch from "picomatch";
import { type Check, resultOf } from "./gate.js";

export const unchangedGate: Check<"unchanged"> = async (patterns, { patch }) =>
  resultOf(patch.paths.filter(coveredBy(patterns)).map((path) => `${path} changed`));

/** Matches a path that one of the patterns names, or that lies in a folder that one names. `*.js` is at any depth. */
export function coveredBy(patterns: string[]): (path: string) => boolean {
  const plain = patterns.map((pattern) => posix.normalize(pattern).replace(/^\/|\/$/g, ""));
  const matchesGlob = picomatch(
    plain.filter(Boolean).map((glob) => (/^[^/]*\*[^/]*$/.test(glob) ? `**/${glob}` : glob)),
    { dot: true },
  );
  const covers = (path: string): boolean =>
    plain.includes(path) || (path !== "." && (matchesGlob(path) || covers(posix.dirname(path))));
  return covers;
}
