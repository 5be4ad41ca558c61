import { statSync } from "node:fs";
import { relative } from "node:path";

/** A path as the user would type it from here. */
export function shownPath(file: string): string {
  const path = relative(process.cwd(), file);
  return path.startsWith("../..") ? file : path || ".";
}

export function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

export function isInside(path: string, folder: string): boolean {
  return `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
