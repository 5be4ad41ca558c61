export const id = 2113;
export const ids = [2113];
export const modules = {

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

/***/ 52113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  regradeCommand: () => (/* binding */ regradeCommand),
  replayCommand: () => (/* binding */ replayCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/bench/load.ts + 1 modules
var load = __webpack_require__(39413);
// EXTERNAL MODULE: ./src/report/document.ts + 2 modules
var report_document = __webpack_require__(26970);
// EXTERNAL MODULE: ./src/report/formats.ts
var formats = __webpack_require__(5226);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__(83578);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/rerun/changes.ts


function changedOutcomes(before, after) {
    const outcomes = new Map(before.map(({ id, outcome }) => [id, outcome]));
    const changed = after.filter(({ id, outcome }) => outcomes.get(id) !== outcome);
    const table = (0,blocks/* tableOf */.c)(changed, [
        { title: "trial", align: "left", cell: ({ id }) => id },
        { title: "was", align: "left", cell: ({ id }) => outcomes.get(id) },
        { title: "is", align: "left", cell: ({ outcome }) => outcome },
        { title: "because", align: "left", cell: ({ reason }) => (0,system_text/* oneLine */.TN)(reason ?? "", 100) || undefined },
    ]);
    const text = `${changed.length} of ${(0,system_text/* plural */.LS)(after.length, "outcome")} changed.`;
    return [...(changed.length > 0 ? [table] : []), { kind: "paragraph", text }];
}
/** Nothing for a trial that kept to its recording. */
function describeDepartures({ recorded, trial, departures }) {
    const flipped = trial.gates.filter(({ name, pass }) => recorded.gates.some((old) => old.name === name && old.pass !== pass));
    // Without its judges, a judged trial's outcome is not the same thing.
    const isSame = trial.outcome === recorded.outcome || (recorded.votes.length > 0 && trial.outcome === "pass");
    const items = [
        ...departures,
        ...flipped.map(({ name, pass, detail }) => `The gate "${name}" now ${pass ? "passes" : `fails: ${detail}`}`),
        ...(isSame
            ? []
            : [`The outcome was ${recorded.outcome}, and is ${trial.outcome}. ${trial.reason ?? ""}`]),
    ];
    return items.length > 0 ? [{ kind: "details", title: trial.id, blocks: [{ kind: "list", items }] }] : [];
}

// EXTERNAL MODULE: ./src/bench/bench.ts
var bench_bench = __webpack_require__(4448);
// EXTERNAL MODULE: ./src/gates/quality.ts
var quality = __webpack_require__(26213);
// EXTERNAL MODULE: ./src/results/details.ts
var details = __webpack_require__(38668);
// EXTERNAL MODULE: ./src/results/merge.ts
var merge = __webpack_require__(42958);
// EXTERNAL MODULE: ./src/results/store.ts + 1 modules
var results_store = __webpack_require__(92723);
// EXTERNAL MODULE: ./src/run/bindings.ts
var run_bindings = __webpack_require__(71715);
// EXTERNAL MODULE: ./src/run/grade.ts + 8 modules
var grade = __webpack_require__(28400);
// EXTERNAL MODULE: ./src/run/identity.ts
var identity = __webpack_require__(79847);
// EXTERNAL MODULE: ./src/run/judges.ts
var run_judges = __webpack_require__(89857);
// EXTERNAL MODULE: ./src/run/outcome.ts
var outcome = __webpack_require__(36497);
// EXTERNAL MODULE: ./src/run/preflight.ts
var preflight = __webpack_require__(72738);
// EXTERNAL MODULE: ./src/run/rig.ts + 14 modules
var rig = __webpack_require__(34932);
// EXTERNAL MODULE: ./src/run/trial-files.ts
var trial_files = __webpack_require__(3583);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap.ts
var sandbox_bubblewrap = __webpack_require__(30837);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/workspace/patch.ts
var workspace_patch = __webpack_require__(15115);
;// CONCATENATED MODULE: ./src/rerun/regrade.ts





















/** What the agent never met, so that its work is as good under a new one. */
const ONLY_FOR_GRADING = ["gates", "quality", "hidden", "oracle", "reference", "judges"];
/** Grades the stored work on a plan's tasks again, into a new folder. All other trials are copied as they are. */
async function regrade(stored, whole, options) {
    const { out, secrets, observer, signal } = options;
    const warn = (message) => observer.warn(message);
    const plan = { ...whole, own: { models: [], arms: [] } };
    // The run described its tasks with these secrets known, and so must we, or they would seem changed.
    (0,run_bindings/* learnSecrets */.un)(plan.bench, secrets);
    const [before, now] = [stored.run, await (0,identity/* describeRun */.v)(plan, secrets)].map(({ tasks }) => new Map(tasks.map((entry) => [entry.name, entry])));
    const tasks = plan.tasks.filter((task) => isDue(task, before.get(task.id), now.get(task.id), warn));
    const { judges } = (0,run_bindings/* bindPlan */.Dd)({ ...plan, tasks }, secrets);
    const due = new Map(tasks.map((task) => [task.id, task]));
    const bare = stored.trials.find((trial) => due.has(trial.task) && !(0,details/* folderOf */.yS)(stored, trial));
    if (bare)
        throw new errors/* UsageError */.eb(`The files of ${bare.id} are missing. Give regrade the whole result folder.`);
    (0,preflight/* requireToolchains */.Md)(tasks);
    const bubblewrap = await (0,sandbox_bubblewrap/* findBubblewrap */.u)(plan.bench, warn);
    const store = results_store/* Store */.i.open(out, withNewTasks(stored.run, now, due), warn);
    try {
        await (0,rig/* withRig */.j)({ bench: plan.bench, bubblewrap, judges, secrets, signal, out }, async (rig) => {
            await (0,run_judges/* requireJudges */.yK)(rig, tasks, warn);
            const sizes = new Map();
            for (const task of tasks)
                sizes.set(task, await (0,preflight/* prepareTask */.t8)(rig, task, warn));
            observer.begin({ planned: stored.trials.filter((trial) => due.has(trial.task)).length, done: 0 });
            observer.running("Grading again");
            await (0,collections/* inParallel */.HN)(stored.trials, plan.concurrency, async (trial) => {
                signal.throwIfAborted();
                const [task, folder] = [due.get(trial.task), (0,details/* folderOf */.yS)(stored, trial)];
                const copy = (0,external_node_path_.join)(out, "trials", trial.id);
                if (folder)
                    (0,external_node_fs_.cpSync)(folder, copy, { recursive: true });
                const again = task && folder && (await gradeAgain(rig, task, trial, copy, sizes.get(task)));
                store.add(again || trial);
                if (task)
                    observer.trial(again || trial, false);
            });
        });
        return store.results;
    }
    finally {
        observer.end();
        store.close();
    }
}
/** Whether a task's trials are to be graded again. Throws if they would have to run again. */
function isDue(task, before, now, warn) {
    if (!before)
        return false;
    const agentsLimits = ({ definition }) => (0,hash/* digest */.b)({ ...Object(definition.limits), gateTimeoutMs: 0 });
    const changed = (0,merge/* changedKeys */.F$)(before, now);
    const met = changed.filter((key) => !ONLY_FOR_GRADING.includes(key) && !(key === "limits" && agentsLimits(before) === agentsLimits(now)));
    const cure = "Undo the change, leave the task out with --task, or run it anew.";
    if (met.length > 0)
        throw new errors/* UsageError */.eb(`The ${(0,system_text/* listed */.KE)(met)} of "${task.id}" changed, and the agent worked under the old. ${cure}`);
    if (task.grade === "in-place" && changed.length > 0)
        throw new errors/* UsageError */.eb(`"${task.id}" is graded in place, and its workspaces are gone. ${cure}`);
    if (task.grade === "in-place")
        warn(`"${task.id}" is graded in place, so its trials are only copied.`);
    // To ask the same judges the same question would cost money, and only draw their chance again.
    return task.grade === "clean" && (changed.length > 0 || (0,bench_bench/* judgesOf */.YP)(task).length === 0);
}
function withNewTasks(run, entries, due) {
    const isJudged = (id) => {
        const task = due.get(id);
        return task ? (0,bench_bench/* judgesOf */.YP)(task).length > 0 : run.judgedTasks.includes(id);
    };
    return {
        ...run,
        derived: run.derived ?? "regrade",
        tasks: run.tasks.map((old) => (due.has(old.name) && entries.get(old.name)) || old),
        judgedTasks: run.tasks.map(({ name }) => name).filter(isJudged),
    };
}
/** Nothing for a trial whose agent did not finish, or that was invalid: no gate could change that. */
async function gradeAgain(rig, task, old, folder, referenceLines) {
    const { finished, redacted, answer, calls, messages } = (0,details/* readTrajectory */.cX)(folder);
    if (finished === null)
        throw new errors/* UsageError */.eb(`The trajectory of ${old.id} does not say how it ended. Run the bench anew.`);
    if (!finished || old.outcome === "invalid")
        return undefined;
    const patchFile = (0,external_node_path_.join)(folder, details/* FILES */.cn.patch);
    if (old.tools.calls === null && task.gates.some((gate) => gate.kind === "tools"))
        throw new errors/* UsageError */.eb(`The tool calls of ${old.id} were not seen. Remove the tools gate of "${task.id}".`);
    if (task.fixture && !(0,external_node_fs_.existsSync)(patchFile))
        throw new errors/* UsageError */.eb(`The patch of ${old.id} is missing. Give regrade the whole result folder.`);
    const findings = {
        votes: [],
        // Only a oneshot agent measures its own context. Any other count was a gate's.
        context: old.agent?.name === "oneshot" && old.context ? { ...old.context, coverage: null, missing: [] } : null,
    };
    let [stop, grades] = [undefined, outcome/* UNGRADED */.$Q];
    try {
        if (redacted)
            throw new errors/* RigError */.t_("A secret was taken out of its stored work, so it must run again to be graded.");
        grades = await rig.workspaces.lend(task, async (workspace) => {
            const patch = task.fixture ? await (0,workspace_patch/* readPatch */.Hx)(workspace, (0,external_node_fs_.readFileSync)(patchFile)) : workspace_patch/* NO_CHANGE */.XG;
            return new grade/* Grader */.S(rig, workspace, { task, answer, calls, messages, patch, findings }).grade();
        });
    }
    catch (error) {
        rig.signal.throwIfAborted();
        if ((0,outcome/* rigErrorIn */.Cj)(error)?.fatal)
            throw error;
        stop = error;
    }
    for (const name of [details/* FILES */.cn.gateLog, details/* FILES */.cn.reference])
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name), { force: true });
    const files = (0,trial_files/* gradingFiles */.a)(grades.log, task.reference?.patch, rig.secrets);
    for (const [name, content] of Object.entries(files))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), content);
    return {
        ...old,
        ...(0,outcome/* gradedAs */.M3)({ stop, faults: [], grades }, rig.secrets),
        ...rig.secrets.redactAll(findings),
        diff: old.diff && { ...old.diff, minimality: (0,quality/* minimality */.S)(old.diff.lines ?? 0, referenceLines) },
    };
}

