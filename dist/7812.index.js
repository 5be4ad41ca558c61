export const id = 7812;
export const ids = [7812];
export const modules = {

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

/***/ 64711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   SN: () => (/* binding */ entryForTrial),
/* harmony export */   kX: () => (/* binding */ bindArm),
/* harmony export */   sU: () => (/* binding */ relocate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69145);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33243);



/** Long, unbroken and mixed: a key, whatever its variable is called. */
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[a-z])[\w+=-]{20,}$/i;
function bindArm(arm, variables, secrets) {
    return { ...arm, servers: arm.servers.map((server) => bindServer(server, variables, secrets)) };
}
function bindServer(server, variables, secrets) {
    const { source } = server;
    const entry = relocate((0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .expand */ .fT)(server.entry, variables, source), server);
    secrets.addFromServer(entry);
    (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .substitute */ .V2)(server.entry, ({ written, path }) => {
        for (const name of (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(written))
            if (path[0] === "headers" || LOOKS_RANDOM.test(variables[name] ?? ""))
                secrets.add(variables[name]);
        return written;
    });
    if (entry.url)
        isAddress(entry.url, source.at("url"), secrets);
    if (entry.cwd && !entry.cwd.includes("${") && (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(source.folder, entry.cwd)) !== "folder") {
        source.at("cwd").complain(`The folder "${entry.cwd}" does not exist.`, "Correct the path.");
    }
    return { ...server, entry };
}
/** An absolute path into the repository would make an arm from another ref run today's code. */
function relocate(value, { moved }) {
    if (!moved)
        return value;
    const [from, to] = [moved.from, moved.to].map((path) => JSON.stringify(path).slice(1, -1));
    const json = JSON.stringify(value)
        .replaceAll(`${from}/`, () => `${to}/`)
        .replaceAll(`${from}"`, () => `${to}"`);
    return JSON.parse(json);
}
function isAddress(address, source, secrets) {
    secrets.addFromUrl(address);
    if (/^https?:\/\//i.test(address) && URL.canParse(address))
        return true;
    // A variable that could not be filled in has been reported already.
    if ((0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(address).length === 0)
        source.complain("This is not an address.", "Write it like http://127.0.0.1:8000/v1.");
    return false;
}
/** A bound server's entry for one trial: `${WORKSPACE}` is filled in, and a program knows where to start. */
function entryForTrial(server, workspace) {
    const entry = (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .substitute */ .V2)(server.entry, ({ written }) => (written === _variables_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKSPACE */ .un && workspace) || written);
    return entry.command ? { ...entry, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(server.source.folder, entry.cwd ?? ".") } : entry;
}


/***/ }),

/***/ 10687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ SUBSCRIPTION_TOKEN),
  $: () => (/* binding */ bindModel)
});

// EXTERNAL MODULE: ./src/models/providers.ts
var providers = __webpack_require__(11608);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/bench/bench.ts
var bench = __webpack_require__(4448);
// EXTERNAL MODULE: ./src/bench/bind.ts
var bind = __webpack_require__(64711);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/bench/input.ts
var input = __webpack_require__(25794);
// EXTERNAL MODULE: ./src/bench/json.ts
var bench_json = __webpack_require__(99866);
;// CONCATENATED MODULE: ./src/bench/opencode-config.ts








function findOpencodeProvider(name, model, source, variables) {
    const global = (0,external_node_path_.join)(variables.XDG_CONFIG_HOME ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), ".config"), "opencode");
    const inFolder = (folder) => ["opencode.jsonc", "opencode.json"].map((file) => (0,external_node_path_.join)(folder, file));
    const files = [...inFolder(source.folder), variables.OPENCODE_CONFIG ?? "", ...inFolder(global)].filter((file) => (0,paths/* kindOf */.I)(file) === "file");
    const configs = files.map((file) => ({
        file,
        providers: (0,json/* record */.g1)((0,json/* record */.g1)((0,bench_json.readJson)(file, source.problems)).provider),
    }));
    const found = configs.find(({ providers }) => (0,system_text/* isRecord */.u4)(providers[name]));
    if (!found) {
        const known = configs.flatMap(({ providers }) => Object.keys(providers));
        const cure = known.length > 0 ? (0,nearest/* suggest */.Z)(name, known) : `Define it in ${(0,external_node_path_.join)(global, "opencode.json")}.`;
        return source.complain(`"${name}" is neither a known provider nor one of your opencode config.`, cure);
    }
    const filled = JSON.stringify(found.providers[name]).replace(/\{(env|file):([^}"]+)\}/g, (_, kind, what) => {
        const path = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(found.file), what.replace(/^~(?=\/)/, (0,external_node_os_.homedir)()));
        const value = kind === "env"
            ? variables[what]
            : (0,paths/* kindOf */.I)(path) && (0,input/* readInput */.R5)(path, source.problems, input/* LARGEST_TEXT_MB */.TM)?.trim();
        return JSON.stringify(value ?? "").slice(1, -1);
    });
    const entry = (0,json/* record */.g1)((0,system_text/* parseJson */.qF)(filled));
    const [options, own] = [(0,json/* record */.g1)(entry.options), (0,json/* record */.g1)((0,json/* record */.g1)(entry.models)[model])];
    const isPlain = entry.npm === "@ai-sdk/openai-compatible" && Object.keys((0,json/* record */.g1)(options.headers)).length === 0;
    const { context } = (0,json/* record */.g1)(own.limit);
    return {
        entry,
        apiKey: (0,json/* text */.Qq)(options.apiKey) || undefined,
        baseUrl: (isPlain && (0,json/* text */.Qq)(options.baseURL)) || undefined,
        id: (isPlain && (0,json/* text */.Qq)(own.id)) || model,
        context: typeof context === "number" ? context : undefined,
    };
}

