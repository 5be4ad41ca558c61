import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { REPO_ROOT } from "./paths.js";

export const PAGES = ["README.md", ...globSync("docs/**/*.md", { cwd: REPO_ROOT })].map((file) => ({
  file,
  text: readFileSync(join(REPO_ROOT, file), "utf8"),
}));

/** Every block of code in the docs. */
export const EXAMPLES = PAGES.flatMap(({ file, text: page }) =>
  [...page.matchAll(/^```(\w*)\n([\s\S]*?)^```$/gm)].map(({ 1: lang = "", 2: text = "", index }) => ({
    place: `${file}:${page.slice(0, index).split("\n").length}`,
    lang,
    text,
  })),
);
