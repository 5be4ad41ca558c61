const sum = { name: "srv__sum", description: "Adds." };
const deferred = { name: "later", defer_loading: true };

/** One conversation, as the agents of each protocol write it. */
export const REQUESTS = {
  messages: {
    system: [{ type: "text", text: "Be brief." }],
    messages: [
      { role: "user", content: "Add." },
      {
        role: "assistant",
        content: [
          { type: "thinking", thinking: "Hm." },
          { type: "text", text: "Adding." },
          { type: "tool_use", id: "1", name: "srv__sum", input: { a: 1 } },
        ],
      },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: "1", content: [{ type: "text", text: "2" }] }],
      },
    ],
    tools: [sum, deferred],
  },
  responses: {
    instructions: "Be brief.",
    input: [
      { type: "message", role: "user", content: [{ type: "input_text", text: "Add." }] },
      { type: "reasoning", summary: [] },
      { type: "message", role: "assistant", content: [{ type: "output_text", text: "Adding." }] },
      { type: "function_call", call_id: "1", namespace: "srv", name: "sum", arguments: '{"a":1}' },
      { type: "function_call_output", call_id: "1", output: "2" },
    ],
    tools: [{ type: "namespace", name: "srv", tools: [{ ...sum, type: "function", name: "sum" }, deferred] }],
  },
  gemini: {
    systemInstruction: { parts: [{ text: "Be brief." }] },
    contents: [
      { role: "user", parts: [{ text: "Add." }] },
      {
        role: "model",
        parts: [
          { text: "Hm.", thought: true },
          { text: "Adding." },
          { functionCall: { id: "1", name: "srv__sum", args: { a: 1 } } },
        ],
      },
      {
        role: "user",
        parts: [{ functionResponse: { id: "1", name: "srv__sum", response: { output: "2" } } }],
      },
    ],
    tools: [{ functionDeclarations: [sum] }],
  },
};

/** A request before and after the same settings. */
export const FORMS = {
  messages: [
    { max_tokens: 100, output_config: { format: "f" } },
    {
      temperature: 0,
      top_p: 0.5,
      max_tokens: 9,
      stop_sequences: ["x"],
      output_config: { format: "f", effort: "low" },
    },
  ],
  responses: [
    { reasoning: { summary: "auto" } },
    {
      temperature: 0,
      top_p: 0.5,
      max_output_tokens: 9,
      stop: ["x"],
      reasoning: { summary: "auto", effort: "low" },
    },
  ],
  gemini: [
    { generationConfig: { topK: 64, thinkingConfig: { includeThoughts: true, thinkingBudget: 8192 } } },
    {
      generationConfig: {
        topK: 64,
        temperature: 0,
        topP: 0.5,
        maxOutputTokens: 9,
        stopSequences: ["x"],
        thinkingConfig: { includeThoughts: true, thinkingLevel: "LOW" },
      },
    },
  ],
} as const;
