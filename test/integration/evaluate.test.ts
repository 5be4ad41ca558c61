import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import type { Evaluation } from "../../src/compat/evaluation-harness/evaluation.js";
import { LLMS, scenario, startWeatherServer } from "../support/evaluation.js";
import { Project } from "../support/project.js";
import { startRealModel } from "../support/real-model.js";

test("evaluate runs a real model as agent and judge, with a real Streamable HTTP server", async () => {
  // So small a model can ramble until its context is full.
  const [model, weather] = await Promise.all([startRealModel("--n-predict", "96"), startWeatherServer()]);
  onTestFinished(model.stop);
  const project = new Project({
    "eval.yaml": stringify({
      llms: LLMS.map((llm) => ({ ...llm, model: "smollm2" })),
      mcp_servers: [{ name: "weather", uri: weather.uri }],
      scenarios: [scenario("Weather in Oslo", { mcp_server: "weather" })],
    }),
  });
  const { exitCode, stdout, stderr } = await project.cli(["evaluate", "-c", "eval.yaml", "-o", "out.json"], {
    OLLAMA_BASE_URL: new URL(model.url).origin,
  });
  console.log(stderr, stdout);

  const { scenarios }: Evaluation = JSON.parse(project.read("out.json"));
  const [one] = scenarios;
  const trial = project.trials(one?.folder).at(-1);
  const [vote] = trial?.votes ?? [];
  expect(trial?.exposure.offered).toBe(true);
  expect(one?.tokens.agent).toBeGreaterThan(0);
  expect(one?.tokens.judge).toBeGreaterThan(0);
  // The model may well give no usable vote, and that must never pass for a FAIL.
  const [result, code] = vote?.pass === null ? ["ERROR", 3] : [vote?.pass ? "PASS" : "FAIL", 0];
  expect(one?.result).toBe(result);
  expect(exitCode).toBe(code);
});
