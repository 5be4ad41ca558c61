export const id = 157;
export const ids = [157,8813,9413];
export const modules = {

/***/ 30257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J3: () => (/* binding */ SUITE),
/* harmony export */   ec: () => (/* binding */ builtinTaskFiles),
/* harmony export */   sD: () => (/* binding */ BUILTIN)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73382);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72368);
/* harmony import */ var _system_installation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87277);
/* harmony import */ var _system_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23597);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7119);






const BUILTIN = "builtin:";
const SUITE = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_system_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .D, "scenarios", "suite");
/** The task files of the suite that `builtin:NAME` picks: `all`, a group, a task, or a glob of those. */
function builtinTaskFiles(item) {
    const pattern = String(item.value).slice(BUILTIN.length).trim();
    const files = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .globSync */ .AZ)("*/*/task.yaml", { cwd: SUITE, absolute: true }).sort();
    const groupOf = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file)));
    const idOf = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file));
    const picked = files.filter((file) => ["all", groupOf(file), idOf(file)].some((name) => (0,_system_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesName */ .H)(name, pattern)));
    if (files.length === 0) {
        item.complain("This copy of liftbench has no built-in tasks.", 'Run "liftbench init" again to add them.');
    }
    else if (picked.length === 0) {
        const names = ["all", ...(0,_system_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(files.map(groupOf)), ...files.map(idOf)];
        item.complain(`There is no built-in task or group "${pattern}".`, (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .Z)(pattern, names));
    }
    return picked;
}


/***/ }),

/***/ 39413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ USUAL_NAMES),
  v: () => (/* binding */ benchFrom),
  loadBench: () => (/* binding */ loadBench)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/results/run.ts
var run = __webpack_require__(17427);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/bench/arms.ts
var bench_arms = __webpack_require__(39883);
// EXTERNAL MODULE: ./src/bench/models.ts
var models = __webpack_require__(45330);
// EXTERNAL MODULE: ./src/bench/problems.ts
var bench_problems = __webpack_require__(37364);
// EXTERNAL MODULE: ./src/bench/schema/bench.ts
var schema_bench = __webpack_require__(20534);
// EXTERNAL MODULE: ./src/bench/source.ts + 1 modules
var source = __webpack_require__(70831);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/bench/builtin.ts
var builtin = __webpack_require__(30257);
// EXTERNAL MODULE: ./src/bench/schema/gates.ts
var gates = __webpack_require__(60324);
// EXTERNAL MODULE: ./src/bench/schema/task.ts
var task = __webpack_require__(76883);
;// CONCATENATED MODULE: ./src/bench/tasks.ts









const TASK_FILES = ["task.yaml", "task.yml", "task.json"];
const DEFAULT_TIMEOUT_MS = 10 * 60_000;
const DEFAULT_TURNS = 50;
function readTasks(list, defaults, judges) {
    const tasks = new Map();
    const files = new Set();
    const fromFiles = (item) => taskFiles(item)
        .filter((file) => !files.has(file) && files.add(file))
        .flatMap((file) => source/* Source */.k.read(file, task/* taskFileSchema */.t6, list.problems) ?? []);
    for (const source of list
        .items()
        .flatMap((item) => (typeof item.value === "string" ? fromFiles(item) : [item]))) {
        const task = readTask(source, defaults, judges);
        const twin = task && tasks.get(task.id);
        if (twin)
            source
                .at("id")
                .complain(`${(0,paths/* shownPath */.pS)(twin.file)} has a task "${twin.id}" already.`, 'Change one "id".');
        else if (task)
            tasks.set(task.id, task);
    }
    return [...tasks.values()];
}
function taskFiles(item) {
    const pattern = String(item.value);
    if (pattern.startsWith(builtin/* BUILTIN */.sD))
        return (0,builtin/* builtinTaskFiles */.ec)(item);
    const literal = (0,external_node_path_.resolve)(item.folder, pattern);
    if ((0,paths/* kindOf */.I)(literal) === "file")
        return [literal];
    const options = { cwd: item.folder, absolute: true, onlyFiles: false, expandDirectories: false };
    const matches = (0,paths/* kindOf */.I)(literal)
        ? [literal]
        : (0,dist/* globSync */.AZ)(pattern, { ...options, ignore: "**/node_modules/**" });
    const files = matches.sort().flatMap((match) => {
        if ((0,paths/* kindOf */.I)(match) === "file" &&
            (TASK_FILES.includes((0,external_node_path_.basename)(match)) || pattern.endsWith(`/${(0,external_node_path_.basename)(match)}`)))
            return [match];
        return TASK_FILES.map((name) => (0,external_node_path_.join)(match, name)).find(paths/* kindOf */.I) ?? [];
    });
    if (files.length === 0) {
        item.complain(`"${(0,system_text/* oneLine */.TN)(pattern, 80)}" matches no folder with a task.yaml.`, "Correct the path or glob.");
    }
    return files;
}
function readTask(source, defaults, judges) {
    const paths = {
        fixture: source.at("fixture").existingPath("folder"),
        hidden: source.at("hidden").existingPath("folder"),
        reference: readSolution(source.at("reference")),
        wrong: source
            .at("wrong")
            .items()
            .flatMap((item) => readSolution(item) ?? []),
        oracle: source.at("oracle").existingPath("file"),
    };
    const entry = source.parse(task/* taskFileSchema */.t6);
    if (!entry)
        return undefined;
    checkGates(source, judges);
    if (!entry.fixture)
        refuseWorkspaceKeys(source);
    if (paths.hidden && paths.fixture?.concat("/").startsWith(`${paths.hidden}/`)) {
        source
            .at("hidden")
            .complain("The hidden folder holds the fixture.", "Give the hidden files their own folder.");
    }
    const { file, line } = source.location;
    return {
        id: entry.id ??
            (TASK_FILES.includes((0,external_node_path_.basename)(file)) ? (0,external_node_path_.basename)((0,external_node_path_.dirname)(file)) : (0,external_node_path_.basename)(file).replace(/\.\w+$/, "")),
        system: entry.system,
        prompt: entry.prompt,
        ref: entry.ref === undefined ? undefined : { name: entry.ref, source: source.at("ref") },
        requires: entry.requires ?? [],
        setup: entry.setup,
        vars: entry.vars,
        ...paths,
        gates: entry.gates.flatMap(toGates),
        quality: entry.quality ?? {},
        grade: entry.grade ?? "clean",
        ignore: entry.ignore ?? [],
        limits: limitsOf(entry, defaults),
        file,
        line,
    };
}
function readSolution(source) {
    const { location } = source;
    if (typeof source.value === "string")
        return { patch: source.existingPath("file"), location };
    const entry = source.parse(task/* solutionSchema */.VA);
    return entry && { ...entry, patch: source.at("patch").existingPath("file"), location };
}
function checkGates(task, judges) {
    for (const gate of task.at("gates").items()) {
        const lacks = (kind, key) => gate.at(kind).value !== undefined && gate.at(kind, key).value === undefined;
        if (task.at("oracle").value === undefined && (lacks("context", "names") || lacks("judge", "rubric"))) {
            gate.complain("This gate has nothing to go by.", 'Give the task an "oracle", or the gate its "names" or "rubric".');
        }
        for (const judge of gate
            .at("judge", "judges")
            .items()
            .filter(({ value }) => !judges.includes(String(value)))) {
            const name = String(judge.value);
            judge.complain(`There is no judge "${name}".`, judges.length > 0 ? (0,nearest/* suggest */.Z)(name, judges) : 'Define it under "judges" in the bench.');
        }
    }
}
function refuseWorkspaceKeys(task) {
    const gates = task.at("gates").items();
    const places = [
        ...[task.at("reference"), ...task.at("wrong").items()].map((solution) => ({
            key: "patch",
            place: typeof solution.value === "string" ? solution : solution.at("patch"),
        })),
        ...["ref", "setup", "quality", "grade", "ignore"].map((key) => ({ key, place: task.at(key) })),
        ...gates.flatMap((gate) => ["file", "unchanged"].map((key) => ({ key, place: gate.at(key) }))),
    ];
    for (const { key, place } of places.filter(({ place }) => place.value !== undefined)) {
        place.complain(`"${key}" needs a workspace, and this task has none.`, 'Add a "fixture" to the task.');
    }
}
function toGates(entry) {
    const subject = entry.run ?? entry.file?.path;
    return gates/* GATE_KINDS */.WT.filter((kind) => entry[kind] !== undefined).map((kind) => {
        const name = entry.name ?? (subject ? `${kind}: ${(0,system_text/* oneLine */.TN)(subject, 60)}` : kind);
        return { kind, name, options: entry[kind] };
    });
}
function limitsOf(own, defaults) {
    const timeoutMs = own.timeout ?? defaults.timeout ?? DEFAULT_TIMEOUT_MS;
    return {
        timeoutMs,
        gateTimeoutMs: own["gate-timeout"] ?? defaults["gate-timeout"] ?? timeoutMs,
        turns: own.limits?.turns ?? defaults.limits?.turns ?? DEFAULT_TURNS,
        tokens: own.limits?.tokens ?? defaults.limits?.tokens,
    };
}

