import { mkdirSync } from "node:fs";
import artifacts from "@actions/artifact";
import { context } from "@actions/github";
import { type Night, readHistory, writeHistory } from "../results/history.js";
import { trimHistory } from "../verdict/history.js";
import { uploadFolder } from "./artifacts.js";
import { withApi } from "./github.js";
import { ATTEMPT, type Job, workFolder } from "./job.js";

const nameOf = ({ key }: Job): string => `liftbench-${key}-history`;

/** The nights before this run, from the newest history that this branch of this repository left. */
export async function loadHistory(job: Job): Promise<Night[]> {
  const { token } = job.inputs;
  const { data } = await withApi(token, "actions: read", (api) =>
    api.rest.actions.listArtifactsForRepo({ ...context.repo, name: nameOf(job), per_page: 100 }),
  );
  const trusted = data.artifacts.flatMap(({ id, expired, workflow_run: run }) => {
    // A fork can call its branch anything, and upload anything under our name.
    const isOurs =
      run?.head_repository_id === run?.repository_id && `refs/heads/${run?.head_branch}` === context.ref;
    return !expired && isOurs && run?.id && run.id < context.runId ? [{ id, run: run.id }] : [];
  });
  const [newest] = trusted.sort((a, b) => b.run - a.run);
  if (!newest) return [];
  const { owner: repositoryOwner, repo: repositoryName } = context.repo;
  const path = workFolder(job, "earlier");
  await artifacts.downloadArtifact(newest.id, {
    path,
    findBy: { token, workflowRunId: newest.run, repositoryOwner, repositoryName },
  });
  return readHistory(path);
}

export async function saveHistory(job: Job, nights: Night[]): Promise<void> {
  const folder = workFolder(job, "history");
  mkdirSync(folder, { recursive: true });
  writeHistory(folder, trimHistory(nights));
  // The name is fixed so that it can be searched for, which makes a re-run replace it.
  if (ATTEMPT > 1) await artifacts.deleteArtifact(nameOf(job)).catch(() => {});
  await uploadFolder(nameOf(job), folder);
}
