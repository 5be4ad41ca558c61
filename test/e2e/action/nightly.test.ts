import { describe, expect, test } from "vitest";
import { zip } from "../../support/github/zip.js";
import type { Script } from "../../support/model.js";
import { helped, repositoryOf, TASKS } from "../../support/pull-request.js";

async function nightly() {
  const world: { script: Script } = { script: helped };
  const repository = await repositoryOf((request) => world.script(request));
  // The commit never changes, and still every night must measure anew.
  const night = (script: Script) => {
    world.script = script;
    return repository.step(repository.github.addRun({ event: "schedule", sha: "a".repeat(40) }));
  };
  return { ...repository, night };
}

describe("scheduled runs", () => {
  test("a lost lift opens one issue, keeps it current, and closes it on recovery", async () => {
    const { github, night } = await nightly();
    expect((await night(helped)).summary).toContain("No history");
    await night(() => "no");
    expect(github.issues).toMatchObject([
      {
        state: "open",
        body: expect.stringContaining(
          "The lift of good fell: the pass rate of good on m went from 100% to 0% on 4 tasks",
        ),
      },
    ]);
    await night(() => ({ status: 400 }));
    await night(() => "no");
    expect(github.issues).toMatchObject([{ state: "open" }]);
    expect(github.issues[0]?.body?.match(/^\| 20\d\d-/gm)).toHaveLength(3);
    await night(helped);
    const results = github.artifacts.findLast(({ name }) => name.includes("attempt"))?.name ?? "";
    expect(`${github.artifactFiles(results).get("report.html")}`.match(/"isAlarm":true/g)).toHaveLength(2);
    expect(github.issues).toMatchObject([
      { state: "closed", body: expect.stringContaining("No regression found") },
    ]);
  });

  test("a drift is called one, and closing the issue accepts it", async () => {
    const { github, night } = await nightly();
    await night(() => "done");
    await night(() => "no");
    expect(github.issues[0]?.body).toContain("The baseline drifted");
    expect(github.issues[0]?.body).not.toContain("lift of");
    Object.assign(github.issues[0] ?? {}, { state: "closed" });
    expect((await night(() => "no")).summary).toContain("No regression found");
    expect(github.issues).toHaveLength(1);
  });

  test("editing the tasks does not pass for a recovery", async () => {
    const { github, night, save } = await nightly();
    await night(helped);
    await night(() => "no");
    save({ timeout: "11m" });
    await night(() => "no");
    expect(github.issues).toMatchObject([
      { state: "open", body: expect.stringContaining("changed too much to show a recovery") },
    ]);
  });

  test("changed tasks are not compared, and a fork's or a branch's history is not read", async () => {
    const { github, night, save } = await nightly();
    await night(helped);
    for (const stranger of [
      { fork: true, branch: "main" },
      { event: "push" as const, branch: "topic" },
    ]) {
      github.addArtifact(
        github.addRun(stranger).id,
        "liftbench-liftbench-history",
        zip({ "history.json": "junk" }),
      );
    }
    save({ tasks: TASKS.map((task, index) => (index > 0 ? { ...task, prompt: "Harder." } : task)) });
    const { summary } = await night((request) => (request.prompt === "Harder." ? "no" : helped(request)));
    expect(summary).toContain(
      "**No regression found** against 1 earlier run, on 1 task; 3 more are new or changed",
    );
  });
});
