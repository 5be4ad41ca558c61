import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { isInside } from "../system/paths.js";
import { readText } from "../system/text.js";
import { type Check, resultOf } from "./gate.js";
import { textFaults } from "./text-checks.js";

export const fileGate: Check<"file"> = async ({ path, exists = true, ...checks }, evidence) => {
  const workspace = await evidence.workspace();
  const file = resolve(workspace, path);
  if (existsSync(file) !== exists) return resultOf([`${path} ${exists ? "does not exist" : "exists"}`]);
  if (!exists || !(checks.includes ?? checks.excludes ?? checks.matches)) return resultOf([]);
  if (!isInside(realpathSync(file), workspace)) return resultOf([`${path} leads out of the workspace`]);
  if (!statSync(file).isFile()) return resultOf([`${path} is not a file`]);
  return resultOf(textFaults(readText(file), checks).map((fault) => `${path} ${fault}`));
};
