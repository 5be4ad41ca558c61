export const id = 1229;
export const ids = [1229];
export const modules = {

/***/ 8291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ freshFolder),
/* harmony export */   y: () => (/* binding */ ignoredHome)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97277);



/** Where output goes unless the user says otherwise. git ignores it. */
function ignoredHome(parent = ".") {
    const home = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, ".liftbench");
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(home)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(home, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, ".gitignore"), "*\n");
    }
    return home;
}
function freshFolder(name) {
    const time = new Date().toISOString().slice(0, 19).replaceAll(/[-:]/g, "").replace("T", "-");
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ignoredHome(), `${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .slug */ .y)(name)}-${time}`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? `${folder}-${process.pid}` : folder;
}


/***/ }),

/***/ 31399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ newProgress)
/* harmony export */ });
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);
/* harmony import */ var _run_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66358);
/* harmony import */ var _system_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52261);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);
/* harmony import */ var _console_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81783);





const CLEAR_LINE = "\r\u001b[K";
const BAR_WIDTH = 20;
/** One line that redraws itself. Only warnings and lost trials stay on the screen. */
class LiveProgress extends _run_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .LineProgress */ .K {
    timer = setInterval(() => this.draw(), 500).unref();
    counts = { pass: 0, fail: 0, error: 0, invalid: 0 };
    step = "";
    /** When the trials began, and how many were done by then. Setup and warm-up would skew the time left. */
    start = { ms: 0, done: 0 };
    lastTrialMs = 0;
    constructor() {
        super((line) => {
            process.stderr.write(CLEAR_LINE);
            (0,_console_js__WEBPACK_IMPORTED_MODULE_4__/* .printStatus */ .aL)(line);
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
        if (!(0,_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .isGraded */ .gF)(trial))
            this.print(line);
        this.draw();
    }
    draw() {
        const filled = Math.floor((BAR_WIDTH * this.done) / Math.max(1, this.planned));
        const bar = "█".repeat(filled).padEnd(BAR_WIDTH, "░");
        const counts = Object.entries(this.counts).flatMap(([outcome, count]) => count ? `${count} ${outcome}` : []);
        const parts = [`${bar} ${this.done}/${this.planned}`, this.timeLeft(), counts.join(", "), this.step];
        process.stderr.write(CLEAR_LINE + (0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(parts.filter(Boolean).join(" · "), (process.stderr.columns || 80) - 1));
    }
    timeLeft() {
        const finished = this.done - this.start.done;
        if (this.start.ms === 0 || finished === 0)
            return "";
        const paceMs = (this.lastTrialMs - this.start.ms) / finished;
        const leftMs = paceMs * (this.planned - this.done) - Math.min(paceMs, performance.now() - this.lastTrialMs);
        return `about ${(0,_system_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(Math.max(1, Math.round(leftMs / 1000)) * 1000)} left`;
    }
}
function newProgress() {
    const isLive = process.stderr.isTTY && process.env.TERM !== "dumb" && !process.env.CI;
    return isLive ? new LiveProgress() : new _run_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .LineProgress */ .K(_console_js__WEBPACK_IMPORTED_MODULE_4__/* .printStatus */ .aL);
}


/***/ }),

/***/ 91086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exitCodeFor: () => (/* binding */ exitCodeFor),
/* harmony export */   formatOf: () => (/* binding */ formatOf),
/* harmony export */   reportCommand: () => (/* binding */ reportCommand),
/* harmony export */   save: () => (/* binding */ save)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _compat_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62213);
/* harmony import */ var _report_formats_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5226);
/* harmony import */ var _results_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82294);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76578);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7119);
/* harmony import */ var _verdict_fail_on_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25675);
/* harmony import */ var _verdict_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48939);
/* harmony import */ var _console_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81783);










