export const id = 7967;
export const ids = [7967,8813];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 73319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ countTokens),
/* harmony export */   y: () => (/* binding */ TOKENIZER)
/* harmony export */ });
/** One yardstick for every server's reply, whichever model would have read it. */
const TOKENIZER = "o200k_base";
/** The time to split one unbroken run grows with its square, and no real word is this long. */
const LONGEST_RUN = /\S{2000}|\s{2000}/g;
async function countTokens(text) {
    const { countTokens: count } = await __webpack_require__.e(/* import() */ 3957).then(__webpack_require__.bind(__webpack_require__, 43957));
    const ends = [...text.matchAll(LONGEST_RUN)].map((run) => run.index + run[0].length);
    const pieces = [0, ...ends].map((start, index) => text.slice(start, ends[index]));
    return pieces.reduce((total, piece) => total + count(piece, { disallowedSpecial: new Set() }), 0);
}


/***/ }),

/***/ 25794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R5: () => (/* binding */ readInput),
/* harmony export */   TM: () => (/* binding */ LARGEST_TEXT_MB),
/* harmony export */   cF: () => (/* binding */ LARGEST_FILE_MB),
/* harmony export */   mh: () => (/* binding */ lineAt)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);




const LARGEST_FILE_MB = 10;
/** For what goes whole into a prompt or an environment, where even this would not fit. */
const LARGEST_TEXT_MB = 1;
const CHUNK_BYTES = 65_536;
/** The text of a file that a user wrote, unless it is too large or its bytes could be read in several ways. */
function readInput(file, problems, largestMb = LARGEST_FILE_MB) {
    const top = { file, line: 1 };
    let bytes;
    try {
        bytes = readAtMost(file, largestMb * 1e6);
    }
    catch (error) {
        return problems.add(top, `The file cannot be read (${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}).`, "Check its path and permissions.");
    }
    if (!bytes)
        return problems.add(top, `The file is over ${largestMb} MB.`, "Shorten it, or name another file.");
    const text = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes);
    const garbled = text.search((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? /\0/ : /[\0\ufffd]/);
    if (garbled < 0)
        return text;
    return problems.add({ file, line: lineAt(text, garbled) }, "The file is in an unknown encoding, or mixes two.", "Save all of it as UTF-8.");
}
function lineAt(text, offset) {
    let line = 1;
    for (let index = 0; index < offset; index++)
        if (text[index] === "\n")
            line++;
    return line;
}
/** Also counts as it reads, since a pipe has no size to ask for. */
function readAtMost(file, most) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, "r");
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(descriptor).size > most)
            return undefined;
        const chunks = [];
        for (let total = 0; total <= most;) {
            const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
            const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(descriptor, chunk);
            if (size === 0)
                return Buffer.concat(chunks);
            chunks.push(chunk.subarray(0, size));
            total += size;
        }
        return undefined;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 37364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ describeProblem),
/* harmony export */   Zw: () => (/* binding */ Problems),
/* harmony export */   aU: () => (/* binding */ orThrow),
/* harmony export */   xL: () => (/* binding */ ConfigError)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69145);


/** Nobody reads more, and a file of nothing but mistakes would take long to go through. */
const MOST_PROBLEMS = 100;
class ConfigError extends _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb {
    problems;
    constructor(problems) {
        const lines = problems.map(describeProblem);
        if (lines.length >= MOST_PROBLEMS)
            lines.push(`Stopped after ${MOST_PROBLEMS} problems.`);
        super(lines.join("\n"));
        this.problems = problems;
    }
}
function describeProblem({ file, line, cause, cure }) {
    return `${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(file)}:${line}: ${cause} ${cure}`;
}
/** Gathers problems, so that the user sees them all at once. */
class Problems {
    found = new Map();
    add({ file, line }, cause, cure) {
        this.found.set(`${file}:${line}:${cause}`, { file, line, cause, cure });
        if (this.found.size >= MOST_PROBLEMS)
            this.throwIfAny();
        return undefined;
    }
    get count() {
        return this.found.size;
    }
    get all() {
        return [...this.found.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    }
    throwIfAny() {
        if (this.found.size > 0)
            throw new ConfigError(this.all);
    }
}
/** Does some reading, and throws all that it finds wrong. */
function orThrow(read) {
    const problems = new Problems();
    const result = read(problems);
    problems.throwIfAny();
    return result;
}


/***/ }),

