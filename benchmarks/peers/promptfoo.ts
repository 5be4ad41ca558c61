import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import type { Harness } from "./harness.js";
import { isolated } from "./isolation.js";
import { installedByNpm } from "./size.js";
import { MODEL } from "./work.js";

interface Exported {
  results: { results: { success: boolean; response?: { output?: string } }[] };
}

const variables = {
  OPENAI_API_KEY: "dummy",
  PROMPTFOO_DISABLE_TELEMETRY: "1",
  PROMPTFOO_DISABLE_UPDATE: "1",
  PROMPTFOO_DISABLE_SHARING: "1",
  PROMPTFOO_DISABLE_REMOTE_GENERATION: "1",
};

export function promptfoo(prefix: string): Harness {
  const script = join(prefix, "node_modules/.bin/promptfoo");
  const command = [process.execPath, script];
  return {
    name: "promptfoo",
    command,
    variables,
    installed: installedByNpm(prefix),
    returnsResult: false,
    notes: [
      "does less: its OpenAI chat provider grades the tool's result, and never sends that back to the model",
      "stores its results in SQLite; its size includes the optional packages that npm installs by default",
    ],

    prepare(folder, { questions, baseUrl, server }) {
      const mcp = { enabled: true, server: { name: "store", ...server } };
      const config = {
        prompts: ["{{prompt}}"],
        providers: [{ id: `openai:chat:${MODEL}`, config: { apiBaseUrl: baseUrl, mcp } }],
        tests: questions.map(({ prompt, expected }) => ({
          vars: { prompt },
          assert: [{ type: "contains", value: expected }],
        })),
      };
      writeFileSync(join(folder, "promptfooconfig.json"), JSON.stringify(config));
      const off = ["--no-cache", "--no-progress-bar", "--no-table", "--no-share"];
      return [...command, "eval", "--config", "promptfooconfig.json", "--max-concurrency", "1", ...off];
    },

    // A command of its own, so that the measured one writes only what it does by default.
    async readResults(folder) {
      const file = join(folder, "exported.json");
      await execa(
        process.execPath,
        [script, "export", "eval", "latest", "-o", file],
        isolated(folder, variables),
      );
      const { results }: Exported = JSON.parse(readFileSync(file, "utf8"));
      return results.results.map(({ success, response }) => ({
        passed: success,
        answer: response?.output ?? "",
      }));
    },
  };
}
