export const id = 2624;
export const ids = [2624];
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

/***/ 73264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pc: () => (/* binding */ DoesNotApply),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   nY: () => (/* binding */ gradeSolution),
/* harmony export */   zh: () => (/* binding */ doingNothing)
/* harmony export */ });
/* harmony import */ var _run_grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28400);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69145);
/* harmony import */ var _workspace_patch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15115);




class DoesNotApply extends _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb {
    complaint;
    constructor(file, complaint) {
        super(`${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(file)}:1: This does not apply to the fixture (${complaint}). Make it again with git diff --relative, in the fixture's folder.`);
        this.complaint = complaint;
    }
}
/** It still makes the calls that are required, unless they are all that is: other gates must be able to fail too. */
function doingNothing({ gates }) {
    return gates.every((gate) => gate.kind === "tools") ? { calls: [] } : {};
}
const passes = ({ gates }) => gates.every((gate) => gate.pass);
/** Grades a solution by the very path that an agent's work takes: into a workspace, out as a diff, to the gates. */
function gradeSolution(rig, task, solution) {
    const { patch: file, answer = "", calls = requiredCalls(task) } = solution;
    return rig.workspaces.lend(task, async (workspace) => {
        if (file) {
            await (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .applyPatchFile */ .Ln)(workspace, file).catch((error) => {
                throw new DoesNotApply(file, (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
            });
        }
        const grader = new _run_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .Grader */ .S(rig, workspace, {
            task,
            answer,
            calls: calls.map((name) => ({ name, aliases: [], isReal: true })),
            patch: task.fixture ? await (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .takePatch */ .AN)(workspace, task.ignore) : _workspace_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_CHANGE */ .XG,
            messages: [],
            findings: { votes: [], context: null },
        });
        return grader.grade().catch((error) => {
            rig.signal.throwIfAborted();
            throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
        });
    });
}
/** A solution that is silent on tools is taken to use them as the task wants. */
function requiredCalls({ gates }) {
    return gates.flatMap((gate) => (gate.kind === "tools" && gate.options.called) || []);
}


/***/ }),

/***/ 96071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ withRefs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _bench_arms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39883);
/* harmony import */ var _bench_problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37364);
/* harmony import */ var _bench_schema_bench_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20534);
/* harmony import */ var _bench_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70831);
/* harmony import */ var _system_watchdog_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47022);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34969);
/* harmony import */ var _workspace_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1109);









/**
 * Runs some work on a bench whose tasks' refs have been looked up, and whose `ref` arms have been checked out,
 * or skipped where there is nothing to check out.
 */
async function withRefs(written, options, work) {
    const tasks = [];
    for (const task of written.tasks)
        tasks.push(await pinned(task, options));
    written.problems.throwIfAny();
    const bench = { ...written, tasks };
    if (!bench.arms.some((arm) => arm.ref))
        return work(bench);
    const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L.around((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(bench.file), options.credentials);
    const scratch = (0,_system_watchdog_js__WEBPACK_IMPORTED_MODULE_6__/* .makeTemporaryFolder */ .wE)();
    try {
        const arms = [];
        for (const [index, arm] of bench.arms.entries()) {
            const { ref } = arm;
            const commit = ref && repository && (await commitFor(ref, repository, options));
            bench.problems.throwIfAny();
            const absent = ref ? "there is no base to compare with" : arm;
            const found = commit
                ? await checkOut(bench, arm, { ...ref, commit }, repository, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, `${index}`))
                : absent;
            if (typeof found === "string")
                options.warn(`The arm "${arm.name}" is skipped: ${found}.`);
            else
                arms.push(found);
        }
        const baseline = arms.find(({ name }) => name === bench.baseline.name) ?? arms[0] ?? bench.baseline;
        return await work({ ...bench, arms, baseline });
    }
    finally {
        (0,_workspace_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .remove */ .TF)(scratch);
    }
}
async function pinned(task, options) {
    const { ref, fixture = "" } = task;
    if (!ref)
        return task;
    const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L.around(fixture, options.credentials);
    const commit = repository && (await commitFor(ref, repository, options));
    if (!repository)
        ref.source.complain("The fixture lies in no git repository.", 'Point "fixture" at the one that has this ref.');
    else if (commit ? !(await repository.treeOf(commit, fixture)) : ref.name === "base")
        ref.source.complain(`"${ref.name}" does not have the fixture's folder.`, "Name another ref.");
    return { ...task, ref: { ...ref, commit } };
}
async function commitFor(ref, repository, { findBase }) {
    const name = ref.name === "base" ? await findBase(repository) : ref.name;
    if (name === undefined)
        return undefined;
    const cure = "Correct it, or fetch it first.";
    return ((await repository.commitOf(name)) ?? ref.source.complain(`git cannot find or fetch "${name}".`, cure));
}
/** The arm as that commit's own bench defines it, or why there is none. */
async function checkOut(bench, arm, ref, repository, folder) {
    await repository.export(ref.commit, folder);
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(repository.root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(bench.file)));
    // A bench that is new itself can still be applied to the old files.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(bench.file, file);
    }
    const problems = new _bench_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .Problems */ .Zw();
    const source = _bench_source_js__WEBPACK_IMPORTED_MODULE_5__/* .Source */ .k.read(file, _bench_schema_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchSchema */ .I, problems);
    // The old bench's other faults are no concern of this arm.
    const before = problems.count;
    const [past] = source ? (0,_bench_arms_js__WEBPACK_IMPORTED_MODULE_2__/* .readArms */ .S)(source.at("arms"), ref.of) : [];
    const where = `${ref.name} (${ref.commit.slice(0, 7)})`;
    if (!past)
        return `${where} has no arm "${ref.of}"`;
    const isWhole = problems.count === before &&
        past.servers.length >= (source?.at("arms", ref.of, "mcp").entries().length ?? 0);
    if (!isWhole)
        return `${where} lacks some of the files of "${ref.of}", or cannot be read`;
    const moved = { from: repository.root, to: folder };
    const command = arm.build?.command ?? past.build?.command;
    return {
        ...past,
        name: arm.name,
        ref,
        servers: past.servers.map((server) => ({
            ...server,
            moved,
            source: server.source.reportingTo(bench.problems),
        })),
        build: command === undefined ? undefined : { command, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) },
    };
}


/***/ })

};
