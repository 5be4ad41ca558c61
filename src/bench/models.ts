import { PROVIDERS, type Provider } from "../models/providers.js";
import type { Model } from "./bench.js";
import { modelSchema } from "./schema/model.js";
import { wireSettings } from "./schema/settings.js";
import type { Source } from "./source.js";

export function readModel(name: string, source: Source): Model | undefined {
  const entry = source.parse(modelSchema);
  if (!entry) return undefined;
  const provider: Provider | undefined = entry.provider && PROVIDERS[entry.provider];
  const usualUrl = provider?.baseUrlEnv
    ? `\${${provider.baseUrlEnv}:-${provider.baseUrl}}`
    : provider?.baseUrl;
  return {
    name,
    provider: entry.provider,
    baseUrl: entry["base-url"] ?? usualUrl ?? "",
    id: entry.model ?? name,
    apiKeyEnv: entry["api-key-env"] ?? provider?.apiKeyEnv,
    settings: wireSettings(entry.settings),
    idleTimeoutMs: entry["idle-timeout"],
    runsOn: entry["runs-on"],
    source,
  };
}