const OTHER_NAMES = { markdown: "md", htm: "html", xml: "junit", svg: "badge" };
async function reportCommand(paths, flags) {
    const format = formatOf(flags, _report_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMATS */ .h, "table");
    const failOn = (0,_verdict_fail_on_js__WEBPACK_IMPORTED_MODULE_7__/* .parseFailOn */ .X)(flags.failOn);
    const results = await (0,_compat_results_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnyResults */ .X)(paths, _console_js__WEBPACK_IMPORTED_MODULE_9__/* .printWarning */ .o9);
    const report = (0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_8__/* .buildReport */ .F)(results, flags);
    const nights = format === "html" ? (0,_results_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readHistory */ .L)(paths[0] ?? "") : undefined;
    const text = await _report_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMATS */ .h[format]({ report, results, view: flags, nights });
    if (flags.output)
        save(flags.output, text);
    else
        (0,_console_js__WEBPACK_IMPORTED_MODULE_9__/* .printResult */ .RS)(text);
    return exitCodeFor(report, failOn);
}
function exitCodeFor(report, failOn) {
    const failure = (0,_verdict_fail_on_js__WEBPACK_IMPORTED_MODULE_7__/* .failureOf */ .g)(report, failOn);
    if (failure)
        (0,_console_js__WEBPACK_IMPORTED_MODULE_9__/* .printStatus */ .aL)(failure.reason);
    return failure?.exitCode ?? 0;
}
/** The format that the flag names, or else the output's extension. */
function formatOf({ format, output = "" }, formats, usual) {
    const names = Object.keys(formats);
    const asked = (format ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(output).slice(1)).toLowerCase();
    const known = names.find((name) => name === (OTHER_NAMES[asked] ?? asked));
    if (known || format === undefined)
        return known ?? usual;
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`There is no format "${format}". ${(0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_6__/* .suggest */ .Z)(format, names)}`);
}
function save(file, text) {
    if (/(^|\/)(trials\.jsonl|run\.json)$/.test(file))
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} would be overwritten. Name another file.`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    }
    catch (error) {
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} cannot be written (${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Name another file.`);
    }
}


/***/ }),

/***/ 11229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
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
// EXTERNAL MODULE: ./src/run/run.ts
var run_run = __webpack_require__(19240);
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
// EXTERNAL MODULE: ./src/verdict/report.ts + 8 modules
var verdict_report = __webpack_require__(48939);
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

// EXTERNAL MODULE: ./src/cli/home.ts
var home = __webpack_require__(8291);
// EXTERNAL MODULE: ./src/cli/live-progress.ts
var live_progress = __webpack_require__(31399);
// EXTERNAL MODULE: ./src/cli/report.ts
var cli_report = __webpack_require__(91086);
;// CONCATENATED MODULE: ./src/cli/run.ts



















function runCommand(bench, flags) {
    const failOn = (0,fail_on/* parseFailOn */.X)(flags.failOn);
    const shard = flags.shard === undefined ? undefined : (0,plan/* parseShard */.uK)(flags.shard);
    return (0,refs/* withRefs */.j)(flags.aa ? (0,plan/* againstItself */.BB)(bench) : bench, { findBase: repository/* mergeBase */.w, warn: console/* printWarning */.o9 }, (resolved) => runPlan((0,plan/* makePlan */.Cs)(resolved, { ...flags, shard }), flags, failOn));
}
async function runPlan(plan, flags, failOn) {
    if (flags.dryRun) {
        (0,console/* printResult */.RS)(describePlan(plan));
        return 0;
    }
    const out = (0,external_node_path_.resolve)(flags.out ?? (0,home/* freshFolder */.l)(plan.bench.name));
    const signal = (0,signals/* interruptSignal */.CW)();
    const { results, broken } = await (0,run_run/* runBench */.w)(plan, {
        out,
        secrets: new secrets/* Secrets */.Sb(),
        observer: (0,live_progress/* newProgress */.g)(),
        signal,
    });
    const hasTrials = results.trials.length > 0;
    const isPart = (0,run/* missingShards */.Q0)(results.run).length > 0;
    const report = isPart ? (0,verdict_report/* buildShardReport */.T)(results) : (0,verdict_report/* buildReport */.F)(results);
    for (const cause of broken)
        (0,console/* printStatus */.aL)(cause);
    if (hasTrials)
        (0,console/* printResult */.RS)(formats/* FORMATS */.h.table({ report }));
    if ((0,external_node_fs_.existsSync)(out))
        await (0,formats/* writeReports */.L)(out, { report, results });
    const resume = signal.aborted || broken.length > 0 || results.run.plans.at(-1)?.budgetStop
        ? ` To go on, run again with --out ${(0,shell/* quote */.hD)((0,paths/* shownPath */.pS)(out))}`
        : "";
    if (hasTrials)
        (0,console/* printStatus */.aL)(`\nResults are in ${(0,paths/* shownPath */.pS)(out)}.${resume}`);
    if (signal.reason instanceof signals/* Interrupted */.j$)
        return signal.reason.exitCode;
    return broken.length > 0 ? 3 : (0,cli_report.exitCodeFor)(report, isPart ? [] : failOn);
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

/***/ 62213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ readAnyResults)
});

