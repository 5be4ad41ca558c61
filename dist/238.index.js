export const id = 238;
export const ids = [238];
export const modules = {

/***/ 64711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   SN: () => (/* binding */ entryForTrial),
/* harmony export */   kX: () => (/* binding */ bindArm),
/* harmony export */   sU: () => (/* binding */ relocate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69145);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33243);



/** Long, unbroken and mixed: a key, whatever its variable is called. */
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[a-z])[\w+=-]{20,}$/i;
function bindArm(arm, variables, secrets) {
    return { ...arm, servers: arm.servers.map((server) => bindServer(server, variables, secrets)) };
}
function bindServer(server, variables, secrets) {
    const { source } = server;
    const entry = relocate((0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .expand */ .fT)(server.entry, variables, source), server);
    secrets.addFromServer(entry);
    (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .substitute */ .V2)(server.entry, ({ name, written, path }) => {
        if (path[0] === "headers" || LOOKS_RANDOM.test(variables[name] ?? ""))
            secrets.add(variables[name]);
        return written;
    });
    if (entry.url)
        isAddress(entry.url, source.at("url"), secrets);
    if (entry.cwd && !entry.cwd.includes("${") && (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(source.folder, entry.cwd)) !== "folder") {
        source.at("cwd").complain(`The folder "${entry.cwd}" does not exist.`, "Correct the path.");
    }
    return { ...server, entry };
}
/** An absolute path into the repository would make an arm from another ref run today's code. */
function relocate(value, { moved }) {
    if (!moved)
        return value;
    const [from, to] = [moved.from, moved.to].map((path) => JSON.stringify(path).slice(1, -1));
    const json = JSON.stringify(value)
        .replaceAll(`${from}/`, () => `${to}/`)
        .replaceAll(`${from}"`, () => `${to}"`);
    return JSON.parse(json);
}
function isAddress(address, source, secrets) {
    secrets.addFromUrl(address);
    if (/^https?:\/\//i.test(address) && URL.canParse(address))
        return true;
    if (!address.includes("${"))
        source.complain("This is not an address.", "Write it like http://127.0.0.1:8000/v1.");
    return false;
}
/** A bound server's entry for one trial: `${WORKSPACE}` is filled in, and a program knows where to start. */
function entryForTrial(server, workspace) {
    const entry = (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .substitute */ .V2)(server.entry, ({ written }) => (written === _variables_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKSPACE */ .un && workspace) || written);
    return entry.command ? { ...entry, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(server.source.folder, entry.cwd ?? ".") } : entry;
}


/***/ }),

/***/ 10687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ SUBSCRIPTION_TOKEN),
  $: () => (/* binding */ bindModel)
});

// EXTERNAL MODULE: ./src/models/providers.ts
var providers = __webpack_require__(11608);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/bench/bench.ts
var bench = __webpack_require__(4448);
// EXTERNAL MODULE: ./src/bench/bind.ts
var bind = __webpack_require__(64711);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(36765);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
;// CONCATENATED MODULE: ./src/bench/opencode-config.ts







function findOpencodeProvider(name, model, source, variables) {
    const global = (0,external_node_path_.join)(variables.XDG_CONFIG_HOME ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), ".config"), "opencode");
    const inFolder = (folder) => ["opencode.jsonc", "opencode.json"].map((file) => (0,external_node_path_.join)(folder, file));
    const files = [...inFolder(source.folder), variables.OPENCODE_CONFIG ?? "", ...inFolder(global)].filter((file) => (0,paths/* kindOf */.I)(file) === "file");
    const configs = files.map((file) => ({
        file,
        providers: (0,json/* record */.g1)((0,json/* record */.g1)((0,system_text/* parseJson */.qF)((0,strip_json_comments/* default */.A)((0,system_text/* readText */.yR)(file), { trailingCommas: true }))).provider),
    }));
    const found = configs.find(({ providers }) => (0,system_text/* isRecord */.u4)(providers[name]));
    if (!found) {
        const known = configs.flatMap(({ providers }) => Object.keys(providers));
        const cure = known.length > 0 ? (0,nearest/* suggest */.Z)(name, known) : `Define it in ${(0,external_node_path_.join)(global, "opencode.json")}.`;
        return source.complain(`"${name}" is neither a known provider nor one of your opencode config.`, cure);
    }
    const filled = JSON.stringify(found.providers[name]).replace(/\{(env|file):([^}"]+)\}/g, (_, kind, what) => {
        const path = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(found.file), what.replace(/^~(?=\/)/, (0,external_node_os_.homedir)()));
        const value = kind === "env" ? variables[what] : (0,paths/* kindOf */.I)(path) && (0,system_text/* readText */.yR)(path).trim();
        return JSON.stringify(value ?? "").slice(1, -1);
    });
    const entry = (0,json/* record */.g1)((0,system_text/* parseJson */.qF)(filled));
    const [options, own] = [(0,json/* record */.g1)(entry.options), (0,json/* record */.g1)((0,json/* record */.g1)(entry.models)[model])];
    const isPlain = entry.npm === "@ai-sdk/openai-compatible" && Object.keys((0,json/* record */.g1)(options.headers)).length === 0;
    const { context } = (0,json/* record */.g1)(own.limit);
    return {
        entry,
        apiKey: (0,json/* text */.Qq)(options.apiKey) || undefined,
        baseUrl: (isPlain && (0,json/* text */.Qq)(options.baseURL)) || undefined,
        id: (isPlain && (0,json/* text */.Qq)(own.id)) || model,
        context: typeof context === "number" ? context : undefined,
    };
}

// EXTERNAL MODULE: ./src/bench/variables.ts
var bench_variables = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/bench/endpoint.ts






