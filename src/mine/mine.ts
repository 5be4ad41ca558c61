import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync } from "node:fs";
import { join, relative } from "node:path";
import { findProgram } from "../process/environment.js";
import { InfrastructureError } from "../system/errors.js";
import { remove } from "../workspace/tree.js";
import { type Draft, draftTask, type Recipe, writeTask } from "./draft.js";
import type { Commit, History } from "./history.js";
import { faultOfDraft, type ProofOptions } from "./prove.js";

/** What became of one commit. */
export type MineResult = { commit: Commit } & (
  | { id: string; flags: string[]; isFenced: boolean }
  | { dropped: string }
);

export interface MineOptions extends Recipe, Omit<ProofOptions, "root"> {
  out: string;
  /** Called before the slow part. */
  trying(commit: Commit): void;
}

const SHORT_SHA = 8;

export async function mineCommit(
  history: History,
  commit: Commit,
  options: MineOptions,
): Promise<MineResult> {
  const { root } = history.repository;
  const { out } = options;
  // People edit these folders, so none is ever written twice.
  const earlier = existsSync(out) && readdirSync(out).find((name) => name.endsWith(`-${shortSha(commit)}`));
  if (earlier) return { commit, dropped: `It is there already, as ${earlier}.` };
  const draft = await draftTask(history, commit, options);
  if (typeof draft === "string") return { commit, dropped: draft };
  const missing = draft.runner.requires.find((name) => !findProgram(name, "/"));
  if (missing)
    throw new InfrastructureError(
      `The tests need "${missing}", which is not on PATH. Install it, or give --test and --setup.`,
    );

  options.trying(commit);
  const fault = await faultOfDraft(draft, { ...options, root });
  if (fault) return { commit, dropped: fault };
  const id = idOf(draft);
  mkdirSync(out, { recursive: true });
  const [unfinished, folder] = [join(out, ".draft"), join(realpathSync(out), id)];
  remove(unfinished);
  writeTask(draft, unfinished, relative(folder, root));
  renameSync(unfinished, folder);
  return { commit, id, flags: draft.flags, isFenced: draft.runner.fence !== undefined };
}

export function shortSha({ sha }: Commit): string {
  return sha.slice(0, SHORT_SHA);
}

function idOf({ commit, prompt }: Draft): string {
  const words = prompt
    .split("\n")[0]
    ?.toLowerCase()
    .match(/[a-z\d]+/g) ?? ["task"];
  return `${words.slice(0, 5).join("-").slice(0, 50)}-${shortSha(commit)}`.replace("--", "-");
}
