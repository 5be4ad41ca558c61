import { renameSync, writeFileSync } from "node:fs";

/** A reader sees the old file or the new one, never half of it. */
export function writeWhole(file: string, content: string): void {
  writeFileSync(`${file}.draft`, content, { flush: true });
  renameSync(`${file}.draft`, file);
}
