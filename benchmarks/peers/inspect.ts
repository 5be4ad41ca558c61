import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import type { Harness } from "./harness.js";
import { isolated } from "./isolation.js";
import { installedByPip } from "./size.js";
import { MODEL } from "./work.js";

interface Log {
  samples: { output: { completion: string }; scores: { includes?: { value: string } } }[];
}

const variables = { LOCAL_API_KEY: "dummy", INSPECT_DISPLAY: "none" };

export function inspect(environment: string): Harness {
  const program = join(environment, "bin/inspect");
  return {
    name: "Inspect AI",
    command: [program],
    variables,
    installed: installedByPip(environment),
    returnsResult: true,
    notes: [
      "runs through its Python API, since `inspect eval` would start the MCP server anew for each trial",
      "has its live sample log and its control server off, as progress displays, though both are on by default",
      "stores an .eval log; its size includes `openai`, `mcp` and pip's bytecode, but not Python",
    ],

    prepare(folder, work) {
      writeFileSync(join(folder, "work.json"), JSON.stringify({ ...work, model: MODEL }));
      return [join(environment, "bin/python"), join(import.meta.dirname, "inspect_eval.py"), "work.json"];
    },

    async readResults(folder) {
      const logs = readdirSync(join(folder, "logs")).filter((name) => name.endsWith(".eval"));
      const options = { ...isolated(folder, variables), maxBuffer: 1e9 };
      const { stdout } = await execa(
        program,
        ["log", "dump", ...logs.map((name) => `logs/${name}`)],
        options,
      );
      const { samples }: Log = JSON.parse(stdout);
      return samples.map(({ output, scores }) => ({
        passed: scores.includes?.value === "C",
        answer: output.completion,
      }));
    },
  };
}
