import { OpenRouter } from "@openrouter/sdk";

const client = new OpenRouter({ apiKey: process.env.OPENROUTER_API_KEY, timeoutMs: 20_000 });
const question = "How long does a refund take?";
const articles = [
  "Refunds reach your card within five working days.",
  "You can return goods for 30 days.",
  "Delivery is free above 40 euros.",
  "Gift cards cannot be refunded.",
];

const embedded = await client.embeddings.generate({
  requestBody: { model: "openai/text-embedding-3-small", input: [question, ...articles], dimensions: 256 },
});
if (typeof embedded === "string") throw new Error("Expected JSON.");
const [asked, ...vectors] = embedded.data.map((item) => item.embedding as number[]);

interface Ranked {
  at: number;
  closeness: number;
}

// These vectors have unit length, so the dot product is the cosine.
const nearest = vectors
  .map((vector, at): Ranked => ({ at, closeness: vector.reduce((sum, x, i) => sum + x * asked[i], 0) }))
  .sort((a, b) => b.closeness - a.closeness)
  .slice(0, 3)
  .map(({ at }) => articles[at]);

const ranked = await client.rerank.rerank({
  requestBody: { model: "cohere/rerank-v3.5", query: question, documents: nearest, topN: 2 },
});
if (typeof ranked === "string") throw new Error("Expected JSON.");
for (const hit of ranked.results) console.log(hit.relevanceScore, nearest[hit.index]);

const best = ranked.results.map((hit) => nearest[hit.index]).join("\n");
const reply = await client.chat.send({
  chatRequest: {
    model: "openai/gpt-4o",
    maxCompletionTokens: 300,
    messages: [
      { role: "system", content: `Answer from these articles only:\n${best}` },
      { role: "user", content: question },
    ],
  },
});
if ("choices" in reply) console.log(reply.choices[0].message.content);
