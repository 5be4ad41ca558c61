import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { skillEvals } from "../compat/tasks/skill-evals.js";
import { SKILLS } from "./arms.js";

const EVAL_FILES = ["evals/evals.{json,yaml,yml}", "{,evals/}*{trigger,queries,eval_set}*.json"];

/** The evals and trigger queries of a repository's skills, by their paths from its root. */
export function findEvals(root: string): string[] {
  return globSync(SKILLS, { cwd: root, dot: true })
    .map(dirname)
    .flatMap((skill) => globSync(EVAL_FILES, { cwd: join(root, skill) }).map((file) => join(skill, file)))
    .filter((file) => skillEvals.claims(join(root, file)))
    .sort();
}
