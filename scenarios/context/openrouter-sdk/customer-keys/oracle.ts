import { OpenRouter } from "@openrouter/sdk";

const [customer, previous] = process.argv.slice(2);
const client = new OpenRouter({ apiKey: process.env.OPENROUTER_MANAGEMENT_KEY });

const balance = await client.credits.getCredits();
if (balance.data.totalCredits - balance.data.totalUsage < 50) throw new Error("Top up the account first.");

const issued = await client.apiKeys.create({
  requestBody: {
    name: customer,
    limit: 25,
    limitReset: "monthly",
    expiresAt: new Date(Date.now() + 90 * 24 * 60 * 60 * 1000),
  },
});

const policy = await client.guardrails.create({
  createGuardrailRequest: {
    name: `${customer} policy`,
    allowedModels: ["openai/gpt-5", "anthropic/claude-sonnet-4.5"],
    limitUsd: 5,
    resetInterval: "daily",
  },
});
await client.guardrails.bulkAssignKeys({
  id: policy.data.id,
  bulkAssignKeysRequest: { keyHashes: [issued.data.hash] },
});

if (previous) await client.apiKeys.update({ hash: previous, requestBody: { disabled: true } });
console.log(issued.key);
