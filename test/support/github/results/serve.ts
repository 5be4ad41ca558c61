import { parseJson, type Reply, type Request, Violation } from "../http.js";
import type { State } from "../state.js";
import { artifacts } from "./artifacts.js";
import type { Blobs } from "./blobs.js";
import { caches } from "./caches.js";
import type { Service } from "./call.js";

const services: Record<string, Service> = {
  "github.actions.results.api.v1.ArtifactService": artifacts,
  "github.actions.results.api.v1.CacheService": caches,
};

/** An unsigned JWT with the one claim that the clients read. */
export function runtimeToken(runId: number): string {
  const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");
  return `${encode({ alg: "none" })}.${encode({ scp: `Actions.Results:${runId}:job` })}.dummy`;
}

export function serveTwirp(state: State, blobs: Blobs, request: Request): Reply {
  const [, , service = "", method = ""] = request.url.pathname.split("/");
  const handler = services[service]?.[method];
  if (!handler || request.method !== "POST") throw new Violation(404, "unknown route");
  const run = state.runs.find(({ id }) => runtimeToken(id) === request.token);
  if (!run) throw new Violation(401, "the runtime token belongs to no registered run");
  const body = { ...(parseJson(request) as object) };
  return { status: 200, body: handler({ state, blobs, origin: request.url.origin, run, body }) };
}