/***/ 78273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showCommand: () => (/* binding */ showCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _compat_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62213);
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83578);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87496);
/* harmony import */ var _report_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39882);
/* harmony import */ var _results_details_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38668);
/* harmony import */ var _results_pick_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18553);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69145);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36290);
/* harmony import */ var _console_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81783);










/** Prints the trial that the filters pick, or lists them if they pick several. */
async function showCommand(path, filters) {
    if ((0,_system_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOf */ .I)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, _results_details_js__WEBPACK_IMPORTED_MODULE_4__/* .FILES */ .cn.trajectory)))
        return showCommand((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path, "../.."), { ...filters, id: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)) });
    const results = await (0,_compat_results_js__WEBPACK_IMPORTED_MODULE_1__/* .readAnyResults */ .X)([path], _console_js__WEBPACK_IMPORTED_MODULE_8__/* .printWarning */ .o9);
    const trials = (0,_results_pick_js__WEBPACK_IMPORTED_MODULE_5__/* .pickTrials */ .B)(results, filters);
    const [only] = trials;
    if (only && trials.length === 1) {
        const folder = (0,_results_details_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(results, only);
        (0,_console_js__WEBPACK_IMPORTED_MODULE_8__/* .printResult */ .RS)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .drawForTerminal */ .K)((0,_report_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .trialDocument */ .ql)(only, folder ? (0,_results_details_js__WEBPACK_IMPORTED_MODULE_4__/* .readDetails */ .LF)(folder) : undefined)));
        return 0;
    }
    const sorted = trials.toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
    const table = (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_9__/* .tableOf */ .c)(sorted, [
        { title: "id", align: "left", cell: ({ id }) => id },
        { title: "outcome", align: "left", cell: ({ outcome }) => outcome },
        { title: "reason", align: "left", cell: ({ reason }) => (0,_system_text_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(reason ?? "", 80) },
    ]);
    (0,_console_js__WEBPACK_IMPORTED_MODULE_8__/* .printResult */ .RS)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .drawForTerminal */ .K)([table]));
    (0,_console_js__WEBPACK_IMPORTED_MODULE_8__/* .printStatus */ .aL)(`\n${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(trials.length, "trial")}. To see one, add its id.`);
    return 0;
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


/***/ }),

/***/ 39882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   bw: () => (/* binding */ voteLine),
/* harmony export */   ql: () => (/* binding */ trialDocument),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);
/* harmony import */ var _verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52724);
/* harmony import */ var _verdict_metrics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56152);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83578);




