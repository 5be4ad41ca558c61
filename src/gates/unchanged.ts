import { posix } from "node:path";
import picomatch from "picomatch";
import { WORK } from "../workspace/layout.js";
import { ignoredAmong } from "../workspace/patch.js";
import type { GateDefinition } from "./gate.js";
import { resultOf } from "./gate.js";

export const unchangedGate: GateDefinition<"unchanged"> = (patterns) => ({
  reads: [],
  check: async ({ patch }) =>
    resultOf(patch.paths.filter(coveredBy(patterns)).map((path) => `${path} changed`)),
  async lintFixture({ ignore }, workspace) {
    const files = [...workspace.template.tree.keys()].map((path) => path.slice(WORK.length + 1));
    const absent = patterns.filter((pattern) => !files.some(coveredBy([pattern])));
    const ignored = await ignoredAmong(workspace, patterns, ignore);
    return [
      ...absent.map((pattern) => `wants "${pattern}" unchanged, but its fixture has no such file.`),
      ...ignored.map((path) => `wants "${path}" unchanged, but it is ignored, so no change would be seen.`),
    ];
  },
});

/** Matches a path that one of the patterns names, or that lies in a folder that one names. `*.js` is at any depth. */
function coveredBy(patterns: string[]): (path: string) => boolean {
  const plain = patterns.map((pattern) => posix.normalize(pattern).replace(/^\/|\/$/g, ""));
  const matchesGlob = picomatch(
    plain.filter(Boolean).map((glob) => (/^[^/]*\*[^/]*$/.test(glob) ? `**/${glob}` : glob)),
    { dot: true },
  );
  const covers = (path: string): boolean =>
    plain.includes(path) || (path !== "." && (matchesGlob(path) || covers(posix.dirname(path))));
  return covers;
}
