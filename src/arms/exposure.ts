import type { Arm, Skill } from "../bench/bench.js";
import type { Settings } from "../bench/schema/settings.js";
import { type NamedServerTool, recognise, type ServerTools } from "../mcp/server-tools.js";
import type { Exchange } from "../meter/session.js";
import { workingExchanges } from "../meter/usage.js";
import type { Message, OfferedTool } from "../protocols/protocol.js";
import { hasSetting } from "../protocols/settings.js";
import type { Trial } from "../results/trial.js";
import { digest } from "../system/hash.js";
import { escapeRegex } from "../system/regex.js";
import { listed } from "../system/text.js";

/** An arm, with what its servers offer and the text that shows each of its skills was loaded. */
export interface ResolvedArm {
  arm: Arm;
  serverTools: ServerTools[];
  skillBodies: Map<string, string>;
}

export interface Surroundings {
  baseline: Arm;
  all: ResolvedArm[];
  /** What is in the requests on the task's or the model's account, and so is no leak. */
  taskText: string;
  settings: Settings;
}

export interface ExposureCheck {
  exposure: Trial["exposure"];
  /** Why the trial cannot stand for its arm. */
  faults: string[];
}

type Part = Trial["exposure"]["parts"][number];

/** Agents re-wrap, escape and shorten what they are given, so only letters and digits are compared. */
const normalize = (text: string): string => text.toLowerCase().replace(/&#?\w+;|[^\p{L}\p{N}]/gu, "");
const SKILL_PREFIX_LENGTH = 80;
/** A shorter text, such as "Use the tools", can be part of an agent's own prompt by chance. */
const MIN_DISTINCT_LENGTH = 60;

/** Reads off the wire whether a trial had all that its arm declares, and nothing that only another does. */
export function checkExposure(exchanges: Exchange[], own: ResolvedArm, others: Surroundings): ExposureCheck {
  const wire = new Wire(exchanges);
  const parts = partsOf(own, wire);
  const missing = parts.filter((part) => part.offered === false).map(describe);
  const leaked = others.all
    .filter((other) => other.arm.name !== own.arm.name)
    .flatMap((other) => leaks(other, own, wire, others));
  const faults = [
    ...(missing.length > 0 ? [`The requests lacked ${listed(missing)}.`] : []),
    ...(leaked.length > 0
      ? [`The requests held ${listed([...new Set(leaked)])}, which only another arm declares.`]
      : []),
  ];
  const change = parts.filter(
    (part) => own.arm.name === others.baseline.name || !hasSame(others.baseline, own.arm, part),
  );
  const usable = change.filter((part) => part.used !== null);
  return {
    faults,
    exposure: {
      offered:
        parts.length === 0 || parts.some((part) => part.offered === null) ? null : missing.length === 0,
      // Instructions and settings act on every request, so an arm with any of them is never "unused".
      used: usable.length === 0 || usable.length < change.length ? null : usable.some((part) => part.used),
      parts,
    },
  };
}

class Wire {
  readonly seen: boolean;
  readonly working: Exchange[];
  /** What the agent's own loop offered on its first turn. A server that joins later was not given a fair trial. */
  readonly firstTools: OfferedTool[];
  readonly allTools: OfferedTool[];
  readonly calledTools: OfferedTool[];
  /** What the harness wrote, as opposed to what the model wrote or a tool returned. */
  readonly prompts: string;

  constructor(readonly exchanges: Exchange[]) {
    const prompts = exchanges.map((exchange) => exchange.prompt);
    const turn = (index: number): number =>
      prompts[index]?.messages.filter((m) => m.role === "assistant").length ?? 0;
    const first = prompts.findIndex((prompt) => prompt.tools.length > 0);
    const called = new Set(exchanges.flatMap(({ reply }) => reply?.toolCalls.map((call) => call.name) ?? []));
    this.seen = exchanges.length > 0;
    this.working = workingExchanges(exchanges);
    this.firstTools = turn(first) <= turn(0) ? (prompts[first]?.tools ?? []) : [];
    this.allTools = [
      ...new Map(prompts.flatMap(({ tools }) => tools.map((tool) => [tool.name, tool]))).values(),
    ];
    this.calledTools = this.allTools.filter((tool) => called.has(tool.name));
    this.prompts = this.gistOf(
      (message) => message.role === "system" || message.role === "user",
      this.allTools,
    );
  }

  /** Whether the harness wrote a text word for word, on lines that hold nothing else. */
  hasLines(text: string): boolean {
    const words = text.trim().split(/\s+/).map(escapeRegex);
    const lines = new RegExp(`^[ \\t]*${words.join("\\s+")}\\s*$`, "m");
    const messages = new Set(this.exchanges.flatMap(({ prompt }) => prompt.messages));
    return [...messages].some(({ role, text }) => (role === "system" || role === "user") && lines.test(text));
  }

  gistOf(wanted: (message: Message) => boolean, tools: OfferedTool[] = []): string {
    const texts = this.exchanges.flatMap(({ prompt }) =>
      prompt.messages.filter(wanted).map(({ text }) => text),
    );
    return [...new Set(texts), ...tools.map((tool) => tool.description)].map(normalize).join("\n");
  }
}

function partsOf({ arm, serverTools, skillBodies }: ResolvedArm, wire: Wire): Part[] {
  const observed = (fact: () => boolean): boolean | null => (wire.seen ? fact() : null);
  const known = (tools: OfferedTool[]): Set<NamedServerTool | undefined> =>
    new Set(tools.map((tool) => recognise(tool, serverTools)));
  const [offered, called] = [known(wire.firstTools), known(wire.calledTools)];
  const everything = arm.skills.length > 0 ? wire.gistOf((message) => message.role !== "assistant") : "";
  return [
    ...serverTools.map(
      ({ server, tools }): Part => ({
        kind: "server",
        name: server,
        // A server with no tools leaves no trace in a request: its handshake is the proof.
        offered: tools.length === 0 || observed(() => tools.every((tool) => offered.has(tool))),
        used: tools.length === 0 ? null : observed(() => tools.some((tool) => called.has(tool))),
      }),
    ),
    ...arm.skills.map(
      ({ name, description }): Part => ({
        kind: "skill",
        name,
        offered: observed(() => wire.prompts.includes(normalize(description).slice(0, SKILL_PREFIX_LENGTH))),
        used: observed(() => wasLoaded(skillBodies.get(name) ?? "", everything)),
      }),
    ),
    ...arm.instructions.map(
      ({ name, text }): Part => ({
        kind: "instructions",
        name,
        offered: observed(() => wire.prompts.includes(normalize(text))),
        used: null,
      }),
    ),
    ...Object.entries(arm.settings).map(
      ([name, value]): Part => ({
        kind: "setting",
        name,
        offered: observed(() => allHave(wire.exchanges, name, value)),
        used: null,
      }),
    ),
  ];
}

function allHave(exchanges: Exchange[], name: string, value: unknown): boolean {
  return exchanges.every(({ request, protocol }) => hasSetting(request, name, value, protocol));
}

/** Tools number the lines that they return, so the body is sought line by line. */
function wasLoaded(body: string, seen: string): boolean {
  const lines = body.split("\n").map(normalize).filter(Boolean).slice(0, 10);
  return lines.length > 0 && lines.every((line) => seen.includes(line));
}

function leaks(
  other: ResolvedArm,
  own: ResolvedArm,
  wire: Wire,
  { taskText, settings }: Surroundings,
): string[] {
  const ownTexts = [
    taskText,
    ...own.arm.instructions.map(({ text }) => text),
    ...own.arm.skills.map(({ description }) => description),
    ...own.skillBodies.values(),
    ...own.serverTools.flatMap((listing) => [
      listing.instructions,
      ...listing.tools.map((tool) => tool.description),
    ]),
  ]
    .map(normalize)
    .join("");
  const isForeign = (text: string): boolean => wire.prompts.includes(text) && !ownTexts.includes(text);
  const isDistinct = (text: string): boolean => normalize(text).length >= MIN_DISTINCT_LENGTH;
  const isListed = ({ name, description }: Skill): boolean =>
    new RegExp(`${normalize(name)}.{0,20}${normalize(description)}`, "u").test(wire.prompts);
  const strangers = wire.allTools.filter((tool) => !recognise(tool, own.serverTools));
  const isSet = ([name, value]: [string, unknown]): boolean =>
    digest(settings[name]) !== digest(value) && wire.seen && allHave(wire.working, name, value);
  return [
    ...strangers
      .flatMap((tool) => recognise(tool, other.serverTools) ?? [])
      .map((tool) => describe({ kind: "server", name: tool.server })),
    ...other.arm.skills
      .filter(
        (skill) =>
          isForeign(normalize(skill.description)) && (isDistinct(skill.description) || isListed(skill)),
      )
      .map(({ name }) => describe({ kind: "skill", name })),
    ...other.arm.instructions
      .filter(({ text }) => isForeign(normalize(text)) && (isDistinct(text) || wire.hasLines(text)))
      .map(({ name }) => describe({ kind: "instructions", name })),
    ...Object.entries(other.arm.settings)
      .filter(isSet)
      .map(([name]) => describe({ kind: "setting", name })),
  ];
}

function hasSame(baseline: Arm, own: Arm, { kind, name }: Part): boolean {
  const declared = (arm: Arm): unknown =>
    ({
      server: arm.servers
        .filter((server) => server.name === name)
        .map(({ source }) => [source.value, source.folder]),
      skill: arm.skills.find((skill) => skill.name === name),
      instructions: arm.instructions.find((instructions) => instructions.name === name),
      setting: arm.settings[name],
    })[kind];
  return digest(declared(baseline)) === digest(declared(own));
}

function describe({ kind, name }: Pick<Part, "kind" | "name">): string {
  return `the ${kind === "server" ? "tools of the server" : kind} "${name}"`;
}