const SUBSCRIPTION_TOKEN = "CLAUDE_CODE_OAUTH_TOKEN";
function bindModel(model, arms, variables, secrets) {
    const { name, provider, source, idleTimeoutMs, serve, price } = model;
    const written = { "base-url": model.baseUrl, model: model.id, settings: model.settings };
    const { "base-url": given, model: id, settings } = (0,bench_variables/* expand */.fT)(written, variables, source);
    const { opencodeProvider } = model;
    const theirs = opencodeProvider
        ? findOpencodeProvider(opencodeProvider, id, source.at("provider"), variables)
        : undefined;
    const apiKeyEnv = keyVariable(model, arms, variables);
    const apiKey = apiKeyEnv
        ? (variables[apiKeyEnv]?.trim() ?? (0,bench_variables/* reportUnset */.SW)(apiKeyEnv, source.at("api-key-env")))
        : theirs?.apiKey;
    secrets.add(apiKey);
    const address = given || theirs?.baseUrl || "";
    const direct = theirs && !address && opencodeProvider ? { name: opencodeProvider, entry: theirs.entry } : undefined;
    if (direct)
        checkDirect(model, arms, direct.entry, secrets);
    const isUsable = (address || !opencodeProvider) && (0,bind/* isAddress */.PW)(address, source.at("base-url"), secrets);
    return {
        name,
        provider,
        baseUrl: isUsable ? (0,providers/* normaliseBaseUrl */.Jg)(address, provider) : address,
        protocol: (0,providers/* protocolOf */.AT)(provider),
        id: theirs?.id ?? id,
        apiKey,
        apiKeyEnv,
        settings,
        context: model.context ?? theirs?.context,
        idleTimeoutMs,
        serve,
        price,
        simulated: provider === "simulated",
        direct,
    };
}
/** Claude Code can run on a subscription where there is no key for the API. Nothing else may use that token. */
function keyVariable(model, arms, variables) {
    const { apiKeyEnv, source } = model;
    const isAllClaude = arms.every((arm) => (0,bench/* agentOf */.jk)(model, arm) === "claude");
    if (apiKeyEnv === SUBSCRIPTION_TOKEN && !isAllClaude) {
        source
            .at("api-key-env")
            .complain("A subscription's token is for Claude Code alone.", 'Set "agent: claude", or use an API key.');
    }
    const lacksKey = apiKeyEnv === "ANTHROPIC_API_KEY" && !variables[apiKeyEnv];
    return lacksKey && isAllClaude && variables[SUBSCRIPTION_TOKEN] ? SUBSCRIPTION_TOKEN : apiKeyEnv;
}
function checkDirect(model, arms, entry, secrets) {
    const options = (0,system_text/* isRecord */.u4)(entry.options) ? entry.options : {};
    for (const values of [options, options.headers].filter(system_text/* isRecord */.u4)) {
        secrets.addNamed(Object.fromEntries(Object.entries(values).filter((pair) => typeof pair[1] === "string")));
    }
    const needsMeter = arms.some((arm) => (0,bench/* agentOf */.jk)(model, arm) !== "opencode" || Object.keys({ ...model.settings, ...arm.settings }).length > 0);
    if (!needsMeter)
        return;
    model.source
        .at("provider")
        .complain("Only opencode can talk to this provider, so settings and other agents cannot work with it.", 'Give the model a "base-url".');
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
    const folders = new Map();
    const folderDigest = (folder) => {
        if (folder && !folders.has(folder))
            folders.set(folder, (0,_workspace_fixture_js__WEBPACK_IMPORTED_MODULE_10__/* .digestFolder */ .lo)(folder, hide));
        return folder === undefined ? undefined : folders.get(folder);
    };
    const entry = (name, definition) => {
        const stored = secrets.redactAll(JSON.parse(JSON.stringify(definition)));
        return { name, hash: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)(stored), definition: stored };
    };
    const portable = (value) => withPortableVariables(value, bench.variables, secrets);
    const judgesFor = (task) => {
        const judges = bench.judges.filter(({ name }) => (0,_bench_bench_js__WEBPACK_IMPORTED_MODULE_11__/* .judgesOf */ .YP)(task).includes(name));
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
        tasks: await Promise.all(plan.tasks.map(async (task) => entry(task.id, { ...(await defineTask(task, folderDigest)), judges: judgesFor(task) }))),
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
async function defineTask(task, folderDigest) {
    const { id, file, fixture, hidden, reference, oracle, ...rest } = task;
    return {
        ...rest,
        fixture: await folderDigest(fixture),
        hidden: await folderDigest(hidden),
        oracle: oracle && (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(oracle)),
        reference: reference && (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(reference)),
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
/* harmony import */ var _bench_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76393);
/* harmony import */ var _system_watchdog_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47022);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34969);
/* harmony import */ var _workspace_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1109);









/** Runs some work on a bench whose `ref` arms have been checked out, or skipped where there is nothing to check out. */
async function withRefs(bench, options, work) {
    if (!bench.arms.some((arm) => arm.ref))
        return work(bench);
    const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L.around((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(bench.file), options.credentials);
    const scratch = (0,_system_watchdog_js__WEBPACK_IMPORTED_MODULE_6__/* .makeTemporaryFolder */ .w)();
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
    const problems = new _bench_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .Problems */ .Z();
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


/***/ }),

