export const id = 2895;
export const ids = [2895];
export const modules = {

/***/ 92723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ Store)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/system/process-table.ts
var process_table = __webpack_require__(37321);
;// CONCATENATED MODULE: ./src/results/lock.ts







/** Keeps a second run out of a result folder, and returns the way to let it in. A dead holder's lock is void. */
function lockFolder(folder, name = ".lock") {
    const lock = (0,external_node_path_.join)(folder, name);
    for (let tries = 0; tries < 3; tries++) {
        if (tryToCreate(lock, JSON.stringify([(0,external_node_os_.hostname)(), process.pid, (0,process_table/* startTimeOf */.P2)(process.pid)]))) {
            return () => (0,external_node_fs_.rmSync)(lock, { force: true });
        }
        if (!isVoid(lock))
            continue;
        // Two runs can both find it void, and the slower must not remove the lock that the quicker has made since.
        const release = lockFolder(folder, `${name}-void`);
        try {
            if (isVoid(lock))
                (0,external_node_fs_.rmSync)(lock);
        }
        finally {
            release();
        }
    }
    throw new errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(folder)} cannot be locked. Use another folder.`);
}
/** A link appears whole or not at all, so a rival never reads an empty lock and takes it for a dead one. */
function tryToCreate(lock, holder) {
    const draft = `${lock}-${process.pid}`;
    (0,external_node_fs_.writeFileSync)(draft, holder);
    try {
        try {
            (0,external_node_fs_.linkSync)(draft, lock);
        }
        catch {
            // Also the way on file systems without links.
            (0,external_node_fs_.writeFileSync)(lock, holder, { flag: "wx" });
        }
        return true;
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === "EEXIST")
            return false;
        throw error;
    }
    finally {
        (0,external_node_fs_.rmSync)(draft);
    }
}
/** False if the lock is gone. Throws if its holder lives. */
function isVoid(lock) {
    let holder;
    try {
        holder = (0,system_text/* parseJson */.qF)((0,external_node_fs_.readFileSync)(lock, "utf8"));
    }
    catch {
        return false;
    }
    const [host, pid, startTime] = Array.isArray(holder) ? holder : [];
    if (host !== (0,external_node_os_.hostname)() || (0,process_table/* startTimeOf */.P2)(pid) !== startTime)
        return true;
    throw new errors/* UsageError */.eb(`Process ${pid} is writing to ${(0,paths/* shownPath */.pS)((0,external_node_path_.dirname)(lock))}. Wait for it, or use another folder.`);
}

// EXTERNAL MODULE: ./src/results/merge.ts
var merge = __webpack_require__(42958);
// EXTERNAL MODULE: ./src/results/read.ts + 1 modules
var read = __webpack_require__(18447);
// EXTERNAL MODULE: ./src/results/results.ts
var results = __webpack_require__(29820);
;// CONCATENATED MODULE: ./src/results/store.ts











const SYNC_MS = 500;
/** A result folder, open for writing. What it has accepted survives a crash. */
class Store {
    folder;
    run;
    standing;
    unlock;
    descriptor;
    syncTimer;
    constructor(folder, run, 
    /** The last attempt of each trial, by id. */
    standing, unlock) {
        this.folder = folder;
        this.run = run;
        this.standing = standing;
        this.unlock = unlock;
        this.descriptor = (0,external_node_fs_.openSync)((0,external_node_path_.join)(folder, results/* TRIALS_FILE */.X), "a");
        this.writeRun();
    }
    /** Starts a run in a folder, or takes up the one that is there. */
    static open(folder, run, warn) {
        let unlock = () => { };
        try {
            (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
            unlock = lockFolder(folder);
            const merged = continueRun(folder, run);
            return new Store(folder, merged, recover((0,external_node_path_.join)(folder, results/* TRIALS_FILE */.X), warn), unlock);
        }
        catch (error) {
            unlock();
            if (error instanceof errors/* UsageError */.eb)
                throw error;
            throw new errors/* UsageError */.eb(`Results cannot be kept in ${(0,paths/* shownPath */.pS)(folder)} (${(0,errors/* messageOf */.bD)(error)}). Use another folder.`);
        }
    }
    get results() {
        return { run: this.run, trials: [...this.standing.values()], homes: { get: () => this.folder } };
    }
    /** Without files, the line only overrules the attempt before it, whose files stand. */
    add(trial, files) {
        try {
            if (files)
                this.writeFiles(trial, files);
            (0,external_node_fs_.writeFileSync)(this.descriptor, `${JSON.stringify(trial)}\n`);
            this.syncSoon();
        }
        catch (error) {
            const cause = `Results cannot be written to ${(0,paths/* shownPath */.pS)(this.folder)} (${(0,errors/* messageOf */.bD)(error)}).`;
            throw new errors/* RigError */.t_(`${cause} The finished trials are safe. Make room, then resume.`, { fatal: true });
        }
        this.standing.set(trial.id, trial);
    }
    /** Records that the latest plan was cut short on purpose, so that what it did not run is not lost. */
    noteBudgetStop(budgetStop) {
        const { plans } = this.run;
        this.run = {
            ...this.run,
            plans: plans.map((plan) => (plan === plans.at(-1) ? { ...plan, budgetStop } : plan)),
        };
        this.writeRun();
    }
    close() {
        clearTimeout(this.syncTimer);
        (0,external_node_fs_.fdatasyncSync)(this.descriptor);
        (0,external_node_fs_.closeSync)(this.descriptor);
        this.unlock();
    }
    /** A written line outlives the process at once. Only a power cut needs a sync, which a burst of trials can share. */
    syncSoon() {
        this.syncTimer ??= setTimeout(() => {
            this.syncTimer = undefined;
            (0,external_node_fs_.fdatasync)(this.descriptor, () => { });
        }, SYNC_MS).unref();
    }
    writeRun() {
        (0,files/* writeWhole */.f)((0,external_node_path_.join)(this.folder, results/* RUN_FILE */.z), `${JSON.stringify(this.run, null, 2)}\n`);
    }
    writeFiles({ id, attempt }, files) {
        const folder = (0,external_node_path_.join)(this.folder, "trials", id);
        const isNew = (0,external_node_fs_.mkdirSync)(folder, { recursive: true }) !== undefined;
        if (!isNew)
            clearForAttempt(folder, attempt);
        for (const [name, content] of Object.entries(files))
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), content);
    }
}
/** Moves the last attempt's files aside, or drops those of a write that was killed. A kill at any step is safe. */
function clearForAttempt(folder, attempt) {
    const loose = (0,external_node_fs_.readdirSync)(folder).filter((name) => !name.startsWith("attempt-"));
    const aside = (0,external_node_path_.join)(folder, `attempt-${attempt - 1}`);
    if (attempt === 1 || (0,external_node_fs_.existsSync)(aside)) {
        for (const name of loose)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name));
        return;
    }
    (0,external_node_fs_.mkdirSync)(`${aside}.draft`, { recursive: true });
    for (const name of loose)
        (0,external_node_fs_.renameSync)((0,external_node_path_.join)(folder, name), (0,external_node_path_.join)(`${aside}.draft`, name));
    (0,external_node_fs_.renameSync)(`${aside}.draft`, aside);
}
/** The record that a folder would hold with this run added, unless the two cannot be mixed. */
function continueRun(folder, run) {
    const [runFile, trialsFile] = [(0,external_node_path_.join)(folder, results/* RUN_FILE */.z), (0,external_node_path_.join)(folder, results/* TRIALS_FILE */.X)];
    // Until a trial is stored there is nothing to mix with, and the user is likely still correcting the bench.
    if (!(0,external_node_fs_.existsSync)(trialsFile) || !(0,collections/* firstOf */.Ku)((0,read/* readLines */.Se)(trialsFile)))
        return run;
    const earlier = (0,read/* readRun */.cI)(runFile);
    const changed = (0,merge/* differences */.tX)(earlier, run);
    if (changed.length === 0)
        return (0,merge/* mergeRuns */.rV)(earlier, run);
    throw new errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(folder)} holds trials from before a change to ${(0,system_text/* listed */.KE)(changed)}. ` +
        "Undo the change to resume, or use another folder.");
}
function recover(file, warn) {
    if (!(0,external_node_fs_.existsSync)(file))
        return new Map();
    let torn;
    const standing = (0,read/* standingTrials */.So)((0,read/* readLines */.Se)(file, (where) => {
        torn = where;
    }));
    const bytes = (0,external_node_fs_.readFileSync)(file);
    if (torn) {
        warn(`${torn}: The last line was cut short. It is dropped, and its trial runs again.`);
        (0,external_node_fs_.truncateSync)(file, bytes.toString("latin1").trimEnd().lastIndexOf("\n") + 1);
    }
    else if (bytes.length > 0 && bytes.at(-1) !== 0x0a) {
        (0,external_node_fs_.writeFileSync)(file, "\n", { flag: "a" });
    }
    return standing;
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

/***/ 79847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ outlineRun),
/* harmony export */   v: () => (/* binding */ describeRun)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _bench_bench_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4448);
/* harmony import */ var _bench_bind_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64711);
/* harmony import */ var _bench_variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33243);
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66794);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97277);
/* harmony import */ var _system_installation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87277);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69145);
/* harmony import */ var _system_secrets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91376);
/* harmony import */ var _workspace_fixture_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88340);