/** A trial's figures in one line. */
function factsOf(trial) {
    const known = ["toolCalls", "diffLines"].flatMap((metric) => {
        const value = (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(metric, _verdict_metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[metric](trial));
        return value === undefined ? [] : `${_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .FIGURES */ .SL[metric].title}: ${value}`;
    });
    const tokens = `${(0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("tokens", (0,_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k8)(trial)) ?? "unknown"} tokens`;
    return [tokens, (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("costUsd", trial.costUsd), (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("wallMs", trial.wallMs), ...known]
        .filter(Boolean)
        .join(", ");
}
function voteLine({ judge, pass, reason }) {
    return `${judge} ${pass === null ? "abstained" : pass ? "passed it" : "failed it"}: ${reason ?? ""}`;
}
function stepsOf({ messages, answer }) {
    const calls = messages.flatMap((message) => message.toolCalls);
    let results = 0;
    const steps = messages.flatMap(({ role, text, reasoning, toolCalls, toolCallId }) => {
        if (role === "tool") {
            const inOrder = calls[results++];
            const call = inOrder?.id === toolCallId ? inOrder : (calls.find(({ id }) => id === toolCallId) ?? inOrder);
            return [{ kind: role, title: `result of ${call?.name ?? "a call"}`, text }];
        }
        const said = [
            { kind: "reasoning", title: "reasoning", text: reasoning },
            { kind: role, title: role, text },
        ];
        return [
            ...said.filter((step) => step.text),
            ...toolCalls.map((call) => ({ kind: "call", title: `call of ${call.name}`, text: call.arguments })),
        ];
    });
    // A oneshot or command agent's answer is in no message.
    const isShown = !answer || steps.at(-1)?.text.trim() === answer;
    return isShown ? steps : [...steps, { kind: "assistant", title: "answer", text: answer }];
}
/** A whole trial for a terminal, which is read from the bottom, so the outcome comes last. */
function trialDocument(trial, details) {
    const { model, arm, task, repeat, outcome, reason, gates, votes } = trial;
    const section = (title, text) => text ? [{ kind: "details", title, blocks: [{ kind: "code", text: text.trimEnd() }] }] : [];
    const turns = details?.turns.map((turn, index) => ({ ...turn, number: index + 1 })) ?? [];
    const turnsTable = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c)(turns, [
        { title: "request", cell: ({ number }) => String(number) },
        { title: "input tokens", cell: ({ input }) => (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("tokens", input) ?? "unknown" },
        { title: "output tokens", cell: ({ output }) => (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("tokens", output) ?? "unknown" },
    ]);
    const label = [trial.simulated && "simulated", trial.replayed && "replayed"].filter(Boolean).join(", ");
    const verdicts = [
        ...gates.map(({ name, pass, detail }) => `${pass ? "pass" : "fail"} ${name}${detail ? `: ${detail}` : ""}`),
        ...votes.map(voteLine),
    ];
    return [
        { kind: "heading", text: `${task} #${repeat}, ${arm} on ${model}${label && ` (${label})`}` },
        ...(details
            ? stepsOf(details).flatMap((step) => section(`[${step.title}]`, step.text || "(empty)"))
            : []),
        ...(details
            ? []
            : [{ kind: "paragraph", text: "Its own folder is not here, so only its line is shown." }]),
        ...(turns.length > 0 ? [turnsTable] : []),
        ...section("Patch", details?.patch === "" ? "(no change)" : details?.patch),
        ...section("Reference", details?.reference),
        ...section("Gate output", details?.gateLog),
        ...(verdicts.length > 0 ? [{ kind: "list", items: verdicts }] : []),
        { kind: "paragraph", lead: `${outcome.toUpperCase()}:`, text: `${factsOf(trial)}. ${reason ?? ""}` },
    ];
}


/***/ }),

/***/ 38668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ readDetails),
/* harmony export */   cX: () => (/* binding */ readTrajectory),
/* harmony export */   cn: () => (/* binding */ FILES),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18447);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2383);




/** The files of a trial's folder. */
const FILES = {
    trajectory: "trajectory.json",
    traffic: "traffic.jsonl",
    patch: "patch.diff",
    reference: "reference.diff",
    gateLog: "gates.log",
    agentLog: "agent.log",
};
const messageShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({
    role: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)("system", "user", "assistant", "tool"),
    text: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    reasoning: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, ""),
    toolCalls: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({ id: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, name: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, arguments: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq })), []),
    toolCallId: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, ""),
});
const trajectoryShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({
    answer: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    /** Whether the agent ended by itself, on a sound rig, so that its work is fit to grade. */
    finished: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt),
    /** Whether a secret was taken out of its answer or patch, which are then not what was graded. */
    redacted: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, false),
    /** Where the trial ran, as its messages spell it. */
    folder: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, ""),
    messages: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(messageShape),
    /** As the tools gate sees them. */
    calls: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, aliases: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq), isReal: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt })), []),
    /** The tokens of each request, side requests included. */
    turns: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({ input: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj), output: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj) })), []),
});
/** A trial's own folder, if it came with one. An id from a stranger's file may lead nowhere else. */
function folderOf({ homes }, { id }) {
    const home = homes?.get(id);
    const folder = home && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(id) === id && !id.startsWith(".") ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, "trials", id) : undefined;
    return folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILES.trajectory)) ? folder : undefined;
}
function readTrajectory(folder) {
    return (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readStored */ .CL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILES.trajectory), trajectoryShape);
}
function readDetails(folder) {
    const optional = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), "utf8") : undefined;
    return {
        ...readTrajectory(folder),
        patch: optional(FILES.patch),
        reference: optional(FILES.reference),
        gateLog: optional(FILES.gateLog),
    };
}


/***/ }),

/***/ 18553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ pickTrials)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23597);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7119);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17427);




