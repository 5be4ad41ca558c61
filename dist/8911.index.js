export const id = 8911;
export const ids = [8911,8813,9413];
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

/***/ 71155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DEMO: () => (/* binding */ DEMO),
/* harmony export */   demoCommand: () => (/* binding */ demoCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _bench_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39413);
/* harmony import */ var _bench_models_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45330);
/* harmony import */ var _bench_schema_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8953);
/* harmony import */ var _bench_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70831);
/* harmony import */ var _system_installation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87277);
/* harmony import */ var _model_flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27761);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11229);








const DEMO = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_system_installation_js__WEBPACK_IMPORTED_MODULE_5__/* .ROOT */ .D, "scenarios", "demo");
function demoCommand({ model, baseUrl, apiKeyEnv, ...flags }) {
    const bench = (0,_bench_load_js__WEBPACK_IMPORTED_MODULE_1__.loadBench)(DEMO);
    const named = (0,_model_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .modelFromFlags */ .p)({ model, baseUrl, apiKeyEnv });
    const source = named && _bench_source_js__WEBPACK_IMPORTED_MODULE_4__/* .Source */ .k.of(JSON.stringify(named.entry), "--model", _bench_schema_model_js__WEBPACK_IMPORTED_MODULE_3__/* .modelSchema */ .h, bench.problems);
    const real = source && (0,_bench_models_js__WEBPACK_IMPORTED_MODULE_2__/* .readModel */ .ko)(named.name, source);
    bench.problems.throwIfAny();
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_7__.runCommand)(real ? { ...bench, models: [real] } : bench, flags);
}


/***/ }),

/***/ 27761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ modelFromFlags)
/* harmony export */ });
/* harmony import */ var _models_providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11608);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);



/** The entry of a bench's `models` that these flags describe, if they name a model. */
function modelFromFlags({ model: name, baseUrl, apiKeyEnv, }) {
    if (name === undefined && (baseUrl ?? apiKeyEnv))
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("Name the model too, with --model NAME.");
    if (name === undefined)
        return undefined;
    const providers = _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDER_NAMES */ .xd.filter((provider) => provider !== "simulated");
    const named = providers.find((candidate) => name.startsWith(`${candidate}/`));
    // Beside an address, "openai/gpt-oss-20b" is a model's own name, and OpenAI's key must not go there.
    const provider = baseUrl && named && "apiKeyEnv" in _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[named] ? undefined : named;
    if (!provider && !baseUrl) {
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Where is "${name}" served? Add --base-url URL, or write PROVIDER/NAME with ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(providers, "or")}.`);
    }
    const model = provider ? name.slice(provider.length + 1) : name;
    return { name, entry: { provider, "base-url": baseUrl, model, "api-key-env": apiKeyEnv } };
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


/***/ })

};
