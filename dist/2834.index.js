export const id = 2834;
export const ids = [2834,6666];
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


/***/ }),

/***/ 72834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkCommand: () => (/* binding */ checkCommand)
});

// EXTERNAL MODULE: ./src/bench/load.ts + 1 modules
var load = __webpack_require__(39413);
// EXTERNAL MODULE: ./src/bench/problems.ts
var problems = __webpack_require__(37364);
// EXTERNAL MODULE: ./src/bench/arms.ts
var arms = __webpack_require__(39883);
// EXTERNAL MODULE: ./src/bench/bench.ts
var bench = __webpack_require__(4448);
// EXTERNAL MODULE: ./src/run/bindings.ts
var run_bindings = __webpack_require__(71715);
// EXTERNAL MODULE: ./src/run/build.ts
var build = __webpack_require__(97461);
// EXTERNAL MODULE: ./src/run/crew.ts + 1 modules
var run_crew = __webpack_require__(13354);
// EXTERNAL MODULE: ./src/run/rig.ts + 14 modules
var rig = __webpack_require__(34932);
// EXTERNAL MODULE: ./src/run/tool-doubts.ts
var tool_doubts = __webpack_require__(14079);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap.ts
var sandbox_bubblewrap = __webpack_require__(30837);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
;// CONCATENATED MODULE: ./src/check/remark.ts