const SCRIPT = /\.([cm]?[jt]s|py|rb|sh|jar)$/;
const RELATIVE_IMPORT = /(?<=["'])\.\.?\/[^"'\n]+(?=["'])/g;
const PYTHON_IMPORT = /(?<=^(?:from|import) +\.?)\w+/gm;
/** The record of a run. Two trials may be mixed only if the hashes of their model, arm and task agree. */
async function describeRun(plan, secrets, bindings) {
    const { bench } = plan;
    const hide = (0,_workspace_fixture_js__WEBPACK_IMPORTED_MODULE_10__/* .privatePaths */ .m6)(bench);
    const known = new Map();
    // Tasks share fixtures and hidden folders.
    const folderDigest = (folder, ref) => {
        const key = JSON.stringify([folder, ref?.commit]);
        if (!known.has(key))
            known.set(key, (0,_workspace_fixture_js__WEBPACK_IMPORTED_MODULE_10__/* .digestFixture */ .K3)({ fixture: folder, ref, setup: undefined }, hide));
        return known.get(key);
    };
    const entry = (name, definition) => {
        const stored = secrets.redactAll(JSON.parse(JSON.stringify(definition)));
        return { name, hash: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)(stored), definition: stored };
    };
    const portable = (value) => withPortableVariables(value, bench.variables, secrets);
    const defineJudges = (task) => {
        const judges = (0,_bench_bench_js__WEBPACK_IMPORTED_MODULE_11__/* .judgesFor */ .ye)([task], bench);
        return judges.length > 0 ? portable(judges.map(defineModel)) : undefined;
    };
    const { models, arms } = plan.own;
    return {
        ...outlineRun(plan),
        models: models.map((model) => entry(model.name, {
            ...portable(defineModel(model)),
            model: bindings?.endpoints.get(model)?.id ?? model.id,
            agent: defineAgent(model.agent, bench),
            network: bench.network,
        })),
        arms: await Promise.all(arms.map(async (arm) => entry(arm.name, await defineArm(arm, bench, portable)))),
        tasks: await Promise.all(plan.tasks.map(async (task) => entry(task.id, {
            ...(await defineTask(task, folderDigest)),
            judges: defineJudges(task),
        }))),
    };
}
/** The part of that record which says what is planned, and needs no file or variable. */
function outlineRun(plan) {
    const { bench } = plan;
    const names = [...bench.models, ...bench.arms].map(({ name }) => name);
    return {
        format: _results_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .FORMAT */ .uB,
        name: bench.name,
        outline: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)([names, bench.tasks.map(({ id }) => id), bench.rules]),
        baseline: bench.baseline.name,
        ownBaselines: bench.arms.flatMap(({ name, ref }) => (ref ? [{ arm: ref.of, baseline: name }] : [])),
        judgedTasks: bench.tasks.filter((task) => (0,_bench_bench_js__WEBPACK_IMPORTED_MODULE_11__/* .judgesOf */ .YP)(task).length > 0).map(({ id }) => id),
        aa: bench.aa,
        derived: null,
        models: [],
        arms: [],
        tasks: [],
        plans: [
            {
                models: plan.models.map((model) => model.name),
                arms: plan.arms.map((arm) => arm.name),
                tasks: plan.tasks.map((task) => task.id),
                repeats: plan.repeats,
                shard: plan.shard ?? null,
                split: plan.split,
                rules: plan.rules,
                sandbox: null,
                budgetStop: null,
                comparisons: bench.models.length * (bench.arms.length - 1),
                seed: bench.seed,
                concurrency: plan.concurrency,
                startedAt: new Date().toISOString(),
            },
        ],
        versions: { liftbench: _system_installation_js__WEBPACK_IMPORTED_MODULE_7__/* .VERSION */ .x, node: process.versions.node },
        machine: {
            host: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)(),
            platform: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.platform)(),
            arch: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.arch)(),
            cpu: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.cpus)()[0]?.model ?? "",
            cores: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)(),
            memoryBytes: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.totalmem)(),
        },
    };
}
function defineModel(model) {
    const { provider, opencodeProvider, baseUrl, id, settings, context, serve, price } = model;
    return {
        provider: provider ?? opencodeProvider,
        "base-url": baseUrl,
        model: id,
        settings,
        context,
        serve: serve?.start,
        price,
    };
}
function defineAgent(agent, bench) {
    return typeof agent === "object"
        ? { ...agent, code: digestCode(agent.command.split(/\s+/), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(bench.file)) }
        : agent;
}
async function defineArm(arm, bench, portable) {
    const skills = arm.skills.map(async ({ name, folder }) => [name, await (0,_workspace_fixture_js__WEBPACK_IMPORTED_MODULE_10__/* .digestFolder */ .lo)(folder)]);
    const defineServer = (server) => {
        const { entry, source } = server;
        const { "startup-timeout": _, ...defining } = entry;
        const words = (0,_bench_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .substitute */ .V2)([entry.command ?? "", ...(entry.args ?? [])], (r) => bench.variables[r.name] ?? r.fallback ?? "");
        return {
            ...portable(defining),
            code: digestCode((0,_bench_bind_js__WEBPACK_IMPORTED_MODULE_3__/* .relocate */ .sU)(words, server), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(source.folder, entry.cwd ?? ".")),
        };
    };
    return {
        agent: defineAgent(arm.agent, bench),
        mcp: Object.fromEntries(arm.servers.map((server) => [server.name, defineServer(server)])),
        instructions: arm.instructions.map(({ text }) => text),
        skills: Object.fromEntries(await Promise.all(skills)),
        settings: portable(arm.settings),
        oneshot: arm.oneshot,
        ignore: arm.ignore,
        build: arm.build?.command,
        commit: arm.ref?.commit,
    };
}
/** Wrong solutions and required programs only prove a task, and change no trial. */
async function defineTask(task, folderDigest) {
    const { id, file, line, fixture, ref, hidden, reference, wrong, requires, oracle, ...rest } = task;
    return {
        ...rest,
        fixture: await folderDigest(fixture, ref),
        hidden: await folderDigest(hidden),
        oracle: oracle && (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(oracle)),
        reference: reference?.patch && (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(reference.patch)),
    };
}
/** Fills in variables that say what runs, and leaves those that say only where, or with whose key. */
function withPortableVariables(value, variables, secrets) {
    return (0,_bench_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .substitute */ .V2)(value, ({ name, fallback, written }) => {
        const filled = variables[name] ?? fallback ?? written;
        const isPlace = /^(\/|\w+:\/\/)/.test(filled) || /(^|_)(HOST|PORT|URL)$/.test(name);
        return name === "WORKSPACE" || isPlace || (0,_system_secrets_js__WEBPACK_IMPORTED_MODULE_9__/* .isSecretName */ .eh)(name) || secrets.redact(filled) !== filled
            ? written
            : filled;
    });
}
/** Stands for the scripts on a command line and the local files that they import. Data files may change freely. */
function digestCode(words, cwd) {
    const isScript = (file) => SCRIPT.test(file) && (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(file) === "file";
    const files = new Set(words.map((word) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, word.replace(/^["']|["']$/g, ""))).filter(isScript));
    const digests = [];
    for (const file of files) {
        const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
        digests.push((0,_system_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)(bytes));
        const imported = bytes.toString().match(file.endsWith(".py") ? PYTHON_IMPORT : RELATIVE_IMPORT) ?? [];
        const candidates = imported.flatMap((path) => [
            path,
            `${path}.py`,
            `${path}.js`,
            path.replace(/(\.js)?$/, ".ts"),
        ]);
        for (const path of candidates.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), name)).filter(isScript))
            files.add(path);
    }
    return digests.length > 0 ? (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)(digests) : undefined;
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

/***/ 66358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ LineProgress)
/* harmony export */ });
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);
/* harmony import */ var _system_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52261);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);