// EXTERNAL MODULE: ./src/meter/stand-in.ts
var stand_in = __webpack_require__(26793);
// EXTERNAL MODULE: ./src/models/providers.ts
var providers = __webpack_require__(11608);
// EXTERNAL MODULE: ./src/run/build.ts
var build = __webpack_require__(97461);
// EXTERNAL MODULE: ./src/run/crew.ts + 1 modules
var run_crew = __webpack_require__(13354);
// EXTERNAL MODULE: ./src/run/prepare.ts
var prepare = __webpack_require__(94966);
// EXTERNAL MODULE: ./src/run/trial.ts + 2 modules
var trial = __webpack_require__(87587);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/meter/reading.ts
var reading = __webpack_require__(70193);
// EXTERNAL MODULE: ./src/results/read.ts + 1 modules
var read = __webpack_require__(18447);
;// CONCATENATED MODULE: ./src/rerun/departure.ts

const SHOWN_AROUND = 60;
/** How a request differs from the recorded one, by what each difference is about. */
function departures(recorded, now) {
    const found = new Map();
    const [before, after] = [recorded, now].map(({ tools }) => tools.map(({ name }) => name));
    const [gone, added] = [before.filter((n) => !after.includes(n)), after.filter((n) => !before.includes(n))];
    if (gone.length > 0)
        found.set("the tools that are gone", (0,system_text/* listed */.KE)(gone));
    if (added.length > 0)
        found.set("the tools that are new", (0,system_text/* listed */.KE)(added));
    for (const tool of now.tools) {
        const old = recorded.tools.find(({ name }) => name === tool.name)?.description ?? tool.description;
        if (old !== tool.description)
            found.set(`the description of ${tool.name}`, contrast(old, tool.description));
    }
    // The model's own messages are the recording's, so only what it is told can depart.
    const [was, is] = [told(recorded), told(now)];
    for (const subject of new Set([...was.keys(), ...is.keys()])) {
        const [old = "", fresh = ""] = [was.get(subject), is.get(subject)];
        if (old !== fresh)
            found.set(subject, contrast(old, fresh));
    }
    return found;
}
function told({ messages }) {
    const calls = messages.flatMap((message) => message.toolCalls ?? []);
    const counts = { system: 0, user: 0, tool: 0, assistant: 0 };
    const subjectOf = ({ role }) => {
        const number = ++counts[role];
        return role === "tool"
            ? `the result of call ${number} (${calls[number - 1]?.name ?? "unknown"})`
            : `${role} message ${number}`;
    };
    return new Map(messages.filter(({ role }) => role !== "assistant").map((m) => [subjectOf(m), m.text]));
}
function contrast(old, fresh) {
    let same = 0;
    while (same < old.length && old[same] === fresh[same])
        same++;
    const start = Math.max(0, same - SHOWN_AROUND / 2);
    const excerpt = (text) => `"${start > 0 ? "…" : ""}${(0,system_text/* oneLine */.TN)(text.slice(start, same + 2 * SHOWN_AROUND), same - start + SHOWN_AROUND)}"`;
    return `was ${excerpt(old)}, and is ${excerpt(fresh)}`;
}

