export const id = 716;
export const ids = [716];
export const modules = {

/***/ 81783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult),
/* harmony export */   a: () => (/* binding */ printStatus)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/** Results go to stdout. */
function printResult(text) {
    process.stdout.write((0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forLog */ .Ig)(text));
}
/** Progress, warnings and errors go to stderr. */
function printStatus(line) {
    process.stderr.write(`${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forLog */ .Ig)(line)}\n`);
}


/***/ }),

/***/ 79716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
// EXTERNAL MODULE: ./src/system/installation.ts
var installation = __webpack_require__(87277);
;// CONCATENATED MODULE: ./src/cli/program.ts


const FILTER = "comma-separated names or globs";
/** Each command's code loads only when it runs. */
function buildProgram(finish) {
    const program = new esm/* Command */.uB("liftbench")
        .description("Tells you whether an MCP server, skill, prompt or model setting makes your coding agent better.")
        .version(installation/* VERSION */.x)
        .exitOverride();
    withRunFlags(program.command("demo"))
        .description("run the bundled bench, on a simulated model unless you name one")
        .option("--model <name>", "a real model: PROVIDER/NAME, or NAME with --base-url")
        .option("--base-url <url>", "the address of an OpenAI-compatible API")
        .option("--api-key-env <name>", "the variable that holds its key")
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(174), __webpack_require__.e(510), __webpack_require__.e(434), __webpack_require__.e(185), __webpack_require__.e(78), __webpack_require__.e(789), __webpack_require__.e(238), __webpack_require__.e(133), __webpack_require__.e(155)]).then(__webpack_require__.bind(__webpack_require__, 71155))).demoCommand(flags)));
    program
        .command("init")
        .description("write a bench and its workflows into this repository")
        .option("--model <name>", "the model: PROVIDER/NAME, or NAME with --base-url (default: a simulated one)")
        .option("--base-url <url>", "the address of an OpenAI-compatible API")
        .option("--api-key-env <name>", "the variable that holds its key")
        .option("--runs-on <labels>", "the comma-separated labels of the runners that can reach it")
        .addOption(new esm/* Option */.c$("--action <owner/repo@ref>", "where the action lives").conflicts("vendor"))
        .option("--vendor", "copy the action into this repository (the default without --action)")
        .option("--from <file>", "translate a file of Context Bench or the MCP Evaluation Harness")
        .action(async (flags) => finish((await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(174), __webpack_require__.e(510), __webpack_require__.e(185), __webpack_require__.e(78), __webpack_require__.e(727), __webpack_require__.e(22)]).then(__webpack_require__.bind(__webpack_require__, 51696))).initCommand(flags)));
    withRunFlags(withConfig(program.command("run")))
        .description("run a bench; the same --out again resumes")
        .option("--model <names>", `only these models: ${FILTER}`, addToList)
        .option("--arm <names>", `only these arms: ${FILTER}`, addToList)
        .option("--shard <i/n>", "only the i-th of n parts")
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(174), __webpack_require__.e(510), __webpack_require__.e(434), __webpack_require__.e(185), __webpack_require__.e(78), __webpack_require__.e(789), __webpack_require__.e(238), __webpack_require__.e(133)]).then(__webpack_require__.bind(__webpack_require__, 37514))).runCommand(await load(flags.config), flags)));
    withConfig(program.command("list"))
        .description("show what a bench holds")
        .addArgument(new esm/* Argument */.ef("[kind]", "what to list").choices(["models", "arms", "tasks"]))
        .argument("[id]", "one of them, to show in full")
        .action(async (kind, id, flags) => finish((await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(174), __webpack_require__.e(185), __webpack_require__.e(916)]).then(__webpack_require__.bind(__webpack_require__, 97916))).listCommand(await load(flags.config), kind, id)));
    program
        .command("report")
        .description("compute the verdict from result folders or JSONL files")
        .argument("<path...>", "result folders, shards, agent-bench's JSONL, or Context Bench's run folders")
        .option("--format <format>", "table, md or json (default: by the name of the output, else table)")
        .option("-o, --output <file>", "write to a file")
        .option("--model <names>", `only these models: ${FILTER}`, addToList)
        .option("--arm <names>", `only these arms: ${FILTER}`, addToList)
        .option("--task <names>", `only these tasks: ${FILTER}`, addToList)
        .option("--baseline <arm>", "compare with this arm")
        .addOption(failOnOption())
        .action(async (paths, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(789), __webpack_require__.e(222)]).then(__webpack_require__.bind(__webpack_require__, 85923))).reportCommand(paths, flags)));
    program
        .command("evaluate")
        .description("run a config of the MCP Evaluation Harness")
        .requiredOption("-c, --config <file>", "its YAML file")
        .option("-o, --output <file>", "write the results to a file too")
        .option("--format <format>", "json, md or csv (default: by the name of the output, else json)")
        .option("-v, --verbose", "show whole responses and the results of tools")
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(174), __webpack_require__.e(510), __webpack_require__.e(434), __webpack_require__.e(185), __webpack_require__.e(78), __webpack_require__.e(789), __webpack_require__.e(238), __webpack_require__.e(133), __webpack_require__.e(709)]).then(__webpack_require__.bind(__webpack_require__, 64709))).evaluateCommand(flags)));
    program
        .command("context")
        .description("run Context Bench's scenarios/ and configs/ in this folder")
        .option("--package <name>", "the scenarios of one package")
        .option("--scenario <id>", "one scenario, as PACKAGE:ID")
        .option("--scenarios <ids>", `several scenarios: ${FILTER}`, addToList)
        .option("--all-packages", "every scenario (the default)")
        .option("--config <name>", "the servers of configs/NAME.json", addToList)
        .option("--all-configs", "every config")
        .addOption(new esm/* Option */.c$("--mode <mode>", "who calls the server").choices(["oneshot", "agent"]).default("agent"))
        .option("--model <name>", "the agent's model: PROVIDER/NAME, or NAME with --base-url")
        .option("--base-url <url>", "the address of an OpenAI-compatible API")
        .option("--api-key-env <name>", "the variable that holds its key")
        .option("--max-workers <n>", "how many scenarios run at once", wholeNumber, 1)
        .option("--timeout <seconds>", "the time for one scenario, without its judges", wholeNumber, 120)
        .option("--run-id <id>", "the name of the folder under workspace/; the same one again resumes")
        .option("--out <dir>", "where results go, in place of workspace/RUN-ID")
        .option("--output-dir <dir>", "a folder for a copy of the report")
        .option("--verbose", "show every judge's vote")
        .option("--list-packages", "list the packages")
        .option("--list-scenarios", "list the scenarios")
        .option("--list-configs", "list the configs")
        .option("--show-package <name>", "show one package")
        .option("--show-scenario <id>", "show one scenario")
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(174), __webpack_require__.e(510), __webpack_require__.e(434), __webpack_require__.e(185), __webpack_require__.e(78), __webpack_require__.e(789), __webpack_require__.e(238), __webpack_require__.e(133), __webpack_require__.e(727), __webpack_require__.e(120)]).then(__webpack_require__.bind(__webpack_require__, 54120))).contextCommand(flags)));
    return program;
}
function failOnOption() {
    return new esm/* Option */.c$("--fail-on <conditions>", "exit with 1 on any of: worse, not-adopt, inconclusive").argParser(addToList);
}
function withConfig(command) {
    return command.option("-c, --config <file>", "the bench file (default: liftbench.yaml)");
}
function withRunFlags(command) {
    return command
        .option("--out <dir>", "where results go (default: a new folder under .liftbench)")
        .option("--task <names>", `only these tasks: ${FILTER}`, addToList)
        .option("--repeats <n>", "how often each task runs", wholeNumber)
        .option("--concurrency <n>", "how many blocks run at once", wholeNumber)
        .option("--aa", "run the baseline against itself, to see the noise of your rig")
        .addOption(failOnOption())
        .option("--dry-run", "show the plan and what it can detect, and run nothing");
}
async function load(config) {
    return (await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(174), __webpack_require__.e(510), __webpack_require__.e(185), __webpack_require__.e(78), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 39413))).loadBench(config);
}
/** A flag that is given twice means both. */
function addToList(text, earlier) {
    return earlier === undefined ? text : `${earlier},${text}`;
}
function wholeNumber(text) {
    if (/^[1-9]\d{0,8}$/.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di("Give a whole number, 1 or more.");
}

;// CONCATENATED MODULE: ./src/cli/main.ts




async function main() {
    // A reader that has seen enough, such as `head`, is no reason to drop a run.
    for (const stream of [process.stdout, process.stderr])
        stream.on("error", () => { });
    const program = buildProgram((exitCode) => {
        process.exitCode = exitCode;
    });
    try {
        await program.parseAsync();
    }
    catch (error) {
        process.exitCode = explain(error);
    }
}
function explain(error) {
    if (error instanceof esm/* CommanderError */.b7)
        return error.exitCode === 0 ? 0 : 2;
    const isExpected = error instanceof errors/* UsageError */.eb || error instanceof errors/* RigError */.t_ || (0,errors/* codeOf */.$N)(error)?.startsWith("E");
    (0,console/* printStatus */.a)(isExpected || !(error instanceof Error) ? (0,errors/* messageOf */.bD)(error) : `liftbench has a bug: ${error.stack}`);
    return error instanceof errors/* UsageError */.eb ? 2 : 3;
}


/***/ }),

