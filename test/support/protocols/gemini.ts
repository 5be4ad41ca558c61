import { type Answer, event, halves, SIGNATURE, sharesOf, textsOf, type Usage, type Wire } from "./wire.js";

interface Part {
  text?: string;
  functionResponse?: { response: { output?: unknown; error?: unknown } };
}

interface Body {
  systemInstruction?: { parts: Part[] };
  contents: { role?: string; parts: Part[] }[];
  tools?: { functionDeclarations?: { name: string }[] }[];
  generationConfig?: { thinkingConfig?: { thinkingLevel?: string }; [field: string]: unknown };
}

function usageOf(usage: Usage) {
  const { input, output, cached, reasoning } = sharesOf(usage);
  return {
    promptTokenCount: input,
    cachedContentTokenCount: cached,
    candidatesTokenCount: output - reasoning,
    thoughtsTokenCount: reasoning,
    totalTokenCount: input + output,
  };
}

/** Calls come whole and without ids, and only the first is signed. */
const partsOf = ({ text, reasoning, calls }: Answer) => [
  ...(reasoning ? [{ text: reasoning, thought: true }] : []),
  ...halves(text).flatMap((piece) => (piece ? { text: piece } : [])),
  ...calls.map(({ name, input }, index) => ({
    functionCall: { name, args: JSON.parse(input) },
    ...(index === 0 && { thoughtSignature: SIGNATURE }),
  })),
];

const chunkOf = ({ id, model, usage }: Answer, parts: object[], isLast: boolean) => ({
  candidates: [{ index: 0, content: { role: "model", parts }, ...(isLast && { finishReason: "STOP" }) }],
  ...(usage && { usageMetadata: isLast ? usageOf(usage) : { promptTokenCount: usage.prompt_tokens } }),
  modelVersion: model,
  responseId: id,
});

export const gemini: Wire<Body> = {
  path: /\/models\/.+:(generateContent$|streamGenerateContent\?alt=sse$)/,

  read({ systemInstruction, contents, tools = [], generationConfig: config = {} }, path) {
    const parts = contents.filter(({ role }) => role !== "model").flatMap((content) => content.parts);
    const results = parts.flatMap((part) => part.functionResponse?.response ?? []);
    return {
      model: /\/models\/(.+):/.exec(path)?.[1] ?? "",
      streams: path.endsWith("alt=sse"),
      turn: contents.filter(({ role }, index) => role === "model" && contents[index - 1]?.role !== "model")
        .length,
      system: textsOf(systemInstruction?.parts).join("\n"),
      prompt: textsOf(parts).join("\n"),
      tools: tools.flatMap((tool) => tool.functionDeclarations ?? []).map((tool) => tool.name),
      results: results
        .map((result) => result.output ?? result.error ?? result)
        .map((result) => (typeof result === "string" ? result : JSON.stringify(result))),
      settings: {
        temperature: config.temperature,
        top_p: config.topP,
        max_tokens: config.maxOutputTokens,
        reasoning_effort: config.thinkingConfig?.thinkingLevel?.toLowerCase(),
      },
    };
  },

  whole: (answer) => chunkOf(answer, partsOf(answer), true),

  stream(answer) {
    const parts = partsOf(answer);
    const early = parts.slice(0, -1).map((part) => chunkOf(answer, [part], false));
    return [...early, chunkOf(answer, parts.slice(-1), true)].map(event);
  },
};