const ok = (text) => ({ level: "ok", text });
const warning = (text) => ({ level: "warning", text });
const problem = (text) => ({ level: "problem", text });
/** What would end a run is only a problem of a check, which goes on to find the others. */
async function remarksOf(work) {
    try {
        return await work();
    }
    catch (error) {
        if (error instanceof errors/* RigError */.t_ || error instanceof errors/* UsageError */.eb)
            return [problem((0,errors/* messageOf */.bD)(error))];
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/check/changes.ts





/** A verdict can be put down to a change only if the arm makes just one. */
function checkChanges(arm, bench) {
    const { baseline } = bench;
    if (arm === baseline)
        return ok("the baseline");
    if (arm.ref)
        return ok(`${arm.ref.of} as ${arm.ref.name} has it`);
    const changes = changesOf(arm, bench);
    if (changes.length === 0) {
        return warning(`It changes nothing against ${baseline.name}. Give it a change, or use --aa to measure noise.`);
    }
    if (changes.length === 1)
        return ok(`changes ${changes[0]}`);
    return warning(`It changes ${changes.length} things against ${baseline.name}: ${(0,system_text/* listed */.KE)(changes)}. ` +
        "A verdict will not say which one mattered, so give each an arm of its own.");
}
function changesOf(arm, { baseline, models }) {
    const differing = (kind, partsOf) => {
        const [before, after] = [new Map(partsOf(baseline)), new Map(partsOf(arm))];
        const names = (0,collections/* unique */.Am)([...before.keys(), ...after.keys()]).filter((name) => (0,hash/* digest */.b)(before.get(name)) !== (0,hash/* digest */.b)(after.get(name)));
        const [old = "", fresh = ""] = names;
        const isSwap = kind !== "setting" && names.length === 2 && !after.has(old) && !before.has(fresh);
        return isSwap ? [`the ${kind} ${old} for ${fresh}`] : names.map((name) => `the ${kind} ${name}`);
    };
    const servers = differing("server", ({ servers, oneshot }) => servers.map(({ name, entry }) => [name, [entry, oneshot]]));
    return (0,collections/* unique */.Am)([
        ...(models.some((model) => (0,hash/* digest */.b)((0,bench/* agentOf */.jk)(model, arm)) !== (0,hash/* digest */.b)((0,bench/* agentOf */.jk)(model, baseline)))
            ? ["the agent"]
            : []),
        ...servers,
        ...differing("skill", ({ skills }) => skills.map(({ name, folder }) => [name, folder])),
        ...differing("instructions", ({ instructions }) => instructions.map(({ name, text }) => [`"${name}"`, text])),
        ...models.flatMap((model) => differing("setting", ({ settings }) => Object.entries({ ...model.settings, ...settings }))),
    ]);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(41514);
// EXTERNAL MODULE: ./src/agents/builtin/loop.ts + 4 modules
var loop = __webpack_require__(9351);
// EXTERNAL MODULE: ./src/agents/builtin/tool.ts
var tool = __webpack_require__(70194);
// EXTERNAL MODULE: ./src/meter/session.ts + 1 modules
var meter_session = __webpack_require__(41890);
// EXTERNAL MODULE: ./src/run/hosting.ts + 3 modules
var hosting = __webpack_require__(9826);
// EXTERNAL MODULE: ./src/run/warm-up.ts
var warm_up = __webpack_require__(49080);
;// CONCATENATED MODULE: ./src/check/model.ts









/** A model that samples may pass a tool over once. */
const TRIES = 3;
const LIMITS = { timeoutMs: 5 * 60_000, turns: 1, tokens: undefined };
const PROMPT = "What is the weather in Lisbon? Use the get_weather tool.";
const TOOL = (0,tool/* defineTool */.uO)("get_weather", "Get the current weather in a city.", schemas/* object */.Ikc({ city: schemas/* string */.YjP() }), async () => "");
const CURE = "Turn on its server's tool calling (vLLM: --enable-auto-tool-choice and --tool-call-parser; llama.cpp: --jinja), or use a model that was trained for tools.";
async function checkModel(rig, booking, needsTools) {
    if (booking.endpoint.simulated)
        return [ok("simulated")];
    if ((0,warm_up/* isAgentsOwn */.tW)(booking.endpoint))
        return [warning("Only its agent can reach it, so it was not asked. Try it with run --repeats 1.")];
    return (0,hosting/* withModel */.q)(rig, booking, async ({ endpoint }) => {
        if (!needsTools)
            return [ok("answers, and this bench offers it no tool")];
        let said = "";
        for (let tries = 0; tries < TRIES; tries++) {
            const { toolCalls, text, tokens } = await askForCall(rig, endpoint);
            said = text;
            if (!toolCalls.some((call) => call.name === TOOL.name && (0,tool/* argumentsOf */.aX)(call)))
                continue;
            const uncounted = warning("It reports no token counts. Set spend: time, or use a server that does.");
            return [ok("answers, and calls a tool"), ...(tokens ? [] : [uncounted])];
        }
        return [problem(`Asked ${TRIES} times, it called no tool, and said "${(0,system_text/* oneLine */.TN)(said, 120)}". ${CURE}`)];
    });
}
async function askForCall({ meter, signal }, endpoint) {
    const session = new meter_session/* Session */.N(endpoint, endpoint.settings, LIMITS);
    const opening = { session, system: "", prompt: PROMPT, tools: [TOOL] };
    session.clock.start();
    return meter
        .serve(session, signal, () => (0,loop.openConversation)(opening).ask())
        .catch((error) => {
        signal.throwIfAborted();
        const cause = (0,errors/* messageOf */.bD)(error);
        throw new errors/* RigError */.t_(`A request with a tool failed: ${cause} ${CURE}`);
    });
}

// EXTERNAL MODULE: ./src/agents/oneshot.ts
var oneshot = __webpack_require__(56666);
// EXTERNAL MODULE: ./src/agents/tokenizer.ts
var tokenizer = __webpack_require__(73319);
// EXTERNAL MODULE: ./src/mcp/offer.ts
var mcp_offer = __webpack_require__(62990);
// EXTERNAL MODULE: ./src/run/preflight.ts
var preflight = __webpack_require__(72738);
// EXTERNAL MODULE: ./src/stats/summary.ts
var summary = __webpack_require__(2303);
;// CONCATENATED MODULE: ./src/check/servers.ts








/** Starts each of an arm's servers in a task's workspace, and says what its tools add to every request. */
async function checkServers(rig, arm, plan, host) {
    const isOneshot = plan.models.some((model) => (0,bench/* agentOf */.jk)(model, arm) === "oneshot");
    const [remarks, offers] = [[], []];
    for (const server of arm.servers) {
        const found = await remarksOf(async () => {
            const [offer] = (0,mcp_offer/* toOffers */.h)(await (0,preflight/* shakeHands */.Jm)(rig, { ...arm, servers: [server] }, host));
            if (isOneshot)
                for (const task of plan.tasks)
                    (0,oneshot.chooseCall)(arm, offer, task);
            offers.push(offer);
            return [await describe(offer)];
        });
        remarks.push(...found);
    }
    return { remarks, offers };
}
async function describe({ server, instructions, tools }) {
    if (tools.length === 0 && !instructions)
        return warning(`The server ${server} starts, but offers no tool. Check its arguments.`);
    const parts = tools.map(({ name, wireName, description, inputSchema: { $schema, ...parameters } }) => ({
        name,
        text: JSON.stringify({ name: wireName, description, parameters }),
    }));
    if (instructions)
        parts.push({ name: "(its instructions)", text: instructions });
    const costs = await Promise.all(parts.map(async ({ name, text }) => ({ name, n: await (0,tokenizer/* countTokens */.i)(text) })));
    const total = (0,summary/* sum */.c)(costs.map(({ n }) => n));
    const lines = costs.sort((a, b) => b.n - a.n).map(({ name, n }) => `\n${String(n).padStart(6)}  ${name}`);
    return ok(`the server ${server} offers ${(0,system_text/* plural */.LS)(tools.length, "tool")}, for about ${total} tokens a request (${tokenizer/* TOKENIZER */.y}):${lines.join("")}`);
}

// EXTERNAL MODULE: ./src/check/solutions.ts
var solutions = __webpack_require__(73264);
;// CONCATENATED MODULE: ./src/check/task.ts





/** Proves that a task's gates tell right work from wrong, and do so every time. */
async function checkTask(rig, written, gradings) {
    (0,preflight/* requireToolchains */.Md)([written]);
    const remarks = [];
    await (0,preflight/* prepareTask */.t8)(rig, written, (message) => remarks.push(warning(message)));
    const reference = referenceOf(written);
    const task = { ...written, gates: written.gates.filter((gate) => !whyUnproven(gate, reference)) };
    const at = `${(0,paths/* shownPath */.pS)(task.file)}:${task.line}:`;
    for (const gate of written.gates.filter((gate) => !task.gates.includes(gate)))
        remarks.push(warning(`${at} The gate "${gate.name}" is not proven. ${whyUnproven(gate, reference)}`));
    if (task.gates.length === 0)
        return remarks;
    if (!reference) {
        const example = task.fixture ? "a patch that solves it" : "{answer: a right answer}";
        remarks.push(warning(`${at} Nothing shows that it can be passed. Add "reference": ${example}.`));
    }
    // A gate that is left out may be the very one that rejects a solution.
    const rejected = task.gates.length === written.gates.length ? casesToReject(task, reference) : [];
    const cases = [...(reference ? [caseToPass(reference)] : []), ...rejected];
    for (const one of cases)
        remarks.push(...(await remarksOf(() => tryCase(rig, task, one, gradings))));
    if (cases.length === 0 || remarks.some(({ level }) => level === "problem"))
        return remarks;
    const proven = [
        ...(reference ? ["the reference passes"] : []),
        ...(rejected.length > 0 ? ["doing nothing fails"] : []),
        ...(rejected.length > 1
            ? [`${(0,system_text/* plural */.LS)(task.wrong.length, "wrong solution")} ${task.wrong.length > 1 ? "fail" : "fails"}`]
            : []),
        ...(gradings > 1 ? [`${gradings} gradings agree`] : []),
    ];
    return [ok((0,system_text/* listed */.KE)(proven)), ...remarks];
}
/** Where the answer is to be documentation, the oracle itself holds every name that is asked for. */
function referenceOf({ reference, oracle, fixture }) {
    if (reference || !oracle || fixture)
        return reference;
    return { answer: (0,system_text/* readText */.yR)(oracle), location: { file: oracle, line: 1 } };
}
function whyUnproven(gate, reference) {
    if (gate.kind === "judge")
        return "Its judges are models: read their reasons after a first run.";
    const readsAnswer = gate.kind === "answer" ||
        (gate.kind === "context" && !gate.options.file) ||
        (gate.kind === "run" && gate.options.includes("LIFTBENCH_ANSWER"));
    return reference && readsAnswer && reference.answer === undefined
        ? 'Write "reference" as {patch, answer}.'
        : undefined;
}
function caseToPass({ location, ...solution }) {
    const faultIn = ({ gates }) => {
        const failed = gates.find((gate) => !gate.pass);
        return failed && `fails the gate "${failed.name}" (${failed.detail}). Correct the reference or the gate.`;
    };
    return { title: "The reference", location, solution, hasQuality: true, faultIn };
}
function casesToReject(task, reference) {
    const unlessPassed = (cure) => (grades) => (0,solutions/* passes */.WE)(grades) ? `passes every gate. ${cure}` : undefined;
    return [
        {
            title: "Doing nothing",
            location: task,
            solution: (0,solutions/* doingNothing */.zh)(task),
            faultIn: unlessPassed("Add a gate that only the work itself can pass."),
        },
        // What it leaves unsaid is the reference's, so that it can only be rejected for its own mistake.
        ...task.wrong.map(({ location, patch, answer, calls }) => ({
            title: "This wrong solution",
            location,
            solution: {
                patch: patch ?? reference?.patch,
                answer: answer ?? reference?.answer,
                calls: calls ?? reference?.calls,
            },
            faultIn: unlessPassed("Add a gate or a hidden test that catches its mistake."),
        })),
    ];
}
async function tryCase(rig, task, one, gradings) {
    const subject = `${(0,paths/* shownPath */.pS)(one.location.file)}:${one.location.line}: ${one.title}`;
    const gatesOnly = { ...task, quality: {} };
    const first = await (0,solutions/* gradeSolution */.nY)(rig, one.hasQuality ? task : gatesOnly, one.solution);
    for (let grading = 1; grading < gradings; grading++) {
        const { gates } = await (0,solutions/* gradeSolution */.nY)(rig, gatesOnly, one.solution);
        const fickle = gates.find((gate, index) => gate.pass !== first.gates[index]?.pass);
        if (!fickle)
            continue;
        const cure = "Rid the gate of clocks, chance, the network and files outside the workspace.";
        return [problem(`${subject} both passed and failed the gate "${fickle.name}". ${cure}`)];
    }
    const fault = one.faultIn(first);
    if (fault)
        return [problem(`${subject} ${fault}`)];
    return [first.regressionFree === false && "regression", first.lintClean === false && "lint"]
        .filter(Boolean)
        .map((kind) => warning(`${subject} fails the ${kind} command, as right work will. Correct one of them.`));
}

;// CONCATENATED MODULE: ./src/check/check.ts
















/** Proves all of a plan that can be proven without a trial. */
async function checkPlan(plan, options) {
    const { offline, secrets, signal, observer, tell } = options;
    const { bench } = plan;
    const step = async (subject, work) => {
        const warnings = [];
        const problems = await remarksOf(async () => {
            await work((text) => warnings.push(warning(text)));
            return [];
        });
        tell(subject, [...problems, ...warnings]);
    };
    const size = [(0,system_text/* plural */.LS)(plan.arms.length, "arm"), (0,system_text/* plural */.LS)(plan.tasks.length, "task")].join(" and ");
    tell("bench", [ok(`valid, with ${size}`)]);
    let bindings;
    let bubblewrap;
    let crew;
    await step("variables", () => {
        // Offline, neither models nor judges need their keys.
        bindings = (0,run_bindings/* bindPlan */.Dd)(offline ? { ...plan, tasks: [], own: { ...plan.own, models: [] } } : plan, secrets);
    });
    await step("sandbox", async (warn) => (bubblewrap = await (0,sandbox_bubblewrap/* findBubblewrap */.u)(bench, warn)));
    await step("agent", async (warn) => (crew = await (0,run_crew/* gatherCrew */.B)(plan, warn, signal)));
    await step("build", () => (0,build/* buildArms */.m)(plan.arms, observer, signal));
    await (0,rig/* withRig */.j)({ bench, bubblewrap, crew, secrets, signal }, async (rig) => {
        const sound = new Set();
        await (0,collections/* inParallel */.HN)(plan.tasks, plan.concurrency, async (task) => {
            const remarks = await remarksOf(() => checkTask(rig, task, options.gradings));
            if (remarks.every(({ level }) => level !== "problem"))
                sound.add(task);
            tell(`task ${task.id}`, remarks);
        });
        // A task whose setup fails has no workspace to lend, and that is no fault of a server's.
        const [first] = plan.tasks;
        const host = plan.tasks.find((task) => sound.has(task)) ?? { ...first, setup: undefined };
        await checkArms(rig, plan, host, bindings, tell);
        if (bindings)
            await checkModels(rig, plan, bindings, options);
    });
}
async function checkArms(rig, plan, host, bindings, tell) {
    const offers = new Map();
    for (const arm of plan.arms) {
        const bound = bindings?.arms.get(arm);
        const servers = bound && (await checkServers(rig, bound, plan, host));
        offers.set(arm, servers?.offers ?? []);
        tell(`arm ${arm.name}`, [checkChanges(arm, plan.bench), ...(servers?.remarks ?? [])]);
    }
    for (const task of plan.tasks) {
        const doubts = (0,tool_doubts/* doubtsAboutTools */.c)(task, plan.bench, (arm) => offers.get(arm) ?? []);
        tell(`task ${task.id}`, doubts.map((doubt) => problem(`${(0,paths/* shownPath */.pS)(task.file)}:${task.line}: It ${doubt}`)));
    }
}
async function checkModels(rig, plan, { endpoints, judges }, { observer, tell }) {
    const folder = rig.workspaces.scratch().root;
    for (const [model, endpoint] of endpoints) {
        const arms = plan.arms.filter((arm) => (0,bench/* asksModel */.mE)(model, arm));
        if (arms.length === 0)
            continue;
        const needsTools = plan.tasks.some((task) => task.fixture) ||
            arms.some((arm) => arm.servers.length + arm.skills.length > 0);
        const booking = { model, endpoint, arms, folder, observer };
        tell(`model ${model.name}`, await remarksOf(() => checkModel(rig, booking, needsTools)));
    }
    for (const model of plan.bench.judges) {
        const endpoint = judges.get(model.name);
        if (!endpoint)
            continue;
        const booking = {
            model,
            endpoint,
            arms: [{ ...arms/* PLAIN_ARM */.o, agent: "builtin" }],
            folder,
            observer,
        };
        tell(`judge ${model.name}`, await remarksOf(() => checkModel(rig, booking, false)));
    }
}

// EXTERNAL MODULE: ./src/run/plan.ts
var plan = __webpack_require__(78446);
// EXTERNAL MODULE: ./src/run/refs.ts
var refs = __webpack_require__(96071);
// EXTERNAL MODULE: ./src/system/secrets.ts
var system_secrets = __webpack_require__(91376);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
;// CONCATENATED MODULE: ./src/cli/check.ts











async function checkCommand({ config, offline = false, ...flags }) {
    const secrets = new system_secrets/* Secrets */.Sb();
    const counts = { ok: 0, warning: 0, problem: 0 };
    const tell = (subject, remarks) => {
        for (const { level, text } of remarks) {
            counts[level]++;
            const indented = secrets.redact(text).replaceAll("\n", `\n${" ".repeat(9)}`);
            (0,console/* printResult */.RS)(`${level.padEnd(9)}${(0,system_text/* oneLine */.TN)(subject)}: ${indented}\n`);
        }
    };
    const warn = (text) => tell("bench", [{ level: "warning", text }]);
    const observer = { doing: console/* printStatus */.aL, warn };
    try {
        await (0,refs/* withRefs */.j)((0,load.loadBench)(config), { findBase: repository/* mergeBase */.w, warn }, (bench) => checkPlan((0,plan/* makePlan */.Cs)(bench, flags), {
            ...flags,
            offline,
            secrets,
            observer,
            tell,
            signal: (0,signals/* interruptSignal */.CW)(),
        }));
    }
    catch (error) {
        if (!(error instanceof problems/* ConfigError */.xL))
            throw error;
        tell("bench", error.message.split("\n").map(problem));
    }
    const skipped = offline ? " Models were not asked." : "";
    (0,console/* printResult */.RS)(`\n${(0,system_text/* plural */.LS)(counts.problem, "problem")}, ${(0,system_text/* plural */.LS)(counts.warning, "warning")}.${skipped}\n`);
    return counts.problem > 0 ? 1 : 0;
}


/***/ }),

/***/ 26793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withStandIn)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29207);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36290);
/* harmony import */ var _protocols_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52702);
/* harmony import */ var _relay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4508);
/* harmony import */ var _writing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52085);








