import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { findProgram } from "../process/environment.js";
import { kindOf } from "../system/paths.js";
import type { Secrets } from "../system/secrets.js";
import type { Arm, Server, Task } from "./bench.js";
import { withClientVariables } from "./client-variables.js";
import type { ServerEntry } from "./schema/server.js";
import { expand, namesIn, placeholder, substitute, type Variables, WORKSPACE } from "./variables.js";
import type { Source } from "./yaml/source.js";

/** A long, unbroken mix of letters and digits is treated as a key, whatever its variable is called. */
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[a-z])[\w+=-]{20,}$/i;

/** An arm with the variables of its servers and of its `env` filled in. */
export function resolveArm(arm: Arm, tasks: Task[], variables: Variables, secrets: Secrets): Arm {
  const env = arm.env.map((one) => ({ ...one, value: expand(one.value, variables, one.source) }));
  secrets.addFromServer({ env: Object.fromEntries(env.map(({ name, value }) => [name, value])) });
  return {
    ...arm,
    env,
    servers: arm.servers.map((server) => resolveServer(server, tasks, variables, secrets)),
  };
}

function resolveServer(server: Server, tasks: Task[], variables: Variables, secrets: Secrets): Server {
  const { source } = server;
  const own = withClientVariables(server, variables);
  const port = own.command && own.url ? ["PORT"] : [];
  const expandAllBut = (names: string[]): ServerEntry => {
    const later = Object.fromEntries(names.map((name) => [name, placeholder(name)]));
    return relocate(expand(own, { ...variables, ...later }, source), server);
  };
  const withState = tasks.some(({ state }) => state) ? expandAllBut([...port, "STATE"]) : undefined;
  const entry = withState && tasks.every(({ state }) => state) ? withState : expandAllBut(port);
  if (entry.reuse && namesIn(JSON.stringify(withState ?? "")).includes("STATE"))
    source
      .at("reuse")
      .report("A reused server cannot take ${STATE}, which differs by trial.", 'Remove "reuse".');
  secrets.addFromServer(entry);
  substitute(own, ({ written, path }) => {
    for (const name of namesIn(written))
      if (path[0] === "headers" || LOOKS_RANDOM.test(variables[name] ?? "")) secrets.add(variables[name]);
    return written;
  });

  if (entry.url) isAddress(entry.url.replace(placeholder("PORT"), "1"), source.at("url"), secrets);
  if (entry.cwd && !entry.cwd.includes("${") && kindOf(resolve(server.folder, entry.cwd)) !== "folder") {
    source.at("cwd").report(`The folder "${entry.cwd}" does not exist.`, "Correct the path.");
  }
  return { ...server, entry, withState };
}

/** An absolute path into the repository would make an arm from another ref run today's code. */
export function relocate<T>(value: T, { moved }: Server): T {
  if (!moved) return value;
  const [from, to] = [moved.from, moved.to].map((path) => JSON.stringify(path).slice(1, -1));
  const json = JSON.stringify(value)
    .replaceAll(`${from}/`, () => `${to}/`)
    .replaceAll(`${from}"`, () => `${to}"`);
  return JSON.parse(json);
}

export function isAddress(address: string, source: Source, secrets: Secrets): boolean {
  secrets.addFromUrl(address);
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return true;
  // A variable that could not be filled in has been reported already.
  if (namesIn(address).length === 0)
    source.report("This is not an address.", "Write it like http://127.0.0.1:8000/v1.");
  return false;
}

/** A resolved server's entry for one trial: its folders are filled in, and a program knows where to start. */
export function entryForTrial(server: Server, workspace?: string, state?: string): ServerEntry {
  const folders = { [WORKSPACE]: workspace, [placeholder("STATE")]: state };
  const entry = substitute(
    (state && server.withState) || server.entry,
    ({ written }) => folders[written] ?? written,
  );
  if (!entry.command) return entry;
  const cwd = resolve(server.folder, entry.cwd ?? ".");
  return { ...entry, command: earlierProgram(entry.command, cwd, server) ?? entry.command, cwd };
}

/** A link into the repository, such as `npm link` makes, would have an arm from another ref run today's code. */
function earlierProgram(command: string, cwd: string, server: Server): string | undefined {
  const found = server.moved && findProgram(command, cwd);
  const today = found && realpathSync(found);
  const earlier = today && relocate(today, server);
  return earlier && earlier !== today ? findProgram(earlier, cwd) : undefined;
}
