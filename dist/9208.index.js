export const id = 9208;
export const ids = [9208];
export const modules = {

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

/***/ 99208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   trialsCsv: () => (/* binding */ trialsCsv)
/* harmony export */ });
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);
/* harmony import */ var _csv_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5526);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27366);



const fact = (value) => (value === null ? null : String(value));
function trialsCsv(subject) {
    const judged = new Set(subject.results.run.judgedTasks);
    return (0,_csv_js__WEBPACK_IMPORTED_MODULE_1__/* .writeCsv */ .E)((0,_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .trialsIn */ .T)(subject), {
        id: (trial) => trial.id,
        model: (trial) => trial.model,
        arm: (trial) => trial.arm,
        task: (trial) => trial.task,
        repeat: (trial) => trial.repeat,
        attempt: (trial) => trial.attempt,
        outcome: (trial) => trial.outcome,
        reason: (trial) => trial.reason,
        tokens: _results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k8,
        inputTokens: ({ usage }) => usage.input,
        cachedInputTokens: ({ usage }) => usage.cachedInput,
        outputTokens: ({ usage }) => usage.output,
        reasoningTokens: ({ usage }) => usage.reasoning,
        requests: ({ usage }) => usage.requests,
        costUsd: (trial) => trial.costUsd,
        wallMs: (trial) => trial.wallMs,
        toolCalls: ({ tools }) => tools.calls,
        toolErrors: ({ tools }) => tools.errors,
        offered: ({ exposure }) => fact(exposure.offered),
        used: ({ exposure }) => fact(exposure.used),
        diffFiles: ({ diff }) => diff?.files ?? null,
        diffLines: ({ diff }) => diff?.lines ?? null,
        minimality: ({ diff }) => diff?.minimality ?? null,
        regressionFree: (trial) => fact(trial.regressionFree),
        lintClean: (trial) => fact(trial.lintClean),
        judged: (trial) => fact(judged.has(trial.task)),
        simulated: (trial) => fact(trial.simulated),
        replayed: (trial) => fact(trial.replayed),
        startedAt: (trial) => trial.startedAt,
    });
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
