import type { Message, Prompt } from "../protocols/protocol.js";
import { listed, oneLine } from "../system/text.js";

const SHOWN_AROUND = 60;

/** How a request differs from the recorded one, by what each difference is about. */
export function divergences(recorded: Prompt, now: Prompt): Map<string, string> {
  const found = new Map<string, string>();
  const [before, after] = [recorded, now].map(({ tools }) => tools.map(({ name }) => name)) as [
    string[],
    string[],
  ];
  const [gone, added] = [before.filter((n) => !after.includes(n)), after.filter((n) => !before.includes(n))];
  if (gone.length > 0) found.set("the tools that are gone", listed(gone));
  if (added.length > 0) found.set("the tools that are new", listed(added));
  for (const tool of now.tools) {
    const old = recorded.tools.find(({ name }) => name === tool.name)?.description ?? tool.description;
    if (old !== tool.description)
      found.set(`the description of ${tool.name}`, contrast(old, tool.description));
  }
  // The model's own messages are the recording's, so only what it is told can depart.
  const [was, is] = [told(recorded), told(now)];
  for (const subject of new Set([...was.keys(), ...is.keys()])) {
    const [old = "", fresh = ""] = [was.get(subject), is.get(subject)];
    if (old !== fresh) found.set(subject, contrast(old, fresh));
  }
  return found;
}

function told({ messages }: Prompt): Map<string, string> {
  const calls = messages.flatMap((message) => message.toolCalls ?? []);
  const counts = { system: 0, user: 0, tool: 0, assistant: 0 };
  const subjectOf = ({ role }: Message): string => {
    const number = ++counts[role];
    return role === "tool"
      ? `the result of call ${number} (${calls[number - 1]?.name ?? "unknown"})`
      : `${role} message ${number}`;
  };
  return new Map(messages.filter(({ role }) => role !== "assistant").map((m) => [subjectOf(m), m.text]));
}

function contrast(old: string, fresh: string): string {
  let same = 0;
  while (same < old.length && old[same] === fresh[same]) same++;
  const start = Math.max(0, same - SHOWN_AROUND / 2);
  const excerpt = (text: string): string =>
    `"${start > 0 ? "…" : ""}${oneLine(text.slice(start, same + 2 * SHOWN_AROUND), same - start + SHOWN_AROUND)}"`;
  return `was ${excerpt(old)}, and is ${excerpt(fresh)}`;
}
