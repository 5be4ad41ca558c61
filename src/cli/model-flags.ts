import { PROVIDER_NAMES, PROVIDERS } from "../bench/providers.js";
import { UsageError } from "../system/errors.js";
import { listed } from "../system/text.js";

export interface ModelFlags {
  model?: string;
  baseUrl?: string;
  apiKeyEnv?: string;
}

/** The entry of a bench's `models` that these flags describe, if they name a model. */
export function modelFromFlags({
  model: name,
  baseUrl,
  apiKeyEnv,
}: ModelFlags): { name: string; entry: Record<string, string | undefined> } | undefined {
  if (name === undefined && (baseUrl ?? apiKeyEnv))
    throw new UsageError("Name the model too, with --model NAME.");
  if (name === undefined) return undefined;
  const providers = PROVIDER_NAMES.filter((provider) => provider !== "simulated");
  const named = providers.find((candidate) => name.startsWith(`${candidate}/`));
  // Beside an address, "openai/gpt-oss-20b" is a model's own name, and OpenAI's key must not go there.
  const provider = baseUrl && named && "apiKeyEnv" in PROVIDERS[named] ? undefined : named;
  if (!provider && !baseUrl) {
    throw new UsageError(
      `Where is "${name}" served? Add --base-url URL, or write PROVIDER/NAME with ${listed(providers, "or")}.`,
    );
  }
  const model = provider ? name.slice(provider.length + 1) : name;
  return { name, entry: { provider, "base-url": baseUrl, model, "api-key-env": apiKeyEnv } };
}
