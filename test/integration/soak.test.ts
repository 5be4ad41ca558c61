// LIFTBENCH_SOAK_KILLS is the number of kills in all. LIFTBENCH_SOAK_SEED picks their moments and the model's faults.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { isGraded, type Trial } from "../../src/results/trial.js";
import { environmentOf, FAULTY_SERVER, leftovers, tripwire } from "../support/faults.js";
import { type Call, event, hang, type ModelRequest, overloaded, type Reply } from "../support/model.js";
import { benchOf, CHAT, coding, type Project } from "../support/project.js";

const KILLS = Number(process.env.LIFTBENCH_SOAK_KILLS ?? 16);
const SEED = process.env.LIFTBENCH_SOAK_SEED ?? "1";

// No two attempts print the same, so a file that holds a stamp belongs to just one.
const STAMP = "echo stamp-$(date +%s%N)";
const stampsIn = (text: string) => [...new Set(text.match(/stamp-\d+/g))];

const work = (id: string, expected: string) =>
  coding([{ run: "cat stamp" }, { run: `test -f built && grep -x ${expected} a.txt` }], {
    id,
    prompt: `Do the ${id} work.`,
    setup: "sleep 0.2; echo built > built",
  });
const BENCH = {
  repeats: 2,
  concurrency: 2,
  arms: { baseline: null, served: { mcp: { s: FAULTY_SERVER } } },
  tasks: [
    work("easy", "two"),
    work("impossible", "three"),
    { ...CHAT, gates: [{ run: STAMP }, ...CHAT.gates] },
    { id: "count", prompt: "Count.", gates: [{ run: STAMP }, { answer: { includes: ["count 1"] } }] },
  ],
};
const PLANNED = 16;

function goodReply({ turn, tools, prompt, results }: ModelRequest): Reply {
  const steps: Call[] = [
    ["s__count", {}],
    ["edit", { path: "a.txt", old: "one", new: "two" }],
    // A second line here, or a sleep that lives on, would be another attempt's.
    ["bash", { command: `sleep 600 >&- 2>&- & ${STAMP} | tee -a stamp` }],
  ];
  const call = steps.filter(([name]) => tools.includes(name))[turn];
  const usage = {
    prompt_tokens: 100 * tools.length + 10 * turn + prompt.length,
    completion_tokens: 5 + turn,
  };
  return call ? { calls: [call], usage } : { text: `done: ${results.join(" ")}`, usage };
}

const START = event({ choices: [{ delta: { content: "done" } }] });
const FAULTS: Reply[] = [
  { status: 429, headers: { "retry-after": "0.05" } },
  overloaded,
  (response) => response.socket?.resetAndDestroy(),
  hang,
  (response) => response.writeHead(200).write(START),
  (response) => response.writeHead(200).write(START, () => response.destroy()),
  (response) => response.end(`${START}data: {"choi`),
];

/** Whole numbers under a limit. */
function dice(name: string) {
  let rolls = 0;
  return (limit: number) =>
    createHash("sha256").update(`${SEED} ${name} ${rolls++}`).digest().readUInt32BE() % limit;
}

const totalsOf = (project: Project, out: string) =>
  project
    .report(out)
    .cells.map(({ mean: { wallMs, ...mean }, arm, trials, passed, failed, errors, invalid }) => ({
      arm,
      counts: { trials, passed, failed, errors, invalid },
      mean,
    }));

const filesOf = (project: Project, out: string, { id }: Trial) =>
  readdirSync(project.path(out, "trials", id)).filter((name) => !name.startsWith("attempt-"));

function gradedIn(project: Project, out: string) {
  return project
    .trials(out)
    .filter(isGraded)
    .toSorted((a, b) => a.id.localeCompare(b.id));
}

function figuresOf(project: Project, out: string) {
  return gradedIn(project, out).map((trial) => {
    const { id, outcome, usage, tools, diff, exposure, gates } = trial;
    const files = filesOf(project, out, trial);
    return { id, outcome, usage, tools, diff, exposure, gates: gates.map(({ pass }) => pass), files };
  });
}

function expectOwnFiles(project: Project, out: string, trial: Trial) {
  const read = (name: string) => project.read(`${out}/trials/${trial.id}/${name}`);
  const traffic = read("traffic.jsonl")
    .split(/(?<=\n)/)
    .map((line) => JSON.parse(line));
  const { answer, finished, turns } = JSON.parse(read("trajectory.json"));
  const modelMs = traffic.reduce((sum, { ms }) => sum + ms, 0);
  expect(finished).toBe(true);
  expect(traffic.filter(({ complete }) => complete).length).toBe(trial.usage.requests);
  expect(turns.length).toBe(trial.usage.requests);
  expect(Math.min(modelMs, trial.wallMs ?? 0)).toBe(trial.speed?.modelMs);
  expect(answer).toBe(traffic.at(-1).reply.text.trim());
  expect(read("gates.log").match(/^== run: .*: (pass|fail)$/gm)).toEqual(
    trial.gates
      .filter(({ name }) => name.startsWith("run: "))
      .map(({ name, pass }) => `== ${name}: ${pass ? "pass" : "fail"}`),
  );
  const stamped = trial.diff ? filesOf(project, out, trial) : ["gates.log"];
  for (const name of stamped) expect(stampsIn(read(name)), name).toEqual([trial.gates[0]?.detail]);
  if (trial.diff) expect(read("patch.diff")).toMatch(/^-one\n\+two\n[\s\S]*^\+stamp-\d+\n$/m);
}