// EXTERNAL MODULE: ./src/results/gather.ts
var gather = __webpack_require__(74003);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/paths.ts
var system_paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/results/infer.ts
var infer = __webpack_require__(23030);
// EXTERNAL MODULE: ./src/results/read.ts + 1 modules
var read = __webpack_require__(18447);
// EXTERNAL MODULE: ./src/results/shape.ts
var shape = __webpack_require__(2383);
// EXTERNAL MODULE: ./src/results/trial.ts
var results_trial = __webpack_require__(66794);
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
    const rows = [...distinct.values()].map(({ value, where }) => (0,read/* validate */.tf)(rowShape, withCamelKeys(value), where));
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
/** A row that went through a notebook may have `tokens_in`, which would otherwise read as unknown usage. */
function withCamelKeys(row) {
    if (!(0,system_text/* isRecord */.u4)(row))
        return row;
    const camel = (key) => key.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
    return Object.fromEntries(Object.entries(row).map(([key, value]) => [camel(key), value]));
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
        replayed: false,
        startedAt: row.ts,
        host: null,
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/tokenizer.ts
var tokenizer = __webpack_require__(73319);
// EXTERNAL MODULE: ./src/bench/input.ts
var input = __webpack_require__(25794);
// EXTERNAL MODULE: ./src/bench/problems.ts
var problems = __webpack_require__(37364);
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
    // It brings the YAML parser, which would slow every report.
    const { readJson } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9866)]).then(__webpack_require__.bind(__webpack_require__, 99866));
    const file = (0,external_node_path_.join)(folder, (0,layout/* evaluationFile */.DX)(MODE));
    const where = `${(0,system_paths/* shownPath */.pS)(file)}:1`;
    const stored = (0,system_paths/* kindOf */.I)(file) ? (0,problems/* orThrow */.aU)((problems) => readJson(file, problems)) : { models: [] };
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
    const content = ((0,system_paths/* kindOf */.I)(file) && (0,problems/* orThrow */.aU)((problems) => (0,input/* readInput */.R5)(file, problems))) ?? "";
    return new RegExp(`^## ${layout/* REPLY_HEADING */.aZ}[ \\t]*\\n(.*)`, "ms").exec(content)?.[1]?.trim();
}

;// CONCATENATED MODULE: ./src/compat/results.ts






/** Reads our own results, or those of another tool. */
async function readAnyResults(paths, warn) {
    const contextRuns = await fromContextBench(paths, warn);
    if (contextRuns)
        return contextRuns;
    const parts = (0,gather/* readParts */.f)(paths, warn);
    const foreign = parts.filter(({ lines }) => isAgentBenchRow((0,collections/* firstOf */.Ku)(lines)?.value));
    if (foreign.length === 0)
        return (0,gather/* gatherResults */.E)(parts, warn);
    const own = parts.find((part) => (0,collections/* firstOf */.Ku)(part.lines) && !foreign.includes(part));
    if (own)
        throw new errors/* UsageError */.eb(`${(0,system_paths/* shownPath */.pS)(own.file)} is not from agent-bench, as the rest are. Report each alone.`);
    return fromAgentBench(foreign.flatMap(({ lines }) => [...lines]));
}


/***/ }),

