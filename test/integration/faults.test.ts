import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { describe, expect, test } from "vitest";
import type { Trial } from "../../src/results/trial.js";
import { FAULTY_SERVER, leftovers, runBounded, SMALL_HEAP, smallDisk, tripwire } from "../support/faults.js";
import { type Call, calling, event, type Reply } from "../support/model.js";
import { benchOf, CHAT, coding, type Project } from "../support/project.js";

const outcomes = (trials: Trial[]) => trials.map((trial) => trial.outcome);
const EDITED = { run: "grep -x two a.txt" };

function storedBytes(project: Project) {
  const names = readdirSync(project.path("out"), { recursive: true, encoding: "utf8" });
  return names.reduce((sum, name) => sum + statSync(project.path("out", name)).size, 0);
}

describe("a full disk", () => {
  function trialsIn(folder: string): Trial[] {
    const lines = readFileSync(`${folder}/trials.jsonl`, "utf8").split("\n");
    return lines.slice(0, -1).map((line) => JSON.parse(line));
  }

  test.concurrent("under --out ends the run, as often as it is tried, and with room made each trial stands once", async () => {
    const { project, model } = await benchOf(
      () => {
        if (model.requests.length === 3) disk.fill();
        return "done";
      },
      { repeats: 4 },
    );
    const disk = await smallDisk(project, project.path("disk"));
    const stored = () => outcomes(trialsIn(`${disk.path}/out`));
    const full = await disk.run("disk/out");
    expect(full.exitCode).toBe(3);
    expect(stored()).toEqual(["pass", "pass"]);
    expect(full.stderr).toMatch(/ENOSPC.*The finished trials are safe. Make room, then resume/);

    disk.fill();
    const again = await disk.run("disk/out");
    expect(again.failed).toBe(true);
    expect(again.stderr).toMatch(/ENOSPC/);
    expect(model.requests).toHaveLength(3);

    disk.makeRoom();
    expect((await disk.run("disk/out")).exitCode).toBe(0);
    expect(stored()).toEqual(Array(4).fill("pass"));
    for (const { id } of trialsIn(`${disk.path}/out`))
      expect(JSON.parse(readFileSync(`${disk.path}/out/trials/${id}/trajectory.json`, "utf8")).answer).toBe(
        "done",
      );
    expect(await leftovers(project)).toEqual([]);
  });

  test.concurrent.each([
    ["before the agent's edit", 3, 0],
    ["after the agent's edit", 4, 0],
    ["with room for all but a gate's build", 4, 500_000],
  ])("under TMPDIR, %s, fails no task, and a resume makes up for it", async (_, request, room) => {
    const edit = calling(["write", { path: "b.txt", content: "two\n" }]);
    const { project, model } = await benchOf(
      (asked) => {
        if (model.requests.length === request) disk.fill(room);
        return edit(asked);
      },
      {
        repeats: 3,
        tasks: [coding([{ run: "head -c 1M /dev/zero > built && rm built && grep -x two b.txt" }])],
      },
    );
    const disk = await smallDisk(project, project.tmp);
    const full = await disk.run("out");
    expect(outcomes(project.trials()), full.stderr).not.toContain("fail");
    expect(full.exitCode).toBe(3);
    expect(full.stderr).toMatch(/ENOSPC|no space left/i);

    disk.makeRoom();
    expect(await leftovers(project, disk.path)).toEqual([]);
    expect((await disk.run("out")).exitCode).toBe(0);
    expect(project.report().cells).toMatchObject([{ trials: 3, passed: 3, mean: { diffLines: 1 } }]);
  });
});

