import { digest } from "../system/hash.js";
import { isRecord, type Json, record } from "../system/json.js";

/** Fields in which agents name their session. They are not put before the model. */
export const SESSION_FIELDS: ReadonlySet<string> = new Set([
  "client_metadata",
  "metadata",
  "prompt_cache_key",
  "promptCacheKey",
  "safety_identifier",
  "session_id",
  "user",
]);

/** Codex starts each tool result with its duration, and that of a command with a random id too. */
const CODEX_TIMING = /(?<=^|^Exit code: \d+\n)(Chunk ID: \w+\n)?Wall time: [\d.]+ seconds\n/;

/** Only Codex gives tool results an id, which is random. In any other result, a duration is the tool's own text. */
function withoutCodexNoise(item: unknown): unknown {
  if (!isRecord(item) || !item.id || item.type === "item_reference") return item;
  const untimed = (text: unknown): unknown =>
    typeof text === "string" ? text.replace(CODEX_TIMING, "") : text;
  const output = Array.isArray(item.output)
    ? item.output.map((part, index) =>
        index === 0 ? { ...record(part), text: untimed(record(part).text) } : part,
      )
    : untimed(item.output);
  return { ...item, id: null, output };
}

/** Claude Code names a folder after the workspace in this way. */
const dashed = (path: string): string => path.replace(/[^A-Za-z0-9]/g, "-");

/** Replaces a trial's folder in a text. */
export function relocate(text: string, from: string, to: string): string {
  return text.replaceAll(from, () => to).replaceAll(dashed(from), () => dashed(to));
}

/**
 * Gives each request of one trial a key, which is the same in any trial that puts the same thing before the model.
 * A request that a trial repeats gets a new key each time, because the agent wants a new reply.
 */
export function requestKeys(root: string): (request: Json) => string {
  const counts = new Map<string, number>();
  const comparable = (field: string, value: unknown): unknown => {
    if (typeof value === "string") return root ? relocate(value, root, "/trial") : value;
    if (field === "input" && Array.isArray(value)) return value.map(withoutCodexNoise);
    // Gemini CLI makes up a random id for each call.
    return field === "functionCall" || field === "functionResponse" ? { ...record(value), id: null } : value;
  };
  return (request) => {
    const seen = Object.entries(request)
      .filter(([field]) => !SESSION_FIELDS.has(field))
      .sort(([a], [b]) => (a < b ? -1 : 1));
    // The order of deeper keys is kept, because a model sees a schema's properties in their order.
    const hash = digest(Buffer.from(JSON.stringify(Object.fromEntries(seen), comparable)));
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}#${counts.get(hash)}`;
  };
}
