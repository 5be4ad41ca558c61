export const id = 8757;
export const ids = [8757];
export const modules = {

/***/ 48757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   claude: () => (/* binding */ claude)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _bench_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10687);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4234);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93116);




const INSTRUCTIONS = ".claude/instructions.md";
/** Its flag that skips all permissions refuses root, so the tools that would ask are named. */
const ALLOWED = ["Bash", "Read", "Edit", "Write", "Glob", "Grep", "NotebookEdit", "WebFetch", "Skill"];
const FIXED_ENV = {
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    // Its own skills would crowd the description of an arm's skill out of the prompt.
    CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "1",
    ENABLE_TOOL_SEARCH: "false",
    CLAUDE_CODE_MAX_RETRIES: "0",
    CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: "1",
    CLAUDE_ENABLE_STREAM_WATCHDOG: "0",
    API_FORCE_IDLE_TIMEOUT: "0",
    ...Object.fromEntries([
        "API_TIMEOUT_MS",
        "CLAUDE_STREAM_FIRST_BYTE_TIMEOUT_MS",
        "CLAUDE_STREAM_IDLE_TIMEOUT_MS",
        "MCP_TOOL_TIMEOUT",
        "CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT",
    ].map((name) => [name, String(_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .PATIENCE_MS */ .xR)])),
};
const claude = {
    program: "claude",
    package: "@anthropic-ai/claude-code",
    testedVersion: "2.1.358",
    protocol: "messages",
    launch,
    read,
};
function launch(assignment, servers) {
    const { task, arm, folders, origin, session } = assignment;
    const instructions = (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .instructionsOf */ .Jk)(assignment);
    const settings = {
        claudeMdExcludes: memoryAbove(folders.work),
        sandbox: { enabled: false },
        skipWebFetchPreflight: true,
        permissions: { allow: [...ALLOWED, ...servers.map(({ name }) => `mcp__${name}`)], deny: ["WebSearch"] },
    };
    const mcpServers = (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .byName */ .nG)(servers, (url) => ({ type: "http", url, alwaysLoad: true }));
    return {
        args: [
            ...["--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
            ...["--model", session.endpoint.id, "--permission-mode", "acceptEdits"],
            ...["--settings", (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folders.home, ".claude/trial.json")],
            ...["--strict-mcp-config", "--mcp-config", (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folders.home, ".claude/servers.json")],
            ...(instructions ? ["--append-system-prompt-file", (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folders.home, INSTRUCTIONS)] : []),
            // Outside a git repository, it takes every folder above for a part of the project.
            ...(task.fixture ? [] : ["--setting-sources", "user", "--tools", arm.skills.length > 0 ? "Skill" : ""]),
        ],
        env: {
            ...FIXED_ENV,
            ANTHROPIC_BASE_URL: origin,
            [session.endpoint.apiKeyEnv === _bench_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .SUBSCRIPTION_TOKEN */ .k ? _bench_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .SUBSCRIPTION_TOKEN */ .k : "ANTHROPIC_API_KEY"]: session.token,
            CLAUDE_CODE_MAX_CONTEXT_TOKENS: String((0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .contextOf */ .Vm)(assignment)),
            CLAUDE_CODE_MAX_OUTPUT_TOKENS: String((0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .longestReplyOf */ .OP)(assignment)),
            CLAUDE_CODE_TMPDIR: folders.tmp,
        },
        // Files, since any user of the machine can read arguments, and a server's address holds the trial's key.
        files: {
            ".claude/trial.json": JSON.stringify(settings),
            ".claude/servers.json": JSON.stringify({ mcpServers }),
            [INSTRUCTIONS]: instructions,
        },
        links: Object.fromEntries(arm.skills.map(({ folder }) => [`.claude/skills/${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(folder)}`, folder])),
    };
}
/** Patterns for the instruction files of every folder above this one, which it reads past a git root. */
function memoryAbove(folder) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(folder);
    if (parent === folder)
        return [];
    const literal = parent.replace(/[*?()[\]{}!+@|\\]/g, "\\$&");
    const own = ["*.md", ".claude/*.md", ".claude/rules/**"].map((pattern) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(literal, pattern));
    return [...own, ...memoryAbove(parent)];
}
function read(events) {
    const result = (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .where */ ._M)(events, "type", "result").at(-1);
    const text = (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(result, "result");
    const blocks = events.flatMap((event) => (0,_events_js__WEBPACK_IMPORTED_MODULE_2__.at)(event, "message.content"));
    const models = Object.values(result?.modelUsage ?? {});
    return {
        answer: text ?? "",
        // A failure still has the subtype "success".
        failure: result?.is_error ? (text ?? JSON.stringify(result.errors ?? result.subtype)) : undefined,
        toolErrors: (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .where */ ._M)((0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .where */ ._M)(blocks, "type", "tool_result"), "is_error", true).length,
        own: {
            usage: {
                input: (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .total */ .X5)(models, "inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens"),
                cachedInput: (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .total */ .X5)(models, "cacheReadInputTokens"),
                cacheWrite: (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .total */ .X5)(models, "cacheCreationInputTokens"),
                output: (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .total */ .X5)(models, "outputTokens"),
                reasoning: null,
                requests: new Set((0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te)((0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .where */ ._M)(events, "type", "assistant"), "message.id")).size,
                partial: false,
            },
            // It makes up a price for a model that it does not know.
            costUsd: null,
            toolCalls: (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te)((0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .where */ ._M)(blocks, "type", "tool_use"), "name"),
        },
    };
}


/***/ }),

