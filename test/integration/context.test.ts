import { expect, test } from "vitest";
import { stringify } from "yaml";
import { Project } from "../support/project.js";
import { toolFolder } from "../support/real-model.js";

const FILES = {
  "pages/custom/boiling.md": "# Boiling\n\nTo boil water, make a `Kettle` and call `heat_until(100)`.\n",
  "pages/custom/whistles.md": "# Whistles\n\nFor a signal when the water is hot, add a `SteamWhistle`.\n",
  "pages/custom/descaling.md": "# Descaling\n\n`remove_scale` dissolves limescale with vinegar.\n",
  "boil.py": "from brew import Kettle, SteamWhistle\n\nKettle(SteamWhistle()).heat_until(100)\n",
  "descale.py": "from brew import remove_scale\n\nremove_scale()\n",
};

test("a oneshot bench ranks two settings of agents-docs, a published documentation server, with no model", async () => {
  const project = new Project(FILES);
  const server = {
    command: `${toolFolder("docs-server")}/bin/agents-docs`,
    args: ["serve"],
    env: { AGENTS_DOCS_PATH: project.path("pages"), AGENTS_NO_UPDATE_CHECK: "1" },
  };
  const arm = (sections: number) => ({
    mcp: { docs: server },
    oneshot: { tool: "search_docs", arguments: { query: "{{prompt}}", top_k: sections } },
  });
  const task = (id: string, prompt: string) => ({ id, prompt, oracle: `${id}.py`, gates: [{ context: {} }] });
  const bench = {
    agent: "oneshot",
    repeats: 1,
    arms: { narrow: arm(1), wide: arm(4) },
    tasks: [task("boil", "Boiling: boil water, with a signal."), task("descale", "Get rid of limescale.")],
  };
  project.write({ "liftbench.yaml": stringify(bench) });

  const { exitCode, stderr } = await project.run();
  expect(exitCode, stderr).toBe(0);
  const trials = Object.fromEntries(project.trials().map((trial) => [`${trial.arm} ${trial.task}`, trial]));
  expect(trials).toMatchObject({
    "narrow boil": { outcome: "fail", context: { missing: ["SteamWhistle"] }, tools: { calls: 1 } },
    "wide boil": { outcome: "pass", context: { coverage: 1, tokenizer: "o200k_base" } },
    "narrow descale": { outcome: "pass" },
    "wide descale": { outcome: "pass" },
  });
  expect(trials["wide boil"]?.context?.tokens).toBeGreaterThan(trials["narrow boil"]?.context?.tokens ?? 0);
});
