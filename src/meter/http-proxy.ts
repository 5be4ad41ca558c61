import type { Agent } from "node:http";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { isLoopback } from "../system/loopback.js";

export interface ProxySetting {
  /** Messages name this, since the address may hold a password. */
  variable: string;
  address: string;
}

/** The proxy that the environment names for an address. As in curl, the lower-case variable comes first. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): ProxySetting | undefined {
  if (isLoopback(url.hostname)) return undefined;
  const name = `${url.protocol.slice(0, -1)}_proxy`;
  const variable = [name, name.toUpperCase()].find((spelling) => env[spelling]?.trim());
  const exempt = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
  if (!variable || exempt.some((entry) => covers(entry, url))) return undefined;
  const written = String(env[variable]).trim();
  return { variable, address: written.includes("://") ? written : `http://${written}` };
}

function covers(entry: string, { hostname, port, protocol }: URL): boolean {
  const hostAndPort = `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
  const suffix = `.${entry.replace(/^\*?\./, "")}`;
  const isNamed = [hostname, hostAndPort].some((host) => `.${host}`.endsWith(suffix));
  return entry === "*" || `[${entry}]` === hostname || (entry !== "" && isNamed);
}

/** An agent for one request, so that `signal` can close a connection to a proxy that never answers. */
export function agentFor(url: URL, { variable, address }: ProxySetting, signal: AbortSignal): Agent {
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new Error(`${variable} is not the address of an HTTP proxy`);
  return url.protocol === "https:"
    ? new HttpsProxyAgent(address, { signal })
    : new HttpProxyAgent(address, { signal });
}