describe("two runs that start on one folder at the same instant", () => {
  const DEAD = { "out/.lock": JSON.stringify([hostname(), process.pid, "an earlier start"]) };

  test.concurrent.each([
    ["with no lock there", {}, "writeFileSync", 0],
    ["over a dead run's lock, which one is slower to clear", DEAD, "readFileSync", 300],
  ])("%s: one runs, and the other is turned away", async (_, files, call, lagMs) => {
    // The winner must not finish before its rival has tried the lock.
    const { promise: decided, resolve: decide } = deferred();
    const { project, model } = await benchOf(
      async () => {
        if (model.requests.length > 1) decide();
        await decided;
        return "done";
      },
      { repeats: 2 },
      files,
    );
    const wire = { path: "/out/\\.lock", calls: [call], meet: project.path("meeting") };
    const runs = [0, lagMs].map((pauseMs) => runBounded(project, tripwire({ ...wire, pauseMs })));
    await Promise.race(runs).finally(decide);
    const results = await Promise.all(runs);
    expect(project.read("meeting")).toBe("..");
    expect(results.map(({ exitCode }) => exitCode).sort()).toEqual([0, 2]);
    expect(project.trials()).toHaveLength(2);
    expect(results.find(({ failed }) => failed)?.stderr).toMatch(/Process \d+ is writing/);
  });

  function deferred() {
    let resolve = () => {};
    const promise = new Promise<void>((settle) => {
      resolve = settle;
    });
    return { promise, resolve };
  }
});

describe("kill -9 at the worst moment", () => {
  test.concurrent("as the temporary folder is made leaves none behind", async () => {
    const { project } = await benchOf(() => "done");
    const wire = tripwire({ path: "/tmp/liftbench-[^/]*$", calls: ["mkdtempSync", "mkdirSync"] });
    expect((await runBounded(project, wire)).signal).toBe("SIGKILL");
    expect(await leftovers(project)).toEqual([]);
  });

  test.concurrent.each(["none", "required"])(
    "as a command starts, with sandbox: %s, leaves it not running",
    async (sandbox) => {
      const { project } = await benchOf(() => "done", { sandbox, agent: { command: "sleep 600" } });
      const wire = tripwire({ path: "sleep 600", calls: ["spawn"] });
      expect((await runBounded(project, wire)).signal).toBe("SIGKILL");
      expect(await leftovers(project)).toEqual([]);
    },
  );

  test.concurrent("between a trial's files and its line leaves none of them to the attempt that stands", async () => {
    const replies: Reply[] = ["done"];
    const { project } = await benchOf(() => replies.shift() ?? { calls: [["x", {}]] }, {
      limits: { turns: 1 },
      tasks: [{ ...CHAT, gates: [{ run: "echo fine" }] }],
    });
    const files = () => readdirSync(project.path("out/trials/m__baseline__chat__1"));
    expect((await runBounded(project, tripwire({ path: "/trials\\.jsonl$" }))).signal).toBe("SIGKILL");
    expect(files()).toContain("gates.log");
    await runBounded(project);
    expect(project.trials()).toMatchObject([{ outcome: "fail", gates: [] }]);
    expect(files()).not.toContain("gates.log");
  });

  test.concurrent("as a lost attempt's files are put aside keeps them all", async () => {
    const replies: Reply[] = [(response) => response.end()];
    const { project } = await benchOf(() => replies.shift() ?? "done");
    expect((await runBounded(project, tripwire({ path: "/attempt-1" }))).signal).toBe("SIGKILL");
    await runBounded(project);
    expect(outcomes(project.trials())).toEqual(["error", "pass"]);
    const kept = readdirSync(project.path("out/trials/m__baseline__chat__1/attempt-1"));
    expect(kept).toEqual(["traffic.jsonl", "trajectory.json"]);
  });
});

