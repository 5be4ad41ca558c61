import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { GateOptions } from "../bench/schema/gates.js";
import { isInside } from "../system/paths.js";
import { ignoredAmong } from "../workspace/patch.js";
import type { GateContext, GateDefinition, GateResult } from "./gate.js";
import { resultOf } from "./gate.js";
import { textFaults } from "./text-checks.js";

const MAX_FILE_MB = 20;

export const fileGate: GateDefinition<"file"> = (options) => ({
  reads: [],
  check: (context) => checkFile(options, context),
  async lintFixture({ grade, ignore }, workspace) {
    const ignored = grade === "clean" ? await ignoredAmong(workspace, [options.path], ignore) : [];
    return ignored.map(
      (path) => `checks "${path}", which is ignored and so never reaches grading. Use grade: in-place.`,
    );
  },
});

async function checkFile(
  { path, exists = true, ...checks }: GateOptions["file"],
  context: GateContext,
): Promise<GateResult> {
  const workspace = await context.workspace();
  if (existsSync(resolve(workspace, path)) !== exists)
    return resultOf([`${path} ${exists ? "does not exist" : "exists"}`]);
  if (!exists || !(checks.includes ?? checks.excludes ?? checks.matches)) return resultOf([]);
  const text = readInWorkspace(workspace, path);
  const faults =
    text === undefined
      ? [`is no file, is over ${MAX_FILE_MB} MB, or leads out of the workspace`]
      : textFaults(text, checks);
  return resultOf(faults.map((fault) => `${path} ${fault}`));
}

/** Undefined unless a file is there. Links out of the workspace are refused, because one could lead to the reference. */
export function readInWorkspace(workspace: string, path: string): string | undefined {
  const file = resolve(workspace, path);
  const isFile = existsSync(file) && isInside(realpathSync(file), workspace) && statSync(file).isFile();
  return isFile && statSync(file).size <= MAX_FILE_MB * 1e6
    ? legacyHookDecode(readFileSync(file))
    : undefined;
}
