import { patternFor } from "../bench/without.js";
import { matchesName } from "../system/names.js";
import { suggest } from "../system/nearest.js";
import { shownPath } from "../system/paths.js";
import type { ResolvedArm } from "./part.js";

/** A message for each entry of `without` that takes nothing out. Such an arm would be compared with a copy of itself. */
export function unusedOmissions({ without, ref, servers, serverTools, skills }: ResolvedArm): string[] {
  if (ref || serverTools.length < servers.length) return [];
  const names = [...serverTools.flatMap(({ tools }) => tools), ...skills].map(({ name }) => name);
  const hidesTool = (pattern: string): boolean =>
    serverTools.some(({ server, withheld }) =>
      withheld.some((tool) => matchesName(tool, patternFor(server, pattern))),
    );
  return without
    .filter(({ pattern, skills }) => skills.length === 0 && !hidesTool(pattern))
    .map(({ pattern, source: { location } }) => {
      const cause = `"without" names "${pattern}", and the arm has no such tool or skill.`;
      return `${shownPath(location.file)}:${location.line}: ${cause} ${suggest(pattern, names)}`;
    });
}
