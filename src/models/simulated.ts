import { emptyReply } from "../protocols/decode.js";
import type { Prompt, Protocol, Reply } from "../protocols/protocol.js";
import type { Json } from "../system/json.js";
import { wordsOf } from "../system/words.js";

type Move = string | { tool: string; input: Record<string, string> };

const STUB = 'throw new Error("not implemented");';
const CHARACTERS_PER_TOKEN = 4;

export function simulatedReply(request: Json, protocol: Protocol): Reply {
  const prompt = protocol.readPrompt(request);
  const move = nextMove(prompt);
  const size = (value: unknown): number => Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
  const tokens = {
    input: size(request),
    output: size(move),
    cachedInput: null,
    cacheWrite: null,
    reasoning: null,
  };
  const reply = { ...emptyReply(), model: "simulated", tokens };
  if (typeof move === "string") return { ...reply, text: move };
  const call = {
    id: `call_${prompt.messages.length}`,
    name: move.tool,
    arguments: JSON.stringify(move.input),
  };
  return { ...reply, toolCalls: [call] };
}

/**
 * A stand-in for a model, and a pure function of the request. It reads the file that the task names, searches
 * the docs if it has a tool for that, and fills in the stub: from the docs' example, or else by copying the
 * function above it. It answers a question from the docs, or else says that it does not know. It can also
 * rename. It knows nothing of arms, tasks or their solutions.
 */
function nextMove({ messages, tools }: Prompt): Move {
  const task = messages.find((message) => message.role === "user")?.text ?? "";
  const [, before, after] = /^Rename `(\w+)` to `(\w+)`/.exec(task) ?? [];
  if (before && messages.some((message) => message.role === "tool")) return `I renamed ${before}.`;
  if (before)
    return {
      tool: "bash",
      input: { command: `git grep -lzw ${before} | xargs -0 perl -pi -e 's/\\b${before}\\b/${after}/g'` },
    };

  const resultOf = (tool: string): string | undefined => {
    const call = messages.flatMap((message) => message.toolCalls ?? []).find((made) => made.name === tool);
    return call && messages.find((message) => message.toolCallId === call.id)?.text;
  };
  const search = tools.find((tool) => /documentation/i.test(tool.description))?.name;
  const docs = search && resultOf(search);
  const lookUp = search && docs === undefined ? { tool: search, input: { query: task } } : undefined;

  const question = task.split(/(?<=\.)\s+/).at(-1) ?? "";
  if (question.trimEnd().endsWith("?"))
    return lookUp ?? closestSentence(docs ?? "", question) ?? "I do not know.";

  const [, name, path] = /`(\w+)` in `([^`]+)`/.exec(task) ?? [];
  if (!name || !path || !tools.some((tool) => tool.name === "edit")) return "I am a simulated model.";

  const source = resultOf("read");
  if (source === undefined) return { tool: "read", input: { path } };
  if (lookUp) return lookUp;

  if (resultOf("edit") !== undefined) return `I implemented ${name}.`;
  const example = /```js\nconst \w+ = (.+);\n```/.exec(docs ?? "")?.[1];
  const guess = /return (.+);/.exec(source)?.[1] ?? "undefined";
  return { tool: "edit", input: { path, old: STUB, new: `return ${example ?? guess};` } };
}

/** The sentence of a page that shares the most words with the question. One shared word can be chance. */
function closestSentence(page: string, question: string): string | undefined {
  const asked = wordsOf(question);
  const sentences = page.split(/(?<=\.)\s+|\n\n/);
  const scores = sentences.map((sentence) => [...wordsOf(sentence)].filter((word) => asked.has(word)).length);
  const top = Math.max(...scores);
  return top > 1 ? sentences[scores.indexOf(top)] : undefined;
}
