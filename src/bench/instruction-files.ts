import { posix } from "node:path";
import type { Arm } from "./bench.js";
import type { AgentSpec } from "./schema/common.js";

/** The files of instructions that each agent loads by itself. Of each inner list, it takes the first that exists. */
const LOADED = {
  builtin: [["AGENTS.md"]],
  opencode: [["AGENTS.md", "CLAUDE.md"]],
  claude: [["CLAUDE.md", "AGENTS.md"], [".claude/CLAUDE.md"], ["CLAUDE.local.md"]],
  codex: [["AGENTS.override.md", "AGENTS.md"]],
  gemini: [["GEMINI.md"]],
  oneshot: [],
} satisfies Record<Extract<AgentSpec, string>, string[][]>;

export const INSTRUCTION_FILES: string[] = [...new Set(Object.values(LOADED).flat(2))];

const MAX_IMPORT_DEPTH = 5;
const CODE = /^(```|~~~)[\s\S]*?^\1|`[^`\n]*`/gm;
const IMPORT = /(?<=^|\s)@([\p{L}\d_.][^\s]*)/gu;

/** Gives a file's text by its path from the root of a workspace, or undefined if there is no such file. */
export type ReadFile = (path: string) => string | undefined;

/** The instruction files of a workspace that an agent loads. Undefined for the user's own agent, of which that is unknown. */
export function loadedBy(agent: AgentSpec, arm: Arm, has: (path: string) => boolean): string[] | undefined {
  if (typeof agent === "object") return undefined;
  if (agent === "builtin" && !arm.readsAgentsMd) return [];
  return LOADED[agent].flatMap((names) => names.find(has) ?? []);
}

/** A file and those that it imports with `@path`, by their paths. An import never leads out of the workspace. */
export function withImports(path: string, read: ReadFile): Map<string, string> {
  const texts = new Map<string, string>();
  const visit = (file: string, depth: number): void => {
    const text = texts.has(file) || file.startsWith("..") ? undefined : read(file);
    if (text === undefined) return;
    texts.set(file, text);
    if (depth === MAX_IMPORT_DEPTH) return;
    for (const [, written = ""] of text.replace(CODE, "").matchAll(IMPORT))
      visit(posix.join(posix.dirname(file), written.replace(/[.,;:!?)]+$/, "")), depth + 1);
  };
  visit(path, 0);
  return texts;
}
