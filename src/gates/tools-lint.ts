import { unique } from "../system/collections.js";
import { record } from "../system/json.js";
import { nearest, suggest } from "../system/nearest.js";
import { listed } from "../system/text.js";
import { type CallPattern, isNamed } from "./calls.js";
import type { ArmTools } from "./gate.js";

/** Why a tools gate could never fail or never pass, in some arm. Each text completes a sentence that starts "The task". */
export function lintPatterns(required: CallPattern[], forbidden: CallPattern[], arms: ArmTools[]): string[] {
  const problems = [...forbidden, ...required].flatMap((pattern) => {
    const { name } = pattern;
    const without = armsLacking(name, arms);
    if (without.length === arms.length) return unknownTool(name, arms);
    if (without.length === 0 || !required.includes(pattern)) return unknownArguments(pattern, arms);
    return `requires a call of "${name}", so ${listed(without)} can never pass it, and any other arm looks better. Grade the result instead: the report says how often a tool was used.`;
  });
  return unique(problems);
}

const namesIn = ({ served }: ArmTools): string[] =>
  served.flatMap(({ name, server, wireName }) => [name, server, wireName]);

/** The arms that surely have no such tool. */
function armsLacking(pattern: string, arms: ArmTools[]): string[] {
  const isServed = arms.some((arm) => isNamed(namesIn(arm), pattern));
  return arms
    .filter(({ hasAllServers, hasOurAgent }) => hasAllServers && (hasOurAgent || isServed))
    .filter((arm) => !isNamed([...namesIn(arm), ...arm.builtIn], pattern))
    .map(({ arm }) => arm);
}

function unknownTool(pattern: string, arms: ArmTools[]): string {
  const meant = nearest(
    pattern,
    arms.flatMap((arm) => [...namesIn(arm), ...arm.builtIn]),
  );
  return `names the tool "${pattern}", which no arm has. ${meant ? `Did you mean "${meant}"?` : "Correct the name. If a server adds that tool during a trial, read $LIFTBENCH_CALLS in a run gate instead."}`;
}

function unknownArguments({ name, args = {} }: CallPattern, arms: ArmTools[]): string[] {
  const parameters = arms.flatMap(({ arm, served, builtIn }) => {
    const schemas = served
      .filter((tool) => isNamed([tool.name, tool.server, tool.wireName], name))
      .map(({ inputSchema }) => inputSchema);
    const isOpen = schemas.some(
      (schema) =>
        !schema.properties || schema.additionalProperties || schema.anyOf || schema.oneOf || schema.allOf,
    );
    if (schemas.length === 0 || isOpen || isNamed(builtIn, name)) return [];
    return { arm, names: schemas.flatMap((schema) => Object.keys(record(schema.properties))) };
  });
  return Object.keys(args).flatMap((key) => {
    const lacking = parameters.filter(({ names }) => !names.includes(key));
    const [first] = lacking;
    if (!first) return [];
    const cure =
      lacking.length < parameters.length ? "Any other arm then looks better." : suggest(key, first.names);
    return `names the argument "${key}", which "${name}" does not have in ${listed(lacking.map(({ arm }) => arm))}. ${cure}`;
  });
}
