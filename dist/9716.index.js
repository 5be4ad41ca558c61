export const id = 9716;
export const ids = [9716];
export const modules = {

/***/ 81783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: () => (/* binding */ printResult),
/* harmony export */   aL: () => (/* binding */ printStatus),
/* harmony export */   o9: () => (/* binding */ printWarning)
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
function printWarning(message) {
    printStatus(`Warning: ${message}`);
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
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
// EXTERNAL MODULE: ./src/system/installation.ts
var installation = __webpack_require__(87277);
// EXTERNAL MODULE: ./src/system/memory.ts
var memory = __webpack_require__(65366);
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
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(4434), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(7812), __webpack_require__.e(8213), __webpack_require__.e(129), __webpack_require__.e(2895), __webpack_require__.e(1229), __webpack_require__.e(8911)]).then(__webpack_require__.bind(__webpack_require__, 71155))).demoCommand(flags)));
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
        .action(async (flags) => finish((await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(7727), __webpack_require__.e(1696)]).then(__webpack_require__.bind(__webpack_require__, 51696))).initCommand(flags)));
    withRunFlags(withConfig(program.command("run")))
        .description("run a bench; the same --out again resumes")
        .option("--model <names>", `only these models: ${FILTER}`, addToList)
        .option("--arm <names>", `only these arms: ${FILTER}`, addToList)
        .option("--shard <i/n>", "only the i-th of n parts")
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(4434), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(7812), __webpack_require__.e(8213), __webpack_require__.e(129), __webpack_require__.e(2895), __webpack_require__.e(1229), __webpack_require__.e(8813)]).then(__webpack_require__.bind(__webpack_require__, 11229))).runCommand(await load(flags.config), flags)));
    withFilters(withConfig(program.command("check")))
        .description("prove a bench's config, tasks, servers and models sound, with no trial")
        .option("--offline", "ask no model")
        .option("--gradings <n>", "how often each solution is graded", wholeNumber, 2)
        .option("--concurrency <n>", "how many tasks are checked at once", wholeNumber)
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(4434), __webpack_require__.e(9337), __webpack_require__.e(3480), __webpack_require__.e(2686), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(7812), __webpack_require__.e(9351), __webpack_require__.e(8203), __webpack_require__.e(2624), __webpack_require__.e(2834)]).then(__webpack_require__.bind(__webpack_require__, 72834))).checkCommand(flags)));
    program
        .command("mine")
        .description("make tasks from this repository's git history")
        .argument("[revisions]", "a branch, or a range such as v1..main", "HEAD")
        .option("--out <dir>", "where the task folders go (default: .liftbench/mined)")
        .option("--test <command>", "how to run the tests, from the root; {files} stands for the commit's test files")
        .option("--setup <command>", "how to prepare a checkout")
        .option("--limit <n>", "stop at so many tasks", wholeNumber, 20)
        .option("--commits <n>", "look at so many commits at most", wholeNumber, 500)
        .option("--max-lines <n>", "drop commits that change more lines of source", wholeNumber, 400)
        .action(async (revisions, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(4434), __webpack_require__.e(9337), __webpack_require__.e(3480), __webpack_require__.e(2686), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(7812), __webpack_require__.e(9351), __webpack_require__.e(8203), __webpack_require__.e(2624), __webpack_require__.e(7552)]).then(__webpack_require__.bind(__webpack_require__, 37552))).mineCommand(revisions, flags)));
    withConfig(program.command("list"))
        .description("show what a bench holds")
        .addArgument(new esm/* Argument */.ef("[kind]", "what to list").choices(["models", "arms", "tasks"]))
        .argument("[id]", "one of them, to show in full")
        .action(async (kind, id, flags) => finish((await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(8999), __webpack_require__.e(1843)]).then(__webpack_require__.bind(__webpack_require__, 97916))).listCommand(await load(flags.config), kind, id)));
    withFilters(program.command("report"))
        .description("compute the verdict from result folders or JSONL files")
        .argument("<path...>", "result folders, shards, agent-bench's JSONL, or Context Bench's run folders")
        .option("--format <format>", "table, md, json, html, csv, junit or badge (default: by the name of the output, else table)")
        .option("-o, --output <file>", "write to a file")
        .option("--baseline <arm>", "compare with this arm")
        .addOption(failOnOption())
        .action(async (paths, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(8213), __webpack_require__.e(129), __webpack_require__.e(3998)]).then(__webpack_require__.bind(__webpack_require__, 91086))).reportCommand(paths, flags)));
    withFilters(program.command("show"))
        .description("print one trial, or list them")
        .argument("<dir>", "a result folder")
        .argument("[id]", "a trial's id, or a part of it")
        .action(async (path, id, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(8213), __webpack_require__.e(7967)]).then(__webpack_require__.bind(__webpack_require__, 78273))).showCommand(path, { ...flags, id })));
    withRerunFlags(program.command("regrade"))
        .description("grade stored work with the bench's gates of today, and run no agent")
        .option("--task <names>", `only these tasks, and copy the rest: ${FILTER}`, addToList)
        .action(async (path, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(4434), __webpack_require__.e(9337), __webpack_require__.e(3480), __webpack_require__.e(2686), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(7812), __webpack_require__.e(8213), __webpack_require__.e(129), __webpack_require__.e(9351), __webpack_require__.e(2895), __webpack_require__.e(8203), __webpack_require__.e(1229), __webpack_require__.e(9734), __webpack_require__.e(2113)]).then(__webpack_require__.bind(__webpack_require__, 52113))).regradeCommand(path, flags)));
    withFilters(withRerunFlags(program.command("replay")))
        .description("run stored trials again, on their recorded replies and with real tools")
        .argument("[id]", "a trial's id, or a part of it (default: every trial)")
        .action(async (path, id, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(4434), __webpack_require__.e(9337), __webpack_require__.e(3480), __webpack_require__.e(2686), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(7812), __webpack_require__.e(8213), __webpack_require__.e(129), __webpack_require__.e(9351), __webpack_require__.e(2895), __webpack_require__.e(8203), __webpack_require__.e(1229), __webpack_require__.e(9734), __webpack_require__.e(2113)]).then(__webpack_require__.bind(__webpack_require__, 52113))).replayCommand(path, id, flags)));
    program
        .command("evaluate")
        .description("run a config of the MCP Evaluation Harness")
        .requiredOption("-c, --config <file>", "its YAML file")
        .option("-o, --output <file>", "write the results to a file too")
        .option("--format <format>", "json, md or csv (default: by the name of the output, else json)")
        .option("-v, --verbose", "show whole responses and the results of tools")
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(4434), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(7812), __webpack_require__.e(8213), __webpack_require__.e(129), __webpack_require__.e(2895), __webpack_require__.e(157)]).then(__webpack_require__.bind(__webpack_require__, 50157))).evaluateCommand(flags)));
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
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(4434), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(7812), __webpack_require__.e(8213), __webpack_require__.e(129), __webpack_require__.e(2895), __webpack_require__.e(1229), __webpack_require__.e(7727), __webpack_require__.e(4120)]).then(__webpack_require__.bind(__webpack_require__, 54120))).contextCommand(flags)));
    return program;
}
function failOnOption() {
    return new esm/* Option */.c$("--fail-on <conditions>", "exit with 1 on any of: worse, not-adopt, inconclusive").argParser(addToList);
}
function withConfig(command) {
    return command.option("-c, --config <file>", "the bench file (default: liftbench.yaml)");
}
function withFilters(command) {
    for (const kind of ["model", "arm", "task"])
        command.option(`--${kind} <names>`, `only these ${kind}s: ${FILTER}`, addToList);
    return command;
}
function withRerunFlags(command) {
    return withConfig(command)
        .argument("<dir>", "a result folder")
        .option("--out <dir>", "a new folder for the results (default: one under .liftbench)")
        .option("--concurrency <n>", "how many trials at once", wholeNumber);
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
    const { loadBench } = await Promise.all(/* import() */[__webpack_require__.e(1514), __webpack_require__.e(8815), __webpack_require__.e(9311), __webpack_require__.e(8999), __webpack_require__.e(9755), __webpack_require__.e(9413)]).then(__webpack_require__.bind(__webpack_require__, 39413));
    (0,memory/* keepHeapSmall */.p)();
    return loadBench(config);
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
    if (error instanceof signals/* Interrupted */.j$)
        return error.exitCode;
    const isExpected = error instanceof errors/* UsageError */.eb || error instanceof errors/* RigError */.t_ || (0,errors/* codeOf */.$N)(error)?.startsWith("E");
    (0,console/* printStatus */.aL)(isExpected || !(error instanceof Error) ? (0,errors/* messageOf */.bD)(error) : `liftbench has a bug: ${error.stack}`);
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

/***/ 65366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ keepHeapSmall)
/* harmony export */ });
const FLAGS = [
    "--optimize-for-size",
    "--semi-space-growth-factor=1",
    // This middle tier of the compiler costs more memory than it saves time in code that mostly waits.
    "--no-maglev",
];
/**
 * A run mostly waits, beside a model that wants the machine's memory, and V8 would spend that freely for speed.
 * Call it before a bench or large results are read, which would grow the heap, but no earlier: once a flag has changed, Node
 * compiles its own modules without its cache.
 */