// EXTERNAL MODULE: ./src/bench/variables.ts
var variables = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/bench/load.ts











const USUAL_NAMES = ["liftbench.yaml", "liftbench.yml", "liftbench.json"];
/** Reads a bench from its file or its folder, or throws a ConfigError with all that is wrong with it. */
function loadBench(path = ".", given = {}) {
    const file = findBenchFile((0,external_node_path_.resolve)(path));
    return checked(file, (problems) => source/* Source */.k.read(file, schema_bench/* benchSchema */.I, problems), given);
}
/** A bench that was translated from another tool's file. Its paths and its `.env` are found from that file. */
function benchFrom(bench, file) {
    return checked(file, (problems) => source/* Source */.k.of(JSON.stringify(bench), (0,external_node_path_.resolve)(file), schema_bench/* benchSchema */.I, problems), {});
}
function checked(file, read, given) {
    const problems = new bench_problems/* Problems */.Zw();
    const source = read(problems);
    const bench = source && readBench(source, given);
    problems.throwIfAny();
    if (!bench)
        throw new errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(file)} cannot be read.`);
    return bench;
}
function findBenchFile(path) {
    const kind = (0,paths/* kindOf */.I)(path);
    const file = kind === "file" ? path : USUAL_NAMES.map((name) => (0,external_node_path_.join)(path, name)).find(paths/* kindOf */.I);
    if (file)
        return file;
    const missing = (0,paths/* shownPath */.pS)(kind ? (0,external_node_path_.join)(path, "liftbench.yaml") : path);
    throw new errors/* UsageError */.eb(`${missing} does not exist. Write a bench there, or name another file.`);
}
function readBench(source, given) {
    const { file } = source.location;
    const options = source.parse(schema_bench/* benchOptionsSchema */.e) ?? schema_bench/* benchOptionsSchema */.e.parse({});
    if (options.network === "none" && options.sandbox === "none") {
        source.at("network").complain('"network: none" needs the sandbox.', 'Remove "sandbox: none".');
    }
    const arms = (0,bench_arms/* readArms */.S)(source.at("arms"));
    return {
        file,
        name: options.name ?? (0,external_node_path_.basename)(file).replace(/\.\w+$/, ""),
        sandbox: options.sandbox,
        network: options.network,
        repeats: options.repeats,
        concurrency: options.concurrency,
        seed: options.seed,
        retries: options.retries,
        budget: { cost: options.budget.cost, tokens: options.budget.tokens, timeMs: options.budget.time },
        rules: {
            stop: options.stop,
            spend: options.spend ?? null,
            margins: {
                passRate: options.margins?.["pass-rate"] ?? run/* DEFAULT_RULES */.ck.margins.passRate,
                spend: options.margins?.spend ?? run/* DEFAULT_RULES */.ck.margins.spend,
            },
        },
        aa: false,
        models: (0,models/* readModels */.FJ)(source, options.agent, arms),
        judges: (0,models/* readJudges */.Xf)(source.at("judges")),
        arms,
        baseline: arms.find((arm) => arm.name.toLowerCase() === "baseline") ?? arms.find((arm) => !arm.ref) ?? bench_arms/* PLAIN_ARM */.o,
        tasks: readTasks(source.at("tasks"), options, source
            .at("judges")
            .entries()
            .map(([name]) => name)),
        variables: (0,variables/* readVariables */.Ch)((0,external_node_path_.dirname)(file), given),
        problems: source.problems,
    };
}


/***/ }),

/***/ 45330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ readModels),
/* harmony export */   Xf: () => (/* binding */ readJudges),
/* harmony export */   i6: () => (/* binding */ NO_MODEL),
/* harmony export */   ko: () => (/* binding */ readModel)
/* harmony export */ });
/* harmony import */ var _models_providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11608);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7119);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4448);
/* harmony import */ var _conform_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49792);
/* harmony import */ var _schema_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8953);
/* harmony import */ var _schema_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99247);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70831);







const SERVE_TIMEOUT_MS = 30 * 60_000;
/** Stands where a bench needs no model. Nothing is ever sent to it. */
const NO_MODEL = "no model";
const NOWHERE = '{"base-url": "http://none.invalid"}';
function readModels(bench, agent, arms) {
    const written = bench.at("models").entries();
    const stand = written.length > 0 ? undefined : _source_js__WEBPACK_IMPORTED_MODULE_5__/* .Source */ .k.of(NOWHERE, bench.location.file, _schema_model_js__WEBPACK_IMPORTED_MODULE_3__/* .modelSchema */ .h, bench.problems);
    const models = (stand ? [[NO_MODEL, stand]] : written).flatMap(([name, source]) => readModel(name, source, agent, arms) ?? []);
    // These checks tell models apart only by whether they are oneshot, so one of each kind will do.
    const kinds = [...new Map(models.map((model) => [model.agent === "oneshot", model])).values()];
    for (const [model, arm] of kinds.flatMap((one) => arms.map((other) => [one, other]))) {
        const isOneshot = (0,_bench_js__WEBPACK_IMPORTED_MODULE_6__/* .agentOf */ .jk)(model, arm) === "oneshot";
        const place = bench.at("arms", arm.name);
        if (stand && (0,_bench_js__WEBPACK_IMPORTED_MODULE_6__/* .asksModel */ .mE)(model, arm)) {
            bench
                .at("models")
                .complain('"models" is missing.', "Add one, such as qwen: {base-url: http://127.0.0.1:8000/v1, model: NAME}.");
        }
        if (arm.oneshot && !isOneshot)
            place.complain('"oneshot" is for "agent: oneshot".', "Set that agent, or remove the key.");
        if (isOneshot && arm.servers.length !== (arm.oneshot ? 1 : 0)) {
            place.complain("A oneshot arm is one server and one call, or neither.", 'Give it one server under "mcp", and "oneshot".');
        }
    }
    return models;
}
function readJudges(judges) {
    return judges.entries().flatMap(([name, source]) => {
        if (source.at("serve").value)
            source
                .at("serve")
                .complain("A judge is needed all along, so it cannot be served in turn.", "Start it yourself.");
        return readModel(name, source) ?? [];
    });
}
function readModel(name, source, benchAgent = "builtin", arms = []) {
    const entry = source.parse(_schema_model_js__WEBPACK_IMPORTED_MODULE_3__/* .modelSchema */ .h);
    if (!entry)
        return undefined;
    const agent = entry.agent ?? benchAgent;
    const known = _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDER_NAMES */ .xd.find((candidate) => candidate === entry.provider);
    const opencodeProvider = known ? undefined : entry.provider;
    // The opencode config is looked at only when the model runs, since other machines may not have it.
    if (opencodeProvider && ![agent, ...arms.map((arm) => arm.agent)].includes("opencode")) {
        source
            .at("provider")
            .complain(`"provider" cannot be "${opencodeProvider}".`, (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(opencodeProvider, _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDER_NAMES */ .xd));
    }
    const provider = known && _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[known];
    const usualUrl = provider?.baseUrlEnv
        ? `\${${provider.baseUrlEnv}:-${provider.baseUrl}}`
        : provider?.baseUrl;
    return {
        name,
        provider: known,
        opencodeProvider,
        agent,
        context: entry.context,
        baseUrl: entry["base-url"] ?? usualUrl ?? "",
        id: entry.model ?? name,
        apiKeyEnv: entry["api-key-env"] ?? provider?.apiKeyEnv,
        settings: (0,_schema_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .wireSettings */ .t)(entry.settings),
        idleTimeoutMs: entry["idle-timeout"],
        serve: entry.serve && {
            start: entry.serve.start,
            stop: entry.serve.stop,
            cwd: source.at("serve", "cwd").existingPath("folder") ?? source.folder,
            timeoutMs: entry.serve.timeout ?? SERVE_TIMEOUT_MS,
        },
        lock: (0,_conform_js__WEBPACK_IMPORTED_MODULE_2__/* .truthOf */ .D)(entry.lock ?? "") ?? entry.lock,
        price: entry.price && priceFrom(entry.price),
        runsOn: entry["runs-on"],
        source,
    };
}
function priceFrom(written) {
    const { input = 0, output = 0, "cached-input": cachedInput = input, "cache-write": cacheWrite = input, } = written;
    const gpuHour = written["gpu-hour"];
    return gpuHour === undefined ? { input, cachedInput, cacheWrite, output } : { gpuHour };
}


/***/ }),

/***/ 50157:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluateCommand: () => (/* binding */ evaluateCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__(83578);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/verdict/figures.ts
var figures = __webpack_require__(52724);
;// CONCATENATED MODULE: ./src/compat/evaluation-harness/document.ts



const EXCERPT = 200;
const REASON_IN_TABLE = 80;
/** One scenario in detail. Unless it is to be `whole`, long texts are shortened and tools' results left out. */
function detailOf(one, whole) {
    const { tokens, toolCalls } = one;
    const shown = (text) => (whole ? text : (0,system_text/* oneLine */.TN)(text, EXCERPT));
    const quoted = (lead, text) => text
        ? [
            { kind: "paragraph", lead, text: "" },
            { kind: "code", text },
        ]
        : [];
    const calls = toolCalls.flatMap((call) => [
        shown(`${call.name} ${call.arguments}`),
        ...(whole && call.result !== null ? [call.result.replace(/^/gm, "  ")] : []),
    ]);
    const facts = [
        `Agent: ${one.agent.name}, with ${one.server ?? "no server"}. Judge: ${one.judge.name}.`,
        `Tokens: ${count(tokens.input)} in and ${count(tokens.output)} out for the agent, ${count(tokens.judge)} for the judge.`,
        `Tool calls: ${toolCalls.length}.`,
        `${one.result === "ERROR" ? "Cause" : "Reason"}: ${one.reason}`,
    ];
    return [
        {
            kind: "heading",
            text: `${one.scenario}: ${one.result}${one.score === null ? "" : `, ${one.score} of 5`}`,
        },
        { kind: "list", items: facts },
        ...quoted("Calls:", calls.join("\n")),
        ...quoted("Response:", shown(one.response)),
    ];
}
function summaryOf({ scenarios, totals }) {
    const table = (0,blocks/* tableOf */.c)(scenarios, [
        { title: "scenario", align: "left", cell: (one) => one.scenario },
        { title: "model", align: "left", cell: (one) => one.agent.name },
        { title: "server", align: "left", cell: (one) => one.server ?? "–" },
        { title: "result", align: "left", cell: (one) => one.result },
        { title: "latency", cell: (one) => (0,figures/* figure */.vP)("wallMs", one.latencyMs) ?? "–" },
        { title: "reason", align: "left", cell: (one) => (0,system_text/* oneLine */.TN)(one.reason, REASON_IN_TABLE) },
    ]);
    const counts = [`${totals.passed} passed`, `${totals.failed} failed`, (0,system_text/* plural */.LS)(totals.errors, "error")];
    if (totals.notRun > 0)
        counts.push(`${totals.notRun} not run`);
    return [
        { kind: "heading", text: "Results (model-judged, one trial each)" },
        table,
        { kind: "paragraph", lead: `${(0,system_text/* plural */.LS)(totals.scenarios, "scenario")}:`, text: `${(0,system_text/* listed */.KE)(counts)}.` },
        {
            kind: "paragraph",
            lead: "Tokens:",
            text: `${count(totals.agentTokens)} for the agents, ${count(totals.judgeTokens)} for the judges.`,
        },
    ];
}
function count(tokens) {
    return (0,figures/* figure */.vP)("tokens", tokens) ?? "unknown";
}

// EXTERNAL MODULE: ./src/stats/summary.ts
var summary = __webpack_require__(2303);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
;// CONCATENATED MODULE: ./src/compat/evaluation-harness/evaluation.ts




const RESULTS = { pass: "PASS", fail: "FAIL", error: "ERROR", invalid: "ERROR" };
/** Reads what the run of one scenario left in `folder`. A rig that broke at the outset left no trial. */
function resultOf(scenario, { results, broken }, folder) {
    const [trial] = results.trials;
    const [vote] = trial?.votes ?? [];
    const result = RESULTS[trial?.outcome ?? "error"];
    const { answer, messages } = trial
        ? JSON.parse((0,system_text/* readText */.yR)((0,external_node_path_.join)(folder, "trials", trial.id, "trajectory.json")))
        : { answer: "", messages: [] };
    // A model that was never asked has spent nothing, which is not the same as an unknown amount.
    const { input, output } = trial?.usage.requests ? trial.usage : { input: 0, output: 0 };
    return {
        scenario: scenario.name,
        agent: named(scenario.agent),
        judge: named(scenario.judge),
        server: scenario.server?.name ?? null,
        result,
        reason: (result !== "ERROR" && vote?.reason) || trial?.reason || broken.join(" "),
        score: vote?.score ?? null,
        latencyMs: trial?.wallMs ?? null,
        tokens: { input, output, agent: total([input, output]), judge: vote ? vote.tokens : 0 },
        toolCalls: callsIn(messages),
        prompt: scenario.prompt,
        rubric: scenario.rubric,
        response: answer,
        transcript: messages,
        folder: (0,paths/* shownPath */.pS)(folder),
    };
}
function evaluationOf(scenarios, planned) {
    const count = (wanted) => scenarios.filter(({ result }) => result === wanted).length;
    const totals = {
        scenarios: planned,
        passed: count("PASS"),
        failed: count("FAIL"),
        errors: count("ERROR"),
        notRun: planned - scenarios.length,
        agentTokens: total(scenarios.map(({ tokens }) => tokens.agent)),
        judgeTokens: total(scenarios.map(({ tokens }) => tokens.judge)),
    };
    return { format: 1, judged: true, totals, scenarios };
}
function named({ name, provider, model }) {
    return { name, provider, model };
}
function total(figures) {
    return figures.every((figure) => figure !== null) ? (0,summary/* sum */.c)(figures) : null;
}
/** Results follow their calls in order. Not every protocol gives calls an id to go by. */
function callsIn(messages) {
    const results = messages.filter(({ role }) => role === "tool");
    return messages
        .flatMap(({ toolCalls = [] }) => toolCalls)
        .map((call, index) => ({
        name: call.name,
        arguments: call.arguments,
        result: results[index]?.text ?? null,
    }));
}

// EXTERNAL MODULE: ./src/report/csv.ts
var csv = __webpack_require__(5526);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
;// CONCATENATED MODULE: ./src/compat/evaluation-harness/formats.ts




const FORMATS = {
    json: (evaluation) => `${JSON.stringify(evaluation, null, 2)}\n`,
    md: (evaluation) => (0,markdown/* drawAsMarkdown */.Q)([...summaryOf(evaluation), ...evaluation.scenarios.flatMap((one) => detailOf(one, true))]),
    csv: ({ scenarios }) => (0,csv/* writeCsv */.E)(scenarios, {
        scenario: (one) => one.scenario,
        model: (one) => one.agent.name,
        server: (one) => one.server,
        judge: (one) => one.judge.name,
        result: (one) => one.result,
        score: (one) => one.score,
        latency_ms: (one) => one.latencyMs,
        input_tokens: (one) => one.tokens.input,
        output_tokens: (one) => one.tokens.output,
        judge_tokens: (one) => one.tokens.judge,
        tool_calls: (one) => one.toolCalls.length,
        reason: (one) => (0,system_text/* oneLine */.TN)(one.reason),
        prompt: (one) => (0,system_text/* oneLine */.TN)(one.prompt, EXCERPT),
        response: (one) => (0,system_text/* oneLine */.TN)(one.response, EXCERPT),
    }),
};

// EXTERNAL MODULE: ./src/bench/bind.ts
var bind = __webpack_require__(64711);
// EXTERNAL MODULE: ./src/bench/endpoint.ts + 1 modules
var endpoint = __webpack_require__(10687);
// EXTERNAL MODULE: ./src/bench/load.ts + 1 modules
var load = __webpack_require__(39413);
// EXTERNAL MODULE: ./src/bench/models.ts
var models = __webpack_require__(45330);
// EXTERNAL MODULE: ./src/bench/problems.ts
var bench_problems = __webpack_require__(37364);
// EXTERNAL MODULE: ./src/bench/variables.ts
var bench_variables = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/compat/evaluation-harness/bench.ts
var bench = __webpack_require__(57610);
// EXTERNAL MODULE: ./src/compat/evaluation-harness/config.ts + 1 modules
var config = __webpack_require__(76565);
;// CONCATENATED MODULE: ./src/compat/evaluation-harness/load.ts









/** A bench for each scenario, or a ConfigError with all that would stop any of them, by the file's own lines. */
function loadJobs(path, secrets) {
    const file = (0,external_node_path_.resolve)(path);
    const problems = new bench_problems/* Problems */.Zw();
    const scenarios = (0,config/* readScenarios */.g)(file, problems);
    // The harness's users keep their .env in the working directory, wherever the config is.
    const variables = { ...(0,bench_variables/* readVariables */.Ch)(".", {}), ...(0,bench_variables/* readVariables */.Ch)((0,external_node_path_.dirname)(file), {}) };
    for (const { agent, judge, server } of scenarios) {
        for (const llm of [agent, judge])
            checkLlm(llm, variables, secrets);
        if (!server)
            continue;
        const place = server.source.at("uri");
        (0,bind/* isAddress */.PW)((0,bench_variables/* expand */.fT)(server.uri, variables, place), place, secrets);
    }
    problems.throwIfAny();
    return scenarios.map((scenario) => ({
        scenario,
        bench: { ...(0,load/* benchFrom */.v)((0,bench/* benchOf */.u)(scenario), file), variables },
    }));
}
function checkLlm(llm, variables, secrets) {
    const key = (0,config/* keyVariableOf */.R)(llm);
    if (key && !variables[key])
        (0,bench_variables/* reportUnset */.SW)(key, llm.source.at("auth", "api-key-env"));
    // But for its key, the entry reads as one of our own.
    const model = (0,models/* readModel */.ko)(llm.name, llm.source);
    if (model)
        (0,endpoint/* bindModel */.$)({ ...model, apiKeyEnv: undefined }, [], variables, secrets);
}

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/run/plan.ts
var plan = __webpack_require__(78446);
// EXTERNAL MODULE: ./src/run/progress.ts
var progress = __webpack_require__(66358);
// EXTERNAL MODULE: ./src/run/run.ts
var run = __webpack_require__(19240);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/secrets.ts
var system_secrets = __webpack_require__(91376);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
// EXTERNAL MODULE: ./src/cli/home.ts
var home = __webpack_require__(8291);
// EXTERNAL MODULE: ./src/cli/report.ts
var report = __webpack_require__(91086);
;// CONCATENATED MODULE: ./src/cli/evaluate.ts


















/** A scenario's detail says how its trial went, so only the waits are told. */
class ScenarioProgress extends progress/* LineProgress */.K {
    running() { }
    trial(trial, willRetry) {
        if (willRetry)
            this.print(`Retrying: ${(0,system_text/* oneLine */.TN)(trial.reason ?? "", 200)}`);
    }
}
/** The command line of the MCP Evaluation Harness. */
async function evaluateCommand(flags) {
    const { config, output, verbose = false } = flags;
    const write = FORMATS[(0,report.formatOf)(flags, FORMATS, "json")];
    if (output && ((0,paths/* kindOf */.I)(output) === "folder" || (0,external_node_path_.resolve)(output) === (0,external_node_path_.resolve)(config))) {
        throw new errors/* UsageError */.eb(`${output} is ${(0,paths/* kindOf */.I)(output) === "folder" ? "a folder" : "the config"}. Name another file.`);
    }
    // With a format and no file, stdout holds that format and nothing else.
    const isPiped = flags.format !== undefined && !output;
    const secrets = new system_secrets/* Secrets */.Sb();
    const jobs = loadJobs(config, secrets);
    const folder = (0,external_node_path_.resolve)((0,home/* freshFolder */.l)("evaluate"));
    const signal = (0,signals/* interruptSignal */.CW)();
    const results = [];
    for (const [index, { scenario, bench }] of jobs.entries()) {
        if (signal.aborted)
            break;
        (0,console/* printStatus */.aL)(`[${index + 1}/${jobs.length}] ${(0,system_text/* oneLine */.TN)(scenario.name)}`);
        const out = (0,external_node_path_.join)(folder, `${index + 1}-${(0,hash/* slug */.y)(scenario.name)}`);
        const observer = new ScenarioProgress(console/* printStatus */.aL);
        const outcome = await (0,run/* runBench */.w)((0,plan/* makePlan */.Cs)(bench), { out, secrets, observer, signal });
        if (signal.aborted && outcome.results.trials.length === 0)
            break;
        const result = resultOf(scenario, outcome, out);
        results.push(result);
        if (!isPiped)
            (0,console/* printResult */.RS)(`${(0,terminal/* drawForTerminal */.K)(detailOf(result, verbose))}\n`);
    }
    const evaluation = evaluationOf(results, jobs.length);
    // An interrupt before the first result must not replace an earlier file with an empty one.
    if (results.length > 0) {
        (0,console/* printResult */.RS)(isPiped ? write(evaluation) : (0,terminal/* drawForTerminal */.K)(summaryOf(evaluation)));
        (0,console/* printStatus */.aL)(`\nRaw results are in ${(0,paths/* shownPath */.pS)(folder)}.`);
        if (output)
            (0,report.save)(output, write(evaluation));
    }
    if (signal.reason instanceof signals/* Interrupted */.j$)
        return signal.reason.exitCode;
    return evaluation.totals.errors > 0 ? 3 : 0;
}


/***/ }),

/***/ 8291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ freshFolder),
/* harmony export */   y: () => (/* binding */ ignoredHome)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97277);



/** Where output goes unless the user says otherwise. git ignores it. */
function ignoredHome(parent = ".") {
    const home = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, ".liftbench");
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(home)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(home, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, ".gitignore"), "*\n");
    }
    return home;
}
function freshFolder(name) {
    const time = new Date().toISOString().slice(0, 19).replaceAll(/[-:]/g, "").replace("T", "-");
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ignoredHome(), `${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .slug */ .y)(name)}-${time}`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? `${folder}-${process.pid}` : folder;
}


/***/ }),

/***/ 91086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exitCodeFor: () => (/* binding */ exitCodeFor),
/* harmony export */   formatOf: () => (/* binding */ formatOf),
/* harmony export */   reportCommand: () => (/* binding */ reportCommand),
/* harmony export */   save: () => (/* binding */ save)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _compat_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62213);
/* harmony import */ var _report_formats_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5226);
/* harmony import */ var _results_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82294);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76578);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7119);
/* harmony import */ var _verdict_fail_on_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25675);
/* harmony import */ var _verdict_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48939);
/* harmony import */ var _console_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81783);










const OTHER_NAMES = { markdown: "md", htm: "html", xml: "junit", svg: "badge" };
async function reportCommand(paths, flags) {
    const format = formatOf(flags, _report_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMATS */ .h, "table");
    const failOn = (0,_verdict_fail_on_js__WEBPACK_IMPORTED_MODULE_7__/* .parseFailOn */ .X)(flags.failOn);
    const results = await (0,_compat_results_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnyResults */ .X)(paths, _console_js__WEBPACK_IMPORTED_MODULE_9__/* .printWarning */ .o9);
    const report = (0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_8__/* .buildReport */ .F)(results, flags);
    const nights = format === "html" ? (0,_results_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readHistory */ .L)(paths[0] ?? "") : undefined;
    const text = await _report_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMATS */ .h[format]({ report, results, view: flags, nights });
    if (flags.output)
        save(flags.output, text);
    else
        (0,_console_js__WEBPACK_IMPORTED_MODULE_9__/* .printResult */ .RS)(text);
    return exitCodeFor(report, failOn);
}
function exitCodeFor(report, failOn) {
    const failure = (0,_verdict_fail_on_js__WEBPACK_IMPORTED_MODULE_7__/* .failureOf */ .g)(report, failOn);
    if (failure)
        (0,_console_js__WEBPACK_IMPORTED_MODULE_9__/* .printStatus */ .aL)(failure.reason);
    return failure?.exitCode ?? 0;
}
/** The format that the flag names, or else the output's extension. */
function formatOf({ format, output = "" }, formats, usual) {
    const names = Object.keys(formats);
    const asked = (format ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(output).slice(1)).toLowerCase();
    const known = names.find((name) => name === (OTHER_NAMES[asked] ?? asked));
    if (known || format === undefined)
        return known ?? usual;
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`There is no format "${format}". ${(0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_6__/* .suggest */ .Z)(format, names)}`);
}
function save(file, text) {
    if (/(^|\/)(trials\.jsonl|run\.json)$/.test(file))
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} would be overwritten. Name another file.`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    }
    catch (error) {
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} cannot be written (${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Name another file.`);
    }
}


/***/ }),

/***/ 49747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DX: () => (/* binding */ evaluationFile),
/* harmony export */   Ek: () => (/* binding */ FINAL_FILE),
/* harmony export */   NM: () => (/* binding */ replyFile),
/* harmony export */   aZ: () => (/* binding */ REPLY_HEADING)
/* harmony export */ });
const REPLY_HEADING = "Tool Result";
const FINAL_FILE = "final_result.md";
const replyFile = (mode) => `${mode}_result.md`;
const evaluationFile = (mode) => `evaluation_${mode}.json`;


/***/ }),

/***/ 57610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xb: () => (/* binding */ taskOf),
/* harmony export */   cr: () => (/* binding */ armOf),
/* harmony export */   d$: () => (/* binding */ castOf),
/* harmony export */   u: () => (/* binding */ benchOf)
/* harmony export */ });
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76565);

/** One scenario alone as a native bench, so that whatever breaks for it breaks for no other. */
function benchOf(scenario) {
    const { name, server } = scenario;
    return {
        name,
        repeats: 1,
        ...castOf([scenario]),
        arms: server ? { [server.name]: armOf(server) } : { baseline: {} },
        tasks: [taskOf(name, scenario)],
    };
}
/** Only the models that these scenarios use, so that no other needs a key. */
function castOf(scenarios) {
    const entries = (role) => Object.fromEntries(scenarios.map((scenario) => [scenario[role].name, modelOf(scenario[role])]));
    // The agent has no workspace and no shell, so there is nothing to confine.
    return { sandbox: "none", models: entries("agent"), judges: entries("judge") };
}
function armOf({ name, uri }) {
    return { mcp: { [name]: { type: "http", url: uri } } };
}
function taskOf(id, { system, prompt, judge, rubric }) {
    return { id, system, prompt, gates: [{ judge: { judges: [judge.name], rubric } }] };
}
function modelOf(llm) {
    const { provider, model } = llm;
    return { provider, model, "base-url": llm["base-url"], "api-key-env": (0,_config_js__WEBPACK_IMPORTED_MODULE_0__/* .keyVariableOf */ .R)(llm) };
}


/***/ }),

/***/ 76565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ keyVariableOf),
  g: () => (/* binding */ readScenarios)
});

// EXTERNAL MODULE: ./src/bench/source.ts + 1 modules
var bench_source = __webpack_require__(70831);
// EXTERNAL MODULE: ./src/models/providers.ts
var providers = __webpack_require__(11608);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(41514);
// EXTERNAL MODULE: ./src/bench/schema/common.ts
var common = __webpack_require__(26227);
// EXTERNAL MODULE: ./src/bench/schema/model.ts
var model = __webpack_require__(8953);
;// CONCATENATED MODULE: ./src/compat/evaluation-harness/schema.ts




const llmSchema = schemas/* object */.Ikc({
    name: common/* text */.Qq.describe("The name that scenarios call this model by."),
    provider: schemas/* enum */.k5n(providers/* PROVIDER_NAMES */.xd).exclude(["simulated"]).describe("A provider, such as gemini or ollama."),
    model: common/* text */.Qq.describe("The model's name at its provider."),
    role: schemas/* enum */.k5n(["agent", "judge"]).optional(),
    auth: schemas/* object */.Ikc({ "api-key-env": schemas/* string */.YjP().nullish() })
        .optional()
        .describe("The variable that holds the key: {api_key_env: GEMINI_API_KEY}."),
    "base-url": model/* modelSchema */.h.shape["base-url"],
})
    .refine(({ provider, auth }) => provider === "ollama" ||
    model/* modelSchema */.h.shape["api-key-env"].safeParse(auth?.["api-key-env"] || undefined).success, {
    ...(0,common/* problem */.CC)('"api_key_env" is not the name of a variable.', "Put the key in .env, and its bare name here."),
    path: ["auth", "api-key-env"],
});
const mcpServerSchema = schemas/* object */.Ikc({
    name: common/* text */.Qq.describe("The name that scenarios call this server by."),
    uri: common/* text */.Qq.describe("The address of a running server: http://127.0.0.1:3000/mcp."),
});
const scenarioSchema = schemas/* object */.Ikc({
    name: common/* text */.Qq.describe("The scenario's name."),
    "llm-agent": common/* text */.Qq.describe('The name of the model that answers, from "llms".'),
    "llm-judge": common/* text */.Qq.describe('The name of the model that grades, from "llms".'),
    "mcp-server": schemas/* string */.YjP().nullish().describe('The name of a server, from "mcp_servers".'),
    "system-prompt": schemas/* string */.YjP().nullish().describe("A system prompt for the agent."),
    prompt: common/* text */.Qq.describe("What the agent is asked."),
    "llm-judge-rubric": common/* text */.Qq.describe("What the judge is to look for."),
});
const configSchema = schemas/* object */.Ikc({
    llms: schemas/* array */.YOg(llmSchema).min(1).describe("Models, each with a name, a provider and a model."),
    "mcp-servers": schemas/* array */.YOg(mcpServerSchema).nullish().describe("Servers, each with a name and a uri."),
    scenarios: schemas/* array */.YOg(scenarioSchema).min(1).describe("Prompts, each with an agent, a judge and a rubric."),
})
    .describe("A mapping with llms, mcp_servers and scenarios.");

;// CONCATENATED MODULE: ./src/compat/evaluation-harness/config.ts




/** The scenarios of a file. They are whole only if it has added no problems. */
function readScenarios(file, problems) {
    const source = bench_source/* Source */.k.read(file, configSchema, problems);
    if (!source)
        return [];
    const findLlm = finder(source.at("llms"), llmSchema, "llms");
    const findServer = finder(source.at("mcp-servers"), mcpServerSchema, "mcp_servers");
    return source
        .at("scenarios")
        .items()
        .flatMap((item) => {
        const [agent, judge] = [findLlm(item.at("llm-agent")), findLlm(item.at("llm-judge"))];
        const server = findServer(item.at("mcp-server"));
        const entry = item.parse(scenarioSchema);
        if (!entry || !agent || !judge)
            return [];
        const { name, prompt, "system-prompt": system, "llm-judge-rubric": rubric } = entry;
        return [{ name, agent, judge, server, system: system || undefined, prompt, rubric }];
    });
}
/** Files name a variable even for Ollama, which takes no key. */
function keyVariableOf({ provider, auth }) {
    return provider === "ollama" ? undefined : auth?.["api-key-env"] || (0,providers/* providerNamed */.li)(provider)?.apiKeyEnv;
}
/** Finds the entry of a list that a place names. An unsound entry is reported where it stands, and only there. */
function finder(list, schema, title) {
    const entries = new Map();
    for (const source of list.items()) {
        const [name, entry] = [source.at("name").value, source.parse(schema)];
        if (typeof name !== "string")
            continue;
        if (entries.has(name))
            source.at("name").complain(`"${title}" has a "${name}" already.`, "Rename one.");
        else
            entries.set(name, entry && { ...entry, source });
    }
    return (reference) => {
        const name = reference.value;
        if (typeof name !== "string" || name === "")
            return undefined;
        if (entries.has(name))
            return entries.get(name);
        const cure = entries.size > 0 ? (0,nearest/* suggest */.Z)(name, [...entries.keys()]) : "Add it there.";
        return reference.complain(`There is no "${name}" under "${title}".`, cure);
    };
}


/***/ }),

/***/ 62213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ readAnyResults)
});

// EXTERNAL MODULE: ./src/results/gather.ts
var gather = __webpack_require__(74003);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/paths.ts
var system_paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/results/infer.ts
var infer = __webpack_require__(23030);
// EXTERNAL MODULE: ./src/results/read.ts + 1 modules
var read = __webpack_require__(18447);
// EXTERNAL MODULE: ./src/results/shape.ts
var shape = __webpack_require__(2383);
// EXTERNAL MODULE: ./src/results/trial.ts
var results_trial = __webpack_require__(66794);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/compat/agent-bench.ts






const figure = (0,shape/* nullable */.me)(shape/* amount */.vj);
const rowShape = (0,shape/* object */.Ik)({
    ts: (0,shape/* nullable */.me)(shape/* text */.Qq),
    experiment: (0,shape.or)(shape/* text */.Qq, ""),
    task: shape/* text */.Qq,
    model: shape/* text */.Qq,
    arm: shape/* text */.Qq,
    success: shape/* flag */.Jt,
    gate: (0,shape/* nullable */.me)(shape/* text */.Qq),
    toolCalls: figure,
    toolNames: (0,shape.or)((0,shape/* listOf */.c3)(shape/* text */.Qq), []),
    tokensIn: figure,
    tokensOut: figure,
    wallMs: figure,
    costUsd: figure,
    filesChanged: figure,
    linesChanged: figure,
    regressionOk: (0,shape/* nullable */.me)(shape/* flag */.Jt),
    lintClean: (0,shape/* nullable */.me)(shape/* flag */.Jt),
    errors: (0,shape.or)((0,shape/* listOf */.c3)(shape/* anything */.D8), []),
});
function isAgentBenchRow(value) {
    return (0,system_text/* isRecord */.u4)(value) && !("format" in value) && ("success" in value || "tokensIn" in value);
}
/** Reads the JSONL of agent-bench. Its trial numbers pair nothing and restart with each run, so they are not used. */
function fromAgentBench(lines) {
    const distinct = new Map(lines.map((line) => [JSON.stringify(line.value), line]));
    const rows = [...distinct.values()].map(({ value, where }) => (0,read/* validate */.tf)(rowShape, withCamelKeys(value), where));
    const arms = (0,collections/* unique */.Am)(rows.map((row) => row.arm));
    const baseline = arms.includes("baseline") ? "baseline" : arms[0];
    const experimentsOf = (arm) => (0,collections/* unique */.Am)(rows.filter((row) => row.arm === arm).map((row) => row.experiment));
    // The same name in two experiments need not be the same change.
    const ambiguous = new Set(arms.filter((arm) => arm !== baseline && experimentsOf(arm).length > 1));
    const editing = new Set(rows.filter((row) => (row.linesChanged ?? row.regressionOk) !== null).map((row) => row.task));
    const named = rows.map((row) => ambiguous.has(row.arm) ? { ...row, arm: `${row.arm} (${row.experiment})` } : row);
    const cells = (0,collections/* groupBy */.$z)(named, ({ model, arm, task }) => JSON.stringify([model, arm, task]));
    const trials = [...cells].flatMap(([cell, same]) => same.map((row, index) => toTrial(row, `${cell}${index}`, index + 1, editing.has(row.task))));
    const name = (0,collections/* unique */.Am)(rows.flatMap((row) => row.experiment || [])).join(", ") || "agent-bench";
    return { run: (0,infer/* inferRun */.q)(name, trials, "agent-bench"), trials, origin: "agent-bench" };
}
/** A row that went through a notebook may have `tokens_in`, which would otherwise read as unknown usage. */
function withCamelKeys(row) {
    if (!(0,system_text/* isRecord */.u4)(row))
        return row;
    const camel = (key) => key.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
    return Object.fromEntries(Object.entries(row).map(([key, value]) => [camel(key), value]));
}
function toTrial(row, id, repeat, isCoding) {
    // agent-bench writes zero for usage that it did not get.
    const hasUsage = Boolean(row.tokensIn || row.tokensOut);
    const isRigFailure = !hasUsage && row.errors.length > 0;
    const errors = row.errors
        .map((error) => (typeof error === "string" ? error : JSON.stringify(error)))
        .join("; ");
    const calls = [...(0,collections/* groupBy */.$z)(row.toolNames, (name) => name)].map(([name, same]) => [name, same.length]);
    const tokens = (count) => (hasUsage ? count : null);
    return {
        format: results_trial/* FORMAT */.uB,
        id,
        attempt: 1,
        experiment: row.experiment,
        model: row.model,
        arm: row.arm,
        task: row.task,
        repeat,
        outcome: isRigFailure ? "error" : row.success ? "pass" : "fail",
        reason: (isRigFailure ? errors : !row.success && row.gate) || null,
        gates: isRigFailure ? [] : [{ name: "gate", pass: row.success, detail: row.gate }],
        usage: {
            input: tokens(row.tokensIn),
            cachedInput: null,
            cacheWrite: null,
            output: tokens(row.tokensOut),
            reasoning: null,
            requests: null,
            partial: false,
        },
        countedBy: "agent",
        agent: null,
        costUsd: row.costUsd,
        wallMs: row.wallMs,
        tools: { calls: row.toolCalls, errors: null, byName: Object.fromEntries(calls) },
        exposure: { offered: null, used: null, parts: [] },
        // On a coding task, null counts mean that nothing was edited.
        diff: isCoding ? { files: row.filesChanged ?? 0, lines: row.linesChanged ?? 0, minimality: null } : null,
        regressionFree: row.regressionOk,
        lintClean: row.lintClean,
        speed: null,
        server: null,
        gpu: null,
        votes: [],
        context: null,
        simulated: false,
        replayed: false,
        startedAt: row.ts,
        host: null,
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/tokenizer.ts
var tokenizer = __webpack_require__(73319);
// EXTERNAL MODULE: ./src/bench/input.ts
var input = __webpack_require__(25794);
// EXTERNAL MODULE: ./src/bench/problems.ts
var problems = __webpack_require__(37364);
// EXTERNAL MODULE: ./src/gates/votes.ts
var gates_votes = __webpack_require__(98813);
// EXTERNAL MODULE: ./src/results/results.ts
var results = __webpack_require__(29820);
// EXTERNAL MODULE: ./src/compat/context-bench/layout.ts
var layout = __webpack_require__(49747);
;// CONCATENATED MODULE: ./src/compat/context-bench/results.ts

















const MODE = "oneshot";
const evaluationShape = (0,shape/* object */.Ik)({
    scenario: (0,shape/* nullable */.me)(shape/* text */.Qq),
    timestamp: (0,shape/* nullable */.me)(shape/* text */.Qq),
    models: (0,shape/* listOf */.c3)((0,shape/* object */.Ik)({
        model: shape/* text */.Qq,
        completeness: (0,shape/* nullable */.me)(shape/* flag */.Jt),
        relevance: (0,shape/* nullable */.me)(shape/* flag */.Jt),
        overall_score: (0,shape/* nullable */.me)(shape/* amount */.vj),
        confidence: (0,shape/* nullable */.me)(shape/* text */.Qq),
        reasoning: (0,shape/* nullable */.me)(shape/* text */.Qq),
    })),
});
/**
 * Reads Context Bench's run folders, or folders of them, and those of `liftbench context` among them.
 * Nothing if the paths lead to none, or only to one of ours, which has a fuller record.
 */
async function fromContextBench(paths, warn) {
    const found = paths.map((path) => (isRun(path) ? [path] : foldersIn(path).filter(isRun)));
    const runs = (0,collections/* unique */.Am)(found.flat().map((run) => (0,external_node_fs_.realpathSync)(run)));
    if (runs.length < 2 && runs.every(isOurs))
        return undefined;
    const other = paths.find((_, index) => found[index]?.length === 0);
    if (other !== undefined) {
        const cause = (0,system_paths/* kindOf */.I)(other) ? "is not a run of Context Bench, as the rest are" : "does not exist";
        throw new errors/* UsageError */.eb(`${other} ${cause}. Name only folders that hold ${MODE}/.`);
    }
    const read = [];
    for (const run of runs) {
        if (isOurs(run))
            read.push(...(0,gather/* gatherResults */.E)((0,gather/* readParts */.f)([run], warn), warn).trials);
        else
            for (const server of foldersIn((0,external_node_path_.join)(run, MODE)))
                for (const folder of foldersIn(server))
                    read.push(await readTrial(folder, (0,external_node_path_.basename)(server)));
    }
    if (read.length === 0)
        throw new errors/* UsageError */.eb(`There are no scenarios in ${(0,system_text/* listed */.KE)(paths)}.`);
    // A scenario that was run again in another folder is a repeat.
    const trials = [...(0,collections/* groupBy */.$z)(read, ({ arm, task }) => JSON.stringify([arm, task])).values()].flatMap((same) => same.map((trial, index) => {
        const placed = { ...trial, model: MODE, repeat: index + 1 };
        return { ...placed, id: (0,results_trial/* trialId */.k)(placed) };
    }));
    const origin = runs.every(isOurs) ? "separate runs of liftbench context" : "Context Bench";
    const judgedTasks = (0,collections/* unique */.Am)(trials.map(({ task }) => task));
    return { run: { ...(0,infer/* inferRun */.q)("context-bench", trials), judgedTasks }, trials, origin };
}
function isRun(folder) {
    return (0,system_paths/* kindOf */.I)((0,external_node_path_.join)(folder, MODE)) === "folder" && !isOurs((0,external_node_path_.join)(folder, MODE));
}
function isOurs(run) {
    return (0,system_paths/* kindOf */.I)((0,external_node_path_.join)(run, results/* TRIALS_FILE */.X)) !== undefined;
}
function foldersIn(folder) {
    const names = (0,system_paths/* kindOf */.I)(folder) === "folder" ? (0,external_node_fs_.readdirSync)(folder).sort() : [];
    return names.map((name) => (0,external_node_path_.join)(folder, name)).filter((path) => (0,system_paths/* kindOf */.I)(path) === "folder");
}
async function readTrial(folder, arm) {
    // It brings the YAML parser, which would slow every report.
    const { readJson } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9866)]).then(__webpack_require__.bind(__webpack_require__, 99866));
    const file = (0,external_node_path_.join)(folder, (0,layout/* evaluationFile */.DX)(MODE));
    const where = `${(0,system_paths/* shownPath */.pS)(file)}:1`;
    const stored = (0,system_paths/* kindOf */.I)(file) ? (0,problems/* orThrow */.aU)((problems) => readJson(file, problems)) : { models: [] };
    const { scenario, timestamp, models } = (0,read/* validate */.tf)(evaluationShape, stored, where);
    const votes = models.map(({ model, completeness, relevance, overall_score, confidence, reasoning }) => ({
        judge: model,
        completeness,
        relevance,
        pass: completeness === null || relevance === null ? null : completeness && relevance,
        score: overall_score,
        confidence,
        reason: reasoning,
    }));
    const pass = (0,gates_votes/* majorityOf */.F)(votes);
    const reply = replyIn((0,external_node_path_.join)(folder, (0,layout/* replyFile */.NM)(MODE)));
    const tokens = reply === undefined ? null : await (0,tokenizer/* countTokens */.i)(reply);
    const lack = votes.length > 0 ? "The judges have no majority." : `There are no votes in ${(0,system_paths/* shownPath */.pS)(folder)}.`;
    // The shape fills in all that is unknown.
    const line = {
        format: results_trial/* FORMAT */.uB,
        id: folder,
        attempt: 1,
        model: MODE,
        arm,
        task: scenario ?? (0,external_node_path_.basename)(folder),
        repeat: 1,
        outcome: pass === null ? "error" : pass ? "pass" : "fail",
        reason: pass === null ? lack : null,
        gates: pass === null ? [] : [{ name: "judge", pass }],
        votes,
        context: tokens === null ? null : { tokens, tokenizer: tokenizer/* TOKENIZER */.y, missing: [], fallback: false },
        usage: tokens === null ? {} : { input: 0, output: tokens },
        countedBy: "tokenizer",
        tools: {},
        exposure: {},
        startedAt: timestamp,
    };
    return (0,read/* validate */.tf)(results_trial/* trialShape */.It, line, where);
}
/** The reply is all that follows its heading, and has headings of its own. */
function replyIn(file) {
    const content = ((0,system_paths/* kindOf */.I)(file) && (0,problems/* orThrow */.aU)((problems) => (0,input/* readInput */.R5)(file, problems))) ?? "";
    return new RegExp(`^## ${layout/* REPLY_HEADING */.aZ}[ \\t]*\\n(.*)`, "ms").exec(content)?.[1]?.trim();
}

;// CONCATENATED MODULE: ./src/compat/results.ts






/** Reads our own results, or those of another tool. */
async function readAnyResults(paths, warn) {
    const contextRuns = await fromContextBench(paths, warn);
    if (contextRuns)
        return contextRuns;
    const parts = (0,gather/* readParts */.f)(paths, warn);
    const foreign = parts.filter(({ lines }) => isAgentBenchRow((0,collections/* firstOf */.Ku)(lines)?.value));
    if (foreign.length === 0)
        return (0,gather/* gatherResults */.E)(parts, warn);
    const own = parts.find((part) => (0,collections/* firstOf */.Ku)(part.lines) && !foreign.includes(part));
    if (own)
        throw new errors/* UsageError */.eb(`${(0,system_paths/* shownPath */.pS)(own.file)} is not from agent-bench, as the rest are. Report each alone.`);
    return fromAgentBench(foreign.flatMap(({ lines }) => [...lines]));
}


/***/ }),