/** A run's progress as plain lines, one for each trial. */
class LineProgress {
    print;
    planned = 0;
    done = 0;
    constructor(print) {
        this.print = print;
    }
    doing(step) {
        this.print(step);
    }
    running(what) {
        this.print(what);
    }
    warn(message) {
        this.print(`Warning: ${message}`);
    }
    begin({ planned, done }) {
        this.planned = planned;
        this.done = done;
        if (done > 0)
            this.print(`Resuming: ${planned - done} of ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(planned, "trial")} are left.`);
    }
    trial(trial, willRetry) {
        if (!willRetry)
            this.done++;
        this.show(trial, `[${this.done}/${this.planned}] ${describe(trial)}${willRetry ? " (retrying)" : ""}`);
    }
    stopped(repeats, spared) {
        this.planned -= spared;
        this.print(`Stopping early after ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(repeats, "repeat")} spares ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(spared, "trial")}.`);
    }
    spoiled(trials, cause, willRerun) {
        if (willRerun)
            this.done -= trials;
        this.warn(`${cause} The block is invalid${willRerun ? ", and runs again" : ""}.`);
    }
    end() { }
    show(_trial, line) {
        this.print(line);
    }
}
function describe({ outcome, model, simulated, arm, task, repeat, wallMs, usage, reason }) {
    const tokens = (0,_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k8)({ usage }) ?? "unknown";
    const label = simulated && !model.includes("simulated") ? `${model} (simulated)` : model;
    const figures = `${(0,_system_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(wallMs ?? 0)}, ${tokens} tokens`;
    return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(`${outcome} ${label} ${arm} ${task} #${repeat} (${figures}) ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(reason ?? "", 200)}`);
}


