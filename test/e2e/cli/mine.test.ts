import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { calling } from "../../support/model.js";
import { benchOf, Project } from "../../support/project.js";
import { commit, git } from "../../support/repository.js";

test("mined tasks run from their commit's parent, and the working tree is left as it was", async () => {
  const fix = "echo 'add() { echo $(($1 + $2)); }' > lib.sh; ls > seen.txt";
  const { project } = await benchOf(calling(["bash", { command: fix }]), { tasks: [".liftbench/mined/*"] });
  const expects = (call: string, value: number) => `. ./lib.sh; [ "$(${call})" = ${value} ]\n`;
  commit(project, { "lib.sh": "add() { echo $(($1 - $2)); }\n" }, "Start");
  commit(
    project,
    { "lib.sh": "add() { echo $(($1 + $2)); }\n", "test/ädd it.sh": expects("add 2 3", 5) },
    "Make add give the sum of its two arguments (#12)\n\nSigned-off-by: test <test@localhost>",
  );
  commit(
    project,
    { "other.sh": "true\n", "test/zero.sh": expects("add 0 0", 0) },
    "Test what worked already",
  );
  commit(project, { "other.sh": ":\n", "test/broken.sh": "echo no such luck; false\n" }, "Break a test");
  commit(project, { "README.md": "Sums.\n", "test/more.sh": "true\n" }, "Only tests");
  commit(project, { "tasks/a/task.yaml": "prompt: a\n" }, "Add a task");
  commit(project, { "tasks/a/task.yaml": "prompt: b\n", "test/b.sh": "false\n" }, "Change a task");
  project.write({ "lib.sh": "unsaved work\n" });
  const before = git(project, "status", "--porcelain");

  const args = ["mine", "--test", 'for file in {files}; do sh "$file" || exit; done'];
  const { exitCode, stdout } = await project.cli(args);
  expect(exitCode).toBe(0);
  expect(stdout.replace(/ [0-9a-f]{8} /g, " ").split("\n")).toEqual([
    expect.stringMatching(/^dropped {2}Change a task: It changes a file .* that agents never get.*tasks\/a/),
    "dropped  Add a task: It changes no test.",
    "dropped  Only tests: It changes no source.",
    "dropped  Break a test: Its tests fail even with its change: no such luck",
    "dropped  Test what worked already: Its tests pass without its change to the source.",
    expect.stringMatching(/^kept {5}Make add give .*: make-add-give-the-sum-[0-9a-f]{8}$/),
    "dropped  Start: It has no parent.",
    "",
    expect.stringMatching(/^1 task from 7 commits in /),
  ]);
  expect(git(project, "status", "--porcelain")).toEqual(before);
  expect(project.read("lib.sh")).toBe("unsaved work\n");
  const [id] = readdirSync(project.path(".liftbench/mined"));
  expect(parse(project.read(`.liftbench/mined/${id}/task.yaml`))).toMatchObject({
    prompt: "Make add give the sum of its two arguments",
    fixture: "../../..",
    ref: git(project, "rev-parse", "HEAD~6"),
  });
  expect((await project.cli([...args, "HEAD~5"])).stdout).toContain(`It is there already, as ${id}.`);

  await project.run();
  const [trial] = project.trials();
  expect(trial).toMatchObject({ outcome: "pass", diff: { files: 2 } });
  // The agent saw the parent's files: no later one, no hidden test, and not the bench.
  expect(project.read(`out/trials/${trial?.id}/patch.diff`)).toContain("@@\n+fixture\n+lib.sh\n+seen.txt\n");
});

test("outside a repository, mine says so", async () => {
  const { exitCode, stderr } = await new Project().cli(["mine"]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain("in no git repository");
});