/** The trials that some filters pick. An id may be a glob, or any part of one. */
function pickTrials({ run, trials }, filters) {
    const tests = ["model", "arm", "task"].map((kind) => {
        const names = new Set((0,_system_names_js__WEBPACK_IMPORTED_MODULE_1__/* .pickNames */ .Y)(kind, (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedNames */ .$u)(run, kind), filters[kind]));
        return (trial) => names.has(trial[kind]);
    });
    const picked = trials.filter((trial) => tests.every((test) => test(trial)));
    const { id } = filters;
    if (id === undefined)
        return picked;
    const exact = picked.filter((trial) => trial.id === id);
    const found = exact.length > 0 ? exact : picked.filter((trial) => (0,_system_names_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesName */ .H)(trial.id, `*${id}*`));
    if (found.length > 0)
        return found;
    const meant = (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(id, picked.map((trial) => trial.id));
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`There is no trial "${id}". ${meant ? `Did you mean "${meant}"?` : "To list them, run show with no id."}`);
}


/***/ }),

/***/ 17427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ plannedNames),
/* harmony export */   Ju: () => (/* binding */ blockKey),
/* harmony export */   Q0: () => (/* binding */ missingShards),
/* harmony export */   ck: () => (/* binding */ DEFAULT_RULES),
/* harmony export */   rg: () => (/* binding */ runShape)
/* harmony export */ });
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72368);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2383);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66794);




const names = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq);
/** A model, arm or task as it was run. Files are stood for by their hashes. */
const entryShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, hash: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, definition: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .anything */ .D8) });
/** How a run is judged. */
const rulesShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    stop: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("fixed", "early"),
    /** Nothing means cost where every trial has one, else tokens. */
    spend: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("cost", "tokens", "time")),
    /** The smallest changes that matter, as fractions. */
    margins: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ passRate: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj, spend: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj }),
});
const DEFAULT_RULES = { stop: "fixed", spend: null, margins: { passRate: 0.1, spend: 0.1 } };
/** What one command set out to run. */
const planShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    models: names,
    arms: names,
    tasks: names,
    repeats: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE,
    shard: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ index: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE, count: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE })),
    split: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("blocks", "arms"),
    rules: rulesShape,
    /** `missing` is a sandbox that was wanted and could not be had. */
    sandbox: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("bubblewrap", "none", "missing")),
    /** The comparisons of the whole bench, filters aside. An early stop must still hold when the rest are added. */
    comparisons: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd,
    /** The budget at which it stopped, if it did, and the blocks that it left unrun, as `blockKey` writes them. */
    budgetStop: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ budget: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, unrun: names })),
    seed: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd,
    concurrency: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE,
    startedAt: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
});
/** run.json */
const runShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    format: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT */ .uB),
    name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    /** Stands for the whole bench, filters aside, so that parts of different benches are not merged. */
    outline: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    baseline: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    /** Each arm from another git ref, with the arm whose own baseline it is. */
    ownBaselines: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ arm: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, baseline: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq })),
    judgedTasks: names,
    aa: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt,
    /** Whether its trials were graded again after they ran, or ran again on recorded replies. */
    derived: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("regrade", "replay")),
    models: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(entryShape),
    arms: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(entryShape),
    tasks: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(entryShape),
    plans: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(planShape),
    versions: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    machine: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .anything */ .D8),
});
/** All that was planned, in order. A shard describes only what it ran itself, so the plans are what is read. */
function plannedNames(run, kind) {
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(run.plans.flatMap((plan) => plan[`${kind}s`]));
}
/** The shards, as I/N, that are not part of this record though others of their run are. */
function missingShards({ plans }) {
    const shards = plans.flatMap((plan) => plan.shard ?? []);
    if (shards.length < plans.length)
        return [];
    const count = shards.at(-1)?.count ?? 0;
    const indices = Array.from({ length: count }, (_, index) => index + 1);
    return indices
        .filter((index) => !shards.some((shard) => shard.index === index))
        .map((index) => `${index}/${count}`);
}
function blockKey(model, task, repeat) {
    return [(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(model), (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(task), repeat].join("__");
}


/***/ }),

/***/ 2383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   D8: () => (/* binding */ anything),
/* harmony export */   DH: () => (/* binding */ Mismatch),
/* harmony export */   IE: () => (/* binding */ ordinal),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   lM: () => (/* binding */ sparse),
/* harmony export */   me: () => (/* binding */ nullable),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   or: () => (/* binding */ or),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);
// The few checks that stored results need. Loading a schema library would double the time of a report.

