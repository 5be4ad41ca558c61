export const id = 8213;
export const ids = [8213];
export const modules = {

/***/ 83578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ tableOf)
/* harmony export */ });
function tableOf(rows, columns) {
    const shown = columns.filter((column) => rows.some((row) => column.cell(row) !== undefined));
    return {
        kind: "table",
        columns: shown.map(({ title, align }) => ({ title, align: align ?? "right" })),
        rows: rows.map((row) => shown.map((column) => column.cell(row) ?? "–")),
    };
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ drawForTerminal)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/gu;
function drawForTerminal(blocks) {
    return `${blocks.map(draw).join("\n\n")}\n`;
}
function draw(block) {
    switch (block.kind) {
        case "heading":
            return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(block.text);
        case "paragraph":
            return wrap((0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${block.lead ?? ""} ${block.text}`), "");
        case "list":
            return block.items.map((item) => `- ${wrap((0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(item), "  ")}`).join("\n");
        case "code":
            return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(block.text).replace(/^(?=.)/gm, "  ");
        case "table":
            return drawTable(block);
        case "details":
            return `${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(block.title)}\n${block.blocks.map(draw).join("\n\n")}`;
    }
}
/** A terminal would break lines inside words. Anything else gets whole lines, which are easier to search. */
function wrap(text, indent) {
    const width = Math.min(process.stdout.columns || Number.POSITIVE_INFINITY, text.length + 9) - indent.length;
    return text.replace(new RegExp(`(.{1,${Math.max(20, width - 1)}})( |$)`, "g"), `$1\n${indent}`).trimEnd();
}
function drawTable({ columns, rows }) {
    const lines = [columns.map((column) => column.title), ...rows].map((row) => row.map((cell) => (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(cell)));
    const widths = columns.map((_, index) => lines.reduce((most, row) => Math.max(most, widthOf(row[index] ?? "")), 0));
    const pad = (cell, index) => {
        const gap = " ".repeat((widths[index] ?? 0) - widthOf(cell));
        return columns[index]?.align === "left" ? cell + gap : gap + cell;
    };
    return lines.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd()).join("\n");
}
function widthOf(text) {
    return /^[ -~]*$/.test(text) ? text.length : [...text.replace(/\p{M}/gu, "").replace(WIDE, "  ")].length;
}


/***/ }),

/***/ 74003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ gatherResults),
/* harmony export */   f: () => (/* binding */ readParts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);
/* harmony import */ var _system_memory_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65366);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69145);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36290);
/* harmony import */ var _infer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23030);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42958);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18447);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(29820);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66794);












/** From here on, memory matters more than a second of time. */
const LARGE_BYTES = 20e6;
/** Reads result folders, folders of them, and JSONL files. */
function readParts(paths, warn) {
    const files = paths.flatMap((path) => {
        const found = resultFiles((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path), 2);
        if (found.length > 0)
            return found.map((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file));
        const cause = (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(path) ? "holds no trials.jsonl" : "does not exist";
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${path} ${cause}. Name a result folder or a JSONL file.`);
    });
    if (files.reduce((bytes, file) => bytes + (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size, 0) > LARGE_BYTES)
        (0,_system_memory_js__WEBPACK_IMPORTED_MODULE_9__/* .keepHeapSmall */ .p)();
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(files).map((file) => {
        let hasWarned = false;
        const onTorn = (where) => {
            if (!hasWarned)
                warn(`${where}: The last line was cut short, and is left out.`);
            hasWarned = true;
        };
        return { file, lines: { [Symbol.iterator]: () => (0,_read_js__WEBPACK_IMPORTED_MODULE_7__/* .readLines */ .Se)(file, onTorn) } };
    });
}
function resultFiles(path, depth) {
    const kind = (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(path);
    if (kind === "file" && /\.(json|md|html|ya?ml)$/.test(path) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path) !== _results_js__WEBPACK_IMPORTED_MODULE_11__/* .RUN_FILE */ .z) {
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(path)} holds no trials. Name a result folder or a JSONL file.`);
    }
    if (kind === "file")
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path) === _results_js__WEBPACK_IMPORTED_MODULE_11__/* .RUN_FILE */ .z ? resultFiles((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), 0) : [path];
    if (!kind)
        return [];
    if ((0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, _results_js__WEBPACK_IMPORTED_MODULE_11__/* .TRIALS_FILE */ .X)))
        return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, _results_js__WEBPACK_IMPORTED_MODULE_11__/* .TRIALS_FILE */ .X)];
    const inside = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path)
        .sort()
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
    const own = inside.filter((entry) => entry.endsWith(".jsonl"));
    if (own.length > 0 || depth === 0)
        return own;
    return inside
        .filter((entry) => (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(entry) === "folder")
        .flatMap((folder) => resultFiles(folder, depth - 1));
}
/** Merges the shards of one bench. */
function gatherResults(parts, warn) {
    const records = parts.map(({ file }) => {
        const beside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), _results_js__WEBPACK_IMPORTED_MODULE_11__/* .RUN_FILE */ .z);
        return { file, run: (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(beside) ? (0,_read_js__WEBPACK_IMPORTED_MODULE_7__/* .readRun */ .cI)(beside) : undefined };
    });
    const bare = records.filter(({ run }) => !run).map(({ file }) => (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(file));
    if (bare.length > 0 && bare.length < records.length) {
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(bare)} has no ${_results_js__WEBPACK_IMPORTED_MODULE_11__/* .RUN_FILE */ .z} beside it, so it may be of another bench. Put it back.`);
    }
    const run = mergeRecords(records);
    const merged = mergeTrials(parts);
    const trials = merged.map(({ trial }) => trial);
    const homes = new Map(merged.map(({ trial, file }) => [trial.id, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)]));
    if (run)
        return { run, trials, homes };
    if (trials.length === 0)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`There are no trials in ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(bare)}.`);
    warn(`With no ${_results_js__WEBPACK_IMPORTED_MODULE_11__/* .RUN_FILE */ .z} beside the trials, the plan is unknown: it is taken to be fixed, and to be what is there.`);
    return { run: (0,_infer_js__WEBPACK_IMPORTED_MODULE_5__/* .inferRun */ .q)("trials", trials), trials, homes };
}
function mergeRecords(records) {
    let merged;
    for (const { file, run } of records) {
        if (!run)
            continue;
        const changed = merged ? (0,_merge_js__WEBPACK_IMPORTED_MODULE_6__/* .differences */ .tX)(merged, run) : [];
        if (merged && merged.outline !== run.outline)
            changed.push("their models, arms, tasks or rules");
        if (changed.length > 0) {
            const [first, other] = [records[0]?.file ?? "", file].map((path) => (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)));
            throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${first} and ${other} are runs of different benches: they differ in ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(changed)}. Report each alone.`);
        }
        merged = merged ? (0,_merge_js__WEBPACK_IMPORTED_MODULE_6__/* .mergeRuns */ .rV)(merged, run) : run;
    }
    return merged;
}
/** A copy of a trial counts once. Two different results for one trial would leave us to choose, so we refuse. */
function mergeTrials(parts) {
    const merged = new Map();
    for (const { file, lines } of parts) {
        for (const trial of (0,_read_js__WEBPACK_IMPORTED_MODULE_7__/* .standingTrials */ .So)(lines).values()) {
            const key = JSON.stringify([trial.model, trial.arm, trial.task, trial.repeat]);
            const rival = merged.get(key);
            if (rival && rival.trial.id !== trial.id) {
                throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(file)}: ${rival.trial.id} and ${trial.id} have the same model, arm, task and repeat. Number the repeats apart.`);
            }
            if (rival &&
                (0,_trial_js__WEBPACK_IMPORTED_MODULE_8__/* .isGraded */ .gF)(rival.trial) &&
                (0,_trial_js__WEBPACK_IMPORTED_MODULE_8__/* .isGraded */ .gF)(trial) &&
                JSON.stringify(rival.trial) !== JSON.stringify(trial)) {
                throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(rival.file)} and ${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(file)} each ran the trial ${trial.id}, so they are two runs and ` +
                    "not shards of one. Report each alone, or add repeats to one with --repeats.");
            }
            if (!rival || !(0,_trial_js__WEBPACK_IMPORTED_MODULE_8__/* .isGraded */ .gF)(rival.trial))
                merged.set(key, { trial, file });
        }
    }
    return [...merged.values()];
}


/***/ }),

/***/ 23030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ inferRun)
/* harmony export */ });
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72368);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17427);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66794);



/** A record for trials that came without one. Each arm of a model is taken to have been planned for all of its
 * tasks, unless the trials are of another origin, whose files can mix experiments. */
function inferRun(name, trials, origin) {
    const byModel = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(trials, (trial) => trial.model);
    const arms = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(trials.map((trial) => trial.arm));
    const plans = [...(0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(trials, ({ model, task }) => JSON.stringify([model, task])).values()].map((same) => ({
        models: (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(same.map((trial) => trial.model)),
        arms: (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)((origin ? same : (byModel.get(same[0]?.model ?? "") ?? [])).map((trial) => trial.arm)),
        tasks: (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(same.map((trial) => trial.task)),
        repeats: same.reduce((most, trial) => Math.max(most, trial.repeat), 1),
        shard: null,
        split: "blocks",
        rules: _run_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_RULES */ .ck,
        sandbox: null,
        budgetStop: null,
        comparisons: 0,
        seed: 0,
        concurrency: 1,
        startedAt: null,
    }));
    return {
        format: _trial_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMAT */ .uB,
        name,
        outline: "",
        baseline: arms.includes("baseline") ? "baseline" : (arms[0] ?? ""),
        ownBaselines: [],
        judgedTasks: (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(trials.filter((trial) => trial.votes.length > 0).map((trial) => trial.task)),
        aa: false,
        derived: null,
        models: [],
        arms: [],
        tasks: [],
        plans,
        versions: {},
        machine: {},
    };
}


/***/ }),

/***/ 42958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F$: () => (/* binding */ changedKeys),
/* harmony export */   rV: () => (/* binding */ mergeRuns),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);


const KINDS = ["model", "arm", "task"];
/** What two records of a run disagree on, such as `the arm "docs" (its instructions)`. */
function differences(earlier, later) {
    const changed = KINDS.flatMap((kind) => {
        const known = new Map(earlier[`${kind}s`].map((entry) => [entry.name, entry]));
        return later[`${kind}s`].flatMap((entry) => {
            const before = known.get(entry.name);
            if (!before || before.hash === entry.hash)
                return [];
            return [`the ${kind} "${entry.name}" (its ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(changedKeys(before, entry)) || "hash"})`];
        });
    });
    const renamed = earlier.name === later.name ? [] : [`the bench's name ("${earlier.name}", "${later.name}")`];
    const isMixed = (earlier.derived === "replay") !== (later.derived === "replay");
    return [
        ...renamed,
        ...(earlier.aa === later.aa ? [] : ["--aa"]),
        ...(isMixed ? ["whether the replies are real or replayed"] : []),
        ...changed,
    ];
}
function changedKeys({ definition: a }, { definition: b }) {
    return Object.keys({ ...a, ...b }).filter((key) => (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(a[key]) !== (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(b[key]));
}
/** One record of two that have no differences. */
function mergeRuns(earlier, later) {
    const byName = (entry) => entry.name;
    return {
        ...later,
        derived: later.derived ?? earlier.derived,
        ownBaselines: union(earlier.ownBaselines, later.ownBaselines, (pair) => pair.baseline),
        judgedTasks: union(earlier.judgedTasks, later.judgedTasks, (task) => task),
        models: union(earlier.models, later.models, byName),
        arms: union(earlier.arms, later.arms, byName),
        tasks: union(earlier.tasks, later.tasks, byName),
        plans: withoutRepeats([...earlier.plans, ...later.plans]),
    };
}
/** A plain resume adds nothing. A return to earlier rules does, since the last plan's rules are the ones in force. */
function withoutRepeats(plans) {
    const keys = plans.map((plan) => (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)({ ...plan, startedAt: null }));
    return plans.filter((_, index) => keys[index] !== keys[index - 1]);
}
function union(first, second, keyOf) {
    const keys = new Set(first.map(keyOf));
    return [...first, ...second.filter((item) => !keys.has(keyOf(item)))];
}


/***/ }),

