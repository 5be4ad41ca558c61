import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  if (existsSync(join(folder, "action.yml")) || folder === dirname(folder)) return folder;
  return findRoot(dirname(folder));
}

/** Where liftbench is installed: the folder with `action.yml` and `dist/`. */
export const ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));

export const VERSION: string = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version;
