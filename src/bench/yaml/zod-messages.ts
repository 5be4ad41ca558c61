import type { z } from "zod";
import { TYPE_NAMES } from "../../system/json.js";
import { suggest } from "../../system/nearest.js";
import { listed, oneLine } from "../../system/text.js";
import { asJsonSchema, branchFor, isBlank, type JsonSchema } from "./coerce.js";
import type { Node } from "./parse.js";

interface Explanation {
  path: PropertyKey[];
  cause: string;
  cure: string;
}

/** Turns a schema's objection into a cause and a cure. A key's description in the schema is its cure. */
export function explain(issue: z.core.$ZodIssue, root: Node, rootShape: JsonSchema): Explanation[] {
  const { path } = issue;
  if (issue.code === "invalid_union") {
    const fitting = issue.errors.find(
      (issues) => !issues.some((i) => i.code === "invalid_type" && !i.path.length),
    );
    const inner = fitting?.flatMap((i) => explain({ ...i, path: [...path, ...i.path] }, root, rootShape));
    if (inner) return inner;
  }
  const { node, shape } = descend(root, rootShape, path);
  const key = path.findLast((step) => typeof step === "string");
  const subject = typeof path.at(-1) === "number" ? `An item of "${key}"` : key ? `"${key}"` : "The file";
  const advice = shape.description ? `It takes ${lowerFirst(shape.description)}` : "Correct it.";
  const say = (cause: string, cure = advice): Explanation[] => [{ path, cause, cure }];

  if (!node) return say(`${subject} is missing.`, `Add it. ${advice}`);
  if (isBlank(node)) return say(`${subject} has no value.`, `Give it one, or remove it. ${advice}`);
  const written = node.kind === "scalar" ? `"${oneLine(node.spelling, 60)}"` : TYPE_NAMES[node.kind];
  switch (issue.code) {
    case "custom":
      return say(issue.message, issue.params?.cure ?? advice);
    case "invalid_value":
      return say(
        `${subject} cannot be ${written}.`,
        suggest(node.kind === "scalar" ? node.spelling : "", issue.values.map(String)),
      );
    case "invalid_type":
      return say(
        `${subject} must be ${TYPE_NAMES[issue.expected]}, not ${written}.`,
        issue.expected === "string" ? `Put quotes around text with brackets or ": ". ${advice}` : advice,
      );
    case "invalid_union":
      return say(
        `${subject} must be ${listed(shape.anyOf?.map((b) => TYPE_NAMES[`${b.type}`] ?? "") ?? [], "or")}.`,
      );
    case "too_small":
      return say(
        `${subject} ${issue.origin === "number" ? `must be at least ${issue.minimum}` : "is empty"}.`,
      );
    case "too_big":
      return say(`${subject} must be at most ${issue.maximum}.`);
    default:
      return say(`${subject} cannot be ${written}.`);
  }
}

function descend(
  node: Node,
  shape: JsonSchema,
  path: PropertyKey[],
): { node: Node | undefined; shape: JsonSchema } {
  const [step, ...rest] = path;
  if (step === undefined) return { node, shape };
  const branch = branchFor(node, shape);
  const inner = asJsonSchema(
    branch.properties?.[String(step)] ?? branch.items ?? branch.additionalProperties,
  );
  const described = { ...inner, description: inner.description ?? shape.description };
  const child =
    node.kind === "object"
      ? node.entries.get(String(step))?.value
      : node.kind === "array"
        ? node.items[Number(step)]
        : undefined;
  return child ? descend(child, described, rest) : { node: undefined, shape: described };
}

function lowerFirst(text: string): string {
  return text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
}
