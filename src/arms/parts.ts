import type { ArmParts } from "../bench/arm-parts.js";
import { PART_SCHEMAS } from "../bench/arm-parts.js";
import type { Folders } from "../workspace/layout.js";
import { filesPart } from "./files.js";
import { instructionsPart } from "./instructions.js";
import type { ArmPart, ResolvedArm, TrialSetting } from "./part.js";
import { pluginsPart } from "./plugins.js";
import { programsPart } from "./programs.js";
import { serversPart } from "./servers.js";
import { settingsPart } from "./settings.js";
import { skillsPart } from "./skills.js";
import { variablesPart } from "./variables.js";

/** In the order in which they are installed. A plugin's skills and programs point into the plugin's copy. */
export const PARTS: Record<keyof ArmParts, ArmPart> = {
  plugins: pluginsPart,
  servers: serversPart,
  skills: skillsPart,
  instructions: instructionsPart,
  settings: settingsPart,
  files: filesPart,
  path: programsPart,
  env: variablesPart,
};

/** Each kind of part, by its key in a bench. */
export function partsByKey(): [key: string, part: ArmPart][] {
  return Object.entries(PARTS).map(([field, part]) => [PART_SCHEMAS[field as keyof ArmParts].key, part]);
}

/** The arm as the agent gets it, with its files in the trial's folders. */
export async function installParts(arm: ResolvedArm, trial: TrialSetting): Promise<ResolvedArm> {
  const installed = { ...arm };
  for (const part of Object.values(PARTS)) Object.assign(installed, await part.install?.(installed, trial));
  return installed;
}

export function ignoredPaths(arm: ResolvedArm, folders: Folders): string[] {
  return [...arm.ignore, ...Object.values(PARTS).flatMap((part) => part.ignore?.(arm, folders) ?? [])];
}
