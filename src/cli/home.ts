import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { slug } from "../system/hash.js";

const HOME = ".liftbench";

/** Where output goes unless the user says otherwise. git ignores it. */
export function ignoredHome(): string {
  if (!existsSync(HOME)) {
    mkdirSync(HOME, { recursive: true });
    writeFileSync(join(HOME, ".gitignore"), "*\n");
  }
  return HOME;
}

export function freshFolder(name: string): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(/[-:]/g, "").replace("T", "-");
  const folder = join(ignoredHome(), `${slug(name)}-${time}`);
  return existsSync(folder) ? `${folder}-${process.pid}` : folder;
}
