import { digest } from "../system/hash.js";

export interface ServerTool {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
}

/** What a server said of itself at its handshake. */
export interface Handshake {
  server: string;
  instructions: string;
  tools: ServerTool[];
}

export interface OfferedServerTool extends ServerTool {
  server: string;
  /** What the built-in agent calls it: a name that every provider accepts, and no other tool has. */
  wireName: string;
}

export interface Offer extends Handshake {
  tools: OfferedServerTool[];
}

const LONGEST_NAME = 64;

/** Names the tools of all of one arm's servers. */
export function toOffers(handshakes: Handshake[]): Offer[] {
  const taken = new Set<string>();
  const wireName = (server: string, tool: string): string => {
    const plain = `${server}__${tool}`.replace(/[^\w-]/g, "_").replace(/^(?![A-Za-z_])/, "_");
    const fits = plain.length <= LONGEST_NAME && !taken.has(plain);
    const name = fits ? plain : `${plain.slice(0, LONGEST_NAME - 9)}_${digest([server, tool]).slice(0, 8)}`;
    taken.add(name);
    return name;
  };
  return handshakes.map(({ server, instructions, tools }) => ({
    server,
    instructions,
    tools: tools.map((tool) => ({ ...tool, server, wireName: wireName(server, tool.name) })),
  }));
}

const letters = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/**
 * Finds the server's tool behind a tool in a request. Agents rename tools in their own ways, and a bare name
 * proves nothing, since an agent may have a `read_file` of its own: the server or the description must match too.
 */
export function recognise(
  seen: { name: string; description: string },
  offers: Offer[],
): OfferedServerTool | undefined {
  const tools = offers.flatMap((offer) => offer.tools);
  const exact = tools.find((tool) => tool.wireName === seen.name);
  if (exact) return exact;
  const name = letters(seen.name);
  const named = tools
    .filter((tool) => name.endsWith(letters(tool.name)))
    .sort((a, b) => b.name.length - a.name.length);
  return (
    named.find((tool) => name.endsWith(letters(tool.server + tool.name))) ??
    named.find((tool) => tool.description && seen.description.includes(tool.description.slice(0, 80))) ??
    named.find((tool) => !tool.description && tool.name === seen.name)
  );
}
