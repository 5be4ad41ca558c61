import type { ArmParts } from "../bench/arm-parts.js";
import { PART_SCHEMAS } from "../bench/arm-parts.js";
import type { Arm } from "../bench/bench.js";
import type { Folders } from "../workspace/layout.js";
import { instructionsPart } from "./instructions.js";
import type { ArmPart } from "./part.js";
import { serversPart } from "./servers.js";
import { settingsPart } from "./settings.js";
import { skillsPart } from "./skills.js";

export const PARTS: Record<keyof ArmParts, ArmPart> = {
  servers: serversPart,
  skills: skillsPart,
  instructions: instructionsPart,
  settings: settingsPart,
};

/** Each kind of part, by its key in a bench. */
export function partsByKey(): [key: string, part: ArmPart][] {
  return Object.entries(PARTS).map(([field, part]) => [PART_SCHEMAS[field as keyof ArmParts].key, part]);
}

/** The arm as the agent gets it, with its files in the trial's folders. */
export async function installParts(arm: Arm, folders: Folders): Promise<Arm> {
  const installed = { ...arm };
  for (const part of Object.values(PARTS)) Object.assign(installed, await part.install?.(arm, folders));
  return installed;
}

export function ignoredPaths(arm: Arm): string[] {
  return [...arm.ignore, ...Object.values(PARTS).flatMap((part) => part.ignore?.(arm) ?? [])];
}
