import { resolve } from "node:path";
import { kindOf } from "../system/paths.js";
import type { Secrets } from "../system/secrets.js";
import type { Arm, Server } from "./bench.js";
import type { ServerEntry } from "./schema/server.js";
import { expand, namesIn, substitute, type Variables, WORKSPACE } from "./variables.js";
import type { Source } from "./yaml/source.js";

/** A long, unbroken mix of letters and digits is treated as a key, whatever its variable is called. */
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[a-z])[\w+=-]{20,}$/i;

export function resolveServers(arm: Arm, variables: Variables, secrets: Secrets): Arm {
  return { ...arm, servers: arm.servers.map((server) => resolveServer(server, variables, secrets)) };
}

function resolveServer(server: Server, variables: Variables, secrets: Secrets): Server {
  const { source } = server;
  const entry = relocate(expand(server.entry, variables, source), server);
  secrets.addFromServer(entry);
  substitute(server.entry, ({ written, path }) => {
    for (const name of namesIn(written))
      if (path[0] === "headers" || LOOKS_RANDOM.test(variables[name] ?? "")) secrets.add(variables[name]);
    return written;
  });

  if (entry.url) isAddress(entry.url, source.at("url"), secrets);
  if (entry.cwd && !entry.cwd.includes("${") && kindOf(resolve(source.folder, entry.cwd)) !== "folder") {
    source.at("cwd").report(`The folder "${entry.cwd}" does not exist.`, "Correct the path.");
  }
  return { ...server, entry };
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

/** A bound server's entry for one trial: `${WORKSPACE}` is filled in, and a program knows where to start. */
export function entryForTrial(server: Server, workspace: string | undefined): ServerEntry {
  const entry = substitute(server.entry, ({ written }) => (written === WORKSPACE && workspace) || written);
  return entry.command ? { ...entry, cwd: resolve(server.source.folder, entry.cwd ?? ".") } : entry;
}
