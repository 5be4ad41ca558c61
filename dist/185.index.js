export const id = 185;
export const ids = [185];
export const modules = {

/***/ 26227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ problem),
/* harmony export */   JW: () => (/* binding */ agentSchema),
/* harmony export */   M0: () => (/* binding */ ignoreKey),
/* harmony export */   O8: () => (/* binding */ limitKeys),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41514);
/* harmony import */ var _system_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52261);


const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1);
const texts = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text);
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1);
function duration(meaning) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .regex(_system_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DURATION */ .ft)
        .regex(/[1-9]/)
        .transform(_system_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E9)
        .describe(`${meaning}, with a unit: 90s, 10m or 1h30m.`);
}
/** Options for a check of our own: what is wrong, and what to do about it. */
function problem(cause, cure) {
    return { error: cause, params: { cure } };
}
const agentSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["builtin", "opencode", "claude", "codex", "gemini", "oneshot"]),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        command: text.describe("A shell command that reads the prompt on stdin and prints its answer."),
    }),
])
    .describe('The agent that works on the tasks: builtin, opencode, claude, codex, gemini, oneshot, or {command: "..."}.');
/** Keys that a bench sets for all of its tasks, and that a task can set for itself. */
const limitKeys = {
    timeout: duration("The agent's time for one trial").optional(),
    "gate-timeout": duration("The time for one gate or quality command").optional(),
    limits: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        turns: count.optional().describe("The most model requests in one trial."),
        tokens: count
            .optional()
            .describe("The most input and output tokens in one trial, over all its requests."),
    })
        .optional()
        .describe("The limits of one trial, such as {turns: 50, tokens: 500000}."),
};
const ignoreKey = texts
    .optional()
    .describe("Patterns, as in .gitignore, of files that stay out of the diff.");


/***/ }),

/***/ 8953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ modelSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41514);
/* harmony import */ var _models_providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11608);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26227);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99247);




const dollars = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(0).optional();
const priceSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    input: dollars,
    "cached-input": dollars,
    "cache-write": dollars,
    output: dollars,
    "gpu-hour": dollars,
})
    .refine((price) => "gpu-hour" in price ? Object.keys(price).length === 1 : "input" in price && "output" in price, (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)("This price is not whole, or is of two kinds.", 'Give "input" and "output", or "gpu-hour" alone.'))
    .describe("Dollars for a million tokens, such as {input: 3, output: 15}, or {gpu-hour: 2}.");
const modelSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    provider: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq
        .optional()
        .meta({ examples: _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDER_NAMES */ .xd })
        .describe("A known provider, for its address and key variable, or one of your opencode config."),
    agent: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .agentSchema */ .JW.optional(),
    context: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9.optional().describe("The model's context in tokens, which agents compact by."),
    "base-url": _common_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq
        .optional()
        .describe("The address of an OpenAI-compatible API: http://127.0.0.1:8000/v1."),
    model: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.optional().describe("The model's name on the server. The default is the name of this entry."),
    "api-key-env": zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        .refine((name) => /^[A-Za-z_]\w*$/.test(name) && !(name.length > 24 && /[a-z]/.test(name) && /\d/.test(name)), (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('"api-key-env" is not the name of a variable.', "Put the key in .env, and its bare name here."))
        .optional()
        .describe("The name of the variable that holds the key."),
    settings: _settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsSchema */ .d.optional(),
    "idle-timeout": (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)("The longest silence from the server").optional(),
    serve: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        start: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.describe("A command that loads the model: a script that returns, or a server that stays."),
        stop: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.optional().describe("A command that unloads it."),
        cwd: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.optional().describe("The folder for both. The default is the folder of this file."),
        timeout: (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)("The time that the model may take to answer").optional(),
    })
        .optional()
        .describe("How to start and stop the model: {start: ./switch.sh qwen, stop: ./switch.sh off}."),
    lock: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.optional().describe("true, false, or a name: runs with the same lock take turns."),
    price: priceSchema.optional(),
    "runs-on": _common_js__WEBPACK_IMPORTED_MODULE_1__/* .texts */ .Te.optional().describe("The labels of the GitHub runners that can reach this model."),
})
    .refine((model) => model.provider !== undefined || model["base-url"] !== undefined, (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)("This model has no address.", 'Add "base-url" or "provider".'))
    .describe("A model, such as {base-url: http://127.0.0.1:8000/v1, model: NAME}.");


/***/ }),

/***/ 99247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ settingsSchema),
/* harmony export */   t: () => (/* binding */ wireSettings)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41514);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26227);


