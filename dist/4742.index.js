export const id = 4742;
export const ids = [4742];
export const modules = {

/***/ 24742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveDocs: () => (/* binding */ serveDocs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _modelcontextprotocol_sdk_server_mcp_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10185);
/* harmony import */ var _modelcontextprotocol_sdk_server_stdio_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39006);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41514);
/* harmony import */ var _system_installation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87277);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36290);







/** A small MCP server that searches a folder of Markdown pages. */
async function serveDocs(folder) {
    const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).filter((file) => file.endsWith(".md"));
    const pages = files.map((file) => ({ name: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file, ".md"), text: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)) }));
    const names = pages.map((page) => page.name).join(", ");
    const server = new _modelcontextprotocol_sdk_server_mcp_js__WEBPACK_IMPORTED_MODULE_2__/* .McpServer */ ._({ name: "docs", version: _system_installation_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x }, { instructions: "Search the documentation before you write code for this API." });
    server.registerTool("search", {
        description: `Search the documentation, and get the best page: ${names}.`,
        inputSchema: { query: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() },
    }, ({ query }) => {
        const best = bestPage(pages.map((page) => page.text), query);
        return {
            content: [{ type: "text", text: best ?? `No page matches. Try one of: ${names}.` }],
            isError: !best,
        };
    });
    await server.connect(new _modelcontextprotocol_sdk_server_stdio_js__WEBPACK_IMPORTED_MODULE_3__/* .StdioServerTransport */ .S());
}
/** A word counts for more the fewer pages have it. */
function bestPage(pages, query) {
    const wordsOf = (text) => new Set(text.toLowerCase().match(/[a-z]{3,}/g));
    const vocabularies = pages.map(wordsOf);
    const weight = (word) => Math.log((pages.length + 1) / vocabularies.filter((v) => v.has(word)).length);
    const scores = vocabularies.map((vocabulary) => [...wordsOf(query)].filter((word) => vocabulary.has(word)).reduce((sum, word) => sum + weight(word), 0));
    const top = Math.max(...scores);
    return top > 0 ? pages[scores.indexOf(top)] : undefined;
}


/***/ }),

/***/ 87277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ROOT),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);



function findRoot(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "action.yml")) || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
        return folder;
    return findRoot((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
/** Where liftbench is installed: the folder with `action.yml` and `dist/`. */
const ROOT = findRoot((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)));
const VERSION = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ROOT, "package.json"), "utf8")).version;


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
