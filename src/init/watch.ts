import { isLoopback } from "../system/loopback.js";

export const ABOUT_WATCH =
  'A pull request runs the bench only if it changes this file, a task, or a file in an arm\'s "watch". Narrow those to save runs.';

/** The `watch` of an arm with these servers. A program may read any file, so only a few are left out. */
export function watchOf(servers: { url?: string }[]): string[] {
  return servers.every(({ url }) => url && isElsewhere(url))
    ? []
    : ["**", "!{README,CHANGELOG,CONTRIBUTING,LICENSE}{,.md}", "!.github/**"];
}

/** A server on this machine, or at an address that a variable gives, may be built from the repository. */
function isElsewhere(url: string): boolean {
  return !url.includes("${") && URL.canParse(url) && !isLoopback(new URL(url).hostname);
}
