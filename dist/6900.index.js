export const id = 6900;
export const ids = [6900];
export const modules = {

/***/ 56900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  html: () => (/* binding */ html)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/installation.ts
var installation = __webpack_require__(87277);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/report/document.ts + 2 modules
var report_document = __webpack_require__(26970);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/report/subject.ts
var report_subject = __webpack_require__(27366);
// EXTERNAL MODULE: ./src/report/trend.ts
var report_trend = __webpack_require__(61601);
;// CONCATENATED MODULE: ./src/report/html/blocks.ts

function drawAsHtml(blocks) {
    return blocks.map(draw).join("\n");
}
function draw(block) {
    switch (block.kind) {
        case "heading":
            return `<h3>${(0,markup/* escapeMarkup */.My)(block.text)}</h3>`;
        case "paragraph":
            return `<p>${block.lead ? `<strong>${(0,markup/* escapeMarkup */.My)(block.lead)}</strong> ` : ""}${(0,markup/* escapeMarkup */.My)(block.text)}</p>`;
        case "list":
            return `<ul class="notes">${block.items.map((item) => `<li>${(0,markup/* escapeMarkup */.My)(item)}</li>`).join("")}</ul>`;
        case "code":
            return `<pre>${(0,markup/* escapeMarkup */.My)(block.text)}</pre>`;
        case "table":
            return drawTable(block);
        case "details":
            return `<details><summary>${(0,markup/* escapeMarkup */.My)(block.title)}</summary>${drawAsHtml(block.blocks)}</details>`;
    }
}
function drawTable({ columns, rows }) {
    const cell = (tag, content, index) => `<${tag}${columns[index]?.align === "right" ? ' class="figure"' : ""}>${(0,markup/* escapeMarkup */.My)(content)}</${tag}>`;
    const head = columns.map(({ title }, index) => cell(title ? "th" : "td", title, index)).join("");
    const body = rows.map((row) => `<tr>${row.map((content, index) => cell("td", content, index)).join("")}</tr>`);
    // What may scroll sideways must take the keyboard's focus.
    return `<div class="scrolls" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body.join("")}</tbody></table></div>`;
}

// EXTERNAL MODULE: ./src/results/trial.ts
var results_trial = __webpack_require__(66794);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/report/trial.ts
var report_trial = __webpack_require__(39882);
;// CONCATENATED MODULE: ./src/report/html/page-data.ts




const LONGEST_REASON = 160;
function pageData(report, trials, baseline, trend) {
    const { margins, cells, comparisons } = report;
    const metricOf = (model) => {
        const metrics = (0,collections/* unique */.Am)(comparisons.filter((one) => one.model === model).map(({ spend }) => spend.metric));
        return (metrics.length === 1 && metrics[0]) || "tokens";
    };
    return {
        margins,
        comparisons: comparisons
            .filter(({ verdict, tasks }) => verdict !== "INVALID" && tasks > 0)
            .map(({ model, arm, baseline, judged, passRate, spend }) => ({
            model,
            arm,
            baseline,
            judged,
            passRate,
            spend,
        })),
        cells: cells.map(({ model, arm, judged, passed, failed, mean }) => ({
            model,
            arm,
            judged,
            passed,
            graded: passed + failed,
            metric: metricOf(model),
            spend: mean[metricOf(model)],
            tools: judged && cells.some((other) => !other.judged)
                ? null
                : toolUse(trials.filter((t) => t.model === model && t.arm === arm)),
        })),
        trend,
        baseline,
        arms: (0,collections/* unique */.Am)([baseline, ...cells.map(({ arm }) => arm)]).filter((arm) => cells.some((cell) => cell.arm === arm)),
        trials: pageTrials(trials, report),
    };
}
function toolUse(trials) {
    const seen = trials.filter((trial) => (0,results_trial/* isGraded */.gF)(trial) && trial.tools.calls !== null);
    const totals = new Map();
    for (const { tools } of seen)
        for (const [name, count] of Object.entries(tools.byName))
            totals.set(name, (totals.get(name) ?? 0) + count);
    // Another tool's results can count calls without naming them.
    if (seen.length === 0 || (totals.size === 0 && seen.some(({ tools }) => tools.calls)))
        return null;
    return [...totals]
        .map(([name, total]) => ({ name, calls: total / seen.length }))
        .sort((a, b) => b.calls - a.calls);
}
function pageTrials(trials, { comparisons }) {
    const compared = new Set(comparisons.flatMap(({ arm, baseline }) => [
        JSON.stringify([arm, baseline]),
        JSON.stringify([baseline, arm]),
    ]));
    const blockOf = ({ model, task, repeat }) => JSON.stringify([model, task, repeat]);
    const blocks = (0,collections/* groupBy */.$z)(trials.keys(), (index) => blockOf(trials[index]));
    return trials.map((trial) => {
        const { id, model, arm, task, repeat, outcome, reason } = trial;
        const flips = (index) => (0,results_trial/* isGraded */.gF)(trial) && (0,results_trial/* isGraded */.gF)(trials[index]) && trials[index]?.outcome !== outcome;
        const partners = (blocks.get(blockOf(trial)) ?? [])
            .filter((index) => compared.has(JSON.stringify([arm, trials[index]?.arm])))
            .sort((a, b) => Number(flips(b)) - Number(flips(a)));
        return {
            id,
            model,
            arm,
            task,
            repeat,
            outcome,
            reason: (0,system_text/* oneLine */.TN)(reason ?? "", LONGEST_REASON),
            facts: (0,report_trial/* factsOf */.xS)(trial),
            partners,
            flipped: partners.some(flips),
        };
    });
}

// EXTERNAL MODULE: ./src/results/details.ts
var details = __webpack_require__(38668);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
;// CONCATENATED MODULE: ./src/report/html/transcripts.ts





const MOST_PAIRS = 200;
const MOST_BYTES_EACH = 200_000;
const FIRST_CUT = { characters: 16_000, steps: 400 };
const SHORTEST_TEXT = 250;
/** The JSON of the transcripts that the page holds, by the index of their trial, in so many bytes at most. */
function embedTranscripts(results, trials, rows, bytes) {
    const chosen = choosePairs(rows);
    const embedded = new Map();
    let left = bytes;
    for (const [done, index] of chosen.entries()) {
        const trial = trials[index];
        const details = detailsOf(results, trial);
        const json = details && fit(trial, details, Math.min(MOST_BYTES_EACH, left / (chosen.length - done)));
        if (!json)
            continue;
        embedded.set(index, json);
        left -= Buffer.byteLength(json);
    }
    return embedded;
}
/** Flipped pairs first, then those that went wrong. Within each kind the earlier repeats, so that every task has some. */
function choosePairs(rows) {
    const pairs = rows.flatMap(({ partners }, index) => partners.length === 0
        ? [[index]]
        : partners.filter((other) => other > index).map((other) => [index, other]));
    const ranked = pairs.map((pair) => {
        const outcomes = pair.map((index) => rows[index]?.outcome);
        const isFlipped = outcomes.includes("pass") && outcomes.includes("fail");
        const rank = isFlipped ? 0 : outcomes.some((outcome) => outcome !== "pass") ? 1 : 2;
        return { pair, rank, repeat: rows[pair[0] ?? 0]?.repeat ?? 0 };
    });
    ranked.sort((a, b) => a.rank - b.rank || a.repeat - b.repeat);
    return [...new Set(ranked.slice(0, MOST_PAIRS).flatMap(({ pair }) => pair))];
}
/** One spoiled file must not cost a run its report. `show` says what is wrong with it. */
function detailsOf(results, trial) {
    const folder = (0,details/* folderOf */.yS)(results, trial);
    try {
        return folder ? (0,details/* readDetails */.LF)(folder) : undefined;
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return undefined;
        throw error;
    }
}
/** Shortens long texts first, and then drops the middle of the conversation. */
function fit(trial, details, bytes) {
    const all = (0,report_trial/* stepsOf */.B_)(details);
    let { characters, steps } = FIRST_CUT;
    while (steps >= 2) {
        const json = (0,markup/* inertJson */.nl)(cut(trial, details, all, characters, steps));
        if (Buffer.byteLength(json) <= bytes)
            return json;
        if (characters > SHORTEST_TEXT)
            characters /= 2;
        else
            steps = Math.floor(Math.min(steps, all.length) / 2);
    }
    return undefined;
}
function cut(trial, details, all, characters, most) {
    let isCut = all.length > most;
    const short = (text, limit = characters) => {
        isCut ||= text.length > limit;
        return (0,system_text/* printable */.g$)((0,system_text/* clip */.$Q)(text, limit));
    };
    const file = (text) => text === undefined ? null : short(text, 4 * characters);
    const half = Math.floor(most / 2);
    const gap = { kind: "system", title: `${all.length - 2 * half} steps left out`, text: "" };
    const steps = all.length > most ? [...all.slice(0, half), gap, ...all.slice(-half)] : all;
    const parts = {
        gates: trial.gates.map(({ name, pass, detail }) => ({ name, pass, detail: short(detail ?? "") })),
        votes: trial.votes.map((vote) => short((0,report_trial/* voteLine */.bw)(vote))),
        turns: details.turns,
        steps: steps.map((step) => ({ ...step, title: short(step.title), text: short(step.text) })),
        patch: file(details.patch),
        reference: file(details.reference),
        gateLog: file(details.gateLog),
    };
    return { ...parts, isCut };
}

;// CONCATENATED MODULE: ./src/report/html/html.ts












/** What trials and transcripts may take together. With the script and the tables, a page stays under 15 MB. */
const DATA_BYTES = 13e6;
const FEWEST_TRANSCRIPT_BYTES = 2e6;
/** The whole report as one file. Its words and tables need no script; its plots and trials do. */
function html(subject) {
    const { report, results, view, nights = [] } = subject;
    const trials = (0,report_subject/* trialsIn */.T)(subject);
    const trend = (0,report_trend/* trendOf */.R)(nights.length > 1 ? nights : [], new Set(nights.at(-1)?.records.map(({ task }) => task)));
    const data = pageData(report, trials, view?.baseline ?? results.run.baseline, trend.points);
    const json = (0,markup/* inertJson */.nl)(data);
    const room = Math.max(FEWEST_TRANSCRIPT_BYTES, DATA_BYTES - Buffer.byteLength(json));
    const transcripts = [...embedTranscripts(results, trials, data.trials, room)];
    const { title, verdicts, comparisons, notes, arms, details } = (0,report_document/* sectionsOf */.Ks)(report);
    const sections = [
        ["changes", "Changes", comparisons.length > 0 && drawAsHtml(comparisons)],
        ["arms", "Arms", drawAsHtml([arms])],
        ["trials", "Trials", "<noscript><p>To see trials, allow scripts, or run liftbench show.</p></noscript>"],
        ["tools", "Tool use", data.cells.some(({ tools }) => tools?.length) && ""],
        ["trend", "Trend", trend.points.length > 0 && drawAsHtml(trend.tables)],
        ["details", "Details", details.length > 0 && drawAsHtml(details)],
    ].filter(([, , body]) => body !== false);
    const [script, style] = ["page.js", "page.css"].map((name) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(installation/* ROOT */.D, "dist", name), "utf8"));
    const hash = (0,external_node_crypto_.createHash)("sha256")
        .update(script ?? "")
        .digest("base64");
    const size = [(0,system_text/* plural */.LS)(trials.length, "trial"), (0,system_text/* plural */.LS)(new Set(trials.map(({ task }) => task)).size, "task")];
    const date = results.run.plans[0]?.startedAt?.slice(0, 10);
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${(0,markup/* escapeMarkup */.My)([report.verdict, title].filter(Boolean).join(": "))} · liftbench</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<header>
<h1>${(0,markup/* escapeMarkup */.My)(title)}</h1>
<p class="quiet">${(0,markup/* escapeMarkup */.My)([size.join(" on "), date].filter(Boolean).join(" · "))}</p>
<nav aria-label="Sections">${sections.map(([id, name]) => `<a href="#${id}">${name}</a>`).join("")}</nav>
</header>
<main>
<section id="verdict" aria-label="Verdict">${drawVerdicts(report, verdicts)}${drawAsHtml(notes)}</section>
${sections.map(([id, name, body]) => `<section id="${id}"><h2>${name}</h2><div id="${id}-view"></div>${body}</section>`).join("\n")}
</main>
<footer class="quiet">liftbench ${(0,markup/* escapeMarkup */.My)(installation/* VERSION */.x)}. Every figure recomputes from run.json and trials.jsonl. Plots by Observable Plot and D3.</footer>
<script type="application/json" id="data">${json}</script>
${transcripts.map(([index, content]) => `<script type="application/json" id="transcript-${index}">${content}</script>`).join("\n")}
<script type="module">${script}</script>
</body>
</html>
`;
}
function drawVerdicts(report, verdicts) {
    if (verdicts.length === 0)
        return '<div class="verdict"><p><strong>No verdict:</strong> there are figures, and no comparison.</p></div>';
    return verdicts
        .map((block, index) => `<div class="verdict ${report.verdicts[index]?.verdict.toLowerCase()}">${drawAsHtml([block])}</div>`)
        .join("");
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

/***/ 61601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ trendOf),
/* harmony export */   T: () => (/* binding */ trendDocument)
/* harmony export */ });
/* harmony import */ var _stats_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2303);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72368);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);
/* harmony import */ var _verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52724);
/* harmony import */ var _verdict_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10269);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83578);






const NIGHTS_SHOWN = 10;
/** What tonight's run found against earlier ones, and each arm's figures night by night. */
function trendDocument(earlier, tonight, regressions) {
    const reference = (0,_verdict_history_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceNights */ .TN)(earlier);
    const tasks = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(tonight.records.map((record) => record.task));
    const keyOf = ({ model, arm, task }) => JSON.stringify([model, arm, task]);
    const known = new Set(reference.flatMap((night) => night.records.map(keyOf)));
    const old = tonight.records.filter((record) => known.has(keyOf(record)));
    const compared = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(old.map((record) => record.task));
    const cellOf = ({ model, arm }) => `${arm} on ${model}`;
    const fresh = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(tonight.records.map(cellOf)).filter((cell) => !old.some((record) => cellOf(record) === cell));
    const changed = tasks.length - compared.length;
    const basis = `against ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(reference.length, "earlier run")}, on ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(compared.length, "task")}`;
    const text = compared.length === 0
        ? "(there is no earlier run of these tasks to compare with)."
        : `${basis}${changed ? `; ${changed} more are new or changed` : ""}.${fresh.length > 0 ? ` Without history: ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(fresh)}.` : ""}`;
    const lead = regressions.length > 0 ? "Regression" : compared.length > 0 ? "No regression found" : "No history";
    return [
        { kind: "paragraph", lead, text },
        ...(regressions.length > 0
            ? [{ kind: "list", items: regressions.map(({ sentence }) => sentence) }]
            : []),
        ...trendOf([...earlier, tonight], new Set(compared.length > 0 ? compared : tasks)).tables,
    ];
}
/** The last nights' figures on some tasks, as tables and as points to draw. */
function trendOf(all, tasks) {
    const nights = all.slice(-NIGHTS_SHOWN);
    const tonight = nights.at(-1);
    if (!tonight)
        return { tables: [], points: [] };
    const points = nights.flatMap(({ records, date, alarms }) => {
        const cells = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(records.filter(({ task }) => tasks.has(task)), ({ model, arm }) => JSON.stringify([model, arm]));
        return [...cells].map(([key, same]) => {
            const [model, arm] = JSON.parse(key);
            const isAlarm = alarms.some((alarm) => alarm.startsWith(key.slice(0, -1)));
            return { model, arm, date, passRate: passRate(same) ?? 0, tasks: same.length, isAlarm };
        });
    });
    const models = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(tonight.records.map((record) => record.model));
    return {
        tables: models.flatMap((model) => modelTrend(model, nights.toReversed(), tonight, tasks)),
        points,
    };
}
function passRate(records = []) {
    return (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i)(records.map(({ passed, n }) => passed / n));
}
function modelTrend(model, nights, tonight, tasks) {
    const recordsOf = (night) => (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(night.records.filter((record) => record.model === model && tasks.has(record.task)), (record) => record.arm);
    const rows = nights
        .map((night) => ({ night, byArm: recordsOf(night) }))
        .filter(({ byArm }) => byArm.size > 0);
    const cell = (byArm, arm) => {
        const [rate, base] = [passRate(byArm.get(arm)), passRate(byArm.get(tonight.baseline))];
        if (rate === null)
            return undefined;
        const lift = arm === tonight.baseline || base === null ? "" : ` (${(0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .signed */ .x8)(rate - base)})`;
        const tokens = (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("tokens", (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i)((byArm.get(arm) ?? []).flatMap((record) => (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i)(record.tokens) ?? [])));
        return `${(0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rate)}${lift}, ${tokens ?? "unknown"} tokens`;
    };
    const arms = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([tonight.baseline, ...recordsOf(tonight).keys()]);
    return [
        { kind: "heading", text: `Pass rate (and lift in points) on ${model}` },
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .tableOf */ .c)(rows, [
            {
                title: "run",
                align: "left",
                cell: ({ night }) => `${night.date.slice(0, 10)} ${night.sha.slice(0, 7)}${night.alarms.length > 0 ? " ⚠" : ""}`,
            },
            {
                title: "tasks",
                cell: ({ byArm }) => String((0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...byArm.values()].flat().map(({ task }) => task)).length),
            },
            ...arms.map((arm) => ({ title: arm, cell: ({ byArm }) => cell(byArm, arm) })),
        ]),
    ];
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

/***/ 38668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ readDetails),
/* harmony export */   cX: () => (/* binding */ readTrajectory),
/* harmony export */   cn: () => (/* binding */ FILES),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18447);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2383);




/** The files of a trial's folder. */
const FILES = {
    trajectory: "trajectory.json",
    traffic: "traffic.jsonl",
    patch: "patch.diff",
    reference: "reference.diff",
    gateLog: "gates.log",
    agentLog: "agent.log",
};
const messageShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({
    role: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)("system", "user", "assistant", "tool"),
    text: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    reasoning: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, ""),
    toolCalls: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({ id: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, name: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, arguments: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq })), []),
    toolCallId: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, ""),
});
const trajectoryShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({
    answer: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    /** Whether the agent ended by itself, on a sound rig, so that its work is fit to grade. */
    finished: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt),
    /** Whether a secret was taken out of its answer or patch, which are then not what was graded. */
    redacted: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, false),
    /** Where the trial ran, as its messages spell it. */
    folder: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, ""),
    messages: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(messageShape),
    /** As the tools gate sees them. */
    calls: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, aliases: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq), isReal: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt })), []),
    /** The tokens of each request, side requests included. */
    turns: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({ input: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj), output: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj) })), []),
});
/** A trial's own folder, if it came with one. An id from a stranger's file may lead nowhere else. */
function folderOf({ homes }, { id }) {
    const home = homes?.get(id);
    const folder = home && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(id) === id && !id.startsWith(".") ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, "trials", id) : undefined;
    return folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILES.trajectory)) ? folder : undefined;
}
function readTrajectory(folder) {
    return (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readStored */ .CL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILES.trajectory), trajectoryShape);
}
function readDetails(folder) {
    const optional = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), "utf8") : undefined;
    return {
        ...readTrajectory(folder),
        patch: optional(FILES.patch),
        reference: optional(FILES.reference),
        gateLog: optional(FILES.gateLog),
    };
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


/***/ }),

/***/ 10269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ accept),
/* harmony export */   TN: () => (/* binding */ referenceNights),
/* harmony export */   kB: () => (/* binding */ nightOf),
/* harmony export */   lj: () => (/* binding */ trimHistory)
/* harmony export */ });
/* harmony import */ var _results_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17427);
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66794);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72368);
/* harmony import */ var _metrics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56152);
/* harmony import */ var _sample_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98815);





const REFERENCE_NIGHTS = 14;
const RECENT_NIGHTS = 14;
function nightOf({ run, trials }, when) {
    const hashes = new Map(run.tasks.map(({ name, hash }) => [name, `${name}@${hash}`]));
    const arms = (0,_results_run_js__WEBPACK_IMPORTED_MODULE_0__/* .plannedNames */ .$u)(run, "arm").filter((arm) => !run.ownBaselines.some((pair) => pair.baseline === arm));
    const graded = trials.filter((trial) => (0,_results_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraded */ .gF)(trial) && !run.judgedTasks.includes(trial.task) && arms.includes(trial.arm));
    const cells = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(graded, ({ model, arm, task }) => JSON.stringify([model, arm, hashes.get(task) ?? task]));
    const records = [...cells].map(([key, same]) => {
        const [model, arm, task] = JSON.parse(key);
        return { model, arm, task, ...(0,_sample_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyOf */ .sv)(same), tokens: (0,_metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .knownValues */ .s2)(same, _metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb.tokens) };
    });
    return { ...when, baseline: run.baseline, records, alarms: [], reported: false, acceptedFrom: null };
}
/** The nights that count as normal. Those of a regression do not, or it would become the norm and go quiet. */
function referenceNights(nights) {
    const accepted = nights.findLast((night) => night.acceptedFrom !== null);
    const isNormal = (night) => night.run >= (accepted?.acceptedFrom ?? 0) &&
        (night.alarms.length === 0 || night.run <= (accepted?.run ?? 0));
    return nights.filter(isNormal).slice(-REFERENCE_NIGHTS);
}
/** Takes the regression that the last nights show for the new normal. */
function accept(nights) {
    const first = nights[nights.findLastIndex((night) => night.alarms.length === 0) + 1];
    return nights.map((night, index) => index === nights.length - 1 && first ? { ...night, acceptedFrom: first.run, reported: false } : night);
}
/** Drops the nights that neither the trend nor a comparison will need. */
function trimHistory(nights) {
    const reference = referenceNights(nights);
    return nights.filter((night, index) => index >= nights.length - RECENT_NIGHTS || reference.includes(night));
}


/***/ })

};
