import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import artifacts from "@actions/artifact";
import type { Shard } from "../run/plan.js";
import { runUrl } from "./event.js";
import { ATTEMPT, type Job, workFolder } from "./job.js";

export interface Upload {
  name: string;
  url: string;
}

/** Artifacts cannot be replaced, and a re-run sees those of earlier attempts. So the attempt is in the name. */
export async function uploadResults({ key }: Job, folder: string, shard?: Shard): Promise<Upload> {
  const part = shard ? `-shard-${shard.index}-of-${shard.count}` : "";
  return uploadFolder(`liftbench-${key}${part}-attempt-${ATTEMPT}`, folder);
}

export async function uploadFolder(name: string, folder: string): Promise<Upload> {
  const entries = readdirSync(resolve(folder), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const { id } = await artifacts.uploadArtifact(name, files, resolve(folder));
  return { name, url: `${runUrl()}/artifacts/${id}` };
}

/** Downloads the latest attempt of each shard of this run. Each holds all that its shard has, so no trial comes twice. */
export async function downloadShards(job: Job): Promise<string[]> {
  const pattern = new RegExp(
    `^liftbench-${job.key.replaceAll(".", "\\.")}-shard-(\\d+)-of-\\d+-attempt-(\\d+)$`,
  );
  const found = (await artifacts.listArtifacts()).artifacts.flatMap(({ id, name }) => {
    const [, index, attempt] = pattern.exec(name) ?? [];
    return index ? [{ id, index: Number(index), attempt: Number(attempt) }] : [];
  });
  const latest = new Map(
    found.sort((a, b) => a.index - b.index || a.attempt - b.attempt).map((shard) => [shard.index, shard.id]),
  );
  const folders: string[] = [];
  for (const [index, id] of latest) {
    folders.push(workFolder(job, `shards/${index}`));
    await artifacts.downloadArtifact(id, { path: folders.at(-1) });
  }
  return folders;
}
