import { marked } from "marked";
import { expect, test } from "vitest";
import { drawAsMarkdown } from "../../../src/report/markdown.js";
import { oneLine } from "../../../src/system/text.js";
import { fc } from "../../support/seeded.js";

const PIECES = [
  "|",
  "`",
  "*",
  "_",
  "\\",
  "\n",
  "<img src=x>",
  "</details>",
  "[a](b)",
  "![",
  "# ",
  "- ",
  "1. ",
  "> ",
  "~~",
  "@mona",
  "#12",
  "https://x.example",
  "www.x.example",
  "a@b.example",
  "&amp;",
  "---",
  "a",
  " ",
  "::",
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((parts) => parts.join(""))
  .filter((text) => text.trim() !== "");

const tagsOf = (html: string) => html.match(/<[^>]*>/g);
const render = (text: string) =>
  marked.parse(
    drawAsMarkdown([
      { kind: "paragraph", text },
      { kind: "heading", text },
      {
        kind: "details",
        title: text,
        blocks: [
          { kind: "list", items: [text] },
          { kind: "code", text },
        ],
      },
      { kind: "table", columns: [{ title: text, align: "left" }], rows: [[text]] },
    ]),
    { async: false },
  );

test("any text stays text in Markdown: it adds no element, and mentions nobody", () => {
  const plain = tagsOf(render("x"));
  fc.assert(
    fc.property(hostile, (text) => {
      const html = render(text);
      expect(tagsOf(html)).toEqual(plain);
      expect(html.replace(/<pre>.*<\/pre>/s, "")).not.toMatch(/@\w|(?<!&)#\d/);
      const shown = /<td[^>]*>(.*)<\/td>/.exec(html)?.[1]?.replaceAll("&#8288;", "");
      expect(shown?.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&")).toBe(
        oneLine(text),
      );
    }),
    { numRuns: 1000 },
  );
});