/** Serves a function as a model, in every protocol, while some work runs. All else in a trial is then the real thing. */
async function withStandIn(answerer, work) {
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_1__.createServer)((incoming, response) => {
        answer(answerer, incoming, response).catch(() => response.destroy());
    });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(0, "127.0.0.1"), "listening");
    try {
        return await work(`http://127.0.0.1:${server.address().port}/v1`);
    }
    finally {
        server.close().closeAllConnections();
    }
}
async function answer(answerer, incoming, response) {
    const request = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1)((0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(incoming)));
    const { protocol, route } = (0,_protocols_js__WEBPACK_IMPORTED_MODULE_5__/* .routeOf */ .L)(new URL(incoming.url ?? "/", "http://model"), request, "") ?? {};
    if (!protocol || !route || route.isSideCall)
        return (0,_relay_js__WEBPACK_IMPORTED_MODULE_6__/* .respondWithError */ ._C)(response, 404, "this is not served.");
    const reply = answerer(request, protocol);
    // There is nothing to wait for before a retry.
    if ("body" in reply)
        return (0,_relay_js__WEBPACK_IMPORTED_MODULE_6__/* .respond */ .uf)(response.setHeader("retry-after", "0"), reply.status ?? 502, reply.body);
    const written = protocol.write(reply, request);
    if (!route.streams)
        return (0,_relay_js__WEBPACK_IMPORTED_MODULE_6__/* .respond */ .uf)(response, 200, JSON.stringify(written.whole));
    response.writeHead(200, { "content-type": "text/event-stream" }).end((0,_writing_js__WEBPACK_IMPORTED_MODULE_7__/* .asEventStream */ .t)(written));
}


/***/ }),

/***/ 85584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readGpus)
/* harmony export */ });
/* unused harmony export parseGpus */
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4434);