// EXTERNAL MODULE: ./src/bench/variables.ts
var bench_variables = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/bench/endpoint.ts






const SUBSCRIPTION_TOKEN = "CLAUDE_CODE_OAUTH_TOKEN";
function bindModel(model, arms, variables, secrets) {
    const { name, provider, source, idleTimeoutMs, serve, price } = model;
    const written = { "base-url": model.baseUrl, model: model.id, settings: model.settings };
    const { "base-url": given, model: id, settings } = (0,bench_variables/* expand */.fT)(written, variables, source);
    const { opencodeProvider } = model;
    const theirs = opencodeProvider
        ? findOpencodeProvider(opencodeProvider, id, source.at("provider"), variables)
        : undefined;
    const apiKeyEnv = keyVariable(model, arms, variables);
    const apiKey = apiKeyEnv
        ? (variables[apiKeyEnv]?.trim() ?? (0,bench_variables/* reportUnset */.SW)(apiKeyEnv, source.at("api-key-env")))
        : theirs?.apiKey;
    secrets.add(apiKey);
    const address = given || theirs?.baseUrl || "";
    const direct = theirs && !address && opencodeProvider ? { name: opencodeProvider, entry: theirs.entry } : undefined;
    if (direct)
        checkDirect(model, arms, direct.entry, secrets);
    const isUsable = (address || !opencodeProvider) && (0,bind/* isAddress */.PW)(address, source.at("base-url"), secrets);
    return {
        name,
        provider,
        baseUrl: isUsable ? (0,providers/* normaliseBaseUrl */.Jg)(address, provider) : address,
        protocol: (0,providers/* protocolOf */.AT)(provider),
        id: theirs?.id ?? id,
        apiKey,
        apiKeyEnv,
        settings,
        context: model.context ?? theirs?.context,
        idleTimeoutMs,
        serve,
        price,
        simulated: provider === "simulated",
        direct,
    };
}
/** Claude Code can run on a subscription where there is no key for the API. Nothing else may use that token. */
function keyVariable(model, arms, variables) {
    const { apiKeyEnv, source } = model;
    const isAllClaude = arms.every((arm) => (0,bench/* agentOf */.jk)(model, arm) === "claude");
    if (apiKeyEnv === SUBSCRIPTION_TOKEN && !isAllClaude) {
        source
            .at("api-key-env")
            .complain("A subscription's token is for Claude Code alone.", 'Set "agent: claude", or use an API key.');
    }
    const lacksKey = apiKeyEnv === "ANTHROPIC_API_KEY" && !variables[apiKeyEnv];
    return lacksKey && isAllClaude && variables[SUBSCRIPTION_TOKEN] ? SUBSCRIPTION_TOKEN : apiKeyEnv;
}
function checkDirect(model, arms, entry, secrets) {
    const options = (0,system_text/* isRecord */.u4)(entry.options) ? entry.options : {};
    for (const values of [options, options.headers].filter(system_text/* isRecord */.u4)) {
        secrets.addNamed(Object.fromEntries(Object.entries(values).filter((pair) => typeof pair[1] === "string")));
    }
    const needsMeter = arms.some((arm) => (0,bench/* agentOf */.jk)(model, arm) !== "opencode" || Object.keys({ ...model.settings, ...arm.settings }).length > 0);
    if (!needsMeter)
        return;
    model.source
        .at("provider")
        .complain("Only opencode can talk to this provider, so settings and other agents cannot work with it.", 'Give the model a "base-url".');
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


/***/ }),

/***/ 30837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ BASE_ARGUMENTS),
/* harmony export */   u: () => (/* binding */ findBubblewrap)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4434);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69364);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);




/** The machine, read-only, without its processes or devices. */
const BASE_ARGUMENTS = [
    ...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL"],
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
];
const APPARMOR_CURE = "Allow it user namespaces: on Ubuntu 24.04, load AppArmor's bwrap-userns-restrict profile, or set kernel.apparmor_restrict_unprivileged_userns=0.";
/** The path of a bubblewrap that works here. Without one, it warns or refuses, as the bench says. */
async function findBubblewrap({ sandbox, network }, warn) {
    if (sandbox === "none")
        return undefined;
    const program = (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .findProgram */ .Kp)("bwrap", "/");
    const trouble = await troubleWith(program, network === "none" ? ["--unshare-net"] : []);
    if (!trouble)
        return program;
    if (sandbox === "required" || network === "none")
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_(`This bench needs a sandbox, and ${trouble}`, { fatal: true });
    warn(`The agent runs without a sandbox, since ${trouble} Or accept that, with "sandbox: none".`);
    return undefined;
}
async function troubleWith(program, more) {
    if (process.platform !== "linux")
        return "bubblewrap needs Linux. Use a Linux machine.";
    if (!program)
        return "bubblewrap is not installed. Install it (apt install bubblewrap).";
    const { failed, stderr } = await (0,execa__WEBPACK_IMPORTED_MODULE_3__/* .execa */ .Ho)(program, [...BASE_ARGUMENTS, ...more, "true"], {
        reject: false,
        timeout: 10_000,
    });
    return failed ? `bubblewrap does not work here (${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lastLines */ .w$)(stderr, 1)}). ${APPARMOR_CURE}` : undefined;
}


/***/ }),

