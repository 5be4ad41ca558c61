import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, test } from "vitest";
import { REPO_ROOT } from "../../support/paths.js";
import { benchOf, runOnce, until } from "../../support/project.js";
import { freePort } from "../../support/real-model.js";

/** Models that share one port, as on a GPU that holds one at a time. */
async function served(serveOf: (server: string) => object, names = ["a"], bench: object = {}) {
  const port = await freePort();
  const entry = (name: string) => ({
    "base-url": `http://127.0.0.1:${port}`,
    lock: `port-${port}`,
    serve: serveOf(`node '${REPO_ROOT}/test/support/model-server.mjs' ${port} ${name}`),
  });
  const { project } = await benchOf(() => "", {
    models: Object.fromEntries(names.map((name) => [name, entry(name)])),
    ...bench,
  });
  return { project, events: () => (project.has("events") ? project.read("events").trim().split("\n") : []) };
}

/** Runs a served model whose address already has a server on it. */
async function runBeside(listener: RequestListener, serve: object) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const m = { "base-url": `http://127.0.0.1:${(server.address() as AddressInfo).port}`, lock: false, serve };
  return runOnce(() => "", { models: { m } }).finally(() => server.close());
}

const foreground = (server: string) => ({ start: server });
const switched = (server: string) => ({
  start: `(sleep 0.3; exec ${server}) & echo $! > pid`,
  stop: "kill $(cat pid); echo stop >> stops",
});

describe("serve", () => {
  test.each([
    ["in the foreground", foreground],
    ["by a switch script", switched],
  ])("loads each model once, %s, and keeps its log", async (_, how) => {
    const { project, events } = await served(how, ["a", "b"], { repeats: 2 });
    const { stderr } = await project.run([], { SERVER_KEY: "dummy-0123456789" });
    expect(events(), stderr).toEqual([
      "up a",
      "trial a",
      "trial a",
      "down a",
      "up b",
      "trial b",
      "trial b",
      "down b",
    ]);
    expect(project.read("out/serve/b.log")).toBe("b is listening, with the key [redacted]\n");
    expect(project.trials().map((trial) => trial.server?.models.join())).toEqual(["a", "a", "b", "b"]);
  });

  test("a server that dies is started again, and its trial is an error, not a failure", async () => {
    const { project, events } = await served(foreground);
    project.write({ die: "" });
    await project.run();
    expect(project.trials().map((trial) => trial.outcome)).toEqual(["error", "pass"]);
    expect(events()).toEqual(["up a", "up a", "trial a", "down a"]);
  });

  test.each([
    [
      (server: string) => ({ start: server.replace(/a$/, "other"), timeout: "3s" }),
      /after 3s, its server has other, not "a"/,
    ],
    [() => ({ start: "echo CUDA out of memory; exit 7" }), /exited with 7[\s\S]*CUDA out of memory/],
  ])("a model that does not come up ends the run with why, and is stopped", async (how, cause) => {
    const { project } = await served((server) => ({ ...how(server), stop: "touch stopped" }));
    const { exitCode, stderr } = await project.run();
    expect(exitCode).toBe(3);
    expect(stderr).toMatch(cause);
    expect(project.trials()).toEqual([]);
    expect(project.has("stopped")).toBe(true);
  });

  test("a server that had the address before is not measured in its place", async () => {
    const { stderr, trials } = await runBeside((_, response) => response.end('{"data": [{"id": "m"}]}'), {
      start: "sleep 1; exit 98",
    });
    expect(trials).toEqual([]);
    expect(stderr).toContain("another server had its address");
  });

  test("the run exits when the time to start runs out in the middle of a request", async () => {
    const { exitCode, stderr } = await runBeside(() => {}, { start: "true", timeout: "1s" });
    expect(exitCode).toBe(3);
    expect(stderr).toContain("after 1s, it has not answered");
  });

  test.each(["SIGINT", "SIGKILL"] as const)(
    "a second run waits, says for whom, and goes on after %s of the first",
    async (signal) => {
      const { project, events } = await served(switched);
      project.write({ hold: "" });
      const first = project.spawnRun();
      await until(() => events().includes("trial a"));
      const second = project.spawn(["run", "--out", "second"]);
      let said = "";
      second.stderr.on("data", (text) => {
        said += text;
      });
      await until(() => said.includes(`held by liftbench on a (process ${first.pid}`));
      expect(events()).toEqual(["up a", "trial a"]);
      first.kill(signal);
      await first;
      rmSync(project.path("hold"));
      expect((await second).exitCode).toBe(0);
      expect(project.trials("second")[0]?.outcome).toBe("pass");
      expect(project.read("stops")).toBe(signal === "SIGINT" ? "stop\nstop\n" : "stop\n");
    },
  );
});