const PATIENCE_MS = 5000;
// Newer drivers say clocks_event_reasons, but still take the old name.
const GPU_QUERY = "--query-gpu=uuid,name,memory.used,memory.total,utilization.gpu,power.draw,clocks_throttle_reasons.active";
const PROCESS_QUERY = "--query-compute-apps=gpu_uuid,pid,process_name,used_memory";
// Nothing is quoted, so a name is whatever lies between the fields on either side of it.
const GPU_ROW = /^(GPU-[^,]+), (.*), ([^,]*), ([^,]*), ([^,]*), ([^,]*), ([^,]*)$/;
const PROCESS_ROW = /^([^,]+), (\d+), (.*), ([^,]*)$/;
/** Bits of NVML's clock reasons. A healthy GPU is often idle or at its power cap, so those are left out. */
const SLOWDOWNS = [
    ["thermal", 0x20 | 0x40],
    ["power brake", 0x80],
    ["hardware", 0x08],
];
/** What this machine's NVIDIA GPUs are doing, if it has any and they say. */
async function readGpus() {
    const [gpus, processes] = await Promise.all([query(GPU_QUERY), query(PROCESS_QUERY)]);
    // Half a reading would pass for a GPU that nobody uses.
    return gpus === undefined || processes === undefined ? undefined : parseGpus(gpus, processes);
}
async function query(fields) {
    const child = (0,execa__WEBPACK_IMPORTED_MODULE_0__/* .execa */ .Ho)("nvidia-smi", [fields, "--format=csv,noheader,nounits"], {
        stdin: "ignore",
        stderr: "ignore",
        reject: false,
    });
    // Not execa's timeout, which waits for an exit: a process that is stuck in the driver outlives even SIGKILL.
    return new Promise((resolve) => {
        const timer = setTimeout(() => {
            resolve(undefined);
            child.kill("SIGKILL");
            child.stdout.destroy();
            child.unref();
        }, PATIENCE_MS);
        void child.then(({ failed, stdout }) => {
            clearTimeout(timer);
            resolve(failed ? undefined : stdout);
        });
    });
}
/** Reads what the two queries print. Lines that are no rows, such as warnings, are passed over. */
function parseGpus(gpuRows, processRows) {
    const gpus = rows(gpuRows, GPU_ROW).map(([uuid = "", name = "", used, total, busy, power, reasons]) => {
        const percent = figure(busy);
        return {
            uuid,
            name,
            memoryUsedMiB: figure(used),
            memoryTotalMiB: figure(total),
            utilisation: percent === null ? null : Math.min(percent / 100, 1),
            powerWatts: figure(power),
            throttling: slowdowns(reasons),
        };
    });
    const processes = rows(processRows, PROCESS_ROW).map(([gpu = "", pid, name = "", memory]) => ({
        pid: Number(pid),
        name,
        gpu,
        memoryMiB: figure(memory),
    }));
    return gpus.length > 0 ? { gpus, processes } : undefined;
}
function rows(output, row) {
    return output.split(/\r?\n/).flatMap((line) => {
        const fields = row.exec(line)?.slice(1);
        return fields ? [fields] : [];
    });
}
/** In place of a figure there may be [N/A], [Not Supported], [Insufficient Permissions] and the like. */
function figure(field = "") {
    return /^\d+(\.\d+)?$/.test(field.trim()) ? Number(field) : null;
}
function slowdowns(field = "") {
    const active = /^0x[\da-f]+$/i.test(field.trim())
        ? Number.parseInt(field.trim().slice(2).slice(-4), 16)
        : 0;
    return SLOWDOWNS.filter(([, bits]) => active & bits).map(([name]) => name);
}


/***/ }),

/***/ 71715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ bindPlan),
/* harmony export */   Mh: () => (/* binding */ addressesIn),
/* harmony export */   un: () => (/* binding */ learnSecrets)
/* harmony export */ });
/* harmony import */ var _bench_arms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39883);
/* harmony import */ var _bench_bench_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4448);
/* harmony import */ var _bench_bind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64711);
/* harmony import */ var _bench_endpoint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10687);
/* harmony import */ var _bench_variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33243);





/** Throws a ConfigError for each variable that this plan's trials need and that is not set. */
function bindPlan({ bench, own, tasks }, secrets) {
    const { variables } = bench;
    learnSecrets(bench, secrets);
    const judges = (0,_bench_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .judgesFor */ .ye)(tasks, bench);
    const bindings = {
        endpoints: new Map(own.models.map((model) => [model, (0,_bench_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .bindModel */ .$)(model, own.arms, variables, secrets)])),
        judges: new Map(judges.map((judge) => [judge.name, (0,_bench_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .bindModel */ .$)(judge, [_bench_arms_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN_ARM */ .o], variables, secrets)])),
        arms: new Map(own.arms.map((arm) => [arm, (0,_bench_bind_js__WEBPACK_IMPORTED_MODULE_1__/* .bindArm */ .kX)(arm, variables, secrets)])),
    };
    bench.problems.throwIfAny();
    return bindings;
}
/** The keys of the models and judges that will not be asked are as secret, where they are set. */
function learnSecrets({ variables, models, judges }, secrets) {
    secrets.addFromEnvironment(variables);
    for (const { apiKeyEnv, baseUrl } of [...models, ...judges]) {
        secrets.add(apiKeyEnv && variables[apiKeyEnv]);
        secrets.addFromUrl((0,_bench_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .substitute */ .V2)(baseUrl ?? "", ({ name, fallback }) => variables[name] ?? fallback ?? ""));
    }
}
/** Where the models and remote servers really are, which a run's record leaves as variables. */
function addressesIn({ endpoints, arms }) {
    const urls = [...arms.values()].flatMap((arm) => arm.servers.flatMap((server) => server.entry.url ?? []));
    return [...[...endpoints.values()].map((endpoint) => endpoint.baseUrl), ...urls];
}


/***/ }),

/***/ 97461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ buildArms)
/* harmony export */ });
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69364);
/* harmony import */ var _system_watchdog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47022);
/* harmony import */ var _workspace_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52611);
/* harmony import */ var _workspace_setup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25752);
/* harmony import */ var _workspace_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1109);





/** Runs each arm's `build`. Arms that share one, by extending each other, run it once. */
async function buildArms(arms, observer, signal) {
    const builds = new Map(arms.flatMap(({ name, build }) => (build ? [[JSON.stringify(build), { name, ...build }]] : [])));
    for (const { name, command, cwd } of builds.values()) {
        observer.doing(`Building ${name}`);
        const folders = (0,_workspace_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .makeFolders */ .wZ)((0,_system_watchdog_js__WEBPACK_IMPORTED_MODULE_1__/* .makeTemporaryFolder */ .wE)());
        const env = { ...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .commandEnvironment */ .J$)(folders), ...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .registryEnvironment */ .nM)(), ...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .downloadCaches */ .Uc)() };
        await (0,_workspace_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareWith */ .k)(command, `The build of "${name}"`, { cwd, env }, signal).finally(() => (0,_workspace_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .remove */ .TF)(folders.root));
    }
}


/***/ }),

/***/ 13354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ gatherCrew)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/agents/agents.ts
const ADAPTERS = {
    opencode: async () => (await __webpack_require__.e(/* import() */ 3283).then(__webpack_require__.bind(__webpack_require__, 3283))).opencode,
    claude: async () => (await __webpack_require__.e(/* import() */ 8757).then(__webpack_require__.bind(__webpack_require__, 48757))).claude,
    codex: async () => (await __webpack_require__.e(/* import() */ 7936).then(__webpack_require__.bind(__webpack_require__, 7936))).codex,
    gemini: async () => (await __webpack_require__.e(/* import() */ 740).then(__webpack_require__.bind(__webpack_require__, 60740))).gemini,
};
/** Nothing for an agent that is no CLI. */
async function loadAdapter(spec) {
    return typeof spec === "object" || spec === "builtin" || spec === "oneshot" ? undefined : ADAPTERS[spec]();
}
/** Each agent's code loads only when a bench uses it. */
async function loadAgent(spec, benchFolder) {
    if (spec === "builtin")
        return (await Promise.all(/* import() */[__webpack_require__.e(3480), __webpack_require__.e(9351)]).then(__webpack_require__.bind(__webpack_require__, 9351))).builtinAgent;
    if (spec === "oneshot")
        return (await Promise.all(/* import() */[__webpack_require__.e(3480), __webpack_require__.e(9351), __webpack_require__.e(6666)]).then(__webpack_require__.bind(__webpack_require__, 56666))).oneshotAgent;
    if (typeof spec === "object")
        return (await Promise.all(/* import() */[__webpack_require__.e(9337), __webpack_require__.e(9762), __webpack_require__.e(3905), __webpack_require__.e(7455)]).then(__webpack_require__.bind(__webpack_require__, 77455))).commandAgent(spec.command, benchFolder);
    return (await Promise.all(/* import() */[__webpack_require__.e(9337), __webpack_require__.e(9762), __webpack_require__.e(3905), __webpack_require__.e(6496)]).then(__webpack_require__.bind(__webpack_require__, 86496))).headless(await ADAPTERS[spec]());
}