/***/ 2303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ sum),
/* harmony export */   i: () => (/* binding */ mean)
/* harmony export */ });
function sum(values) {
    let total = 0;
    for (const value of values)
        total += value;
    return total;
}
function mean(values) {
    return values.length > 0 ? sum(values) / values.length : null;
}


/***/ }),

/***/ 69364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J$: () => (/* binding */ commandEnvironment),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   Uc: () => (/* binding */ downloadCaches),
/* harmony export */   nM: () => (/* binding */ registryEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** Locale, certificates and toolchains: what a command needs to work, and nothing that proves who runs it. */
const HARMLESS = /^(PATH|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|SHELL|LD_LIBRARY_PATH|SSL_CERT_(FILE|DIR)|\w+_CA_(BUNDLE|CERTS)|GIT_SSL_CAINFO|PIP_CERT|GOROOT|GOFLAGS|GOTOOLCHAIN|JAVA_HOME|DOTNET_ROOT|PYENV_(ROOT|VERSION)|RUSTUP_TOOLCHAIN)$/;
/** Where package managers download from. These can hold passwords, so code that a model wrote never gets them. */
const REGISTRY = /^(npm_config_(registry|userconfig|cafile)|(pip|uv|corepack)_\w+|GO(NO)?(PROXY|SUMDB)|GOPRIVATE|(https?|no|all)_proxy)$/i;
/** Version managers look for their toolchains under HOME, which commands get empty. */
const TOOLCHAIN_FOLDERS = {
    RUSTUP_HOME: ".rustup",
    VOLTA_HOME: ".volta",
    ASDF_DATA_DIR: ".asdf",
    MISE_DATA_DIR: ".local/share/mise",
    UV_PYTHON_INSTALL_DIR: ".local/share/uv/python",
};
const REGISTRY_FILES = { npm_config_userconfig: ".npmrc", PIP_CONFIG_FILE: ".config/pip/pip.conf" };
function inherited(names) {
    return Object.fromEntries(Object.entries(process.env).flatMap(([name, value]) => value && names.test(name) ? [[name, value]] : []));
}
function inOperatorsHome(paths) {
    const located = Object.entries(paths).map(([name, path]) => [
        name,
        process.env[name] ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), path),
    ]);
    return Object.fromEntries(located.filter(([, path = ""]) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)));
}
let ofMachine;
/** The allow-listed environment of agents, their commands, and gates. */
function commandEnvironment(folders) {
    ofMachine ??= { ...inherited(HARMLESS), ...inOperatorsHome(TOOLCHAIN_FOLDERS) };
    return {
        ...ofMachine,
        HOME: folders.home,
        TMPDIR: folders.tmp,
        NO_COLOR: "1",
        TERM: "dumb",
    };
}
/** What `setup` and MCP servers get on top, so that they install packages as the operator would. */
function registryEnvironment() {
    return { ...inOperatorsHome(REGISTRY_FILES), ...inherited(REGISTRY) };
}
/** Without these, `npx` and `uvx` would download a server again for every trial. */
function downloadCaches() {
    return {
        npm_config_cache: process.env.npm_config_cache ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".npm"),
        UV_CACHE_DIR: process.env.UV_CACHE_DIR ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".cache", "uv"),
    };
}
function findProgram(name, cwd, path = process.env.PATH ?? "") {
    const folders = name.includes("/") ? [""] : path.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter);
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, folder, name)).find(isExecutable);
}
function isExecutable(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 59816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Output)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);


const KEPT_AT_EACH_END = 500_000;
const DRAIN_MS = 100;
/** What some streams printed: both ends of it, so that a flood cannot fill memory. */
class Output {
    head = "";
    tail = "";
    total = 0;
    ended;
    constructor(...streams) {
        for (const stream of streams)
            stream.setEncoding("utf8").on("data", (text) => this.add(text));
        this.ended = Promise.allSettled(streams.map((stream) => (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_0__.finished)(stream)));
    }
    get text() {
        const tail = this.tail.slice(-KEPT_AT_EACH_END);
        const lost = this.total - this.head.length - tail.length;
        return lost > 0 ? `${this.head}\n[${lost} characters left out]\n${tail}` : this.head + tail;
    }
    /** The text once its writer has exited. A background process may hold the pipe open, so the wait is short. */
    async drained() {
        const patience = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(DRAIN_MS, undefined, { ref: false }).then(() => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)());
        await Promise.race([this.ended, patience]);
        return this.text;
    }
    add(text) {
        const room = KEPT_AT_EACH_END - this.head.length;
        this.total += text.length;
        this.head += text.slice(0, room);
        this.tail += text.slice(room);
        if (this.tail.length > 2 * KEPT_AT_EACH_END)
            this.tail = this.tail.slice(-KEPT_AT_EACH_END);
    }
}


/***/ }),

