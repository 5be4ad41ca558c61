import type { ArmPart } from "../arms/part.js";
import { PARTS } from "../arms/parts.js";
import type { Model } from "../bench/bench.js";
import { type Arm, agentOf, type Bench } from "../bench/bench.js";
import { unique } from "../system/collections.js";
import { digest } from "../system/hash.js";
import { listed } from "../system/text.js";
import { type Diagnostic, ok, warning } from "./diagnostic.js";

/** A verdict can be put down to a change only if the arm makes just one. */
export function checkChanges(arm: Arm, bench: Bench): Diagnostic {
  const { baseline } = bench;
  if (arm === baseline) return ok("the baseline");
  if (arm.ref) return ok(`${arm.ref.of} as ${arm.ref.name} has it`);
  const changes = changesOf(arm, bench);
  if (changes.length === 0) {
    return warning(
      `It changes nothing against ${baseline.name}. Give it a change, or use --aa to measure noise.`,
    );
  }
  if (changes.length === 1) return ok(`changes ${changes[0]}`);
  return warning(
    `It changes ${changes.length} things against ${baseline.name}: ${listed(changes)}. ` +
      "A verdict will not say which one mattered, so give each an arm of its own.",
  );
}

function changesOf(arm: Arm, { baseline, models }: Bench): string[] {
  const onModel = (model: Model): string[] => {
    const asRun = (side: Arm): Arm => ({ ...side, settings: { ...model.settings, ...side.settings } });
    return [
      ...(digest(agentOf(model, arm)) === digest(agentOf(model, baseline)) ? [] : ["the agent"]),
      ...Object.values(PARTS).flatMap((part) => differing(part, asRun(baseline), asRun(arm))),
    ];
  };
  return unique(models.flatMap(onModel));
}

function differing({ kind, items }: ArmPart, baseline: Arm, arm: Arm): string[] {
  const [before, after] = [new Map(items(baseline)), new Map(items(arm))];
  const names = unique([...before.keys(), ...after.keys()]).filter(
    (name) => digest(before.get(name)) !== digest(after.get(name)),
  );
  const [old = "", fresh = ""] = names;
  const isSwap = kind !== "setting" && names.length === 2 && !after.has(old) && !before.has(fresh);
  const shown = names.map((name) => (kind === "instructions" ? `"${name}"` : name));
  return (isSwap ? [shown.join(" for ")] : shown).map((name) => `the ${kind} ${name}`);
}