// EXTERNAL MODULE: ./src/bench/bench.ts
var bench_bench = __webpack_require__(4448);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/installation.ts
var installation = __webpack_require__(87277);
// EXTERNAL MODULE: ./src/system/processes.ts
var processes = __webpack_require__(25364);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/system/watchdog.ts
var watchdog = __webpack_require__(47022);
// EXTERNAL MODULE: ./src/workspace/layout.ts
var layout = __webpack_require__(52611);
// EXTERNAL MODULE: ./src/workspace/tree.ts
var tree = __webpack_require__(1109);
;// CONCATENATED MODULE: ./src/run/crew.ts












/** Finds each agent that a plan needs, and its version. */
async function gatherCrew({ bench, own }, warn, signal) {
    const crew = new Map();
    for (const spec of new Set(own.models.flatMap((model) => own.arms.map((arm) => (0,bench_bench/* agentOf */.jk)(model, arm))))) {
        const adapter = await loadAdapter(spec);
        const isCommand = typeof spec === "object";
        crew.set(spec, {
            name: isCommand ? "command" : spec,
            version: adapter ? await versionOf(adapter, warn, signal) : isCommand ? null : installation/* VERSION */.x,
            protocol: adapter?.protocol,
            work: await loadAgent(spec, (0,external_node_path_.dirname)(bench.file)),
        });
    }
    return crew;
}
async function versionOf({ program, package: name, testedVersion }, warn, signal) {
    const install = `npm install -g ${name}@${testedVersion}`;
    if (!(0,environment/* findProgram */.Kp)(program, "/"))
        throw new errors/* RigError */.t_(`${program} is not installed. Run: ${install}`, { fatal: true });
    const folders = (0,layout/* makeFolders */.wZ)((0,watchdog/* makeTemporaryFolder */.wE)());
    const options = { cwd: folders.work, env: (0,environment/* commandEnvironment */.J$)(folders), timeoutMs: 60_000, signal };
    const { exitCode, output } = await (0,processes/* withProcesses */.GN)((scope) => (0,shell/* runShell */.E5)(scope, `${program} --version`, options)).finally(() => (0,tree/* remove */.TF)(folders.root));
    const version = exitCode === 0 ? /\d+\.\d+\.\d+[\w.+-]*/.exec(output)?.[0] : undefined;
    if (!version)
        throw new errors/* RigError */.t_(`${program} does not start:\n${(0,system_text/* lastLines */.w$)(output, 10)}\nRun: ${install}`, {
            fatal: true,
        });
    if (version !== testedVersion)
        warn(`${program} ${version} has not been tested with liftbench. If it misbehaves, run: ${install}`);
    return version;
}


/***/ }),

/***/ 9826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ withModel)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/bench/bench.ts
var bench = __webpack_require__(4448);
// EXTERNAL MODULE: ./src/meter/reading.ts
var reading = __webpack_require__(70193);
;// CONCATENATED MODULE: ./src/demo/simulated-model.ts

const STUB = 'throw new Error("not implemented");';
const CHARACTERS_PER_TOKEN = 4;
function simulatedReply(request, protocol) {
    const prompt = protocol.readPrompt(request);
    const move = nextMove(prompt);
    const size = (value) => Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
    const tokens = {
        input: size(request),
        output: size(move),
        cachedInput: null,
        cacheWrite: null,
        reasoning: null,
    };
    const reply = { ...(0,reading/* emptyReply */.WH)(), model: "simulated", tokens };
    if (typeof move === "string")
        return { ...reply, text: move };
    const call = {
        id: `call_${prompt.messages.length}`,
        name: move.tool,
        arguments: JSON.stringify(move.input),
    };
    return { ...reply, toolCalls: [call] };
}
/**
 * A stand-in for a model, and a pure function of the request. It reads the file that the task names, searches
 * the docs if it has a tool for that, and fills in the stub: from the docs' example, or else by copying the
 * function above it. It can also rename. It knows nothing of arms, tasks or their solutions.
 */
