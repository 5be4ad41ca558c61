import { mkdirSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";

/** A command with loopback as its only network. */
export function offline(command: string[]): string[] {
  const asRoot = process.geteuid?.() === 0 ? [] : ["--map-root-user"];
  return ["unshare", "--net", ...asRoot, "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...command];
}

/** Options to start a program in `folder`, with an empty home and none of the caller's variables. */
export function isolated(folder: string, variables: Record<string, string> = {}) {
  if (Object.keys(networkInterfaces()).join() !== "lo")
    throw new Error("Loopback is not the only network. Start this through benchmarks/peers.ts.");
  const [HOME, TMPDIR] = [join(folder, "home"), join(folder, "tmp")];
  for (const path of [HOME, TMPDIR]) mkdirSync(path, { recursive: true });
  const PATH = `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`;
  const env = { PATH, HOME, TMPDIR, LANG: "C.UTF-8", NO_COLOR: "1", DO_NOT_TRACK: "1", ...variables };
  return { cwd: folder, env, extendEnv: false, stdin: "ignore" } as const;
}
