import { expect, test } from "vitest";
import { REPO_ROOT } from "../support/paths.js";
import { benchOf } from "../support/project.js";
import { freePort, toolFolder } from "../support/real-model.js";

const FOX = "The quick brown fox jumps over the lazy dog. ";
const task = (id: string, prompt: string) => ({ id, prompt, gates: [{ answer: { matches: ["."] } }] });

/** llama.cpp and Ollama take turns on one port. Ollama's context is too small for the long task. */
async function twoServers() {
  const port = await freePort();
  const on = (script: string) => ({
    "base-url": `http://127.0.0.1:${port}`,
    model: "smollm2",
    settings: { "max-tokens": 8 },
    serve: { start: `${script} '${toolFolder("real-model")}' ${port}`, timeout: "2m" },
  });
  const scripts = `${REPO_ROOT}/scripts/real-model`;
  const models = {
    llama: on(`${scripts}/serve.sh`),
    ollama: on(`OLLAMA_CONTEXT_LENGTH=512 ${scripts}/serve-ollama.sh`),
  };
  const tasks = [task("short", FOX.repeat(20)), task("long", FOX.repeat(60))];
  return { port, ...(await benchOf(() => "", { models, tasks, repeats: 2 })) };
}

test("one bench starts, switches and stops llama.cpp and Ollama, and catches Ollama's truncation", async () => {
  const { project, port } = await twoServers();
  const { stderr } = await project.run();
  console.log(stderr);
  const seen = project
    .trials()
    .map(
      ({ server, task, outcome }) => `${server?.kind} ${task} ${outcome === "invalid" ? outcome : "graded"}`,
    );
  // The second repeat of each task is a prompt-cache hit, which is no truncation.
  expect(seen.sort()).toEqual(
    ["llama.cpp long graded", "llama.cpp short graded", "ollama long invalid", "ollama short graded"].flatMap(
      (line) => [line, line],
    ),
  );
  for (const { outcome, reason, server, speed } of project.trials()) {
    if (outcome === "invalid") expect(reason).toContain("OLLAMA_CONTEXT_LENGTH");
    expect(server?.version).toEqual(expect.any(String));
    expect(server?.otherClients).not.toBe(true);
    expect(speed?.firstTokenMs).toEqual(expect.any(Number));
  }
  await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow();
  expect(project.read("out/serve/ollama.log")).toContain("truncat");
});

test("two runs that start at once take turns", async () => {
  const { project } = await twoServers();
  const runs = await Promise.all(
    ["llama", "ollama"].map((model) =>
      project.cli(["run", "--model", model, "--task", "short", "--out", model]),
    ),
  );
  expect(runs.map((run) => run.exitCode)).toEqual([0, 0]);
  expect(runs.filter((run) => run.stderr.includes("Waiting for the GPU of localhost"))).toHaveLength(1);
  expect(["llama", "ollama"].map((out) => project.trials(out).map((trial) => trial.server?.kind))).toEqual([
    ["llama.cpp", "llama.cpp"],
    ["ollama", "ollama"],
  ]);
});