function nextMove({ messages, tools }) {
    const task = messages.find((message) => message.role === "user")?.text ?? "";
    const [, before, after] = /^Rename `(\w+)` to `(\w+)`/.exec(task) ?? [];
    if (before && messages.some((message) => message.role === "tool"))
        return `I renamed ${before}.`;
    if (before)
        return {
            tool: "bash",
            input: { command: `git grep -lzw ${before} | xargs -0 perl -pi -e 's/\\b${before}\\b/${after}/g'` },
        };
    const [, name, path] = /`(\w+)` in `([^`]+)`/.exec(task) ?? [];
    if (!name || !path || !tools.some((tool) => tool.name === "edit"))
        return "I am a simulated model.";
    const resultOf = (tool) => {
        const call = messages.flatMap((message) => message.toolCalls ?? []).find((made) => made.name === tool);
        return call && messages.find((message) => message.toolCallId === call.id)?.text;
    };
    const source = resultOf("read");
    if (source === undefined)
        return { tool: "read", input: { path } };
    const search = tools.find((tool) => /documentation/i.test(tool.description))?.name;
    const docs = search && resultOf(search);
    if (search && docs === undefined)
        return { tool: search, input: { query: task } };
    if (resultOf("edit") !== undefined)
        return `I implemented ${name}.`;
    const example = /```js\nconst \w+ = (.+);\n```/.exec(docs ?? "")?.[1];
    const guess = /return (.+);/.exec(source)?.[1] ?? "undefined";
    return { tool: "edit", input: { path, old: STUB, new: `return ${example ?? guess};` } };
}

// EXTERNAL MODULE: ./src/meter/stand-in.ts
var stand_in = __webpack_require__(26793);
// EXTERNAL MODULE: ./src/models/gpu.ts
var gpu = __webpack_require__(85584);
// EXTERNAL MODULE: ./src/models/location.ts
var models_location = __webpack_require__(19811);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/models/lock.ts








/**
 * Runs some work while no other liftbench on this machine holds the same lock. The lock is a listening socket:
 * any user can reach it, it tells a waiter who holds it, and the kernel frees it when its holder dies.
 */
async function withLock(name, turn, work) {
    const id = `liftbench-gpu-${(0,hash/* digest */.b)(name)}`;
    const address = process.platform === "linux" ? `\0${id}` : `/tmp/${id}`;
    const waiters = new Set();
    let holder = "";
    const server = (0,external_node_net_.createServer)((waiter) => {
        waiters.add(waiter.on("error", () => { }));
        waiter.write(holder);
    });
    for (;;) {
        const error = await (0,external_node_events_.once)(server.listen(address), "listening").then(() => undefined, (failure) => failure);
        if (!error)
            break;
        if ((0,errors/* codeOf */.$N)(error) !== "EADDRINUSE")
            throw error;
        await waitForRelease(address, turn);
    }
    const run = process.env.GITHUB_RUN_ID
        ? `, run ${process.env.GITHUB_RUN_ID} of ${process.env.GITHUB_REPOSITORY}`
        : "";
    holder = `${turn.purpose} (process ${process.pid} of ${userName()}${run}, since ${new Date().toISOString()})`;
    try {
        return await work();
    }
    finally {
        server.close();
        for (const waiter of waiters)
            waiter.destroy();
    }
}
async function waitForRelease(address, { onWait, signal }) {
    const socket = (0,external_node_net_.connect)({ path: address, signal });
    socket.once("data", (holder) => onWait((0,system_text/* oneLine */.TN)(holder.toString(), 300)));
    const error = await (0,external_node_events_.once)(socket.resume(), "close").then(() => undefined, (failure) => failure);
    // Where the socket is a file, a dead holder leaves it behind.
    if ((0,errors/* codeOf */.$N)(error) === "ECONNREFUSED" && address.startsWith("/"))
        (0,external_node_fs_.rmSync)(address, { force: true });
    await (0,promises_.setTimeout)(20);
    signal.throwIfAborted();
}
/** A container's user may have no name. */
function userName() {
    try {
        return (0,external_node_os_.userInfo)().username;
    }
    catch {
        return `user ${process.getuid?.()}`;
    }
}

// EXTERNAL MODULE: ./src/system/duration.ts
var duration = __webpack_require__(52261);
// EXTERNAL MODULE: ./src/system/processes.ts
var processes = __webpack_require__(25364);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/system/watchdog.ts
var watchdog = __webpack_require__(47022);
// EXTERNAL MODULE: ./src/workspace/tree.ts
var tree = __webpack_require__(1109);
// EXTERNAL MODULE: ./src/models/status.ts
var models_status = __webpack_require__(35226);
;// CONCATENATED MODULE: ./src/models/serving.ts











const POLL_MS = 250;
const MOST_RESTARTS = 5;
/** A server needs a while to give its memory back, and the next model needs that memory. */
const STOP_TIMEOUT_MS = 120_000;
const GRACE_MS = 30_000;
const LEFTOVER = "another server had its address before it started. Stop that one";
/** A model that the bench starts and stops, by a script that returns or a server that stays in the foreground. */
class ServedModel {
    serving;
    scratch = (0,watchdog/* makeTemporaryFolder */.wE)();
    rawLog = (0,external_node_path_.join)(this.scratch, "log");
    scope = new processes/* ProcessScope */.IK();
    child;
    exitCode;
    restarts = 0;
    constructor(serving) {
        this.serving = serving;
    }
    /** Resolves once the right model has answered, with the name that it gave. */
    async start() {
        const { endpoint, serve, env, signal } = this.serving;
        const failed = new AbortController();
        const giveUp = (why) => failed.abort(new Error(why));
        // A model that is up already may be a leftover with other flags. It counts once the command has vouched
        // for it by returning, or once it has gone and come back.
        let isLeftover = (await (0,models_status/* listedModels */.q5)(endpoint, signal))?.some((name) => isNamed(endpoint, name)) ?? false;
        this.exitCode = undefined;
        this.child = (0,shell/* startShell */.PO)(this.scope, this.logged(serve.start), { cwd: serve.cwd, env });
        this.child.stdin.end();
        void this.child.exited.then((code) => {
            this.exitCode = code;
            if (code !== 0)
                giveUp(`its start command exited with ${code}${isLeftover ? `, and ${LEFTOVER}` : ""}`);
        });
        let trouble = "it has not answered";
        const timer = setTimeout(() => giveUp(`after ${(0,duration/* formatDuration */.a3)(serve.timeoutMs)}, ${trouble}`), serve.timeoutMs);
        const patience = AbortSignal.any([signal, failed.signal]);
        try {
            while (!patience.aborted) {
                isLeftover &&= this.exitCode !== 0 && (await (0,models_status/* listedModels */.q5)(endpoint, patience)) !== null;
                const answer = isLeftover ? { trouble: LEFTOVER } : await this.ask(patience);
                if (!patience.aborted && "name" in answer)
                    return answer.name;
                if (!patience.aborted && "trouble" in answer)
                    trouble = answer.trouble;
                await (0,promises_.setTimeout)(POLL_MS);
            }
        }
        finally {
            clearTimeout(timer);
        }
        signal.throwIfAborted();
        const cause = `The model "${endpoint.name}" did not start: ${(0,errors/* messageOf */.bD)(failed.signal.reason).replace(/\.$/, "")}.`;
        throw new errors/* RigError */.t_(`${cause}\nThe last lines of its log:\n${(0,system_text/* lastLines */.w$)(this.readLog(), 15)}`, {
            fatal: true,
        });
    }
    /** Whether a server that ran in the foreground has gone. */
    get hasCrashed() {
        return this.exitCode !== undefined && this.exitCode !== 0;
    }
    /** Starts it again unless the right model still answers, and then gives the new name. */
    async revive() {
        const { endpoint, signal, warn } = this.serving;
        if (!this.hasCrashed && "name" in (await this.ask(signal)))
            return undefined;
        signal.throwIfAborted();
        if (++this.restarts > MOST_RESTARTS) {
            throw new errors/* RigError */.t_(`The server of "${endpoint.name}" went down ${this.restarts} times:\n${(0,system_text/* lastLines */.w$)(this.readLog(), 15)}`, { fatal: true });
        }
        warn(`The server of "${endpoint.name}" is down, and is started again.`);
        await this.stop();
        return { name: await this.start() };
    }
    /** Stops it and keeps its log, whatever state it is in. */
    async close() {
        const { logFile, secrets } = this.serving;
        await this.stop();
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(logFile), { recursive: true });
        (0,external_node_fs_.appendFileSync)(logFile, secrets.redact(this.readLog()));
        (0,tree/* remove */.TF)(this.scratch);
    }
    async stop() {
        const { endpoint, serve, env, warn } = this.serving;
        // What this command starts, such as the machine's usual model, is meant to outlive us.
        const isStopped = !serve.stop || (await (0,shell/* runDetached */.I3)(this.logged(serve.stop), { cwd: serve.cwd, env }, STOP_TIMEOUT_MS));
        if (!isStopped)
            warn(`The stop command of "${endpoint.name}" failed, so its model may still be loaded.`);
        await this.child?.stop(GRACE_MS);
        await this.scope.close();
        this.scope = new processes/* ProcessScope */.IK();
    }
    async ask(signal) {
        const { endpoint, greet } = this.serving;
        const isOurs = (name) => isNamed(endpoint, name);
        const wrong = (names) => ({
            trouble: `its server has ${names.join(", ") || "no model"}, not "${endpoint.id}"`,
        });
        // During a switch the old model may still answer, and some servers answer to any name.
        const offered = await (0,models_status/* listedModels */.q5)(endpoint, signal);
        if (offered && !offered.some(isOurs))
            return wrong(offered);
        try {
            const name = await greet(signal);
            return offered || name === null || isOurs(name) || name.startsWith(endpoint.id)
                ? { name }
                : wrong([name]);
        }
        catch (error) {
            return { trouble: (0,errors/* messageOf */.bD)(error) };
        }
    }
    /** A file, not a pipe: a daemon that the command leaves behind can go on writing to it. */
    logged(command) {
        return `exec >>${(0,shell/* quote */.hD)(this.rawLog)} 2>&1; ${(0,shell/* asScript */.gO)(command)}`;
    }
    readLog() {
        return (0,external_node_fs_.existsSync)(this.rawLog) ? (0,external_node_fs_.readFileSync)(this.rawLog).subarray(-50e6).toString() : "";
    }
}
function isNamed({ id }, name) {
    return [name, (0,external_node_path_.basename)(name)].some((spelling) => (0,models_status/* isSameOllamaModel */.EO)(spelling, id));
}

// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/run/warm-up.ts
var warm_up = __webpack_require__(49080);
;// CONCATENATED MODULE: ./src/run/hosting.ts











/** Takes the GPU, has the model up and warm for some work, and leaves the machine as it was. */
async function withModel(rig, booking, work) {
    const { model, endpoint, observer } = booking;
    if (endpoint.simulated) {
        return (0,stand_in/* withStandIn */.O)(simulatedReply, (baseUrl) => whileUp(rig, { ...booking, endpoint: { ...endpoint, baseUrl } }, work));
    }
    const lock = await lockOf(model, endpoint);
    if (lock === undefined)
        return whileUp(rig, booking, work);
    const onWait = (holder) => observer.doing(`Waiting for the GPU of ${lock}, held by ${holder}`);
    return withLock(lock, { purpose: `${rig.bench.name} on ${endpoint.name}`, onWait, signal: rig.signal }, () => whileUp(rig, booking, work));
}
/** A plain address on a machine without a GPU is as likely a gateway, which runs need not queue for. */
async function lockOf({ lock }, endpoint) {
    if (typeof lock === "string")
        return lock;
    if (lock === false || endpoint.direct || !(lock || (0,models_location/* isLocal */.IX)(endpoint)))
        return undefined;
    const host = (0,models_location/* hostOf */.w4)(endpoint);
    return lock || endpoint.serve || (0,models_location/* isServerKind */.Ci)(endpoint) || (host === "localhost" && (await (0,gpu/* readGpus */.y)()))
        ? host
        : undefined;
}
async function whileUp(rig, booking, work) {
    const { model, endpoint, arms, folder, observer } = booking;
    const { secrets, signal } = rig;
    const protocols = (0,collections/* unique */.Am)(arms
        .filter((arm) => (0,bench/* asksModel */.mE)(model, arm))
        .map((arm) => rig.crew.get((0,bench/* agentOf */.jk)(model, arm))?.protocol ?? endpoint.protocol));
    const greet = async (patience = signal, some = protocols) => {
        let name = null;
        for (const protocol of some)
            name = await (0,warm_up/* warmUp */.lM)({ ...rig, signal: patience }, endpoint, protocol);
        return name;
    };
    const { serve } = endpoint;
    const served = serve &&
        new ServedModel({
            endpoint,
            serve,
            env: rig.bench.variables,
            logFile: (0,external_node_path_.join)(folder, "serve", `${(0,hash/* slug */.y)(endpoint.name)}.log`),
            secrets,
            warn: (message) => observer.warn(message),
            signal,
            greet: (patience) => greet(patience, [endpoint.protocol]),
        });
    try {
        if (protocols.length > 0)
            observer.doing(`${served ? "Starting" : "Warming up"} ${endpoint.name}`);
        let name = served ? await served.start() : null;
        if (!served || protocols.some((protocol) => protocol !== endpoint.protocol))
            name = await greet();
        return await work({ endpoint, served, name, greet });
    }
    finally {
        await served?.close();
    }
}


/***/ }),

/***/ 78446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ againstItself),
/* harmony export */   Cs: () => (/* binding */ makePlan),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   uK: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97277);
/* harmony import */ var _system_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23597);




const MOST_TRIALS = 1_000_000;
function makePlan(bench, selection = {}) {
    const models = pick("model", bench.models, (model) => model.name, selection.model);
    const arms = pick("arm", bench.arms, (arm) => arm.name, selection.arm);
    const tasks = pick("task", bench.tasks, (task) => task.id, selection.task);
    const { repeats = bench.repeats, concurrency = bench.concurrency, shard } = selection;
    const size = models.length * arms.length * tasks.length * repeats;
    if (size > MOST_TRIALS)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${size} trials are more than ${MOST_TRIALS}. Use fewer repeats.`);
    const split = selection.split ?? "blocks";
    const part = partOf(models, arms, split, shard);
    // A model's trials run together, so that it loads once. Each repeat covers every task before the next
    // begins, so a run that is cut short still weighs the tasks equally.
    const blocks = part.models.flatMap((model, modelIndex) => Array.from({ length: repeats }, (_, index) => index + 1).flatMap((repeat) => {
        const offset = modelIndex + (repeat - 1) * tasks.length;
        const dealt = tasks.filter((_, index) => (offset + index) % part.hands === part.hand);
        const round = [bench.seed, model.name, repeat];
        return shuffled(dealt, (task) => [round, task.id]).map((task) => ({
            model,
            task,
            repeat,
            arms: shuffled(part.arms, (arm) => [round, task.id, arm.name]),
        }));
    }));
    // A shard that lacks some of its model's trials could only stop on a part of the evidence.
    const seesAll = part.hands === 1 && part.arms.length === arms.length;
    const rules = seesAll ? bench.rules : { ...bench.rules, stop: "fixed" };
    const own = {
        models: (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(blocks.map((block) => block.model)),
        arms: blocks.length > 0 ? part.arms : [],
    };
    return { bench, models, arms, tasks, repeats, concurrency, shard, split, rules, blocks, own };
}
/** The groups that a shard keeps to: one for each model, or for each model and arm. */
function groupsOf(models, arms, split) {
    const armSets = split === "arms" ? arms.map((arm) => [arm]) : [arms];
    return models.flatMap((model) => armSets.map((some) => ({ models: [model], arms: some })));
}
/** Where the count allows it, each shard keeps to one group, so that its runner needs only one model. */
function partOf(models, arms, split, { index, count } = { index: 1, count: 1 }) {
    const groups = groupsOf(models, arms, split);
    const hands = count / groups.length;
    const group = Number.isInteger(hands) ? groups[Math.floor((index - 1) / hands)] : undefined;
    if (group)
        return { ...group, hands, hand: (index - 1) % hands };
    if (split === "blocks" || count === 1)
        return { models, arms, hands: count, hand: index - 1 };
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`To split by arms, the number of shards must be a multiple of ${groups.length}.`);
}
/** The baseline against a copy of itself, which shows the noise of a rig. */
function againstItself(bench) {
    const { baseline } = bench;
    return { ...bench, arms: [baseline, { ...baseline, name: `${baseline.name}-again` }], aa: true };
}
function keyOf({ model, task, repeat }, arm) {
    return { model: model.name, arm: arm.name, task: task.id, repeat };
}
function parseShard(text) {
    const [, index = 0, count = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).map(Number);
    if (index >= 1 && index <= count)
        return { index, count };
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`"${text}" is not a shard. Write I/N with I from 1 to N, such as 1/4.`);
}
function pick(kind, items, nameOf, filter) {
    const names = new Set((0,_system_names_js__WEBPACK_IMPORTED_MODULE_2__/* .pickNames */ .Y)(kind, items.map(nameOf), filter));
    return items.filter((item) => names.has(nameOf(item)));
}
/** Each item draws its place from its own name, so filters, shards and added repeats leave the rest in order. */
function shuffled(items, identify) {
    const drawn = items.map((item) => ({ item, lot: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(identify(item)) }));
    return drawn.sort((a, b) => (a.lot < b.lot ? -1 : 1)).map(({ item }) => item);
}