;// CONCATENATED MODULE: ./src/rerun/recording.ts






const THE_END = { status: 400, body: '{"error":{"message":"The recording has no further reply."}}' };
/** One trial's traffic, played back to an agent that now works in another folder. */
class Recording {
    secrets;
    left;
    told = new Set();
    found = [];
    requests = 0;
    constructor(folder, root, secrets) {
        this.secrets = secrets;
        const [old, fresh] = [(0,details/* readTrajectory */.cX)(folder).folder || root, root].map((path) => JSON.stringify(path).slice(1, -1));
        this.left = Array.from((0,read/* readLines */.Se)((0,external_node_path_.join)(folder, details/* FILES */.cn.traffic)), ({ value }) => {
            const { request, reply, complete, refusals = [], } = JSON.parse(JSON.stringify(value).replaceAll(old, () => fresh));
            return { request: (0,json/* record */.g1)(request), reply: reply && { ...(0,reading/* emptyReply */.WH)(), ...reply }, complete, refusals };
        });
    }
    /** Where the run has left the recording, in order. Ask when it is over. */
    get departures() {
        const unused = this.left.filter(({ complete }) => complete).length;
        return [
            ...this.found,
            ...(unused > 0 ? [`The agent ended with ${unused} of the recorded replies unused.`] : []),
        ];
    }
    answer(request, protocol) {
        const number = ++this.requests;
        const prompt = protocol.readPrompt(this.secrets.redactAll(request));
        // An agent's side requests, as for a title, come in no fixed order.
        const isAlike = (other) => other.messages.length === prompt.messages.length && !other.tools.length === !prompt.tools.length;
        const index = this.left.findIndex((recorded) => isAlike(protocol.readPrompt(recorded.request)));
        const recorded = this.left[Math.max(0, index)];
        // The meter retries some refusals, so an exchange lasts until it has given the last of them.
        const refusal = recorded?.complete ? undefined : recorded?.refusals.shift();
        if (!refusal || recorded?.refusals.length === 0)
            this.left.splice(Math.max(0, index), 1);
        for (const [subject, how] of recorded ? departures(protocol.readPrompt(recorded.request), prompt) : []) {
            if (!this.told.has(subject + how))
                this.found.push(`In request ${number}, ${subject}: ${how}.`);
            this.told.add(subject + how);
        }
        const reply = recorded?.complete ? recorded.reply : refusal;
        if (!reply)
            this.found.push(`Request ${number} has no whole reply in the recording, so the replay ends there.`);
        return reply ?? THE_END;
    }
}

