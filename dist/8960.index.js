export const id = 8960;
export const ids = [8960];
export const modules = {

/***/ 58960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RESULT_SCHEMAS: () => (/* binding */ RESULT_SCHEMAS)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17427);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66794);


const DRAFT = "http://json-schema.org/draft-07/schema#";
/** JSON Schemas for those who read results with their own tools, by file name. They come from our own reader. */
const RESULT_SCHEMAS = {
    "run.schema.json": { $schema: DRAFT, title: "liftbench's run.json", ..._run_js__WEBPACK_IMPORTED_MODULE_0__/* .runShape */ .rg.schema },
    "trial.schema.json": {
        $schema: DRAFT,
        title: "One line of liftbench's trials.jsonl",
        ..._trial_js__WEBPACK_IMPORTED_MODULE_1__/* .trialShape */ .It.schema,
    },
};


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

/***/ 36290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Ig: () => (/* binding */ forLog),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   c$: () => (/* binding */ tellingLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);



/** Tells UTF-16 from UTF-8 by the first two bytes, with or without a byte order mark. */
function encodingOf([first, second]) {
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
        return "utf-16le";
    return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? "utf-16be" : "utf-8";
}
/** Decodes text as editors and shells save it: UTF-8, UTF-16 or Windows-1252. */
function decodeText(bytes) {
    const encoding = encodingOf(bytes);
    const text = new TextDecoder(encoding).decode(bytes);
    // Sound UTF-8 beside bad bytes is a damaged file, and a run of them is another alphabet. Both keep their U+FFFD.
    const isWestern = encoding === "utf-8" && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) && !/[\x80-\ufffc]|\ufffd{4}/.test(text);
    // Without `stream`, some versions of Node decode this as Latin-1, which has no curly quotes.
    const decoded = isWestern ? new TextDecoder("windows-1252").decode(bytes, { stream: true }) : text;
    return decoded.replace(/\r\n?/g, "\n");
}
function readText(file) {
    return decodeText((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file));
}
/** Text without terminal escapes or control characters, other than newlines and tabs. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}
/** Text that a GitHub runner will not take for a workflow command, whoever wrote it. */
function forLog(text) {
    return printable(text)
        .replace(/^(\s*):(?=:)/gm, "$1: ")
        .replaceAll("##[", "## [");
}
function oneLine(text, limit = Number.POSITIVE_INFINITY) {
    const line = printable(text).replace(/\s+/g, " ").trim();
    return line.length > limit ? `${line.slice(0, limit - 1)}…` : line;
}
function lastLines(text, count) {
    const lines = printable(text).split("\n");
    return lines
        .filter((line) => line.trim())
        .slice(-count)
        .join("\n");
}
const SIGN_OFF = /^(Node\.js v\d|npm (notice|error A complete log))/;
const TALLY = /^(. duration_ms |\s*Duration |FAIL(ED \(.*)?$|Ran all test suites)/;
const FAILED_TEST = /^\s*(not ok |✖ |--- FAIL: |(FAIL|ERROR):? +\S)/;
/** The last line that a program printed. Where that is only a sign-off or a tally, the failure before it. */
function tellingLine(output) {
    const lines = lastLines(output, 100).split("\n");
    const last = lines.at(-1) ?? "";
    if (TALLY.test(last))
        return (printable(output)
            .split("\n")
            .find((line) => FAILED_TEST.test(line)) ?? last);
    if (!SIGN_OFF.test(last))
        return last;
    const rest = lines.filter((line) => !SIGN_OFF.test(line));
    return (rest.findLast((line) => /^\w*Error\b/.test(line)) ??
        rest.find((line) => line.startsWith("npm error")) ??
        rest.at(-1) ??
        last);
}
/** Keeps both ends of a long text: errors tend to come last, and context first. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    const half = Math.floor(limit / 2);
    return `${text.slice(0, half)}\n[${text.length - 2 * half} characters left out]\n${text.slice(-half)}`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
/** "a", "a and b", "a, b and c". */
function listed(items, conjunction = "and") {
    if (items.length < 2)
        return items.join("");
    return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function isRecord(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}


/***/ })

};
