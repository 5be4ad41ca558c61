import type { Reply } from "../http.js";
import type { State, User } from "../state.js";

/** A request that has passed the OpenAPI check, so `params` and `body` have the described types. */
export interface Call {
  state: State;
  url: URL;
  user: User;
  params: Record<string, unknown>;
  body: Record<string, unknown>;
}

/** Keyed by GitHub's operation ids. */
export type Handlers = Record<string, (call: Call) => Reply>;