const number = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional();
const mapping = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J());
const RESERVED = ["model", "messages", "tools", "stream", "stream_options"];
/** Servers ignore fields that they do not know, so a typo here would pass for "no effect". Hence a closed list. */
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    temperature: number,
    "top-p": number,
    "top-k": number,
    "min-p": number,
    seed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    "max-tokens": _common_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.optional(),
    "max-completion-tokens": _common_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.optional(),
    "presence-penalty": number,
    "frequency-penalty": number,
    "repetition-penalty": number,
    "repeat-penalty": number,
    stop: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    "reasoning-effort": zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    verbosity: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    "parallel-tool-calls": zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    "chat-template-kwargs": mapping.optional(),
    extra: mapping
        .refine((fields) => !RESERVED.some((name) => name in fields), (0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)(`Settings cannot replace ${RESERVED.join(", ")}.`, "Remove that field."))
        .optional()
        .describe("Any other fields of the request, sent exactly as written."),
})
    .describe("Fields for every model request, such as {temperature: 0}. Unlisted ones go under extra.");
function wireSettings({ extra, ...listed } = {}) {
    const fields = Object.entries(listed).map(([key, value]) => [key.replaceAll("-", "_"), value]);
    return { ...Object.fromEntries(fields), ...extra };
}


/***/ }),

