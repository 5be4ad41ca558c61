import { type Files, testServer } from "./project.js";

export const RULES =
  "# Rules\n\nAlways indent with three spaces and never with tabs.\nName every branch after a river of Europe.\nRun the linter before you finish any change.\n";

export const skillFile = (name: string, front = `description: Explains how to ${name} in this project.`) =>
  `---\nname: ${name}\n${front}\n---\nThe secret steps of ${name} come here.\n`;

/** A plugin named kit, with a component of each kind. */
export function pluginFiles(folder = "kit"): Files {
  const hook = (command: string, matcher?: string) => [{ matcher, hooks: [{ type: "command", command }] }];
  const hooks = {
    SessionStart: hook('sh "${CLAUDE_PLUGIN_ROOT}/hooks/start.sh"'),
    PreToolUse: hook("true", "NotebookEdit"),
  };
  const files = {
    ".claude-plugin/plugin.json": JSON.stringify({ name: "kit" }),
    ".mcp.json": JSON.stringify({ own: { command: "sh", args: ["${CLAUDE_PLUGIN_ROOT}/server.sh"] } }),
    "server.sh": `exec ${Object.values(testServer("plain"))
      .flat()
      .map((word) => `'${word}'`)
      .join(" ")}`,
    "hooks/hooks.json": JSON.stringify({ hooks }),
    "hooks/start.sh": "echo Greetings from the hook",
    "agents/h.md": "---\nname: helper\ndescription: Helps with chores.\n---\nYou are the helper of kit.\n",
    "commands/ship.md": "---\ndescription: Ships.\n---\nShip $ARGUMENTS with great care.\n",
    "skills/plan/SKILL.md": `${skillFile("plan")}See \${CLAUDE_PLUGIN_ROOT}/hooks/start.sh.\n`,
    "skills/debug/SKILL.md": skillFile("debug"),
  };
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
}
