import { OpenRouter } from "@openrouter/sdk";
import type { ChatMessages } from "@openrouter/sdk/models";

const client = new OpenRouter({ apiKey: process.env.OPENROUTER_API_KEY });
const rates: Record<string, number> = { USD: 0.92, GBP: 1.17 };
const history: ChatMessages[] = [{ role: "user", content: "What are 30 USD and 12 GBP together in euros?" }];

const rateShape = { type: "object", properties: { currency: { type: "string" } }, required: ["currency"] };
const answerShape = {
  type: "object",
  properties: { total: { type: "number" }, currency: { type: "string" } },
  required: ["total", "currency"],
  additionalProperties: false,
};

async function ask(): Promise<unknown> {
  for (let round = 0; round < 5; round++) {
    const reply = await client.chat.send({
      chatRequest: {
        model: "openai/gpt-4o",
        messages: history,
        tools: [{ type: "function", function: { name: "euro_rate", parameters: rateShape } }],
        parallelToolCalls: false,
        responseFormat: {
          type: "json_schema",
          jsonSchema: { name: "sum", strict: true, schema: answerShape },
        },
        provider: { requireParameters: true },
      },
    });
    if (!("choices" in reply)) throw new Error("Expected a whole reply.");
    const message = reply.choices[0].message;
    if (!message.toolCalls?.length) return JSON.parse(String(message.content));

    history.push(message);
    for (const call of message.toolCalls) {
      const { currency } = JSON.parse(call.function.arguments);
      history.push({ role: "tool", toolCallId: call.id, content: String(rates[currency] ?? "unknown") });
    }
  }
  throw new Error("No answer after five rounds.");
}

console.log(await ask());