/***/ 76393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ Source),
  F: () => (/* binding */ shapeOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
;// CONCATENATED MODULE: ./src/bench/conform.ts

/** `base_url`, `baseUrl` and `base-url` are one key. */
function canonicalKey(key) {
    return key
        .replace(/([a-z0-9])([A-Z])/g, "$1-$2")
        .replaceAll("_", "-")
        .toLowerCase();
}
/**
 * Reads a node the way its schema expects it, which YAML alone cannot know: `3.10` stays "3.10" where text
 * is wanted, one item stands for a list of one, and nothing after a colon is an empty mapping.
 * Keys take their one spelling, and unknown keys are reported.
 */
function conform(node, schema, problems) {
    const shape = branchFor(node, schema);
    const at = { file: node.file, line: node.line };
    if (isBlank(node))
        return shape.type === "object" ? { ...at, kind: "object", entries: new Map() } : node;
    if (shape.type === "array") {
        const items = node.kind === "array" ? node.items : [node];
        return {
            ...at,
            kind: "array",
            items: items.map((item) => conform(item, asShape(shape.items), problems)),
        };
    }
    if (node.kind === "scalar") {
        return shape.type === "string" && typeof node.value !== "string"
            ? { ...node, value: node.spelling }
            : node;
    }
    if (node.kind !== "object" || shape.type !== "object")
        return node;
    const known = Object.keys(shape.properties ?? {});
    const conformed = { ...at, kind: "object", entries: new Map() };
    for (const [written, { key, value }] of node.entries) {
        let name = known.length === 0 || known.includes(written) ? written : canonicalKey(written);
        if (known.length > 0 && !known.includes(name)) {
            // `x-` keys hold YAML anchors, as in Compose files.
            if (name.startsWith("x-"))
                continue;
            problems.add(key, `Unknown key "${written}".`, (0,nearest/* suggest */.Z)(name, known));
            // Reading it as the key that was meant spares the user a second complaint, that that key is missing.
            name = (0,nearest/* nearest */.p)(name, known.filter((other) => shape.required?.includes(other) && !node.entries.has(other)));
            if (name === undefined)
                continue;
        }
        if (conformed.entries.has(name))
            problems.add(key, `"${name}" is given twice.`, "Remove one of the two.");
        const child = asShape(shape.properties?.[name] ?? shape.additionalProperties);
        conformed.entries.set(name, { key, value: conform(value, child, problems) });
    }
    return conformed;
}
function isBlank(node) {
    return node.kind === "scalar" && node.value === null;
}
/** The unions of a bench differ by kind alone: a text, a list or a mapping. */
function branchFor(node, schema) {
    const branches = schema.anyOf ?? [schema];
    const kind = isBlank(node) ? "object" : node.kind === "scalar" ? "string" : node.kind;
    return branches.find((branch) => branch.type === kind) ?? branches[0] ?? schema;
}
function asShape(schema) {
    return typeof schema === "object" && schema !== null ? schema : {};
}

// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(36765);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/bench/document.ts


/** Far above any real bench, and far below what a file of nested aliases expands to. */
const MOST_NODES = 500_000;
const MOST_DEPTH = 64;
const SYNTAX_CURES = {
    TAB_AS_INDENT: "Indent with spaces.",
    DUPLICATE_KEY: "Remove or rename one of the two.",
    MULTIPLE_DOCS: "Remove the `---` line.",
    BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around any text that holds ": ".',
};
const GENERAL_CURE = "Check the indentation and brackets, and put quotes around text with punctuation or ${…}.";
class Unreadable extends Error {
    at;
    cure;
    constructor(at, cause, cure) {
        super(cause);
        this.at = at;
        this.cure = cure;
    }
}
/** Parses YAML, or JSON with comments and trailing commas. Aliases and merge keys are resolved. */
function parseNodes(text, file, problems) {
    const lineCounter = new dist/* LineCounter */.HN();
    const source = /\.jsonc?$/i.test(file) ? (0,strip_json_comments/* default */.A)(text).replaceAll("\t", " ") : text;
    const document = (0,dist/* parseDocument */.Tp)(source, { lineCounter, prettyErrors: false, stringKeys: true });
    const locate = (offset = 0) => ({ file, line: Math.max(1, lineCounter.linePos(offset).line) });
    // One slip makes the parser stumble over the lines after it, so of each kind only the first is told.
    for (const error of document.errors.filter((e, i, all) => all.findIndex((o) => o.code === e.code) === i)) {
        const cause = error.code === "MULTIPLE_DOCS" ? "The file holds several YAML documents" : error.message;
        problems.add(locate(error.pos[0]), `${cause}.`, SYNTAX_CURES[error.code] ?? GENERAL_CURE);
    }
    if (document.errors.length > 0)
        return undefined;
    try {
        return toNodes(document, locate);
    }
    catch (error) {
        if (!(error instanceof Unreadable))
            throw error;
        problems.add(error.at, error.message, error.cure);
        return undefined;
    }
}
function toNodes(document, locate) {
    let count = 0;
    const targets = new Map();
    const convert = (node, parent, depth) => {
        const at = (0,dist/* isNode */.Ll)(node) ? locate(node.range?.[0]) : parent;
        if (++count > MOST_NODES || depth > MOST_DEPTH) {
            const limits = `${MOST_NODES} values or ${MOST_DEPTH} levels`;
            throw new Unreadable(at, `The file expands to more than ${limits}.`, "Use fewer nested aliases.");
        }
        if ((0,dist/* isAlias */.Vj)(node)) {
            if (!targets.has(node))
                targets.set(node, node.resolve(document));
            if (targets.get(node))
                return convert(targets.get(node), at, depth + 1);
            throw new Unreadable(at, `"*${node.source}" names no anchor.`, "Put quotes around text that starts with *.");
        }
        if ((0,dist/* isSeq */.oP)(node))
            return { ...at, kind: "array", items: node.items.map((item) => convert(item, at, depth + 1)) };
        if (!(0,dist/* isMap */.jh)(node)) {
            const value = (0,dist/* isScalar */.jn)(node) ? node.value : null;
            return { ...at, kind: "scalar", value, spelling: ((0,dist/* isScalar */.jn)(node) && node.source) || String(value) };
        }
        const entries = new Map();
        for (const pair of node.items) {
            const key = (0,dist/* isNode */.Ll)(pair.key) ? locate(pair.key.range?.[0]) : at;
            const name = (0,dist/* isScalar */.jn)(pair.key) ? String(pair.key.source ?? pair.key.value) : "";
            const value = convert(pair.value, key, depth + 1);
            if (name === "<<")
                merge(value, entries);
            else
                entries.set(name, { key, value });
        }
        return { ...at, kind: "object", entries };
    };
    return convert(document.contents, locate(), 0);
}
function merge(source, entries) {
    for (const mapping of source.kind === "array" ? source.items : [source]) {
        if (mapping.kind !== "object") {
            throw new Unreadable(mapping, '"<<" merges only mappings.', "Point it at the anchor of a mapping.");
        }
        for (const [name, entry] of mapping.entries)
            if (!entries.has(name))
                entries.set(name, entry);
    }
}

;// CONCATENATED MODULE: ./src/bench/explain.ts



const KINDS = {
    string: "text",
    number: "a number",
    int: "a whole number",
    integer: "a whole number",
    boolean: "true or false",
    array: "a list",
    object: "a mapping",
    record: "a mapping",
};
/** Turns a schema's objection into a cause and a cure. A key's description in the schema is its cure. */
function explain(issue, root, rootShape) {
    const { path } = issue;
    if (issue.code === "invalid_union") {
        const fitting = issue.errors.find((issues) => !issues.some((i) => i.code === "invalid_type" && !i.path.length));
        const inner = fitting?.flatMap((i) => explain({ ...i, path: [...path, ...i.path] }, root, rootShape));
        if (inner)
            return inner;
    }
    const { node, shape } = descend(root, rootShape, path);
    const key = path.findLast((step) => typeof step === "string");
    const subject = typeof path.at(-1) === "number" ? `An item of "${key}"` : key ? `"${key}"` : "The file";
    const advice = shape.description ? `It takes ${lowerFirst(shape.description)}` : "Correct it.";
    const say = (cause, cure = advice) => [{ path, cause, cure }];
    if (!node)
        return say(`${subject} is missing.`, `Add it. ${advice}`);
    if (isBlank(node))
        return say(`${subject} has no value.`, `Give it one, or remove it. ${advice}`);
    const written = node.kind === "scalar" ? `"${(0,system_text/* oneLine */.TN)(node.spelling, 60)}"` : KINDS[node.kind];
    switch (issue.code) {
        case "custom":
            return say(issue.message, issue.params?.cure ?? advice);
        case "invalid_value":
            return say(`${subject} cannot be ${written}.`, (0,nearest/* suggest */.Z)(node.kind === "scalar" ? node.spelling : "", issue.values.map(String)));
        case "invalid_type":
            return say(`${subject} must be ${KINDS[issue.expected]}, not ${written}.`, issue.expected === "string" ? `Put quotes around text with brackets or ": ". ${advice}` : advice);
        case "invalid_union":
            return say(`${subject} must be ${(0,system_text/* listed */.KE)(shape.anyOf?.map((b) => KINDS[`${b.type}`] ?? "") ?? [], "or")}.`);
        case "too_small":
            return say(`${subject} ${issue.origin === "number" ? `must be at least ${issue.minimum}` : "is empty"}.`);
        case "too_big":
            return say(`${subject} must be at most ${issue.maximum}.`);
        default:
            return say(`${subject} cannot be ${written}.`);
    }
}
function descend(node, shape, path) {
    const [step, ...rest] = path;
    if (step === undefined)
        return { node, shape };
    const branch = branchFor(node, shape);
    const inner = asShape(branch.properties?.[String(step)] ?? branch.items ?? branch.additionalProperties);
    const described = { ...inner, description: inner.description ?? shape.description };
    const child = node.kind === "object"
        ? node.entries.get(String(step))?.value
        : node.kind === "array"
            ? node.items[Number(step)]
            : undefined;
    return child ? descend(child, described, rest) : { node: undefined, shape: described };
}
function lowerFirst(text) {
    return text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
}

;// CONCATENATED MODULE: ./src/bench/source.ts









const LARGEST_FILE_MB = 10;
const shapes = new Map();
function shapeOf(schema) {
    const shape = shapes.get(schema) ?? json_schema_processors/* toJSONSchema */.bl(schema, { io: "input", target: "draft-7" });
    shapes.set(schema, shape);
    return shape;
}
/** One place in a config file: its value, its line, and the folder that its paths start from. */
class Source {
    node;
    location;
    problems;
    constructor(node, location, problems) {
        this.node = node;
        this.location = location;
        this.problems = problems;
    }
    /** Reads a file and reports all that its schema objects to. The parts that are sound can still be parsed. */
    static read(file, schema, problems) {
        const top = { file, line: 1 };
        try {
            if ((0,external_node_fs_.statSync)(file).size <= LARGEST_FILE_MB * 1e6)
                return Source.of((0,system_text/* readText */.yR)(file), file, schema, problems);
            problems.add(top, `The file is over ${LARGEST_FILE_MB} MB.`, "Move tasks into folders of their own.");
        }
        catch (error) {
            problems.add(top, `The file cannot be read (${(0,errors/* messageOf */.bD)(error)}).`, "Check its path and permissions.");
        }
        return undefined;
    }
    static of(text, file, schema, problems) {
        const parsed = parseNodes(text, file, problems);
        if (!parsed)
            return undefined;
        const node = conform(parsed, shapeOf(schema), problems);
        const source = new Source(node, { file, line: node.line }, problems);
        for (const issue of schema.safeParse(source.value).error?.issues ?? []) {
            for (const { path, cause, cure } of explain(issue, node, shapeOf(schema))) {
                source.at(...path).complain(cause, cure);
            }
        }
        return source;
    }
    get value() {
        return this.node && plainValue(this.node);
    }
    get folder() {
        return (0,external_node_path_.dirname)(this.location.file);
    }
    /** The place of a key below this one, or the nearest place above it if the key is absent. */
    at(...path) {
        const [step, ...rest] = path;
        if (step === undefined)
            return this;
        const entry = this.node?.kind === "object" ? this.node.entries.get(String(step)) : undefined;
        const item = this.node?.kind === "array" ? this.node.items[Number(step)] : undefined;
        const { file, line } = entry?.key ?? item ?? this.location;
        return new Source(entry?.value ?? item, { file, line }, this.problems).at(...rest);
    }
    /** In the order written, which a plain object does not keep for names such as "2". */
    entries() {
        return this.node?.kind === "object"
            ? [...this.node.entries.keys()].map((key) => [key, this.at(key)])
            : [];
    }
    items() {
        return this.node?.kind === "array" ? this.node.items.map((_, index) => this.at(index)) : [];
    }
    /** The value here, or nothing if it is unsound, which `read` has reported already. */
    parse(schema) {
        return schema.safeParse(this.value).data;
    }
    reportingTo(problems) {
        return new Source(this.node, this.location, problems);
    }
    complain(cause, cure) {
        this.problems.add(this.location, cause, cure);
        return undefined;
    }
    /** The absolute path that the text here names, if it leads to a thing of the right kind. */
    existingPath(kind) {
        const written = this.value;
        if (typeof written !== "string")
            return undefined;
        const path = (0,external_node_path_.resolve)(this.folder, written);
        const found = (0,paths/* kindOf */.I)(path);
        if (found === kind)
            return path;
        const cause = found
            ? `"${written}" is a ${found}, not a ${kind}.`
            : `The ${kind} "${written}" does not exist.`;
        return this.complain(cause, `Give the path of a ${kind}, relative to ${(0,paths/* shownPath */.pS)(this.location.file)}.`);
    }
}
function plainValue(node) {
    if (node.kind === "scalar")
        return node.value;
    if (node.kind === "array")
        return node.items.map(plainValue);
    return Object.fromEntries([...node.entries].map(([key, entry]) => [key, plainValue(entry.value)]));
}


/***/ }),