/***/ }),

/***/ 72738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ equip),
/* harmony export */   Jm: () => (/* binding */ shakeHands),
/* harmony export */   Md: () => (/* binding */ requireToolchains),
/* harmony export */   t8: () => (/* binding */ prepareTask)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _bench_skills_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86646);
/* harmony import */ var _gates_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47017);
/* harmony import */ var _gates_unchanged_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35525);
/* harmony import */ var _mcp_offer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62990);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(72368);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69364);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76578);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69145);
/* harmony import */ var _system_processes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(25364);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(13255);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36290);
/* harmony import */ var _workspace_layout_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(52611);
/* harmony import */ var _workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(15115);















/** Names every toolchain that is missing at once, before a slow setup stumbles over the first. */
function requireToolchains(tasks) {
    const missing = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .unique */ .Am)(tasks.flatMap((task) => task.requires)).filter((name) => !(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .findProgram */ .Kp)(name, "/"));
    const lines = missing.map((name) => {
        const ids = tasks.filter((task) => task.requires.includes(name)).map(({ id }) => `"${id}"`);
        const some = ids.length > 3 ? [...ids.slice(0, 2), `${ids.length - 2} more tasks`] : ids;
        return `The program "${name}" is not on PATH, and is required by ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_11__/* .listed */ .KE)(some)}. Install it, or run other tasks.`;
    });
    if (lines.length > 0)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .RigError */ .t_(lines.join("\n"), { fatal: true });
}
/** Prepares a task's fixture, and proves that its commands exist. Returns the size of its reference patch. */
async function prepareTask(rig, task, warn) {
    // Such a task has nothing to set up, and no command.
    if (!task.fixture && task.gates.every((gate) => gate.kind !== "run"))
        return undefined;
    return rig.workspaces.lend(task, async (workspace) => {
        await requirePrograms(task, workspace, rig.signal);
        if (rig.confine(workspace.folders))
            refuseHiddenPaths(task, rig.bench.file);
        for (const doubt of await doubtsAboutGates(task, workspace))
            warn(`The task "${task.id}" ${doubt}.`);
        const reference = task.reference?.patch;
        if (!reference)
            return undefined;
        const patch = await (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__/* .readPatch */ .Hx)(workspace, (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__/* .asGitWroteIt */ .Lf)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(reference))).catch((error) => {
            throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .shownPath */ .pS)(reference)}:1: This is no patch (${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}). Make it with git diff.`);
        });
        return patch.lines;
    });
}
/** Gates that could never fail, or never pass. */
async function doubtsAboutGates(task, workspace) {
    if (!task.fixture)
        return [];
    const present = [...workspace.template.tree.keys()].map((path) => path.slice(_workspace_layout_js__WEBPACK_IMPORTED_MODULE_12__/* .WORK */ .Ar.length + 1));
    const guarded = task.gates.flatMap((gate) => (gate.kind === "unchanged" ? gate.options : []));
    const read = task.gates.flatMap((gate) => gate.kind === "file" && task.grade === "clean" ? [gate.options.path] : []);
    return [
        ...guarded
            .filter((pattern) => !present.some((0,_gates_unchanged_js__WEBPACK_IMPORTED_MODULE_4__/* .coveredBy */ .U)([pattern])))
            .map((pattern) => `wants "${pattern}" unchanged, but its fixture has no such file`),
        ...(await (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__/* .ignoredAmong */ .rO)(workspace, guarded, task.ignore)).map((path) => `wants "${path}" unchanged, but it is ignored, so no change would be seen`),
        ...(await (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__/* .ignoredAmong */ .rO)(workspace, read, task.ignore)).map((path) => `checks "${path}", which is ignored and so never reaches grading. Use grade: in-place`),
    ];
}
/** A gate that reads its task's folder would find nothing there, and fail every trial. */
function refuseHiddenPaths(task, benchFile) {
    const hidden = [
        task.hidden,
        task.reference?.patch,
        (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .isInside */ .FK)(benchFile, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(task.file)) ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(task.file),
    ];
    const gate = task.gates.find(({ kind, options }) => kind === "run" && hidden.some((path) => path && options.includes(path)));
    if (!gate)
        return;
    const cause = `The gate "${gate.name}" of "${task.id}" names a path that the sandbox hides.`;
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .RigError */ .t_(`${cause} Put its files under "hidden", and name them as they lie in the workspace.`, {
        fatal: true,
    });
}
async function requirePrograms(task, { folders }, signal) {
    const gateCommands = task.gates.flatMap((gate) => (gate.kind === "run" ? [gate.options] : []));
    const place = { cwd: folders.work, env: (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .commandEnvironment */ .J$)(folders), timeoutMs: 10_000, signal };
    for (const command of [...gateCommands, ...Object.values(task.quality)]) {
        const program = (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_10__/* .leadingProgram */ .XY)(command);
        if (!program || (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .findProgram */ .Kp)(program, folders.work))
            continue;
        // It may yet be a word of the shell's own, such as `cd` or `if`.
        const { exitCode } = await (0,_system_processes_js__WEBPACK_IMPORTED_MODULE_9__/* .withProcesses */ .GN)((scope) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_10__/* .runShell */ .E5)(scope, `command -v ${program}`, place));
        if (exitCode !== 0)
            throw (0,_gates_run_js__WEBPACK_IMPORTED_MODULE_3__/* .missingProgramError */ .l6)(program, command, task.id);
    }
}
/** Starts an arm's servers once, to learn what they offer and to fail now if one cannot start. */
function shakeHands(rig, arm, task) {
    return rig.workspaces
        .lend(task, ({ folders }) => (0,_system_processes_js__WEBPACK_IMPORTED_MODULE_9__/* .withProcesses */ .GN)((scope) => {
        const host = { scope, env: (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .commandEnvironment */ .J$)(folders), signal: rig.signal, workspace: folders.work };
        return rig.servers.use(arm.servers, host, async (connections) => connections.map((c) => c.handshake));
    }, rig.confine(folders)))
        .catch((error) => {
        if (!(error instanceof _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .RigError */ .t_))
            throw error;
        const past = arm.ref ? `, which is "${arm.ref.of}" as ${arm.ref.name} has it` : "";
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .RigError */ .t_(`In the arm "${arm.name}"${past}: ${error.message}`);
    });
}
function equip(arm, handshakes) {
    const bodies = arm.skills.map(({ name, folder }) => [name, (0,_bench_skills_js__WEBPACK_IMPORTED_MODULE_2__/* .skillBody */ .k)((0,_system_text_js__WEBPACK_IMPORTED_MODULE_11__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "SKILL.md")))]);
    return { arm, offers: (0,_mcp_offer_js__WEBPACK_IMPORTED_MODULE_5__/* .toOffers */ .h)(handshakes), skillBodies: new Map(bodies) };
}


/***/ }),

/***/ 14079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ doubtsAboutTools)
/* harmony export */ });
/* harmony import */ var _agents_builtin_toolbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48601);
/* harmony import */ var _bench_bench_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4448);
/* harmony import */ var _gates_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92231);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7119);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);





/**
 * What is wrong with a task's tools gates, given what the servers that were met offer. A call that only one arm can
 * make decides the trial by itself.
 */
function doubtsAboutTools(task, bench, offersOf) {
    const gates = task.gates.flatMap((gate) => (gate.kind === "tools" ? [gate.options] : []));
    if (gates.length === 0)
        return [];
    const arms = bench.arms.map((arm) => ({
        name: arm.name,
        served: offersOf(arm).flatMap(({ tools }) => tools.flatMap(({ name, server, wireName }) => [name, server, wireName])),
        builtIn: (0,_agents_builtin_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .ownToolNames */ .t)(task, arm),
        // A server that was left out, or did not start, may have any tool.
        isMet: offersOf(arm).length === arm.servers.length,
        // Other agents have tools of their own, by names that we cannot know.
        isOurs: bench.models.every((model) => ["builtin", "oneshot"].includes(String((0,_bench_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .agentOf */ .jk)(model, arm)))),
    }));
    const lacking = (pattern) => {
        const isServed = arms.some(({ served }) => (0,_gates_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamed */ .e)(served, pattern));
        return arms
            .filter(({ isMet, isOurs }) => isMet && (isOurs || isServed))
            .filter(({ served, builtIn }) => !(0,_gates_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamed */ .e)([...served, ...builtIn], pattern))
            .map(({ name }) => name);
    };
    const unknown = (pattern) => {
        const meant = (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(pattern, arms.flatMap(({ served, builtIn }) => [...served, ...builtIn]));
        return `names the tool "${pattern}", which no arm has. ${meant ? `Did you mean "${meant}"?` : "Correct the name."}`;
    };
    return [
        ...gates.flatMap(({ never = [] }) => never.filter((name) => lacking(name).length === arms.length).map(unknown)),
        ...gates.flatMap(({ called = [] }) => called.flatMap((name) => {
            const without = lacking(name);
            if (without.length === 0)
                return [];
            if (without.length === arms.length)
                return unknown(name);
            return `requires a call of "${name}", so ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(without)} can never pass it, and any other arm looks better. Grade the result instead: the report says how often a tool was used.`;
        })),
    ];
}


/***/ })

};
