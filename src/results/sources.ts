import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { writeWhole } from "../system/files.js";
import { readStored } from "./read.js";

const FILE = "sources.json";

const filesSchema = z.object({
  code: z.record(z.string(), z.string()),
  data: z.record(z.string(), z.string()),
});
/** `digest` stands for its instructions and its tools in full, as they were in the workspace of `task`. */
const serverSchema = z.object({ version: z.string(), task: z.string(), digest: z.string() });

/** What the trials of a folder ran, beyond what their fingerprints hold. Only a resume reads it. */
const sourcesSchema = z.object({
  /** By arm or model: a digest of each file, by its path from the bench. */
  files: z.record(z.string(), filesSchema),
  /** By arm, and then by server. */
  servers: z.record(z.string(), z.record(z.string(), serverSchema)),
});

export type Sources = z.output<typeof sourcesSchema>;
export type FileDigests = z.output<typeof filesSchema>;
export type ServerRecord = z.output<typeof serverSchema>;

export function readSources(folder: string): Sources {
  const file = join(folder, FILE);
  return existsSync(file) ? readStored(file, sourcesSchema) : { files: {}, servers: {} };
}

export function writeSources(folder: string, sources: Sources): void {
  writeWhole(join(folder, FILE), `${JSON.stringify(sources)}\n`);
}
