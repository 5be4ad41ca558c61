const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/;

/** Whether the host of a URL is this machine, by any of its spellings. */
export function isLoopback(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}