class Mismatch extends Error {
    expected;
    path = [];
    constructor(expected) {
        super();
        this.expected = expected;
    }
}
function shape(schema, read, isOptional = false) {
    return Object.assign(read, { schema, isOptional });
}
function plain(expected, schema, fits) {
    return shape(schema, (value) => {
        if (fits(value))
            return value;
        throw new Mismatch(expected);
    });
}
const text = plain("text", { type: "string" }, (value) => typeof value === "string");
const flag = plain("true or false", { type: "boolean" }, (value) => typeof value === "boolean");
const integer = plain("a whole number", { type: "integer" }, Number.isSafeInteger);
const ordinal = plain("a whole number from 1", { type: "integer", minimum: 1 }, (value) => Number.isSafeInteger(value) && Number(value) > 0);
const amount = plain("a number from 0", { type: "number", minimum: 0 }, (value) => Number.isFinite(value) && Number(value) >= 0);
const anything = shape({}, (value) => value);
const mapping = plain("a JSON object", { type: "object" }, _system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4);
const sequence = plain("a list", { type: "array" }, Array.isArray);
function oneOf(...values) {
    return plain(values.map((value) => JSON.stringify(value)).join(" or "), { enum: values }, (value) => values.includes(value));
}
function orNull({ schema }) {
    return "type" in schema
        ? { ...schema, type: [schema.type, "null"] }
        : { anyOf: [schema, { type: "null" }] };
}
/** Null or absent reads as the fallback. */
function or(inner, fallback) {
    return shape(orNull(inner), (value) => (value === null || value === undefined ? fallback : inner(value)), true);
}
function nullable(inner) {
    return or(inner, null);
}
function listOf(item) {
    return shape({ ...sequence.schema, items: item.schema }, (value) => sequence(value).map((element, index) => within(String(index), item, element)));
}
function mapOf(entry) {
    return shape({ ...mapping.schema, additionalProperties: entry.schema }, (value) => Object.fromEntries(Object.entries(mapping(value)).map(([key, item]) => [key, within(key, entry, item)])));
}
/** Fields that it does not name are dropped, so that a later version may add some. */
function object(fields) {
    const entries = Object.entries(fields);
    const schema = {
        ...mapping.schema,
        properties: Object.fromEntries(entries.map(([key, field]) => [key, field.schema])),
        required: entries.filter(([, field]) => !field.isOptional).map(([key]) => key),
    };
    // Copies of one object share a layout, and take less memory than those that grow field by field.
    const blank = Object.fromEntries(entries.map(([key]) => [key, undefined]));
    return shape(schema, (value) => {
        const given = mapping(value);
        const read = { ...blank };
        for (const [key, field] of entries)
            read[key] = within(key, field, given[key]);
        return read;
    });
}
/** An object whose fields may all be null may be null itself. */
function sparse(inner) {
    return shape(orNull(inner), (value) => inner(value ?? {}), true);
}
function within(key, inner, value) {
    try {
        return inner(value);
    }
    catch (error) {
        if (error instanceof Mismatch)
            error.path.unshift(key);
        throw error;
    }
}


/***/ }),

/***/ 66794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ trialShape),
/* harmony export */   gF: () => (/* binding */ isGraded),
/* harmony export */   k: () => (/* binding */ trialId),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   lF: () => (/* binding */ NEVER_CALLED),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2383);


