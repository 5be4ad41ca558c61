// Prints Markdown tables. A figure that misses its target is marked, and makes the script exit with 1.

export function marked(text: string, isOnTarget: boolean): string {
  if (!isOnTarget) process.exitCode = 1;
  return isOnTarget ? text : `${text} MISSED`;
}

export const shown = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const atMost = (share: number, target: number): string => marked(shown(share), share <= target);
export const atLeast = (share: number, target: number): string => marked(shown(share), share >= target);
export const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

export function header(title: string, ...columns: string[]): void {
  console.log(`\n${title}\n`);
  row(...columns);
  row(...columns.map((_, index) => (index === 0 ? ":--" : "--:")));
}