/***/ 7750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ runBench)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/bench/bench.ts
var bench_bench = __webpack_require__(4448);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/errors.ts
var system_errors = __webpack_require__(76578);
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
function lockFolder(folder) {
    const lock = (0,external_node_path_.join)(folder, ".lock");
    for (let tries = 0; tries < 3; tries++) {
        if (tryToCreate(lock, JSON.stringify([(0,external_node_os_.hostname)(), process.pid, (0,process_table/* startTimeOf */.P2)(process.pid)]))) {
            return () => (0,external_node_fs_.rmSync)(lock, { force: true });
        }
        const holder = livingHolder(lock);
        if (holder) {
            throw new system_errors/* UsageError */.eb(`Process ${holder} is writing to ${(0,paths/* shownPath */.pS)(folder)}. Wait for it, or use another folder.`);
        }
        (0,external_node_fs_.rmSync)(lock, { force: true });
    }
    throw new system_errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(folder)} cannot be locked. Use another folder.`);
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
        if ((0,system_errors/* codeOf */.$N)(error) === "EEXIST")
            return false;
        throw error;
    }
    finally {
        (0,external_node_fs_.rmSync)(draft);
    }
}
function livingHolder(lock) {
    try {
        const [host, pid, startTime] = JSON.parse((0,external_node_fs_.readFileSync)(lock, "utf8"));
        return host === (0,external_node_os_.hostname)() && (0,process_table/* startTimeOf */.P2)(pid) === startTime ? pid : undefined;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/results/merge.ts
var merge = __webpack_require__(42958);
// EXTERNAL MODULE: ./src/results/read.ts
var read = __webpack_require__(12908);
// EXTERNAL MODULE: ./src/results/results.ts
var results = __webpack_require__(29820);
;// CONCATENATED MODULE: ./src/results/store.ts










/** A result folder, open for writing. What it has accepted survives a crash. */
class Store {
    folder;
    run;
    standing;
    unlock;
    descriptor;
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
            if (error instanceof system_errors/* UsageError */.eb)
                throw error;
            throw new system_errors/* UsageError */.eb(`Results cannot be kept in ${(0,paths/* shownPath */.pS)(folder)} (${(0,system_errors/* messageOf */.bD)(error)}). Use another folder.`);
        }
    }
    get results() {
        return { run: this.run, trials: [...this.standing.values()] };
    }
    /** Without files, the line only overrules the attempt before it, whose files stand. */
    add(trial, files) {
        try {
            if (files)
                this.writeFiles(trial, files);
            (0,external_node_fs_.writeFileSync)(this.descriptor, `${JSON.stringify(trial)}\n`);
            (0,external_node_fs_.fdatasyncSync)(this.descriptor);
        }
        catch (error) {
            const cause = `Results cannot be written to ${(0,paths/* shownPath */.pS)(this.folder)} (${(0,system_errors/* messageOf */.bD)(error)}).`;
            throw new system_errors/* RigError */.t_(`${cause} The finished trials are safe. Make room, then resume.`, { fatal: true });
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
        (0,external_node_fs_.closeSync)(this.descriptor);
        this.unlock();
    }
    writeRun() {
        (0,files/* writeWhole */.f)((0,external_node_path_.join)(this.folder, results/* RUN_FILE */.z), `${JSON.stringify(this.run, null, 2)}\n`);
    }
    writeFiles({ id, attempt }, files) {
        const folder = (0,external_node_path_.join)(this.folder, "trials", id);
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        const aside = (0,external_node_path_.join)(folder, `attempt-${attempt - 1}`);
        if (attempt > 1 && !(0,external_node_fs_.existsSync)(aside)) {
            const earlier = (0,external_node_fs_.readdirSync)(folder).filter((name) => !name.startsWith("attempt-"));
            (0,external_node_fs_.mkdirSync)(aside);
            for (const name of earlier)
                (0,external_node_fs_.renameSync)((0,external_node_path_.join)(folder, name), (0,external_node_path_.join)(aside, name));
        }
        for (const [name, content] of Object.entries(files))
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), content);
    }
}
/** The record that a folder would hold with this run added, unless the two cannot be mixed. */
function continueRun(folder, run) {
    const [runFile, trialsFile] = [(0,external_node_path_.join)(folder, results/* RUN_FILE */.z), (0,external_node_path_.join)(folder, results/* TRIALS_FILE */.X)];
    // Until a trial is stored there is nothing to mix with, and the user is likely still correcting the bench.
    if (!(0,external_node_fs_.existsSync)(trialsFile) || (0,read/* readLines */.Se)(trialsFile).lines.length === 0)
        return run;
    const earlier = (0,read/* readRun */.cI)(runFile);
    const changed = (0,merge/* differences */.t)(earlier, run);
    if (changed.length === 0)
        return (0,merge/* mergeRuns */.r)(earlier, run);
    throw new system_errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(folder)} holds trials from before a change to ${(0,system_text/* listed */.KE)(changed)}. ` +
        "Undo the change to resume, or use another folder.");
}
function recover(file, warn) {
    if (!(0,external_node_fs_.existsSync)(file))
        return new Map();
    const { lines, torn } = (0,read/* readLines */.Se)(file);
    const standing = (0,read/* standingTrials */.So)(lines.map(read/* toTrial */.m6));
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

// EXTERNAL MODULE: ./src/sandbox/bubblewrap.ts
var sandbox_bubblewrap = __webpack_require__(30837);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/bench/arms.ts
var arms = __webpack_require__(39883);
// EXTERNAL MODULE: ./src/bench/bind.ts
var bind = __webpack_require__(64711);
// EXTERNAL MODULE: ./src/bench/endpoint.ts + 1 modules
var endpoint = __webpack_require__(10687);
;// CONCATENATED MODULE: ./src/run/bindings.ts




/** Throws a ConfigError for each variable that this plan's trials need and that is not set. */
function bindPlan({ bench, own, tasks }, secrets) {
    const { variables } = bench;
    secrets.addNamed(variables);
    // A registry's or a proxy's address can hold a password, and a failing setup would print it.
    for (const value of Object.values(variables))
        secrets.addFromUrl(value ?? "");
    const judges = bench.judges.filter(({ name }) => tasks.some((task) => (0,bench_bench/* judgesOf */.YP)(task).includes(name)));
    const bindings = {
        endpoints: new Map(own.models.map((model) => [model, (0,endpoint/* bindModel */.$)(model, own.arms, variables, secrets)])),
        judges: new Map(judges.map((judge) => [judge.name, (0,endpoint/* bindModel */.$)(judge, [arms/* PLAIN_ARM */.o], variables, secrets)])),
        arms: new Map(own.arms.map((arm) => [arm, (0,bind/* bindArm */.kX)(arm, variables, secrets)])),
    };
    bench.problems.throwIfAny();
    return bindings;
}
/** Where the models and remote servers really are, which a run's record leaves as variables. */
function addressesIn({ endpoints, arms }) {
    const urls = [...arms.values()].flatMap((arm) => arm.servers.flatMap((server) => server.entry.url ?? []));
    return [...[...endpoints.values()].map((endpoint) => endpoint.baseUrl), ...urls];
}

// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/watchdog.ts
var watchdog = __webpack_require__(47022);
// EXTERNAL MODULE: ./src/workspace/layout.ts
var layout = __webpack_require__(52611);
// EXTERNAL MODULE: ./src/workspace/setup.ts
var setup = __webpack_require__(25752);
// EXTERNAL MODULE: ./src/workspace/tree.ts
var tree = __webpack_require__(1109);
;// CONCATENATED MODULE: ./src/run/build.ts





/** Runs each arm's `build`. Arms that share one, by extending each other, run it once. */
async function buildArms(arms, observer, signal) {
    const builds = new Map(arms.flatMap(({ name, build }) => (build ? [[JSON.stringify(build), { name, ...build }]] : [])));
    for (const { name, command, cwd } of builds.values()) {
        observer.doing(`Building ${name}`);
        const folders = (0,layout/* makeFolders */.wZ)((0,watchdog/* makeTemporaryFolder */.w)());
        const env = { ...(0,environment/* commandEnvironment */.J$)(folders), ...(0,environment/* registryEnvironment */.nM)(), ...(0,environment/* downloadCaches */.Uc)() };
        await (0,setup/* prepareWith */.k)(command, `The build of "${name}"`, { cwd, env }, signal).finally(() => (0,tree/* remove */.TF)(folders.root));
    }
}

;// CONCATENATED MODULE: ./src/agents/agents.ts
const ADAPTERS = {
    opencode: async () => (await __webpack_require__.e(/* import() */ 283).then(__webpack_require__.bind(__webpack_require__, 3283))).opencode,
    claude: async () => (await __webpack_require__.e(/* import() */ 757).then(__webpack_require__.bind(__webpack_require__, 48757))).claude,
    codex: async () => (await __webpack_require__.e(/* import() */ 936).then(__webpack_require__.bind(__webpack_require__, 7936))).codex,
    gemini: async () => (await __webpack_require__.e(/* import() */ 740).then(__webpack_require__.bind(__webpack_require__, 60740))).gemini,
};
/** Nothing for an agent that is no CLI. */
async function loadAdapter(spec) {
    return typeof spec === "object" || spec === "builtin" || spec === "oneshot" ? undefined : ADAPTERS[spec]();
}
/** Each agent's code loads only when a bench uses it. */
async function loadAgent(spec, benchFolder) {
    if (spec === "builtin")
        return (await Promise.all(/* import() */[__webpack_require__.e(480), __webpack_require__.e(253)]).then(__webpack_require__.bind(__webpack_require__, 42253))).builtinAgent;
    if (spec === "oneshot")
        return (await Promise.all(/* import() */[__webpack_require__.e(480), __webpack_require__.e(253), __webpack_require__.e(666)]).then(__webpack_require__.bind(__webpack_require__, 56666))).oneshotAgent;
    if (typeof spec === "object")
        return (await Promise.all(/* import() */[__webpack_require__.e(337), __webpack_require__.e(762), __webpack_require__.e(905), __webpack_require__.e(455)]).then(__webpack_require__.bind(__webpack_require__, 77455))).commandAgent(spec.command, benchFolder);
    return (await Promise.all(/* import() */[__webpack_require__.e(337), __webpack_require__.e(762), __webpack_require__.e(905), __webpack_require__.e(496)]).then(__webpack_require__.bind(__webpack_require__, 86496))).headless(await ADAPTERS[spec]());
}

// EXTERNAL MODULE: ./src/system/installation.ts
var installation = __webpack_require__(87277);
// EXTERNAL MODULE: ./src/system/processes.ts
var processes = __webpack_require__(25364);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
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
        throw new system_errors/* RigError */.t_(`${program} is not installed. Run: ${install}`, { fatal: true });
    const folders = (0,layout/* makeFolders */.wZ)((0,watchdog/* makeTemporaryFolder */.w)());
    const options = { cwd: folders.work, env: (0,environment/* commandEnvironment */.J$)(folders), timeoutMs: 60_000, signal };
    const { exitCode, output } = await (0,processes/* withProcesses */.GN)((scope) => (0,shell/* runShell */.E5)(scope, `${program} --version`, options)).finally(() => (0,tree/* remove */.TF)(folders.root));
    const version = exitCode === 0 ? /\d+\.\d+\.\d+[\w.+-]*/.exec(output)?.[0] : undefined;
    if (!version)
        throw new system_errors/* RigError */.t_(`${program} does not start:\n${(0,system_text/* lastLines */.w$)(output, 10)}\nRun: ${install}`, {
            fatal: true,
        });
    if (version !== testedVersion)
        warn(`${program} ${version} has not been tested with liftbench. If it misbehaves, run: ${install}`);
    return version;
}

