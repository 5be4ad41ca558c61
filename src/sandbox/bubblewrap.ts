import { execa } from "execa";
import type { Bench } from "../bench/bench.js";
import { findProgram } from "../process/environment.js";
import { InfrastructureError } from "../system/errors.js";
import { lastLines } from "../system/text.js";

/** The machine, read-only, without its processes or devices. */
export const BASE_ARGUMENTS = [
  ...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL"],
  ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
];

const APPARMOR_CURE =
  "Allow it user namespaces: on Ubuntu 24.04, load AppArmor's bwrap-userns-restrict profile, or set kernel.apparmor_restrict_unprivileged_userns=0.";

/** The path of a bubblewrap that works here. Without one, it warns or refuses, as the bench says. */
export async function findBubblewrap(
  { sandbox, network }: Bench,
  warn: (message: string) => void,
): Promise<string | undefined> {
  if (sandbox === "none") return undefined;
  const program = findProgram("bwrap", "/");
  const failure = await whyUnusable(program, network === "none" ? ["--unshare-net"] : []);
  if (!failure) return program;
  if (sandbox === "required" || network === "none")
    throw new InfrastructureError(`This bench needs a sandbox, and ${failure}`, { fatal: true });
  warn(`The agent runs without a sandbox, since ${failure} Or accept that, with "sandbox: none".`);
  return undefined;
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
