import type { z } from "zod";
import { providerNamed } from "../../bench/providers.js";
import type { Problems } from "../../bench/yaml/problems.js";
import { Source } from "../../bench/yaml/source.js";
import { suggest } from "../../system/nearest.js";
import { configSchema, llmSchema, mcpServerSchema, scenarioSchema } from "./schema.js";

type Placed<Entry> = Entry & { source: Source };

export type Llm = Placed<z.output<typeof llmSchema>>;
export type McpServer = Placed<z.output<typeof mcpServerSchema>>;

/** A scenario of the MCP Evaluation Harness, with what its names refer to. */
export interface Scenario {
  name: string;
  agent: Llm;
  judge: Llm;
  server: McpServer | undefined;
  system: string | undefined;
  prompt: string;
  rubric: string;
}

/** The scenarios of a file. They are whole only if it has added no problems. */
export function readScenarios(file: string, problems: Problems): Scenario[] {
  const source = Source.read(file, configSchema, problems);
  if (!source) return [];
  const findLlm = finder(source.at("llms"), llmSchema, "llms");
  const findServer = finder(source.at("mcp-servers"), mcpServerSchema, "mcp_servers");
  return source
    .at("scenarios")
    .items()
    .flatMap((item) => {
      const [agent, judge] = [findLlm(item.at("llm-agent")), findLlm(item.at("llm-judge"))];
      const server = findServer(item.at("mcp-server"));
      const entry = item.parse(scenarioSchema);
      if (!entry || !agent || !judge) return [];
      const { name, prompt, "system-prompt": system, "llm-judge-rubric": rubric } = entry;
      return [{ name, agent, judge, server, system: system || undefined, prompt, rubric }];
    });
}

/** Files name a variable even for Ollama, which takes no key. */
export function keyVariableOf({ provider, auth }: Llm): string | undefined {
  return provider === "ollama" ? undefined : auth?.["api-key-env"] || providerNamed(provider)?.apiKeyEnv;
}

/** Finds the entry of a list that a place names. An unsound entry is reported where it stands, and only there. */
function finder<Entry>(
  list: Source,
  schema: z.ZodType<Entry>,
  title: string,
): (reference: Source) => Placed<Entry> | undefined {
  const entries = new Map<string, Placed<Entry> | undefined>();
  for (const source of list.items()) {
    const [name, entry] = [source.at("name").value, source.parse(schema)];
    if (typeof name !== "string") continue;
    if (entries.has(name)) source.at("name").report(`"${title}" has a "${name}" already.`, "Rename one.");
    else entries.set(name, entry && { ...entry, source });
  }
  return (reference) => {
    const name = reference.value;
    if (typeof name !== "string" || name === "") return undefined;
    if (entries.has(name)) return entries.get(name);
    const cure = entries.size > 0 ? suggest(name, [...entries.keys()]) : "Add it there.";
    return reference.report(`There is no "${name}" under "${title}".`, cure);
  };
}
