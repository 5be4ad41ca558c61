import { resolve } from "node:path";
import { PRESETS } from "../../bench/oneshot-presets.js";
import { readVariables, type Variables } from "../../bench/variables.js";
import { Problems } from "../../bench/yaml/problems.js";
import { unique } from "../../system/collections.js";
import { kindOf } from "../../system/paths.js";
import { listed } from "../../system/text.js";
import type { ContextMode } from "./layout.js";
import { type Config, type ContextScenario, readConfigs, readPackages, scenariosOf } from "./suite.js";

const DEFAULT_JUDGES = ["openai/gpt-5", "x-ai/grok-4", "deepseek/deepseek-v3.2-exp"];
const SYSTEM =
  "Look up what you need with the tools that you have, if any. Then reply with the whole program.";

/** Names are comma-separated, or globs. A filter that is left out picks all. */
export interface ContextSelection {
  package?: string;
  scenario?: string;
  config?: string;
  /** The default is oneshot. */
  mode?: ContextMode;
}

/** Context Bench's scenarios/ and configs/ in a folder, as a native bench with no models. Its paths start from that folder. */
export function contextBench(folder: string, selection: ContextSelection = {}): object {
  const { mode = "oneshot" } = selection;
  const problems = new Problems();
  const judges = judgesIn(readVariables(folder, {}));
  const ids = new Set<string>();
  const tasks = scenariosOf(readPackages(folder, selection.package), selection.scenario).map((scenario) => {
    const source = scenario.source.reportingTo(problems);
    if (ids.has(scenario.id))
      source.at("id").report(`There is a scenario "${scenario.id}" already.`, 'Change one "id".');
    ids.add(scenario.id);
    if (kindOf(resolve(folder, scenario.oracle)) !== "file") {
      const cure = "Give its path from the folder that holds scenarios/.";
      source.at("oracle").report(`The file "${scenario.oracle}" does not exist.`, cure);
    }
    return { ...taskOf(scenario, Object.keys(judges)), ...(mode === "agent" && { system: SYSTEM }) };
  });
  const arms = readConfigs(folder, selection.config).map((config) => [
    config.name,
    armOf({ ...config, source: config.source.reportingTo(problems) }, mode),
  ]);
  problems.throwIfAny();
  return {
    name: "context-bench",
    agent: mode === "oneshot" ? "oneshot" : "builtin",
    repeats: 1,
    // A scenario's timeout is for the server or the agent. Judges that reason take minutes.
    "gate-timeout": "10m",
    judges,
    arms: Object.fromEntries(arms),
    tasks,
  };
}

export function hasServer({ entry }: Config): boolean {
  return Object.keys(entry["mcp-servers"]).length > 0;
}

function judgesIn({ EVALUATOR_MODELS = "", OPENROUTER_BASE_URL }: Variables): Record<string, object> {
  const named = unique(EVALUATOR_MODELS.split(/[\s,]+/).filter(Boolean));
  const address = OPENROUTER_BASE_URL && { "base-url": "${OPENROUTER_BASE_URL}" };
  const models = named.length > 0 ? named : DEFAULT_JUDGES;
  return Object.fromEntries(models.map((model) => [model, { provider: "openrouter", ...address, model }]));
}

function taskOf(
  { id, query, oracle, sources = [], of: { entry } }: ContextScenario,
  judges: string[],
): object {
  const name = entry["package-id"];
  const site = sources.find((source) => URL.canParse(source));
  const vars = {
    package: name,
    language: entry.language,
    registry: entry.registry,
    "context7-id": entry["context7-id"] ?? name,
    "deepcon-id": entry["deepcon-id"] ?? name,
    "docs-url": entry["docs-url"] ?? (site ? new URL(site).origin : name),
  };
  return { id, prompt: query, oracle, sources, vars, gates: [{ judge: { judges } }] };
}

function armOf(config: Config, mode: ContextMode): object {
  if (!hasServer(config)) return {};
  const { name, entry, source } = config;
  // As written: the parsed entry has its durations as numbers.
  const mcp = source.at("mcp-servers").value;
  if (mode === "agent") return { mcp };
  if (entry.oneshot) return { mcp, oneshot: source.at("oneshot").value };

  const servers = source.at("mcp-servers").entries();
  const preset = [name, entry["config-name"] ?? "", ...servers.map(([server]) => server)]
    .map(presetNamedIn)
    .find(Boolean);
  if (!preset) {
    source.report(
      `There is no preset for "${name}".`,
      `Name its server ${listed(Object.keys(PRESETS), "or")}, or add "oneshot": {"tool": ..., "arguments": ...}.`,
    );
  }
  const own = servers.find(([server]) => presetNamedIn(server) === preset);
  return { mcp: own ? { [own[0]]: own[1].value } : mcp, oneshot: { preset } };
}

/** As a whole word, or "example" would be Exa. */
function presetNamedIn(name: string): string | undefined {
  return Object.keys(PRESETS).find((preset) => new RegExp(`(?<![a-z])${preset}(?![a-z])`, "i").test(name));
}
