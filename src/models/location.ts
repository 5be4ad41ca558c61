import { hostname } from "node:os";
import type { Endpoint } from "../bench/endpoint.js";
import { PROVIDERS } from "../bench/providers.js";
import { isLoopback } from "../system/loopback.js";

const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|[^.]+$)|\.(local|lan|internal)$/;

/** The machine that serves a model, under one name however this one is addressed. */
export function hostOf({ baseUrl }: Endpoint): string {
  const host = new URL(baseUrl).hostname;
  return isLoopback(host) || host === hostname().toLowerCase() ? "localhost" : host;
}

/** Whether its provider is a kind of server that people run themselves. */
export function isServerKind({ provider, simulated }: Endpoint): boolean {
  return provider !== undefined && !simulated && !("apiKeyEnv" in PROVIDERS[provider]);
}

/** Whether someone set its server up, near or far, as opposed to a provider's own service. */
export function isSelfServed(endpoint: Endpoint): boolean {
  return isLocal(endpoint) || !(endpoint.provider || endpoint.unmetered);
}

/** A model on the user's own hardware, which other work can disturb. */
export function isLocal(endpoint: Endpoint): boolean {
  if (endpoint.serve) return true;
  if (endpoint.provider || endpoint.unmetered) return isServerKind(endpoint);
  return PRIVATE.test(hostOf(endpoint));
}
