import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { findProgram } from "../../process/environment.js";
import { TRIALS_FILE } from "../../results/results.js";
import { digest } from "../../system/hash.js";
import { isInside, kindOf } from "../../system/paths.js";

// Imports cannot be traced in every language, so all of the code in a program's project counts as its source.

const CODE =
  /\.([cm]?[jt]sx?|py|rb|sh|php|pl|lua|go|rs|java|kt|cs|swift|c|cc|cpp|h|jar|dll|so|node|wasm|exs?)$|^(package(-lock)?\.json|pnpm-lock\.yaml|pyproject\.toml|requirements.*\.txt|go\.(mod|sum)|Cargo\.toml|\w+\.lock)$/;
const DATA = /\.(jsonl?|ya?ml|toml|md|csv|db|sqlite3?|pkl)$/;
const MANIFESTS = [
  "package.json",
  "pyproject.toml",
  "setup.py",
  "go.mod",
  "Cargo.toml",
  "Gemfile",
  "pom.xml",
];
/** These fetch their code, so their working folder holds none of it. */
const LAUNCHERS = /^(npx|pnpx|bunx|uvx|pipx|docker|podman)$/;
const INTERPRETERS =
  /^(node|deno|bun|npm|pnpm|yarn|uv|python[\d.]*|ruby|php|java|dotnet|go|cargo|(ba|z|da)?sh|env)$/;
const SKIPPED_FOLDERS = /^(\..*|node_modules|__pycache__|site-packages|liftbench-\w{12})$/;
const MAX_ENTRIES = 20_000;
const MAX_READ_BYTES = 200e6;

/** A command line, and where it starts. An agent starts in the workspace, so only the paths that it names count. */
export interface Command {
  words: string[];
  folder: string;
  startsThere: boolean;
}

/** Digests by absolute path. */
export type SourceFiles = Record<"code" | "data", Map<string, string>>;

/** The files that a command may be made of, or may read. `skipped` paths have fingerprints of their own. */
export function sourceFilesOf(
  { words, folder, startsThere }: Command,
  skipped: ReadonlySet<string>,
): SourceFiles {
  const [program = "", ...rest] = words;
  const isLauncher = LAUNCHERS.test(basename(program));
  const isOwnProgram = !isLauncher && !INTERPRETERS.test(basename(program));
  const executable = isOwnProgram ? findProgram(program, folder) : undefined;
  const named = rest
    .flatMap((word) => [word, ...word.split(/[\s=:'"]+/)])
    .filter((word) => word && word !== "/")
    .map((word) => resolve(folder, word))
    .filter((path) => kindOf(path) && !skipped.has(path));
  const scripts = [...named.filter(isCode), ...(executable && program.includes("/") ? [executable] : [])];
  const projects = new Set([
    ...(startsThere && !isLauncher ? [folder] : []),
    ...scripts.map(projectOf),
    ...named.filter(hasManifest),
  ]);
  const inProjects = [...projects].flatMap((project) => filesUnder(project, skipped));
  const code = new Set([...(executable ? [executable] : []), ...scripts, ...inProjects.filter(isCode)]);
  const data = [
    ...inProjects.filter((file) => DATA.test(file)),
    ...named.flatMap((path) =>
      kindOf(path) === "file" ? [path] : projects.has(path) ? [] : filesUnder(path, skipped),
    ),
  ];
  return { code: digestAll(code), data: digestAll(data.filter((file) => !code.has(file))) };
}

function isCode(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return false;
  return CODE.test(basename(file)) || (!basename(file).includes(".") && (stats.mode & 0o111) !== 0);
}

function hasManifest(folder: string): boolean {
  return MANIFESTS.some((name) => existsSync(join(folder, name)));
}

/** The nearest folder above a script that has a manifest, or else the script's own. */
function projectOf(script: string): string {
  for (let folder = dirname(script); !isInside(homedir(), folder); folder = dirname(folder))
    if (hasManifest(folder)) return folder;
  return dirname(script);
}

/** The nearest come first, so that the limit drops the least likely. */
function filesUnder(root: string, skipped: ReadonlySet<string>): string[] {
  const [files, folders]: [string[], string[]] = [[], [root]];
  for (const folder of folders) {
    const entries = entriesOf(folder);
    if (folder !== root && entries.some(({ name }) => name === TRIALS_FILE || name === "pyvenv.cfg"))
      continue;
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (files.length + folders.length > MAX_ENTRIES) return files;
      if (skipped.has(path)) continue;
      if (entry.isFile()) files.push(path);
      else if (entry.isDirectory() && !SKIPPED_FOLDERS.test(entry.name)) folders.push(path);
    }
  }
  return files;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function digestAll(files: Iterable<string>): Map<string, string> {
  const digests = new Map<string, string>();
  for (const file of files) {
    try {
      const stats = statSync(file);
      if (stats.isFile())
        digests.set(
          file,
          digest(stats.size > MAX_READ_BYTES ? [stats.size, stats.mtimeMs] : readFileSync(file)),
        );
    } catch {
      // What we may not read, the command may not read either.
    }
  }
  return digests;
}
