import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import artifacts from "@actions/artifact";
import { context } from "@actions/github";
import type { Shard } from "../run/plan.js";
import { runUrl } from "./event.js";
import { withApi } from "./github.js";
import { ATTEMPT, type Job, workFolder } from "./job.js";

export interface Upload {
  name: string;
  url: string;
}

/** An artifact of another workflow run. */
export interface RunArtifact {
  id: number;
  run: number;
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

/** The artifact of the latest attempt of each shard of this run, by the shard's index. */
export async function listShards(job: Job): Promise<Map<number, number>> {
  const pattern = new RegExp(
    `^liftbench-${job.key.replaceAll(".", "\\.")}-shard-(\\d+)-of-\\d+-attempt-(\\d+)$`,
  );
  const found = (await artifacts.listArtifacts()).artifacts.flatMap(({ id, name }) => {
    const [, index, attempt] = pattern.exec(name) ?? [];
    return index ? [{ id, index: Number(index), attempt: Number(attempt) }] : [];
  });
  return new Map(
    found.sort((a, b) => a.index - b.index || a.attempt - b.attempt).map((shard) => [shard.index, shard.id]),
  );
}

/** Each artifact holds all that its shard has, so no trial comes twice. */
export async function downloadShards(job: Job): Promise<string[]> {
  const folders: string[] = [];
  for (const [index, id] of await listShards(job)) {
    folders.push(workFolder(job, `shards/${index}`));
    await artifacts.downloadArtifact(id, { path: folders.at(-1) });
  }
  return folders;
}

/** Downloads the results of another run's latest attempt. Returns whether that run still has any. */
export async function downloadRunResults(job: Job, run: number, path: string): Promise<boolean> {
  const all = await withApi(job.inputs.token, "actions: read", (api) =>
    api.paginate(api.rest.actions.listWorkflowRunArtifacts, { ...context.repo, run_id: run, per_page: 100 }),
  );
  const prefix = `liftbench-${job.key}-attempt-`;
  const attempts = all.flatMap(({ id, name, expired }) => {
    const attempt = name.startsWith(prefix) ? Number(name.slice(prefix.length)) : 0;
    return attempt > 0 && !expired ? [{ id, attempt }] : [];
  });
  const [latest] = attempts.sort((a, b) => b.attempt - a.attempt);
  if (latest) await downloadFromRun(job, { id: latest.id, run }, path);
  return latest !== undefined;
}

export async function downloadFromRun(
  { inputs }: Job,
  { id, run }: RunArtifact,
  path: string,
): Promise<void> {
  const { owner: repositoryOwner, repo: repositoryName } = context.repo;
  await artifacts.downloadArtifact(id, {
    path,
    findBy: { token: inputs.token, workflowRunId: run, repositoryOwner, repositoryName },
  });
}