/***/ 18447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Se: () => (/* binding */ readLines),
  cI: () => (/* binding */ readRun),
  CL: () => (/* binding */ readStored),
  So: () => (/* binding */ standingTrials),
  tf: () => (/* binding */ validate)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(36765);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/system/lines.ts




const CHUNK_BYTES = 2 ** 16;
const LONGEST_LINE = 16e6;
/** The lines of a file of any size, however it was saved. */
function* linesOfFile(file) {
    try {
        yield* linesOf(chunksOf(file));
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(file)} cannot be read (${(0,errors/* messageOf */.bD)(error)}). Name another file.`);
    }
}
/** The first chunk must have two bytes, if there are so many. */
function* linesOf(chunks) {
    let decoder;
    let [rest, number, isAfterReturn] = ["", 0, false];
    for (const bytes of chunks) {
        decoder ??= decoderFor((0,system_text/* encodingOf */.P$)(bytes));
        const decoded = decoder.chunk(bytes);
        const pieces = decoded.slice(isAfterReturn && decoded.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
        if (decoded)
            isAfterReturn = decoded.endsWith("\r");
        const last = pieces.pop();
        for (const piece of pieces) {
            yield { text: decoder.line(rest + piece), number: ++number, isEnded: true };
            rest = "";
        }
        rest += last;
        if (rest.length > LONGEST_LINE)
            throw new Error(`line ${number + 1} is over ${LONGEST_LINE / 1e6} MB`);
    }
    yield { text: decoder?.line(rest) ?? "", number: number + 1, isEnded: false };
}
/** Whether bytes are UTF-8 shows only in a whole line, so until then each stands for itself. */
function decoderFor(encoding) {
    const wide = new TextDecoder(encoding);
    if (encoding !== "utf-8")
        return { chunk: (bytes) => wide.decode(bytes, { stream: true }), line: (text) => text };
    return {
        chunk: ({ buffer, byteOffset, length }) => Buffer.from(buffer, byteOffset, length).toString("latin1"),
        line: (text) => (/[\x80-\xff]/.test(text) ? (0,system_text/* decodeText */.g7)(Buffer.from(text, "latin1")) : text),
    };
}
function* chunksOf(file) {
    const descriptor = (0,external_node_fs_.openSync)(file, "r");
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    try {
        for (let size = (0,external_node_fs_.readSync)(descriptor, buffer); size > 0; size = (0,external_node_fs_.readSync)(descriptor, buffer))
            yield buffer.subarray(0, size);
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}

// EXTERNAL MODULE: ./src/results/run.ts
var run = __webpack_require__(17427);
// EXTERNAL MODULE: ./src/results/shape.ts
var results_shape = __webpack_require__(2383);
// EXTERNAL MODULE: ./src/results/trial.ts
var trial = __webpack_require__(66794);
;// CONCATENATED MODULE: ./src/results/read.ts










const LARGEST_FILE_MB = 200;
/** Each line of a JSONL file, one at a time. `onTorn` hears where the last one is, if a crash cut it short. */
function* readLines(file, onTorn = () => { }) {
    const shown = (0,paths/* shownPath */.pS)(file);
    const spoiled = (where) => new errors/* UsageError */.eb(`${where}: This line is not JSON. Repair it, or delete it to count its trial as lost.`);
    let unread;
    for (const { text, number, isEnded } of linesOfFile(file)) {
        if (!text.trim())
            continue;
        if (unread)
            throw spoiled(unread.where);
        const where = `${shown}:${number}`;
        if ((0,json/* tooDeepAt */.U2)(text) !== undefined)
            throw new errors/* UsageError */.eb(`${where}: This line nests deeper than ${json/* MOST_DEPTH */.ol} levels. Delete it, or name another file.`);
        let value = (0,system_text/* parseJson */.qF)(text);
        if (value === undefined) {
            const tidied = withoutEdits(text);
            if (!tidied)
                continue;
            value = (0,system_text/* parseJson */.qF)(tidied);
        }
        // A crash leaves the start of a line. One that ends as a record does, and then in a newline, was spoiled some other way.
        if (value !== undefined)
            yield { value, where };
        else
            unread = {
                where,
                mayBeTorn: /^\s*[{\0]/.test(text) && !(isEnded && /\}[,;]?\s*$/.test(text.slice(-100))),
            };
    }
    if (unread && !unread.mayBeTorn)
        throw spoiled(unread.where);
    if (unread)
        onTorn(unread.where);
}
/** Without what an editor or `cat` adds to a line: a byte order mark, a comment, a comma at the end. */
function withoutEdits(line) {
    return (0,strip_json_comments/* default */.A)(line.replace(/^\ufeff/, ""), { trailingCommas: true })
        .trim()
        .replace(/(?<=\}),$/, "");
}
function toTrial({ value, where }) {
    return validate(trial/* trialShape */.It, refuseNewer(value, where), where);
}
function readRun(file) {
    return readStored(file, run/* runShape */.rg);
}
/** One of the JSON files of a result folder. */
function readStored(file, shape) {
    const text = readOrExplain(file);
    const where = `${(0,paths/* shownPath */.pS)(file)}:1`;
    const value = (0,json/* tooDeepAt */.U2)(text) === undefined ? ((0,system_text/* parseJson */.qF)(text) ?? (0,system_text/* parseJson */.qF)(withoutEdits(text))) : undefined;
    return validate(shape, refuseNewer(value, where), where);
}
/** The last attempt of each trial. */
function standingTrials(lines) {
    const standing = new Map();
    for (const line of lines) {
        const trial = toTrial(line);
        if (trial.attempt >= (standing.get(trial.id)?.attempt ?? 0))
            standing.set(trial.id, trial);
    }
    return standing;
}
function validate(shape, value, where) {
    try {
        return shape(value);
    }
    catch (error) {
        if (!(error instanceof results_shape/* Mismatch */.DH))
            throw error;
        const subject = error.path.length > 0 ? `"${error.path.join(".")}"` : "This";
        throw new errors/* UsageError */.eb(`${where}: ${subject} must be ${error.expected}. Repair it, or name another file.`);
    }
}
function refuseNewer(value, where) {
    if (!(0,system_text/* isRecord */.u4)(value) || typeof value.format !== "number" || value.format <= trial/* FORMAT */.uB)
        return value;
    throw new errors/* UsageError */.eb(`${where}: This is format ${value.format}, and this liftbench reads up to ${trial/* FORMAT */.uB}. Upgrade it.`);
}
function readOrExplain(file) {
    try {
        if ((0,external_node_fs_.statSync)(file).size > LARGEST_FILE_MB * 1e6)
            throw new Error(`it is over ${LARGEST_FILE_MB} MB`);
        return (0,system_text/* readText */.yR)(file);
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(file)} cannot be read (${(0,errors/* messageOf */.bD)(error)}). Check its path.`);
    }
}


