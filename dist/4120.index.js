export const id = 4120;
export const ids = [4120,8813];
export const modules = {

/***/ 54120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  contextCommand: () => (/* binding */ contextCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/bench/load.ts + 1 modules
var load = __webpack_require__(39413);
// EXTERNAL MODULE: ./src/bench/variables.ts
var bench_variables = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/compat/context-bench/bench.ts
var bench = __webpack_require__(42675);
// EXTERNAL MODULE: ./src/gates/votes.ts
var gates_votes = __webpack_require__(98813);
// EXTERNAL MODULE: ./src/stats/summary.ts
var summary = __webpack_require__(2303);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
;// CONCATENATED MODULE: ./src/compat/context-bench/evaluation.ts



/** A trial's votes in the fields of evaluation_oneshot.json. A judge that abstained has nulls, and is in no rate. */
function evaluationOf({ task, startedAt, votes, outcome }, mode) {
    const cast = votes.filter(({ pass }) => pass !== null);
    const score = (0,summary/* mean */.i)(cast.flatMap((vote) => vote.score ?? []));
    const rate = (key) => (0,summary/* mean */.i)(cast.map((vote) => Number(vote[key])));
    const majority = (key) => (0,gates_votes/* majorityOf */.F)(votes.map((vote) => ({ pass: vote[key], completeness: null, relevance: null })));
    return {
        scenario: task,
        mode,
        timestamp: startedAt,
        models: votes.map(({ judge, completeness, relevance, score, confidence, reason }) => ({
            model: judge,
            completeness,
            relevance,
            overall_score: score,
            confidence,
            reasoning: reason,
        })),
        aggregated: {
            completeness_rate: rate("completeness"),
            relevance_rate: rate("relevance"),
            average_score: score,
            final_score: score && Math.round(score),
            completeness_majority: majority("completeness"),
            relevance_majority: majority("relevance"),
            pass: outcome === "pass",
        },
        consensus: (0,collections/* unique */.Am)(cast.map((vote) => `${vote.completeness} ${vote.relevance}`)).length === 1,
    };
}
function describeVotes({ task, arm, outcome, reason, votes }) {
    const said = votes.map(({ judge, pass, completeness, relevance, score, confidence, reason }) => {
        const marks = [
            completeness ? "complete" : "incomplete",
            relevance ? "relevant" : "irrelevant",
            ...(score === null ? [] : [`${score} of 5`]),
            ...(confidence === null ? [] : [`${confidence} confidence`]),
        ];
        const vote = pass === null ? "abstained" : marks.join(", ");
        return { kind: "paragraph", lead: `${judge}: ${vote}.`, text: reason ?? "" };
    });
    return [{ kind: "paragraph", lead: `${task} with ${arm}: ${outcome}.`, text: reason ?? "" }, ...said];
}

// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__(83578);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/results/trial.ts
var trial = __webpack_require__(66794);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/compat/context-bench/layout.ts
var layout = __webpack_require__(49747);
;// CONCATENATED MODULE: ./src/compat/context-bench/files.ts











/** Adds to a result folder the files that Context Bench's users look for. */
function writeRunFiles(out, mode, trials, tasks) {
    for (const trial of trials) {
        const folder = (0,external_node_path_.join)(out, mode, trial.arm, trial.task);
        const query = tasks.find(({ id }) => id === trial.task)?.prompt;
        const reply = [
            (0,markdown/* drawAsMarkdown */.Q)([{ kind: "list", items: factsOf(trial) }]),
            ...(query === undefined ? [] : [section("Query", [{ kind: "paragraph", text: query }])]),
            section(mode === "oneshot" ? layout/* REPLY_HEADING */.aZ : "Answer", [{ kind: "code", text: answerOf(out, trial) }]),
        ];
        save((0,external_node_path_.join)(folder, (0,layout/* replyFile */.NM)(mode)), reply);
        save((0,external_node_path_.join)(folder, layout/* FINAL_FILE */.Ek), [...reply, section("Evaluation", describeVotes(trial))]);
        save((0,external_node_path_.join)(folder, (0,layout/* evaluationFile */.DX)(mode)), [`${JSON.stringify(evaluationOf(trial, mode), null, 2)}\n`]);
    }
    for (const [arm, own] of (0,collections/* groupBy */.$z)(trials, (trial) => trial.arm)) {
        save((0,external_node_path_.join)(out, arm, `${arm}_result.md`), [section("Summary", summaryOf(arm, own))]);
    }
}
function factsOf({ task, arm, tools, context }) {
    const calls = Object.entries(tools.byName).map(([name, count]) => `${name} (${count})`);
    return [
        `Scenario: ${task}`,
        `Config: ${arm}`,
        `Tool calls: ${calls.join(", ") || "none"}`,
        ...(context?.fallback ? ["The first call failed. This is the fallback's reply."] : []),
    ];
}
function summaryOf(arm, trials) {
    const graded = trials.filter(trial/* isGraded */.gF);
    const passed = graded.filter(({ outcome }) => outcome === "pass").length;
    const counts = graded.flatMap((trial) => tokensOf(trial) ?? []);
    const tokenizer = trials.find(({ context }) => context)?.context?.tokenizer;
    const items = [
        `Config: ${arm}`,
        `Scenarios passed: ${passed}/${graded.length}`,
        ...(graded.length < trials.length ? [`Lost to errors: ${trials.length - graded.length}`] : []),
        `Total tokens: ${written(counts.length > 0 ? (0,summary/* sum */.c)(counts) : null)}`,
        `Average tokens: ${written((0,summary/* mean */.i)(counts))}`,
        tokenizer ? `Tokens are the reply's, by ${tokenizer}.` : "Tokens are the model's input and output.",
    ];
    const table = (0,blocks/* tableOf */.c)(trials.toSorted((a, b) => a.task.localeCompare(b.task)), [
        { title: "scenario", align: "left", cell: ({ task }) => task },
        { title: "outcome", align: "left", cell: ({ outcome }) => outcome },
        { title: "tokens", cell: (trial) => written(tokensOf(trial)) },
        { title: "tool calls", cell: ({ tools }) => written(tools.calls) },
        { title: "reason", align: "left", cell: ({ reason }) => reason ?? undefined },
    ]);
    return [{ kind: "list", items }, table];
}
function tokensOf({ context, usage: { input, output } }) {
    return context?.tokens ?? (input === null || output === null ? null : input + output);
}
function written(count) {
    return count === null ? "unknown" : Math.round(count).toLocaleString("en-US");
}
function answerOf(out, { id }) {
    const file = (0,external_node_path_.join)(out, "trials", id, "trajectory.json");
    const trajectory = (0,paths/* kindOf */.I)(file) && (0,system_text/* parseJson */.qF)((0,system_text/* readText */.yR)(file));
    return (0,system_text/* isRecord */.u4)(trajectory) && typeof trajectory.answer === "string" ? trajectory.answer : "";
}
/** Scripts find their way by these headings, which are of another level than a block's. */
function section(title, blocks) {
    return `## ${title}\n\n${(0,markdown/* drawAsMarkdown */.Q)(blocks)}`;
}
function save(file, parts) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, parts.join("\n"));
}