// EXTERNAL MODULE: ./src/run/identity.ts
var identity = __webpack_require__(79847);
// EXTERNAL MODULE: ./src/run/schedule.ts
var schedule = __webpack_require__(34592);
;// CONCATENATED MODULE: ./src/run/run.ts











/** Runs the trials of a plan that `out` does not hold yet. An interrupt ends it early, with what it has. */
async function runBench(plan, options) {
    const { out, secrets, observer, signal } = options;
    // Each concurrent trial listens to it.
    (0,external_node_events_.setMaxListeners)(0, signal);
    const bindings = bindPlan(plan, secrets);
    let store;
    let errors = [];
    try {
        const warn = (message) => observer.warn(message);
        // A oneshot agent runs no command, so there is nothing to confine.
        const isInert = plan.models.every((model) => plan.arms.every((arm) => (0,bench_bench/* agentOf */.jk)(model, arm) === "oneshot"));
        const bubblewrap = await (0,sandbox_bubblewrap/* findBubblewrap */.u)(plan.bench, isInert ? () => { } : warn);
        const crew = await gatherCrew(plan, warn, signal);
        await buildArms(plan.own.arms, observer, signal);
        const run = withRig(await (0,identity/* describeRun */.v)(plan, secrets, bindings), crew, bubblewrap ? "bubblewrap" : plan.bench.sandbox === "none" || isInert ? "none" : "missing");
        await options.restore?.(run, addressesIn(bindings));
        store = Store.open(out, run, warn);
        const blocks = (0,schedule/* pendingBlocks */.cg)(plan.blocks, store);
        const planned = (0,schedule/* countTrials */.XJ)(plan.blocks);
        observer.begin({ planned, done: planned - (0,schedule/* countTrials */.XJ)(blocks) });
        if (plan.rules.stop !== plan.bench.rules.stop) {
            observer.warn("This shard cannot stop early, since it sees only a part of its model's trials. Every repeat runs.");
        }
        if (blocks.length > 0) {
            const { execute } = await Promise.all(/* import() */[__webpack_require__.e(337), __webpack_require__.e(480), __webpack_require__.e(259), __webpack_require__.e(253), __webpack_require__.e(812)]).then(__webpack_require__.bind(__webpack_require__, 28812));
            errors = await execute({ ...options, plan, blocks, bindings, crew, bubblewrap, store });
        }
    }
    catch (error) {
        if (error instanceof system_errors/* RigError */.t_)
            errors = [error];
        else if (!signal.aborted)
            throw error;
    }
    finally {
        observer.end();
        store?.close();
    }
    const broken = (0,collections/* unique */.Am)(errors.map((error) => secrets.redact(error.message)));
    return { results: store?.results ?? { run: (0,identity/* outlineRun */.I)(plan), trials: [] }, broken };
}
function withRig(run, crew, sandbox) {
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
/** If the rig proves broken, the trials in flight finish and the cause is thrown. */
async function runStage(blocks, { runner, budget, concurrency }) {
    const queue = blocks.values();
    const failures = [];
    const isStopping = () => failures.length > 0;
    const worker = async () => {
        for (const block of queue) {
            if (isStopping() || !budget.allowsMore())
                return;
            await runner.run(block, isStopping);
        }
    };
    await Promise.all(Array.from({ length: concurrency }, () => worker().catch((error) => failures.push(error))));
    if (isStopping())
        throw failures[0];
}


/***/ }),

/***/ 30837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ BASE_ARGUMENTS),
/* harmony export */   u: () => (/* binding */ findBubblewrap)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4434);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69364);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);




/** The machine, read-only, without its processes or devices. */
const BASE_ARGUMENTS = [
    ...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL"],
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
];
const APPARMOR_CURE = "Allow it user namespaces: on Ubuntu 24.04, load AppArmor's bwrap-userns-restrict profile, or set kernel.apparmor_restrict_unprivileged_userns=0.";
/** The path of a bubblewrap that works here. Without one, it warns or refuses, as the bench says. */
async function findBubblewrap({ sandbox, network }, warn) {
    if (sandbox === "none")
        return undefined;
    const program = (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .findProgram */ .Kp)("bwrap", "/");
    const trouble = await troubleWith(program, network === "none" ? ["--unshare-net"] : []);
    if (!trouble)
        return program;
    if (sandbox === "required" || network === "none")
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_(`This bench needs a sandbox, and ${trouble}`, { fatal: true });
    warn(`The agent runs without a sandbox, since ${trouble} Or accept that, with "sandbox: none".`);
    return undefined;
}
async function troubleWith(program, more) {
    if (process.platform !== "linux")
        return "bubblewrap needs Linux. Use a Linux machine.";
    if (!program)
        return "bubblewrap is not installed. Install it (apt install bubblewrap).";
    const { failed, stderr } = await (0,execa__WEBPACK_IMPORTED_MODULE_3__/* .execa */ .Ho)(program, [...BASE_ARGUMENTS, ...more, "true"], {
        reject: false,
        timeout: 10_000,
    });
    return failed ? `bubblewrap does not work here (${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lastLines */ .w$)(stderr, 1)}). ${APPARMOR_CURE}` : undefined;
}


/***/ }),