/***/ 37321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ allProcessIds),
/* harmony export */   GN: () => (/* binding */ carriesMarker),
/* harmony export */   P2: () => (/* binding */ startTimeOf),
/* harmony export */   t1: () => (/* binding */ isGroupRunning),
/* harmony export */   vG: () => (/* binding */ sendSignal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const HAS_PROC = process.platform === "linux";
/** Sends a signal to a process, or to a group by its negative id. False if there was none to take it. */
function sendSignal(target, name) {
    try {
        return process.kill(target, name);
    }
    catch {
        return false;
    }
}
/** Empty where there is no /proc. */
function allProcessIds() {
    return HAS_PROC ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)("/proc").map(Number).filter(Number.isInteger) : [];
}
function isGroupRunning(group) {
    if (!sendSignal(-group, 0))
        return false;
    return !HAS_PROC || allProcessIds().some((pid) => statusOf(pid)?.group === group);
}
/** Tells a process from a later one with the same id. Nothing if it is not running. */
function startTimeOf(pid) {
    if (HAS_PROC)
        return statusOf(pid)?.startTime;
    return sendSignal(pid, 0) ? "running" : undefined;
}
function carriesMarker(pid, marker) {
    return procFile(pid, "environ").includes(marker);
}
/** Zombies do not count: in a container without an init, nothing ever reaps them. */
function statusOf(pid) {
    const stat = procFile(pid, "stat");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return stat && fields[0] !== "Z" ? { group: Number(fields[2]), startTime: fields[19] ?? "" } : undefined;
}
function procFile(pid, name) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/${name}`, "latin1");
    }
    catch {
        return "";
    }
}


/***/ }),

/***/ 25364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: () => (/* binding */ withProcesses),
/* harmony export */   IK: () => (/* binding */ ProcessScope),
/* harmony export */   MU: () => (/* binding */ isOurs)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4434);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69364);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37321);
/* harmony import */ var _watchdog_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47022);






const GRACE_MS = 1000;
let scopes = 0;
/** Owns every process that is started through it, and their descendants, until it is closed. */
class ProcessScope {
    confine;
    id = `${_watchdog_js__WEBPACK_IMPORTED_MODULE_4__/* .OUR_ID */ .ll}-${++scopes}.`;
    groups = new Set();
    strangers;
    constructor(confine) {
        this.confine = confine;
    }
    start(command, args, place) {
        const { cwd, env } = place;
        const program = (0,_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .Kp)(command, cwd, env.PATH);
        if (!program) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RigError */ .t_(`The program "${command}" was not found. Install it, or correct its path.`, {
                fatal: true,
            });
        }
        this.strangers ??= new Set((0,_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .allProcessIds */ .BQ)());
        const [first = program, ...rest] = this.confine?.([program, ...args], place) ?? [program, ...args];
        const child = (0,execa__WEBPACK_IMPORTED_MODULE_5__/* .execa */ .Ho)(first, rest, {
            cwd,
            env: { ...env, PWD: cwd, [_watchdog_js__WEBPACK_IMPORTED_MODULE_4__/* .MARKER */ .tl]: this.id },
            extendEnv: false,
            detached: true,
            buffer: false,
            reject: false,
        });
        const group = child.pid;
        if (group === undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RigError */ .t_(`"${command}" could not be started in ${cwd}.`, { fatal: true });
        this.groups.add(group);
        _watchdog_js__WEBPACK_IMPORTED_MODULE_4__/* .watchdog */ .uJ.guardGroup(group);
        child.stdin.on("error", () => { });
        const exited = new Promise((resolve) => {
            child.once("exit", (code) => {
                if (!(0,_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .sendSignal */ .vG)(-group, 0))
                    this.release(group);
                resolve(code ?? 128);
            });
        });
        const { stdin, stdout, stderr } = child;
        return { stdin, stdout, stderr, exited, stop: (graceMs) => this.stop(group, graceMs) };
    }
    async close() {
        await Promise.all([...this.groups].map((group) => this.stop(group)));
        // A daemon leaves its group but keeps its environment. It may fork as we look, so look again.
        for (let round = 0; round < 10; round++) {
            const daemons = this.daemons();
            if (daemons.length === 0)
                return;
            for (const pid of daemons)
                (0,_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .sendSignal */ .vG)(pid, "SIGKILL");
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(5);
        }
    }
    async stop(group, graceMs = GRACE_MS) {
        if (!this.groups.has(group))
            return;
        (0,_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .sendSignal */ .vG)(-group, "SIGTERM");
        const deadline = performance.now() + graceMs;
        while ((0,_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .isGroupRunning */ .t1)(group) && performance.now() < deadline)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(5);
        (0,_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .sendSignal */ .vG)(-group, "SIGKILL");
        this.release(group);
    }
    release(group) {
        if (this.groups.delete(group))
            _watchdog_js__WEBPACK_IMPORTED_MODULE_4__/* .watchdog */ .uJ.releaseGroup(group);
    }
    daemons() {
        const strangers = this.strangers;
        if (!strangers)
            return [];
        return (0,_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .allProcessIds */ .BQ)().filter((pid) => !strangers.has(pid) && (0,_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .carriesMarker */ .GN)(pid, this.id));
    }
}
/** Whether a process descends from anything that this run started. */
function isOurs(pid) {
    return (0,_process_table_js__WEBPACK_IMPORTED_MODULE_3__/* .carriesMarker */ .GN)(pid, _watchdog_js__WEBPACK_IMPORTED_MODULE_4__/* .OUR_ID */ .ll);
}
/** Runs some work in a scope of its own, and leaves no process of it behind. */
async function withProcesses(work, confine) {
    const scope = new ProcessScope(confine);
    try {
        return await work(scope);
    }
    finally {
        await scope.close();
    }
}


/***/ }),

/***/ 91376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

const REDACTED = "[redacted]";
/** Shorter values are placeholders such as "EMPTY" or "ollama", and removing them would maul ordinary text. */
const SHORTEST_SECRET = 8;
const SECRET_NAME = /(key|token|secret|password|passwd|credentials?|authorization|cookie|(^|[-_])(pat|auth|pass))$/i;
function isSecretName(name) {
    return SECRET_NAME.test(name);
}
/** The secret values that this run knows, and their removal from whatever it stores or prints. */
class Secrets {
    onAdd;
    known = new Set();
    spellings = [];
    asInJson = [];
    constructor(onAdd = () => { }) {
        this.onAdd = onAdd;
    }
    add(value) {
        const secret = value?.trim() ?? "";
        if (secret.length < SHORTEST_SECRET || this.known.has(secret))
            return;
        this.known.add(secret);
        this.onAdd(secret);
        const base64 = Buffer.from(secret).toString("base64").replace(/=+$/, "");
        const spellings = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), base64];
        // Longest first, so that a secret that holds another goes whole.
        this.spellings = [...new Set([...this.spellings, ...spellings])].sort((a, b) => b.length - a.length);
        this.asInJson = this.spellings.map((spelling) => JSON.stringify(spelling).slice(1, -1));
    }
    /** Adds the values whose names mark them as secrets. */
    addNamed(values) {
        for (const [name, value] of Object.entries(values)) {
            if (isSecretName(name))
                this.add(value?.replace(/^(bearer|basic|token) /i, ""));
        }
    }
    /** A registry's or a proxy's address can hold a password too, and a failing setup would print it. */
    addFromEnvironment(variables) {
        this.addNamed(variables);
        for (const value of Object.values(variables))
            this.addFromUrl(value ?? "");
    }
    /** Adds the password and any key that a URL carries. */
    addFromUrl(address) {
        if (!URL.canParse(address))
            return;
        const url = new URL(address);
        this.add(url.password);
        this.addNamed(Object.fromEntries(url.searchParams));
    }
    /** Adds the keys in an MCP server's entry: in variables, headers, addresses, `--api-key=X` and `--api-key X`. */
    addFromServer({ env = {}, headers, url = "", args = [] }) {
        const flags = args.flatMap((arg, index) => {
            const [, name, value = args[index + 1]] = /^--([\w-]+)(?:=(.*))?$/.exec(arg) ?? [];
            return name ? [[name, value]] : [];
        });
        for (const values of [env, headers ?? {}, Object.fromEntries(flags)])
            this.addNamed(values);
        for (const value of [url, ...args, ...Object.values(env)]) {
            const [, name = "", header] = /([\w-]+)[:=] ?(\S.*)$/.exec(value) ?? [];
            this.addNamed({ [name]: header });
            this.addFromUrl(value);
        }
    }
    redact(text) {
        return this.spellings.reduce((rest, spelling) => rest.replaceAll(spelling, REDACTED), text);
    }
    /** Redacts every string in a JSON value. Most hold no secret, and are given back as they are. */
    redactAll(value) {
        return this.spellings.length > 0 && this.isIn(value) ? this.redactWithin(value) : value;
    }
    isIn(value) {
        const json = JSON.stringify(value) ?? "";
        return this.asInJson.some((spelling) => json.includes(spelling));
    }
    redactWithin(value) {
        if (typeof value === "string")
            return this.redact(value);
        if (Array.isArray(value))
            return value.map((item) => this.redactWithin(item));
        if (!(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([k, v]) => [this.redact(k), this.redactWithin(v)]));
    }
}


/***/ }),

/***/ 13255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E5: () => (/* binding */ runShell),
/* harmony export */   HN: () => (/* binding */ missingProgram),
/* harmony export */   I3: () => (/* binding */ runDetached),
/* harmony export */   PO: () => (/* binding */ startShell),
/* harmony export */   XY: () => (/* binding */ leadingProgram),
/* harmony export */   gO: () => (/* binding */ asScript),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4434);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69364);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59816);



const SHELL = (0,_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .findProgram */ .Kp)("bash", "/") ?? "/bin/sh";
function startShell(scope, command, place) {
    // Our pipes are sockets, which bash mistakes for a remote login that should read its start-up files.
    return scope.start(SHELL, [...(SHELL.endsWith("bash") ? ["--norc"] : []), "-c", command], place);
}
/** Runs a command to its end. What it leaves in the background lives as long as the scope. */
async function runShell(scope, command, options) {
    options.signal.throwIfAborted();
    const child = startShell(scope, `exec 2>&1; ${command}`, options);
    const output = new _output_js__WEBPACK_IMPORTED_MODULE_1__/* .Output */ .k(child.stdout, child.stderr);
    child.stdin.end();
    let timedOut = false;
    const stop = () => void child.stop();
    const timer = setTimeout(() => {
        timedOut = true;
        stop();
    }, options.timeoutMs);
    options.signal.addEventListener("abort", stop);
    const exitCode = await child.exited;
    clearTimeout(timer);
    options.signal.removeEventListener("abort", stop);
    options.signal.throwIfAborted();
    return { exitCode, output: await output.drained(), timedOut };
}
/** Runs a command whose offspring are none of our business, and says whether it succeeded. */
async function runDetached(command, { cwd, env }, timeout) {
    const options = {
        cwd,
        env,
        timeout,
        extendEnv: false,
        detached: true,
        stdio: "ignore",
        reject: false,
    };
    return !(await (0,execa__WEBPACK_IMPORTED_MODULE_2__/* .execa */ .Ho)(SHELL, ["-c", command], options)).failed;
}
/** A script of several lines stops at the first that fails, as a workflow's does. */
function asScript(command) {
    return command.trim().includes("\n") ? `set -e; ${command}` : command;
}
/** The program that a shell could not find, when that is why a command failed. */
function missingProgram({ exitCode, output, }) {
    if (exitCode !== 127)
        return undefined;
    const complaints = output.matchAll(/([^\s:'‘’]+)['’]?: (?:(?:command )?not found|No such file or directory)$/gm);
    return [...complaints].at(-1)?.[1];
}
/** The program that a command starts with, if it is a plain name that the shell will look up. */
function leadingProgram(command) {
    return /^\s*([A-Za-z][\w.+-]*)(?=$|\s+[^\s(])/.exec(command.trimEnd())?.[1];
}
function quote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}


/***/ }),

/***/ 47022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ll: () => (/* binding */ OUR_ID),
/* harmony export */   tl: () => (/* binding */ MARKER),
/* harmony export */   uJ: () => (/* binding */ watchdog),
/* harmony export */   wE: () => (/* binding */ makeTemporaryFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);





/** A variable that all which this process starts for a run carries, and hands on. Its value starts with our id. */
const MARKER = "LIFTBENCH_SCOPE";
const OUR_ID = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)();
// Reads "+ GROUP", "- GROUP" and "d FOLDER" until the pipe closes, which it does however we die.
// Where there is a /proc, the marker then finds daemons, and a child that we had no time to tell it of.
const SCRIPT = `
groups=" "
while IFS= read -r line; do
  item=\${line#? }
  case $line in
    +*) groups="$groups$item " ;;
    -*) groups="\${groups%% $item *} \${groups#* $item }" ;;
    d*) set -- "$@" "$item" ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
