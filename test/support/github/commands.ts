// How a step talks to its runner: through files, and through lines of its log.

export interface Command {
  name: string;
  properties: Record<string, string>;
  message: string;
}

const decode = (text: string) => text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);

/** The workflow commands that a runner would obey in `log`. */
export function parseCommands(log: string): Command[] {
  const commands: Command[] = [];
  let resumeToken: string | undefined;
  for (const line of log.split(/\r\n|\r|\n/)) {
    // A runner allows an indent, and still obeys the older ##[name] form anywhere in a line.
    const match =
      line.match(/^\s*::([\w-]+)(?: (.*?))?::(.*)$/) ?? line.match(/##\[([\w-]+)(?: (.*?))?\](.*)$/);
    if (!match) continue;
    const [, name = "", list = "", message = ""] = match;
    if (resumeToken !== undefined) {
      if (name === resumeToken) resumeToken = undefined;
      continue;
    }
    if (name === "stop-commands") resumeToken = message;
    const pairs = [...list.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value = ""]) => [key, decode(value)]);
    commands.push({ name, properties: Object.fromEntries(pairs), message: decode(message) });
  }
  return commands;
}

/** Reads `GITHUB_OUTPUT`, in both the `name=value` and the `name<<DELIMITER` form. */
export function parseOutputs(text: string): Record<string, string> {
  const entries = text.matchAll(/^([^=\n]+?)(?:=([^\n]*)|<<([^\n]+)\n([\s\S]*?)\n?^\3$)/gm);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]));
}
