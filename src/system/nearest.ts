import { distance } from "fastest-levenshtein";
import { listed } from "./text.js";

/** The name that was probably meant, if any is close. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  const cost = (name: string): number => {
    const related = name.length > 2 && typed.length > 2 && (typed.includes(name) || name.includes(typed));
    return Math.min(distance(typed, name), related ? 2 : Number.POSITIVE_INFINITY);
  };
  const [best] = names
    .map((name) => ({ name, cost: cost(name.toLowerCase()) }))
    .sort((a, b) => a.cost - b.cost);
  return best && best.cost <= Math.max(2, typed.length / 3) ? best.name : undefined;
}

/** The cure for a name that refers to nothing. */
export function suggest(word: string, names: readonly string[]): string {
  const meant = nearest(word, names);
  if (meant !== undefined) return `Did you mean "${meant}"?`;
  return `Use ${listed(names.length > 30 ? [...names.slice(0, 30), "another"] : names, "or")}.`;
}