for round in 1 2 3; do
  found=$(grep -ls "${MARKER}=${OUR_ID}" /proc/[0-9]*/environ | cut -d/ -f3)
  [ -n "$found" ] || break
  kill -s KILL $found
done
for folder do
  for round in 1 2 3; do [ -d "$folder" ] || break; chmod -R u+rwx "$folder"; rm -rf "$folder" || sleep 1; done
done
`;
let pipe;
function tell(line) {
    if (!pipe) {
        const watchdog = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("/bin/sh", ["-c", SCRIPT], {
            cwd: "/",
            detached: true,
            env: { PATH: process.env.PATH },
            stdio: ["pipe", "ignore", "ignore"],
        });
        watchdog.unref();
        pipe = watchdog.stdin.unref().on("error", () => { });
    }
    pipe.write(`${line}\n`);
}
/** Cleans up after us when we cannot: a shell that outlives `kill -9` by just long enough. */
const watchdog = {
    guardGroup: (group) => tell(`+ ${group}`),
    releaseGroup: (group) => tell(`- ${group}`),
};
/** A folder that is gone soon after we are, if not before. */
function makeTemporaryFolder() {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.realpathSync)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)()), `liftbench-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)().slice(-12)}`);
    tell(`d ${folder}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdirSync)(folder, { mode: 0o700 });
    return folder;
}


