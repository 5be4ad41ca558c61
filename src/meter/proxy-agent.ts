import type { Agent } from "node:http";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import type { ProxySetting } from "./http-proxy.js";

/** An agent for one request, so that `signal` can close a connection to a proxy that never answers. */
export function agentFor(url: URL, { variable, address }: ProxySetting, signal: AbortSignal): Agent {
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new Error(`${variable} is not the address of an HTTP proxy`);
  return url.protocol === "https:"
    ? new HttpsProxyAgent(address, { signal })
    : new HttpProxyAgent(address, { signal });
}
