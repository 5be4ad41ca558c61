import picomatch from "picomatch";
import type { ToolFilter } from "../bench/schema/server.js";
import { digest } from "../system/hash.js";
import { matchesName } from "../system/names.js";

export interface ServerTool {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
  /** Set if the server added, changed or removed it after its start. */
  isTransient?: boolean;
}

/** What a server said of itself at its handshake. */
export interface Handshake {
  server: string;
  version: string;
  instructions: string;
  tools: ServerTool[];
  /** The names of its tools that the arm keeps from the agent. */
  withheld: string[];
}

export interface NamedServerTool extends ServerTool {
  server: string;
  /** What the built-in agent calls it: a name that every provider accepts, and no other tool has. */
  wireName: string;
}

export interface ServerTools extends Handshake {
  tools: NamedServerTool[];
  /** Whether the agent read one of its resources. */
  wasRead?: boolean;
}

type SeenTool = Pick<ServerTool, "name" | "description">;

const MAX_NAME_LENGTH = 64;

/** Tests whether a server's own entry lets the agent have a tool. */
export function allowanceOf({ only, except = [], without = [] }: ToolFilter = {}): (tool: string) => boolean {
  const matches = (tool: string, glob: string): boolean =>
    tool === glob || picomatch.isMatch(tool, glob, { bash: true });
  return (tool) =>
    !without.some((pattern) => matchesName(tool, pattern)) &&
    (only?.some((glob) => matches(tool, glob)) ?? true) &&
    (except.findLast((glob) => matches(tool, glob.replace(/^!/, "")))?.startsWith("!") ?? true);
}

/** Names the tools of all of one arm's servers. */
export function withWireNames(handshakes: Handshake[]): ServerTools[] {
  const taken = new Set<string>();
  const wireName = (server: string, tool: string): string => {
    const plain = `${server}__${tool}`.replace(/[^\w-]/g, "_").replace(/^(?![A-Za-z_])/, "_");
    const fits = plain.length <= MAX_NAME_LENGTH && !taken.has(plain);
    const name = fits
      ? plain
      : `${plain.slice(0, MAX_NAME_LENGTH - 9)}_${digest([server, tool]).slice(0, 8)}`;
    taken.add(name);
    return name;
  };
  return handshakes.map(({ server, tools, ...rest }) => ({
    ...rest,
    server,
    tools: tools.map((tool) => ({ ...tool, server, wireName: wireName(server, tool.name) })),
  }));
}

const letters = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/**
 * Finds the server's tool behind a tool in a request. Agents rename tools in their own ways, and a name alone
 * proves little, since an agent may have a `read_file` or a `web_fetch` of its own.
 */
export function recognise(seen: SeenTool, serverTools: ServerTools[]): NamedServerTool | undefined {
  const tools = serverTools.flatMap((listing) => listing.tools);
  const exact = tools.find((tool) => tool.wireName === seen.name);
  if (exact) return exact;
  const isQuoted = (tool: NamedServerTool): number => Number(seen.description === tool.description);
  const length = (tool: NamedServerTool): number => tool.server.length + tool.name.length;
  const [best] = tools
    .map((tool) => ({ tool, score: likeness(seen, tool) }))
    .filter(({ score }) => score > 0)
    .sort(
      (a, b) => b.score - a.score || isQuoted(b.tool) - isQuoted(a.tool) || length(b.tool) - length(a.tool),
    );
  return best?.tool;
}

/** How good the evidence is that these are one tool. None is 0. */
function likeness(seen: SeenTool, tool: NamedServerTool): number {
  const name = letters(seen.name);
  const fullName = letters(tool.server + tool.name);
  const description = tool.description.trim().slice(0, 80);
  const isDescribed = description !== "" && seen.description.includes(description);
  if (name.endsWith(fullName)) {
    if (isDescribed) return 5;
    if (name !== fullName || !description || !seen.description) return 4;
  }
  // Gemini CLI cuts the middle out of a long name, and Codex ends one with a hash.
  const [head = "", tail = ""] = seen.name
    .replace(/_[0-9a-f]{8,}$/, "")
    .split("...")
    .map(letters);
  const isShortened = head !== name && `mcp${fullName}`.startsWith(head) && fullName.endsWith(tail);
  if (isShortened && (isDescribed || !description)) return 3;
  // Without the server's name, "Read a file" must not pass for the agent's own "Read a file, or list a folder".
  const isDescribedAlike = description.length >= 40 ? isDescribed : seen.description.trim() === description;
  if (!isDescribedAlike) return 0;
  return description ? 2 * Number(name.endsWith(letters(tool.name))) : Number(tool.name === seen.name);
}
