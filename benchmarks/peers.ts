// Runs liftbench, promptfoo and Inspect AI through the same trials, and exits with 1 if a target is missed.
// It needs Linux, `unshare`, `ip` and Python 3.10, and for promptfoo Node 22.22. The peers are installed into DIR.
// Usage: npx tsx benchmarks/peers.ts DIR [--only NAME] [--liftbench FOLDER] [--trials 100,1000] [--rounds 3]
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { offline } from "./peers/isolation.js";
import { readOptions } from "./peers/options.js";

function run([command = "", ...args]: string[]): number {
  const { status, error } = spawnSync(command, args, { stdio: "inherit" });
  if (error) throw error;
  return status ?? 2;
}

const { peersFolder, names } = readOptions();
const hasPeers = names.some((name) => name !== "liftbench");
if (hasPeers && run([join(import.meta.dirname, "peers/install.sh"), peersFolder]) !== 0) process.exit(2);

const compare = join(import.meta.dirname, "peers/compare.ts");
process.exitCode = run(offline([process.execPath, ...process.execArgv, compare, ...process.argv.slice(2)]));