/***/ 11608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ protocolOf),
/* harmony export */   Jg: () => (/* binding */ normaliseBaseUrl),
/* harmony export */   li: () => (/* binding */ providerNamed),
/* harmony export */   xd: () => (/* binding */ PROVIDER_NAMES),
/* harmony export */   xq: () => (/* binding */ PROVIDERS)
/* harmony export */ });
/** Default addresses are the ones that each server documents. Nothing is ever probed to find one. */
const PROVIDERS = {
    ollama: { baseUrl: "http://127.0.0.1:11434/v1", baseUrlEnv: "OLLAMA_BASE_URL" },
    vllm: { baseUrl: "http://127.0.0.1:8000/v1" },
    sglang: { baseUrl: "http://127.0.0.1:30000/v1" },
    "llama.cpp": { baseUrl: "http://127.0.0.1:8080/v1" },
    openai: { baseUrl: "https://api.openai.com/v1", apiKeyEnv: "OPENAI_API_KEY", needsPlainSchemas: true },
    openrouter: {
        baseUrl: "https://openrouter.ai/api/v1",
        apiKeyEnv: "OPENROUTER_API_KEY",
        needsPlainSchemas: true,
    },
    anthropic: {
        baseUrl: "https://api.anthropic.com/v1",
        apiKeyEnv: "ANTHROPIC_API_KEY",
        protocol: "messages",
        needsPlainSchemas: true,
    },
    gemini: {
        baseUrl: "https://generativelanguage.googleapis.com/v1beta",
        baseUrlEnv: "GOOGLE_GEMINI_BASE_URL",
        apiKeyEnv: "GEMINI_API_KEY",
        protocol: "gemini",
    },
    /** The demo's stand-in for a model. liftbench starts it, on a port of its own. */
    simulated: { baseUrl: "http://127.0.0.1/v1" },
};
const PROVIDER_NAMES = Object.keys(PROVIDERS);
function providerNamed(name) {
    return name && PROVIDERS[name];
}
function protocolOf(name) {
    return providerNamed(name)?.protocol ?? "chat-completions";
}
/** Accepts an address with or without `/v1`, or with the whole path of the endpoint. */
function normaliseBaseUrl(address, name) {
    const url = new URL(address);
    const path = url.pathname.replace(/\/+$/, "").replace(/\/(chat\/completions|messages|responses)$/, "");
    const provider = providerNamed(name);
    // A provider's own tools add the version to their variable, even behind a gateway's path.
    const version = provider?.baseUrlEnv && !/\/v\d/.test(path) ? new URL(provider.baseUrl).pathname : "";
    url.pathname = path + version || "/v1";
    return url.href;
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


/***/ })

};
