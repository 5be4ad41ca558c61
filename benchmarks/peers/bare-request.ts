import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { withModel } from "./model.js";
import { MODEL } from "./work.js";

const WARM_UP = 200;
const REQUESTS = 2000;

/** The CPU that `node:http` takes to ask the scripted model once, on an open connection, and parse the reply. */
export async function bareRequestCpuMs(): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const body = JSON.stringify({ model: MODEL, messages: [{ role: "user", content: "Hello." }] });
  const [cpuMs] = await withModel(async (baseUrl) => {
    async function ask(times: number): Promise<void> {
      for (let done = 0; done < times; done++) {
        const outgoing = request(`${baseUrl}/chat/completions`, { method: "POST", agent }).end(body);
        const [response] = (await once(outgoing, "response")) as [IncomingMessage];
        await json(response);
      }
    }
    await ask(WARM_UP);
    const before = process.cpuUsage();
    await ask(REQUESTS);
    const { user, system } = process.cpuUsage(before);
    agent.destroy();
    return (user + system) / 1000 / REQUESTS;
  });
  return cpuMs;
}