/***/ }),

/***/ 88340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ copyFixture),
/* harmony export */   K3: () => (/* binding */ digestFixture),
/* harmony export */   Wt: () => (/* binding */ copyOver),
/* harmony export */   lo: () => (/* binding */ digestFolder),
/* harmony export */   m6: () => (/* binding */ privatePaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73382);
/* harmony import */ var _bench_bench_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4448);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72368);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97277);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69145);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34969);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1109);









const BY_PRODUCT = /(^|\/)(node_modules|__pycache__|\.DS_Store)(\/|$)/;
function privatePaths(bench) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(bench.file);
    const ofTasks = bench.tasks.flatMap((task) => [task.file, task.hidden ?? [], (0,_bench_bench_js__WEBPACK_IMPORTED_MODULE_6__/* .patchesOf */ .Up)(task), task.oracle ?? []].flat());
    const configs = bench.models.some((model) => model.opencodeProvider)
        ? ["opencode.json", "opencode.jsonc"]
        : [];
    // A fixture that holds the bench is the user's own repository, with their keys and the tasks not now in use.
    const repositories = bench.tasks.flatMap(({ fixture }) => fixture && (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(folder, fixture) ? [fixture] : []);
    const inRepositories = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(repositories).flatMap((cwd) => [
        ...(0,tinyglobby__WEBPACK_IMPORTED_MODULE_8__/* .globSync */ .AZ)("**/.env{,.local}", { cwd, absolute: true, dot: true, ignore: "**/node_modules/**" }),
        ...(0,tinyglobby__WEBPACK_IMPORTED_MODULE_8__/* .globSync */ .AZ)("**/task.{yaml,yml}", { cwd: folder, absolute: true, ignore: "**/node_modules/**" }).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)),
    ]);
    const paths = [
        bench.file,
        ...[".env", ...configs].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)),
        ...ofTasks,
        ...inRepositories,
    ];
    return new Set((0,_system_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(paths)
        .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && path !== folder)
        .map((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)));
}
function readSourceTree(folder, hide) {
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .readTree */ .Zc)(root, (path, stats) => {
        const full = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        if (hide.has(full) || [".git", ".liftbench"].includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)))
            return true;
        if (!stats.isDirectory())
            return !stats.isFile() && !stats.isSymbolicLink();
        // Results hold solutions. A virtual environment would go on importing the code where it was made.
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(full, "trials.jsonl")) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(full, "pyvenv.cfg"));
    });
}
/** Fills a folder with a fixture's files: those that are there now, or those that its ref has. */
async function copyFixture({ fixture = "", ref }, target, hide) {
    if (!ref?.commit)
        return copyOver(fixture, target, hide);
    const [now, past] = [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(fixture), `${target}-past`];
    const repository = (await _repository_js__WEBPACK_IMPORTED_MODULE_4__/* .Repository */ .L.around(now));
    await repository.export((await repository.treeOf(ref.commit, now)), past);
    await copyOver(past, target, new Set([...hide].map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(past, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(now, path)))));
    (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .remove */ .TF)(past);
}
/** Changes when the files that `copyFixture` would copy do. */
async function digestFixture({ fixture, ref }, hide) {
    if (!fixture || !ref?.commit)
        return fixture && digestFolder(fixture, hide);
    const repository = (await _repository_js__WEBPACK_IMPORTED_MODULE_4__/* .Repository */ .L.around(fixture));
    return repository.treeOf(ref.commit, fixture);
}
/** Lays a folder's contents over another folder, replacing whatever is in the way and following no link. */
async function copyOver(source, target, hide = new Set()) {
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(source);
    // Python and make trust times in whole seconds, so a copy must not look as new as an edit that follows it.
    const earlier = new Date(Date.now() - 60_000);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(target, { recursive: true });
    await (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .inSlices */ .Z_)(await readSourceTree(root, hide), ([path, stats]) => {
        const [from, to] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(target, path)];
        const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(to, { throwIfNoEntry: false });
        if (stats.isDirectory() && existing?.isDirectory())
            return;
        if (existing)
            (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .remove */ .TF)(to);
        if (stats.isDirectory())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(to);
        if (stats.isSymbolicLink())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(linkWithin(root, from), to);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(to, Number(stats.mode) | 0o600);
        if (!existing)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(to, earlier, earlier);
    });
}
/** An absolute link into the source would let an agent edit the original. */
function linkWithin(root, link) {
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(link);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(target) && (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(target, root) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(link), target) || "." : target;
}
/** Changes when the files that `copyOver` would copy do, installed packages and caches aside. */
async function digestFolder(folder, hide = new Set()) {
    const files = {};
    await (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .inSlices */ .Z_)(await readSourceTree(folder, hide), ([path, stats]) => {
        if (stats.isDirectory() || BY_PRODUCT.test(path))
            return;
        const full = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path);
        const executable = stats.mode & 64n ? "x" : "";
        files[path] = stats.isSymbolicLink() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(full) : executable + (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(full));
    });
    return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(files);
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ git),
/* harmony export */   s: () => (/* binding */ nulSeparated)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4434);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _system_watchdog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47022);




