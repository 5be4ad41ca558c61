import { context } from "@actions/github";
import type { Environment } from "../process/environment.js";
import type { Repository } from "../workspace/repository.js";

/** The commit under test. On a pull request that is its head, not the merge commit that is checked out. */
export function headSha(): string {
  return context.payload.pull_request?.head.sha ?? context.sha;
}

export function runUrl(): string {
  return `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}/actions/runs/${context.runId}`;
}

/** A deleted fork has no repository at all. */
export function isFromFork(): boolean {
  const pull = context.payload.pull_request;
  return pull !== undefined && pull.head.repo?.full_name !== pull.base.repo.full_name;
}

/** Whether this run is meant as a new measurement, even of a commit that has been measured before. */
export function isRemeasurement(): boolean {
  return ["schedule", "workflow_dispatch"].includes(context.eventName);
}

/** Schedules always run on the default branch, and their events do not say which it is. */
export function isNightly(): boolean {
  const isOnDefault = context.ref === `refs/heads/${context.payload.repository?.default_branch}`;
  return context.eventName === "schedule" || (isRemeasurement() && isOnDefault);
}

/** What the pull request was merged into for this run, which can be newer than the base in its event. */
export async function pullRequestBase(repository: Repository): Promise<string | undefined> {
  const pull = context.payload.pull_request;
  if (!pull) return undefined;
  const parents = (await repository.ask("cat-file", "commit", "HEAD"))?.match(/(?<=^parent )\w+/gm) ?? [];
  return parents[1] === pull.head.sha ? parents[0] : pull.base.sha;
}

/** Lets git fetch with the job's token, which a careful checkout has not left on disk. */
export function fetchCredentials(token: string): Environment {
  if (!token) return {};
  const key = `http.${context.serverUrl}/.extraheader`;
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
  // The empty value clears a header that a checkout did leave, since GitHub refuses two.
  return {
    GIT_CONFIG_COUNT: "2",
    GIT_CONFIG_KEY_0: key,
    GIT_CONFIG_VALUE_0: "",
    GIT_CONFIG_KEY_1: key,
    GIT_CONFIG_VALUE_1: header,
  };
}
