import { mapValues } from "../system/collections.js";

/** Each request repeats the conversation so far. This keeps one copy of each message, so that memory grows with the turns and not with their square. */
export class Interner {
  private readonly known = new Map<string, unknown>();

  /** An equal object, whose fields and list items are those of earlier objects wherever they are equal. */
  share<T extends object>(fields: T): T {
    const shared = mapValues(fields as Record<string, unknown>, (value) =>
      Array.isArray(value) ? value.map((item) => this.intern(item)) : this.intern(value),
    );
    return shared as T;
  }

  private intern(value: unknown): unknown {
    const json = JSON.stringify(value);
    if (json === undefined) return value;
    if (!this.known.has(json)) this.known.set(json, JSON.parse(json));
    return this.known.get(json);
  }
}
