import { Document, isMap, stringify, visit } from "yaml";
import { listedBriefly } from "../system/text.js";
import { findArms } from "./arms.js";
import { findEvals } from "./evals.js";
import type { OwnServer } from "./server-repository.js";
import { ABOUT_WATCH, watchOf } from "./watch.js";

const ABOUT_SIMULATED = ` A stand-in that needs no GPU and can do only the example task. A real one looks like this:
   qwen:
     base-url: http://127.0.0.1:8000/v1
     model: Qwen/Qwen3-32B
     runs-on: [self-hosted, gpu]`;
export const EXAMPLE_TASKS = "liftbench/tasks/*";
const ABOUT_JUDGES =
  " These grade the evals' expectations. A model is a lenient judge of its own work, so name a stronger one if you can.";
const ABOUT_ARMS = ` Each arm costs as many trials as the baseline, so keep those that you have a question about.
 An arm with "ref: base" shows what a pull request does to the arm that it extends.
 To compare models, add one to "models", and an arm such as small: {extends: baseline, model: NAME}
 ${ABOUT_WATCH}`;

const ABOUT_SERVER = ` The arm with "ref: base" is the server as a pull request's base has it, so the verdict is about the edit.
 ${ABOUT_WATCH}`;

/** A bench for the repository in `root`: for its own server, or else with an arm for each thing in it that equips an agent. */
export function starterBench(
  root: string,
  server: OwnServer | undefined,
  models: Record<string, object> | undefined,
  warn: (message: string) => void,
): string {
  const arms = server ? serverArms(server) : findArms(root, warn);
  const evals = server ? [] : findEvals(root);
  const hasEvals = models && evals.length > 0;
  const document = new Document({
    repeats: 5,
    stop: "early",
    models: models ?? { simulated: { provider: "simulated" } },
    ...(hasEvals && { judges: structuredClone(models) }),
    arms,
    tasks: hasEvals ? evals : [EXAMPLE_TASKS],
  });
  if (!models && evals.length > 0)
    warn(
      `${listedBriefly(evals)} need a real model. To use them, delete liftbench.yaml and run init with --model.`,
    );
  const comments = {
    models: models ? undefined : ABOUT_SIMULATED,
    judges: ABOUT_JUDGES,
    arms: server ? ABOUT_SERVER : ABOUT_ARMS,
  };
  for (const [key, comment] of Object.entries(comments)) {
    const node = document.get(key);
    if (isMap(node)) node.commentBefore = comment;
  }
  visit(document, {
    // The tasks are the list that people add lines to.
    Seq(_, list) {
      list.flow = list !== document.get("tasks");
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}

function serverArms({ name, entry, build }: OwnServer): object {
  return {
    [name]: { mcp: { [name]: entry }, build, watch: watchOf([{}]) },
    [`${name}-before`]: { extends: name, ref: "base" },
  };
}

/** A task that any server can pass, since its tools are not known until it is built. */
export function firstServerTask({ name }: OwnServer): string {
  return `# Replace this with what a user would ask for, in the user's words, and check the call that it should lead to:
#   called: [{name: add_note, args: {day: Friday}, ok: true}]
# "liftbench check" lists the server's tools. A verdict needs ten or more such tasks, each in a folder like this one.
${stringify({
  prompt: `Make one call of a tool of ${name} that changes nothing, and say what it returned.`,
  reference: { calls: [name] },
  gates: [{ tools: { called: [{ name, ok: true }] } }],
})}`;
}
