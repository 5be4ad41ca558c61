/** One call of a server's tool. `{{name}}` in an argument stands for the task's prompt or one of its `vars`. */
export interface OneshotCall {
  tool: string;
  arguments: Record<string, unknown>;
  /** A regular expression for a reply that reports an error as ordinary text. */
  error?: string;
  fallback?: { tool: string; arguments: Record<string, unknown> };
}

const NIA_PACKAGE_SEARCH: OneshotCall = {
  tool: "nia_package_search_hybrid",
  arguments: { registry: "{{registry}}", package_name: "{{package}}", semantic_queries: ["{{prompt}}"] },
  // Only at the start, since the code that it finds may well print such signs itself.
  error: "^\\s*(🍣|❌|Server error)",
};
const NIA_DOCS_SEARCH = { query: "{{prompt}}", sources: ["{{docs-url}}"] };

/** How to ask each documentation server. Servers rename their tools, so each has its forms, the preferred one first. */
export const PRESETS: Record<"context7" | "deepcon" | "exa" | "nia", OneshotCall[]> = {
  context7: [
    { tool: "query-docs", arguments: { libraryId: "{{context7-id}}", query: "{{prompt}}" } },
    {
      tool: "get-library-docs",
      arguments: { context7CompatibleLibraryID: "{{context7-id}}", topic: "{{prompt}}" },
    },
  ],
  deepcon: [
    {
      tool: "search_documentation",
      arguments: { name: "{{deepcon-id|package}}", language: "{{language}}", query: "{{prompt}}" },
    },
  ],
  exa: [
    // The older form comes first, because a server that has the tool for code lists the general one too.
    { tool: "get_code_context_exa", arguments: { query: "{{prompt}}" } },
    { tool: "web_search_exa", arguments: { query: "{{prompt}}" } },
  ],
  nia: [
    { ...NIA_PACKAGE_SEARCH, fallback: { tool: "search", arguments: NIA_DOCS_SEARCH } },
    { ...NIA_PACKAGE_SEARCH, fallback: { tool: "search_documentation", arguments: NIA_DOCS_SEARCH } },
  ],
};
