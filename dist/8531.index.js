export const id = 8531;
export const ids = [8531];
export const modules = {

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

/***/ 28531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/results/run.ts
var run = __webpack_require__(17427);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/results/trial.ts
var results_trial = __webpack_require__(66794);
// EXTERNAL MODULE: ./src/system/duration.ts
var duration = __webpack_require__(52261);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/run/budget.ts




/** What one command may spend, lost and retried trials included. Shards share the cost and tokens equally. */
class Budget {
    limits;
    shards;
    /** Set once a block has gone unrun for it. */
    stoppedAt;
    spent = { cost: 0, tokens: 0 };
    startMs;
    constructor(limits, shards) {
        this.limits = limits;
        this.shards = shards;
    }
    /** Asked before each block. The time starts with the first. */
    allowsMore() {
        const { cost, tokens, timeMs } = this.limits;
        if (cost && this.spent.cost >= cost / this.shards)
            this.stoppedAt = `$${cost}`;
        if (tokens && this.spent.tokens >= tokens / this.shards)
            this.stoppedAt = (0,system_text/* plural */.LS)(tokens, "token");
        if (timeMs && this.startMs !== undefined && performance.now() - this.startMs >= timeMs)
            this.stoppedAt = (0,duration/* formatDuration */.a3)(timeMs);
        return this.stoppedAt === undefined;
    }
    begin() {
        this.startMs ??= performance.now();
    }
    charge({ model, usage, costUsd, gates }) {
        const tokens = (0,results_trial/* tokensOf */.k8)({ usage });
        this.spent.cost += costUsd ?? 0;
        this.spent.tokens += tokens ?? 0;
        // A budget that cannot be counted would never stop anything.
        const unknown = (this.limits.cost && costUsd === null && "cost") || (this.limits.tokens && tokens === null && "tokens");
        if (!unknown || gates.length === 0)
            return;
        const cure = unknown === "cost" ? 'Give the model a "price"' : "Use a server that reports usage";
        throw new errors/* RigError */.t_(`The budget is in ${unknown}, which "${model}" does not report. ${cure}, or set a budget in time.`, { fatal: true });
    }
}

// EXTERNAL MODULE: ./src/run/judges.ts
var judges = __webpack_require__(89857);
// EXTERNAL MODULE: ./src/run/preflight.ts
var preflight = __webpack_require__(72738);
// EXTERNAL MODULE: ./src/run/prepare.ts
var prepare = __webpack_require__(94966);
// EXTERNAL MODULE: ./src/run/rig.ts + 14 modules
var rig = __webpack_require__(34932);
// EXTERNAL MODULE: ./src/run/schedule.ts
var schedule = __webpack_require__(34592);
// EXTERNAL MODULE: ./src/bench/bench.ts
var bench = __webpack_require__(4448);
// EXTERNAL MODULE: ./src/models/location.ts
var models_location = __webpack_require__(19811);
// EXTERNAL MODULE: ./src/stats/summary.ts
var summary = __webpack_require__(2303);
// EXTERNAL MODULE: ./src/system/processes.ts
var processes = __webpack_require__(25364);
// EXTERNAL MODULE: ./src/models/gpu.ts
var gpu = __webpack_require__(85584);
// EXTERNAL MODULE: ./src/models/status.ts
var models_status = __webpack_require__(35226);
// EXTERNAL MODULE: ./src/models/truncation.ts
var truncation = __webpack_require__(8611);
;// CONCATENATED MODULE: ./src/models/watch.ts








const SAMPLE_MS = 1000;
const UNKNOWN = { kind: null, version: null, context: null };
/** Watches the server and the GPUs of one model while its trials run. */
class Watch {
    endpoint;
    concurrency;
    hasJudgeBeside;
    signal;
    status = UNKNOWN;
    warm = { name: null, reading: undefined };
    windows = new Set();
    timer;
    isSampling = false;
    isLocal;
    constructor(endpoint, concurrency, 
    /** A judge on the same machine comes and goes on the GPU, and cannot be told from a stranger. */
    hasJudgeBeside, signal) {
        this.endpoint = endpoint;
        this.concurrency = concurrency;
        this.hasJudgeBeside = hasJudgeBeside;
        this.signal = signal;
        this.isLocal = (0,models_location/* isLocal */.IX)(endpoint);
    }
    /** Takes things as they are just after a warm-up for normal. `name` is what the model then called itself. */
    async settle(name, earlier) {
        const { endpoint, signal } = this;
        if (!this.isLocal)
            return;
        this.status = await (0,models_status/* readStatus */.rk)(endpoint, signal);
        const reading = (0,models_location/* hostOf */.w4)(endpoint) === "localhost" ? await (0,gpu/* readGpus */.y)() : undefined;
        // What has spoiled a trial of this run does not become part of the server by outlasting a resume.
        const strangers = new Set(earlier.flatMap((trial) => trial.gpu?.otherProcesses ?? []));
        const processes = reading?.processes.filter((process) => !strangers.has(labelOf(process))) ?? [];
        this.warm = { name, reading: reading && { ...reading, processes } };
        if (this.warm.reading)
            this.timer ??= setInterval(() => void this.tick(), SAMPLE_MS).unref();
    }
    close() {
        clearInterval(this.timer);
    }
    /** Call this before a trial, and what it returns after. */
    async open() {
        const samples = [];
        const before = await this.load();
        this.windows.add(samples);
        return async (exchanges, wallMs) => {
            const [after] = await Promise.all([this.load(), this.sample([samples])]);
            this.windows.delete(samples);
            const { status, warm } = this;
            const models = (0,collections/* unique */.Am)(exchanges.flatMap(({ reply }) => reply?.model ?? []));
            const strangers = (0,collections/* unique */.Am)(samples.flatMap((sample) => sample.strangers.map(labelOf)));
            const swapped = models.filter((name) => warm.name !== null && !(0,models_status/* isSameOllamaModel */.EO)(name, warm.name));
            const causes = [
                swapped.length > 0 && `The model changed from "${warm.name}" to "${(0,system_text/* listed */.KE)(swapped)}".`,
                strangers.length > 0 &&
                    !this.hasJudgeBeside &&
                    `${(0,system_text/* listed */.KE)(strangers)} took the GPU after the warm-up.`,
            ];
            const faults = this.isLocal
                ? [(0,truncation/* truncationIn */.Z)(exchanges, status), (0,truncation/* toolCallsAsText */.B)(exchanges, status)]
                : [];
            return {
                server: {
                    kind: status.kind,
                    version: status.version,
                    models,
                    otherClients: this.hadOtherClients(before, after, exchanges),
                },
                gpu: summarise(samples, strangers, wallMs),
                contamination: causes.filter(Boolean).join(" ") || undefined,
                faults: faults.filter((fault) => fault !== undefined),
            };
        };
    }
    load() {
        return (0,models_status/* readLoad */.N_)(this.endpoint, this.status.kind, this.signal);
    }
    async tick() {
        if (this.isSampling || this.windows.size === 0)
            return;
        this.isSampling = true;
        await this.sample([...this.windows]);
        this.isSampling = false;
    }
    async sample(windows) {
        const { reading: warm } = this.warm;
        const now = warm && (await (0,gpu/* readGpus */.y)());
        if (!warm || !now)
            return;
        // The model is on the GPUs that were in use once it was warm. Work on the others does not disturb it.
        const isModels = (uuid) => warm.processes.length === 0 || warm.processes.some(({ gpu }) => gpu === uuid);
        const isNew = ({ pid }) => !warm.processes.some((known) => known.pid === pid) && !(0,processes/* isOurs */.MU)(pid);
        const sample = {
            gpus: now.gpus.filter(({ uuid }) => isModels(uuid)),
            strangers: now.processes.filter((p) => isModels(p.gpu) && isNew(p)),
        };
        for (const window of windows)
            window.push(sample);
    }
    /** Our own other trials look just like other clients, so with concurrency only a surplus of requests tells. */
    hadOtherClients(before, after, exchanges) {
        const running = [before.running, after.running].filter((count) => count !== null);
        const { loaded } = after;
        if (loaded)
            return loaded.some((name) => !(0,models_status/* isSameOllamaModel */.EO)(name, this.endpoint.id)) || null;
        if (running.length === 0 || exchanges.some(({ reply }) => !reply?.tokens))
            return null;
        const generated = (after.generatedTokens ?? 0) - (before.generatedTokens ?? after.generatedTokens ?? 0);
        const own = (0,summary/* sum */.c)(exchanges.map(({ reply }) => reply?.tokens?.output ?? 0));
        if (this.concurrency === 1 && generated > 1.1 * own + 16)
            return true;
        // A server's gauge can lag behind our own last request, so one reading alone shows nothing.
        return Math.min(...running) >= this.concurrency;
    }
}
function labelOf({ name, pid }) {
    return `${name} (${pid})`;
}
function summarise(samples, otherProcesses, wallMs) {
    const gpus = samples.flatMap((sample) => sample.gpus);
    if (gpus.length === 0)
        return null;
    const totals = (read) => samples
        .map((sample) => sample.gpus.map(read))
        .flatMap((values) => (values.includes(null) ? [] : [(0,summary/* sum */.c)(values)]));
    const [memory, watts] = [totals((gpu) => gpu.memoryUsedMiB), (0,summary/* mean */.i)(totals((gpu) => gpu.powerWatts))];
    return {
        name: (0,system_text/* listed */.KE)((0,collections/* unique */.Am)(gpus.map((gpu) => gpu.name))),
        memoryMiB: memory.length > 0 ? Math.max(...memory) : null,
        utilisation: (0,summary/* mean */.i)(gpus.flatMap((gpu) => gpu.utilisation ?? [])),
        energyJoules: watts === null ? null : Math.round((watts * wallMs) / 1000),
        throttling: (0,collections/* unique */.Am)(gpus.flatMap((gpu) => gpu.throttling)),
        otherProcesses,
    };
}

// EXTERNAL MODULE: ./src/verdict/levels.ts + 1 modules
var levels = __webpack_require__(86407);
// EXTERNAL MODULE: ./src/meter/refusals.ts
var refusals = __webpack_require__(85936);
// EXTERNAL MODULE: ./src/run/plan.ts
var run_plan = __webpack_require__(78446);
;// CONCATENATED MODULE: ./src/run/block.ts




const CLEAN_RERUNS = 2;
/** How many trials of one arm may be lost in a row: few if it has never worked, more once it has. */
const PATIENCE = { untried: 3, proven: 8 };
const SPOILED_IN_A_ROW = 3;
/** Runs the blocks of one model, and throws once more of them could only collect errors. */
class BlockRunner {
    means;
    lostInARow = new Map();
    proven = new Set();
    spoiledInARow = 0;
    constructor(means) {
        this.means = means;
    }
    async run(block, isStopping) {
        for (let rerun = 0;; rerun++) {
            const contamination = await this.runOnce(block, isStopping);
            this.spoiledInARow = contamination ? this.spoiledInARow : 0;
            if (!contamination || isStopping())
                return;
            const willRerun = rerun < CLEAN_RERUNS;
            this.means.observer.spoiled(block.arms.length, contamination, willRerun);
            await this.means.recover();
            if (willRerun)
                continue;
            if (++this.spoiledInARow < SPOILED_IN_A_ROW)
                return;
            throw new errors/* RigError */.t_(`The machine has not been clean for ${SPOILED_IN_A_ROW} blocks. ${contamination} Clear it, then resume.`);
        }
    }
    /** Whatever disturbed one trial of a block makes all of them invalid, those before it too. */
    async runOnce(block, isStopping) {
        const finished = [];
        let contamination;
        for (const arm of block.arms) {
            if (isStopping())
                break;
            const attempt = await this.runWithRetries(block, arm);
            finished.push(attempt.trial);
            contamination ??= attempt.contamination;
            for (const trial of contamination ? finished.splice(0).filter(results_trial/* isGraded */.gF) : []) {
                this.means.store.add({
                    ...trial,
                    attempt: trial.attempt + 1,
                    outcome: "invalid",
                    reason: `Its block was disturbed. ${contamination}`,
                });
            }
        }
        return contamination;
    }
    async runWithRetries(block, arm) {
        const { store, observer, budget, retries } = this.means;
        for (let retry = 0;; retry++) {
            const earlier = store.standing.get((0,results_trial/* trialId */.k)((0,run_plan/* keyOf */.TN)(block, arm)))?.attempt ?? 0;
            const attempt = await this.means.runTrial(block, arm, earlier + 1);
            const { trial, files, error } = attempt;
            store.add(trial, files);
            const willRetry = error !== undefined && !error.fatal && retry < retries;
            observer.trial(trial, willRetry);
            budget.charge(trial);
            if (error?.fatal)
                throw error;
            const isBack = error !== undefined && (await this.means.recover());
            if (willRetry)
                continue;
            if (error instanceof refusals/* Unreachable */.LL && !isBack)
                throw error;
            this.record(arm, error);
            return attempt;
        }
    }
    record(arm, error) {
        const lost = error ? (this.lostInARow.get(arm) ?? 0) + 1 : 0;
        this.lostInARow.set(arm, lost);
        if (!error)
            this.proven.add(arm);
        else if (lost >= (this.proven.has(arm) ? PATIENCE.proven : PATIENCE.untried)) {
            throw new errors/* RigError */.t_(`${lost} trials of "${arm.name}" in a row ended in an error. The last: ${error.message}`);
        }
    }
}

// EXTERNAL MODULE: ./src/run/hosting.ts + 3 modules
var hosting = __webpack_require__(9826);
// EXTERNAL MODULE: ./src/run/trial.ts + 2 modules
var trial = __webpack_require__(87587);
;// CONCATENATED MODULE: ./src/run/turn.ts










/** After this long without a request, a server may have put its model away again. */
const STAYS_WARM_MS = 60_000;
/** Runs all of one model's trials. */
async function takeTurn(rig, turn) {
    // Loading a model is slow and holds a GPU, so whatever else can fail gets its chance first.
    if (turn.endpoint.serve)
        await turn.prepare();
    await (0,hosting/* withModel */.q)(rig, { ...turn, arms: turn.plan.own.arms, folder: turn.store.folder }, (hosted) => runOn(rig, { ...turn, endpoint: hosted.endpoint }, hosted));
}
async function runOn(rig, turn, { served, name, greet }) {
    const { plan, endpoint, blocks, store, observer } = turn;
    const hasJudgeBeside = [...rig.judges.values()].some((judge) => (0,models_location/* isLocal */.IX)(judge) && (0,models_location/* hostOf */.w4)(judge) === "localhost");
    const watch = new Watch(endpoint, plan.concurrency, hasJudgeBeside, rig.signal);
    try {
        const warmAt = performance.now();
        const prepared = await turn.prepare();
        await watch.settle(performance.now() - warmAt > STAYS_WARM_MS ? await greet() : name, store.results.trials);
        observer.running(`Running on ${endpoint.name}`);
        turn.budget.begin();
        const runner = runnerOf(rig, turn, prepared, watch, served);
        await (0,schedule/* runBlocks */.gP)(blocks, {
            ...turn,
            runner,
            concurrency: plan.concurrency,
            stages: (0,levels/* stagesOf */.ZL)(plan.repeats, plan.rules.stop),
        });
    }
    finally {
        watch.close();
    }
}
function runnerOf(rig, turn, prepared, watch, served) {
    const { plan, model, endpoint } = turn;
    const revive = async () => {
        const revived = await served?.revive();
        if (revived)
            await watch.settle(revived.name, []);
        return revived !== undefined;
    };
    // Concurrent trials lose the same server, and share one restart.
    let reviving;
    const recover = () => {
        reviving ??= revive().finally(() => {
            reviving = undefined;
        });
        return reviving;
    };
    return new BlockRunner({
        ...turn,
        retries: plan.bench.retries,
        recover,
        async runTrial(block, arm, attempt) {
            await (served?.hasCrashed ? recover() : reviving);
            const order = {
                key: (0,run_plan/* keyOf */.TN)(block, arm),
                attempt,
                endpoint,
                watch,
                concurrency: plan.concurrency,
                worker: rig.crew.get((0,bench/* agentOf */.jk)(model, arm)),
                task: block.task,
                ...(0,prepare/* preparedFor */.Z)(prepared, block.task, arm),
            };
            return rig.workspaces.lend(block.task, (workspace) => (0,trial/* runTrial */.W)(rig, order, workspace));
        },
    });
}

// EXTERNAL MODULE: ./src/run/warm-up.ts
var warm_up = __webpack_require__(49080);
;// CONCATENATED MODULE: ./src/run/execute.ts











/** Builds the rig, runs the blocks on it and takes it down. Returns what broke for one model, and throws what broke for all. */
function execute(execution) {
    const { plan, blocks, bindings, store } = execution;
    (0,preflight/* requireToolchains */.Md)((0,collections/* unique */.Am)(blocks.map((block) => block.task)));
    const parts = { ...execution, bench: plan.bench, judges: bindings.judges, out: store.folder };
    return (0,rig/* withRig */.j)(parts, (rig) => runModels(rig, execution));
}
async function runModels(rig, { plan, blocks, bindings, store, observer }) {
    const shares = [...bindings.endpoints]
        .map(([model, endpoint]) => ({
        model,
        endpoint,
        blocks: plan.blocks.filter((block) => block.model === model),
    }))
        .filter(({ model }) => blocks.some((block) => block.model === model));
    for (const { endpoint } of shares.slice(1))
        if (!endpoint.simulated && !endpoint.serve)
            await (0,warm_up/* probe */.dy)(endpoint, rig.signal);
    await (0,judges/* requireJudges */.yK)(rig, plan.tasks, (message) => observer.warn(message));
    const budget = new Budget(rig.bench.budget, plan.shard?.count ?? 1);
    const broken = [];
    let prepared;
    const prepareOnce = async () => {
        prepared ??= await (0,prepare/* prepare */.i)(rig, plan.rules.stop === "early" ? plan.blocks : blocks, bindings, observer);
        return prepared;
    };
    for (const share of shares) {
        if (!budget.allowsMore())
            break;
        try {
            await takeTurn(rig, { ...share, plan, store, budget, observer, prepare: prepareOnce });
        }
        catch (error) {
            // One model's trouble need not cost the others their night, but trouble at the outset is told at once.
            if (!(error instanceof errors/* RigError */.t_) || !prepared)
                throw error;
            broken.push(error);
        }
    }
    // Trials that a broken rig left unrun are lost, and a budget must not excuse them.
    if (budget.stoppedAt && broken.length === 0) {
        const unrun = (0,schedule/* pendingBlocks */.cg)(blocks, store).map(({ model, task, repeat }) => (0,run/* blockKey */.Ju)(model.name, task.id, repeat));
        store.noteBudgetStop({ budget: budget.stoppedAt, unrun });
    }
    return broken;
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


/***/ })

};
