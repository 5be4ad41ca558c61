import { type Json, record, records, text } from "../system/json.js";

export function fullName(namespace: unknown, name: string): string {
  return text(namespace) ? `${namespace}__${name}` : name;
}

/** A list of tools, with those of each namespace under their full names. */
export function flatTools(tools: unknown): Json[] {
  return records(tools).flatMap((outer): Json[] => {
    if (outer.type !== "namespace") return [outer];
    return records(outer.tools).map((tool, index) => ({
      ...(outer.defer_loading !== undefined && { defer_loading: outer.defer_loading }),
      ...tool,
      name: fullName(outer.name, text(tool.name)),
      // Codex has a server's instructions in the namespace's description, which the model must still see once.
      description: [tool.description, index === 0 && outer.description]
        .map(text)
        .filter(Boolean)
        .join("\n\n"),
    }));
  });
}

/** The parts of a Responses request that list tools. */
export function toolHolders(request: Json): Json[] {
  return [request, ...records(request.input).filter(({ type }) => type === "additional_tools")];
}

/** Codex puts each MCP server's tools in a namespace. llama.cpp drops those, and Ollama renames them. */
export function withoutNamespaces(request: Json): Json {
  const flatten = ({ namespace, ...item }: Json): Json => ({
    ...item,
    ...(text(namespace) && { name: fullName(namespace, text(item.name)) }),
    ...(Array.isArray(item.tools) && { tools: flatTools(item.tools) }),
  });
  return {
    ...flatten(request),
    ...(Array.isArray(request.input) && { input: records(request.input).map(flatten) }),
  };
}

/** Puts the calls of a reply, or of one of its events, back into the namespaces of this request. */
export function namespaceRestorer(request: Json): ((data: Json) => Json) | undefined {
  const places = new Map<unknown, Json>();
  for (const outer of toolHolders(request).flatMap(({ tools }) => records(tools))) {
    for (const { name } of outer.type === "namespace" ? records(outer.tools) : [])
      places.set(fullName(outer.name, text(name)), { namespace: outer.name, name });
  }
  const restore = (data: Json): Json => ({
    ...data,
    ...(text(data.type).endsWith("_call") && places.get(data.name)),
    ...(data.item !== undefined && { item: restore(record(data.item)) }),
    ...(data.response !== undefined && { response: restore(record(data.response)) }),
    ...(Array.isArray(data.output) && { output: records(data.output).map(restore) }),
  });
  return places.size > 0 ? restore : undefined;
}
