import { OpenRouter } from "@openrouter/sdk";

const client = new OpenRouter({
  apiKey: process.env.OPENROUTER_API_KEY,
  appTitle: "Clause Reader",
  httpReferer: "https://example.com",
});

const reply = await client.chat.send({
  chatRequest: {
    models: ["anthropic/claude-sonnet-4.5", "openai/gpt-5"],
    messages: [{ role: "user", content: "Explain an indemnity clause in plain words." }],
    provider: {
      zdr: true,
      dataCollection: "deny",
      sort: "throughput",
      maxPrice: { prompt: "5", completion: "20" },
    },
    stream: true,
  },
});
if ("choices" in reply) throw new Error("Expected a stream.");

for await (const chunk of reply) {
  if (chunk.error) throw new Error(chunk.error.message);
  process.stdout.write(chunk.choices[0]?.delta.content ?? "");
  if (chunk.usage) {
    console.log(`\n${chunk.model}: ${chunk.usage.promptTokens} in, ${chunk.usage.completionTokens} out`);
    console.log(`charged ${chunk.usage.cost}`);
  }
}