describe("an MCP server", () => {
  const LATE = /ran out of time/;

  test.concurrent.each(["dies in mid-reply", "closes its stdout", "floods stdout with no newline"])(
    "that %s has crashed, and the trial is graded once",
    async (fault) => {
      const faults = [fault];
      const { project, model } = await benchOf(
        ({ turn }) => (turn === 0 ? { calls: [["s__count", { fault: faults.shift() }]] } : "done"),
        { repeats: 2, arms: { only: { mcp: { s: FAULTY_SERVER } } } },
      );
      await runBounded(project, SMALL_HEAP);
      expect(project.trials()).toMatchObject([
        { outcome: "pass", crashed: ["s"] },
        { outcome: "pass", crashed: [] },
      ]);
      expect(model.requests.at(-1)?.results).toEqual(["count 1"]);
      expect(await leftovers(project)).toEqual([]);
    },
  );

  test.concurrent.each([
    ["hangs", "fail", LATE, false],
    ["hangs", "fail", LATE, true],
    ["spins and ignores SIGTERM", "fail", LATE, false],
    ["ignores SIGTERM", "pass", /^$/, true],
    ["prints junk", "pass", /^$/, false],
    ["floods stderr", "pass", /^$/, false],
    ["floods stderr with no newline", "pass", /^$/, false],
    ["floods stdout", "fail", LATE, false],
  ])(
    "that %s gives %s (%s, reuse: %s), and the next trial is sound",
    async (fault, outcome, reason, reuse) => {
      const faults = [fault];
      const { project, model } = await benchOf(
        ({ turn }) => (turn === 0 ? { calls: [["s__count", { fault: faults.shift() }]] } : "done"),
        {
          repeats: 2,
          retries: 0,
          timeout: outcome === "fail" ? "2s" : "20s",
          arms: { only: { mcp: { s: { ...FAULTY_SERVER, reuse } } } },
        },
      );
      const { stderr } = await runBounded(project, SMALL_HEAP);
      const trials = project.trials();
      expect(outcomes(trials), stderr).toEqual([outcome, "pass"]);
      expect(trials[0]?.reason ?? "").toMatch(reason);
      expect(model.requests.at(-1)?.results).toEqual([reuse && outcome === "pass" ? "count 2" : "count 1"]);
      expect(storedBytes(project)).toBeLessThan(5e6);
      expect(await leftovers(project)).toEqual([]);
    },
  );
});

describe("a model that streams without end", () => {
  const endless =
    (piece: string, pauseMs?: number, type = "text/event-stream"): Reply =>
    async (response) => {
      const closed = once(response, "close");
      response.writeHead(200, { "content-type": type });
      while (!response.destroyed) {
        const hasRoom = response.write(piece);
        const next = (go: (value?: unknown) => void) =>
          hasRoom ? setTimeout(go, pauseMs) : response.once("drain", go);
        await Promise.race([closed, new Promise(next)]);
      }
    };
  const words = (count: number) => event({ choices: [{ delta: { content: "and so on ".repeat(count) } }] });

  // No model writes at the speed of the last three, so either outcome is fair.
  test.concurrent.each([
    ["at a model's pace", endless(words(1), 10), "2s", /^fail$/],
    ["as fast as it can", endless(words(10_000)), "15s", /^(fail|error)$/],
    ["in one line", endless("x".repeat(1e5)), "15s", /^(fail|error)$/],
    ["in one JSON body", endless("x".repeat(1e5), 0, "application/json"), "15s", /^(fail|error)$/],
  ])("%s is cut off, and the next trial is sound", async (_, reply, timeout, outcome) => {
    const replies = [reply];
    const { project } = await benchOf(() => replies.shift() ?? "done", { repeats: 2, retries: 0, timeout });
    const { stderr } = await runBounded(project);
    expect(outcomes(project.trials()), stderr).toEqual([expect.stringMatching(outcome), "pass"]);
    expect(storedBytes(project)).toBeLessThan(100e6);
  });
});

