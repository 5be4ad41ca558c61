import { calling, type Script, startModel } from "./model.js";
import { benchOf, CHAT, coding } from "./project.js";

/** Markup for every kind of place that text can land in. If any of it runs, it sets `pwned` or fetches. */
export const markup = (place: string) =>
  `"'></script><!--<script>window.pwned=1</script><img src="http://127.0.0.1:9/${place}" onerror="window.pwned=1">]]>&amp;`;

export const TASK = `=1+1,${markup("task")}`;
export const ARM = "<b>docs</b>";
export const LONG = "A long line of output.\n".repeat(1200);

const script: Script = (request) => {
  if (request.prompt === "Break.") return { status: 400, body: { error: { message: markup("error") } } };
  if (request.prompt !== "Do the work.") return `done ${markup("answer")} \u0000\u001b[31m\ud800`;
  const edit = request.system.includes("well") ? "two" : "wrong";
  return calling(
    ["read", { path: "page.html" }],
    ["read", { path: "long.txt" }],
    ["write", { path: "a.txt", content: `${edit}\n` }],
  )(request);
};

/** A real run, with every outcome and a judge, in which all that a user, model or tool can name is markup. */
export async function hostileRun() {
  const judge = await startModel(() => JSON.stringify({ result: "pass", reason: markup("judge") }));
  const { project } = await benchOf(
    script,
    {
      name: markup("bench"),
      repeats: 2,
      retries: 0,
      judges: { j: { "base-url": judge.url } },
      arms: {
        baseline: null,
        [ARM]: { instructions: "Do it well." },
        cold: { settings: { temperature: 0 } },
      },
      tasks: [
        coding([{ run: "grep two a.txt || { cat page.html; false; }" }], {
          id: TASK,
          reference: "fix.patch",
        }),
        ...["a", "b", "c", "d"].map((id) => ({ ...CHAT, id })),
        { ...CHAT, id: "judged", gates: [{ judge: { judges: ["j"], rubric: "Polite?" } }] },
        { ...CHAT, id: "broken", prompt: "Break." },
      ],
    },
    {
      "fixture/page.html": markup("tool"),
      "fixture/long.txt": LONG,
      "fix.patch": "--- a/a.txt\n+++ b/a.txt\n@@ -1 +1 @@\n-one\n+two, as the reference has it\n",
    },
  );
  await project.run();
  return project;
}
