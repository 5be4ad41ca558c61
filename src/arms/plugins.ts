import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { claudeOnlyParts, type Plugin, type PluginActivity } from "../bench/plugins.js";
import { slug } from "../system/hash.js";
import { kindOf } from "../system/paths.js";
import { copyOver, digestFolder, hiddenFor } from "../workspace/fixture.js";
import { type ArmPart, fingerprintEach, groupOfPlugin, type PartExposure } from "./part.js";
import type { Wire } from "./wire.js";

/** A plugin's skills, servers and programs are also parts of those kinds, which install and check them. */
export const pluginsPart: ArmPart = {
  kind: "plugin",
  items: ({ plugins }) => plugins.map(({ name, folder }) => [name, folder, groupOfPlugin(name)]),
  fingerprint: (arm, { hidden }) =>
    fingerprintEach(arm.plugins, async ({ name, folder }) => [
      name,
      await digestFolder(folder, hiddenFor(arm, hidden)),
    ]),

  exposure: ({ plugins }, wire, { agent, activity }) =>
    plugins.flatMap((plugin) => {
      const parts =
        agent === "claude" ? inClaude(plugin, activity, wire) : claudeOnlyParts(plugin).map(unsupported);
      return parts.map((part) => ({ ...part, item: plugin.name }));
    }),

  leaks: (other, own, wire) =>
    other.plugins
      .filter(({ name }) => !own.plugins.some((plugin) => plugin.name === name))
      .filter(({ subagents, commands }) => [...subagents, ...commands].some(({ name }) => wire.lists(name)))
      .map(({ name }) => name),
  texts: ({ plugins }) =>
    plugins.flatMap(({ subagents, commands }) => [...subagents, ...commands].map(({ body }) => body)),

  // A plugin at the root of a repository holds the bench too, whose answers must not be copied.
  async install(arm, { folders: { home }, hidden }) {
    const plugins: Plugin[] = [];
    // Claude Code finds a plugin's skills by their files.
    const omitted = arm.without
      .flatMap(({ skills }) => skills)
      .map(({ folder }) => join(realpathSync(folder), "SKILL.md"));
    for (const plugin of arm.plugins) {
      const [folder, packages] = [
        join(home, ".plugins", slug(plugin.name)),
        join(realpathSync(plugin.folder), "node_modules"),
      ];
      await copyOver(plugin.folder, folder, new Set([...hiddenFor(arm, hidden), packages, ...omitted]));
      if (kindOf(packages)) symlinkSync(packages, join(folder, "node_modules"));
      plugins.push({ ...plugin, folder });
    }
    const copyOf = (name: string | undefined): string | undefined =>
      plugins.find((one) => one.name === name)?.folder;
    const path = arm.path.map((one) => (one.plugin ? { ...one, folder: `${copyOf(one.plugin)}/bin` } : one));
    return { plugins, path };
  },

  show: ({ plugins }) =>
    Object.fromEntries(
      plugins.map((plugin) => [
        plugin.name,
        claudeOnlyParts(plugin).map(({ kind, name }) => `${kind} ${name}`),
      ]),
    ),
};

function unsupported(part: { kind: string; name: string }): PartExposure {
  return { ...part, offered: null, used: false, caveat: "unsupported" };
}

/** Claude Code's events name a hook only by its event, so plugins with hooks for one event are not told apart. */
function inClaude(plugin: Plugin, activity: PluginActivity | undefined, wire: Wire): PartExposure[] {
  const { name } = plugin;
  if (!activity) return [{ name, offered: null, used: null }];
  const hasErrors = activity.errors.some((error) => error.includes(name));
  const hooks = plugin.hooks.map((event): PartExposure => {
    const runs = activity.hooks.filter((hook) => hook.event === event);
    const caveat = runs.some(({ hasFailed }) => hasFailed) && "failed";
    return { kind: "hook", name: `${name}:${event}`, offered: true, used: runs.length > 0, caveat };
  });
  const subagents = plugin.subagents.map(({ name }): PartExposure => {
    // One in a subfolder has that folder in its name too.
    const isAmong = (names: string[]): boolean => names.some((one) => one.replace(/:.*:/, ":") === name);
    const { offered, started } = activity.subagents;
    return {
      kind: "subagent",
      name,
      used: isAmong(started),
      ...(isAmong(offered) ? { offered: true } : { offered: null, caveat: "unlisted" }),
    };
  });
  const commands = plugin.commands.map(({ name, body }) => ({
    kind: "command",
    name,
    offered: true,
    used: wire.ifSeen(wire.wasLoaded(body)),
  }));
  return [
    { name, offered: activity.loaded.includes(name), used: null, caveat: hasErrors && "failed" },
    ...hooks,
    ...subagents,
    ...commands,
  ];
}
