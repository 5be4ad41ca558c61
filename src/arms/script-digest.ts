import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { digest } from "../system/hash.js";
import { kindOf } from "../system/paths.js";

const SCRIPT = /\.([cm]?[jt]s|py|rb|sh|jar)$/;
const RELATIVE_IMPORT = /(?<=["'])\.\.?\/[^"'\n]+(?=["'])/g;
const PYTHON_IMPORT = /(?<=^(?:from|import) +\.?)\w+/gm;

/**
 * The `code` in a fingerprint of format 1: the scripts on a command line and the local files that they import.
 * It must not change, or stored runs would not resume. `run/resume/` checks the files that it misses.
 */
export function digestCode(words: string[], cwd: string): string | undefined {
  const isScript = (file: string): boolean => SCRIPT.test(file) && kindOf(file) === "file";
  const files = new Set(words.map((word) => resolve(cwd, word.replace(/^["']|["']$/g, ""))).filter(isScript));
  const digests: string[] = [];
  for (const file of files) {
    const bytes = readFileSync(file);
    digests.push(digest(bytes));
    const imported = bytes.toString().match(file.endsWith(".py") ? PYTHON_IMPORT : RELATIVE_IMPORT) ?? [];
    const candidates = imported.flatMap((path) => [
      path,
      `${path}.py`,
      `${path}.js`,
      path.replace(/(\.js)?$/, ".ts"),
    ]);
    for (const path of candidates.map((name) => resolve(dirname(file), name)).filter(isScript))
      files.add(path);
  }
  return digests.length > 0 ? digest(digests) : undefined;
}