/** None of the operator's settings, hooks or repository may change what a diff says. */
const ISOLATED = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", LC_ALL: "C", [_system_watchdog_js__WEBPACK_IMPORTED_MODULE_2__/* .MARKER */ .tl]: _system_watchdog_js__WEBPACK_IMPORTED_MODULE_2__/* .OUR_ID */ .ll };
async function git(cwd, args, options = {}) {
    const result = await (0,execa__WEBPACK_IMPORTED_MODULE_3__/* .execa */ .Ho)("git", args, {
        cwd,
        env: { ...(options.asUser ? process.env : { PATH: process.env.PATH, ...ISOLATED }), ...options.env },
        extendEnv: false,
        input: options.input ?? "",
        encoding: "buffer",
        stripFinalNewline: false,
        maxBuffer: 1e9,
        reject: false,
    });
    if (!result.failed || options.allow?.includes(result.exitCode ?? -1))
        return Buffer.from(result.stdout);
    if (result.code === "ENOENT")
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_('The program "git" was not found. Install it.', { fatal: true });
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(`git ${args[0]} failed: ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLines */ .w$)(Buffer.from(result.stderr).toString(), 3))}`);
}
function nulSeparated(output) {
    return output.toString().split("\0").slice(0, -1);
}


/***/ }),

/***/ 52611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ WORK),
/* harmony export */   F9: () => (/* binding */ foldersAt),
/* harmony export */   U$: () => (/* binding */ sandboxTmpOf),
/* harmony export */   wZ: () => (/* binding */ makeFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const WORK = "workspace";
function foldersAt(root) {
    return { root, work: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, WORK), home: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, "home"), tmp: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, "tmp") };
}
/** Makes those that are missing. An agent may have put a link in the place of one, which must not be followed. */
function makeFolders(root) {
    const folders = foldersAt(root);
    for (const folder of Object.values(folders)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(folder, { throwIfNoEntry: false })?.isDirectory())
            continue;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { force: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    }
    return folders;
}
/** What the sandbox shows as /tmp. It lies outside the root, or an agent could swap it for a link to anywhere. */
function sandboxTmpOf({ root }) {
    return `${root}-tmp`;
}


/***/ }),

/***/ 34969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Repository),
/* harmony export */   w: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);



