// The few checks that stored results need. Loading a schema library would double the time of a report.
import { isRecord } from "../system/text.js";

/** Returns a value as its type, or throws a Mismatch. */
export type Shape<T> = (value: unknown) => T;
export type Infer<S> = S extends Shape<infer T> ? T : never;

export class Mismatch extends Error {
  readonly path: string[] = [];

  constructor(readonly expected: string) {
    super();
  }
}

function plain<T>(expected: string, fits: (value: unknown) => boolean): Shape<T> {
  return (value) => {
    if (fits(value)) return value as T;
    throw new Mismatch(expected);
  };
}

export const text = plain<string>("text", (value) => typeof value === "string");
export const flag = plain<boolean>("true or false", (value) => typeof value === "boolean");
export const integer = plain<number>("a whole number", Number.isSafeInteger);
export const ordinal = plain<number>(
  "a whole number from 1",
  (value) => Number.isSafeInteger(value) && Number(value) > 0,
);
export const amount = plain<number>(
  "a number from 0",
  (value) => Number.isFinite(value) && Number(value) >= 0,
);
export const anything: Shape<unknown> = (value) => value;

const mapping = plain<Record<string, unknown>>("a JSON object", isRecord);
const sequence = plain<unknown[]>("a list", Array.isArray);

export function oneOf<const T>(...values: T[]): Shape<T> {
  return plain(values.map((value) => JSON.stringify(value)).join(" or "), (value) =>
    values.includes(value as T),
  );
}

/** Null or absent reads as the fallback. */
export function or<T>(shape: Shape<T>, fallback: NoInfer<T>): Shape<T> {
  return (value) => (value === null || value === undefined ? fallback : shape(value));
}

export function nullable<T>(shape: Shape<T>): Shape<T | null> {
  return or<T | null>(shape, null);
}

export function listOf<T>(item: Shape<T>): Shape<T[]> {
  return (value) => sequence(value).map((element, index) => within(String(index), item, element));
}

export function mapOf<T>(entry: Shape<T>): Shape<Record<string, T>> {
  return (value) =>
    Object.fromEntries(Object.entries(mapping(value)).map(([key, item]) => [key, within(key, entry, item)]));
}

/** Fields that it does not name are dropped, so that a later version may add some. */
export function object<Fields extends Record<string, Shape<unknown>>>(
  fields: Fields,
): Shape<{ [K in keyof Fields]: Infer<Fields[K]> }> {
  return (value) => {
    const given = mapping(value);
    const read: Record<string, unknown> = {};
    for (const key in fields) read[key] = within(key, fields[key] as Shape<unknown>, given[key]);
    return read as { [K in keyof Fields]: Infer<Fields[K]> };
  };
}

/** An object whose fields may all be null may be null itself. */
export function sparse<T>(shape: Shape<T>): Shape<T> {
  return (value) => shape(value ?? {});
}

function within<T>(key: string, shape: Shape<T>, value: unknown): T {
  try {
    return shape(value);
  } catch (error) {
    if (error instanceof Mismatch) error.path.unshift(key);
    throw error;
  }
}
