export const id = 7936;
export const ids = [7936];
export const modules = {

/***/ 7936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   codex: () => (/* binding */ codex)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4234);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93116);



const KEY = "LIFTBENCH_METER_KEY";
const FEATURES_OFF = [
    // These download.
    "plugins",
    "apps",
    "skill_mcp_dependency_install",
    // With these it would retry a dead server for ever, and list skills by name alone.
    "unbounded_connection_retries",
    "omit_skill_descriptions",
];
const OWN_TOOLS = ["view_image", "goals", "sleep_tool"];
const CHAT = {
    // Without a repository of its own, the workspace would count as a part of any that is above it.
    project_root_markers: [],
    agents: { enabled: false },
    skills: { bundled: { enabled: false } },
};
const CALLS = ["command_execution", "file_change", "mcp_tool_call", "collab_tool_call"];
const codex = {
    program: "codex",
    package: "@openai/codex",
    testedVersion: "0.177.3",
    protocol: "responses",
    launch,
    read,
};
function launch(assignment, servers) {
    const { task, arm, origin, session } = assignment;
    const instructions = (0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .instructionsOf */ .Jk)(assignment);
    // It has no tool for skills, and reads them with its shell.
    const unwanted = task.fixture ? [] : [...OWN_TOOLS, ...(arm.skills.length > 0 ? [] : ["shell_tool"])];
    const provider = {
        name: "liftbench",
        base_url: `${origin}/v1`,
        env_key: KEY,
        wire_api: "responses",
        request_max_retries: 0,
        stream_max_retries: 0,
        stream_idle_timeout_ms: _terms_js__WEBPACK_IMPORTED_MODULE_2__/* .PATIENCE_MS */ .xR,
    };
    const config = {
        model: session.endpoint.id,
        model_provider: "liftbench",
        model_providers: { liftbench: provider },
        model_context_window: (0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .contextOf */ .Vm)(assignment),
        approval_policy: "never",
        sandbox_mode: "danger-full-access",
        web_search: "disabled",
        // A login shell would read the machine's profile, which replaces PATH.
        allow_login_shell: false,
        check_for_update_on_startup: false,
        // No one is there to answer.
        tools: { experimental_request_user_input: { enabled: false } },
        analytics: { enabled: false },
        features: Object.fromEntries([...FEATURES_OFF, ...unwanted].map((name) => [name, false])),
        mcp_servers: (0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .byName */ .nG)(servers, (url) => ({
            url,
            required: true,
            tool_timeout_sec: _terms_js__WEBPACK_IMPORTED_MODULE_2__/* .PATIENCE_MS */ .xR / 1000,
            // For OpenAI's own models it would hide them behind a search, or inside a script that the meter cannot read.
            omit_tools_from: ["deferred", "code_mode"],
        })),
        ...(instructions && { developer_instructions: instructions }),
        ...(!task.fixture && CHAT),
    };
    return {
        args: ["exec", "--json", "--skip-git-repo-check"],
        env: { [KEY]: session.token },
        files: { ".codex/config.toml": tomlPairs(config).join("\n") },
    };
}
/** TOML reads JSON's strings, numbers and lists, so only tables need writing out. */
function tomlPairs(table) {
    return Object.entries(table).map(([key, value]) => {
        const written = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? `{ ${tomlPairs(value).join(", ")} }` : JSON.stringify(value);
        return `${JSON.stringify(key)} = ${written}`;
    });
}
function read(events) {
    const items = (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .where */ ._M)(events, "type", "item.completed").map(({ item }) => item);
    const calls = (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .where */ ._M)(items, "type", ...CALLS);
    const turns = (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .where */ ._M)(events, "type", "turn.completed");
    return {
        answer: (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .texts */ .Te)((0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .where */ ._M)(items, "type", "agent_message"), "text").at(-1) ?? "",
        // Good runs have "error" items too.
        failure: (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .texts */ .Te)((0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .where */ ._M)(events, "type", "turn.failed"), "error.message").at(-1),
        toolErrors: (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .where */ ._M)(calls, "status", "failed").length,
        own: {
            usage: {
                input: (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .total */ .X5)(turns, "usage.input_tokens"),
                cachedInput: (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .total */ .X5)(turns, "usage.cached_input_tokens"),
                cacheWrite: null,
                output: (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .total */ .X5)(turns, "usage.output_tokens"),
                reasoning: (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .total */ .X5)(turns, "usage.reasoning_output_tokens"),
                requests: null,
                partial: false,
            },
            costUsd: null,
            toolCalls: calls.flatMap((call) => (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(call, "tool") ?? (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(call, "type") ?? []),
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
