import type { Endpoint } from "../bench/endpoint.js";
import { send } from "../meter/upstream.js";
import { headersFor } from "../protocols/auth.js";
import { PROTOCOLS } from "../protocols/protocols.js";
import { amount, type Json, parseJson, record, records, text } from "../system/json.js";
import { oneLine } from "../system/text.js";

export type ServerKind = "ollama" | "vllm" | "sglang" | "llama.cpp";

export interface ServerStatus {
  kind: ServerKind | null;
  version: string | null;
  /** Tokens per request, for the model as it is loaded now. Ollama knows it only while the model is loaded. */
  context: number | null;
}

export interface ServerLoad {
  /** Requests in progress, from any client. */
  running: number | null;
  /** Since the server started. */
  generatedTokens: number | null;
  /** The models that Ollama has in memory. */
  loaded: string[] | null;
}

/** Gives the body at a path, or "" if there is none. */
type Get = (path: string, below?: "root" | "base-url") => Promise<string>;

const TIMEOUT_MS = 2000;
const MAX_BODY_BYTES = 16 * 2 ** 20;

/** How servers sign their lists of models. Ollama puts the model's namespace there instead. */
const OWNERS = new Map<unknown, ServerKind>([
  ["vllm", "vllm"],
  ["sglang", "sglang"],
  ["llamacpp", "llama.cpp"],
]);

const METRICS = {
  vllm: { running: "vllm:num_requests_running", generated: "vllm:generation_tokens_total" },
  sglang: { running: "sglang:num_running_reqs", generated: "sglang:generation_tokens_total" },
  "llama.cpp": { running: "llamacpp:requests_processing", generated: "llamacpp:tokens_predicted_total" },
};

/** SGLang can report the same requests again for each further GPU, and for each priority. */
const REPEATED = /[{,]((tp|pp)_rank="[1-9]|priority="[^"])/;

/** Which server this is. None of these requests loads a model. */
export function readStatus(endpoint: Endpoint, signal: AbortSignal): Promise<ServerStatus> {
  return asking(endpoint, signal, async (get) => {
    const models = records(json(await get("/models", "base-url")).data);
    const kind = OWNERS.get(models[0]?.owned_by);
    const listed = models.find(({ id }) => id === endpoint.id) ?? {};
    // The first is vLLM's and SGLang's name, and the others are gateways'.
    const context = size(listed.max_model_len ?? listed.context_length ?? listed.context_window);
    if (kind === "vllm") return { kind, version: label(json(await get("/version")).version), context };
    if (kind === "sglang") {
      const info = json((await get("/server_info")) || (await get("/get_server_info")));
      return { kind, version: label(info.version), context };
    }
    if (kind === "llama.cpp") {
      const props = json(await get("/props"));
      const slot = record(props.default_generation_settings);
      return { kind, version: label(props.build_info), context: size(slot.n_ctx) };
    }
    const version = label(json(await get("/api/version")).version);
    const loaded = version ? json(await get("/api/ps")).models : undefined;
    if (!Array.isArray(loaded)) return { kind: null, version: null, context };
    const model = records(loaded).find(({ name }) => isSameOllamaModel(text(name), endpoint.id));
    return { kind: "ollama", version, context: size(model?.context_length) };
  });
}

/** One request at most. llama.cpp has figures only with --metrics, and SGLang only with --enable-metrics. */
export async function readLoad(
  endpoint: Endpoint,
  kind: ServerStatus["kind"],
  signal: AbortSignal,
): Promise<ServerLoad> {
  const unknown = { running: null, generatedTokens: null, loaded: null };
  if (kind === null) return unknown;
  return asking(endpoint, signal, async (get) => {
    if (kind === "ollama") return { ...unknown, loaded: namesIn(json(await get("/api/ps")).models, "name") };
    const lines = (await get("/metrics")).split("\n");
    const distinct = lines.filter((line) => !REPEATED.test(line));
    const { running, generated } = METRICS[kind];
    return { ...unknown, running: total(distinct, running), generatedTokens: total(lines, generated) };
  });
}

/** The ids that the server offers, as it spells them. */
export function listedModels(endpoint: Endpoint, signal: AbortSignal): Promise<string[] | null> {
  return asking(endpoint, signal, async (get) => {
    const { data, object } = json(await get("/models", "base-url"));
    // Ollama writes an empty list as null.
    return namesIn(object === "list" && data === null ? [] : data, "id");
  });
}

/** Ollama ignores case, and lists "qwen3" as "qwen3:latest". */
export function isSameOllamaModel(one: string, other: string): boolean {
  const plain = (name: string): string => name.toLowerCase().replace(/:latest$/, "");
  return plain(one) === plain(other);
}

/** Lets `ask` make requests that never throw, and that share one deadline. */
async function asking<T>(endpoint: Endpoint, signal: AbortSignal, ask: (get: Get) => Promise<T>): Promise<T> {
  const deadline = new AbortController();
  const giveUp = (): void => deadline.abort();
  const timer = setTimeout(giveUp, TIMEOUT_MS);
  if (signal.aborted) giveUp();
  signal.addEventListener("abort", giveUp);
  try {
    return await ask((path, below = "root") =>
      bodyAt(endpoint, path, below, deadline.signal).catch(() => ""),
    );
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}

async function bodyAt(
  endpoint: Endpoint,
  path: string,
  below: "root" | "base-url",
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted();
  const url = new URL(endpoint.baseUrl);
  // A server's own routes are beside /v1, below whatever prefix a reverse proxy adds.
  const prefix = url.pathname.replace(below === "root" ? /(\/v1)?\/*$/ : /\/*$/, "");
  url.pathname = prefix + path;
  const headers = headersFor(PROTOCOLS[endpoint.protocol], endpoint.apiKey);
  const response = await send({ ...endpoint, baseUrl: url.href }, { path: "", headers }, signal);
  let body = "";
  for await (const chunk of response.setEncoding("utf8")) {
    body += chunk;
    if (body.length > MAX_BODY_BYTES) return "";
  }
  return response.statusCode === 200 ? body : "";
}

const json = (body: string): Json => record(parseJson(body));
const label = (value: unknown): string | null => oneLine(text(value), 80) || null;
const size = (value: unknown): number | null => (Number.isInteger(value) && amount(value)) || null;

function namesIn(list: unknown, key: string): string[] | null {
  return Array.isArray(list) ? records(list).flatMap((entry) => text(entry[key]) || []) : null;
}

/** The sum of a Prometheus metric over all its labels. */
function total(lines: string[], metric: string): number | null {
  const sample = new RegExp(`^${metric}(?:\\{.*\\})?\\s+(\\S+)`);
  const values = lines.map((line) => Number(sample.exec(line)?.[1])).filter(Number.isFinite);
  return values.length > 0 ? values.reduce((sum, value) => sum + value) : null;
}
