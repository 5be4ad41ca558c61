import { isRecord, type Json, record, records } from "../../system/json.js";

const NAMED_SCHEMAS = ["properties", "patternProperties", "$defs", "definitions"];
const INNER_SCHEMAS = ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf"];

/**
 * A tool's schema as OpenAI and Anthropic take it: one object at the top, and `items` on every array. It allows
 * more than the original, which the server still checks.
 */
export function plainSchema(schema: Json): Json {
  return withItems(flattened(schema));
}

function flattened({ allOf, anyOf, oneOf, not: _not, enum: _enum, const: _const, ...own }: Json): Json {
  const always = [own, ...records(allOf).map(flattened)];
  const choices = [anyOf, oneOf].map((branches) => records(branches).map(flattened));
  const required = [
    ...always.flatMap(requiredIn),
    ...choices.flatMap((branches) =>
      branches
        .flatMap(requiredIn)
        .filter((name) => branches.every((branch) => requiredIn(branch).includes(name))),
    ),
  ];
  const inBranches = choices.flat().flatMap((branch) => Object.entries(record(branch.properties)));
  const properties: Json = Object.fromEntries(
    inBranches.map(([name]) => [
      name,
      eitherOf(inBranches.flatMap(([other, form]) => (other === name ? [form] : []))),
    ]),
  );
  for (const part of always.toReversed()) Object.assign(properties, record(part.properties));
  return {
    ...own,
    type: "object",
    properties,
    ...(required.length > 0 && { required: [...new Set(required)] }),
  };
}

function requiredIn({ required }: Json): unknown[] {
  return Array.isArray(required) ? required : [];
}

function eitherOf(forms: unknown[]): unknown {
  const distinct = [...new Map(forms.map((form) => [JSON.stringify(form), form])).values()];
  return distinct.length > 1 ? { anyOf: distinct } : distinct[0];
}

function withItems(schema: Json): Json {
  const visit = (inner: unknown): unknown => {
    if (Array.isArray(inner)) return inner.map(visit);
    return isRecord(inner) ? withItems(inner) : inner;
  };
  const fitted: Json = { ...schema };
  for (const key of INNER_SCHEMAS) if (key in schema) fitted[key] = visit(schema[key]);
  for (const key of NAMED_SCHEMAS.filter((name) => name in schema)) {
    fitted[key] = Object.fromEntries(
      Object.entries(record(schema[key])).map(([name, inner]) => [name, visit(inner)]),
    );
  }
  if ([schema.type].flat().includes("array")) fitted.items ??= {};
  return fitted;
}
