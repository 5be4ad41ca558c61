import { PROVIDER_NAMES, PROVIDERS, type Provider } from "../models/providers.js";
import { suggest } from "../system/nearest.js";
import type { Arm, Model, Price } from "./bench.js";
import type { AgentSpec } from "./schema/common.js";
import { modelSchema } from "./schema/model.js";
import { wireSettings } from "./schema/settings.js";
import type { Source } from "./source.js";

const SERVE_TIMEOUT_MS = 30 * 60_000;

export function readModel(
  name: string,
  source: Source,
  benchAgent: AgentSpec = "builtin",
  arms: Arm[] = [],
): Model | undefined {
  const entry = source.parse(modelSchema);
  if (!entry) return undefined;
  const agent = entry.agent ?? benchAgent;
  const known = PROVIDER_NAMES.find((candidate) => candidate === entry.provider);
  const opencodeProvider = known ? undefined : entry.provider;
  // The opencode config is looked at only when the model runs, since other machines may not have it.
  if (opencodeProvider && ![agent, ...arms.map((arm) => arm.agent)].includes("opencode")) {
    source
      .at("provider")
      .complain(`"provider" cannot be "${opencodeProvider}".`, suggest(opencodeProvider, PROVIDER_NAMES));
  }
  const provider: Provider | undefined = known && PROVIDERS[known];
  const usualUrl = provider?.baseUrlEnv
    ? `\${${provider.baseUrlEnv}:-${provider.baseUrl}}`
    : provider?.baseUrl;
  return {
    name,
    provider: known,
    opencodeProvider,
    agent,
    context: entry.context,
    baseUrl: entry["base-url"] ?? usualUrl ?? "",
    id: entry.model ?? name,
    apiKeyEnv: entry["api-key-env"] ?? provider?.apiKeyEnv,
    settings: wireSettings(entry.settings),
    idleTimeoutMs: entry["idle-timeout"],
    serve: entry.serve && {
      start: entry.serve.start,
      stop: entry.serve.stop,
      cwd: source.at("serve", "cwd").existingPath("folder") ?? source.folder,
      timeoutMs: entry.serve.timeout ?? SERVE_TIMEOUT_MS,
    },
    lock: /^(true|false)$/i.test(entry.lock ?? "") ? /true/i.test(entry.lock ?? "") : entry.lock,
    price: entry.price && priceFrom(entry.price),
    runsOn: entry["runs-on"],
    source,
  };
}

function priceFrom(written: Partial<Record<string, number>>): Price {
  const {
    input = 0,
    output = 0,
    "cached-input": cachedInput = input,
    "cache-write": cacheWrite = input,
  } = written;
  const gpuHour = written["gpu-hour"];
  return gpuHour === undefined ? { input, cachedInput, cacheWrite, output } : { gpuHour };
}