/***/ 69364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J$: () => (/* binding */ commandEnvironment),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   Uc: () => (/* binding */ downloadCaches),
/* harmony export */   nM: () => (/* binding */ registryEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** Locale, certificates and toolchains: what a command needs to work, and nothing that proves who runs it. */
const HARMLESS = /^(PATH|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|SHELL|LD_LIBRARY_PATH|SSL_CERT_(FILE|DIR)|\w+_CA_(BUNDLE|CERTS)|GIT_SSL_CAINFO|PIP_CERT|GOROOT|GOFLAGS|GOTOOLCHAIN|JAVA_HOME|DOTNET_ROOT|PYENV_(ROOT|VERSION)|RUSTUP_TOOLCHAIN)$/;
/** Where package managers download from. These can hold passwords, so code that a model wrote never gets them. */
const REGISTRY = /^(npm_config_(registry|userconfig|cafile)|(pip|uv|corepack)_\w+|GO(NO)?(PROXY|SUMDB)|GOPRIVATE|(https?|no|all)_proxy)$/i;
/** Version managers look for their toolchains under HOME, which commands get empty. */
const TOOLCHAIN_FOLDERS = {
    RUSTUP_HOME: ".rustup",
    VOLTA_HOME: ".volta",
    ASDF_DATA_DIR: ".asdf",
    MISE_DATA_DIR: ".local/share/mise",
    UV_PYTHON_INSTALL_DIR: ".local/share/uv/python",
};
const REGISTRY_FILES = { npm_config_userconfig: ".npmrc", PIP_CONFIG_FILE: ".config/pip/pip.conf" };
function inherited(names) {
    return Object.fromEntries(Object.entries(process.env).flatMap(([name, value]) => value && names.test(name) ? [[name, value]] : []));
}
function inOperatorsHome(paths) {
    const located = Object.entries(paths).map(([name, path]) => [
        name,
        process.env[name] ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), path),
    ]);
    return Object.fromEntries(located.filter(([, path = ""]) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)));
}
/** The allow-listed environment of agents, their commands, and gates. */
function commandEnvironment(folders) {
    return {
        ...inherited(HARMLESS),
        ...inOperatorsHome(TOOLCHAIN_FOLDERS),
        HOME: folders.home,
        TMPDIR: folders.tmp,
        NO_COLOR: "1",
        TERM: "dumb",
    };
}
/** What `setup` and MCP servers get on top, so that they install packages as the operator would. */
function registryEnvironment() {
    return { ...inOperatorsHome(REGISTRY_FILES), ...inherited(REGISTRY) };
}
/** Without these, `npx` and `uvx` would download a server again for every trial. */
function downloadCaches() {
    return {
        npm_config_cache: process.env.npm_config_cache ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".npm"),
        UV_CACHE_DIR: process.env.UV_CACHE_DIR ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".cache", "uv"),
    };
}
function findProgram(name, cwd, path = process.env.PATH ?? "") {
    const folders = name.includes("/") ? [""] : path.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter);
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, folder, name)).find(isExecutable);
}
function isExecutable(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 29207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MZ: () => (/* binding */ argumentsText),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   vj: () => (/* binding */ amount)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

// Agents and servers send all sorts, so a value of the wrong type reads as an empty one.
const record = (value) => ((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? value : {});
const records = (value) => (Array.isArray(value) ? value.filter(_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4) : []);
const text = (value) => (typeof value === "string" ? value : "");
const amount = (value) => typeof value === "number" && value >= 0 ? value : null;
/** The text of content that is a string or a list of parts. */
function textOf(content) {
    if (!Array.isArray(content))
        return text(content);
    return records(content)
        .flatMap((part) => text(part.text) || text(part.refusal) || [])
        .join("\n");
}
/** A call's arguments, whether they came as an object or as its text. */
function argumentsText(written) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(written) ? JSON.stringify(written) : text(written);
}


/***/ }),

/***/ 59816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Output)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);


const KEPT_AT_EACH_END = 500_000;
const DRAIN_MS = 100;
/** What some streams printed: both ends of it, so that a flood cannot fill memory. */
class Output {
    head = "";
    tail = "";
    total = 0;
    ended;
    constructor(...streams) {
        for (const stream of streams)
            stream.setEncoding("utf8").on("data", (text) => this.add(text));
        this.ended = Promise.allSettled(streams.map((stream) => (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_0__.finished)(stream)));
    }
    get text() {
        const tail = this.tail.slice(-KEPT_AT_EACH_END);
        const lost = this.total - this.head.length - tail.length;
        return lost > 0 ? `${this.head}\n[${lost} characters left out]\n${tail}` : this.head + tail;
    }
    /** The text once its writer has exited. A background process may hold the pipe open, so the wait is short. */
    async drained() {
        const patience = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(DRAIN_MS, undefined, { ref: false }).then(() => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)());
        await Promise.race([this.ended, patience]);
        return this.text;
    }
    add(text) {
        const room = KEPT_AT_EACH_END - this.head.length;
        this.total += text.length;
        this.head += text.slice(0, room);
        this.tail += text.slice(room);
        if (this.tail.length > 2 * KEPT_AT_EACH_END)
            this.tail = this.tail.slice(-KEPT_AT_EACH_END);
    }
}


/***/ }),

/***/ 37321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ allProcessIds),
/* harmony export */   GN: () => (/* binding */ carriesMarker),
/* harmony export */   P2: () => (/* binding */ startTimeOf),
/* harmony export */   t1: () => (/* binding */ isGroupRunning),
/* harmony export */   vG: () => (/* binding */ sendSignal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const HAS_PROC = process.platform === "linux";
/** Sends a signal to a process, or to a group by its negative id. False if there was none to take it. */
function sendSignal(target, name) {
    try {
        return process.kill(target, name);
    }
    catch {
        return false;
    }
}
/** Empty where there is no /proc. */
function allProcessIds() {
    return HAS_PROC ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)("/proc").map(Number).filter(Number.isInteger) : [];
}
function isGroupRunning(group) {
    if (!sendSignal(-group, 0))
        return false;
    return !HAS_PROC || allProcessIds().some((pid) => statusOf(pid)?.group === group);
}
/** Tells a process from a later one with the same id. Nothing if it is not running. */
function startTimeOf(pid) {
    if (HAS_PROC)
        return statusOf(pid)?.startTime;
    return sendSignal(pid, 0) ? "running" : undefined;
}
function carriesMarker(pid, marker) {
    return procFile(pid, "environ").includes(marker);
}
/** Zombies do not count: in a container without an init, nothing ever reaps them. */
function statusOf(pid) {
    const stat = procFile(pid, "stat");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return stat && fields[0] !== "Z" ? { group: Number(fields[2]), startTime: fields[19] ?? "" } : undefined;
}
function procFile(pid, name) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/${name}`, "latin1");
    }
    catch {
        return "";
    }
}


/***/ }),

/***/ 25364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: () => (/* binding */ withProcesses),
/* harmony export */   IK: () => (/* binding */ ProcessScope),
/* harmony export */   MU: () => (/* binding */ isOurs)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4434);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69364);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37321);
/* harmony import */ var _watchdog_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47022);







const MARKER = "LIFTBENCH_SCOPE";
const OUR_ID = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
const GRACE_MS = 1000;
/** Owns every process that is started through it, and their descendants, until it is closed. */
class ProcessScope {
    confine;
    id = `${OUR_ID}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    groups = new Set();
    strangers;
    constructor(confine) {
        this.confine = confine;
    }
    start(command, args, place) {
        const { cwd, env } = place;
        const program = (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)(command, cwd, env.PATH);
        if (!program) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RigError */ .t_(`The program "${command}" was not found. Install it, or correct its path.`, {
                fatal: true,
            });
        }
        this.strangers ??= new Set((0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .allProcessIds */ .BQ)());
        const [first = program, ...rest] = this.confine?.([program, ...args], place) ?? [program, ...args];
        const child = (0,execa__WEBPACK_IMPORTED_MODULE_6__/* .execa */ .Ho)(first, rest, {
            cwd,
            env: { ...env, PWD: cwd, [MARKER]: this.id },
            extendEnv: false,
            detached: true,
            buffer: false,
            reject: false,
        });
        const group = child.pid;
        if (group === undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RigError */ .t_(`"${command}" could not be started in ${cwd}.`, { fatal: true });
        this.groups.add(group);
        _watchdog_js__WEBPACK_IMPORTED_MODULE_5__/* .watchdog */ .u.guardGroup(group);
        child.stdin.on("error", () => { });
        const exited = new Promise((resolve) => {
            child.once("exit", (code) => {
                if (!(0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .sendSignal */ .vG)(-group, 0))
                    this.release(group);
                resolve(code ?? 128);
            });
        });
        const { stdin, stdout, stderr } = child;
        return { stdin, stdout, stderr, exited, stop: (graceMs) => this.stop(group, graceMs) };
    }
    async close() {
        await Promise.all([...this.groups].map((group) => this.stop(group)));
        // A daemon leaves its group but keeps its environment. It may fork as we look, so look again.
        for (let round = 0; round < 10; round++) {
            const daemons = this.daemons();
            if (daemons.length === 0)
                return;
            for (const pid of daemons)
                (0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .sendSignal */ .vG)(pid, "SIGKILL");
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(5);
        }
    }
    async stop(group, graceMs = GRACE_MS) {
        if (!this.groups.has(group))
            return;
        (0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .sendSignal */ .vG)(-group, "SIGTERM");
        const deadline = performance.now() + graceMs;
        while ((0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .isGroupRunning */ .t1)(group) && performance.now() < deadline)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(5);
        (0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .sendSignal */ .vG)(-group, "SIGKILL");
        this.release(group);
    }
    release(group) {
        if (this.groups.delete(group))
            _watchdog_js__WEBPACK_IMPORTED_MODULE_5__/* .watchdog */ .u.releaseGroup(group);
    }
    daemons() {
        const strangers = this.strangers;
        if (!strangers)
            return [];
        return (0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .allProcessIds */ .BQ)().filter((pid) => !strangers.has(pid) && (0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .carriesMarker */ .GN)(pid, this.id));
    }
}
/** Whether a process descends from anything that this run started. */
function isOurs(pid) {
    return (0,_process_table_js__WEBPACK_IMPORTED_MODULE_4__/* .carriesMarker */ .GN)(pid, OUR_ID);
}
/** Runs some work in a scope of its own, and leaves no process of it behind. */
async function withProcesses(work, confine) {
    const scope = new ProcessScope(confine);
    try {
        return await work(scope);
    }
    finally {
        await scope.close();
    }
}


