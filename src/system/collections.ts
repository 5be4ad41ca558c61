/** Map.groupBy, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The texts of a list in which each may be left out by a condition. */
export function present(texts: (string | false | undefined | null)[]): string[] {
  return texts.filter((text) => typeof text === "string");
}

export function mapValues<K extends string, A, B>(
  record: Record<K, A>,
  change: (value: A, key: K) => B,
): Record<K, B> {
  const entries = Object.entries(record) as [K, A][];
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)])) as Record<K, B>;
}

/** Works through some items, so many at a time. After a throw, those under way finish and no more begin. */
export async function inParallel<T>(
  items: T[],
  width: number,
  work: (item: T, isStopping: () => boolean) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const failures: unknown[] = [];
  const isStopping = (): boolean => failures.length > 0;
  const worker = async (): Promise<void> => {
    for (const item of queue) if (!isStopping()) await work(item, isStopping);
  };
  await Promise.all(Array.from({ length: width }, () => worker().catch((error) => failures.push(error))));
  if (isStopping()) throw failures[0];
}

export function firstOf<T>([first]: Iterable<T>): T | undefined {
  return first;
}
