import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { calling } from "../../support/model.js";
import { benchOf, notesServer, runOnce } from "../../support/project.js";

const armWith = (...habits: string[]) => ({
  mcp: { s: { ...notesServer(...habits), env: { NOTES: "${STATE}" } } },
});
const SEED = { "seed/notes.txt": "Lunch Monday\n" };
const FRIDAY = { text: "Review", day: "Friday" };
const noted = (day: string) => ({ run: `grep -q "Review ${day}" "$LIFTBENCH_STATE/notes.txt"` });
const task = (more: object = {}) => ({
  id: "note",
  prompt: "Note it.",
  state: "seed",
  gates: [noted("Friday")],
  ...more,
});
const adds = calling(["s__search", {}], ["s__add_note", FRIDAY]);

describe("state", () => {
  test("each trial gets a fresh copy and no shell, and regrade sees what the server left", async () => {
    const bench = { repeats: 2, arms: { only: armWith("saves-at-exit") }, tasks: [task()] };
    const { project, model, save } = await benchOf(adds, bench, SEED);
    await project.run();
    expect(project.trials().map(({ outcome }) => outcome)).toEqual(["pass", "pass"]);
    expect(model.requests.filter(({ turn }) => turn === 1).map(({ results }) => results)).toEqual(
      Array(2).fill(["Lunch Monday\n"]),
    );
    expect(model.requests[0]?.tools).toEqual(["s__add_note", "s__search", "s__export_all"]);
    expect(project.read("seed/notes.txt")).toBe("Lunch Monday\n");

    const fromCalls = `node -e 'const [, c] = require(process.env.LIFTBENCH_CALLS); process.exit(c.name == "add_note" && c.args.day == "Friday" && c.ok && c.result == "Added." ? 0 : 1)'`;
    const onCalls = { tools: { called: [{ name: "add_note", args: { day: "Monday" } }] } };
    const gates = [noted("Friday"), noted("Monday"), { run: fromCalls }, onCalls];
    save({ tasks: [task({ gates, reference: { calls: ["add_note"] } })] });
    await project.cli(["regrade", "out", "--out", "again"]);
    expect(project.trials("again")[0]?.gates.map(({ pass }) => pass)).toEqual([true, false, true, false]);

    project.write({ "seed/notes.txt": "Other\n" });
    expect((await project.cli(["regrade", "out", "--out", "third"])).stderr).toContain(
      'The state of "note" changed',
    );
  });

  test("keeps a git history, which setup can make", async () => {
    const setup =
      "git init -q && git add . && git -c user.name=t -c user.email=t@localhost commit -qm Seeded";
    const gates = [{ run: 'cd "$LIFTBENCH_STATE" && git log | grep Seeded && git diff | grep "^+Review"' }];
    const { trial, project } = await runOnce(
      adds,
      { arms: { only: armWith() }, tasks: [task({ setup, gates })] },
      SEED,
    );
    expect(trial).toMatchObject({ outcome: "pass", reason: null });
    expect(project.has("seed/.git")).toBe(false);
  });

  test("its links and the paths in its text files lead to each copy, also in a regrade", async () => {
    const setup = 'mv notes.txt real.txt && ln -s "$PWD/real.txt" notes.txt && echo "$PWD/real.txt" > where';
    const gates = [noted("Friday"), { run: 'grep -q Review "$(cat "$LIFTBENCH_STATE/where")"' }];
    const bench = { arms: { only: armWith() }, tasks: [task({ setup, gates })] };
    const { trial, project } = await runOnce(adds, bench, SEED);
    expect(trial).toMatchObject({ outcome: "pass", reason: null });
    await project.cli(["regrade", "out", "--out", "again"]);
    expect(project.trials("again")).toMatchObject([{ outcome: "pass" }]);
  });

  test("a link that leads out of it is refused, and check names a server that is not told of it", async () => {
    const bench = { arms: { only: { mcp: { s: notesServer() } } }, tasks: [task()] };
    const { project } = await benchOf(adds, bench, { ...SEED, "data.txt": "" });
    expect((await project.cli(["check", "--offline"])).stdout).toMatch(
      /problem .*no server of only is told where it is/,
    );
    symlinkSync("../data.txt", project.path("seed/data.txt"));
    expect(await project.run()).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("seed/data.txt is a link that leads out"),
    });
  });

  test("the report says when a server was stopped before it may have saved", async () => {
    const bench = { arms: { only: armWith("saves-at-exit", "slowly") }, tasks: [task()] };
    const { trial, stdout } = await runOnce(adds, bench, SEED);
    expect(trial.outcome).toBe("fail");
    expect(stdout).toContain('the server "s" was stopped 2 seconds after its input ended');
  });

  test("check makes the calls of each solution on the real server", async () => {
    const solution = (args: object) => ({ calls: [{ name: "add_note", args }] });
    const tasks = [
      task({ reference: solution(FRIDAY), wrong: [solution({ ...FRIDAY, day: "Monday" })] }),
      task({ id: "unsolved", reference: solution({ ...FRIDAY, day: "Monday" }) }),
      task({ id: "refused", reference: solution({}) }),
      task({
        id: "misspelt",
        gates: [{ tools: { called: [{ name: "add_note", args: { dya: "Friday" } }] } }],
      }),
    ];
    const { project } = await benchOf(adds, { arms: { only: armWith() }, tasks }, SEED);
    const { stdout } = await project.cli(["check", "--offline", "--gradings", "1"]);
    expect(stdout).toContain(
      "task note: the reference passes, doing nothing fails and 1 wrong solution fails",
    );
    expect(stdout).not.toContain("told where");
    expect(stdout).toMatch(/task unsolved: .*The reference fails the gate/);
    expect(stdout).toMatch(/task refused: .*call of add_note failed \(A note needs a text/);
    expect(stdout).toMatch(/task misspelt: .*argument "dya".*"day"/);
  });

  test("an arm that cannot reach it makes the comparison unfair, and the verdict says so", async () => {
    const { project } = await runOnce(
      adds,
      { arms: { baseline: null, notes: armWith() }, tasks: [task()] },
      SEED,
    );
    expect(project.report().verdicts[0]?.summary).toContain(
      "the comparison is unfair on 1 task (note), since baseline lacks a server that can reach the state",
    );
  });

  test("one that holds a secret is not stored, and is then not graded again", async () => {
    const { project, save } = await benchOf(
      adds,
      { arms: { only: armWith() }, tasks: [task()] },
      { "seed/key": "key-0123456789abcdef" },
    );
    const env = { NOTES_TOKEN: "key-0123456789abcdef" };
    await project.run([], env);
    expect(project.has(`out/trials/${project.trials()[0]?.id}/state.tar.gz`)).toBe(false);
    save({ tasks: [task({ gates: [noted("Monday")] })] });
    await project.cli(["regrade", "out", "--out", "again"], env);
    expect(project.trials("again")).toMatchObject([
      { outcome: "error", reason: expect.stringContaining("A secret") },
    ]);
  });

  test("in a task without one, STATE is an ordinary variable", async () => {
    const tasks = [
      task(),
      { id: "plain", prompt: "Note it too.", gates: [{ answer: { includes: ["done"] } }] },
    ];
    const { project } = await benchOf(
      adds,
      { arms: { only: armWith() }, tasks },
      { ...SEED, "own/notes.txt": "" },
    );
    expect((await project.run()).stderr).toContain(
      'The variable STATE is not set. It is a folder only in a task with "state"',
    );
    await project.run([], { STATE: project.path("own") });
    expect(project.trials().map(({ outcome }) => outcome)).toEqual(["pass", "pass"]);
    expect(project.read("own/notes.txt")).toBe("Review Friday\n");
  });
});