/***/ 4234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   _M: () => (/* binding */ where),
/* harmony export */   at: () => (/* binding */ at)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/** The value at a dotted path. */
function at(value, path) {
    return path.split(".").reduce((parent, key) => ((0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(parent) ? parent[key] : undefined), value);
}
function textAt(value, path) {
    const found = at(value, path);
    return typeof found === "string" ? found : undefined;
}
function where(values, path, ...wanted) {
    return values.filter((value) => wanted.includes(at(value, path)));
}
/** The sum of the numbers at these paths, or null if there is none. */
function total(values, ...paths) {
    const numbers = values
        .flatMap((value) => paths.map((path) => at(value, path)))
        .filter((found) => typeof found === "number");
    return numbers.length > 0 ? numbers.reduce((sum, number) => sum + number) : null;
}
function texts(values, path) {
    return values.flatMap((value) => textAt(value, path) ?? []);
}


/***/ }),

/***/ 93116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jk: () => (/* binding */ instructionsOf),
/* harmony export */   OP: () => (/* binding */ longestReplyOf),
/* harmony export */   Vm: () => (/* binding */ contextOf),
/* harmony export */   nG: () => (/* binding */ byName),
/* harmony export */   xR: () => (/* binding */ PATIENCE_MS)
/* harmony export */ });
const DEFAULT_CONTEXT = 131_072;
/** Stands for "never" where an agent's timeout cannot be switched off. The trial has its own. */
const PATIENCE_MS = 7 * 24 * 60 * 60 * 1000;
/** What an agent adds to its own system prompt. */
function instructionsOf({ task, arm }) {
    return [task.system, ...arm.instructions.map(({ text }) => text)].filter(Boolean).join("\n\n");
}
/** In tokens. Agents know only their makers' models, and compact by this figure. */
function contextOf({ session }) {
    return session.endpoint.context ?? DEFAULT_CONTEXT;
}
/** Agents set this much of the context aside for a reply, and their own 32,000 would fill a small one. */
function longestReplyOf(assignment) {
    return Math.min(32_000, Math.floor(contextOf(assignment) / 4));
}
function byName(servers, entry) {
    return Object.fromEntries(servers.map(({ name, url }) => [name, entry(url)]));
}


/***/ })

};
