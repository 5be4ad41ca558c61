// Compares a trial's graph with the seed, and fails on any change that the rules on stdin do not allow.
//
// A graph is read as a list of facts, which have three forms:
//   mail-relay is service
//   mail-relay: written in go
//   mail-relay -runs_on-> host-ams-1
//
// A rule is a sign and a regular expression, which must match a whole fact:
//   +  At least one such fact must be added.
//   -  Every such fact of the seed must be removed.
//   ?  Such facts may be added.
import { readFileSync } from "node:fs";
import { join } from "node:path";

function factsIn(folder) {
  const lines = readFileSync(join(folder, "memory.jsonl"), "utf8").split("\n").filter(Boolean);
  return lines.flatMap((line) => {
    const { type, name, entityType, observations, from, relationType, to } = JSON.parse(line);
    if (type === "relation") return `${from} -${relationType}-> ${to}`;
    // The wording of an observation is the agent's choice, so its case does not count. That of a name does.
    return [`${name} is ${entityType}`, ...observations.map((text) => `${name}: ${text.toLowerCase()}`)];
  });
}

function readRule(line) {
  const [, sign, source] = /^([-+?]) (.+)$/.exec(line) ?? [];
  if (!sign) throw new Error(`The rule "${line}" does not start with +, - or ?.`);
  const pattern = new RegExp(`^(?:${source})$`, "s");
  return { sign, source, matches: (fact) => pattern.test(fact) };
}

const rules = readFileSync(0, "utf8").split("\n").filter(Boolean).map(readRule);
const before = factsIn(join(import.meta.dirname, "seed"));
const after = factsIn(process.env.LIFTBENCH_STATE);
const added = after.filter((fact) => !before.includes(fact));
const isRuled = (signs, fact) => rules.some(({ sign, matches }) => signs.includes(sign) && matches(fact));

const faults = [
  ...rules
    .filter(({ sign, matches }) => sign === "+" && !added.some(matches))
    .map(({ source }) => `missing /${source}/`),
  ...before.filter((fact) => isRuled("-", fact) && after.includes(fact)).map((fact) => `kept "${fact}"`),
  ...before.filter((fact) => !isRuled("-", fact) && !after.includes(fact)).map((fact) => `lost "${fact}"`),
  ...added.filter((fact) => !isRuled("+?", fact)).map((fact) => `unwanted "${fact}"`),
  // The server stores an entity or a relation twice if one call lists it twice.
  ...after.filter((fact, index) => after.indexOf(fact) < index).map((fact) => `repeated "${fact}"`),
];
if (faults.length > 0) {
  // The last line of the output becomes the trial's reason.
  console.log(faults.join("; "));
  process.exitCode = 1;
}
