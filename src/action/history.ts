import { mkdirSync } from "node:fs";
import artifacts from "@actions/artifact";
import { context } from "@actions/github";
import { type Night, readHistory, writeHistory } from "../results/history.js";
import { trimHistory } from "../verdict/history.js";
import { downloadFromRun, type RunArtifact, uploadFolder } from "./artifacts.js";
import { defaultRef, isRemeasurement } from "./event.js";
import { withApi } from "./github.js";
import { ATTEMPT, type Job, workFolder } from "./job.js";

const nameOf = ({ key }: Job): string => `liftbench-${key}-history`;

/** The histories that runs on a ref of this repository left, the newest first. */
async function historiesOn(job: Job, ref: string): Promise<RunArtifact[]> {
  const { data } = await withApi(job.inputs.token, "actions: read", (api) =>
    api.rest.actions.listArtifactsForRepo({ ...context.repo, name: nameOf(job), per_page: 100 }),
  );
  const trusted = data.artifacts.flatMap(({ id, expired, workflow_run: run }) => {
    // A fork can call its branch anything, and upload anything under our name.
    const isOurs = run?.head_repository_id === run?.repository_id && `refs/heads/${run?.head_branch}` === ref;
    return !expired && isOurs && run?.id ? [{ id, run: run.id }] : [];
  });
  return trusted.sort((a, b) => b.run - a.run);
}

/** The nights before this run, from the newest history that this branch of this repository left. */
export async function loadHistory(job: Job): Promise<Night[]> {
  const newest = (await historiesOn(job, context.ref)).find(({ run }) => run < context.runId);
  if (!newest) return [];
  const path = workFolder(job, "earlier");
  await downloadFromRun(job, newest, path);
  return readHistory(path);
}

/** The id of the newest scheduled or dispatched run on the default branch. Only a run that finished leaves a history. */
export async function findLastNightly(job: Job): Promise<number | undefined> {
  for (const { run } of await historiesOn(job, defaultRef())) {
    // The run of a pull request from the default branch into another has that branch's name too.
    const { data } = await withApi(job.inputs.token, "actions: read", (api) =>
      api.rest.actions.getWorkflowRun({ ...context.repo, run_id: run }),
    );
    if (isRemeasurement(data.event)) return run;
  }
  return undefined;
}

export async function saveHistory(job: Job, nights: Night[]): Promise<void> {
  const folder = workFolder(job, "history");
  mkdirSync(folder, { recursive: true });
  writeHistory(folder, trimHistory(nights));
  // The name is fixed so that it can be searched for, which makes a re-run replace it.
  if (ATTEMPT > 1) await artifacts.deleteArtifact(nameOf(job)).catch(() => {});
  await uploadFolder(nameOf(job), folder);
}
