import { expect, test } from "vitest";
import { recognise, withWireNames } from "../../../src/mcp/server-tools.js";

const server = (name: string, tools: Record<string, string>) => ({
  server: name,
  instructions: "",
  tools: Object.entries(tools).map(([name, description]) => ({ name, description, inputSchema: {} })),
});
const serverTools = withWireNames([
  server("web", { fetch: "Fetches a URL.", "get-sum": "Adds.", get_sum: "Adds otherwise." }),
  server("a", { search: "Searches." }),
  server("data", {
    search: "Searches.",
    list_all_the_open_pull_requests_of_one_repository_by_their_age: "Lists.",
  }),
]);

test.each([
  ["web_fetch", "Fetches a URL.", "web fetch"],
  ["mcp__web__fetch", "In the agent's own words.", "web fetch"],
  ["mcp__web__get_sum", "Adds.", "web get-sum"],
  ["mcp_web_get_sum", "Adds otherwise.", "web get_sum"],
  ["mcp_data_search", "Searches.", "data search"],
  ["mcp_data_list_all_the_open_pul...of_one_repository_by_their_age", "Lists.", "data list_all"],
  ["mcp__data__list_all_the_open_pull_requests_0123456789ab", "Lists.", "data list_all"],
])("%s is known for a server's tool", (name, description, expected) => {
  const tool = recognise({ name, description }, serverTools);
  expect(`${tool?.server} ${tool?.name}`).toContain(expected);
});

test.each(["web_fetch", "WebFetch", "webfetch", "grep_search"])(
  "an agent's own %s is no server's",
  (name) => {
    expect(recognise({ name, description: "Something of its own." }, serverTools)).toBeUndefined();
  },
);