const DEEPENINGS = [100, 1000, 10_000];
/** The user's own repository. Its working tree and index are never touched. */
class Repository {
    root;
    credentials;
    constructor(root, 
    /** What a fetch needs on top of the user's own settings. */
    credentials) {
        this.root = root;
        this.credentials = credentials;
    }
    static async around(folder, credentials = {}) {
        const root = await new Repository(folder, credentials).ask("rev-parse", "--show-toplevel");
        return root === undefined ? undefined : new Repository(root, credentials);
    }
    /** What git prints, or nothing if it fails. */
    ask(...args) {
        const env = { GIT_TERMINAL_PROMPT: "0", ...this.credentials };
        return (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$)(this.root, args, { asUser: true, env }).then((output) => output.toString().trim(), () => undefined);
    }
    async isShallow() {
        return (await this.ask("rev-parse", "--is-shallow-repository")) === "true";
    }
    /** The commit that a ref names. One that a shallow checkout lacks is fetched. */
    async commitOf(ref) {
        const lookUp = (name) => this.ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);
        const here = (await lookUp(ref)) ?? (await lookUp(`origin/${ref}`));
        if (here)
            return here;
        // On a full clone, a depth would make it shallow.
        const depth = (await this.isShallow()) ? ["--depth=1"] : [];
        const fetched = await this.ask("fetch", "--quiet", "--no-tags", ...depth, "--end-of-options", "origin", ref.replace(/^origin\//, ""));
        return fetched === undefined ? undefined : lookUp("FETCH_HEAD");
    }
    /** What a commit has in one of today's folders, if anything. */
    treeOf(commit, folder) {
        return this.ask("rev-parse", "--verify", `${commit}:${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(this.root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder))}`);
    }
    /** Writes the files of a commit or tree into a new folder. */
    async export(tree, folder) {
        const options = { asUser: true, env: { GIT_INDEX_FILE: `${folder}.index` } };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder);
        await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$)(this.root, ["read-tree", "--no-sparse-checkout", tree], options);
        await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$)(this.root, ["checkout-index", "--all", `--prefix=${folder}/`], options);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(options.env.GIT_INDEX_FILE);
    }
}
/** Where HEAD left the default branch. Nothing if there is no such place. */
async function mergeBase(repository) {
    const declared = (await repository.ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD"))?.replace("origin/", "");
    for (const branch of new Set([process.env.GITHUB_BASE_REF, declared, "main", "master"])) {
        const tip = branch && (await repository.commitOf(branch));
        if (!tip)
            continue;
        for (const depth of [...DEEPENINGS, undefined]) {
            const base = await repository.ask("merge-base", "HEAD", tip);
            if (base || !depth || !(await repository.isShallow()))
                return base;
            await repository.ask("fetch", "--quiet", "--no-tags", `--deepen=${depth}`, "origin", branch);
        }
    }
    return undefined;
}


/***/ }),

/***/ 25752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ prepareWith),
/* harmony export */   x: () => (/* binding */ runSetup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52261);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69364);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76578);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69145);
/* harmony import */ var _system_processes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25364);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13255);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36290);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1109);










const SETUP_TIMEOUT_MS = 30 * 60_000;
// A `pip install -e .` into the machine's own Python would point every trial at one and the same copy.
// This sends it to the scratch home instead, which each trial gets a copy of.
const KEEP_PIP_INSIDE = `import os, sys
if not sys.prefix.startswith(os.path.dirname(os.environ["HOME"])):
    os.environ.update(PIP_USER="1", PIP_BREAK_SYSTEM_PACKAGES="1")
else:
    os.environ.pop("PIP_USER", None)
`;
async function runSetup(setup, fixture, folders, signal) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.tmp, "sitecustomize.py"), KEEP_PIP_INSIDE);
    const env = { ...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .commandEnvironment */ .J$)(folders), ...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .registryEnvironment */ .nM)(), PYTHONPATH: folders.tmp };
    await prepareWith(setup, `The setup of ${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .shownPath */ .pS)(fixture)}`, { cwd: folders.work, env }, signal);
    (0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .remove */ .TF)(folders.tmp);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folders.tmp);
}
/** Runs a command without which no trial can. Its failure ends the run, with its last lines. */
async function prepareWith(command, what, place, signal) {
    const { exitCode, output, timedOut } = await (0,_system_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .withProcesses */ .GN)((scope) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .runShell */ .E5)(scope, (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .asScript */ .gO)(command), { ...place, timeoutMs: SETUP_TIMEOUT_MS, signal }));
    if (exitCode === 0 && !timedOut)
        return;
    const how = timedOut ? `ran for over ${(0,_system_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(SETUP_TIMEOUT_MS)}` : `exited with ${exitCode}`;
    const cure = output.includes("'--user' install")
        ? "\nMake a virtual environment in setup, and install there."
        : "";
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RigError */ .t_(`${what} (${command}) ${how}:\n${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_8__/* .lastLines */ .w$)(output, 15)}${cure}`, { fatal: true });
}


/***/ }),

/***/ 1109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TF: () => (/* binding */ remove),
/* harmony export */   Z_: () => (/* binding */ inSlices),
/* harmony export */   Zc: () => (/* binding */ readTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);




const SLICE_MS = 5;
/** Synchronous file calls are several times quicker, but the meter of a concurrent trial must not wait for them. */
async function inSlices(items, work) {
    let sliceStart = performance.now();
    for (const item of items) {
        work(item);
        if (performance.now() - sliceStart < SLICE_MS)
            continue;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)();
        sliceStart = performance.now();
    }
}
async function readTree(root, skip = () => false, enters = () => true) {
    const tree = new Map();
    const folders = [""];
    await inSlices(folders, (folder) => {
        for (const name of namesIn(`${root}/${folder}`)) {
            const path = folder + name;
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(`${root}/${path}`, { bigint: true, throwIfNoEntry: false });
            if (!stats || skip(path, stats))
                continue;
            tree.set(path, stats);
            if (stats.isDirectory() && enters(path))
                folders.push(`${path}/`);
        }
    });
    return tree;
}
/** An agent can delete a folder, or take away its own right to read it. */
function namesIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder);
    }
    catch (error) {
        if ((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === "ENOENT")
            return [];
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(folder, 0o700);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder);
    }
}
/** Removes a file or folder, even one with read-only folders inside, or folders too deep for a path to name. */
function remove(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { recursive: true, force: true });
    }
    catch {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("sh", ["-c", 'chmod -R u+rwx -- "$0"; rm -rf -- "$0"', path], { stdio: "pipe" });
    }
}


/***/ })

};
