import {
  type Answer,
  type Content,
  halves,
  namedEvent,
  SIGNATURE,
  sharesOf,
  textsOf,
  type Usage,
  type Wire,
} from "./wire.js";

interface Body {
  model: string;
  stream?: boolean;
  system?: Content;
  messages: { role: string; content: string | { type: string; text?: string; content?: Content }[] }[];
  tools?: { name: string; defer_loading?: boolean }[];
  output_config?: { effort?: string };
  [field: string]: unknown;
}

function usageOf(usage: Usage) {
  const { input, output, cached, written, reasoning } = sharesOf(usage);
  return {
    input_tokens: input - cached - written,
    cache_read_input_tokens: cached,
    cache_creation_input_tokens: written,
    output_tokens: output,
    output_tokens_details: { thinking_tokens: reasoning },
  };
}

/** Each block as a stream starts it, its deltas, and what they add up to. */
function blocksOf({ text, reasoning, calls }: Answer) {
  const thinking = {
    start: { type: "thinking", thinking: "", signature: "" },
    deltas: [
      ...halves(reasoning).map((piece) => ({ type: "thinking_delta", thinking: piece })),
      { type: "signature_delta", signature: SIGNATURE },
    ],
    end: () => ({ thinking: reasoning, signature: SIGNATURE }),
  };
  const said = {
    start: { type: "text", text: "" },
    deltas: halves(text).map((piece) => ({ type: "text_delta", text: piece })),
    end: () => ({ text }),
  };
  const uses = calls.map(({ id, name, input }) => ({
    start: { type: "tool_use", id, name, input: {} },
    deltas: halves(input).map((piece) => ({ type: "input_json_delta", partial_json: piece })),
    end: () => ({ input: JSON.parse(input) }),
  }));
  return [...(reasoning ? [thinking] : []), ...(text ? [said] : []), ...uses];
}

const headOf = ({ id, model }: Answer) => ({ id: `msg_${id}`, type: "message", role: "assistant", model });
const stopOf = ({ calls }: Answer) => ({
  stop_reason: calls.length > 0 ? "tool_use" : "end_turn",
  stop_sequence: null,
});

export const messages: Wire<Body> = {
  path: /\/messages(\?|$)/,

  read({ model, stream, system, messages, tools = [], temperature, top_p, max_tokens, output_config }) {
    const from = (role: string) => messages.filter((m) => m.role === role).map((m) => m.content);
    const blocks = from("user").flatMap((content) => (typeof content === "string" ? [] : content));
    return {
      model,
      streams: Boolean(stream),
      turn: from("assistant").length,
      system: [system, ...from("system")].flatMap(textsOf).join("\n"),
      prompt: from("user").flatMap(textsOf).join("\n"),
      tools: tools.filter((tool) => !tool.defer_loading).map((tool) => tool.name),
      results: blocks
        .filter(({ type }) => type === "tool_result")
        .map(({ content }) => textsOf(content).join("\n")),
      settings: { temperature, top_p, max_tokens, reasoning_effort: output_config?.effort },
    };
  },

  whole: (answer) => ({
    ...headOf(answer),
    content: blocksOf(answer).map(({ start, end }) => ({ ...start, ...end() })),
    ...stopOf(answer),
    usage: answer.usage && usageOf(answer.usage),
  }),

  stream(answer) {
    const { output_tokens, output_tokens_details, ...input } = answer.usage
      ? usageOf(answer.usage)
      : ({} as Usage);
    const usage = answer.usage ? { ...input, output_tokens: 1 } : {};
    return [
      { type: "message_start", message: { ...headOf(answer), content: [], stop_reason: null, usage } },
      { type: "ping" },
      ...blocksOf(answer).flatMap(({ start, deltas }, index) => [
        { type: "content_block_start", index, content_block: start },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: stopOf(answer), usage: { output_tokens, output_tokens_details } },
      { type: "message_stop" },
    ].map(namedEvent);
  },
};