// EXTERNAL MODULE: ./src/compat/context-bench/suite.ts
var suite = __webpack_require__(94201);
;// CONCATENATED MODULE: ./src/compat/context-bench/listing.ts



/** What the --list and --show flags ask for. Nothing if none is given. */
function listing(folder, flags) {
    const { showPackage, showScenario } = flags;
    const shownPackages = showPackage === undefined ? [] : (0,suite/* readPackages */.qm)(folder, showPackage);
    const shownScenarios = showScenario === undefined ? [] : (0,suite/* scenariosOf */.vh)((0,suite/* readPackages */.qm)(folder), showScenario);
    return [
        ...(flags.listPackages ? [packageTable((0,suite/* readPackages */.qm)(folder))] : []),
        ...(flags.listScenarios ? [scenarioTable((0,suite/* readPackages */.qm)(folder))] : []),
        ...(flags.listConfigs ? [configTable(folder)] : []),
        ...shownPackages.flatMap((one) => [packageTable([one]), scenarioTable([one])]),
        ...shownScenarios.flatMap(scenarioInFull),
    ];
}
function packageTable(packages) {
    return (0,blocks/* tableOf */.c)(packages, [
        { title: "package", align: "left", cell: ({ name }) => name },
        { title: "language", align: "left", cell: ({ entry }) => entry.language },
        { title: "registry", align: "left", cell: ({ entry }) => entry.registry },
        { title: "context7-id", align: "left", cell: ({ entry }) => entry["context7-id"] },
        { title: "deepcon-id", align: "left", cell: ({ entry }) => entry["deepcon-id"] },
        { title: "scenarios", cell: ({ entry }) => String(entry.scenarios.length) },
    ]);
}
function scenarioTable(packages) {
    return (0,blocks/* tableOf */.c)((0,suite/* scenariosOf */.vh)(packages), [
        { title: "scenario", align: "left", cell: ({ id }) => id },
        { title: "query", align: "left", cell: ({ query }) => (0,system_text/* oneLine */.TN)(query, 70) },
    ]);
}
function configTable(folder) {
    return (0,blocks/* tableOf */.c)((0,suite/* readConfigs */.cd)(folder), [
        { title: "config", align: "left", cell: ({ name }) => name },
        {
            title: "servers",
            align: "left",
            cell: ({ entry }) => Object.keys(entry["mcp-servers"]).join(", ") || "none",
        },
        { title: "description", align: "left", cell: ({ entry }) => entry.description },
    ]);
}
function scenarioInFull({ id, query, oracle, sources = [] }) {
    return [
        { kind: "heading", text: id },
        { kind: "paragraph", text: query },
        { kind: "list", items: [`Oracle: ${oracle}`, ...sources.map((source) => `Source: ${source}`)] },
    ];
}

