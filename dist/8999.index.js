export const id = 8999;
export const ids = [8999];
export const modules = {

/***/ 49792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   ah: () => (/* binding */ asShape),
/* harmony export */   fj: () => (/* binding */ conform),
/* harmony export */   yC: () => (/* binding */ branchFor),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7119);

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
    if (node.kind === "scalar")
        return { ...node, value: scalarFor(node, shape) };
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
            problems.add(key, `Unknown key "${written}".`, (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(name, known));
            // Reading it as the key that was meant spares the user a second complaint, that that key is missing.
            name = (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(name, known.filter((other) => shape.required?.includes(other) && !node.entries.has(other)));
            if (name === undefined)
                continue;
        }
        if (conformed.entries.has(name))
            problems.add(key, `"${name}" is given twice.`, "Remove one of the two.");
        if (known.length === 0 && !isTyped(asShape(shape.additionalProperties)))
            checkUntyped(value, problems);
        const child = asShape(shape.properties?.[name] ?? shape.additionalProperties);
        conformed.entries.set(name, { key, value: conform(value, child, problems) });
    }
    return conformed;
}
function scalarFor({ value, spelling }, { type }) {
    if (type === "string")
        return typeof value === "string" ? value : spelling;
    if (type === "boolean")
        return truthOf(spelling) ?? value;
    const isNumber = (type === "number" || type === "integer") && /^-?\d+(\.\d+)?$/.test(spelling);
    return isNumber ? Number(spelling) : value;
}
/** With the words of YAML 1.1, which many tools still read. */
function truthOf(word) {
    return /^(true|yes|on)$/i.test(word) ? true : /^(false|no|off)$/i.test(word) ? false : undefined;
}
function isTyped(shape) {
    return Boolean(shape.type ?? shape.anyOf);
}
/** Values that are passed on as written have no schema to say what `no`, `3.10` or `010` is. */
function checkUntyped(node, problems) {
    if (node.kind === "array")
        for (const item of node.items)
            checkUntyped(item, problems);
    if (node.kind === "object")
        for (const { value } of node.entries.values())
            checkUntyped(value, problems);
    if (node.kind !== "scalar" || !node.isBare)
        return;
    const { value, spelling } = node;
    const losesZero = /^(0\d+|[1-9]\d*\.[1-9]\d*0)$/.test(spelling);
    const other = typeof value === "string" ? truthOf(value) : losesZero ? value : undefined;
    if (other !== undefined)
        problems.add(node, `${spelling} could be text or ${other} here.`, `Write "${spelling}" or ${other}.`);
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


/***/ }),

/***/ 55132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ TOO_DEEP),
  L: () => (/* binding */ parseNodes)
});

// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(36765);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/bench/input.ts
var input = __webpack_require__(25794);
;// CONCATENATED MODULE: ./src/bench/slips.ts