function keepHeapSmall() {
    process.getBuiltinModule("node:v8").setFlagsFromString(FLAGS.join(" "));
}


/***/ }),

/***/ 65240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ interruptSignal),
/* harmony export */   Vh: () => (/* binding */ withOwnSignal),
/* harmony export */   dn: () => (/* binding */ withinTime),
/* harmony export */   j$: () => (/* binding */ Interrupted)
/* harmony export */ });
/** Gives up on a promise after some time, or when a signal aborts. */
function withinTime(work, ms, late, signal) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(late)), ms).unref();
        const abort = () => reject(signal.reason);
        if (signal.aborted)
            abort();
        signal.addEventListener("abort", abort);
        work.then(resolve, reject).finally(() => {
            clearTimeout(timer);
            signal.removeEventListener("abort", abort);
        });
    });
}
/** Runs some work under a controller that follows a signal. AbortSignal.any would keep each alive as long as that. */
async function withOwnSignal(parent, work) {
    const own = new AbortController();
    const follow = () => own.abort(parent.reason);
    if (parent.aborted)
        follow();
    parent.addEventListener("abort", follow);
    try {
        return await work(own);
    }
    finally {
        parent.removeEventListener("abort", follow);
    }
}
class Interrupted extends Error {
    exitCode;
    constructor(exitCode) {
        super("Interrupted.");
        this.exitCode = exitCode;
    }
}
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
/** Aborts at Ctrl-C or a request to terminate, so that a run can tidy up. A repeat of it exits at once. */
function interruptSignal() {
    const controller = new AbortController();
    let firstAt;
    for (const [name, exitCode] of Object.entries(EXIT_CODES)) {
        process.on(name, () => {
            firstAt ??= performance.now();
            // npm passes on the Ctrl-C that the terminal has already sent us, and that is no second one.
            if (performance.now() - firstAt > 500)
                process.exit(exitCode);
            controller.abort(new Interrupted(exitCode));
        });
    }
    return controller.signal;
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
