import { pullRequestJson, repositoryJson } from "../events.js";
import { found, Refusal } from "../http.js";
import type { State } from "../state.js";
import type { Handlers } from "./call.js";

/** A commit and its ancestors, newest first. */
function history({ commits }: State, sha: string): string[] {
  if (!commits.has(sha)) throw new Refusal(404, "Not Found");
  const shas = new Set<string>();
  for (let at: string | undefined = sha; at && !shas.has(at); at = commits.get(at)) shas.add(at);
  return [...shas];
}

function relation(ahead: number, behind: number): string {
  if (ahead > 0) return behind > 0 ? "diverged" : "ahead";
  return behind > 0 ? "behind" : "identical";
}

export const repository: Handlers = {
  "repos/get": () => ({ status: 200, body: repositoryJson() }),
  "users/get-authenticated": ({ user }) => {
    if (user.type === "Bot") throw new Refusal(403, "Resource not accessible by integration");
    return { status: 200, body: user };
  },
  "pulls/get": ({ state, params }) => ({
    status: 200,
    body: pullRequestJson(found(state.pulls.find(({ number }) => number === params.pull_number))),
  }),
  "repos/compare-commits": ({ state, params }) => {
    const base = history(state, String(params.base));
    const head = history(state, String(params.head));
    const common = found(head.find((sha) => base.includes(sha)));
    const ahead_by = head.indexOf(common);
    const behind_by = base.indexOf(common);
    return {
      status: 200,
      body: {
        status: relation(ahead_by, behind_by),
        ahead_by,
        behind_by,
        merge_base_commit: { sha: common },
      },
    };
  },
};