/***/ }),

/***/ 91376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

const REDACTED = "[redacted]";
/** Shorter values are placeholders such as "EMPTY" or "ollama", and removing them would maul ordinary text. */
const SHORTEST_SECRET = 8;
const SECRET_NAME = /(key|token|secret|password|passwd|credentials?|authorization|cookie|(^|[-_])(pat|auth|pass))$/i;
function isSecretName(name) {
    return SECRET_NAME.test(name);
}
/** The secret values that this run knows, and their removal from whatever it stores or prints. */
class Secrets {
    onAdd;
    known = new Set();
    spellings = [];
    constructor(onAdd = () => { }) {
        this.onAdd = onAdd;
    }
    add(value) {
        const secret = value?.trim() ?? "";
        if (secret.length < SHORTEST_SECRET || this.known.has(secret))
            return;
        this.known.add(secret);
        this.onAdd(secret);
        const base64 = Buffer.from(secret).toString("base64").replace(/=+$/, "");
        const spellings = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), base64];
        // Longest first, so that a secret that holds another goes whole.
        this.spellings = [...new Set([...this.spellings, ...spellings])].sort((a, b) => b.length - a.length);
    }
    /** Adds the values whose names mark them as secrets. */
    addNamed(values) {
        for (const [name, value] of Object.entries(values)) {
            if (isSecretName(name))
                this.add(value?.replace(/^(bearer|basic|token) /i, ""));
        }
    }
    /** Adds the password and any key that a URL carries. */
    addFromUrl(address) {
        if (!URL.canParse(address))
            return;
        const url = new URL(address);
        this.add(url.password);
        this.addNamed(Object.fromEntries(url.searchParams));
    }
    /** Adds the keys in an MCP server's entry: in variables, headers, addresses, `--api-key=X` and `--api-key X`. */
    addFromServer({ env = {}, headers, url = "", args = [] }) {
        const flags = args.flatMap((arg, index) => {
            const [, name, value = args[index + 1]] = /^--([\w-]+)(?:=(.*))?$/.exec(arg) ?? [];
            return name ? [[name, value]] : [];
        });
        for (const values of [env, headers ?? {}, Object.fromEntries(flags)])
            this.addNamed(values);
        for (const value of [url, ...args, ...Object.values(env)]) {
            const [, name = "", header] = /([\w-]+)[:=] ?(\S.*)$/.exec(value) ?? [];
            this.addNamed({ [name]: header });
            this.addFromUrl(value);
        }
    }
    redact(text) {
        return this.spellings.reduce((rest, spelling) => rest.replaceAll(spelling, REDACTED), text);
    }
    /** Redacts every string in a JSON value. */
    redactAll(value) {
        if (typeof value === "string")
            return this.redact(value);
        if (Array.isArray(value))
            return value.map((item) => this.redactAll(item));
        if (!(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([k, v]) => [this.redact(k), this.redactAll(v)]));
    }
}


/***/ }),

/***/ 13255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E5: () => (/* binding */ runShell),
/* harmony export */   HN: () => (/* binding */ missingProgram),
/* harmony export */   I3: () => (/* binding */ runDetached),
/* harmony export */   PO: () => (/* binding */ startShell),
/* harmony export */   XY: () => (/* binding */ leadingProgram),
/* harmony export */   gO: () => (/* binding */ asScript),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4434);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69364);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59816);



const SHELL = (0,_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .findProgram */ .Kp)("bash", "/") ?? "/bin/sh";
function startShell(scope, command, place) {
    // Our pipes are sockets, which bash mistakes for a remote login that should read its start-up files.
    return scope.start(SHELL, [...(SHELL.endsWith("bash") ? ["--norc"] : []), "-c", command], place);
}
/** Runs a command to its end. What it leaves in the background lives as long as the scope. */
async function runShell(scope, command, options) {
    options.signal.throwIfAborted();
    const child = startShell(scope, `exec 2>&1; ${command}`, options);
    const output = new _output_js__WEBPACK_IMPORTED_MODULE_1__/* .Output */ .k(child.stdout, child.stderr);
    child.stdin.end();
    let timedOut = false;
    const stop = () => void child.stop();
    const timer = setTimeout(() => {
        timedOut = true;
        stop();
    }, options.timeoutMs);
    options.signal.addEventListener("abort", stop);
    const exitCode = await child.exited;
    clearTimeout(timer);
    options.signal.removeEventListener("abort", stop);
    options.signal.throwIfAborted();
    return { exitCode, output: await output.drained(), timedOut };
}
/** Runs a command whose offspring are none of our business, and says whether it succeeded. */
async function runDetached(command, { cwd, env }, timeout) {
    const options = {
        cwd,
        env,
        timeout,
        extendEnv: false,
        detached: true,
        stdio: "ignore",
        reject: false,
    };
    return !(await (0,execa__WEBPACK_IMPORTED_MODULE_2__/* .execa */ .Ho)(SHELL, ["-c", command], options)).failed;
}
/** A script of several lines stops at the first that fails, as a workflow's does. */
function asScript(command) {
    return command.trim().includes("\n") ? `set -e; ${command}` : command;
}
/** The program that a shell could not find, when that is why a command failed. */
function missingProgram({ exitCode, output, }) {
    if (exitCode !== 127)
        return undefined;
    const complaints = output.matchAll(/([^\s:'‘’]+)['’]?: (?:(?:command )?not found|No such file or directory)$/gm);
    return [...complaints].at(-1)?.[1];
}
/** The program that a command starts with, if it is a plain name that the shell will look up. */
function leadingProgram(command) {
    return /^\s*([A-Za-z][\w.+-]*)(?=$|\s+[^\s(])/.exec(command.trimEnd())?.[1];
}
function quote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}


/***/ }),