/***/ 98813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ majorityOf),
/* harmony export */   J: () => (/* binding */ readOpinion)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/**
 * Whether the judges pass a trial. Each question needs more than half of the whole panel, abstainers included,
 * and a panel's two questions are counted apart. Null if that leaves the outcome open.
 */
function majorityOf(votes) {
    const isPanel = votes.some((vote) => vote.completeness !== null);
    const answers = (isPanel ? ["completeness", "relevance"] : ["pass"]).map((question) => [true, false].find((side) => votes.filter((vote) => vote[question] === side).length > votes.length / 2));
    return answers.includes(false) ? false : answers.includes(undefined) ? null : true;
}
/** Reads a judge's reply: the last JSON object in it that answers the questions, bare, in fences or in prose. */
function readOpinion(reply, isPanel) {
    return objectsIn(reply)
        .map((object) => toOpinion(object, isPanel))
        .findLast((opinion) => opinion !== undefined);
}
function toOpinion(object, isPanel) {
    const fields = new Map(Object.entries(object).map(([key, value]) => [key.toLowerCase(), String(value).trim()]));
    const yesOrNo = (key) => {
        const said = fields.get(key) ?? "";
        return /^(true|yes|pass(ed)?)$/i.test(said) ? true : /^(false|no|fail(ed)?)$/i.test(said) ? false : null;
    };
    const [completeness, relevance] = isPanel ? [yesOrNo("completeness"), yesOrNo("relevance")] : [null, null];
    const pass = !isPanel
        ? yesOrNo("result")
        : completeness === null || relevance === null
            ? null
            : completeness && relevance;
    if (pass === null)
        return undefined;
    const score = Number(fields.get("score") ?? fields.get("overall_score"));
    return {
        pass,
        completeness,
        relevance,
        score: score >= 1 && score <= 5 ? score : null,
        confidence: /^(high|medium|low)$/i.exec(fields.get("confidence") ?? "")?.[0].toLowerCase() ?? null,
        reason: fields.get("reason") ?? fields.get("reasoning") ?? null,
    };
}
/** The outermost JSON objects in a text, so that one quoted inside a reason is not taken for the answer. */
function objectsIn(text) {
    const objects = [];
    const opening = /\{\s*"/g;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        const end = endOfObject(text, match.index);
        const object = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text.slice(match.index, end));
        if (!(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(object))
            continue;
        objects.push(object);
        opening.lastIndex = end;
    }
    return objects;
}
function endOfObject(text, start) {
    let depth = 0;
    for (const { 0: token, index } of text.slice(start).matchAll(/"(?:\\.|[^"\\])*"|[{}]/g)) {
        depth += token === "{" ? 1 : token === "}" ? -1 : 0;
        if (depth === 0)
            return start + index + 1;
    }
    return text.length;
}


/***/ }),

/***/ 5526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ writeCsv)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/** RFC 4180, with a header. Each column is a title and how to get its field from a row. */
function writeCsv(rows, columns) {
    const fields = rows.map((row) => Object.values(columns).map((field) => field(row)));
    return [Object.keys(columns), ...fields].map((line) => `${line.map(writeField).join(",")}\r\n`).join("");
}
function writeField(field) {
    if (typeof field !== "string")
        return String(field ?? "");
    // A spreadsheet runs what looks like a formula, quoted or not, and a model may have written this.
    const text = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(field).replace(/^(?=\s*[=+@-])/, "'");
    return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}


/***/ })

};
