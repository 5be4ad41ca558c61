import { posix } from "node:path";
import { findProgram } from "../process/environment.js";
import { quote } from "../process/shell.js";
import { unique } from "../system/collections.js";
import { parseJson, record, text } from "../system/json.js";

/** The repository as it was before a commit. */
export interface Snapshot {
  has(path: string): boolean;
  /** Empty if there is no such file. */
  read(path: string): Promise<string>;
}

/** How a project's tests run. */
export interface Runner {
  requires: string[];
  setup: string | undefined;
  command: string;
  /** A file that says what the command does, and so must not be changed. */
  script?: string;
  /** What the agent must be told of this setup. */
  hint?: string;
  /** Keeps the user's own test run out of a task's hidden tests: a file name, and its text. */
  fence?: [string, string];
}

type Detector = (snapshot: Snapshot, tests: string[]) => Promise<Runner | undefined>;

const words = (paths: string[]): string => paths.map((path) => quote(path.replace(/^-/, "./-"))).join(" ");

async function node({ has, read }: Snapshot, tests: string[]): Promise<Runner | undefined> {
  const manifest = record(parseJson(await read("package.json")));
  const script = text(record(manifest.scripts).test);
  const own = tests.filter((path) => /\.[cm]?[jt]sx?$/.test(path));
  if (own.length === 0 || !script || script.includes("no test specified")) return undefined;
  const isPnpm = has("pnpm-lock.yaml") || text(manifest.packageManager).startsWith("pnpm@");
  const needs = ["dependencies", "devDependencies", "workspaces"].some((key) => manifest[key]);
  const install = isPnpm
    ? `pnpm install${has("pnpm-lock.yaml") ? " --frozen-lockfile" : ""}`
    : has("package-lock.json")
      ? "npm ci"
      : "npm install --no-package-lock";
  const tool = isPnpm ? "pnpm" : "npm";
  return {
    requires: ["node", tool],
    setup: needs ? install : undefined,
    command: takesFiles(script, own) ? `${tool} test ${isPnpm ? "" : "-- "}${words(own)}` : `${tool} test`,
    script: "package.json",
  };
}

/** Whether a test script ends in a runner that can be handed these files. */
function takesFiles(script: string, tests: string[]): boolean {
  const last = script.split(/&&|;/).at(-1) ?? "";
  const isPlain = /\btsx\b/.test(last) || tests.every((path) => path.endsWith("js"));
  return /\b(vitest|jest|mocha|ava|tap)\b/.test(last) || (isPlain && / --test\s*$/.test(last));
}

const REQUIREMENTS = ["requirements.txt", "requirements-test.txt", "requirements-dev.txt"];

async function pytest({ has, read }: Snapshot, tests: string[]): Promise<Runner | undefined> {
  const own = tests.filter((path) => path.endsWith(".py"));
  if (own.length === 0) return undefined;
  const project = (await Promise.all(["pyproject.toml", "setup.cfg", "setup.py"].map(read))).join("\n");
  const extra = ["test", "tests", "testing", "dev"].find((name) =>
    new RegExp(`^\\s*["']?${name}["']? *[=:]`, "m").test(project),
  );
  const isPackage = has("setup.py") || /^\[(project|build-system)\]/m.test(project);
  const wanted = [
    ...REQUIREMENTS.filter(has).map((file) => `-r ${file}`),
    ...(isPackage ? [`-e ${quote(extra ? `.[${extra}]` : ".")}`] : []),
  ];
  const isAtHand = wanted.length === 0 && findProgram("pytest", "/") !== undefined;
  return {
    requires: ["python3", ...(isAtHand ? ["pytest"] : [])],
    setup: isAtHand
      ? undefined
      : `python3 -m venv .venv && .venv/bin/pip install ${["pytest", ...wanted].join(" ")}`,
    // With the root on the path, a project that is no package can be imported.
    command: `${isAtHand ? "PYTHONPATH=. pytest" : ".venv/bin/python -m pytest"} -q ${words(own)}`,
    hint: isAtHand ? undefined : "The project is installed for .venv/bin/python.",
    fence: ["conftest.py", 'collect_ignore = ["hidden"]\n'],
  };
}

async function go({ has }: Snapshot, tests: string[]): Promise<Runner | undefined> {
  const own = tests.filter((path) => path.endsWith("_test.go"));
  if (own.length === 0 || !has("go.mod")) return undefined;
  const packages = unique(own.map((path) => posix.dirname(path)));
  // A package's tests compile as one, so an agent's own test could clash by name with a hidden one.
  const weed = (folder: string): string => {
    const kept = own.filter((path) => posix.dirname(path) === folder);
    const names = kept.map((path) => `! -name ${quote(posix.basename(path))}`).join(" ");
    return `find ${words([folder])} -maxdepth 1 -name '*_test.go' ${names} -delete`;
  };
  const targets = packages.map((folder) => (folder === "." ? "." : `./${folder}`));
  return {
    requires: ["go"],
    setup: "go mod download && { go test -run '^$' ./... || true; }",
    command: [...packages.map(weed), `go test -count=1 ${words(targets)}`].join("\n"),
    fence: ["go.mod", "module hidden\n"],
  };
}

const DETECTORS: Detector[] = [node, pytest, go];

/** The runner that the project has for these tests, with what the user gave in place of what was found. */
export async function findRunner(
  snapshot: Snapshot,
  tests: string[],
  given: { test?: string; setup?: string },
): Promise<Runner | undefined> {
  let found: Runner | undefined;
  for (const detect of DETECTORS) found ??= await detect(snapshot, tests);
  const setup = given.setup === undefined ? found?.setup : given.setup || undefined;
  if (given.test === undefined)
    return found && { ...found, setup, hint: given.setup === undefined ? found.hint : undefined };
  const command = given.test.replaceAll("{files}", () => words(tests));
  return { requires: [], setup, command, fence: found?.fence };
}
