import { mkdirSync } from "node:fs";
import { join } from "node:path";

/** The folders of one trial. */
export interface Folders {
  root: string;
  work: string;
  home: string;
  tmp: string;
}

export const WORK = "workspace";

export function foldersAt(root: string): Folders {
  return { root, work: join(root, WORK), home: join(root, "home"), tmp: join(root, "tmp") };
}

export function makeFolders(root: string): Folders {
  const folders = foldersAt(root);
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  return folders;
}
