import { DEFAULT_BRANCH, FORK, type Pull, REPO, REPO_URL } from "./state.js";

export function repositoryJson(fork = false) {
  const { id, owner, name, fullName } = fork ? FORK : REPO;
  return {
    id,
    name,
    full_name: fullName,
    owner: { login: owner },
    fork,
    default_branch: DEFAULT_BRANCH,
    html_url: `https://github.com/${fullName}`,
  };
}

export function pullRequestJson({ number, branch, sha, baseSha, fork }: Pull) {
  return {
    number,
    state: "open",
    draft: false,
    labels: [],
    user: { login: fork ? FORK.owner : "contributor", type: "User" },
    html_url: `${REPO_URL}/pull/${number}`,
    head: { ref: branch, sha, repo: repositoryJson(fork) },
    base: { ref: DEFAULT_BRANCH, sha: baseSha, repo: repositoryJson() },
  };
}

export function pullRequestEvent(pull: Pull, action = "synchronize") {
  return { action, number: pull.number, pull_request: pullRequestJson(pull), repository: repositoryJson() };
}

export function pushEvent(sha: string, branch = DEFAULT_BRANCH, before = "0".repeat(40)) {
  return {
    ref: `refs/heads/${branch}`,
    before,
    after: sha,
    deleted: false,
    head_commit: { id: sha },
    repository: repositoryJson(),
  };
}

/** No `repository`: an action should not count on more than the cron line. */
export function scheduleEvent(schedule = "0 3 * * *") {
  return { schedule };
}