/***/ 65240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ interruptSignal),
/* harmony export */   dn: () => (/* binding */ withinTime),
/* harmony export */   j$: () => (/* binding */ Interrupted)
/* harmony export */ });
/** Gives up on a promise after some time, or when a signal aborts. */
function withinTime(work, ms, late, signal) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(late)), ms).unref();
        const abort = () => reject(signal.reason);
        if (signal.aborted)
            abort();
        signal.addEventListener("abort", abort);
        work.then(resolve, reject).finally(() => {
            clearTimeout(timer);
            signal.removeEventListener("abort", abort);
        });
    });
}
class Interrupted extends Error {
    exitCode;
    constructor(exitCode) {
        super("Interrupted.");
        this.exitCode = exitCode;
    }
}
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
/** Aborts at Ctrl-C or a request to terminate, so that a run can tidy up. A repeat of it exits at once. */
function interruptSignal() {
    const controller = new AbortController();
    let firstAt;
    for (const [name, exitCode] of Object.entries(EXIT_CODES)) {
        process.on(name, () => {
            firstAt ??= performance.now();
            // npm passes on the Ctrl-C that the terminal has already sent us, and that is no second one.
            if (performance.now() - firstAt > 500)
                process.exit(exitCode);
            controller.abort(new Interrupted(exitCode));
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 47022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ watchdog),
/* harmony export */   w: () => (/* binding */ makeTemporaryFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




// Reads "+ GROUP", "- GROUP" and "d FOLDER" until the pipe closes, which it does however we die.
const SCRIPT = `
groups=" "
while IFS= read -r line; do
  item=\${line#? }
  case $line in
    +*) groups="$groups$item " ;;
    -*) groups="\${groups%% $item *} \${groups#* $item }" ;;
    d*) set -- "$@" "$item" ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
for folder do [ ! -d "$folder" ] || { chmod -R u+rwx "$folder"; rm -rf "$folder"; }; done
`;
let pipe;
function tell(line) {
    if (!pipe) {
        const watchdog = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("/bin/sh", ["-c", SCRIPT], {
            cwd: "/",
            detached: true,
            env: { PATH: process.env.PATH },
            stdio: ["pipe", "ignore", "ignore"],
        });
        watchdog.unref();
        pipe = watchdog.stdin.unref().on("error", () => { });
    }
    pipe.write(`${line}\n`);
}
/** Cleans up after us when we cannot: a shell that outlives `kill -9` by just long enough. */
const watchdog = {
    guardGroup: (group) => tell(`+ ${group}`),
    releaseGroup: (group) => tell(`- ${group}`),
};
/** A folder that is gone soon after we are, if not before. */
function makeTemporaryFolder() {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()), "liftbench-"));
    tell(`d ${folder}`);
    return folder;
}


/***/ }),

/***/ 88340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wt: () => (/* binding */ copyOver),
/* harmony export */   lo: () => (/* binding */ digestFolder),
/* harmony export */   m6: () => (/* binding */ privatePaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73382);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72368);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97277);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69145);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1109);







const BY_PRODUCT = /(^|\/)(node_modules|__pycache__|\.DS_Store)(\/|$)/;
function privatePaths(bench) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(bench.file);
    const ofTasks = bench.tasks.flatMap((task) => [task.file, task.hidden ?? [], task.reference ?? [], task.oracle ?? []].flat());
    const configs = bench.models.some((model) => model.opencodeProvider)
        ? ["opencode.json", "opencode.jsonc"]
        : [];
    // A fixture that holds the bench is the user's own repository, with their keys and the tasks not now in use.
    const repositories = bench.tasks.flatMap(({ fixture }) => fixture && (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(folder, fixture) ? [fixture] : []);
    const inRepositories = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(repositories).flatMap((cwd) => [
        ...(0,tinyglobby__WEBPACK_IMPORTED_MODULE_6__/* .globSync */ .AZ)("**/.env{,.local}", { cwd, absolute: true, dot: true, ignore: "**/node_modules/**" }),
        ...(0,tinyglobby__WEBPACK_IMPORTED_MODULE_6__/* .globSync */ .AZ)("**/task.{yaml,yml}", { cwd: folder, absolute: true, ignore: "**/node_modules/**" }).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)),
    ]);
    const paths = [
        bench.file,
        ...[".env", ...configs].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)),
        ...ofTasks,
        ...inRepositories,
    ];
    return new Set(paths.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && path !== folder).map((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)));
}
function readSourceTree(folder, hide) {
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .readTree */ .Zc)(root, (path, stats) => {
        const full = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        if (hide.has(full) || [".git", ".liftbench"].includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)))
            return true;
        if (!stats.isDirectory())
            return !stats.isFile() && !stats.isSymbolicLink();
        // Results hold solutions. A virtual environment would go on importing the code where it was made.
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(full, "trials.jsonl")) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(full, "pyvenv.cfg"));
    });
}
/** Lays a folder's contents over another folder, replacing whatever is in the way and following no link. */
async function copyOver(source, target, hide = new Set()) {
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(source);
    // Python and make trust times in whole seconds, so a copy must not look as new as an edit that follows it.
    const earlier = new Date(Date.now() - 60_000);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(target, { recursive: true });
    await (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .inSlices */ .Z_)(await readSourceTree(root, hide), ([path, stats]) => {
        const [from, to] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(target, path)];
        const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(to, { throwIfNoEntry: false });
        if (stats.isDirectory() && existing?.isDirectory())
            return;
        if (existing)
            (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .remove */ .TF)(to);
        if (stats.isDirectory())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(to);
        if (stats.isSymbolicLink())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(linkWithin(root, from), to);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(to, Number(stats.mode) | 0o600);
        if (!existing)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(to, earlier, earlier);
    });
}
/** An absolute link into the source would let an agent edit the original. */
function linkWithin(root, link) {
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(link);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(target) && (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(target, root) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(link), target) || "." : target;
}
/** Changes when the files that `copyOver` would copy do, installed packages and caches aside. */
async function digestFolder(folder, hide = new Set()) {
    const files = {};
    await (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .inSlices */ .Z_)(await readSourceTree(folder, hide), ([path, stats]) => {
        if (stats.isDirectory() || BY_PRODUCT.test(path))
            return;
        const full = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path);
        const executable = stats.mode & 64n ? "x" : "";
        files[path] = stats.isSymbolicLink() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(full) : executable + (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(full));
    });
    return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(files);
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ git),
/* harmony export */   s: () => (/* binding */ nulSeparated)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4434);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);



