import type { Caveat, Trial } from "../../results/trial.js";
import { groupBy, unique } from "../../system/collections.js";
import { listed, listedBriefly, plural } from "../../system/text.js";

type Part = Trial["exposure"]["parts"][number];

/** Each completes a sentence that starts "In N of M trials of ARM, ". */
const CAVEATS: Record<Caveat, (parts: string) => string> = {
  "name-only": (parts) =>
    `the agent listed ${parts} without a description, or with only its first words. Its users would get the same, so those trials count. Fewer skills or shorter descriptions would avoid it.`,
  "cut-by-yaml": (parts) =>
    `the description of ${parts} ended at a " #", which YAML takes for a comment. Put quotes around it.`,
  unlisted: (parts) =>
    `the agent did not offer ${parts} to the model. Its users would get the same, so those trials count.`,
  "not-started": (parts) => `${parts} did not run, because the prompt did not start with the slash command.`,
  "not-loaded": (parts) =>
    `the agent did not load ${parts} by itself. It reads a file of another name, which "files" can provide too.`,
  "in-fixture": (parts) =>
    `the fixture had its own copy of much of ${parts}, which another arm could read. That would hide a difference. Remove the copy from that arm with "files".`,
  "on-path": (parts) => `the machine had its own copy of ${parts} on PATH, which every arm could run.`,
  unsupported: (parts) =>
    `the agent ran without ${parts}, which only Claude Code can use. The verdict is about the rest of the plugin.`,
  failed: (parts) => `${parts} reported an error. The agent's log in each trial has it.`,
  "never-worked": (parts) =>
    `every run of ${parts} ended with an error status. The trajectories have its output. An arm with "ref" has no files that git ignores, such as node_modules, unless its "build" makes them.`,
};

/** The arm's own figure says as much about a single part of another kind. */
const ALWAYS_COUNTED = ["hook", "subagent", "command", "program"];
const MAX_NAMED = 8;

/** Which of an arm's parts were used, and which did not arrive as they were written. */
export function partNotes(arm: string, trials: Trial[]): string[] {
  const parts = trials.flatMap(({ exposure }) => exposure.parts);
  const usable = groupBy(
    parts.filter(({ used, caveat }) => used !== null && caveat !== "unsupported"),
    ({ kind }) => kind,
  );
  const hasPlugin = parts.some(({ kind, name }) => kind === "skill" && name.includes(":"));
  const uses = [...usable]
    .filter(
      ([kind, all]) =>
        ALWAYS_COUNTED.includes(kind) || (kind === "skill" && (hasPlugin || namesOf(all).length > 1)),
    )
    .map(([kind, all]) => describeUse(kind, all, arm, trials.length));
  const caveats = Object.entries(CAVEATS).flatMap(([caveat, describe]) => {
    const count = trials.filter(({ exposure }) =>
      exposure.parts.some((part) => part.caveat === caveat),
    ).length;
    const affected = groupBy(
      parts.filter((part) => part.caveat === caveat),
      ({ kind }) => kind,
    );
    const names = [...affected].map(([kind, all]) => named(kind, namesOf(all)));
    return count > 0
      ? [`In ${count} of ${plural(trials.length, "trial")} of ${arm}, ${describe(listed(names))}`]
      : [];
  });
  return [...caveats, ...uses];
}

/** The programs that ran in some trials, and never with success. */
export function brokenPrograms(trials: Trial[]): string[] {
  const runs = trials
    .flatMap(({ exposure }) => exposure.parts)
    .filter(({ kind, used }) => kind === "program" && used);
  return namesOf(runs).filter((name) =>
    runs.every((run) => run.name !== name || run.caveat === "never-worked"),
  );
}

function namesOf(parts: Part[]): string[] {
  return unique(parts.map(({ name }) => name));
}

function named(kind: string, names: string[]): string {
  if (names.length > MAX_NAMED) return `${names.length} ${kind}s (${listedBriefly(names)})`;
  return `the ${kind}${names.length > 1 && !kind.endsWith("s") ? "s" : ""} ${listed(names)}`;
}

function describeUse(kind: string, parts: Part[], arm: string, trials: number): string {
  const counts = [...groupBy(parts, ({ name }) => name)]
    .map(([name, all]) => ({ name, count: all.filter(({ used }) => used).length }))
    .sort((a, b) => b.count - a.count);
  const verb = kind === "hook" ? "fired" : "used";
  const used = counts
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => `${name} in ${count} of ${trials}`);
  const never = counts.filter(({ count }) => count === 0).map(({ name }) => name);
  const title = `${kind[0]?.toUpperCase()}${kind.slice(1)}s`;
  return `${title} ${verb} in the trials of ${arm}: ${listed(used) || "none"}.${never.length > 0 ? ` Never ${verb}: ${listedBriefly(never)}.` : ""}`;
}
