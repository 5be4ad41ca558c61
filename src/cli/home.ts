import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { slug } from "../system/hash.js";

/** Where output goes unless the user says otherwise. git ignores it. */
export function ignoredHome(parent = "."): string {
  const home = join(parent, ".liftbench");
  if (!existsSync(home)) {
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, ".gitignore"), "*\n");
  }
  return home;
}

export function freshFolder(name: string): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(/[-:]/g, "").replace("T", "-");
  const folder = join(ignoredHome(), `${slug(name)}-${time}`);
  return existsSync(folder) ? `${folder}-${process.pid}` : folder;
}
