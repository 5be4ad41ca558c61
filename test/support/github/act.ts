import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { devNull, networkInterfaces } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { PACKAGE_ROOT } from "../paths.js";
import { type ActJob, parseActLog } from "./act-log.js";
import type { Run } from "./runs.js";
import { DEFAULT_BRANCH } from "./state.js";

export interface ActOptions {
  run: Run;
  /** A git repository. `actions/checkout` copies it as it stands, `.git` included. */
  repo: string;
  /** Relative to `repo`. By default, every workflow that the event triggers. */
  workflow?: string;
  /** Runner labels besides `ubuntu-latest` and `self-hosted`. */
  labels?: string[];
  /** Folders that stand in for `OWNER/REPO@REF`. */
  repositories?: Record<string, string>;
  env?: Record<string, string>;
  /** Withheld from a fork's run, as on GitHub. */
  secrets?: Record<string, string>;
  vars?: Record<string, string>;
  /** More of act's flags, such as `--job`. */
  args?: string[];
  timeoutMs?: number;
}

export interface ActResult {
  exitCode: number | undefined;
  log: string;
  /** In the order they started. A job that its `if` skipped is left out. */
  jobs: ActJob[];
}

const STAGED = ["action.yml", "package.json", "dist", "scenarios", "fixtures", ".github/workflows"];

/** Copies what ships to a new folder in `parent`: act would copy node_modules for every job. */
export async function stageAction(parent: string, source = PACKAGE_ROOT): Promise<string> {
  const staged = await mkdtemp(join(parent, "action-"));
  for (const path of STAGED.filter((path) => existsSync(join(source, path)))) {
    await cp(join(source, path), join(staged, path), { recursive: true, verbatimSymlinks: true });
  }
  return staged;
}

/** Whether loopback is the only network, as inside `unshare -n`. */
export function isOffline(): boolean {
  return Object.values(networkInterfaces()).every((addresses = []) => addresses.every((at) => at.internal));
}

const flags = (flag: string, values: Record<string, string> = {}) =>
  Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

function actArguments(options: ActOptions, eventFile: string): string[] {
  const { run, workflow, labels = [] } = options;
  // act derives GITHUB_SHA from the event or from HEAD, so it names a commit that the checkout has.
  const { GITHUB_SHA: _, ...runEnv } = run.env;
  return [
    [
      run.event,
      "--json",
      "--eventpath",
      eventFile,
      "--defaultbranch",
      DEFAULT_BRANCH,
      "--actor",
      "contributor",
    ],
    workflow ? ["--workflows", workflow] : [],
    ["ubuntu-latest", "self-hosted", ...labels].flatMap((label) => ["--platform", `${label}=-self-hosted`]),
    ["--container-daemon-socket", "-", "--no-cache-server"],
    ["--artifact-server-addr", "127.0.0.1", "--cache-server-addr", "127.0.0.1"],
    // Otherwise act reads .env, .secrets, .vars and .input from the repository.
    ["env", "secret", "var", "input"].flatMap((kind) => [`--${kind}-file`, devNull]),
    flags("--local-repository", options.repositories),
    flags("--secret", { GITHUB_TOKEN: run.token, ...(run.fork ? {} : options.secrets) }),
    flags("--var", options.vars),
    flags("--env", { ...runEnv, ...options.env }),
    options.args ?? [],
  ].flat();
}

/** Runs a repository's workflows under act, on this machine, against the fake that registered `run`. */
export async function runAct(options: ActOptions): Promise<ActResult> {
  // act fetches whatever action it has no stand-in for, and runs it outside any container.
  if (!isOffline()) throw new Error("act runs only with loopback as the sole network: use `unshare -n`");
  const { run, repo, timeoutMs = 300_000 } = options;
  const root = await mkdtemp(join(run.scratch, "act-"));
  const folders = { HOME: join(root, "home"), TMPDIR: join(root, "tmp") };
  for (const folder of Object.values(folders)) await mkdir(folder);
  const eventFile = join(root, "event.json");
  await writeFile(eventFile, JSON.stringify(run.payload));

  const act = await execa("act", actArguments(options, eventFile), {
    cwd: repo,
    extendEnv: false,
    // Steps get a terminal under act, where git would wait in a pager.
    env: { PATH: process.env.PATH, ...folders, ACT_DISABLE_VERSION_CHECK: "1", GIT_PAGER: "cat" },
    stdin: "ignore",
    all: true,
    reject: false,
    timeout: timeoutMs,
  });
  const { log, jobs } = parseActLog(act.all ?? "");
  if (act.timedOut || act.exitCode === undefined) throw new Error(`${act.shortMessage}\n${log}`);
  // act would pass such a run.
  if (log.includes("Skipping unsupported platform"))
    throw new Error(`a runner label is not in labels:\n${log}`);
  return { exitCode: act.exitCode, log, jobs };
}
