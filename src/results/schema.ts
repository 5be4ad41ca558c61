// The few checks that stored results need. Loading a schema library would double the time of a report.
import { isRecord } from "../system/text.js";

/** Returns a value as its type, or throws a Mismatch. */
export interface Shape<T> {
  (value: unknown): T;
  /** The JSON Schema of what it accepts. */
  schema: object;
  isOptional?: boolean;
}

export type Infer<S> = S extends Shape<infer T> ? T : never;

export class Mismatch extends Error {
  readonly path: string[] = [];

  constructor(readonly expected: string) {
    super();
  }
}

function shape<T>(schema: object, read: (value: unknown) => T, isOptional = false): Shape<T> {
  return Object.assign(read, { schema, isOptional });
}

function plain<T>(expected: string, schema: object, fits: (value: unknown) => boolean): Shape<T> {
  return shape(schema, (value) => {
    if (fits(value)) return value as T;
    throw new Mismatch(expected);
  });
}

export const text = plain<string>("text", { type: "string" }, (value) => typeof value === "string");
export const flag = plain<boolean>(
  "true or false",
  { type: "boolean" },
  (value) => typeof value === "boolean",
);
export const integer = plain<number>("a whole number", { type: "integer" }, Number.isSafeInteger);
export const ordinal = plain<number>(
  "a whole number from 1",
  { type: "integer", minimum: 1 },
  (value) => Number.isSafeInteger(value) && Number(value) > 0,
);
export const amount = plain<number>(
  "a number from 0",
  { type: "number", minimum: 0 },
  (value) => Number.isFinite(value) && Number(value) >= 0,
);
export const anything = shape({}, (value) => value);

const mapping = plain<Record<string, unknown>>("a JSON object", { type: "object" }, isRecord);
const sequence = plain<unknown[]>("a list", { type: "array" }, Array.isArray);

export function oneOf<const T>(...values: T[]): Shape<T> {
  return plain(values.map((value) => JSON.stringify(value)).join(" or "), { enum: values }, (value) =>
    values.includes(value as T),
  );
}

function orNull({ schema }: Shape<unknown>): object {
  return "type" in schema
    ? { ...schema, type: [schema.type, "null"] }
    : { anyOf: [schema, { type: "null" }] };
}

/** Null or absent reads as the fallback. */
export function or<T>(inner: Shape<T>, fallback: NoInfer<T>): Shape<T> {
  return shape(
    orNull(inner),
    (value) => (value === null || value === undefined ? fallback : inner(value)),
    true,
  );
}

export function nullable<T>(inner: Shape<T>): Shape<T | null> {
  return or<T | null>(inner, null);
}

export function listOf<T>(item: Shape<T>): Shape<T[]> {
  return shape({ ...sequence.schema, items: item.schema }, (value) =>
    sequence(value).map((element, index) => within(String(index), item, element)),
  );
}

export function mapOf<T>(entry: Shape<T>): Shape<Record<string, T>> {
  return shape({ ...mapping.schema, additionalProperties: entry.schema }, (value) =>
    Object.fromEntries(Object.entries(mapping(value)).map(([key, item]) => [key, within(key, entry, item)])),
  );
}

/** Fields that it does not name are dropped, so that a later version may add some. */
export function object<Fields extends Record<string, Shape<unknown>>>(
  fields: Fields,
): Shape<{ [K in keyof Fields]: Infer<Fields[K]> }> {
  const entries = Object.entries(fields);
  const schema = {
    ...mapping.schema,
    properties: Object.fromEntries(entries.map(([key, field]) => [key, field.schema])),
    required: entries.filter(([, field]) => !field.isOptional).map(([key]) => key),
  };
  // Copies of one object share a layout, and take less memory than those that grow field by field.
  const blank = Object.fromEntries(entries.map(([key]) => [key, undefined as unknown]));
  return shape(schema, (value) => {
    const given = mapping(value);
    const read = { ...blank };
    for (const [key, field] of entries) read[key] = within(key, field, given[key]);
    return read as { [K in keyof Fields]: Infer<Fields[K]> };
  });
}

/** An object whose fields may all be null may be null itself. */
export function sparse<T>(inner: Shape<T>): Shape<T> {
  return shape(orNull(inner), (value) => inner(value ?? {}), true);
}

function within<T>(key: string, inner: Shape<T>, value: unknown): T {
  try {
    return inner(value);
  } catch (error) {
    if (error instanceof Mismatch) error.path.unshift(key);
    throw error;
  }
}