/***/ 96071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ withRefs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _bench_arms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39883);
/* harmony import */ var _bench_problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37364);
/* harmony import */ var _bench_schema_bench_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20534);
/* harmony import */ var _bench_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70831);
/* harmony import */ var _system_watchdog_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47022);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34969);
/* harmony import */ var _workspace_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1109);









/**
 * Runs some work on a bench whose tasks' refs have been looked up, and whose `ref` arms have been checked out,
 * or skipped where there is nothing to check out.
 */
async function withRefs(written, options, work) {
    const tasks = [];
    for (const task of written.tasks)
        tasks.push(await pinned(task, options));
    written.problems.throwIfAny();
    const bench = { ...written, tasks };
    if (!bench.arms.some((arm) => arm.ref))
        return work(bench);
    const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L.around((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(bench.file), options.credentials);
    const scratch = (0,_system_watchdog_js__WEBPACK_IMPORTED_MODULE_6__/* .makeTemporaryFolder */ .wE)();
    try {
        const arms = [];
        for (const [index, arm] of bench.arms.entries()) {
            const { ref } = arm;
            const commit = ref && repository && (await commitFor(ref, repository, options));
            bench.problems.throwIfAny();
            const absent = ref ? "there is no base to compare with" : arm;
            const found = commit
                ? await checkOut(bench, arm, { ...ref, commit }, repository, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, `${index}`))
                : absent;
            if (typeof found === "string")
                options.warn(`The arm "${arm.name}" is skipped: ${found}.`);
            else
                arms.push(found);
        }
        const baseline = arms.find(({ name }) => name === bench.baseline.name) ?? arms[0] ?? bench.baseline;
        return await work({ ...bench, arms, baseline });
    }
    finally {
        (0,_workspace_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .remove */ .TF)(scratch);
    }
}
async function pinned(task, options) {
    const { ref, fixture = "" } = task;
    if (!ref)
        return task;
    const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L.around(fixture, options.credentials);
    const commit = repository && (await commitFor(ref, repository, options));
    if (!repository)
        ref.source.complain("The fixture lies in no git repository.", 'Point "fixture" at the one that has this ref.');
    else if (commit ? !(await repository.treeOf(commit, fixture)) : ref.name === "base")
        ref.source.complain(`"${ref.name}" does not have the fixture's folder.`, "Name another ref.");
    return { ...task, ref: { ...ref, commit } };
}
async function commitFor(ref, repository, { findBase }) {
    const name = ref.name === "base" ? await findBase(repository) : ref.name;
    if (name === undefined)
        return undefined;
    const cure = "Correct it, or fetch it first.";
    return ((await repository.commitOf(name)) ?? ref.source.complain(`git cannot find or fetch "${name}".`, cure));
}
/** The arm as that commit's own bench defines it, or why there is none. */
async function checkOut(bench, arm, ref, repository, folder) {
    await repository.export(ref.commit, folder);
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(repository.root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(bench.file)));
    // A bench that is new itself can still be applied to the old files.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(bench.file, file);
    }
    const problems = new _bench_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .Problems */ .Zw();
    const source = _bench_source_js__WEBPACK_IMPORTED_MODULE_5__/* .Source */ .k.read(file, _bench_schema_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchSchema */ .I, problems);
    // The old bench's other faults are no concern of this arm.
    const before = problems.count;
    const [past] = source ? (0,_bench_arms_js__WEBPACK_IMPORTED_MODULE_2__/* .readArms */ .S)(source.at("arms"), ref.of) : [];
    const where = `${ref.name} (${ref.commit.slice(0, 7)})`;
    if (!past)
        return `${where} has no arm "${ref.of}"`;
    const isWhole = problems.count === before &&
        past.servers.length >= (source?.at("arms", ref.of, "mcp").entries().length ?? 0);
    if (!isWhole)
        return `${where} lacks some of the files of "${ref.of}", or cannot be read`;
    const moved = { from: repository.root, to: folder };
    const command = arm.build?.command ?? past.build?.command;
    return {
        ...past,
        name: arm.name,
        ref,
        servers: past.servers.map((server) => ({
            ...server,
            moved,
            source: server.source.reportingTo(bench.problems),
        })),
        build: command === undefined ? undefined : { command, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) },
    };
}


/***/ })

};