/***/ }),

/***/ 19240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ runBench)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _bench_bench_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4448);
/* harmony import */ var _results_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92723);
/* harmony import */ var _sandbox_bubblewrap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30837);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
/* harmony import */ var _bindings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71715);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97461);
/* harmony import */ var _crew_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13354);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79847);
/* harmony import */ var _schedule_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34592);











/** Runs the trials of a plan that `out` does not hold yet. An interrupt ends it early, with what it has. */
async function runBench(plan, options) {
    const { out, secrets, observer, signal } = options;
    // Each concurrent trial listens to it.
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, signal);
    const bindings = (0,_bindings_js__WEBPACK_IMPORTED_MODULE_4__/* .bindPlan */ .Dd)(plan, secrets);
    let store;
    let errors = [];
    try {
        const warn = (message) => observer.warn(message);
        // A oneshot agent runs no command, so there is nothing to confine.
        const isInert = plan.models.every((model) => plan.arms.every((arm) => (0,_bench_bench_js__WEBPACK_IMPORTED_MODULE_9__/* .agentOf */ .jk)(model, arm) === "oneshot"));
        const bubblewrap = await (0,_sandbox_bubblewrap_js__WEBPACK_IMPORTED_MODULE_2__/* .findBubblewrap */ .u)(plan.bench, isInert ? () => { } : warn);
        const crew = await (0,_crew_js__WEBPACK_IMPORTED_MODULE_6__/* .gatherCrew */ .B)(plan, warn, signal);
        await (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .buildArms */ .m)(plan.own.arms, observer, signal);
        const run = notingRig(await (0,_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .describeRun */ .v)(plan, secrets, bindings), crew, bubblewrap ? "bubblewrap" : plan.bench.sandbox === "none" || isInert ? "none" : "missing");
        await options.restore?.(run, (0,_bindings_js__WEBPACK_IMPORTED_MODULE_4__/* .addressesIn */ .Mh)(bindings));
        store = _results_store_js__WEBPACK_IMPORTED_MODULE_1__/* .Store */ .i.open(out, run, warn);
        const blocks = (0,_schedule_js__WEBPACK_IMPORTED_MODULE_8__/* .pendingBlocks */ .cg)(plan.blocks, store);
        const planned = (0,_schedule_js__WEBPACK_IMPORTED_MODULE_8__/* .countTrials */ .XJ)(plan.blocks);
        observer.begin({ planned, done: planned - (0,_schedule_js__WEBPACK_IMPORTED_MODULE_8__/* .countTrials */ .XJ)(blocks) });
        if (plan.rules.stop !== plan.bench.rules.stop) {
            observer.warn("This shard cannot stop early, since it sees only a part of its model's trials. Every repeat runs.");
        }
        if (blocks.length > 0) {
            const { execute } = await Promise.all(/* import() */[__webpack_require__.e(9337), __webpack_require__.e(3480), __webpack_require__.e(2686), __webpack_require__.e(9351), __webpack_require__.e(8203), __webpack_require__.e(9734), __webpack_require__.e(8531)]).then(__webpack_require__.bind(__webpack_require__, 28531));
            errors = await execute({ ...options, plan, blocks, bindings, crew, bubblewrap, store });
        }
    }
    catch (error) {
        if (error instanceof _system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RigError */ .t_)
            errors = [error];
        else if (!signal.aborted)
            throw error;
    }
    finally {
        observer.end();
        store?.close();
    }
    const broken = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(errors.map((error) => secrets.redact(error.message)));
    return { results: store?.results ?? { run: (0,_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .outlineRun */ .I)(plan), trials: [] }, broken };
}
function notingRig(run, crew, sandbox) {
    const agents = [...crew.values()].flatMap(({ name, version }) => version && name !== "builtin" ? [[name, version]] : []);
    return {
        ...run,
        plans: run.plans.map((plan) => ({ ...plan, sandbox })),
        versions: { ...run.versions, ...Object.fromEntries(agents) },
    };
}


