import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";
import { VERSION } from "../system/installation.js";
import { readText } from "../system/text.js";
import { wordsOf } from "../system/words.js";

/** A small MCP server that searches a folder of Markdown pages. */
async function serveDocs(folder: string): Promise<void> {
  const files = readdirSync(folder).filter((file) => file.endsWith(".md"));
  const pages = files.map((file) => ({ name: basename(file, ".md"), text: readText(join(folder, file)) }));
  const names = pages.map((page) => page.name).join(", ");
  const server = new McpServer(
    { name: "docs", version: VERSION },
    {
      instructions:
        "Search the documentation before you answer a question about this API or write code for it.",
    },
  );
  server.registerTool(
    "search",
    {
      description: `Search the documentation, and get the best page: ${names}.`,
      inputSchema: { query: z.string() },
    },
    ({ query }) => {
      const best = bestPage(
        pages.map((page) => page.text),
        query,
      );
      return {
        content: [{ type: "text", text: best ?? `No page matches. Try one of: ${names}.` }],
        isError: !best,
      };
    },
  );
  await server.connect(new StdioServerTransport());
}

/** A word counts for more the fewer pages have it. */
function bestPage(pages: string[], query: string): string | undefined {
  const vocabularies = pages.map(wordsOf);
  const weight = (word: string): number =>
    Math.log((pages.length + 1) / vocabularies.filter((v) => v.has(word)).length);
  const scores = vocabularies.map((vocabulary) =>
    [...wordsOf(query)].filter((word) => vocabulary.has(word)).reduce((sum, word) => sum + weight(word), 0),
  );
  const top = Math.max(...scores);
  return top > 0 ? pages[scores.indexOf(top)] : undefined;
}

await serveDocs(process.argv[2] ?? ".");