/***/ }),

/***/ 29820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ TRIALS_FILE),
/* harmony export */   z: () => (/* binding */ RUN_FILE)
/* harmony export */ });
const RUN_FILE = "run.json";
const TRIALS_FILE = "trials.jsonl";


/***/ }),

/***/ 52724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   SL: () => (/* binding */ FIGURES),
/* harmony export */   ik: () => (/* binding */ hundredths),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   x8: () => (/* binding */ signed),
/* harmony export */   y1: () => (/* binding */ range)
/* harmony export */ });
/* harmony import */ var _system_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52261);

function count(value) {
    const digits = value < 100 ? 1 : 0;
    return String(Number(value.toFixed(digits))).replace(/\B(?=(\d{3})+$)/g, ",");
}
function dollars(value) {
    return `$${value >= 1 || value === 0 ? value.toFixed(2) : value.toFixed(2 - Math.floor(Math.log10(value)))}`;
}
/** How each metric is named and written. */
const FIGURES = {
    tokens: { title: "tokens", write: count },
    inputTokens: { title: "input tokens", write: count },
    outputTokens: { title: "output tokens", write: count },
    costUsd: { title: "cost", write: dollars },
    wallMs: { title: "time", write: _system_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3 },
    toolCalls: { title: "tool calls", write: count },
    diffFiles: { title: "diff files", write: count },
    diffLines: { title: "diff lines", write: count },
};
function figure(metric, value) {
    return value === null ? undefined : FIGURES[metric].write(value);
}
/** A fraction in whole hundredths. What is not quite none, or not quite all, is never rounded to it. */
function hundredths(fraction) {
    const size = Math.abs(fraction * 100);
    const isDeceptive = (size > 0.005 && size < 0.5) || (size >= 99.5 && size < 99.995);
    return String(Number(size.toFixed(isDeceptive ? 2 : 0)));
}
function percent(fraction) {
    return `${hundredths(fraction)}%`;
}
function signed(fraction) {
    const size = hundredths(fraction);
    return size === "0" ? size : (fraction < 0 ? "-" : "+") + size;
}
function range({ low, high }) {
    const isOpen = high === null || high === Number.POSITIVE_INFINITY;
    if (isOpen)
        return low === null || low <= -1 ? "too few trials for limits" : `${signed(low)} or above`;
    return `${signed(low ?? -1)} to ${signed(high)}`;
}


