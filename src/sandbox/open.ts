import { execa } from "execa";
import type { Bench } from "../bench/bench.js";
import { findProgram } from "../process/environment.js";
import { InfrastructureError } from "../system/errors.js";
import { lastLines } from "../system/text.js";
import { BASE_ARGUMENTS, Bubblewrap } from "./bubblewrap.js";
import type { Sandbox } from "./sandbox.js";
import { NO_SANDBOX } from "./sandbox.js";
import { Tunnel } from "./tunnel.js";

const APPARMOR_CURE =
  "Allow it user namespaces: on Ubuntu 24.04, load AppArmor's bwrap-userns-restrict profile, or set kernel.apparmor_restrict_unprivileged_userns=0.";

/** The sandbox that a bench asks for. The result folders are hidden from it, and `socket` is a free path for its tunnel. */
export async function openSandbox(
  bench: Bench,
  results: string[],
  meterPort: number,
  socket: string,
): Promise<Sandbox> {
  if (bench.sandbox === "none") return NO_SANDBOX;
  const isOffline = bench.network === "none";
  const program = findProgram("bwrap", "/");
  const why = await whyUnusable(program, isOffline ? ["--unshare-net"] : []);
  if (program && !why)
    return new Bubblewrap(
      program,
      bench,
      results,
      isOffline ? await Tunnel.open(socket, meterPort) : undefined,
    );
  if (bench.sandbox === "required" || isOffline)
    throw new InfrastructureError(`This bench needs a sandbox, and ${why}`, { fatal: true });
  const warning = `The agent runs without a sandbox, since ${why} Or accept that, with "sandbox: none".`;
  return { ...NO_SANDBOX, kind: "missing", warning };
}

async function whyUnusable(program: string | undefined, more: string[]): Promise<string | undefined> {
  if (process.platform !== "linux") return "bubblewrap needs Linux. Use a Linux machine.";
  if (!program) return "bubblewrap is not installed. Install it (apt install bubblewrap).";
  const { failed, stderr } = await execa(program, [...BASE_ARGUMENTS, ...more, "true"], {
    reject: false,
    timeout: 10_000,
  });
  return failed ? `bubblewrap does not work here (${lastLines(stderr, 1)}). ${APPARMOR_CURE}` : undefined;
}