/** None of the operator's settings, hooks or repository may change what a diff says. */
const ISOLATED = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", LC_ALL: "C" };
async function git(cwd, args, options = {}) {
    const result = await (0,execa__WEBPACK_IMPORTED_MODULE_2__/* .execa */ .Ho)("git", args, {
        cwd,
        env: { ...(options.asUser ? process.env : { PATH: process.env.PATH, ...ISOLATED }), ...options.env },
        extendEnv: false,
        input: options.input ?? "",
        encoding: "buffer",
        stripFinalNewline: false,
        maxBuffer: 1e9,
        reject: false,
    });
    if (!result.failed || options.allow?.includes(result.exitCode ?? -1))
        return Buffer.from(result.stdout);
    if (result.code === "ENOENT")
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_('The program "git" was not found. Install it.', { fatal: true });
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(`git ${args[0]} failed: ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLines */ .w$)(Buffer.from(result.stderr).toString(), 3)}`);
}
function nulSeparated(output) {
    return output.toString().split("\0").slice(0, -1);
}


/***/ }),

/***/ 52611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ WORK),
/* harmony export */   F9: () => (/* binding */ foldersAt),
/* harmony export */   wZ: () => (/* binding */ makeFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const WORK = "workspace";
function foldersAt(root) {
    return { root, work: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, WORK), home: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, "home"), tmp: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, "tmp") };
}
function makeFolders(root) {
    const folders = foldersAt(root);
    for (const folder of Object.values(folders))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    return folders;
}


/***/ }),

/***/ 34969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Repository),
/* harmony export */   w: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3133);


const DEEPENINGS = [100, 1000, 10_000];
/** The user's own repository. Its working tree and index are never touched. */
class Repository {
    root;
    credentials;
    constructor(root, 
    /** What a fetch needs on top of the user's own settings. */
    credentials) {
        this.root = root;
        this.credentials = credentials;
    }
    static async around(folder, credentials = {}) {
        const root = await new Repository(folder, credentials).ask("rev-parse", "--show-toplevel");
        return root === undefined ? undefined : new Repository(root, credentials);
    }
    /** What git prints, or nothing if it fails. */
    ask(...args) {
        const env = { GIT_TERMINAL_PROMPT: "0", ...this.credentials };
        return (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$)(this.root, args, { asUser: true, env }).then((output) => output.toString().trim(), () => undefined);
    }
    async isShallow() {
        return (await this.ask("rev-parse", "--is-shallow-repository")) === "true";
    }
    /** The commit that a ref names. One that a shallow checkout lacks is fetched. */
    async commitOf(ref) {
        const lookUp = (name) => this.ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);
        const here = (await lookUp(ref)) ?? (await lookUp(`origin/${ref}`));
        if (here)
            return here;
        // On a full clone, a depth would make it shallow.
        const depth = (await this.isShallow()) ? ["--depth=1"] : [];
        const fetched = await this.ask("fetch", "--quiet", "--no-tags", ...depth, "--end-of-options", "origin", ref.replace(/^origin\//, ""));
        return fetched === undefined ? undefined : lookUp("FETCH_HEAD");
    }
    async export(commit, folder) {
        const options = { asUser: true, env: { GIT_INDEX_FILE: `${folder}.index` } };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder);
        await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$)(this.root, ["read-tree", commit], options);
        await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$)(this.root, ["checkout-index", "--all", `--prefix=${folder}/`], options);
    }
}
/** Where HEAD left the default branch. Nothing if there is no such place. */
async function mergeBase(repository) {
    const declared = (await repository.ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD"))?.replace("origin/", "");
    for (const branch of new Set([process.env.GITHUB_BASE_REF, declared, "main", "master"])) {
        const tip = branch && (await repository.commitOf(branch));
        if (!tip)
            continue;
        for (const depth of [...DEEPENINGS, undefined]) {
            const base = await repository.ask("merge-base", "HEAD", tip);
            if (base || !depth || !(await repository.isShallow()))
                return base;
            await repository.ask("fetch", "--quiet", "--no-tags", `--deepen=${depth}`, "origin", branch);
        }
    }
    return undefined;
}


/***/ }),

/***/ 25752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ prepareWith),
/* harmony export */   x: () => (/* binding */ runSetup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52261);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69364);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76578);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69145);
/* harmony import */ var _system_processes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25364);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13255);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36290);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1109);










const SETUP_TIMEOUT_MS = 30 * 60_000;
// A `pip install -e .` into the machine's own Python would point every trial at one and the same copy.
// This sends it to the scratch home instead, which each trial gets a copy of.
const KEEP_PIP_INSIDE = `import os, sys
if not sys.prefix.startswith(os.path.dirname(os.environ["HOME"])):
    os.environ.update(PIP_USER="1", PIP_BREAK_SYSTEM_PACKAGES="1")
else:
    os.environ.pop("PIP_USER", None)
`;
async function runSetup(setup, fixture, folders, signal) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.tmp, "sitecustomize.py"), KEEP_PIP_INSIDE);
    const env = { ...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .commandEnvironment */ .J$)(folders), ...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .registryEnvironment */ .nM)(), PYTHONPATH: folders.tmp };
    await prepareWith(setup, `The setup of ${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .shownPath */ .pS)(fixture)}`, { cwd: folders.work, env }, signal);
    (0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .remove */ .TF)(folders.tmp);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folders.tmp);
}
/** Runs a command without which no trial can. Its failure ends the run, with its last lines. */
async function prepareWith(command, what, place, signal) {
    const { exitCode, output, timedOut } = await (0,_system_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .withProcesses */ .GN)((scope) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .runShell */ .E5)(scope, (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .asScript */ .gO)(command), { ...place, timeoutMs: SETUP_TIMEOUT_MS, signal }));
    if (exitCode === 0 && !timedOut)
        return;
    const how = timedOut ? `ran for over ${(0,_system_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(SETUP_TIMEOUT_MS)}` : `exited with ${exitCode}`;
    const cure = output.includes("'--user' install")
        ? "\nMake a virtual environment in setup, and install there."
        : "";
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RigError */ .t_(`${what} (${command}) ${how}:\n${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_8__/* .lastLines */ .w$)(output, 15)}${cure}`, { fatal: true });
}


/***/ }),

/***/ 1109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TF: () => (/* binding */ remove),
/* harmony export */   Z_: () => (/* binding */ inSlices),
/* harmony export */   Zc: () => (/* binding */ readTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);



const SLICE_MS = 5;
/** Synchronous file calls are several times quicker, but the meter of a concurrent trial must not wait for them. */
async function inSlices(items, work) {
    let sliceStart = performance.now();
    for (const item of items) {
        work(item);
        if (performance.now() - sliceStart < SLICE_MS)
            continue;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)();
        sliceStart = performance.now();
    }
}
async function readTree(root, skip = () => false) {
    const tree = new Map();
    const folders = [""];
    await inSlices(folders, (folder) => {
        for (const name of namesIn(`${root}/${folder}`)) {
            const path = folder + name;
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(`${root}/${path}`, { bigint: true, throwIfNoEntry: false });
            if (!stats || skip(path, stats))
                continue;
            tree.set(path, stats);
            if (stats.isDirectory())
                folders.push(`${path}/`);
        }
    });
    return tree;
}
/** An agent can take away its own right to read a folder. */
function namesIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder);
    }
    catch {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(folder, 0o700);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder);
    }
}
/** Removes a file or folder, even one with read-only folders inside, as Go's module cache has. */
function remove(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    }
    catch {
        makeWritable(path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    }
}
function makeWritable(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, 0o700);
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path))
        makeWritable((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
}


/***/ })

};
