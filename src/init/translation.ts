import { stringify } from "yaml";
import { mapValues } from "../system/collections.js";
import { printable } from "../system/text.js";
import { withoutKeys } from "./keys.js";
import { watchOf } from "./watch.js";

export type Models = Record<string, Record<string, string | undefined>>;

/** Another tool's file as the contents of a liftbench.yaml in the working directory. */
export interface Translation<Entry = Models> {
  bench: {
    models: Entry;
    arms: Record<string, { mcp?: Record<string, object> }>;
    tasks: object[];
    [key: string]: unknown;
  };
  /** What its reader should know, a line each. */
  notes: string[];
}

export function writeBench({ bench, notes }: Translation<Record<string, object>>): string {
  const { models, judges, arms, tasks, ...options } = bench;
  const safeArms = mapValues(arms, (arm) => ({
    ...arm,
    mcp: arm.mcp && mapValues(arm.mcp, (entry, name) => withoutKeys(name, Object(entry))),
    watch: arm.mcp && watchOf(Object.values(arm.mcp)),
  }));
  const whole = { ...options, repeats: 5, stop: "early", models, judges, arms: safeArms, tasks };
  const comment = notes.map((note) => `# ${printable(note).replace(/\s/g, " ")}\n`).join("");
  return `${comment}\n${stringify(whole, { lineWidth: 0, aliasDuplicateObjects: false, compat: "yaml-1.1" })}`;
}