/***/ 76578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   t_: () => (/* binding */ RigError)
/* harmony export */ });
/** The user asked for something that cannot be done as written. Exit code 2. */
class UsageError extends Error {
}
/** Something around the agent broke, so the trial says nothing about the task. */
class RigError extends Error {
    /** A fatal error would hit every later trial too, so it ends the run. Exit code 3. */
    fatal;
    constructor(message, options = { fatal: false }) {
        super(message);
        this.fatal = options.fatal;
    }
}
/** The cause, with the causes that fetch and sockets tuck inside their errors. */
function messageOf(error) {
    if (error instanceof AggregateError && !error.message)
        return messageOf(error.errors[0]);
    if (!(error instanceof Error))
        return String(error);
    const cause = error.cause === undefined ? "" : messageOf(error.cause);
    return error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
}
function codeOf(error) {
    return error instanceof Error && "code" in error ? String(error.code) : undefined;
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
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   c$: () => (/* binding */ tellingLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);


/** Decodes text as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark. */
function decodeText(bytes) {
    const [first, second] = bytes;
    const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
    const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
    if (bigEndian && bytes.length % 2 === 0)
        return decodeText(Buffer.from(bytes).swap16());
    const text = new TextDecoder(littleEndian ? "utf-16le" : "utf-8").decode(bytes);
    return text.replace(/\r\n?/g, "\n");
}
function readText(file) {
    return decodeText((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
}
/** Text without terminal escapes or control characters, other than newlines and tabs. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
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
/** The last line that a program printed. Where that is only Node's or npm's sign-off, the error before it. */
function tellingLine(output) {
    const lines = lastLines(output, 100).split("\n");
    const last = lines.at(-1) ?? "";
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