describe("an agent", () => {
  const LOOK =
    'echo "saw:" $(ls -A; ls -A "$HOME"; ls -A "$TMPDIR"; cat a.txt; git status --short; git rev-list --count HEAD)";"';
  const MARK = "the words of a file outside";

  interface Deed {
    what: string;
    /** OUTSIDE is a folder of the test's, with an a.txt in it. */
    command: string;
    ending: RegExp;
    sandbox?: string;
    task?: object;
    repeats?: number;
  }

  const READ = { gates: [{ file: { path: "a.txt", includes: ["two"] } }], hidden: "hidden" };
  const IN_PLACE = { ...READ, grade: "in-place" };
  const inBoth = (deed: Deed) => ["none", "required"].map((sandbox) => ({ ...deed, sandbox }));
  const nest = (step: string, times: number) =>
    `for i in $(seq ${times}); do mkdir -p ${step} && cd ${step}; done; echo x > file`;
  const swap = (folder: string) => `cd ..; mv ${folder} old; ln -s OUTSIDE ${folder}`;

  const DEEDS: Deed[] = [
    {
      what: "floods its output",
      command: "yes | head -c 150M; yes | head -c 30M >&2",
      ending: /^pass/,
      repeats: 1,
    },
    { what: "deletes .git", command: "rm -rf .git", ending: /^pass/ },
    { what: "deletes its workspace", command: "rm -rf ../workspace", ending: /^fail/ },
    ...inBoth({
      what: "leaves a daemon",
      command: `setsid sh -c 'trap "" TERM; while :; do echo x >> litter; sleep 0.05; done' >&- 2>&- & sleep 0.1`,
      ending: /^pass/,
    }),
    {
      what: "leaves a daemon with no variables",
      sandbox: "required",
      command: "env -i setsid sleep 600 >&- 2>&- & sleep 0.1",
      ending: /^pass/,
      repeats: 1,
    },
    { what: "makes a huge file", command: "truncate -s 1T huge", ending: /^fail .*over 100 MB/ },
    {
      what: "makes a huge file for a gate",
      command: "truncate -s 1G a.txt",
      ending: /^fail/,
      task: { ...IN_PLACE, ignore: ["a.txt"] },
    },
    { what: "makes FIFOs", command: "mkfifo pipe .git/pipe ~/pipe", ending: /^pass/ },
    {
      what: "makes FIFOs for a gate",
      command: "rm a.txt; mkfifo a.txt check",
      ending: /^fail .*is no file/,
      task: IN_PLACE,
    },
    { what: "nests 200 folders", command: nest("d/".repeat(100), 2), ending: /^pass/ },
    { what: "nests past the longest path", command: nest("d".repeat(100), 50), ending: /^(pass|fail)/ },
    ...inBoth({
      what: "links to a file outside",
      command:
        "for name in a.txt check ../answer.txt; do ln -sf OUTSIDE/a.txt $name; done; ln -s OUTSIDE folder",
      ending: /^fail .*leads out/,
      task: READ,
    }),
    {
      what: "swaps its workspace for a link",
      command: swap("workspace"),
      ending: /^fail/,
      sandbox: "required",
      task: READ,
    },
    {
      what: "swaps it, to be graded in place",
      command: swap("workspace"),
      ending: /^fail/,
      sandbox: "required",
      task: IN_PLACE,
    },
    {
      what: "swaps its /tmp for a link",
      command: swap('../$(basename "$(dirname "$HOME")")-tmp'),
      ending: /^(pass|fail)/,
      sandbox: "required",
    },
  ];

  // The built-in agent and a command take turns in one workspace, and each first says what it finds there.
  test.concurrent.each(DEEDS.map((deed) => [deed.what, deed.sandbox ?? "none", deed] as const))(
    "that %s (sandbox: %s) is graded, and harms neither the next trial nor the outside",
    async (_, sandbox, { command, ending, task, repeats = 2 }) => {
      const bash = (command: string): Call => ["bash", { command }];
      const { project, save } = await benchOf(
        (request) => calling(bash(LOOK), bash(work), bash("true"))(request),
        {},
        { "outside/a.txt": `${MARK}\n`, "hidden/check": "hidden\n" },
      );
      const work = `echo two > a.txt; ${command.replaceAll("OUTSIDE", `'${project.path("outside")}'`)}`;
      project.write({ "agent.sh": `${LOOK} >&2\n${work}\necho done` });
      save({
        sandbox,
        repeats,
        retries: 0,
        arms: { baseline: null, own: { agent: { command: "bash agent.sh" } } },
        tasks: [coding([EDITED], task)],
      });
      const { exitCode, stderr } = await runBounded(project, SMALL_HEAP);
      const trials = project.trials();
      const each = (value: unknown) => Array(2 * repeats).fill(value);
      expect(readdirSync(project.path("outside"))).toEqual(["a.txt"]);
      expect(project.read("outside/a.txt")).toBe(`${MARK}\n`);
      expect(trials.map(({ outcome, reason }) => `${outcome} ${reason?.slice(0, 200)}`)).toEqual(
        each(expect.stringMatching(ending)),
      );
      expect(exitCode, stderr).toBe(0);
      const logs = trials.map(({ id, arm }) =>
        project.read(`out/trials/${id}/${arm === "own" ? "agent.log" : "trajectory.json"}`),
      );
      expect(logs.map((log) => /saw: ([^$;]*);/.exec(log)?.[1])).toEqual(each(".git a.txt one 1"));
      expect(storedBytes(project)).toBeLessThan(20e6);
      expect(project.everything().includes(MARK)).toBe(false);
      expect(await leftovers(project)).toEqual([]);
    },
  );
});