;// CONCATENATED MODULE: ./src/rerun/replay.ts

















/** No server is behind a recording, so there is nothing to watch. */
const UNWATCHED = {
    open: async () => async () => ({ contamination: undefined, faults: [], server: null, gpu: null }),
};
/** Runs some stored trials again, on their recorded replies and with the bench's tools and gates of today. */
async function replay(stored, trials, whole, options) {
    const { out, secrets, observer, signal } = options;
    const { bench } = whole;
    const warn = (message) => observer.warn(message);
    const parts = trials.map((trial) => partOf(trial, stored, whole));
    const [models, arms] = [(0,collections/* unique */.Am)(parts.map((part) => part.model)), (0,collections/* unique */.Am)(parts.map((part) => part.arm))];
    if (parts.some(({ task }) => (0,bench_bench/* judgesOf */.YP)(task).length > 0))
        warn("Judges are not asked, so their gates are left out.");
    (0,preflight/* requireToolchains */.Md)((0,collections/* unique */.Am)(parts.map((part) => part.task)));
    const bindings = (0,run_bindings/* bindPlan */.Dd)({ ...whole, tasks: [], own: { models: [], arms } }, secrets);
    const crew = await (0,run_crew/* gatherCrew */.B)({ ...whole, own: { models, arms } }, warn, signal);
    const bubblewrap = await (0,sandbox_bubblewrap/* findBubblewrap */.u)(bench, warn);
    await (0,build/* buildArms */.m)(arms, observer, signal);
    const store = results_store/* Store */.i.open(out, { ...stored.run, derived: "replay" }, warn);
    const replayed = [];
    try {
        await (0,rig/* withRig */.j)({ bench, bubblewrap, crew, secrets, signal, out }, async (rig) => {
            const prepared = await (0,prepare/* prepare */.i)(rig, parts, bindings, observer);
            observer.begin({ planned: parts.length, done: 0 });
            observer.running("Replaying");
            await (0,collections/* inParallel */.HN)(parts, whole.concurrency, async (part) => {
                const { trial: played, files, departures } = await play(rig, part, prepared, stored);
                const { recorded } = part;
                const trial = { ...played, simulated: recorded.simulated, replayed: true, speed: null };
                store.add(trial, files);
                observer.trial(trial, false);
                replayed.push({ recorded, trial, departures });
            });
        });
        return replayed;
    }
    finally {
        observer.end();
        store.close();
    }
}
function partOf(recorded, stored, { bench }) {
    const need = (found, kind) => {
        if (found)
            return found;
        throw new errors/* UsageError */.eb(`The bench has no ${kind} "${recorded[kind]}". Name the run's own bench with -c.`);
    };
    const folder = (0,details/* folderOf */.yS)(stored, recorded);
    if (!folder)
        throw new errors/* UsageError */.eb(`The files of ${recorded.id} are missing. Give replay the whole result folder.`);
    if (recorded.countedBy === "agent")
        throw new errors/* UsageError */.eb(`${recorded.id} did not pass the meter, so it has no recording. Leave its model out.`);
    const arm = need(bench.arms.find(({ name }) => name === recorded.arm), "arm");
    return {
        model: need(bench.models.find(({ name }) => name === recorded.model), "model"),
        task: need(bench.tasks.find(({ id }) => id === recorded.task), "task"),
        repeat: recorded.repeat,
        arms: [arm],
        arm,
        recorded,
        folder,
    };
}
function play(rig, part, prepared, stored) {
    const { model, arm, repeat, folder } = part;
    const task = { ...part.task, gates: part.task.gates.filter((gate) => gate.kind !== "judge") };
    return rig.workspaces.lend(task, (workspace) => {
        const recording = new Recording(folder, workspace.folders.root, rig.secrets);
        return (0,stand_in/* withStandIn */.O)((request, protocol) => recording.answer(request, protocol), async (baseUrl) => {
            const order = {
                key: { model: model.name, arm: arm.name, task: task.id, repeat },
                attempt: 1,
                endpoint: endpointAt(baseUrl, model, stored),
                watch: UNWATCHED,
                concurrency: 1,
                worker: rig.crew.get((0,bench_bench/* agentOf */.jk)(model, arm)),
                task,
                ...(0,prepare/* preparedFor */.Z)(prepared, part.task, arm),
            };
            return { ...(await (0,trial/* runTrial */.W)(rig, order, workspace)), departures: recording.departures };
        });
    });
}
/** The model as the run recorded it, so that a replay needs none of its variables or keys. */
function endpointAt(baseUrl, { name, provider, context, id }, { run }) {
    const definition = run.models.find((entry) => entry.name === name)?.definition ?? {};
    return {
        name,
        provider,
        baseUrl,
        protocol: (0,providers/* protocolOf */.AT)(provider),
        id: (0,json/* text */.Qq)(definition.model) || id,
        settings: (0,json/* record */.g1)(definition.settings),
        context,
        simulated: false,
        apiKey: undefined,
        apiKeyEnv: undefined,
        idleTimeoutMs: undefined,
        serve: undefined,
        price: undefined,
        direct: undefined,
    };
}

