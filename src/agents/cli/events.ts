import { isRecord } from "../../system/json.js";

/** One JSON line that an agent printed. Its shape changes between versions, so no field is taken for granted. */
export type Event = Record<string, unknown>;

/** The value at a dotted path. */
export function at(value: unknown, path: string): unknown {
  return path.split(".").reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);
}

export function textAt(value: unknown, path: string): string | undefined {
  const found = at(value, path);
  return typeof found === "string" ? found : undefined;
}

export function where<T>(values: T[], path: string, ...wanted: unknown[]): T[] {
  return values.filter((value) => wanted.includes(at(value, path)));
}

/** The sum of the numbers at these paths, or null if there is none. */
export function total(values: unknown[], ...paths: string[]): number | null {
  const numbers = values
    .flatMap((value) => paths.map((path) => at(value, path)))
    .filter((found) => typeof found === "number");
  return numbers.length > 0 ? numbers.reduce((sum, number) => sum + number) : null;
}

export function texts(values: unknown[], path: string): string[] {
  return values.flatMap((value) => textAt(value, path) ?? []);
}