/***/ }),

/***/ 34592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XJ: () => (/* binding */ countTrials),
/* harmony export */   cg: () => (/* binding */ pendingBlocks),
/* harmony export */   gP: () => (/* binding */ runBlocks)
/* harmony export */ });
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);
/* harmony import */ var _stats_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2303);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72368);
/* harmony import */ var _verdict_stopping_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76957);
/* harmony import */ var _verdict_study_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41936);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78446);






/** The blocks with trials still to run, each with just those arms. A failure stands; a lost trial gets another chance. */
function pendingBlocks(blocks, store, tried) {
    const study = new _verdict_study_js__WEBPACK_IMPORTED_MODULE_2__/* .Study */ .e(store.results);
    const stopped = new Map((0,_system_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(blocks.map(({ model }) => model)).map((model) => [
        model,
        [false, true].map((judged) => (0,_verdict_stopping_js__WEBPACK_IMPORTED_MODULE_1__/* .stoppedArms */ .P)(study, model.name, judged)),
    ]));
    const isPending = (block, arm) => {
        const id = (0,_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .trialId */ .k)((0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(block, arm));
        const trial = store.standing.get(id);
        if (tried?.has(id))
            return false;
        return (!(trial && (0,_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .isGraded */ .gF)(trial)) &&
            !stopped.get(block.model)?.[Number(study.isJudged(block.task.id))]?.has(arm.name));
    };
    return blocks
        .map((block) => ({ ...block, arms: block.arms.filter((arm) => isPending(block, arm)) }))
        .filter((block) => block.arms.length > 0);
}
function countTrials(blocks) {
    return (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .c)(blocks.map((block) => block.arms.length));
}
/** Runs one model's blocks, pausing at each look to drop the arms whose verdict is known. */
async function runBlocks(blocks, schedule) {
    const tried = new Set();
    // Asked anew each time, since a lost trial that is made up for can reopen a comparison that had stopped.
    const untried = () => pendingBlocks(blocks, schedule.store, tried);
    let left = untried();
    for (const repeats of schedule.stages) {
        for (let due = dueBy(left, repeats); due.length > 0 && schedule.budget.allowsMore(); due = dueBy(left, repeats)) {
            for (const block of due)
                for (const arm of block.arms)
                    tried.add((0,_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .trialId */ .k)((0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(block, arm)));
            await runStage(due, schedule);
            const expected = countTrials(left) - countTrials(due);
            left = untried();
            if (countTrials(left) < expected)
                schedule.observer.stopped(repeats, expected - countTrials(left));
        }
    }
}
function dueBy(blocks, repeats) {
    return blocks.filter((block) => block.repeat <= repeats);
}
function runStage(blocks, { runner, budget, concurrency }) {
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .inParallel */ .HN)(blocks, concurrency, async (block, isStopping) => {
        if (budget.allowsMore())
            await runner.run(block, isStopping);
    });
}


/***/ })

};
