import { readdirSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { z } from "zod";
import { armSchema } from "../../bench/schema/arm.js";
import { problem, text, texts } from "../../bench/schema/common.js";
import { serverSchema } from "../../bench/schema/server.js";
import { Problems } from "../../bench/yaml/problems.js";
import { Source } from "../../bench/yaml/source.js";
import { UsageError } from "../../system/errors.js";
import { pickNames } from "../../system/names.js";
import { kindOf, shownPath } from "../../system/paths.js";

const scenarioSchema = z.object({
  id: text
    .refine(
      (id) => !/[/\\,]/.test(id),
      problem("An id names a folder and goes in lists.", "Write it with no slash and no comma."),
    )
    .describe("The scenario's name."),
  query: text.describe("What the server is asked."),
  oracle: text.describe("The reference program, relative to the folder that holds scenarios/."),
  sources: texts.optional().describe("The pages that the oracle was written from."),
});

const packageSchema = z.object({
  "package-id": text.describe("The package's name in its registry."),
  description: z.string().optional(),
  language: text.default("typescript"),
  registry: text.default("npm"),
  "context7-id": text.optional(),
  "deepcon-id": text.optional(),
  "docs-url": text.optional(),
  scenarios: z.array(scenarioSchema).min(1).describe("A list of {id, query, oracle, sources}."),
  // These two say how to run an oracle, which is only ever read.
  runtime: z.unknown().optional(),
  "env-vars": z.unknown().optional(),
});

const configSchema = z.object({
  "config-name": text.optional(),
  description: z.string().optional(),
  "mcp-servers": z.record(z.string(), serverSchema).describe("MCP servers by name, or {} for none."),
  oneshot: armSchema.shape.oneshot,
});

/** One file of scenarios/ or configs/, which goes by its name. */
interface NamedFile<Entry> {
  name: string;
  entry: Entry;
  source: Source;
}

export type Package = NamedFile<z.output<typeof packageSchema>>;
export type Config = NamedFile<z.output<typeof configSchema>>;

export interface ContextScenario extends z.output<typeof scenarioSchema> {
  of: Package;
  source: Source;
}

export function readPackages(folder: string, filter?: string): Package[] {
  return readFolder("package", resolve(folder, "scenarios"), [".yaml", ".yml"], packageSchema, filter);
}

export function readConfigs(folder: string, filter?: string): Config[] {
  return readFolder("config", resolve(folder, "configs"), [".json"], configSchema, filter);
}

/** Each has its full id, PACKAGE:ID. */
export function scenariosOf(packages: Package[], filter?: string): ContextScenario[] {
  const all = packages.flatMap((of) =>
    of.entry.scenarios.map((scenario, index) => ({
      ...scenario,
      id: `${of.name}:${scenario.id}`,
      of,
      source: of.source.at("scenarios", index),
    })),
  );
  const ids = all.map(({ id }) => id);
  const picked = new Set(pickNames("scenario", ids, filter));
  return all.filter(({ id }) => picked.has(id));
}

function readFolder<Entry>(
  kind: string,
  folder: string,
  extensions: string[],
  schema: z.ZodType<Entry>,
  filter: string | undefined,
): NamedFile<Entry>[] {
  const files = (kindOf(folder) === "folder" ? readdirSync(folder).sort() : [])
    .map((file) => parse(file))
    .filter(({ name, ext }) => extensions.includes(ext.toLowerCase()) && !name.startsWith("."));
  if (files.length === 0) {
    throw new UsageError(
      `There is no ${shownPath(join(folder, `*${extensions[0]}`))}. Go to the folder that holds scenarios/ and configs/.`,
    );
  }
  const picked = pickNames(
    kind,
    files.map(({ name }) => name),
    filter,
  );
  const problems = new Problems();
  const read = files
    .filter(({ name }) => picked.includes(name))
    .flatMap(({ name, base }) => {
      const source = Source.read(join(folder, base), schema, problems);
      const entry = source?.parse(schema);
      return source && entry ? [{ name, entry, source }] : [];
    });
  problems.throwIfAny();
  return read;
}
