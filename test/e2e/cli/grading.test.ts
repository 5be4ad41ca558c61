import { describe, expect, test } from "vitest";
import { startTimeOf } from "../../../src/process/process-table.js";
import { calling } from "../../support/model.js";
import { benchOf, coding, runOnce } from "../../support/project.js";

const shell = (command: string) => calling(["bash", { command }]);

describe("workspaces and gates", () => {
  test("the agent sees no history, hidden test, reference, bench, key or result, even inside its fixture", async () => {
    const { model } = await runOnce(
      shell(
        "git log --all --oneline | wc -l; git status --short; find . $HOME -type f -not -path './.git/*'",
      ),
      {
        repeats: 2,
        tasks: [coding([{ run: "true" }], { fixture: ".", hidden: "hidden", reference: "fix.patch" })],
      },
      {
        ".git/HEAD": "ref: refs/heads/answer",
        ".env": "A=b",
        "hidden/test.js": "",
        "fix.patch": "--- a/fixture/a.txt\n+++ b/fixture/a.txt\n@@ -1 +1 @@\n-one\n+two\n",
      },
    );
    expect(model.requests.flatMap((request) => request.results.map((text) => text.trim()))).toEqual([
      "1\n./fixture/a.txt",
      "1\n./fixture/a.txt",
    ]);
  });

  test("every trial starts pristine, setup runs once, and the fixture is never touched", async () => {
    const look = "cat a.txt cache/made $HOME/made; ls; ls -A $HOME $TMPDIR | wc -l";
    const spoil =
      "echo x | tee -a a.txt cache/made $HOME/made $HOME/new $TMPDIR/new cache/new new; rm -rf .git";
    const { project, model, save } = await benchOf(
      shell(`${look}; (${spoil}) >/dev/null`),
      {},
      { "fixture/.gitignore": "cache/\n" },
    );
    const setup = `echo ran >> '${project.path("setups")}'; mkdir cache; echo two > cache/made; echo three > ~/made`;
    save({
      repeats: 4,
      concurrency: 2,
      tasks: [coding([{ run: "test ! -e cache/new && grep -c . cache/made" }], { setup })],
    });
    await project.run();
    expect(new Set(model.requests.flatMap((request) => request.results))).toEqual(
      new Set(["one\ntwo\nthree\na.txt\ncache\n4\n"]),
    );
    expect(project.trials().map((trial) => [trial.gates[0]?.detail, trial.diff?.files])).toEqual(
      Array(4).fill(["1", 2]),
    );
    expect(project.read("setups")).toBe("ran\n");
    expect(project.read("fixture/a.txt")).toBe("one\n");
  });

  test("an npm fixture's linked package and its own paths lead into each trial's copy", async () => {
    const { trials } = await runOnce(
      shell("echo 'module.exports = 2' > lib/index.js"),
      {
        repeats: 2,
        concurrency: 2,
        tasks: [
          coding([{ run: "npm test" }, { run: 'test "$(cat where)" = "$PWD" && test link -ef lib' }], {
            setup: "npm install --offline --no-audit && pwd > where && ln -s $PWD/lib link",
          }),
        ],
      },
      {
        "fixture/package.json": JSON.stringify({
          dependencies: { lib: "file:lib" },
          scripts: { test: "node test.js" },
        }),
        "fixture/.npmrc": "update-notifier=false\n",
        "fixture/test.js": 'require("node:assert").equal(require("lib"), 2)',
        "fixture/lib/package.json": '{"name": "lib", "version": "1.0.0"}',
        "fixture/lib/index.js": "module.exports = 1\n",
      },
    );
    expect(trials).toMatchObject(Array(2).fill({ outcome: "pass", diff: { files: 1, lines: 2 } }));
  });

  test("the agent cannot grade itself: hidden files win, over links too, and ignored files are gone", async () => {
    const { trial, project } = await runOnce(
      shell("echo 'exit 0' > check.sh; echo 1 > score; ln -s $HOME tests"),
      {
        tasks: [
          coding(
            [{ run: "sh check.sh" }, { run: "cat score" }, { run: "test -f tests/t && test ! -L tests" }],
            { hidden: "hidden" },
          ),
        ],
      },
      {
        "hidden/check.sh": "echo checking; echo 'a.txt is wrong' >&2; exit 1",
        "hidden/tests/t": "",
        "fixture/.gitignore": "score",
      },
    );
    expect(trial.gates.map((gate) => gate.pass)).toEqual([false, false, true]);
    expect(trial.reason).toBe("run: sh check.sh: a.txt is wrong (graded without score, which git ignores)");
    expect(project.read(`out/trials/${trial.id}/gates.log`)).toContain("checking");
  });

  test("grade: in-place sees what git ignores", async () => {
    const task = coding([{ file: { path: "built", includes: ["yes"] } }], {
      grade: "in-place",
      quality: { lint: "false" },
    });
    const { trial } = await runOnce(
      shell("echo yes > built"),
      { tasks: [task] },
      { "fixture/.gitignore": "built" },
    );
    expect(trial).toMatchObject({ outcome: "pass", diff: { files: 0 }, lintClean: null });
  });

  test("each kind of gate passes and fails, and says why", async () => {
    const cases = [
      [{ answer: { matches: "(?i)^DONE$", excludes: "sorry" } }, ""],
      [{ answer: { includes: ["DONE"], "ignore-case": true } }, ""],
      [
        { answer: { includes: [3.1], excludes: ["one"], matches: ["\\d"] } },
        'lacks "3.1"; has "one"; does not match /\\d/',
      ],
      [{ file: { path: "b.txt", includes: ["one"] } }, ""],
      [{ file: { path: "a.txt", excludes: ["one"] } }, "a.txt does not exist"],
      [{ file: { path: "a.txt", exists: false } }, ""],
      [
        { file: { path: "out", excludes: ["x"] } },
        "out is no file, is over 20 MB, or leads out of the workspace",
      ],
      [{ unchanged: ["./keep/"] }, ""],
      [{ unchanged: ["a.*", "src"] }, "a.txt changed; src/[id].ts changed"],
      [{ tools: { called: ["ba*"], never: ["write"] } }, ""],
      [{ tools: { called: ["read"], never: ["Bash"] } }, "never called read (it called bash); called bash"],
      [{ tools: { none: true } }, "called bash"],
      [{ run: "grep -q done $LIFTBENCH_ANSWER" }, ""],
      [{ unchanged: ["*.ts"] }, "src/[id].ts changed"],
      [{ run: "node -e 'throw new RangeError(`too far`)'" }, "RangeError: too far"],
      [{ run: "exit 4" }, "exit code 4"],
    ] as const;
    const { trial, stderr } = await runOnce(
      shell("git mv a.txt b.txt; mkdir src; touch 'src/[id].ts'; ln -s .. out"),
      { tasks: [coding(cases.map(([gate]) => gate))] },
      { "fixture/keep/k": "" },
    );
    expect(trial.gates.map(({ pass, detail }) => [pass, detail])).toEqual(
      cases.map(([, detail]) => [!detail, detail]),
    );
    expect(stderr).toContain('wants "src" unchanged, but its fixture has no such file');
  });

  test("a call that never ran satisfies no gate, and a gate on an ignored file gets a warning", async () => {
    const gates = [{ tools: { called: ["nope", "read"] } }, { file: { path: "dist/a.js" } }];
    const { trial, stderr } = await runOnce(
      calling(["nope", {}], ["read", "{x"]),
      { tasks: [coding(gates)] },
      { "fixture/.gitignore": "dist" },
    );
    expect(trial.gates[0]?.detail).toMatch(
      /^expected nope, .*There is no tool "nope".*; expected read, .*not a valid JSON object/,
    );
    expect(stderr).toContain('checks "dist/a.js", which is ignored');
  });

  test("a hung gate is killed with its children", async () => {
    const { trial, project } = await runOnce(() => "done", {
      "gate-timeout": "1s",
      tasks: [coding([{ run: "sleep 600 & echo $!; wait" }])],
    });
    expect(trial).toMatchObject({ outcome: "fail", gates: [{ detail: "stopped after 1s" }] });
    const pid = /^\d+$/m.exec(project.read(`out/trials/${trial.id}/gates.log`)) ?? expect.fail();
    expect(startTimeOf(Number(pid))).toBeUndefined();
  });

  test.each([
    ["no-such-tool --check", "true", 3, []],
    ["cd . && no-such-tool", "true", 3, ["error"]],
    ["node nothing.js", "true", 3, ["error"]],
    ["node made.js", "echo 'require(\"./gone\")' > made.js", 0, ["fail", "fail"]],
    ["echo d29yawo= | base64 -d | sh", "true", 0, ["fail", "fail"]],
    ["false\ntrue", "true", 0, ["fail", "fail"]],
    ["./check.sh", "rm check.sh", 0, ["fail", "fail"]],
    ["./check.sh", "echo no-such-tool > check.sh", 0, ["fail", "fail"]],
  ])("the gate `%s` after `%s` exits %i with %j", async (run, edit, code, outcomes) => {
    const { exitCode, trials } = await runOnce(
      shell(edit),
      { repeats: 2, tasks: [coding([{ run }])] },
      { "fixture/check.sh": "true\n" },
    );
    expect(exitCode).toBe(code);
    expect(trials.map((trial) => trial.outcome)).toEqual(outcomes);
  });

  test("a failing setup ends the run with its last lines", async () => {
    const { exitCode, stderr, trials } = await runOnce(() => "", {
      tasks: [coding([{ run: "true" }], { setup: "echo no lock file; exit 9" })],
    });
    expect(exitCode).toBe(3);
    expect(trials).toEqual([]);
    expect(stderr).toMatch(/The setup of fixture .* exited with 9:\nno lock file/);
  });

  test("quality blames the agent only for the problems that it adds", async () => {
    const quality = { regression: "! grep BROKEN a.txt", lint: "! grep -Hn TODO a.txt" };
    const edits = {
      tidy: "printf 'two\\nTODO old\\n' > a.txt",
      messy: "printf 'BROKEN\\nTODO new\\nx\\n' >> a.txt",
    };
    const { trials } = await runOnce(
      (request) => shell(request.prompt)(request),
      {
        tasks: Object.entries(edits).map(([id, prompt]) =>
          coding([{ run: "true" }], { id, prompt, quality, reference: "fix.patch" }),
        ),
      },
      {
        "fixture/a.txt": "TODO old\n",
        "fix.patch": "--- a/a.txt\r\n+++ b/a.txt\r\n@@ -1 +1,2 @@\r\n+two\r\n TODO old\r\n",
      },
    );
    expect(
      Object.fromEntries(trials.map((t) => [t.task, [t.regressionFree, t.lintClean, t.diff?.minimality]])),
    ).toEqual({
      tidy: [true, true, 1],
      messy: [false, false, 1 / 3],
    });
  });
});

test("a file gate sees the line ends that the file has", async () => {
  const gates = [
    { file: { path: "a.txt", excludes: ["\r\n"] } },
    { file: { path: "a.txt", includes: ["\r\n"] } },
  ];
  const { trial } = await runOnce(() => "done", { tasks: [coding(gates)] }, { "fixture/a.txt": "one\r\n" });
  expect(trial.gates.map(({ pass }) => pass)).toEqual([false, true]);
});
