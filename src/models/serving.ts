import type { Endpoint } from "../bench/endpoint.js";

/** Has a model's server running while `work` does. A server that the user runs needs nothing from us. */
export async function withServer<T>(
  endpoint: Endpoint,
  work: (endpoint: Endpoint) => Promise<T>,
): Promise<T> {
  if (!endpoint.simulated) return work(endpoint);
  const { startSimulatedServer } = await import("../demo/simulated-server.js");
  const server = await startSimulatedServer();
  try {
    return await work({ ...endpoint, baseUrl: server.baseUrl });
  } finally {
    server.close();
  }
}
