import { type Answer, event, halves, textsOf, type Wire } from "./wire.js";

export interface ChatBody {
  model: string;
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
  messages: { role: string; content: string; tool_calls?: { function: { arguments: string } }[] }[];
  tools?: { function: { name: string; description: string; parameters: unknown } }[];
  [field: string]: unknown;
}

const callsOf = ({ calls }: Answer) =>
  calls.map(({ id, name, input }, index) => ({
    index,
    id,
    type: "function",
    function: { name, arguments: input },
  }));
const finishOf = ({ calls }: Answer) => (calls.length > 0 ? "tool_calls" : "stop");

export const chat: Wire<ChatBody> = {
  path: /\/chat\/completions(\?|$)/,

  read({ model, stream, messages, tools = [], temperature, top_p, max_tokens, reasoning_effort }) {
    const said = (role: string) =>
      messages.filter((m) => m.role === role).map((m) => textsOf(m.content ?? []).join("\n"));
    return {
      model,
      streams: Boolean(stream),
      turn: said("assistant").length,
      system: said("system").join("\n"),
      prompt: said("user")[0] ?? "",
      tools: tools.map((tool) => tool.function.name),
      results: said("tool"),
      settings: { temperature, top_p, max_tokens, reasoning_effort },
    };
  },

  whole(answer) {
    const { text, reasoning, calls, usage } = answer;
    const message = {
      role: "assistant",
      content: text,
      ...(reasoning && { reasoning_content: reasoning }),
      ...(calls.length > 0 && { tool_calls: callsOf(answer) }),
    };
    return { choices: [{ index: 0, message, finish_reason: finishOf(answer) }], usage };
  },

  stream(answer, body) {
    const { text, reasoning, usage } = answer;
    const deltas = [
      ...(reasoning ? [{ reasoning_content: reasoning }] : []),
      ...halves(text).map((content) => ({ content })),
      ...callsOf(answer).map((call) => ({
        tool_calls: [{ ...call, function: { name: call.function.name } }],
      })),
      ...callsOf(answer).flatMap(({ index, function: f }) =>
        halves(f.arguments).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ),
    ];
    return [
      ...deltas.map((delta) => event({ choices: [{ index: 0, delta }] })),
      event({ choices: [{ index: 0, delta: {}, finish_reason: finishOf(answer) }] }),
      ...(usage && body.stream_options?.include_usage ? [event({ choices: [], usage })] : []),
      "data: [DONE]\n\n",
    ];
  },
};
