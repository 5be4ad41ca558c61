import { resolve } from "node:path";
import type { Server } from "../bench/bench.js";
import { relocate } from "../bench/resolve-servers.js";
import { substitute } from "../bench/variables.js";
import type { NamedServerTool } from "../mcp/server-tools.js";
import { recognise } from "../mcp/server-tools.js";
import type { OfferedTool } from "../protocols/protocol.js";
import { conceal } from "../system/conceal.js";
import { type ArmPart, groupOfPlugin } from "./part.js";
import { digestCode } from "./script-digest.js";

export const serversPart: ArmPart = {
  kind: "server",
  items: ({ servers, oneshot }) =>
    servers.map(({ name, entry, source, plugin }) => [
      name,
      [source.value, entry.tools, source.folder, oneshot],
      groupOfPlugin(plugin),
    ]),

  fingerprint({ servers }, { bench: { variables }, portable }) {
    const define = (server: Server): object => {
      const { "startup-timeout": _, ...entry } = server.entry;
      const written = [entry.command ?? "", ...(entry.args ?? [])];
      const words = substitute(written, ({ name, fallback }) => variables[name] ?? fallback ?? "");
      const cwd = resolve(server.folder, entry.cwd ?? ".");
      return { ...portable(entry), code: digestCode(relocate(words, server), cwd) };
    };
    return Object.fromEntries(servers.map((server) => [server.name, define(server)]));
  },

  exposure({ serverTools }, wire) {
    const recognised = (tools: OfferedTool[]): Set<NamedServerTool | undefined> =>
      new Set(tools.map((tool) => recognise(tool, serverTools)));
    const [offered, called] = [recognised(wire.firstTools), recognised(wire.calledTools)];
    return serverTools.map(({ server, tools, wasRead }) => ({
      name: server,
      // A server with no tools leaves no trace in a request: its handshake is the proof.
      offered:
        tools.length === 0 || wire.ifSeen(tools.every((tool) => tool.isTransient || offered.has(tool))),
      used: wasRead || (tools.length === 0 ? null : wire.ifSeen(tools.some((tool) => called.has(tool)))),
    }));
  },

  leaks: (other, own, wire) =>
    wire.allTools
      .filter((tool) => !recognise(tool, own.serverTools))
      .flatMap((tool) => recognise(tool, other.serverTools)?.server ?? []),
  texts: ({ serverTools }) =>
    serverTools.flatMap(({ instructions, tools }) => [
      instructions,
      ...tools.map((tool) => tool.description),
    ]),
  show: ({ servers }) => Object.fromEntries(servers.map(({ name, source }) => [name, conceal(source.value)])),
};
