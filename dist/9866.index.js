export const id = 9866;
export const ids = [9866];
export const modules = {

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

/***/ 99866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readJson: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36765);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55132);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25794);





/** Another program's JSON file, of which we want only a part. It may have comments and trailing commas. */
function readJson(file, problems) {
    const text = (0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .readInput */ .R5)(file, problems);
    if (text === undefined)
        return undefined;
    if (!text.trim())
        return {};
    const json = (0,strip_json_comments__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(text, { trailingCommas: true });
    const deep = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tooDeepAt */ .U2)(json);
    if (deep !== undefined)
        return problems.add({ file, line: (0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .lineAt */ .mh)(json, deep) }, ..._document_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_DEEP */ .g);
    const value = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(json);
    if (value !== undefined)
        return value;
    // JSON.parse does not always say where it stopped.
    if ((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNodes */ .L)(text, file, problems))
        problems.add({ file, line: 1 }, "The file is not JSON.", "Put double quotes around its keys and text.");
    return undefined;
}


/***/ })

};