const FORMAT = 1;
/** How a tools gate's detail starts when a required call was not made. Reports look for it in stored trials. */
const NEVER_CALLED = "never called";
const figure = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj);
const fact = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt);
const part = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    kind: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("server", "skill", "instructions", "setting"),
    name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    offered: fact,
    used: fact,
});
/** One judge's opinion. An abstention has nulls, and the reason for it. */
const voteShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    judge: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    pass: fact,
    completeness: fact,
    relevance: fact,
    score: figure,
    confidence: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    reason: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    tokens: figure,
    costUsd: figure,
});
/** One line of trials.jsonl. What does not apply, or is not known, is null. */
const trialShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    format: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(FORMAT),
    id: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    attempt: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE,
    model: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    arm: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    task: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    repeat: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE,
    outcome: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("pass", "fail", "error", "invalid"),
    reason: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    gates: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, pass: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, detail: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq) })),
    usage: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .sparse */ .lM)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
        input: figure,
        cachedInput: figure,
        cacheWrite: figure,
        output: figure,
        reasoning: figure,
        requests: figure,
        /** A request was cut off, so more was spent than is counted. */
        partial: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, false),
    })),
    /** Who counted the usage, cost and tool calls. */
    countedBy: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("meter", "agent", "tokenizer"), "meter"),
    agent: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, version: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq) })),
    costUsd: figure,
    wallMs: figure,
    tools: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .sparse */ .lM)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ calls: figure, errors: figure, byName: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj), {}) })),
    exposure: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .sparse */ .lM)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ offered: fact, used: fact, parts: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(part), []) })),
    diff: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ files: figure, lines: figure, minimality: figure })),
    regressionFree: fact,
    lintClean: fact,
    /** `toolMs` is all of the agent's time that was not the model's. */
    speed: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ firstTokenMs: figure, outputPerSecond: figure, modelMs: figure, toolMs: figure })),
    /** `models` are the names that the replies bore. */
    server: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ kind: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), version: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), models: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), otherClients: fact })),
    gpu: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
        name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        memoryMiB: figure,
        utilisation: figure,
        energyJoules: figure,
        throttling: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
        otherProcesses: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    })),
    votes: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(voteShape), []),
    context: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ tokens: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj, tokenizer: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, coverage: figure, missing: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), fallback: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt })),
    simulated: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, false),
    /** It ran on recorded replies, and is no evidence. */
    replayed: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, false),
    startedAt: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    /** The name of the machine that ran it. */
    host: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
});
/** Also the name of the trial's folder. */
function trialId({ model, arm, task, repeat }) {
    return [(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(model), (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(arm), (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(task), repeat].join("__");
}
/** Whether the trial says something about its task. The others are lost. */
function isGraded(trial) {
    return trial.outcome === "pass" || trial.outcome === "fail";
}
function tokensOf({ usage }) {
    return usage.input === null || usage.output === null ? null : usage.input + usage.output;
}


/***/ }),

/***/ 72368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   HN: () => (/* binding */ inParallel),
/* harmony export */   Ku: () => (/* binding */ firstOf),
/* harmony export */   LG: () => (/* binding */ mapValues)
/* harmony export */ });
/** Map.groupBy, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function unique(items) {
    return [...new Set(items)];
}
function mapValues(record, change) {
    const entries = Object.entries(record);
    return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)]));
}
/** Works through some items, so many at a time. After a throw, those under way finish and no more begin. */
async function inParallel(items, width, work) {
    const queue = items.values();
    const failures = [];
    const isStopping = () => failures.length > 0;
    const worker = async () => {
        for (const item of queue)
            if (!isStopping())
                await work(item, isStopping);
    };
    await Promise.all(Array.from({ length: width }, () => worker().catch((error) => failures.push(error))));
    if (isStopping())
        throw failures[0];
}
function firstOf([first]) {
    return first;
}


/***/ }),

