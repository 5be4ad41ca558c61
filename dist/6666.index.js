export const id = 6666;
export const ids = [6666];
export const modules = {

/***/ 96123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ AgentFailed)
/* harmony export */ });
/** The agent gave up or crashed on its own account. That is a failed task. */
class AgentFailed extends Error {
}


/***/ }),

/***/ 56666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chooseCall: () => (/* binding */ chooseCall),
/* harmony export */   oneshotAgent: () => (/* binding */ oneshotAgent)
/* harmony export */ });
/* harmony import */ var _mcp_offer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62990);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7119);
/* harmony import */ var _system_regex_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2418);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36290);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96123);
/* harmony import */ var _builtin_loop_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9351);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73634);
/* harmony import */ var _tokenizer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73319);









const PLACEHOLDER = /\{\{\s*([\w|-]+)\s*\}\}/g;
/** A refusal that says nothing of the documentation. */
const NOT_THE_TASK = /\b(401|402|429|50[0234])\b|unauthori[sz]ed|api key|rate limit|quota|fetch failed|name resolution|connection (error|refused|reset)|timed out|\b(ECONN\w+|ENOTFOUND|EAI_AGAIN)\b/i;
/** One call of a server's tool, whose reply is the answer. An arm without a server answers from the model alone. */
const oneshotAgent = async (assignment) => {
    const { arm, task, servers, scope, env, session, folders, notes } = assignment;
    if (arm.servers.length === 0) {
        const answer = await (0,_builtin_loop_js__WEBPACK_IMPORTED_MODULE_5__.builtinAgent)({ ...assignment, task: { ...task, fixture: undefined } });
        notes.context = { tokens: await (0,_tokenizer_js__WEBPACK_IMPORTED_MODULE_7__/* .countTokens */ .i)(answer), tokenizer: _tokenizer_js__WEBPACK_IMPORTED_MODULE_7__/* .TOKENIZER */ .y, fallback: false };
        return answer;
    }
    const host = { scope, env, signal: session.signal, workspace: folders.work };
    return servers.use(arm.servers, host, ([connection]) => ask(connection, assignment));
};
async function ask(connection, { arm, task, session, notes }) {
    const call = chooseCall(arm, connection.handshake, task);
    const toolCalls = [];
    const unknown = {
        input: null,
        cachedInput: null,
        cacheWrite: null,
        output: null,
        reasoning: null,
        requests: 0,
        partial: false,
    };
    notes.offers = (0,_mcp_offer_js__WEBPACK_IMPORTED_MODULE_0__/* .toOffers */ .h)([connection.handshake]);
    notes.own = { usage: unknown, costUsd: null, toolCalls, countedBy: "tokenizer" };
    notes.exposure = { offered: true, used: true, parts: [] };
    notes.toolErrors = 0;
    const make = async ({ tool, arguments: template, }) => {
        toolCalls.push(notes.offers?.[0]?.tools.find(({ name }) => name === tool)?.wireName ?? tool);
        const { text, isError } = await connection.call(tool, fill(template, task), session.signal);
        // Some servers report an error as ordinary text.
        const pattern = call.error === undefined ? undefined : (0,_system_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .compileRegex */ .D)(call.error);
        const failed = isError || (pattern !== undefined && (0,_system_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .withRegexTimeLimit */ .a)(pattern, () => pattern.test(text)));
        notes.toolErrors = (notes.toolErrors ?? 0) + Number(failed);
        return { text, isError: failed };
    };
    session.clock.start();
    let result = await make(call);
    const { fallback } = call;
    if (result.isError && fallback && lacking(fallback.arguments, task).length === 0)
        result = await make(fallback);
    session.clock.stop();
    const tokens = await (0,_tokenizer_js__WEBPACK_IMPORTED_MODULE_7__/* .countTokens */ .i)(result.text);
    notes.own.usage = { ...unknown, input: 0, output: tokens };
    notes.context = { tokens, tokenizer: _tokenizer_js__WEBPACK_IMPORTED_MODULE_7__/* .TOKENIZER */ .y, fallback: toolCalls.length > 1 };
    if (!result.isError)
        return result.text;
    const cause = `"${connection.name}" answered with an error: ${result.text.slice(0, 2000)}`;
    throw NOT_THE_TASK.test(result.text) ? new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_(cause) : new _agent_js__WEBPACK_IMPORTED_MODULE_8__/* .AgentFailed */ .x((0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(cause));
}
/** Servers rename their tools, so a preset has several forms. */
function chooseCall({ oneshot }, handshake, task) {
    const forms = oneshot && "preset" in oneshot ? _presets_js__WEBPACK_IMPORTED_MODULE_6__/* .PRESETS */ .f[oneshot.preset] : [oneshot];
    const name = handshake.server;
    const tools = handshake.tools.map((tool) => tool.name);
    const usable = forms.filter(({ tool }) => tools.includes(tool));
    const call = usable.find(({ fallback }) => !fallback || tools.includes(fallback.tool)) ?? usable[0];
    const wanted = forms[0]?.tool ?? "";
    if (!call)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_(`The server "${name}" has no tool "${wanted}". ${(0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .Z)(wanted, tools)}`, {
            fatal: true,
        });
    // A lenient server would answer without the question, and be ranked on that.
    const required = handshake.tools.find((tool) => tool.name === call.tool)?.inputSchema.required;
    const omitted = Array.isArray(required) ? required.filter((key) => !(key in call.arguments)) : [];
    if (omitted.length > 0)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_(`"${call.tool}" of "${name}" requires ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(omitted)}. Add that to the call's "arguments".`, { fatal: true });
    const missing = lacking(call.arguments, task);
    if (missing.length === 0)
        return call;
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_(`The task "${task.id}" lacks ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(missing)}, which "${call.tool}" needs. Add it under "vars", or use ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(["prompt", ...Object.keys(task.vars ?? {})].map((key) => `{{${key}}}`))}.`, { fatal: true });
}
/** `{{a|b}}` is the first of those that the task has. */
function lookUp(names, task) {
    const values = new Map(Object.entries({ ...task.vars, prompt: task.prompt }));
    return names
        .split("|")
        .map((name) => values.get(name))
        .find((value) => value !== undefined);
}
function lacking(template, task) {
    const names = [...JSON.stringify(template).matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
    return names.filter((name) => lookUp(name, task) === undefined);
}
function fill(template, task) {
    if (typeof template === "string")
        return template.replace(PLACEHOLDER, (_, names) => lookUp(names, task) ?? "");
    if (Array.isArray(template))
        return template.map((item) => fill(item, task));
    if (!(0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(template))
        return template;
    return Object.fromEntries(Object.entries(template).map(([key, value]) => [key, fill(value, task)]));
}


/***/ }),

/***/ 73634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
const NIA_PACKAGE_SEARCH = {
    tool: "nia_package_search_hybrid",
    arguments: { registry: "{{registry}}", package_name: "{{package}}", semantic_queries: ["{{prompt}}"] },
    // Only at the start, since the code that it finds may well print such signs itself.
    error: "^\\s*(🍣|❌|Server error)",
};
const NIA_DOCS_SEARCH = { query: "{{prompt}}", sources: ["{{docs-url}}"] };
/** How to ask each documentation server. Servers rename their tools, so each has its forms, the preferred one first. */
const PRESETS = {
    context7: [
        { tool: "query-docs", arguments: { libraryId: "{{context7-id}}", query: "{{prompt}}" } },
        {
            tool: "get-library-docs",
            arguments: { context7CompatibleLibraryID: "{{context7-id}}", topic: "{{prompt}}" },
        },
    ],
    deepcon: [
        {
            tool: "search_documentation",
            arguments: { name: "{{deepcon-id|package}}", language: "{{language}}", query: "{{prompt}}" },
        },
    ],
    exa: [
        // The older form leads: a server that has the tool for code lists the general one too.
        { tool: "get_code_context_exa", arguments: { query: "{{prompt}}" } },
        { tool: "web_search_exa", arguments: { query: "{{prompt}}" } },
    ],
    nia: [
        { ...NIA_PACKAGE_SEARCH, fallback: { tool: "search", arguments: NIA_DOCS_SEARCH } },
        { ...NIA_PACKAGE_SEARCH, fallback: { tool: "search_documentation", arguments: NIA_DOCS_SEARCH } },
    ],
};


/***/ })

};
