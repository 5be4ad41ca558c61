import { repositoryJson } from "../events.js";
import { found, page, Refusal, type Reply, Violation } from "../http.js";
import { digest, downloadUrl } from "../results/blobs.js";
import { type Artifact, FORK, REPO, REPO_URL, type State } from "../state.js";
import type { Call, Handlers } from "./call.js";

const runOf = (state: State, runId: unknown) => found(state.runs.find(({ id }) => id === runId));

const artifactOf = ({ state, params }: Call) =>
  found(state.artifacts.find(({ id }) => id === params.artifact_id));

function artifactJson(state: State, artifact: Artifact) {
  const run = runOf(state, artifact.runId);
  return {
    id: artifact.id,
    name: artifact.name,
    size_in_bytes: artifact.zip.length,
    digest: digest(artifact.zip),
    expired: artifact.expired,
    created_at: artifact.createdAt,
    workflow_run: {
      id: run.id,
      head_branch: run.branch,
      head_sha: run.sha,
      repository_id: REPO.id,
      head_repository_id: run.fork ? FORK.id : REPO.id,
    },
  };
}

function list({ state, url }: Call, artifacts: Artifact[]): Reply {
  const name = url.searchParams.get("name");
  const matches = artifacts
    .filter((artifact) => name === null || artifact.name === name)
    .sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt) || b.id - a.id);
  if (url.searchParams.get("direction") === "asc") matches.reverse();
  return page(matches, url, (slice) => ({
    total_count: matches.length,
    artifacts: slice.map((artifact) => artifactJson(state, artifact)),
  }));
}

export const actions: Handlers = {
  "actions/get-workflow-run": ({ state, params }) => {
    const run = runOf(state, params.run_id);
    const body = {
      id: run.id,
      run_attempt: run.attempt,
      event: run.event,
      head_branch: run.branch,
      head_sha: run.sha,
      created_at: run.createdAt,
      html_url: `${REPO_URL}/actions/runs/${run.id}`,
      repository: repositoryJson(),
      head_repository: repositoryJson(run.fork),
    };
    return { status: 200, body };
  },
  "actions/list-artifacts-for-repo": (call) => list(call, call.state.artifacts),
  "actions/list-workflow-run-artifacts": (call) => {
    const { id } = runOf(call.state, call.params.run_id);
    const own = call.state.artifacts.filter(({ runId }) => runId === id);
    return list(call, own);
  },
  "actions/download-artifact": (call) => {
    if (call.params.archive_format !== "zip") throw new Violation(404, "the only archive format is zip");
    const artifact = artifactOf(call);
    if (artifact.expired) throw new Refusal(410, "Artifact has expired");
    return { status: 302, headers: { location: downloadUrl(call.url.origin, artifact.id) } };
  },
  "actions/delete-artifact": (call) => {
    call.state.artifacts.splice(call.state.artifacts.indexOf(artifactOf(call)), 1);
    return { status: 204 };
  },
};
