import { Refusal, type Reply, type Request, Violation } from "../http.js";
import { checkRequest } from "../openapi.js";
import { ACTIONS_BOT, READ_ONLY_TOKEN, REPO, type State, type User } from "../state.js";
import { actions } from "./actions.js";
import type { Handlers } from "./call.js";
import { checks } from "./checks.js";
import { issues } from "./issues.js";
import { repository } from "./repository.js";

const handlers: Handlers = { ...actions, ...checks, ...issues, ...repository };

export function serveRest(state: State, request: Request): Reply {
  const { id, params, body } = checkRequest(request);
  const handler = handlers[id];
  if (!handler) throw new Error(`${id} is in api.json but has no handler`);
  if (!request.token) throw new Violation(401, "Requires authentication");
  if ("owner" in params && `${params.owner}/${params.repo}` !== REPO.fullName) {
    throw new Violation(404, `the only repository is ${REPO.fullName}`);
  }
  if (request.method !== "GET" && (state.token.readOnly || request.token === READ_ONLY_TOKEN)) {
    throw new Refusal(403, "Resource not accessible by integration");
  }
  const user: User = state.token.login ? { login: state.token.login, type: "User" } : ACTIONS_BOT;
  return handler({ state, url: request.url, user, params, body });
}