function expectSameAsCalm(project: Project, out: string) {
  expect(figuresOf(project, out)).toEqual(figuresOf(project, "calm"));
  expect(totalsOf(project, out)).toEqual(totalsOf(project, "calm"));
  const all = project.trials(out);
  for (const trial of gradedIn(project, out)) {
    const attempts = all.filter(({ id }) => id === trial.id);
    expect(attempts.map(({ attempt, outcome }) => [attempt, outcome])).toEqual(
      attempts.map((_, index) => [index + 1, index + 1 < attempts.length ? "error" : trial.outcome]),
    );
    expectOwnFiles(project, out, trial);
  }
  expect(project.read(`${out}/report.html`)).toMatch(/<\/html>\s*$/);
  expect(project.has(`${out}/.lock`)).toBe(false);
  expect(project.read(`${out}/trials.jsonl`).at(-1)).toBe("\n");
}

/** One result folder's kills. The last comes when every trial has run, and the others leave work to do. */
const MOMENTS = ["trial", "write", "start-up", "setup", "trial", "write", "write", "report"] as const;

test.concurrent.each([
  ["none", Math.ceil(KILLS / 2)],
  ["required", Math.floor(KILLS / 2)],
])(
  "with sandbox: %s, %i kills and a failing model change no result and leave nothing behind",
  { timeout: 120_000 + KILLS * 10_000 },
  async (sandbox, quota) => {
    const [forKills, forModel] = [dice(`kills ${sandbox}`), dice(`model ${sandbox}`)];
    let isStormy = false;
    let faults = 0;
    let onRequest = () => {};
    const { project, model, save } = await benchOf((request) => {
      onRequest();
      if (!isStormy || forModel(6) > 0) return goodReply(request);
      return FAULTS[faults++ % FAULTS.length] as Reply;
    });
    save({ ...BENCH, sandbox, models: { m: { "base-url": model.url, "idle-timeout": "1s" } } });
    const run = (out: string, env = {}) =>
      project.spawn(["run", "--out", out], { ...environmentOf(project), ...env });

    const startedAt = Date.now();
    const calm = run("calm");
    const startUp = new Promise<number>((resolve) =>
      calm.stderr.once("data", () => resolve(Date.now() - startedAt)),
    );
    expect(await calm).toMatchObject({ exitCode: 0 });
    expect(totalsOf(project, "calm")).toMatchObject([
      { counts: { passed: 4, failed: 4 }, mean: { diffLines: 3 } },
      { counts: { passed: 6, failed: 2 }, mean: { diffLines: 3 } },
    ]);
    const startUpMs = await startUp;
    isStormy = true;

    async function runAndKill(out: string, moment: (typeof MOMENTS)[number]) {
      const wires = {
        write: { path: `/${out}/(?!report)`, nth: 1 + forKills(24) },
        report: { path: `/${out}/report`, nth: 1 + forKills(6) },
      };
      const running = run(out, moment === "write" || moment === "report" ? tripwire(wires[moment]) : {});
      const killAfter = (ms: number) => setTimeout(() => running.kill("SIGKILL"), ms);
      const delay = forKills({ "start-up": startUpMs, setup: 400 }[moment as string] ?? 100);
      let requests = 1 + forKills(8);
      onRequest = () => moment === "trial" && --requests === 0 && killAfter(delay);
      if (moment === "start-up") killAfter(delay);
      if (moment === "setup")
        running.stderr.on("data", (text) => /Setting up/.test(text) && killAfter(delay));
      const result = await running;
      onRequest = () => {};
      // Three errors in a row may end a run. Nothing else may.
      if (result.signal !== "SIGKILL" && !/in a row ended in an error/.test(result.stderr))
        expect(result.exitCode, result.stderr).toBe(0);
      return result.signal === "SIGKILL";
    }

    const landed: { moment: string; left: number }[] = [];
    let lost = 0;
    for (let round = 1; landed.length < quota; round++) {
      const out = `out-${round}`;
      const left = () => PLANNED - gradedIn(project, out).length;
      const early = MOMENTS.slice(0, -1).map((moment) => ({ moment, place: forKills(1000) }));
      const order = [
        ...early.toSorted((a, b) => a.place - b.place).map(({ moment }) => moment),
        "report" as const,
      ];
      for (const moment of order.slice(Math.max(0, order.length - (quota - landed.length)))) {
        if (await runAndKill(out, moment)) landed.push({ moment, left: left() });
      }
      let last = await run(out);
      for (let resumes = 0; left() > 0 && resumes < 10; resumes++) last = await run(out);
      expect(last.exitCode, last.stderr).toBe(0);
      expect(left(), last.stderr).toBe(0);
      expectSameAsCalm(project, out);
      lost += project.trials(out).length - PLANNED;
    }

    const early = landed.filter(({ moment }) => moment !== "report");
    const withWorkLeft = early.filter(({ left }) => left > 0).length;
    const counts = [...new Set(MOMENTS)].map(
      (m) => `${landed.filter(({ moment }) => moment === m).length} ${m}`,
    );
    console.log(
      `Seed ${SEED}, sandbox ${sandbox}: kills at ${counts.join(", ")}; ${withWorkLeft} early ones left work. ` +
        `${faults} faults of the model cost ${lost} attempts.`,
    );
    expect(withWorkLeft).toBeGreaterThanOrEqual(0.8 * early.length);
    if (quota >= MOMENTS.length) {
      expect(new Set(landed.map(({ moment }) => moment))).toEqual(new Set(MOMENTS));
      expect(lost).toBeGreaterThan(0);
    }
    expect(await leftovers(project)).toEqual([]);
  },
);
