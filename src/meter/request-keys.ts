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
    if (typeof value === "string")
      return (root ? relocate(value, root, "/trial") : value).replace(CODEX_TIMING, "");
    // Codex makes up a random id for each message, and Gemini CLI for each call.
    if (field === "input" && Array.isArray(value))
      return value.map((item) =>
        isRecord(item) && item.type !== "item_reference" ? { ...item, id: null } : item,
      );
    return field === "functionCall" || field === "functionResponse" ? { ...record(value), id: null } : value;
  };
  return (request) => {
    const seen = Object.entries(request)
      .filter(([field]) => !SESSION_FIELDS.has(field))
      .sort(([a], [b]) => (a < b ? -1 : 1));
    // The order of deeper keys is kept, because a model sees a schema's properties in their order.
    const hash = digest(Buffer.from(JSON.stringify(seen, comparable)));
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}#${counts.get(hash)}`;
  };
}