// EXTERNAL MODULE: ./src/results/gather.ts
var gather = __webpack_require__(74003);
// EXTERNAL MODULE: ./src/results/pick.ts
var pick = __webpack_require__(18553);
// EXTERNAL MODULE: ./src/run/plan.ts
var plan = __webpack_require__(78446);
// EXTERNAL MODULE: ./src/run/refs.ts
var run_refs = __webpack_require__(96071);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/system/secrets.ts
var system_secrets = __webpack_require__(91376);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/verdict/report.ts + 8 modules
var verdict_report = __webpack_require__(48939);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/workspace/tree.ts
var tree = __webpack_require__(1109);
// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
// EXTERNAL MODULE: ./src/cli/demo.ts
var demo = __webpack_require__(71155);
// EXTERNAL MODULE: ./src/cli/home.ts
var home = __webpack_require__(8291);
// EXTERNAL MODULE: ./src/cli/live-progress.ts
var live_progress = __webpack_require__(31399);
// EXTERNAL MODULE: ./src/cli/report.ts
var cli_report = __webpack_require__(91086);
;// CONCATENATED MODULE: ./src/cli/rerun.ts


























function regradeCommand(path, flags) {
    return withStored(path, "regraded", flags, async (stored, plan, options) => {
        const ids = new Set(plan.bench.tasks.map(({ id }) => id));
        const absent = stored.run.tasks.filter(({ name }) => !ids.has(name)).map(({ name }) => `"${name}"`);
        if (absent.length === stored.run.tasks.length)
            throw new errors/* UsageError */.eb("The bench has none of this run's tasks. Name the run's own bench with -c.");
        if (absent.length > 0)
            (0,console/* printWarning */.o9)(`The bench no longer has ${(0,system_text/* listed */.KE)(absent)}, whose trials are only copied.`);
        const results = await regrade(stored, plan, options).catch((error) => {
            // Half of a regraded run would read as a run that lost the other half.
            (0,tree/* remove */.TF)(options.out);
            throw error;
        });
        const report = (0,verdict_report/* buildReport */.F)(results);
        await (0,formats/* writeReports */.L)(options.out, { report, results });
        (0,console/* printResult */.RS)((0,terminal/* drawForTerminal */.K)([...(0,report_document/* terminalDocument */.aS)(report), ...changedOutcomes(stored.trials, results.trials)]));
        return (0,cli_report.exitCodeFor)(report, []);
    });
}
function replayCommand(path, id, flags) {
    return withStored(path, "replay", { ...flags, task: undefined }, async (stored, plan, options) => {
        const replayed = await replay(stored, (0,pick/* pickTrials */.B)(stored, { ...flags, id }), plan, options);
        const results = (0,gather/* gatherResults */.E)((0,gather/* readParts */.f)([options.out], console/* printWarning */.o9), console/* printWarning */.o9);
        await (0,formats/* writeReports */.L)(options.out, { report: (0,verdict_report/* buildReport */.F)(results), results });
        const departed = replayed.flatMap(describeDepartures);
        const text = `${departed.length} of ${(0,system_text/* plural */.LS)(replayed.length, "replayed trial")} departed from the recording. ` +
            "A replay is no new evidence, and gets no verdict.";
        (0,console/* printResult */.RS)((0,terminal/* drawForTerminal */.K)([...departed, { kind: "paragraph", text }]));
        return 0;
    });
}
async function withStored(path, suffix, { config, out: given, task, concurrency }, work) {
    const stored = (0,gather/* gatherResults */.E)((0,gather/* readParts */.f)([path], console/* printWarning */.o9), console/* printWarning */.o9);
    if (stored.run.tasks.length === 0)
        throw new errors/* UsageError */.eb(`${path} has no run.json. Name a whole result folder.`);
    const written = (0,load.loadBench)(config ?? usualBenchOf(stored));
    const out = (0,external_node_path_.resolve)(given ?? (0,home/* freshFolder */.l)(`${stored.run.name}-${suffix}`));
    if ((0,paths/* kindOf */.I)(out) === "file" || ((0,external_node_fs_.existsSync)(out) && (0,external_node_fs_.readdirSync)(out).length > 0))
        throw new errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(out)} is not empty. Give --out a new folder.`);
    const secrets = new system_secrets/* Secrets */.Sb();
    const refs = { findBase: repository/* mergeBase */.w, warn: console/* printWarning */.o9 };
    const exitCode = await (0,run_refs/* withRefs */.j)(stored.run.aa ? (0,plan/* againstItself */.BB)(written) : written, refs, (bench) => {
        const options = { out, secrets, observer: (0,live_progress/* newProgress */.g)(), signal: (0,signals/* interruptSignal */.CW)() };
        return work(stored, (0,plan/* makePlan */.Cs)(bench, { task, concurrency }), options);
    }).catch((error) => {
        // It may quote what a setup or a server printed.
        if (error instanceof Error)
            error.message = secrets.redact(error.message);
        throw error;
    });
    (0,console/* printStatus */.aL)(`\nResults are in ${(0,paths/* shownPath */.pS)(out)}.`);
    return exitCode;
}
function usualBenchOf({ run }) {
    if (load/* USUAL_NAMES */.U.some(paths/* kindOf */.I))
        return ".";
    if (run.name === "demo")
        return demo.DEMO;
    throw new errors/* UsageError */.eb("There is no liftbench.yaml here. Name the run's own bench with -c.");
}


/***/ }),

/***/ 18553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ pickTrials)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23597);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7119);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17427);




/** The trials that some filters pick. An id may be a glob, or any part of one. */
function pickTrials({ run, trials }, filters) {
    const tests = ["model", "arm", "task"].map((kind) => {
        const names = new Set((0,_system_names_js__WEBPACK_IMPORTED_MODULE_1__/* .pickNames */ .Y)(kind, (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedNames */ .$u)(run, kind), filters[kind]));
        return (trial) => names.has(trial[kind]);
    });
    const picked = trials.filter((trial) => tests.every((test) => test(trial)));
    const { id } = filters;
    if (id === undefined)
        return picked;
    const exact = picked.filter((trial) => trial.id === id);
    const found = exact.length > 0 ? exact : picked.filter((trial) => (0,_system_names_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesName */ .H)(trial.id, `*${id}*`));
    if (found.length > 0)
        return found;
    const meant = (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(id, picked.map((trial) => trial.id));
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`There is no trial "${id}". ${meant ? `Did you mean "${meant}"?` : "To list them, run show with no id."}`);
}


/***/ })

};
