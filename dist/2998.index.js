export const id = 2998;
export const ids = [2998];
export const modules = {

/***/ 42998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   junit: () => (/* binding */ junit)
/* harmony export */ });
/* harmony import */ var _stats_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2303);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72368);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68132);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27366);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39882);






/** A suite for each model and arm, and a case for each trial. A lost trial is an error, and no failure. */
function junit(subject) {
    const { report } = subject;
    const trials = (0,_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .trialsIn */ .T)(subject);
    const suites = [...(0,_system_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(trials, ({ model, arm }) => JSON.stringify([model, arm])).values()].map((same) => {
        const { model, arm, simulated, replayed } = same[0];
        const name = `${arm} on ${model}${simulated ? " (simulated)" : ""}${replayed ? " (replayed)" : ""}`;
        const verdicts = report.comparisons
            .filter((comparison) => comparison.model === model && comparison.arm === arm)
            .map(({ baseline, judged, verdict, summary }) => element("property", {
            name: `${judged ? "model-judged " : ""}verdict against ${baseline}`,
            value: `${verdict}: ${summary}`,
        }));
        return element("testsuite", { name, ...totalsOf(same) }, [
            ...(verdicts.length > 0 ? [element("properties", {}, verdicts)] : []),
            ...same.map((trial) => caseOf(trial, name)),
        ]);
    });
    const root = element("testsuites", { name: report.name, ...totalsOf(trials) }, suites);
    return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}
function caseOf(trial, classname) {
    const { task, repeat, outcome, reason, wallMs } = trial;
    const tag = outcome === "fail" ? "failure" : "error";
    const fault = element(tag, { type: outcome, message: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(reason ?? outcome, 200) }, reason ?? "");
    return element("testcase", { classname, name: `${task} #${repeat}`, ...(wallMs !== null && { time: wallMs / 1000 }) }, [...(outcome === "pass" ? [] : [fault]), element("system-out", {}, `${trial.id}: ${(0,_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .factsOf */ .xS)(trial)}`)]);
}
function totalsOf(trials) {
    const count = (...outcomes) => trials.filter(({ outcome }) => outcomes.includes(outcome)).length;
    return {
        tests: trials.length,
        failures: count("fail"),
        errors: count("error", "invalid"),
        time: (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .c)(trials.map(({ wallMs }) => wallMs ?? 0)) / 1000,
    };
}
/** The content is text, or a list of elements. */
function element(tag, attributes, content = "") {
    const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${(0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkup */ .My)(String(value))}"`);
    const inner = typeof content === "string" ? (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkup */ .My)(content) : `\n${content.join("\n")}\n`;
    return `<${tag}${written.join("")}>${inner}</${tag}>`;
}


/***/ }),

/***/ 27366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ trialsIn)
/* harmony export */ });
/* harmony import */ var _results_pick_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18553);

/** The trials that the report counts. Its cells have the baseline even where a filter does not. */
function trialsIn({ report, results, view }) {
    const cells = new Set(report.cells.map(({ model, arm }) => JSON.stringify([model, arm])));
    const isReplay = results.trials.every((trial) => trial.replayed);
    return (0,_results_pick_js__WEBPACK_IMPORTED_MODULE_0__/* .pickTrials */ .B)(results, { task: view?.task }).filter(({ model, arm, replayed }) => replayed === isReplay && cells.has(JSON.stringify([model, arm])));
}


/***/ }),

/***/ 39882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   bw: () => (/* binding */ voteLine),
/* harmony export */   ql: () => (/* binding */ trialDocument),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);
/* harmony import */ var _verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52724);
/* harmony import */ var _verdict_metrics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56152);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83578);




/** A trial's figures in one line. */
function factsOf(trial) {
    const known = ["toolCalls", "diffLines"].flatMap((metric) => {
        const value = (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(metric, _verdict_metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[metric](trial));
        return value === undefined ? [] : `${_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .FIGURES */ .SL[metric].title}: ${value}`;
    });
    const tokens = `${(0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("tokens", (0,_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k8)(trial)) ?? "unknown"} tokens`;
    return [tokens, (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("costUsd", trial.costUsd), (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("wallMs", trial.wallMs), ...known]
        .filter(Boolean)
        .join(", ");
}
function voteLine({ judge, pass, reason }) {
    return `${judge} ${pass === null ? "abstained" : pass ? "passed it" : "failed it"}: ${reason ?? ""}`;
}
function stepsOf({ messages, answer }) {
    const calls = messages.flatMap((message) => message.toolCalls);
    let results = 0;
    const steps = messages.flatMap(({ role, text, reasoning, toolCalls, toolCallId }) => {
        if (role === "tool") {
            const inOrder = calls[results++];
            const call = inOrder?.id === toolCallId ? inOrder : (calls.find(({ id }) => id === toolCallId) ?? inOrder);
            return [{ kind: role, title: `result of ${call?.name ?? "a call"}`, text }];
        }
        const said = [
            { kind: "reasoning", title: "reasoning", text: reasoning },
            { kind: role, title: role, text },
        ];
        return [
            ...said.filter((step) => step.text),
            ...toolCalls.map((call) => ({ kind: "call", title: `call of ${call.name}`, text: call.arguments })),
        ];
    });
    // A oneshot or command agent's answer is in no message.
    const isShown = !answer || steps.at(-1)?.text.trim() === answer;
    return isShown ? steps : [...steps, { kind: "assistant", title: "answer", text: answer }];
}
/** A whole trial for a terminal, which is read from the bottom, so the outcome comes last. */
function trialDocument(trial, details) {
    const { model, arm, task, repeat, outcome, reason, gates, votes } = trial;
    const section = (title, text) => text ? [{ kind: "details", title, blocks: [{ kind: "code", text: text.trimEnd() }] }] : [];
    const turns = details?.turns.map((turn, index) => ({ ...turn, number: index + 1 })) ?? [];
    const turnsTable = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c)(turns, [
        { title: "request", cell: ({ number }) => String(number) },
        { title: "input tokens", cell: ({ input }) => (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("tokens", input) ?? "unknown" },
        { title: "output tokens", cell: ({ output }) => (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("tokens", output) ?? "unknown" },
    ]);
    const label = [trial.simulated && "simulated", trial.replayed && "replayed"].filter(Boolean).join(", ");
    const verdicts = [
        ...gates.map(({ name, pass, detail }) => `${pass ? "pass" : "fail"} ${name}${detail ? `: ${detail}` : ""}`),
        ...votes.map(voteLine),
    ];
    return [
        { kind: "heading", text: `${task} #${repeat}, ${arm} on ${model}${label && ` (${label})`}` },
        ...(details
            ? stepsOf(details).flatMap((step) => section(`[${step.title}]`, step.text || "(empty)"))
            : []),
        ...(details
            ? []
            : [{ kind: "paragraph", text: "Its own folder is not here, so only its line is shown." }]),
        ...(turns.length > 0 ? [turnsTable] : []),
        ...section("Patch", details?.patch === "" ? "(no change)" : details?.patch),
        ...section("Reference", details?.reference),
        ...section("Gate output", details?.gateLog),
        ...(verdicts.length > 0 ? [{ kind: "list", items: verdicts }] : []),
        { kind: "paragraph", lead: `${outcome.toUpperCase()}:`, text: `${factsOf(trial)}. ${reason ?? ""}` },
    ];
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
