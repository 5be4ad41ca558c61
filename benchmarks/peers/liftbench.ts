import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import type { Harness } from "./harness.js";
import { isolated } from "./isolation.js";
import { installedByNpm } from "./size.js";
import { MODEL } from "./work.js";

/** Packs `source` and installs it into `prefix`. That copy is what runs, so a rebuild meanwhile changes nothing. */
export async function liftbench(source: string, prefix: string): Promise<Harness> {
  const npm = (...args: string[]) =>
    execa("npm", [...args, "--offline", "--ignore-scripts"], isolated(prefix));
  const { stdout: tarball } = await npm("pack", source, "--silent");
  // With no network and an empty cache, a package that has dependencies fails here.
  await npm("install", "--prefix", prefix, "--no-audit", join(prefix, tarball));
  const command = [process.execPath, join(prefix, "node_modules/.bin/liftbench")];

  return {
    name: "liftbench",
    command,
    variables: { DUMMY_KEY: "dummy" },
    installed: installedByNpm(prefix),
    returnsResult: true,
    notes: [
      "sends each request through its meter, and stores a folder for each trial as well as its reports",
    ],

    prepare(folder, { questions, baseUrl, server }) {
      const bench = {
        repeats: 1,
        concurrency: 1,
        sandbox: "none",
        models: { [MODEL]: { "base-url": baseUrl, "api-key-env": "DUMMY_KEY" } },
        arms: { baseline: { mcp: { store: { ...server, reuse: true } } } },
        tasks: questions.map(({ key, prompt, expected }) => ({
          id: key,
          prompt,
          gates: [{ answer: { includes: [expected] } }],
        })),
      };
      writeFileSync(join(folder, "liftbench.json"), JSON.stringify(bench));
      return [...command, "run", "--out", "out"];
    },

    async readResults(folder) {
      const read = (...path: string[]): string => readFileSync(join(folder, "out", ...path), "utf8");
      const lines = read("trials.jsonl").trim().split("\n");
      return lines.map((line) => {
        const { id, outcome }: { id: string; outcome: string } = JSON.parse(line);
        const { answer }: { answer: string } = JSON.parse(read("trials", id, "trajectory.json"));
        return { passed: outcome === "pass", answer };
      });
    },
  };
}
