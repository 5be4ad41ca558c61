import { Document, isMap, visit } from "yaml";
import { findArms } from "./arms.js";
import { ABOUT_WATCH } from "./watch.js";

const ABOUT_SIMULATED = ` A stand-in that needs no GPU and can do only the example task. A real one looks like this:
   qwen:
     base-url: http://127.0.0.1:8000/v1
     model: Qwen/Qwen3-32B
     runs-on: [self-hosted, gpu]`;
const ABOUT_ARMS = ` Each arm costs as many trials as the baseline, so keep those that you have a question about.
 An arm with "ref: base" shows what a pull request does to the arm that it extends.
 To compare models, add one to "models", and an arm such as small: {extends: baseline, model: NAME}
 ${ABOUT_WATCH}`;

/** A bench for the repository in `root`, with an arm for each thing in it that equips an agent. */
export function starterBench(
  root: string,
  models: Record<string, object> | undefined,
  warn: (message: string) => void,
): string {
  const arms = findArms(root, warn);
  const document = new Document({
    repeats: 5,
    stop: "early",
    models: models ?? { simulated: { provider: "simulated" } },
    arms,
    tasks: ["liftbench/tasks/*"],
  });
  const comments = { models: models ? undefined : ABOUT_SIMULATED, arms: ABOUT_ARMS };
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