const SYNTAX_CURES = {
    TAB_AS_INDENT: "Indent with spaces.",
    BAD_DQ_ESCAPE: "Double each backslash, or in YAML use single quotes.",
    BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around any text that holds ": ".',
};
const GENERAL_CURE = "Check the indentation and brackets, and put quotes around text with punctuation or ${…}.";
/** What comes with pasted text. The parser blames the lines around it, and an editor may not show it. */
const PASTED = [
    { sign: /^ *\t/, cause: "This line is indented with a tab.", cure: "Indent with spaces." },
    { sign: /(^ *-?|:)\u00a0/, cause: "This line has a no-break space.", cure: "Type a plain space there." },
    { sign: /^```/, cause: "This line is a Markdown fence.", cure: "Remove it." },
    { sign: /^<{7} /, cause: "A merge conflict starts here.", cure: "Resolve it." },
];
function syntaxSlip({ code, message }) {
    return { cause: `${(0,system_text/* oneLine */.TN)(message, 120)}.`, cure: SYNTAX_CURES[code] ?? GENERAL_CURE };
}
function pastedSlip(line) {
    return PASTED.find(({ sign }) => sign.test(line));
}
/** Sound YAML that most likely says something else than its writer meant. */
function silentSlip(node) {
    if (node.tag && !node.tag.startsWith("tag:yaml.org,")) {
        return {
            cause: `YAML takes "${(0,system_text/* oneLine */.TN)(node.tag, 40)}" for a tag, and drops it.`,
            cure: "Put quotes around text that starts with !.",
        };
    }
    if (!(0,dist/* isScalar */.jn)(node) || typeof node.value !== "string")
        return undefined;
    if (node.type === "QUOTE_DOUBLE" && node.value.includes("\b"))
        return { cause: "Between double quotes, \\b is a backspace.", cure: "Write \\\\b." };
    if (node.type !== "PLAIN")
        return undefined;
    if (node.value.includes(" ") && /^\d/.test(node.comment ?? "")) {
        return {
            cause: `YAML takes "#${(0,system_text/* oneLine */.TN)(node.comment ?? "", 20)}" for a comment, and drops it.`,
            cure: "Put quotes around the text, or a space after the #.",
        };
    }
    if (/^(“[^“”]*”|‘[^‘’]*’)$/.test(node.value))
        return { cause: "Curly quotes would be part of this text.", cure: "Use straight quotes around it." };
    return undefined;
}

;// CONCATENATED MODULE: ./src/bench/document.ts







/** Far above any real bench, and far below what a file of nested aliases expands to. */
const MOST_VALUES = 500_000;
/** The parser keeps an object for each key, value, sign, gap and line. */
const MOST_TOKENS = 500_000;
const TOO_DEEP = [
    `This is nested more than ${json/* MOST_DEPTH */.ol} levels deep.`,
    "Close its brackets, or flatten it.",
];
class TooLarge extends Error {
    at;
    cure;
    constructor(at, cause, cure) {
        super(cause);
        this.at = at;
        this.cure = cure;
    }
}
/**
 * Parses YAML, or JSON with comments and trailing commas. Aliases and merge keys are resolved.
 * A caller that can do with bad syntax still hears of a passed limit, through `limits`.
 */
function parseNodes(text, file, problems, limits = problems) {
    const source = /\.jsonc?$/i.test(file)
        ? (0,strip_json_comments/* default */.A)(text).replace(/^[ \t]+/gm, (indent) => " ".repeat(indent.length))
        : text;
    const lines = new dist/* LineCounter */.HN();
    const locate = (offset = 0) => ({ file, line: Math.max(1, lines.linePos(offset).line) });
    try {
        checkLength(source, file);
        // The library's own check for repeated keys takes quadratic time.
        const composer = new dist/* Composer */.Dk({ stringKeys: true, uniqueKeys: false });
        const [document, second] = composer.compose(tokensOf(source, lines, locate), true);
        if (!document)
            return undefined;
        if (document.errors.length > 0)
            return reportSyntax(document, source, locate, problems);
        if (!second)
            return toNodes(document, locate, problems);
        return problems.add(locate(second.range[0]), "The file holds several YAML documents.", "Remove the `---` line.");
    }
    catch (error) {
        if (!(error instanceof TooLarge))
            throw error;
        return limits.add(error.at, error.message, error.cure);
    }
}
/** The lexer alone is quick and keeps nothing, so it goes first. */
function checkLength(source, file) {
    if (source.length < MOST_TOKENS)
        return;
    let [count, offset] = [0, 0];
    for (const token of new dist/* Lexer */.JG().lex(source)) {
        // The lexer marks where scalars and documents start with control characters of its own.
        if (token.length === 1 && token < " " && token !== source[offset])
            continue;
        offset += token.length;
        // Each line and escape within a text costs as much as a token.
        count += token.length > 1 ? token.split(/[\n\\]/, MOST_TOKENS + 1).length : 1;
        if (count <= MOST_TOKENS)
            continue;
        throw new TooLarge({ file, line: (0,input/* lineAt */.mh)(source, offset - token.length) }, `The file has more than ${MOST_TOKENS} keys, values, signs and lines.`, "Split it into several files.");
    }
}
/** Stops at the level that is too deep, before the parser has built the rest or run out of stack. */
function* tokensOf(source, lines, locate) {
    const parser = new dist/* Parser */.iX(lines.addNewLine);
    lines.addNewLine(0);
    for (const lexeme of new dist/* Lexer */.JG().lex(source)) {
        for (const token of parser.next(lexeme)) {
            yield token;
            if (token.type === "error")
                return;
        }
        // The stack also holds the document, and the scalar in hand.
        if (parser.stack.length > json/* MOST_DEPTH */.ol + 2)
            throw new TooLarge(locate(parser.offset), ...TOO_DEEP);
    }
    yield* parser.end();
}
/** One slip makes the parser stumble over the lines after it, so of each kind only the first is told. */
function reportSyntax({ errors }, source, locate, problems) {
    const lines = source.split("\n");
    const start = errors.reduce((least, { pos }) => Math.min(least, pos[0]), source.length);
    const { file, line: first } = locate(start);
    for (const line of [first, first - 1, first + 1]) {
        const slip = pastedSlip(lines[line - 1] ?? "");
        if (slip)
            return problems.add({ file, line }, slip.cause, slip.cure);
    }
    for (const [error] of (0,collections/* groupBy */.$z)(errors, ({ code }) => code).values()) {
        const slip = error && syntaxSlip(error);
        if (slip)
            problems.add(locate(error.pos[0]), slip.cause, slip.cure);
    }
    return undefined;
}
/** An alias shares its anchor's node and adds its size, so a bomb of them is measured and never built. */
function toNodes(document, locate, problems) {
    const anchors = new Map();
    const total = { values: 0, characters: 0 };
    let deepest = 0;
    let isSound = true;
    const complain = (at, cause, cure) => {
        isSound = false;
        problems.add(at, cause, cure);
    };
    const grow = (at, { values, characters, depth }) => {
        total.values += values;
        total.characters += characters;
        deepest = Math.max(deepest, depth);
        if (depth > json/* MOST_DEPTH */.ol)
            throw new TooLarge(at, ...TOO_DEEP);
        if (total.values <= MOST_VALUES && total.characters <= input/* LARGEST_FILE_MB */.cF * 1e6)
            return;
        const limit = total.values > MOST_VALUES ? `${MOST_VALUES} values` : `${input/* LARGEST_FILE_MB */.cF} MB`;
        throw new TooLarge(at, `The file expands to more than ${limit}.`, "Use fewer aliases.");
    };
    const convert = (written, parent, depth) => {
        if (!(0,dist/* isNode */.Ll)(written))
            return build(written, parent, depth);
        const at = locate(written.range?.[0]);
        if ((0,dist/* isAlias */.Vj)(written)) {
            const target = anchors.get(written.source);
            if (target)
                grow(at, { ...target.size, depth: depth + target.size.depth });
            else {
                const cause = `"*${(0,system_text/* oneLine */.TN)(written.source, 40)}" names no anchor that ends before it.`;
                complain(at, cause, "Put quotes around text that starts with *.");
            }
            return target?.node ?? { ...at, kind: "object", entries: new Map() };
        }
        const slip = silentSlip(written);
        if (slip)
            complain(at, slip.cause, slip.cure);
        if (!written.anchor)
            return build(written, at, depth);
        anchors.delete(written.anchor);
        const before = { ...total, deepest };
        deepest = depth;
        const node = build(written, at, depth);
        const [values, characters] = [total.values - before.values, total.characters - before.characters];
        anchors.set(written.anchor, { node, size: { values, characters, depth: deepest - depth } });
        deepest = Math.max(deepest, before.deepest);
        return node;
    };
    const build = (written, at, depth) => {
        const scalar = (0,dist/* isScalar */.jn)(written) ? written : undefined;
        grow(at, { values: 1, characters: scalar?.source?.length ?? 0, depth });
        if ((0,dist/* isMap */.jh)(written))
            return { ...at, kind: "object", entries: entriesOf(written, at, depth + 1) };
        if ((0,dist/* isSeq */.oP)(written))
            return { ...at, kind: "array", items: written.items.map((item) => convert(item, at, depth + 1)) };
        const value = scalar?.value ?? null;
        const spelling = scalar?.source || String(value);
        return { ...at, kind: "scalar", value, spelling, isBare: scalar?.type === "PLAIN" };
    };
    const entriesOf = (mapping, at, depth) => {
        const entries = new Map();
        const own = new Set();
        for (const pair of mapping.items) {
            const label = convert(pair.key, at, depth);
            const key = { file: label.file, line: label.line };
            const name = label.kind === "scalar" ? label.spelling : "";
            const value = convert(pair.value, key, depth);
            if (name === "<<")
                merge(value, entries);
            else if (own.has(name))
                complain(key, `"${(0,system_text/* oneLine */.TN)(name, 60)}" is given twice.`, "Remove or rename one of the two.");
            else
                entries.set(name, { key, value });
            own.add(name);
        }
        return entries;
    };
    const merge = (source, entries) => {
        for (const mapping of source.kind === "array" ? source.items : [source]) {
            if (mapping.kind !== "object")
                complain(mapping, '"<<" merges only mappings.', "Point it at the anchor of a mapping.");
            else
                for (const [name, entry] of mapping.entries)
                    if (!entries.has(name))
                        entries.set(name, entry);
        }
    };
    const root = convert(document.contents, locate(), 0);
    return isSound ? root : undefined;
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

/***/ 70831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ Source),
  F: () => (/* binding */ shapeOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/bench/conform.ts
var conform = __webpack_require__(49792);
// EXTERNAL MODULE: ./src/bench/document.ts + 1 modules
var bench_document = __webpack_require__(55132);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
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
    if ((0,conform/* isBlank */.z3)(node))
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
    const branch = (0,conform/* branchFor */.yC)(node, shape);
    const inner = (0,conform/* asShape */.ah)(branch.properties?.[String(step)] ?? branch.items ?? branch.additionalProperties);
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

// EXTERNAL MODULE: ./src/bench/input.ts
var input = __webpack_require__(25794);
;// CONCATENATED MODULE: ./src/bench/source.ts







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
        const text = (0,input/* readInput */.R5)(file, problems);
        return text === undefined ? undefined : Source.of(text, file, schema, problems);
    }
    static of(text, file, schema, problems) {
        const parsed = (0,bench_document/* parseNodes */.L)(text, file, problems);
        if (!parsed)
            return undefined;
        const node = (0,conform/* conform */.fj)(parsed, shapeOf(schema), problems);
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
        return this.problems.add(this.location, cause, cure);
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
    const isCutShort = Object.values(PROVIDERS).some(({ baseUrl }) => baseUrl === `${url.origin}${path}/v1`);
    url.pathname = path + (isCutShort ? "/v1" : version) || "/v1";
    return url.href;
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
