import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

export const MODEL = "scripted";

export interface Question {
  key: string;
  prompt: string;
  /** What the tool returns. Only the server tells it, so a trial cannot pass without the call. */
  expected: string;
}

/** What a harness is asked to do. */
export interface Work {
  questions: Question[];
  baseUrl: string;
  server: { command: string; args: string[] };
}

export const keyIn = (text: string): string | undefined => /key-\d+/.exec(text)?.[0];

export function questionsFor(trials: number): Question[] {
  return Array.from({ length: trials }, (_, index) => {
    const key = `key-${index}`;
    return { key, prompt: `Look up ${key}, and tell me its value.`, expected: `value-${index}-found` };
  });
}

/** Puts the MCP server into a folder, where it keeps server.log. It is compiled, or tsx would count toward the harness. */
export function writeServer(folder: string): Work["server"] {
  const source = readFileSync(join(import.meta.dirname, "mcp-server.ts"), "utf8");
  const [file, log] = [join(folder, "server.mjs"), join(folder, "server.log")];
  writeFileSync(file, ts.transpile(source, { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext }));
  return { command: process.execPath, args: [file, log] };
}
