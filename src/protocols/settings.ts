import type { Settings } from "../bench/schema/settings.js";
import { digest } from "../system/hash.js";
import { isRecord, type Json, record } from "../system/json.js";
import type { Field, Protocol } from "./protocol.js";

/** The request with settings, which are named as in chat completions, in the protocol's own form. */
export function withSettings(request: Json, settings: Settings, protocol: Protocol): Json {
  return Object.entries(settings)
    .flatMap(([name, value]) => fieldsOf(name, value, protocol))
    .reduce(withField, request);
}

/** Whether a request has this setting, whoever put it there. */
export function hasSetting(request: Json, name: string, value: unknown, protocol: Protocol): boolean {
  const at = (path: string[]): unknown => path.reduce<unknown>((parent, key) => record(parent)[key], request);
  return fieldsOf(name, value, protocol).every(([path, wanted]) => digest(at(path)) === digest(wanted));
}

function fieldsOf(name: string, value: unknown, { settings }: Protocol): Field[] {
  const place = Object.hasOwn(settings, name) ? settings[name] : undefined;
  if (place) return typeof place === "function" ? place(value) : [[place, value]];
  // To replace a whole group, such as generationConfig, would wipe out the other settings in it.
  const isGroup = Object.values(settings).some((path) => Array.isArray(path) && path[0] === name && path[1]);
  if (isGroup && isRecord(value)) return Object.entries(value).map(([key, inner]) => [[name, key], inner]);
  return [[[name], value]];
}

function withField(parent: Json, [[key = "", ...below], value]: Field): Json {
  return { ...parent, [key]: below.length > 0 ? withField(record(parent[key]), [below, value]) : value };
}
