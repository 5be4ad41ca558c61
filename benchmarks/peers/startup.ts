import { execFileSync } from "node:child_process";
import { median } from "../median.js";
import type { Harness } from "./harness.js";
import { isolated } from "./isolation.js";

// A quick start is noisy and needs many rounds; one of seconds needs few.
const ROUNDS = { least: 5, most: 31 };
const ENOUGH_MS = 10_000;

export interface Startup {
  version: string;
  ms: number;
  bareMs: number;
}

/** Times `--version` and a bare start of Node, in turns. */
export function timeStartup({ command, variables }: Harness, folder: string): Startup {
  const { cwd, env } = isolated(folder, variables);
  function time([program = "", ...args]: string[]): { output: string; ms: number } {
    const start = performance.now();
    const output = execFileSync(program, args, { cwd, env, encoding: "utf8" });
    return { output, ms: performance.now() - start };
  }
  // The first start is not timed, since it may fill the page cache and set up the home.
  const version = time([...command, "--version"]).output.trim();
  const bare: number[] = [];
  const own: number[] = [];
  const deadline = performance.now() + ENOUGH_MS;
  while (own.length < (performance.now() < deadline ? ROUNDS.most : ROUNDS.least)) {
    bare.push(time([process.execPath, "-e", ""]).ms);
    own.push(time([...command, "--version"]).ms);
  }
  return { version, ms: median(own), bareMs: median(bare) };
}
