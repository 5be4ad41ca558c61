import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { REPO_ROOT } from "./paths.js";

export function toolFolder(name: string) {
  if (!process.env.LIFTBENCH_TOOLS)
    throw new Error("LIFTBENCH_TOOLS is not set. Run these tests through .ci/run.");
  return `${process.env.LIFTBENCH_TOOLS}/${name}`;
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A small real model on a real llama.cpp server. */
export async function startRealModel(...flags: string[]) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const serve = `${REPO_ROOT}/scripts/real-model/serve.sh`;
  const server = execa(serve, [toolFolder("real-model"), String(port), ...flags], { reject: false });
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error((await server).stderr);
    await sleep(200);
  }
  return {
    url: `${origin}/v1`,
    /** What the server itself has counted. Its prompt figure leaves out cache hits. */
    async counted() {
      const metrics = await (await fetch(`${origin}/metrics`)).text();
      const read = (name: string) => Number(new RegExp(`^llamacpp:${name} (.+)$`, "m").exec(metrics)?.[1]);
      return { uncachedInput: read("prompt_tokens_total"), output: read("tokens_predicted_total") };
    },
    async stop() {
      server.kill();
      await server;
    },
  };
}
