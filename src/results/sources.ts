import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../system/files.js";
import { readStored } from "./read.js";
import { type Infer, mapOf, object, text } from "./schema.js";

const FILE = "sources.json";

const filesShape = object({ code: mapOf(text), data: mapOf(text) });
/** `digest` stands for its instructions and its tools in full, as they were in the workspace of `task`. */
const serverShape = object({ version: text, task: text, digest: text });

/** What the trials of a folder ran, beyond what their fingerprints hold. Only a resume reads it. */
const sourcesShape = object({
  /** By arm or model: a digest of each file, by its path from the bench. */
  files: mapOf(filesShape),
  /** By arm, and then by server. */
  servers: mapOf(mapOf(serverShape)),
});

export type Sources = Infer<typeof sourcesShape>;
export type FileDigests = Infer<typeof filesShape>;
export type ServerRecord = Infer<typeof serverShape>;

export function readSources(folder: string): Sources {
  const file = join(folder, FILE);
  return existsSync(file) ? readStored(file, sourcesShape) : { files: {}, servers: {} };
}

export function writeSources(folder: string, sources: Sources): void {
  writeWhole(join(folder, FILE), `${JSON.stringify(sources)}\n`);
}
