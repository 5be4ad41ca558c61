import { type Difference, partsOnlyIn } from "../arms/changes.js";
import { type Arm, agentOf, type Bench, type Model, modelOf } from "../bench/bench.js";
import { groupBy, present, unique } from "../system/collections.js";
import { digest } from "../system/hash.js";
import { listed } from "../system/text.js";
import { type Diagnostic, ok, warning } from "./diagnostic.js";

/** A verdict can be put down to a change only if the arm makes just one. */
export function checkChanges(arm: Arm, bench: Bench): Diagnostic {
  const { baseline } = bench;
  if (arm === baseline) return ok("the baseline");
  if (arm.ref) return ok(`${arm.ref.of} as ${arm.ref.name} has it`);
  const changes = unique(bench.models.flatMap((model) => changesOf(arm, baseline, model)));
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

function changesOf(arm: Arm, baseline: Arm, model: Model): string[] {
  const asked = modelOf(model, arm);
  const asRun = (side: Arm): Arm => ({ ...side, settings: { ...asked.settings, ...side.settings } });
  const [lost, gained] = [partsOnlyIn(asRun(baseline), asRun(arm)), partsOnlyIn(asRun(arm), asRun(baseline))];
  const single = [...lost, ...gained].filter(({ group }) => !group);
  return present([
    digest(agentOf(model, arm)) !== digest(agentOf(model, baseline)) && "the agent",
    asked !== modelOf(model, baseline) && `the model to ${asked.name}`,
    ...[...groupBy(single, ({ kind }) => kind)].flatMap(([kind, parts]) => describe(kind, parts, lost)),
    ...[...lost, ...gained].map(({ group }) => group),
  ]);
}

function describe(kind: string, parts: Difference[], lost: Difference[]): string[] {
  const names = unique(parts.map(({ name }) => (kind === "instructions" ? `"${name}"` : name)));
  const isSwap =
    kind !== "setting" &&
    names.length === 2 &&
    parts.length === 2 &&
    parts.filter((one) => lost.includes(one)).length === 1;
  return (isSwap ? [names.join(" for ")] : names).map((name) => `the ${kind} ${name}`);
}
