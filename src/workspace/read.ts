import { realpathSync } from "node:fs";
import { join, relative } from "node:path";
import type { ReadFile } from "../bench/instruction-files.js";
import { isInside, kindOf } from "../system/paths.js";
import { readText } from "../system/text.js";

/** Reads the files of a workspace, and follows no link out of it. `isGone` takes the paths to treat as missing. */
export function readerOf(work: string, isGone: (path: string) => boolean = () => false): ReadFile {
  const root = realpathSync(work);
  return (path) => {
    const file = kindOf(join(root, path)) === "file" ? realpathSync(join(root, path)) : undefined;
    const isThere = file && isInside(file, root) && !isGone(path) && !isGone(relative(root, file));
    return isThere ? readText(file) : undefined;
  };
}
