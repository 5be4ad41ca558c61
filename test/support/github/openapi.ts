import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import formats from "ajv-formats";
import { parseJson, type Request, Violation } from "./http.js";

interface Schema {
  properties: Record<string, unknown>;
}

interface Operation {
  id: string;
  method: string;
  path: string;
  params: Schema;
  query: Schema;
  body?: Schema;
}

type Fields = Record<string, unknown>;

const NO_BODY: Schema = { properties: {} };

const { operations }: { operations: Operation[] } = JSON.parse(
  readFileSync(new URL("api.json", import.meta.url), "utf8"),
);

// A URL holds only strings, so its values are coerced. A body's types must be right as they are.
const urlAjv = formats.default(new Ajv({ strict: false, coerceTypes: true }));
const bodyAjv = formats.default(new Ajv({ strict: false }));

function check(ajv: Ajv, place: string, schema: Schema, value: unknown): Fields {
  if (!ajv.validate<Fields>(schema, value)) {
    throw new Violation(422, ajv.errorsText(ajv.errors, { dataVar: place }));
  }
  // GitHub ignores a field that it does not know, which would hide a misspelling.
  const unknown = Object.keys(value as Fields).find((name) => !(name in schema.properties));
  if (unknown) throw new Violation(422, `${place} has the unknown field ${unknown}`);
  return value as Fields;
}

function matchPath(template: string, path: string): Fields | undefined {
  const pattern = template.replaceAll(".", "\\.").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
  const match = path.match(`^${pattern}$`);
  if (!match) return undefined;
  return Object.fromEntries(Object.entries(match.groups ?? {}).map(([k, v]) => [k, decodeURIComponent(v)]));
}

/** Finds a request's operation in GitHub's OpenAPI description and holds the request to it. */
export function checkRequest(request: Request): { id: string; params: Fields; body: Fields } {
  for (const operation of operations) {
    const params = operation.method === request.method && matchPath(operation.path, request.url.pathname);
    if (!params) continue;
    check(urlAjv, "path", operation.params, params);
    check(urlAjv, "query", operation.query, Object.fromEntries(request.url.searchParams));
    const body = check(bodyAjv, "body", operation.body ?? NO_BODY, parseJson(request) ?? {});
    return { id: operation.id, params, body };
  }
  throw new Violation(404, "unknown route");
}
