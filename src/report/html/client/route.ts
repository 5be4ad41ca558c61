const KEYS = ["outcome", "task", "text", "trial", "with"] as const;

/** What the page shows. All of it is in the address, so that every view has a link. */
export type PageRoute = Record<(typeof KEYS)[number], string>;

export function currentRoute(): PageRoute {
  const query = new URLSearchParams(location.hash.split("?")[1]);
  return Object.fromEntries(KEYS.map((key) => [key, query.get(key) ?? ""])) as PageRoute;
}

export function linkTo(route: PageRoute): string {
  const query = String(new URLSearchParams(Object.entries(route).filter(([, value]) => value)));
  return `#trials?${query}`;
}
