export const id = 740;
export const ids = [740];
export const modules = {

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

/***/ 60740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gemini: () => (/* binding */ gemini)
/* harmony export */ });
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4234);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93116);


/** It takes every model to have this context, and compacts at a share of it. */
const ASSUMED_CONTEXT = 1_048_576;
const COMPACT_AT = 0.5;
const gemini = {
    program: "gemini",
    package: "@google/gemini-cli",
    testedVersion: "0.72.0",
    protocol: "gemini",
    launch,
    read,
};
function launch(assignment, servers) {
    const { task, arm, origin, session } = assignment;
    const instructions = (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .instructionsOf */ .Jk)(assignment);
    const settings = {
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 1 },
        model: {
            requestTimeoutMs: _terms_js__WEBPACK_IMPORTED_MODULE_1__/* .PATIENCE_MS */ .xR,
            compressionThreshold: COMPACT_AT * Math.min(1, (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .contextOf */ .Vm)(assignment) / ASSUMED_CONTEXT),
        },
        mcpServers: (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .byName */ .nG)(servers, (url) => ({ httpUrl: url, timeout: _terms_js__WEBPACK_IMPORTED_MODULE_1__/* .PATIENCE_MS */ .xR })),
        tools: {
            sandbox: false,
            exclude: ["google_web_search"],
            ...(!task.fixture && { core: ["mcp_*", ...(arm.skills.length > 0 ? ["activate_skill"] : [])] }),
        },
        context: {
            // The other format takes any "@word" in instructions for a file, and puts an error in its place.
            importFormat: "flat",
            // Without a repository of its own, the workspace would count as a part of any that is above it.
            ...(!task.fixture && { memoryBoundaryMarkers: [] }),
        },
    };
    return {
        args: ["--output-format", "stream-json", "--model", session.endpoint.id, "--approval-mode", "yolo"],
        env: {
            GOOGLE_GEMINI_BASE_URL: origin,
            GEMINI_API_KEY: session.token,
            GEMINI_CLI_TRUST_WORKSPACE: "true",
            // It would start a second time, only to raise its memory limit.
            GEMINI_CLI_NO_RELAUNCH: "true",
        },
        files: {
            ".gemini/settings.json": JSON.stringify(settings),
            // It loads the nearest such file, however far above the workspace that is.
            "../.env": "",
            ...(instructions && { ".gemini/GEMINI.md": instructions }),
        },
    };
}
function read(events) {
    const results = (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .where */ ._M)(events, "type", "result");
    const failed = (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .where */ ._M)(results, "status", "error").at(-1);
    const lastTurn = events.slice(events.findLastIndex(({ type }) => type === "tool_result") + 1);
    const [input, all] = [(0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(results, "stats.input_tokens"), (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(results, "stats.total_tokens")];
    return {
        answer: (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)((0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .where */ ._M)(lastTurn, "role", "assistant"), "content").join(""),
        failure: failed &&
            ((0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(failed, "error.message") ?? (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)((0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .where */ ._M)(events, "type", "error"), "message").join(" ")),
        toolErrors: (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .where */ ._M)((0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .where */ ._M)(events, "type", "tool_result"), "status", "error").length,
        own: {
            usage: {
                input,
                cachedInput: (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(results, "stats.cached"),
                // Its figure for output leaves out reasoning.
                cacheWrite: null,
                output: input === null || all === null ? null : all - input,
                reasoning: null,
                requests: null,
                partial: false,
            },
            costUsd: null,
            toolCalls: (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)((0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .where */ ._M)(events, "type", "tool_use"), "tool_name"),
        },
    };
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