// EXTERNAL MODULE: ./src/report/formats.ts
var formats = __webpack_require__(5226);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/results/gather.ts
var gather = __webpack_require__(74003);
// EXTERNAL MODULE: ./src/results/results.ts
var results_results = __webpack_require__(29820);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/verdict/report.ts + 8 modules
var report = __webpack_require__(48939);
// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
// EXTERNAL MODULE: ./src/cli/model-flags.ts
var model_flags = __webpack_require__(27761);
// EXTERNAL MODULE: ./src/cli/run.ts + 2 modules
var run = __webpack_require__(11229);
;// CONCATENATED MODULE: ./src/cli/context.ts




















const USUAL_MODEL = "anthropic/claude-sonnet-4-5";
const NAME_A_MODEL = "Set ANTHROPIC_API_KEY, or add --model PROVIDER/NAME, or --model NAME --base-url URL.";
async function contextCommand(flags) {
    const folder = process.cwd();
    const shown = listing(folder, flags);
    if (shown.length > 0) {
        (0,console/* printResult */.RS)((0,terminal/* drawForTerminal */.K)(shown));
        return 0;
    }
    const bench = benchOf(folder, flags);
    const out = (0,external_node_path_.resolve)(flags.out ?? (0,external_node_path_.join)("workspace", flags.runId ?? freshRunId()));
    const exitCode = await (0,run.runCommand)(bench, { out });
    if (!(0,paths/* kindOf */.I)((0,external_node_path_.join)(out, results_results/* TRIALS_FILE */.X)))
        return exitCode;
    const results = (0,gather/* gatherResults */.E)((0,gather/* readParts */.f)([out], console/* printStatus */.aL), console/* printStatus */.aL);
    const { trials } = results;
    writeRunFiles(out, flags.mode, trials, bench.tasks);
    if (flags.outputDir) {
        (0,external_node_fs_.mkdirSync)(flags.outputDir, { recursive: true });
        await (0,formats/* writeReports */.L)(flags.outputDir, { report: (0,report/* buildReport */.F)(results), results });
    }
    if (flags.verbose)
        (0,console/* printResult */.RS)(`\n${(0,terminal/* drawForTerminal */.K)(trials.flatMap(describeVotes))}`);
    if (exitCode !== 0)
        return exitCode;
    if (!trials.every(trial/* isGraded */.gF))
        return 3;
    return trials.every(({ outcome }) => outcome === "pass") ? 0 : 1;
}
function benchOf(folder, flags) {
    const { mode } = flags;
    if (flags.config === undefined && !flags.allConfigs)
        throw new errors/* UsageError */.eb("Which servers? Add --config NAME or --all-configs. --list-configs shows the names.");
    const variables = (0,bench_variables/* readVariables */.Ch)(folder, {});
    const model = (0,model_flags/* modelFromFlags */.p)(flags) ??
        (variables.ANTHROPIC_API_KEY ? (0,model_flags/* modelFromFlags */.p)({ model: USUAL_MODEL }) : undefined);
    if (!model && mode === "agent")
        throw new errors/* UsageError */.eb(`Agent mode needs a model. ${NAME_A_MODEL}`);
    const asked = (0,suite/* readConfigs */.cd)(folder, flags.config);
    const configs = model ? asked : asked.filter(bench/* hasServer */.q);
    for (const { name } of asked.filter((config) => !configs.includes(config))) {
        const cause = `The config "${name}" has no server, so a model must answer for it`;
        if (!flags.allConfigs || configs.length === 0)
            throw new errors/* UsageError */.eb(`${cause}. ${NAME_A_MODEL}`);
        (0,console/* printStatus */.aL)(`Warning: ${cause}, and it is left out. ${NAME_A_MODEL}`);
    }
    const native = (0,bench/* contextBench */.G)(folder, {
        package: flags.package,
        scenario: [flags.scenario, flags.scenarios].filter((ids) => ids !== undefined).join(",") || undefined,
        config: configs.map(({ name }) => name).join(","),
        mode,
    });
    requireVariables(configs, variables);
    const needsModel = mode === "agent" || !configs.every(bench/* hasServer */.q);
    const models = model && needsModel ? { models: { [model.name]: model.entry } } : {};
    // No task has a workspace, so there is nothing for a sandbox to hold.
    const options = { sandbox: "none", concurrency: flags.maxWorkers, timeout: `${flags.timeout}s` };
    return (0,load/* benchFrom */.v)({ ...native, ...models, ...options }, (0,external_node_path_.join)(folder, "liftbench context"));
}
/** The engine would find these too, but could name only a line of a bench that is in no file. */
function requireVariables(configs, variables) {
    for (const { entry, source } of configs)
        (0,bench_variables/* expand */.fT)(entry["mcp-servers"], variables, source.at("mcp-servers"));
    for (const { source } of configs)
        source.problems.throwIfAny();
    if (!variables.OPENROUTER_API_KEY)
        throw new errors/* UsageError */.eb("The judges need OPENROUTER_API_KEY. Export it, or add it to .env.");
}
function freshRunId() {
    const id = `run-${new Date().toISOString().slice(0, 16).replace("T", "-").replace(":", "")}`;
    return (0,paths/* kindOf */.I)((0,external_node_path_.join)("workspace", id)) ? `${id}-${process.pid}` : id;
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