/***/ }),

/***/ 56152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ SPEEDS),
/* harmony export */   Cb: () => (/* binding */ METRICS),
/* harmony export */   s2: () => (/* binding */ knownValues)
/* harmony export */ });
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);

/** What is measured of each trial, beside whether it passed. */
const METRICS = {
    tokens: _results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k8,
    inputTokens: ({ usage }) => usage.input,
    outputTokens: ({ usage }) => usage.output,
    costUsd: ({ costUsd }) => costUsd,
    wallMs: ({ wallMs }) => wallMs,
    toolCalls: ({ tools }) => tools.calls,
    diffFiles: ({ diff }) => diff?.files ?? null,
    diffLines: ({ diff }) => diff?.lines ?? null,
};
/** What describes the rig more than the arm, and so is shown without being compared. */
const SPEEDS = {
    firstTokenMs: ({ speed }) => speed?.firstTokenMs ?? null,
    outputPerSecond: ({ speed }) => speed?.outputPerSecond ?? null,
    modelMs: ({ speed }) => speed?.modelMs ?? null,
    toolMs: ({ speed }) => speed?.toolMs ?? null,
    energyJoules: ({ gpu }) => gpu?.energyJoules ?? null,
};
/** The values that are known. An unknown one is left out, never taken for zero. */
function knownValues(trials, measure) {
    return trials.map(measure).filter((value) => value !== null);
}


/***/ })

};