/***/ 52261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   Mv: () => (/* binding */ LONGEST_TIMER_MS),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   ft: () => (/* binding */ DURATION)
/* harmony export */ });
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const PART = /(\d+(?:\.\d+)?) ?(ms|s|m|h)/g;
/** Timers overflow after 24.8 days. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const DURATION = /^(\d+(\.\d+)? ?(ms|s|m|h) ?)+$/;
/** Reads a text that matches DURATION, such as "90s" or "1h30m". */
function parseDuration(text) {
    const parts = [...text.matchAll(PART)].map(([, amount, unit = ""]) => Number(amount) * (UNIT_MS[unit] ?? 0));
    return Math.min(Math.round(parts.reduce((sum, ms) => sum + ms, 0)), LONGEST_TIMER_MS);
}
function formatDuration(ms) {
    if (ms < 999.5)
        return `${Math.round(ms)}ms`;
    if (ms < 59_950)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const [seconds, minutes] = [Math.round(ms / 1000), Math.round(ms / 60_000)];
    if (seconds < 3600)
        return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ""}`;
    return `${Math.floor(minutes / 60)}h${minutes % 60 ? `${minutes % 60}m` : ""}`;
}


/***/ }),

/***/ 97277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   y: () => (/* binding */ slug)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/** Sixteen hex digits that stand for some bytes, or for a JSON value whatever the order of its keys. */
function digest(value) {
    const bytes = value instanceof Uint8Array ? value : JSON.stringify(value ?? null, withSortedKeys);
    // Loaded on first use: a report needs no hash, and would start slower for it.
    const { createHash } = process.getBuiltinModule("node:crypto");
    return createHash("sha256").update(bytes).digest("hex").slice(0, 16);
}
function withSortedKeys(_key, value) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
}
/** A name that is safe in any file system or artifact, and differs whenever the original does. */
function slug(name) {
    if (name.length <= 60 && /^[a-z0-9]+([._-][a-z0-9]+)*$/.test(name))
        return name;
    const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
    return [words.join("-").slice(0, 50), digest(name).slice(0, 8)].filter(Boolean).join("-");
}


/***/ }),

/***/ 29207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MZ: () => (/* binding */ argumentsText),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   U2: () => (/* binding */ tooDeepAt),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   ol: () => (/* binding */ MOST_DEPTH),
/* harmony export */   vj: () => (/* binding */ amount)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

// Agents and servers send all sorts, so a value of the wrong type reads as an empty one.
const record = (value) => ((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? value : {});
const records = (value) => (Array.isArray(value) ? value.filter(_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4) : []);
const text = (value) => (typeof value === "string" ? value : "");
const amount = (value) => typeof value === "number" && value >= 0 ? value : null;
/** The text of content that is a string or a list of parts. */
function textOf(content) {
    if (!Array.isArray(content))
        return text(content);
    return records(content)
        .flatMap((part) => text(part.text) || text(part.refusal) || [])
        .join("\n");
}
/** A call's arguments, whether they came as an object or as its text. */
function argumentsText(written) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(written) ? JSON.stringify(written) : text(written);
}
/** Far above any real file. */
const MOST_DEPTH = 64;
const ENOUGH_BRACKETS = new RegExp(`^(?:[^[{]*[[{]){${MOST_DEPTH + 1}}`);
/** Where JSON passes the limit on nesting. JSON.parse would take 50 bytes for each bracket before it got there. */
function tooDeepAt(json) {
    if (!ENOUGH_BRACKETS.test(json))
        return undefined;
    let [depth, isInText] = [0, false];
    for (let index = 0; index < json.length; index++) {
        const sign = json[index];
        if (sign === '"')
            isInText = !isInText;
        else if (sign === "\\")
            index++;
        else if (isInText)
            continue;
        else if (sign === "]" || sign === "}")
            depth--;
        else if ((sign === "[" || sign === "{") && ++depth > MOST_DEPTH)
            return index;
    }
    return undefined;
}


/***/ }),

/***/ 23597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ matchesName),
/* harmony export */   Y: () => (/* binding */ pickNames)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7119);


/** `*` stands for any text, slashes included, and `?` for one character. */
function matchesName(name, pattern) {
    const source = pattern.replace(/[^\w\s]/g, (sign) => ({ "*": ".*", "?": "." })[sign] ?? `\\${sign}`);
    return new RegExp(`^${source}$`, "s").test(name);
}
/** The names that a filter of comma-separated names or globs picks. Each part must pick one. */
function pickNames(kind, names, filter) {
    if (filter === undefined)
        return [...names];
    const patterns = names.includes(filter)
        ? [filter]
        : filter.split(/\s*,\s*/).filter((part, i) => part || i === 0);
    for (const pattern of patterns) {
        if (names.some((name) => matchesName(name, pattern)))
            continue;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`No ${kind} matches "${pattern}". ${(0,_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(pattern, names)}`);
    }
    return names.filter((name) => patterns.some((pattern) => matchesName(name, pattern)));
}


/***/ }),

/***/ 7119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ suggest),
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);


/** The name that was probably meant, if any is close. */
function nearest(word, names) {
    const typed = word.toLowerCase();
    const cost = (name) => {
        const related = name.length > 2 && typed.length > 2 && (typed.includes(name) || name.includes(typed));
        return Math.min((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, name), related ? 2 : Number.POSITIVE_INFINITY);
    };
    const [best] = names
        .map((name) => ({ name, cost: cost(name.toLowerCase()) }))
        .sort((a, b) => a.cost - b.cost);
    return best && best.cost <= Math.max(2, typed.length / 3) ? best.name : undefined;
}
/** The cure for a name that refers to nothing. */
function suggest(word, names) {
    const meant = nearest(word, names);
    if (meant !== undefined)
        return `Did you mean "${meant}"?`;
    return `Use ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names.length > 30 ? [...names.slice(0, 30), "another"] : names, "or")}.`;
}


/***/ }),

/***/ 69145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   pS: () => (/* binding */ shownPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** A path as the user would type it from here. */
function shownPath(file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(process.cwd(), file);
    return path.startsWith("../..") ? file : path || ".";
}
function kindOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory() ? "folder" : "file";
    }
    catch {
        return undefined;
    }
}
function isInside(path, folder) {
    return `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}


/***/ }),

/***/ 36765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ })

};
