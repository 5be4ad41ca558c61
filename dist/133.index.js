export const id = 133;
export const ids = [133];
export const modules = {

/***/ 85923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  exitCodeFor: () => (/* binding */ exitCodeFor),
  formatOf: () => (/* binding */ formatOf),
  reportCommand: () => (/* binding */ reportCommand),
  save: () => (/* binding */ save)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/results/gather.ts
var gather = __webpack_require__(74003);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/paths.ts
var system_paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/results/infer.ts
var infer = __webpack_require__(23030);
// EXTERNAL MODULE: ./src/results/read.ts
var read = __webpack_require__(12908);
// EXTERNAL MODULE: ./src/results/shape.ts
var shape = __webpack_require__(2383);
// EXTERNAL MODULE: ./src/results/trial.ts
var results_trial = __webpack_require__(66794);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/compat/agent-bench.ts






const figure = (0,shape/* nullable */.me)(shape/* amount */.vj);
const rowShape = (0,shape/* object */.Ik)({
    ts: (0,shape/* nullable */.me)(shape/* text */.Qq),
    experiment: (0,shape.or)(shape/* text */.Qq, ""),
    task: shape/* text */.Qq,
    model: shape/* text */.Qq,
    arm: shape/* text */.Qq,
    success: shape/* flag */.Jt,
    gate: (0,shape/* nullable */.me)(shape/* text */.Qq),
    toolCalls: figure,
    toolNames: (0,shape.or)((0,shape/* listOf */.c3)(shape/* text */.Qq), []),
    tokensIn: figure,
    tokensOut: figure,
    wallMs: figure,
    costUsd: figure,
    filesChanged: figure,
    linesChanged: figure,
    regressionOk: (0,shape/* nullable */.me)(shape/* flag */.Jt),
    lintClean: (0,shape/* nullable */.me)(shape/* flag */.Jt),
    errors: (0,shape.or)((0,shape/* listOf */.c3)(shape/* anything */.D8), []),
});
function isAgentBenchRow(value) {
    return (0,system_text/* isRecord */.u4)(value) && !("format" in value) && ("success" in value || "tokensIn" in value);
}
/** Reads the JSONL of agent-bench. Its trial numbers pair nothing and restart with each run, so they are not used. */
function fromAgentBench(lines) {
    const distinct = new Map(lines.map((line) => [JSON.stringify(line.value), line]));
    const rows = [...distinct.values()].map(({ value, where }) => (0,read/* validate */.tf)(rowShape, value, where));
    const arms = (0,collections/* unique */.Am)(rows.map((row) => row.arm));
    const baseline = arms.includes("baseline") ? "baseline" : arms[0];
    const experimentsOf = (arm) => (0,collections/* unique */.Am)(rows.filter((row) => row.arm === arm).map((row) => row.experiment));
    // The same name in two experiments need not be the same change.
    const ambiguous = new Set(arms.filter((arm) => arm !== baseline && experimentsOf(arm).length > 1));
    const editing = new Set(rows.filter((row) => (row.linesChanged ?? row.regressionOk) !== null).map((row) => row.task));
    const named = rows.map((row) => ambiguous.has(row.arm) ? { ...row, arm: `${row.arm} (${row.experiment})` } : row);
    const cells = (0,collections/* groupBy */.$z)(named, ({ model, arm, task }) => JSON.stringify([model, arm, task]));
    const trials = [...cells].flatMap(([cell, same]) => same.map((row, index) => toTrial(row, `${cell}${index}`, index + 1, editing.has(row.task))));
    const name = (0,collections/* unique */.Am)(rows.flatMap((row) => row.experiment || [])).join(", ") || "agent-bench";
    return { run: (0,infer/* inferRun */.q)(name, trials, "agent-bench"), trials, origin: "agent-bench" };
}
function toTrial(row, id, repeat, isCoding) {
    // agent-bench writes zero for usage that it did not get.
    const hasUsage = Boolean(row.tokensIn || row.tokensOut);
    const isRigFailure = !hasUsage && row.errors.length > 0;
    const errors = row.errors
        .map((error) => (typeof error === "string" ? error : JSON.stringify(error)))
        .join("; ");
    const calls = [...(0,collections/* groupBy */.$z)(row.toolNames, (name) => name)].map(([name, same]) => [name, same.length]);
    const tokens = (count) => (hasUsage ? count : null);
    return {
        format: results_trial/* FORMAT */.uB,
        id,
        attempt: 1,
        experiment: row.experiment,
        model: row.model,
        arm: row.arm,
        task: row.task,
        repeat,
        outcome: isRigFailure ? "error" : row.success ? "pass" : "fail",
        reason: (isRigFailure ? errors : !row.success && row.gate) || null,
        gates: isRigFailure ? [] : [{ name: "gate", pass: row.success, detail: row.gate }],
        usage: {
            input: tokens(row.tokensIn),
            cachedInput: null,
            cacheWrite: null,
            output: tokens(row.tokensOut),
            reasoning: null,
            requests: null,
            partial: false,
        },
        countedBy: "agent",
        agent: null,
        costUsd: row.costUsd,
        wallMs: row.wallMs,
        tools: { calls: row.toolCalls, errors: null, byName: Object.fromEntries(calls) },
        exposure: { offered: null, used: null, parts: [] },
        // On a coding task, null counts mean that nothing was edited.
        diff: isCoding ? { files: row.filesChanged ?? 0, lines: row.linesChanged ?? 0, minimality: null } : null,
        regressionFree: row.regressionOk,
        lintClean: row.lintClean,
        speed: null,
        server: null,
        gpu: null,
        votes: [],
        context: null,
        simulated: false,
        startedAt: row.ts,
        host: null,
    };
}

// EXTERNAL MODULE: ./src/agents/tokenizer.ts
var tokenizer = __webpack_require__(73319);
// EXTERNAL MODULE: ./src/gates/votes.ts
var gates_votes = __webpack_require__(98813);
// EXTERNAL MODULE: ./src/results/results.ts
var results = __webpack_require__(29820);
// EXTERNAL MODULE: ./src/compat/context-bench/layout.ts
var layout = __webpack_require__(49747);
;// CONCATENATED MODULE: ./src/compat/context-bench/results.ts















const MODE = "oneshot";
const evaluationShape = (0,shape/* object */.Ik)({
    scenario: (0,shape/* nullable */.me)(shape/* text */.Qq),
    timestamp: (0,shape/* nullable */.me)(shape/* text */.Qq),
    models: (0,shape/* listOf */.c3)((0,shape/* object */.Ik)({
        model: shape/* text */.Qq,
        completeness: (0,shape/* nullable */.me)(shape/* flag */.Jt),
        relevance: (0,shape/* nullable */.me)(shape/* flag */.Jt),
        overall_score: (0,shape/* nullable */.me)(shape/* amount */.vj),
        confidence: (0,shape/* nullable */.me)(shape/* text */.Qq),
        reasoning: (0,shape/* nullable */.me)(shape/* text */.Qq),
    })),
});
/**
 * Reads Context Bench's run folders, or folders of them, and those of `liftbench context` among them.
 * Nothing if the paths lead to none, or only to one of ours, which has a fuller record.
 */
async function fromContextBench(paths, warn) {
    const found = paths.map((path) => (isRun(path) ? [path] : foldersIn(path).filter(isRun)));
    const runs = (0,collections/* unique */.Am)(found.flat().map((run) => (0,external_node_fs_.realpathSync)(run)));
    if (runs.length < 2 && runs.every(isOurs))
        return undefined;
    const other = paths.find((_, index) => found[index]?.length === 0);
    if (other !== undefined) {
        const cause = (0,system_paths/* kindOf */.I)(other) ? "is not a run of Context Bench, as the rest are" : "does not exist";
        throw new errors/* UsageError */.eb(`${other} ${cause}. Name only folders that hold ${MODE}/.`);
    }
    const read = [];
    for (const run of runs) {
        if (isOurs(run))
            read.push(...(0,gather/* gatherResults */.E)((0,gather/* readParts */.f)([run], warn), warn).trials);
        else
            for (const server of foldersIn((0,external_node_path_.join)(run, MODE)))
                for (const folder of foldersIn(server))
                    read.push(await readTrial(folder, (0,external_node_path_.basename)(server)));
    }
    if (read.length === 0)
        throw new errors/* UsageError */.eb(`There are no scenarios in ${(0,system_text/* listed */.KE)(paths)}.`);
    // A scenario that was run again in another folder is a repeat.
    const trials = [...(0,collections/* groupBy */.$z)(read, ({ arm, task }) => JSON.stringify([arm, task])).values()].flatMap((same) => same.map((trial, index) => {
        const placed = { ...trial, model: MODE, repeat: index + 1 };
        return { ...placed, id: (0,results_trial/* trialId */.k)(placed) };
    }));
    const origin = runs.every(isOurs) ? "separate runs of liftbench context" : "Context Bench";
    const judgedTasks = (0,collections/* unique */.Am)(trials.map(({ task }) => task));
    return { run: { ...(0,infer/* inferRun */.q)("context-bench", trials), judgedTasks }, trials, origin };
}
function isRun(folder) {
    return (0,system_paths/* kindOf */.I)((0,external_node_path_.join)(folder, MODE)) === "folder" && !isOurs((0,external_node_path_.join)(folder, MODE));
}
function isOurs(run) {
    return (0,system_paths/* kindOf */.I)((0,external_node_path_.join)(run, results/* TRIALS_FILE */.X)) !== undefined;
}
function foldersIn(folder) {
    const names = (0,system_paths/* kindOf */.I)(folder) === "folder" ? (0,external_node_fs_.readdirSync)(folder).sort() : [];
    return names.map((name) => (0,external_node_path_.join)(folder, name)).filter((path) => (0,system_paths/* kindOf */.I)(path) === "folder");
}
async function readTrial(folder, arm) {
    const file = (0,external_node_path_.join)(folder, (0,layout/* evaluationFile */.DX)(MODE));
    const where = `${(0,system_paths/* shownPath */.pS)(file)}:1`;
    const stored = (0,system_paths/* kindOf */.I)(file) ? (0,system_text/* parseJson */.qF)((0,system_text/* readText */.yR)(file)) : { models: [] };
    const { scenario, timestamp, models } = (0,read/* validate */.tf)(evaluationShape, stored, where);
    const votes = models.map(({ model, completeness, relevance, overall_score, confidence, reasoning }) => ({
        judge: model,
        completeness,
        relevance,
        pass: completeness === null || relevance === null ? null : completeness && relevance,
        score: overall_score,
        confidence,
        reason: reasoning,
    }));
    const pass = (0,gates_votes/* majorityOf */.F)(votes);
    const reply = replyIn((0,external_node_path_.join)(folder, (0,layout/* replyFile */.NM)(MODE)));
    const tokens = reply === undefined ? null : await (0,tokenizer/* countTokens */.i)(reply);
    const lack = votes.length > 0 ? "The judges have no majority." : `There are no votes in ${(0,system_paths/* shownPath */.pS)(folder)}.`;
    // The shape fills in all that is unknown.
    const line = {
        format: results_trial/* FORMAT */.uB,
        id: folder,
        attempt: 1,
        model: MODE,
        arm,
        task: scenario ?? (0,external_node_path_.basename)(folder),
        repeat: 1,
        outcome: pass === null ? "error" : pass ? "pass" : "fail",
        reason: pass === null ? lack : null,
        gates: pass === null ? [] : [{ name: "judge", pass }],
        votes,
        context: tokens === null ? null : { tokens, tokenizer: tokenizer/* TOKENIZER */.y, missing: [], fallback: false },
        usage: tokens === null ? {} : { input: 0, output: tokens },
        countedBy: "tokenizer",
        tools: {},
        exposure: {},
        startedAt: timestamp,
    };
    return (0,read/* validate */.tf)(results_trial/* trialShape */.It, line, where);
}
/** The reply is all that follows its heading, and has headings of its own. */
function replyIn(file) {
    const content = (0,system_paths/* kindOf */.I)(file) ? (0,system_text/* readText */.yR)(file) : "";
    return new RegExp(`^## ${layout/* REPLY_HEADING */.aZ}\\n(.*)`, "ms").exec(content)?.[1]?.trim();
}

;// CONCATENATED MODULE: ./src/compat/results.ts





/** Reads our own results, or those of another tool. */
async function readAnyResults(paths, warn) {
    const contextRuns = await fromContextBench(paths, warn);
    if (contextRuns)
        return contextRuns;
    const parts = (0,gather/* readParts */.f)(paths, warn);
    const foreign = parts.filter(({ lines }) => isAgentBenchRow(lines[0]?.value));
    if (foreign.length === 0)
        return (0,gather/* gatherResults */.E)(parts, warn);
    const own = parts.find((part) => part.lines.length > 0 && !foreign.includes(part));
    if (own)
        throw new errors/* UsageError */.eb(`${(0,system_paths/* shownPath */.pS)(own.file)} is not from agent-bench, as the rest are. Report each alone.`);
    return fromAgentBench(foreign.flatMap(({ lines }) => lines));
}

// EXTERNAL MODULE: ./src/report/formats.ts
var formats = __webpack_require__(5226);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
// EXTERNAL MODULE: ./src/verdict/fail-on.ts
var fail_on = __webpack_require__(25675);
// EXTERNAL MODULE: ./src/verdict/report.ts + 7 modules
var verdict_report = __webpack_require__(33184);
// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
;// CONCATENATED MODULE: ./src/cli/report.ts









async function reportCommand(paths, flags) {
    const format = formatOf(flags, formats/* FORMATS */.h, "table");
    const failOn = (0,fail_on/* parseFailOn */.X)(flags.failOn);
    const report = (0,verdict_report/* buildReport */.F)(await readAnyResults(paths, (message) => (0,console/* printStatus */.a)(`Warning: ${message}`)), flags);
    const text = formats/* FORMATS */.h[format](report);
    if (flags.output)
        save(flags.output, text);
    else
        (0,console/* printResult */.R)(text);
    return exitCodeFor(report, failOn);
}
function exitCodeFor(report, failOn) {
    const failure = (0,fail_on/* failureOf */.g)(report, failOn);
    if (failure)
        (0,console/* printStatus */.a)(failure.reason);
    return failure?.exitCode ?? 0;
}
/** The format that the flag names, or else the output's extension. */
function formatOf({ format, output = "" }, formats, usual) {
    const names = Object.keys(formats);
    const asked = (format ?? (0,external_node_path_.extname)(output).slice(1)).toLowerCase().replace("markdown", "md");
    const known = names.find((name) => name === asked);
    if (known || format === undefined)
        return known ?? usual;
    throw new errors/* UsageError */.eb(`There is no format "${format}". ${(0,nearest/* suggest */.Z)(format, names)}`);
}
function save(file, text) {
    if (/(^|\/)(trials\.jsonl|run\.json)$/.test(file))
        throw new errors/* UsageError */.eb(`${file} would be overwritten. Name another file.`);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, text);
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${file} cannot be written (${(0,errors/* messageOf */.bD)(error)}). Name another file.`);
    }
}


/***/ }),

/***/ 37514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  freshFolder: () => (/* binding */ freshFolder),
  runCommand: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/formats.ts
var formats = __webpack_require__(5226);
// EXTERNAL MODULE: ./src/results/run.ts
var run = __webpack_require__(17427);
// EXTERNAL MODULE: ./src/run/plan.ts
var plan = __webpack_require__(78446);
// EXTERNAL MODULE: ./src/run/refs.ts
var refs = __webpack_require__(96071);
// EXTERNAL MODULE: ./src/run/run.ts + 6 modules
var run_run = __webpack_require__(7750);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/system/secrets.ts
var secrets = __webpack_require__(91376);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/verdict/fail-on.ts
var fail_on = __webpack_require__(25675);
// EXTERNAL MODULE: ./src/verdict/report.ts + 7 modules
var verdict_report = __webpack_require__(33184);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
// EXTERNAL MODULE: ./src/report/blocks.ts
var report_blocks = __webpack_require__(83578);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/verdict/figures.ts
var figures = __webpack_require__(52724);
// EXTERNAL MODULE: ./src/verdict/levels.ts + 1 modules
var levels = __webpack_require__(86407);
// EXTERNAL MODULE: ./src/verdict/outlook.ts
var outlook = __webpack_require__(64298);
// EXTERNAL MODULE: ./src/stats/normal.ts
var normal = __webpack_require__(72160);
// EXTERNAL MODULE: ./src/stats/root.ts
var root = __webpack_require__(39831);
;// CONCATENATED MODULE: ./src/verdict/power.ts



/** The spread of a task's tokens from trial to trial, on a log scale, that planning assumes. */
const ASSUMED_NOISE = 0.3;
/**
 * The smallest changes that so many pairs would usually find; nothing if no change is large enough.
 * Pass rate is taken around 50%, where it is noisiest.
 */
function detectableEffects(tasks, repeats, levels) {
    const pairs = tasks * repeats;
    const luck = (0,normal/* normalQuantile */.Zl)(outlook/* POWER */.wY);
    // Both tests judge a gap by a variance that the gap itself swells, most of all when repeats are few.
    const swelling = (gap) => gap ** 2 / (tasks * (2 * repeats - 1));
    const smallest = (variance, level, slack, most) => {
        const excess = (gap) => {
            const noise = (2 * variance(gap)) / pairs;
            return gap - slack - level * Math.sqrt(noise + swelling(gap)) - luck * Math.sqrt(noise);
        };
        return excess(most) > 0 ? (0,root/* findRoot */.w)(excess, 0, most) : null;
    };
    const logGap = smallest(() => ASSUMED_NOISE ** 2, levels.spend, 0, 3);
    return {
        passRate: smallest((gap) => (1 - gap ** 2) / 4, levels.passRate, 1 / pairs, 1),
        spend: logGap === null ? null : 1 - Math.exp(-logGap),
    };
}

;// CONCATENATED MODULE: ./src/cli/dry-run.ts







const BLOCKS_SHOWN = 50;
function describePlan(plan) {
    const { models, arms, tasks, repeats, shard, blocks } = plan;
    const factors = [
        (0,system_text/* plural */.LS)(models.length, "model"),
        (0,system_text/* plural */.LS)(arms.length, "arm"),
        (0,system_text/* plural */.LS)(tasks.length, "task"),
        (0,system_text/* plural */.LS)(repeats, "repeat"),
    ].join(" × ");
    const size = `${(0,system_text/* plural */.LS)(blocks.length * plan.own.arms.length, "trial")} in ${(0,system_text/* plural */.LS)(blocks.length, "block")}`;
    const more = blocks.length - BLOCKS_SHOWN;
    return (0,terminal/* drawForTerminal */.K)([
        (0,report_blocks/* tableOf */.c)(blocks.slice(0, BLOCKS_SHOWN), [
            { title: "model", align: "left", cell: (block) => block.model.name },
            { title: "task", align: "left", cell: (block) => block.task.id },
            { title: "repeat", cell: (block) => String(block.repeat) },
            {
                title: "arms, in order",
                align: "left",
                cell: (block) => block.arms.map((arm) => arm.name).join(", "),
            },
        ]),
        ...(more > 0 ? [{ kind: "code", text: `and ${(0,system_text/* plural */.LS)(more, "more block")}` }] : []),
        {
            kind: "paragraph",
            text: `${size}: ${shard ? `shard ${shard.index}/${shard.count} of ` : ""}${factors}.`,
        },
        { kind: "paragraph", text: describePower(plan) },
    ]);
}
function describePower({ bench, models, arms, tasks, repeats, rules }) {
    const comparisons = models.length * (arms.length - 1);
    if (comparisons === 0)
        return "With one arm there are figures, and no comparison.";
    if (!arms.includes(bench.baseline))
        return `Without the baseline, ${bench.baseline.name}, there is no comparison.`;
    const whole = bench.models.length * (bench.arms.length - 1);
    const looks = (0,levels/* looksOf */.uJ)(repeats, rules.stop, rules.stop === "early" ? whole : comparisons);
    const { passRate, spend } = detectableEffects(tasks.length, repeats, looks.at(-1).levels);
    const early = looks.slice(0, -1).map((look) => String(look.repeats));
    return [
        passRate === null
            ? "That is too few to detect any change in pass rate: add tasks or repeats."
            : `The smallest change in pass rate that it can detect, ${(0,figures/* percent */.KN)(outlook/* POWER */.wY)} of the time, is about ${(0,figures/* hundredths */.ik)(passRate)} points.`,
        spend !== null &&
            `In spend it is about ${(0,figures/* percent */.KN)(spend)}, if trials of a task vary by ${(0,figures/* percent */.KN)(ASSUMED_NOISE)}.`,
        early.length > 0 && `It may stop early, after repeat ${(0,system_text/* listed */.KE)(early, "or")}.`,
    ]
        .filter(Boolean)
        .join(" ");
}

// EXTERNAL MODULE: ./src/results/trial.ts
var results_trial = __webpack_require__(66794);
// EXTERNAL MODULE: ./src/run/progress.ts
var progress = __webpack_require__(66358);
// EXTERNAL MODULE: ./src/system/duration.ts
var duration = __webpack_require__(52261);
;// CONCATENATED MODULE: ./src/cli/live-progress.ts





const CLEAR_LINE = "\r\u001b[K";
const BAR_WIDTH = 20;
/** One line that redraws itself. Only warnings and lost trials stay on the screen. */
class LiveProgress extends progress/* LineProgress */.K {
    timer = setInterval(() => this.draw(), 500).unref();
    counts = { pass: 0, fail: 0, error: 0, invalid: 0 };
    step = "";
    /** When the trials began, and how many were done by then. Setup and warm-up would skew the time left. */
    start = { ms: 0, done: 0 };
    lastTrialMs = 0;
    constructor() {
        super((line) => {
            process.stderr.write(CLEAR_LINE);
            (0,console/* printStatus */.a)(line);
        });
    }
    doing(step) {
        this.step = step;
        this.draw();
    }
    running(what) {
        this.start = { ms: performance.now(), done: this.done };
        this.doing(what);
    }
    end() {
        clearInterval(this.timer);
        process.stderr.write(CLEAR_LINE);
    }
    show(trial, line) {
        this.counts[trial.outcome]++;
        this.lastTrialMs = performance.now();
        if (!(0,results_trial/* isGraded */.gF)(trial))
            this.print(line);
        this.draw();
    }
    draw() {
        const filled = Math.floor((BAR_WIDTH * this.done) / Math.max(1, this.planned));
        const bar = "█".repeat(filled).padEnd(BAR_WIDTH, "░");
        const counts = Object.entries(this.counts).flatMap(([outcome, count]) => count ? `${count} ${outcome}` : []);
        const parts = [`${bar} ${this.done}/${this.planned}`, this.timeLeft(), counts.join(", "), this.step];
        process.stderr.write(CLEAR_LINE + (0,system_text/* oneLine */.TN)(parts.filter(Boolean).join(" · "), (process.stderr.columns || 80) - 1));
    }
    timeLeft() {
        const finished = this.done - this.start.done;
        if (this.start.ms === 0 || finished === 0)
            return "";
        const paceMs = (this.lastTrialMs - this.start.ms) / finished;
        const leftMs = paceMs * (this.planned - this.done) - Math.min(paceMs, performance.now() - this.lastTrialMs);
        return `about ${(0,duration/* formatDuration */.a3)(Math.max(1, Math.round(leftMs / 1000)) * 1000)} left`;
    }
}
function newProgress() {
    const isLive = process.stderr.isTTY && process.env.TERM !== "dumb" && !process.env.CI;
    return isLive ? new LiveProgress() : new progress/* LineProgress */.K(console/* printStatus */.a);
}

// EXTERNAL MODULE: ./src/cli/report.ts + 3 modules
var cli_report = __webpack_require__(85923);
;// CONCATENATED MODULE: ./src/cli/run.ts



















function runCommand(bench, flags) {
    const failOn = (0,fail_on/* parseFailOn */.X)(flags.failOn);
    const shard = flags.shard === undefined ? undefined : (0,plan/* parseShard */.uK)(flags.shard);
    const warn = (message) => (0,console/* printStatus */.a)(`Warning: ${message}`);
    return (0,refs/* withRefs */.j)(flags.aa ? (0,plan/* againstItself */.BB)(bench) : bench, { findBase: repository/* mergeBase */.w, warn }, (resolved) => runPlan((0,plan/* makePlan */.Cs)(resolved, { ...flags, shard }), flags, failOn));
}
async function runPlan(plan, flags, failOn) {
    if (flags.dryRun) {
        (0,console/* printResult */.R)(describePlan(plan));
        return 0;
    }
    const out = (0,external_node_path_.resolve)(flags.out ?? freshFolder(plan.bench.name));
    const signal = (0,signals/* interruptSignal */.CW)();
    const { results, broken } = await (0,run_run/* runBench */.w)(plan, {
        out,
        secrets: new secrets/* Secrets */.Sb(),
        observer: newProgress(),
        signal,
    });
    const hasTrials = results.trials.length > 0;
    const isPart = (0,run/* missingShards */.Q0)(results.run).length > 0;
    const report = isPart ? (0,verdict_report/* buildShardReport */.T)(results) : (0,verdict_report/* buildReport */.F)(results);
    for (const cause of broken)
        (0,console/* printStatus */.a)(cause);
    if (hasTrials)
        (0,console/* printResult */.R)(formats/* FORMATS */.h.table(report));
    if ((0,external_node_fs_.existsSync)(out))
        (0,formats/* writeReports */.L)(out, report);
    const resume = signal.aborted || broken.length > 0 || results.run.plans.at(-1)?.budgetStop
        ? ` To go on, run again with --out ${(0,shell/* quote */.hD)((0,paths/* shownPath */.pS)(out))}`
        : "";
    if (hasTrials)
        (0,console/* printStatus */.a)(`\nResults are in ${(0,paths/* shownPath */.pS)(out)}.${resume}`);
    if (signal.reason instanceof signals/* Interrupted */.j$)
        return signal.reason.exitCode;
    return broken.length > 0 ? 3 : (0,cli_report.exitCodeFor)(report, isPart ? [] : failOn);
}
function freshFolder(name) {
    const home = ".liftbench";
    if (!(0,external_node_fs_.existsSync)(home)) {
        (0,external_node_fs_.mkdirSync)(home, { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(home, ".gitignore"), "*\n");
    }
    const time = new Date().toISOString().slice(0, 19).replaceAll(/[-:]/g, "").replace("T", "-");
    const folder = (0,external_node_path_.join)(home, `${(0,hash/* slug */.y)(name)}-${time}`);
    return (0,external_node_fs_.existsSync)(folder) ? `${folder}-${process.pid}` : folder;
}


/***/ }),

/***/ 49747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DX: () => (/* binding */ evaluationFile),
/* harmony export */   Ek: () => (/* binding */ FINAL_FILE),
/* harmony export */   NM: () => (/* binding */ replyFile),
/* harmony export */   aZ: () => (/* binding */ REPLY_HEADING)
/* harmony export */ });
const REPLY_HEADING = "Tool Result";
const FINAL_FILE = "final_result.md";
const replyFile = (mode) => `${mode}_result.md`;
const evaluationFile = (mode) => `evaluation_${mode}.json`;


/***/ }),

/***/ 98813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ majorityOf),
/* harmony export */   J: () => (/* binding */ readOpinion)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/**
 * Whether the judges pass a trial. Each question needs more than half of the whole panel, abstainers included,
 * and a panel's two questions are counted apart. Null if that leaves the outcome open.
 */
function majorityOf(votes) {
    const isPanel = votes.some((vote) => vote.completeness !== null);
    const answers = (isPanel ? ["completeness", "relevance"] : ["pass"]).map((question) => [true, false].find((side) => votes.filter((vote) => vote[question] === side).length > votes.length / 2));
    return answers.includes(false) ? false : answers.includes(undefined) ? null : true;
}
/** Reads a judge's reply: the last JSON object in it that answers the questions, bare, in fences or in prose. */
function readOpinion(reply, isPanel) {
    return objectsIn(reply)
        .map((object) => toOpinion(object, isPanel))
        .findLast((opinion) => opinion !== undefined);
}
function toOpinion(object, isPanel) {
    const fields = new Map(Object.entries(object).map(([key, value]) => [key.toLowerCase(), String(value).trim()]));
    const yesOrNo = (key) => {
        const said = fields.get(key) ?? "";
        return /^(true|yes|pass(ed)?)$/i.test(said) ? true : /^(false|no|fail(ed)?)$/i.test(said) ? false : null;
    };
    const [completeness, relevance] = isPanel ? [yesOrNo("completeness"), yesOrNo("relevance")] : [null, null];
    const pass = !isPanel
        ? yesOrNo("result")
        : completeness === null || relevance === null
            ? null
            : completeness && relevance;
    if (pass === null)
        return undefined;
    const score = Number(fields.get("score") ?? fields.get("overall_score"));
    return {
        pass,
        completeness,
        relevance,
        score: score >= 1 && score <= 5 ? score : null,
        confidence: /^(high|medium|low)$/i.exec(fields.get("confidence") ?? "")?.[0].toLowerCase() ?? null,
        reason: fields.get("reason") ?? fields.get("reasoning") ?? null,
    };
}
/** The outermost JSON objects in a text, so that one quoted inside a reason is not taken for the answer. */
function objectsIn(text) {
    const objects = [];
    const opening = /\{\s*"/g;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        const end = endOfObject(text, match.index);
        const object = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text.slice(match.index, end));
        if (!(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(object))
            continue;
        objects.push(object);
        opening.lastIndex = end;
    }
    return objects;
}
function endOfObject(text, start) {
    let depth = 0;
    for (const { 0: token, index } of text.slice(start).matchAll(/"(?:\\.|[^"\\])*"|[{}]/g)) {
        depth += token === "{" ? 1 : token === "}" ? -1 : 0;
        if (depth === 0)
            return start + index + 1;
    }
    return text.length;
}


/***/ })

};
