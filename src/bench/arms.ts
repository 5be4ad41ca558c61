import { resolve } from "node:path";
import { suggest } from "../system/nearest.js";
import { kindOf } from "../system/paths.js";
import { oneLine } from "../system/text.js";
import type { Arm, Instructions, Server } from "./bench.js";
import { armSchema, mcpFileSchema, serverSchema } from "./schema/arm.js";
import { agentSchema, text } from "./schema/common.js";
import { wireSettings } from "./schema/settings.js";
import { readSkill } from "./skills.js";
import { MAX_TEXT_MB, readInput } from "./yaml/read-file.js";
import { Source } from "./yaml/source.js";

const MAX_EXTENDS_DEPTH = 64;

export const PLAIN_ARM: Arm = {
  name: "baseline",
  agent: undefined,
  oneshot: undefined,
  servers: [],
  instructions: [],
  skills: [],
  settings: {},
  ignore: [],
  build: undefined,
  ref: undefined,
};

/** Reads every arm, or only one and those that it extends. */
export function readArms(source: Source, only?: string): Arm[] {
  const sources = new Map(source.entries());
  const alone = new Map<string, Arm>();
  const read = (name: string, own: Source, heirs: string[]): Arm => {
    const arm = alone.get(name) ?? readArm(name, own);
    alone.set(name, arm);
    const link = own.at("extends");
    const parent = link.value;
    if (typeof parent !== "string") return arm;
    const parentSource = sources.get(parent);
    const chain = [...heirs, name];
    if (parentSource?.at("ref").value !== undefined) {
      return link.report(`"${parent}" comes from another git ref.`, "Extend an arm of this checkout.") ?? arm;
    }
    if (chain.length > MAX_EXTENDS_DEPTH) {
      link.report(`Over ${MAX_EXTENDS_DEPTH} arms extend one another.`, "Extend an earlier arm.");
      return arm;
    }
    if (parentSource && !chain.includes(parent)) return extend(read(parent, parentSource, chain), arm);
    if (parentSource) link.report(`"${name}" ends up extending itself.`, 'Remove one "extends".');
    else link.report(`There is no arm "${parent}".`, suggest(parent, [...sources.keys()]));
    return arm;
  };
  const wanted = [...sources].filter(([name]) => only === undefined || name === only);
  return sources.size === 0 && !only ? [PLAIN_ARM] : wanted.map(([name, own]) => read(name, own, []));
}

function readArm(name: string, source: Source): Arm {
  const skills = source
    .at("skills")
    .items()
    .flatMap((item) => readSkill(item) ?? []);
  if (lastByName(skills).length < skills.length) {
    source.at("skills").report("Two of these skills have the same name.", "Rename one in its SKILL.md.");
  }
  const [build, ref] = ["build", "ref"].map((key) => source.at(key).parse(text));
  return {
    name,
    agent: source.at("agent").parse(agentSchema),
    oneshot: source.at("oneshot").parse(armSchema.shape.oneshot) as Arm["oneshot"],
    servers: readServers(source.at("mcp")),
    instructions: source
      .at("instructions")
      .items()
      .flatMap((item) => readInstructions(item) ?? []),
    skills,
    settings: wireSettings(source.at("settings").parse(armSchema.shape.settings)),
    ignore: source.at("ignore").parse(armSchema.shape.ignore) ?? [],
    build: build === undefined ? undefined : { command: build, cwd: source.folder },
    ref:
      ref === undefined
        ? undefined
        : { name: ref, of: String(source.at("extends").value), source: source.at("ref") },
  };
}

function extend(parent: Arm, child: Arm): Arm {
  return {
    name: child.name,
    agent: child.agent ?? parent.agent,
    oneshot: child.oneshot ?? parent.oneshot,
    servers: lastByName([...parent.servers, ...child.servers]),
    instructions: [...parent.instructions, ...child.instructions],
    skills: lastByName([...parent.skills, ...child.skills]),
    settings: { ...parent.settings, ...child.settings },
    ignore: [...parent.ignore, ...child.ignore],
    build: child.build ?? parent.build,
    ref: child.ref,
  };
}

function lastByName<T extends { name: string }>(items: T[]): T[] {
  return [...new Map(items.map((item) => [item.name, item])).values()];
}

function readServers(mcp: Source): Server[] {
  if (mcp.value === undefined) return [];
  const entries = typeof mcp.value === "string" ? entriesOfFile(mcp) : mcp.entries();
  // An arm that was meant to have servers and has none would score like the baseline.
  if (entries?.length === 0) mcp.report('"mcp" names no server.', "Add one, or remove the key.");
  return (entries ?? []).flatMap(([name, source]) => {
    const entry = source.parse(serverSchema);
    return entry ? [{ name, entry, source }] : [];
  });
}

function entriesOfFile(path: Source): [string, Source][] | undefined {
  const file = path.existingPath("file");
  const source = file === undefined ? undefined : Source.read(file, mcpFileSchema, path.problems);
  return source && [...source.at("mcp-servers").entries(), ...source.at("servers").entries()];
}

function readInstructions(source: Source): Instructions | undefined {
  const written = source.value;
  if (typeof written !== "string") return undefined;
  // Only what cannot be a path counts as text, so that a mistyped path never becomes the prompt.
  const looksLikePath =
    /^(\S*$|[\p{L}\p{M}\w.-]*\/[^\n.,:]*$)/u.test(written) ||
    /^[^\n]*\.(md|mdc|markdown|txt)$/i.test(written);
  if (!looksLikePath && !kindOf(resolve(source.folder, written))) {
    return { name: oneLine(written, 40), text: written.trim() };
  }
  const file = source.existingPath("file");
  const content = file && readInput(file, source.problems, MAX_TEXT_MB)?.trim();
  if (content === undefined) return undefined;
  return content
    ? { name: written, text: content }
    : source.report(`"${written}" is empty.`, "Write the instructions in it.");
}
