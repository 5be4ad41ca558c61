export const id = 129;
export const ids = [129];
export const modules = {

/***/ 26970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gJ: () => (/* binding */ pageDocuments),
  Ks: () => (/* binding */ sectionsOf),
  aS: () => (/* binding */ terminalDocument)
});

// EXTERNAL MODULE: ./src/verdict/figures.ts
var figures = __webpack_require__(52724);
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__(83578);
;// CONCATENATED MODULE: ./src/report/leaderboard.ts


function leaderboardBlocks({ model, judged, tokenizer, rows }) {
    const counted = tokenizer ? ` Tokens are those of the context, by ${tokenizer}.` : "";
    return [
        { kind: "heading", text: `Leaderboard on ${model}${judged ? " (model-judged)" : ""}` },
        (0,blocks/* tableOf */.c)(rows, [
            { title: "arm", align: "left", cell: (row) => row.arm },
            { title: "passed", cell: (row) => `${row.passed}/${row.n}` },
            { title: "95% interval", cell: (row) => `${(0,figures/* hundredths */.ik)(row.low)}–${(0,figures/* percent */.KN)(row.high)}` },
            { title: "coverage", cell: ({ coverage }) => (coverage === null ? undefined : (0,figures/* percent */.KN)(coverage)) },
            { title: "mean tokens", cell: (row) => (0,figures/* figure */.vP)("tokens", row.meanTokens) },
            { title: "total tokens", cell: (row) => (0,figures/* figure */.vP)("tokens", row.totalTokens) },
            { title: "shown to beat", align: "left", cell: (row) => row.beats.join(", ") || "none" },
        ]),
        {
            kind: "paragraph",
            text: `Only the last column is established, for the pass rate on these tasks; the rest of the order may be chance.${counted}`,
        },
    ];
}

// EXTERNAL MODULE: ./src/agents/tokenizer.ts
var tokenizer = __webpack_require__(73319);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/report/tables.ts




const share = ({ count, of }) => (of > 0 ? `${count}/${of}` : undefined);
const tally = ({ passed, n }) => `${passed}/${n}`;
const IDLE = { pass: "always passes: too easy?", fail: "always fails: too hard, or a broken gate?" };
const WHO = [
    { title: "model", align: "left", cell: (row) => row.model },
    { title: "arm", align: "left", cell: (row) => row.arm + (row.judged ? " (model-judged)" : "") },
];
function armsTable(cells) {
    const meanOf = (metric) => ({
        title: figures/* FIGURES */.SL[metric].title,
        cell: (cell) => (0,figures/* figure */.vP)(metric, cell.mean[metric]),
    });
    return (0,blocks/* tableOf */.c)(cells, [
        ...WHO,
        { title: "passed", cell: (cell) => tally({ passed: cell.passed, n: cell.passed + cell.failed }) },
        { title: "lost", cell: (cell) => String(cell.errors + cell.invalid) },
        { title: "tokens", cell: (cell) => (0,figures/* figure */.vP)("tokens", cell.mean.tokens) ?? "unknown" },
        ...["costUsd", "wallMs", "toolCalls", "diffLines"].map(meanOf),
        { title: "used", cell: (cell) => share(cell.used) },
    ]);
}
/** The two deciding metrics with their findings, and then the rest. Four columns, so that it fits a phone. */
function changesTable({ arm, baseline, passRate, spend, metrics, spendPerPass }) {
    const change = (compared, unit, finding = "") => compared.change === null ? "–" : `${(0,figures/* signed */.x8)(compared.change)}${unit} (${(0,figures/* range */.y1)(compared)}) ${finding}`;
    const sides = (metric, values, absent) => [values.baseline, values.arm].map((value) => (0,figures/* figure */.vP)(metric, value) ?? absent);
    const row = (metric, finding) => [
        figures/* FIGURES */.SL[metric].title,
        ...sides(metric, metrics[metric], "unknown"),
        change(metrics[metric], "%", finding),
    ];
    const others = Object.keys(metrics).filter((metric) => metric !== spend.metric && (metrics[metric].baseline || metrics[metric].arm));
    const hasPerPass = spendPerPass.arm !== null || spendPerPass.baseline !== null;
    return {
        kind: "table",
        columns: [
            { title: "", align: "left" },
            { title: baseline, align: "right" },
            { title: arm, align: "right" },
            { title: "change (95% interval)", align: "left" },
        ],
        rows: [
            [
                "pass rate",
                (0,figures/* percent */.KN)(passRate.baseline ?? 0),
                (0,figures/* percent */.KN)(passRate.arm ?? 0),
                change(passRate, " points", passRate.finding),
            ],
            row(spend.metric, spend.finding),
            ...(hasPerPass
                ? [[`${figures/* FIGURES */.SL[spend.metric].title} per pass`, ...sides(spend.metric, spendPerPass, "–"), ""]]
                : []),
            ...others.map((metric) => row(metric)),
        ],
    };
}
function detailSections({ cells, comparisons, idleTasks, simulated }) {
    const flips = comparisons
        .filter(({ verdict }) => verdict !== "INVALID")
        .flatMap(({ flipped, model, arm, baseline, judged }) => flipped.map((flip) => ({ flip, model, arm, baseline, judged })));
    const losses = cells.flatMap(({ model, arm, losses }) => losses.map(({ reason, count }) => `${arm} on ${model}, ${(0,system_text/* plural */.LS)(count, "trial")}: ${(0,system_text/* oneLine */.TN)(reason, 300)}`));
    const exposures = cells
        .filter((cell) => cell.exposure.checked + cell.exposure.unverified > 0)
        .map(exposureLine);
    const [habits, speeds] = [habitsTable(cells), speedTable(cells)];
    const sections = [
        ["Reliability and edit quality", habits.columns.length > WHO.length, habits],
        ["Context", cells.some((cell) => cell.context.tokens !== null), contextTable(cells)],
        ["Judges, whose spend is apart from the agent's", cells.some((cell) => cell.judging), judgesTable(cells)],
        ["Speed", !simulated && speeds.columns.length > WHO.length, speeds],
        [
            `Tasks that flipped (${flips.length})`,
            flips.length > 0,
            (0,blocks/* tableOf */.c)(flips, [
                ...WHO,
                { title: "task", align: "left", cell: ({ flip }) => flip.task },
                { title: "passed", cell: ({ flip }) => tally(flip.arm) },
                {
                    title: "against",
                    align: "left",
                    cell: ({ flip, baseline }) => `${tally(flip.baseline)} ${baseline}`,
                },
            ]),
        ],
        [
            `Task health: ${(0,system_text/* plural */.LS)(idleTasks.length, "task")} with nothing to tell about pass rate`,
            idleTasks.length > 0,
            (0,blocks/* tableOf */.c)(idleTasks, [
                { title: "model", align: "left", cell: (idle) => idle.model },
                { title: "task", align: "left", cell: (idle) => idle.task },
                { title: "in every arm", align: "left", cell: (idle) => IDLE[idle.always] },
                { title: "trials", cell: (idle) => String(idle.trials) },
            ]),
        ],
        ["Lost trials", losses.length > 0, { kind: "list", items: losses }],
        ["Exposure", exposures.length > 0, { kind: "list", items: exposures }],
    ];
    return sections
        .filter(([, isShown]) => isShown)
        .map(([title, , block]) => ({ kind: "details", title, blocks: [block] }));
}
function habitsTable(cells) {
    const tries = (which) => ({ tries }) => tries && tries.k > 1 ? (0,figures/* percent */.KN)(tries[which]) : undefined;
    return (0,blocks/* tableOf */.c)(cells, [
        ...WHO,
        { title: "k", cell: ({ tries }) => (tries && tries.k > 1 ? String(tries.k) : undefined) },
        { title: "pass@k", cell: tries("any") },
        { title: "pass^k", cell: tries("all") },
        { title: "tool errors", cell: (cell) => share(cell.toolErrors) },
        { title: "minimality", cell: ({ minimality }) => minimality?.toFixed(2) },
        { title: "no regression", cell: (cell) => share(cell.regressionFree) },
        { title: "lint clean", cell: (cell) => share(cell.lintClean) },
        { title: "confidently wrong", cell: (cell) => share(cell.confidentlyWrong) },
    ]);
}
function contextTable(cells) {
    return (0,blocks/* tableOf */.c)(cells, [
        ...WHO,
        {
            title: "coverage",
            cell: ({ context: { coverage } }) => (coverage === null ? undefined : (0,figures/* percent */.KN)(coverage)),
        },
        { title: `tokens (${tokenizer/* TOKENIZER */.y})`, cell: ({ context }) => (0,figures/* figure */.vP)("tokens", context.tokens) },
        {
            title: "tokens per point",
            cell: ({ context: { coverage, tokens } }) => (0,figures/* figure */.vP)("tokens", coverage && tokens ? tokens / (100 * coverage) : null),
        },
        {
            title: "fallback calls",
            cell: ({ context: { fallbacks } }) => (fallbacks.count > 0 ? share(fallbacks) : undefined),
        },
    ]);
}
function judgesTable(cells) {
    return (0,blocks/* tableOf */.c)(cells.flatMap(({ judging, ...cell }) => (judging ? [{ ...cell, judging }] : [])), [
        ...WHO,
        { title: "mean score", cell: ({ judging }) => judging.score?.toFixed(1) },
        { title: "unanimous", cell: ({ judging }) => share(judging.unanimous) },
        { title: "abstentions", cell: ({ judging }) => String(judging.abstentions) },
        { title: "total tokens", cell: ({ judging }) => (0,figures/* figure */.vP)("tokens", judging.tokens) },
        { title: "total cost", cell: ({ judging }) => (0,figures/* figure */.vP)("costUsd", judging.costUsd) },
    ]);
}
function speedTable(cells) {
    const time = (ms) => (0,figures/* figure */.vP)("wallMs", ms);
    return (0,blocks/* tableOf */.c)(cells, [
        ...WHO,
        { title: "first token", cell: ({ speed }) => time(speed.firstTokenMs) },
        { title: "output tokens/s", cell: ({ speed }) => (0,figures/* figure */.vP)("tokens", speed.outputPerSecond) },
        { title: "model time", cell: ({ speed }) => time(speed.modelMs) },
        { title: "tool time", cell: ({ speed }) => time(speed.toolMs) },
        { title: "GPU joules", cell: ({ speed }) => (0,figures/* figure */.vP)("tokens", speed.energyJoules) },
    ]);
}
function exposureLine({ model, arm, exposure, used }) {
    const facts = [
        exposure.checked > 0 && `offered in ${exposure.offered} of ${(0,system_text/* plural */.LS)(exposure.checked, "trial")}`,
        exposure.unverified > 0 && `unverified in ${exposure.unverified}`,
        used.of > 0 && `used in ${used.count} of ${used.of}`,
    ];
    return `${arm} on ${model}: ${facts.filter(Boolean).join(", ")}.`;
}

;// CONCATENATED MODULE: ./src/report/document.ts


function sectionsOf(report) {
    const { verdicts, comparisons } = report;
    const label = report.simulated ? " (simulated model)" : "";
    const hasSeveralBaselines = verdicts.some(({ baseline }) => baseline !== verdicts[0]?.baseline);
    return {
        title: report.name + label,
        verdicts: verdicts.map(({ verdict, arm, baseline, judged, summary }) => {
            const subject = verdicts.length === 1 ? "" : ` ${arm}${hasSeveralBaselines ? ` against ${baseline}` : ""}`;
            return {
                kind: "paragraph",
                lead: `${verdict}${subject}${judged ? " (model-judged)" : ""}:`,
                text: `${summary}${label}.`,
            };
        }),
        comparisons: [
            ...report.leaderboards.flatMap(leaderboardBlocks),
            ...comparisons.flatMap((comparison) => comparisonBlocks(comparison, comparisons.length > verdicts.length)),
        ],
        notes: listOf(report.notes),
        arms: armsTable(report.cells),
        details: detailSections(report),
    };
}
function comparisonBlocks(comparison, needsOwnVerdict) {
    const { arm, baseline, model, judged, verdict, summary, notes } = comparison;
    const own = needsOwnVerdict
        ? [{ kind: "paragraph", lead: `${verdict}:`, text: `${summary}.` }]
        : [];
    // Changes measured on what is left of a broken run would only mislead.
    const changes = verdict === "INVALID" || comparison.tasks === 0 ? [] : [changesTable(comparison), ...listOf(notes)];
    const blocks = [...own, ...changes];
    return blocks.length > 0
        ? [
            {
                kind: "heading",
                text: `${arm} against ${baseline}, on ${model}${judged ? " (model-judged)" : ""}`,
            },
            ...blocks,
        ]
        : [];
}
function listOf(items) {
    return items.length > 0 ? [{ kind: "list", items }] : [];
}
/** A terminal is read from the bottom, so the verdict comes last. */
function terminalDocument(report) {
    const { title, verdicts, comparisons, notes, arms, details } = sectionsOf(report);
    return [{ kind: "heading", text: title }, arms, ...details, ...comparisons, ...notes, ...verdicts];
}
/** A page is read from the top, so the verdict comes first. Each later version sheds more detail. */
function pageDocuments(report) {
    const { title, verdicts, comparisons, notes, arms, details } = sectionsOf(report);
    if (verdicts.length === 0) {
        const lead = {
            kind: "paragraph",
            lead: "No verdict:",
            text: `${title} has figures, and no comparison.`,
        };
        return [[lead, arms, ...notes, ...details], [lead, arms], [lead]];
    }
    const folded = { kind: "details", title: "Each arm", blocks: [arms] };
    return [
        [...verdicts, ...comparisons, ...notes, folded, ...details],
        [...verdicts, ...comparisons, ...notes],
        [...verdicts, ...notes],
        verdicts,
    ];
}


/***/ }),

/***/ 5226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ writeReports),
/* harmony export */   h: () => (/* binding */ FORMATS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26970);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54285);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68132);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87496);






/** The rarer ones load only when they are asked for. */
const FORMATS = {
    table: ({ report }) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .drawForTerminal */ .K)((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalDocument */ .aS)(report)),
    md: ({ report }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .drawAsMarkdown */ .Q)((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .pageDocuments */ .gJ)(report)[0]),
    json: ({ report }) => `${(0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .inertJson */ .nl)(report, 2)}\n`,
    html: async (subject) => (await __webpack_require__.e(/* import() */ 6900).then(__webpack_require__.bind(__webpack_require__, 56900))).html(subject),
    csv: async (subject) => (await __webpack_require__.e(/* import() */ 9208).then(__webpack_require__.bind(__webpack_require__, 99208))).trialsCsv(subject),
    junit: async (subject) => (await __webpack_require__.e(/* import() */ 2998).then(__webpack_require__.bind(__webpack_require__, 42998))).junit(subject),
    badge: async (subject) => (await Promise.all(/* import() */[__webpack_require__.e(8833), __webpack_require__.e(793)]).then(__webpack_require__.bind(__webpack_require__, 40793))).badge(subject),
};
/** The reports that a result folder holds. */
async function writeReports(folder, subject) {
    for (const format of ["md", "json", "html"])
        (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeWhole */ .f)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, `report.${format}`), await FORMATS[format](subject));
}


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ drawAsMarkdown)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

const JOINER = "&#8288;";
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
function drawAsMarkdown(blocks) {
    return `${blocks.map(draw).join("\n\n")}\n`;
}
/** Text that stays text on GitHub: no markup, no link, no mention and no reference to an issue. */
function escapeMarkdown(text) {
    const escaped = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text)
        .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&")
        .replace(/^[#+=-](?!\d)|(?<=^\d+)[.)](?= |$)/, "\\$&");
    return inert(escaped);
}
/** GitHub finds mentions and links after it has read the Markdown, so only an invisible character stops it. */
function inert(text) {
    return text.replace(/[&<>]|[@#](?=\w)|:(?=\/\/|\w+:)|www(?=\.)|\bGH(?=-\d)/gi, (sign) => ENTITIES[sign] ?? sign + JOINER);
}
function draw(block) {
    switch (block.kind) {
        case "heading":
            return `#### ${escapeMarkdown(block.text)}`;
        case "paragraph":
            return `${block.lead ? `**${escapeMarkdown(block.lead)}** ` : ""}${escapeMarkdown(block.text)}`;
        case "list":
            return block.items.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
        case "code": {
            const text = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(block.text);
            const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
            const fence = "`".repeat(longest + 1);
            return `${fence}\n${text}\n${fence}`;
        }
        case "table":
            return drawTable(block);
        case "details":
            return `<details><summary>${inert((0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(block.title))}</summary>\n\n${drawAsMarkdown(block.blocks)}\n</details>`;
    }
}
function drawTable({ columns, rows }) {
    const line = (cells) => `| ${cells.join(" | ")} |`;
    return [
        line(columns.map(({ title }) => escapeMarkdown(title))),
        line(columns.map(({ align }) => (align === "left" ? ":--" : "--:"))),
        ...rows.map((row) => line(row.map(escapeMarkdown))),
    ].join("\n");
}


/***/ }),

/***/ 68132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   My: () => (/* binding */ escapeMarkup),
/* harmony export */   T5: () => (/* binding */ writable),
/* harmony export */   nl: () => (/* binding */ inertJson)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/** Text without what XML cannot hold at all, even as an entity. */
function writable(text) {
    return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}
/** Text that stays text in HTML and XML, between tags or in an attribute. */
function escapeMarkup(text) {
    return writable(text).replace(/[&<>"'\n]|#(?=#\[)/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
/** What a workflow log or an HTML parser would act on. Inside a JSON string it can be spelled another way. */
const UNFIT = /#(?=#\[)|<(?=[/!]|script)|[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/gi;
function inertJson(value, indent) {
    return JSON.stringify(value, null, indent).replace(UNFIT, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
}


/***/ }),

/***/ 82294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory),
/* harmony export */   w: () => (/* binding */ writeHistory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18447);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2383);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66794);






const FILE = "history.json";
/** What one arm did on one task, on one night. The task is stood for by the hash of its definition. */
const recordShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)({
    model: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    arm: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    task: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    passed: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd,
    n: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd,
    tokens: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .amount */ .vj),
});
const nightShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)({
    run: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd,
    sha: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    date: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    baseline: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    records: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(recordShape),
    /** The signs of a regression that this night showed, each as [model, arm, metric] in JSON. */
    alarms: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq),
    /** Whether an issue was open about them. */
    reported: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .flag */ .Jt,
    /** A regression up to here was accepted, so that later nights are compared with it and not with before. */
    acceptedFrom: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd),
});
/** The scheduled runs of a bench, oldest first. Each night's artifact carries it on. */
const historyShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)({ format: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .FORMAT */ .uB), nights: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(nightShape) });
/** Empty if the folder has none. */
function readHistory(folder) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILE);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readStored */ .CL)(file, historyShape).nights : [];
}
function writeHistory(folder, nights) {
    (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeWhole */ .f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILE), JSON.stringify({ format: _trial_js__WEBPACK_IMPORTED_MODULE_5__/* .FORMAT */ .uB, nights }));
}


/***/ }),

/***/ 72160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WI: () => (/* binding */ normalTail),
/* harmony export */   Zl: () => (/* binding */ normalQuantile),
/* harmony export */   kC: () => (/* binding */ normalDensity)
/* harmony export */ });
/* harmony import */ var _root_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39831);

function normalDensity(x) {
    return Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
}
/** The chance that a standard normal value is above x. It keeps its precision far out in the tail. */
function normalTail(x) {
    if (x < 0)
        return 1 - normalTail(-x);
    if (x < 3) {
        let series = 0;
        for (let term = x, k = 1; term > 1e-17; k++) {
            series += term;
            term *= (x * x) / (2 * k + 1);
        }
        return 0.5 - normalDensity(x) * series;
    }
    let fraction = x;
    for (let k = 60; k > 0; k--)
        fraction = x + k / fraction;
    return normalDensity(x) / fraction;
}
function normalQuantile(p) {
    if (p > 0.5)
        return -normalQuantile(1 - p);
    return (0,_root_js__WEBPACK_IMPORTED_MODULE_0__/* .findRoot */ .w)((x) => Math.log(normalTail(-x) / p), -30, 1);
}


/***/ }),

/***/ 2580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YV: () => (/* binding */ wilsonInterval),
/* harmony export */   Yb: () => (/* binding */ estimateDifference),
/* harmony export */   mw: () => (/* binding */ exactTest)
/* harmony export */ });
/* unused harmony export exactTails */
/* harmony import */ var _normal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72160);
/* harmony import */ var _root_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39831);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2303);



const rate = ({ passed, n }) => passed / n;
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
/** The difference in pass rate, with Miettinen and Nurminen's score interval, stratified by task. */
function estimateDifference(strata) {
    const baseline = (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(strata.map((stratum) => rate(stratum.baseline))) / strata.length;
    const arm = (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(strata.map((stratum) => rate(stratum.arm))) / strata.length;
    const change = (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(strata.map((stratum) => rate(stratum.arm) - rate(stratum.baseline))) / strata.length;
    const errorAt = (difference) => Math.sqrt((0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(strata.map((stratum) => varianceAt(stratum, difference)))) / strata.length;
    const limit = (z, side) => {
        // A hair from the estimate, where even tasks that always pass have some variance.
        const near = change + side * 1e-6;
        if (side * near >= 1)
            return side;
        return (0,_root_js__WEBPACK_IMPORTED_MODULE_1__/* .findRoot */ .w)((difference) => Math.abs(change - difference) - z * errorAt(difference), near, side);
    };
    return {
        baseline,
        arm,
        change,
        standardError: errorAt(change),
        interval: (z) => ({ low: limit(z, -1), high: limit(z, 1) }),
    };
}
/** The variance of one task's difference, at the likeliest two rates that differ by exactly this much. */
function varianceAt({ arm, baseline }, difference) {
    // Those rates are a root of a cubic, here in Farrington and Manning's closed form.
    const [p1, p2, ratio] = [rate(arm), rate(baseline), baseline.n / arm.n];
    const a = 1 + ratio;
    const b = -(a + p1 + ratio * p2 + difference * (ratio + 2));
    const c = difference * difference + difference * (2 * p1 + a) + p1 + ratio * p2;
    const d = -p1 * difference * (1 + difference);
    const shift = b / (3 * a);
    const v = shift * shift * shift - (b * c) / (6 * a * a) + d / (2 * a);
    const u = Math.sqrt(Math.max(0, shift * shift - c / (3 * a)));
    const angle = (Math.PI + Math.acos(clamp(v / (u * u * u) || 0, -1, 1))) / 3;
    const q1 = clamp(2 * u * Math.cos(angle) - shift, Math.max(0, difference), Math.min(1, 1 + difference));
    const q2 = q1 - difference;
    const total = arm.n + baseline.n;
    return Math.max(0, ((q1 * (1 - q1)) / arm.n + (q2 * (1 - q2)) / baseline.n) * (total / (total - 1)));
}
/**
 * If the arms are the same, each task's passes could have fallen to either of them. This counts how many of
 * those ways give the arm at most, and at least, the passes that it got.
 */
function exactTails(strata) {
    const { first, chances } = strata.map(hypergeometric).reduce(convolve, { first: 0, chances: [1] });
    const index = (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(strata.map(({ arm }) => arm.passed)) - first;
    return {
        less: (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(chances.slice(0, Math.max(0, index + 1))),
        greater: (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(chances.slice(Math.max(0, index))),
    };
}
function exactTest(strata) {
    const { less, greater } = exactTails(strata);
    return { p: Math.min(1, 2 * Math.min(less, greater)), direction: Math.sign(less - greater) };
}
function hypergeometric({ arm, baseline }) {
    const passes = arm.passed + baseline.passed;
    const first = Math.max(0, passes - baseline.n);
    const logs = [0];
    let [log, peak] = [0, 0];
    for (let x = first; x < Math.min(passes, arm.n); x++) {
        log += Math.log(((passes - x) * (arm.n - x)) / ((x + 1) * (baseline.n - passes + x + 1)));
        logs.push(log);
        peak = Math.max(peak, log);
    }
    const weights = logs.map((value) => Math.exp(value - peak));
    const total = (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(weights);
    return trimmed({ first, chances: weights.map((weight) => weight / total) });
}
function convolve(left, right) {
    const chances = new Array(left.chances.length + right.chances.length - 1).fill(0);
    for (let j = 0; j < right.chances.length; j++) {
        const q = right.chances[j] ?? 0;
        for (let i = 0; i < left.chances.length; i++)
            chances[i + j] = (chances[i + j] ?? 0) + (left.chances[i] ?? 0) * q;
    }
    return trimmed({ first: left.first + right.first, chances });
}
/** Tails too thin to matter would make a large run's test take minutes. */
function trimmed({ first, chances }) {
    const matters = (chance) => chance > 1e-20;
    const start = chances.findIndex(matters);
    return { first: first + start, chances: chances.slice(start, chances.findLastIndex(matters) + 1) };
}
/** Wilson's 95% interval for one pass rate. */
function wilsonInterval(tally) {
    const [z, { n }, p] = [(0,_normal_js__WEBPACK_IMPORTED_MODULE_2__/* .normalQuantile */ .Zl)(0.975), tally, rate(tally)];
    const [centre, reach] = [p + (z * z) / (2 * n), z * Math.sqrt((p * (1 - p)) / n + (z * z) / (4 * n * n))];
    const scaled = (value) => clamp(value / (1 + (z * z) / n), 0, 1);
    return { low: scaled(centre - reach), high: scaled(centre + reach) };
}


/***/ }),

/***/ 88215:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PW: () => (/* binding */ logPermutationTest),
/* harmony export */   _Z: () => (/* binding */ estimateRatio)
/* harmony export */ });
/* unused harmony export permutationScore */
/* harmony import */ var _normal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72160);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2303);


function momentsOf(strata) {
    const moments = { baseline: 0, arm: 0, v0: 0, v1: 0, v2: 0 };
    const weight = 1 / strata.length;
    for (const { arm, baseline } of strata) {
        const [a, b] = [(0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(arm) / arm.length, (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(baseline) / baseline.length];
        const scale = weight ** 2 / (arm.length + baseline.length - 1);
        const within = 1 / arm.length + 1 / baseline.length;
        moments.arm += weight * a;
        moments.baseline += weight * b;
        moments.v0 += scale * (a * a + within * (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(arm.map((value) => (value - a) ** 2)));
        moments.v1 += scale * a * b;
        moments.v2 += scale * (b * b + within * (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(baseline.map((value) => (value - b) ** 2)));
    }
    return moments;
}
function errorAt({ v0, v1, v2 }, ratio) {
    return Math.sqrt(Math.max(0, v0 - 2 * v1 * ratio + v2 * ratio ** 2));
}
/** The arm's mean over the baseline's, less 1, with Fieller's interval on the permutation variance. */
function estimateRatio(strata) {
    const moments = momentsOf(strata);
    const { arm, baseline, v0, v1, v2 } = moments;
    const ratio = arm / baseline;
    const interval = (z) => {
        // The ratios that are not rejected satisfy a * r² - 2 * b * r + c <= 0.
        const [a, b, c] = [baseline ** 2 - z * z * v2, arm * baseline - z * z * v1, arm ** 2 - z * z * v0];
        const reach = b + Math.sqrt(Math.max(0, b * b - a * c));
        return {
            low: (c > 0 ? Math.min(ratio, c / reach) : 0) - 1,
            high: a > 0 ? Math.max(ratio, reach / a) - 1 : Number.POSITIVE_INFINITY,
        };
    };
    return { baseline, arm, change: ratio - 1, standardError: errorAt(moments, ratio) / baseline, interval };
}
/** The difference of the means, in standard errors of its permutations within tasks. */
function permutationScore(strata) {
    const moments = momentsOf(strata);
    const error = errorAt(moments, 1);
    // Below this the error is only rounding, and every value is tied.
    return error > 1e-7 * Math.sqrt(moments.v0 + moments.v2) ? (moments.arm - moments.baseline) / error : 0;
}
/** On a log scale, so that neither one long trial nor one large task can decide it. */
function logPermutationTest(strata) {
    const score = permutationScore(strata.map(({ arm, baseline }) => {
        const typical = ((0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(arm) + (0,_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .c)(baseline)) / (arm.length + baseline.length) || 1;
        const scaled = (value) => Math.log(0.01 + value / typical);
        return { arm: arm.map(scaled), baseline: baseline.map(scaled) };
    }));
    return { p: 2 * (0,_normal_js__WEBPACK_IMPORTED_MODULE_1__/* .normalTail */ .WI)(Math.abs(score)), direction: Math.sign(score) };
}


/***/ }),

/***/ 39831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ findRoot)
/* harmony export */ });
const TOLERANCE = 1e-9;
/** Where a continuous function crosses zero, between a point at which it is negative and one at which it is not. */
function findRoot(f, negative, positive) {
    let [a, fa, b, fb] = [negative, f(negative), positive, f(positive)];
    let last = Number.NaN;
    // Ridders' method: as safe as bisection, and far quicker.
    for (let step = 0; step < 100 && Math.abs(b - a) > TOLERANCE; step++) {
        const middle = (a + b) / 2;
        const fm = f(middle);
        const x = middle - ((middle - a) * fm) / (Math.sqrt(fm * fm - fa * fb) || 1);
        const fx = f(x);
        if (fx === 0 || Math.abs(x - last) < TOLERANCE)
            return x;
        last = x;
        if (fm < 0)
            [a, fa] = [middle, fm];
        else
            [b, fb] = [middle, fm];
        if (fx < 0)
            [a, fa] = [x, fx];
        else
            [b, fb] = [x, fx];
    }
    return (a + b) / 2;
}


/***/ }),

/***/ 31650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ writeWhole)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A reader sees the old file or the new one, never half of it. */
function writeWhole(file, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.draft`, content, { flush: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.draft`, file);
}


/***/ }),

/***/ 83695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   no: () => (/* binding */ assess),
/* harmony export */   rz: () => (/* binding */ MOST_LOST),
/* harmony export */   wb: () => (/* binding */ spansMachines)
/* harmony export */ });
/* harmony import */ var _stats_proportions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2580);
/* harmony import */ var _stats_ratios_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88215);
/* harmony import */ var _stats_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2303);
/* harmony import */ var _levels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86407);
/* harmony import */ var _metrics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56152);
/* harmony import */ var _sample_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98815);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77905);







/** Past this share of lost pairs, those that remain may no longer be typical. */
const MOST_LOST = 0.2;
const SPEND_METRICS = { cost: "costUsd", tokens: "tokens", time: "wallMs" };
function assess(sample, levels, rules) {
    const { planned, compared, invalid } = sample.pairs;
    const isInvalid = compared === 0 || Math.max(invalid, planned - compared) > MOST_LOST * planned + 1e-9;
    const spendMetric = rules.spend ? SPEND_METRICS[rules.spend] : usualSpend(sample);
    if (sample.tasks.length === 0) {
        return {
            ground: planned === 0 ? "not run" : "too many lost",
            passRate: undefined,
            spendMetric,
            spend: undefined,
            spendDoubt: "unknown",
        };
    }
    const tallies = sample.tasks.map(({ baseline, arm }) => ({
        baseline: (0,_sample_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyOf */ .sv)(baseline),
        arm: (0,_sample_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyOf */ .sv)(arm),
    }));
    const weigh = (estimate, test, level, good) => {
        const { low, high } = estimate.interval(levels.interval);
        // The test keeps the report's promise, and the interval makes sure that the finding is about the mean.
        const side = low > 0 ? 1 : high < 0 ? -1 : 0;
        const isFound = !isInvalid && side !== 0 && side === test.direction && (0,_levels_js__WEBPACK_IMPORTED_MODULE_0__/* .isSignificant */ .oR)(test.p, level);
        const finding = isFound ? (side === good ? "better" : "worse") : "unclear";
        return { estimate, reading: { change: estimate.change, low, high, finding } };
    };
    const passRate = weigh((0,_stats_proportions_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateDifference */ .Yb)(tallies), (0,_stats_proportions_js__WEBPACK_IMPORTED_MODULE_4__/* .exactTest */ .mw)(tallies), levels.passRate, 1);
    const values = (0,_sample_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(sample, _metrics_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[spendMetric]);
    const spendDoubt = doubtAbout(spendMetric, values, sample);
    const spend = spendDoubt
        ? undefined
        : weigh((0,_stats_ratios_js__WEBPACK_IMPORTED_MODULE_5__/* .estimateRatio */ ._Z)(values), (0,_stats_ratios_js__WEBPACK_IMPORTED_MODULE_5__/* .logPermutationTest */ .PW)(values), levels.spend, -1);
    const nothingPassed = passRate.estimate.arm === 0 && passRate.estimate.baseline === 0;
    const comparing = (0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .groundFor */ .Z)(passRate.reading, spend?.reading, rules.margins);
    const ground = isInvalid ? "too many lost" : nothingPassed ? "nothing passed" : comparing;
    return { ground, passRate, spendMetric, spend, spendDoubt };
}
/** Cost, if every trial has one. A local server that bills nothing has none worth comparing. */
function usualSpend({ tasks }) {
    const allPriced = tasks.every(({ baseline, arm }) => [...baseline, ...arm].every((trial) => trial.costUsd !== null));
    return allPriced && tasks.some(({ baseline }) => baseline.some((trial) => trial.costUsd))
        ? "costUsd"
        : "tokens";
}
function doubtAbout(metric, values, sample) {
    const size = (strata) => (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .c)(strata.map(({ baseline, arm }) => Math.min(baseline.length, arm.length)));
    if (size(values) < (1 - MOST_LOST) * size(sample.tasks) - 1e-9)
        return "unknown";
    if (values.every(({ baseline }) => (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .c)(baseline) === 0))
        return "zero";
    return metric === "wallMs" && spansMachines(sample) ? "machines" : undefined;
}
/** Whether the arms ran on different hardware, so that a difference in time may be the hardware's. */
function spansMachines({ tasks, isPaired }) {
    return tasks.some(({ baseline, arm }) => isPaired
        ? arm.some((trial, index) => trial.host !== baseline[index]?.host)
        : arm.some((trial) => trial.host !== null));
}


/***/ }),

/***/ 25675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ parseFailOn),
/* harmony export */   g: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7119);
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83695);



const CONDITIONS = {
    worse: ({ comparisons }) => comparisons.some(({ passRate }) => passRate.finding === "worse"),
    "not-adopt": ({ verdict }) => verdict !== "ADOPT",
    inconclusive: ({ comparisons }) => comparisons.length === 0 || comparisons.some(({ verdict }) => verdict === "INCONCLUSIVE"),
};
function parseFailOn(text = "") {
    const names = Object.keys(CONDITIONS);
    const words = text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter((word) => word && word !== "none");
    const unknown = words.find((word) => !names.includes(word));
    if (unknown)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`fail-on has no condition "${unknown}". ${(0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(unknown, names)}`);
    return words;
}
/** Why a report should fail a build, with the exit code for it, if it should. */
function failureOf(report, failOn) {
    if (report.verdict === "INVALID")
        return { exitCode: 3, reason: "The verdict is INVALID." };
    const isBroken = report.cells.some((cell) => cell.errors + cell.invalid > _assess_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_LOST */ .rz * cell.trials);
    if (report.comparisons.length === 0 && isBroken)
        return { exitCode: 3, reason: "Over 20% of the trials were lost." };
    const deciding = report.comparisons.filter(({ judged }) => judged === report.verdicts[0]?.judged);
    const met = failOn.find((condition) => CONDITIONS[condition]({ ...report, comparisons: deciding }));
    return met && { exitCode: 1, reason: `The fail-on condition "${met}" is met.` };
}


/***/ }),

/***/ 86407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q7: () => (/* binding */ SHARES_TO_A_RESERVE),
  oR: () => (/* binding */ isSignificant),
  uJ: () => (/* binding */ looksOf),
  ZL: () => (/* binding */ stagesOf)
});

// EXTERNAL MODULE: ./src/stats/normal.ts
var normal = __webpack_require__(72160);
// EXTERNAL MODULE: ./src/stats/root.ts
var root = __webpack_require__(39831);
// EXTERNAL MODULE: ./src/stats/summary.ts
var summary = __webpack_require__(2303);
;// CONCATENATED MODULE: ./src/stats/sequential.ts



const GRID_STEPS = 60;
const known = new Map();
/**
 * The critical value at each look of a two-sided group-sequential test that has spent `alpha * t²` once the
 * fraction t of its data is in (Lan and DeMets, with Kim and DeMets's power family). Early looks ask for much
 * more than a single test would, and the last for little more.
 */
function boundaries(fractions, alpha) {
    const key = `${fractions}:${alpha}`;
    const values = known.get(key) ?? integrate(fractions, alpha);
    known.set(key, values);
    return values;
}
function integrate(fractions, alpha) {
    let points = [{ at: 0, chance: 1 }];
    return fractions.map((fraction, look) => {
        const before = fractions[look - 1] ?? 0;
        const spread = Math.sqrt(fraction - before);
        const toSpend = alpha * (fraction ** 2 - before ** 2);
        const crossing = (edge) => 2 * (0,summary/* sum */.c)(points.map(({ at, chance }) => chance * (0,normal/* normalTail */.WI)((edge - at) / spread)));
        const edge = (0,root/* findRoot */.w)((x) => Math.log(toSpend / crossing(x)), 0, 8 * Math.sqrt(fraction));
        const step = (2 * edge) / GRID_STEPS;
        const earlier = points;
        points = Array.from({ length: GRID_STEPS + 1 }, (_, index) => {
            const at = index * step - edge;
            const simpson = index === 0 || index === GRID_STEPS ? 1 : 2 + 2 * (index % 2);
            const density = (0,summary/* sum */.c)(earlier.map((from) => from.chance * (0,normal/* normalDensity */.kC)((at - from.at) / spread))) / spread;
            return { at, chance: (density * simpson * step) / 3 };
        });
        return edge / Math.sqrt(fraction);
    });
}

// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
;// CONCATENATED MODULE: ./src/verdict/levels.ts



/** A report's 5% chance of a false finding, shared out. The rest is a reserve, since spend's test is approximate. */
const FALSE_FINDINGS = { passRate: 0.03, spend: 0.015 };
const SHARES_TO_A_RESERVE = 9;
const MISSED_INTERVALS = 0.05;
const MOST_LOOKS = 5;
/** The repeats after which a run's data is looked at. A fixed run is looked at once. */
function stagesOf(repeats, stop) {
    const count = stop === "early" ? MOST_LOOKS : 1;
    return (0,collections/* unique */.Am)(Array.from({ length: count }, (_, look) => Math.ceil((repeats * (look + 1)) / count)));
}
function looksOf(repeats, stop, comparisons) {
    const stages = stagesOf(repeats, stop);
    const fractions = stages.map((stage) => stage / repeats);
    const at = (alpha, look) => boundaries(fractions, alpha)[look] ?? Number.POSITIVE_INFINITY;
    return stages.map((stage, look) => ({
        repeats: stage,
        levels: {
            passRate: at(FALSE_FINDINGS.passRate / comparisons, look),
            spend: at(FALSE_FINDINGS.spend / comparisons, look),
            interval: at(MISSED_INTERVALS, look),
        },
    }));
}
function isSignificant(p, level) {
    return p <= 2 * (0,normal/* normalTail */.WI)(level);
}


/***/ }),

/***/ 64298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fs: () => (/* binding */ repeatsToSettle),
/* harmony export */   MQ: () => (/* binding */ MOST_REPEATS_ADVISED),
/* harmony export */   bv: () => (/* binding */ chanceOfVerdict),
/* harmony export */   wY: () => (/* binding */ POWER)
/* harmony export */ });
/* harmony import */ var _stats_normal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72160);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77905);


/** The usual standard for planning a study. */
const POWER = 0.8;
const LADDER = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200];
const MOST_REPEATS_ADVISED = 200;
/** Ten equally likely values of a standard normal. */
const LUCK = Array.from({ length: 10 }, (_, index) => (0,_stats_normal_js__WEBPACK_IMPORTED_MODULE_1__/* .normalQuantile */ .Zl)((index + 0.5) / 10));
/** The chance that more data would end in a verdict, found by trying the verdict table on what it may look like. */
function chanceOfVerdict({ passRate, spend }, pairs, future, margins) {
    if (!passRate)
        return 0;
    const readings = ({ estimate }, level, good, slack) => {
        // With g times the data, an interval is what today's would be at z / √g.
        const shown = estimate.interval(future.levels.interval / Math.sqrt(future.growth));
        const strict = estimate.interval(level / Math.sqrt(future.growth));
        return LUCK.map((luck) => {
            const shift = luck * future.drift * estimate.standardError;
            const side = strict.low + shift > slack ? 1 : strict.high + shift < -slack ? -1 : 0;
            const finding = side === 0 ? "unclear" : side === good ? "better" : "worse";
            return { change: estimate.change + shift, low: shown.low + shift, high: shown.high + shift, finding };
        });
    };
    // The exact test counts whole passes, which costs it half of one.
    const passRates = readings(passRate, future.levels.passRate, 1, 1 / (pairs * future.growth));
    const spends = spend ? readings(spend, future.levels.spend, -1, 0) : [undefined];
    const settled = passRates.flatMap((pass) => spends.filter((cost) => (0,_table_js__WEBPACK_IMPORTED_MODULE_0__/* .groundFor */ .Z)(pass, cost, margins) !== "not settled"));
    return settled.length / (passRates.length * spends.length);
}
/** The repeats at which a new run would probably reach a verdict, if the gaps seen so far are real. */
function repeatsToSettle(assessment, size, levels, margins) {
    const present = size.pairs / size.tasks;
    const isEnough = (repeats) => {
        const growth = repeats / present;
        return (chanceOfVerdict(assessment, size.pairs, { growth, drift: 1 / Math.sqrt(growth), levels }, margins) >=
            POWER);
    };
    // More repeats never hurt, so the ladder can be halved until one rung is left.
    let rungs = LADDER.filter((repeats) => repeats > Math.ceil(present));
    let enough = null;
    while (rungs.length > 0) {
        const middle = rungs.length >> 1;
        if (isEnough(rungs[middle] ?? 0))
            [enough, rungs] = [rungs[middle] ?? null, rungs.slice(0, middle)];
        else
            rungs = rungs.slice(middle + 1);
    }
    return enough;
}


/***/ }),

/***/ 48939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ buildReport),
  T: () => (/* binding */ buildShardReport)
});

// EXTERNAL MODULE: ./src/results/run.ts
var results_run = __webpack_require__(17427);
// EXTERNAL MODULE: ./src/results/trial.ts
var results_trial = __webpack_require__(66794);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/names.ts
var names = __webpack_require__(23597);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
;// CONCATENATED MODULE: ./src/stats/pass-at-k.ts
/** The chances that, of k trials drawn from a task's, any passes (pass@k) and all do (pass^k). */
function passAtK({ passed, n }, k) {
    const allAmong = (count) => {
        let chance = 1;
        for (let drawn = 0; drawn < k; drawn++)
            chance *= Math.max(0, count - drawn) / (n - drawn);
        return chance;
    };
    return { any: 1 - allAmong(n - passed), all: allAmong(passed) };
}

// EXTERNAL MODULE: ./src/stats/summary.ts
var summary = __webpack_require__(2303);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/verdict/metrics.ts
var verdict_metrics = __webpack_require__(56152);
// EXTERNAL MODULE: ./src/verdict/sample.ts
var verdict_sample = __webpack_require__(98815);
;// CONCATENATED MODULE: ./src/verdict/cells.ts






const LARGEST_K = 5;
const LOSS_REASONS_KEPT = 3;
function summariseCells(study, model, judged, arms, tasks) {
    const planned = arms.filter((arm) => tasks.some((task) => study.plannedFor(model, arm).has(task)));
    const byArm = planned.map((arm) => ({
        arm,
        byTask: tasks.map((task) => study.trialsOf(model, arm, task)),
    }));
    const sizes = byArm.flatMap(({ byTask }) => byTask.map((trials) => trials.filter(results_trial/* isGraded */.gF).length));
    // One k for all arms, or their figures could not be set side by side.
    const k = sizes.reduce((least, size) => (size > 0 ? Math.min(least, size) : least), LARGEST_K);
    return byArm.map(({ arm, byTask }) => ({ model, arm, judged, ...summariseCell(byTask, k) }));
}
function summariseCell(byTask, k) {
    const trials = byTask.flat();
    const graded = trials.filter(results_trial/* isGraded */.gF);
    const passed = graded.filter((trial) => trial.outcome === "pass");
    const offered = shareOf(trials, (trial) => trial.exposure.offered);
    return {
        trials: trials.length,
        passed: passed.length,
        failed: graded.length - passed.length,
        errors: trials.filter((trial) => trial.outcome === "error").length,
        invalid: trials.filter((trial) => trial.outcome === "invalid").length,
        mean: (0,collections/* mapValues */.LG)(verdict_metrics/* METRICS */.Cb, (measure) => (0,summary/* mean */.i)((0,verdict_metrics/* knownValues */.s2)(graded, measure))),
        speed: (0,collections/* mapValues */.LG)(verdict_metrics/* SPEEDS */.Bq, (measure) => (0,summary/* mean */.i)((0,verdict_metrics/* knownValues */.s2)(graded, measure))),
        usage: {
            unknown: graded.length - (0,verdict_metrics/* knownValues */.s2)(graded, verdict_metrics/* METRICS */.Cb.tokens).length,
            partial: graded.filter((trial) => trial.usage.partial).length,
        },
        exposure: { checked: offered.of, offered: offered.count, unverified: graded.filter(isUnverified).length },
        used: shareOf(graded, (trial) => trial.exposure.used),
        toolErrors: toolErrors(graded),
        regressionFree: shareOf(graded, (trial) => trial.regressionFree),
        lintClean: shareOf(graded, (trial) => trial.lintClean),
        minimality: (0,summary/* mean */.i)((0,verdict_metrics/* knownValues */.s2)(passed, (trial) => trial.diff?.minimality ?? null)),
        tries: triesOf(byTask, k),
        confidentlyWrong: shareOf(graded, ({ regressionFree, gates }) => regressionFree === null ? null : regressionFree && gates.some((gate) => !gate.pass)),
        context: {
            tokens: (0,summary/* mean */.i)((0,verdict_metrics/* knownValues */.s2)(graded, ({ context }) => context?.tokens ?? null)),
            coverage: (0,summary/* mean */.i)((0,verdict_metrics/* knownValues */.s2)(graded, ({ context }) => context?.coverage ?? null)),
            fallbacks: shareOf(graded, ({ context }) => context?.fallback ?? null),
        },
        judging: judgingOf(trials),
        losses: [
            ...(0,collections/* groupBy */.$z)(trials.filter((trial) => !(0,results_trial/* isGraded */.gF)(trial)), (trial) => trial.reason ?? "unknown"),
        ]
            .map(([reason, same]) => ({ reason, count: same.length }))
            .sort((a, b) => b.count - a.count || (a.reason < b.reason ? -1 : 1))
            .slice(0, LOSS_REASONS_KEPT),
    };
}
function judgingOf(trials) {
    const votes = trials.flatMap((trial) => trial.votes);
    if (votes.length === 0)
        return null;
    const cast = votes.filter((vote) => vote.pass !== null);
    const total = (key) => cast.length === 0 || votes.some((vote) => vote[key] === null)
        ? null
        : (0,summary/* sum */.c)(votes.map((vote) => vote[key] ?? 0));
    const unanimous = shareOf(trials, (trial) => {
        const sides = trial.votes.map((vote) => vote.pass);
        return sides.length > 1 ? new Set(sides).size === 1 && sides[0] !== null : null;
    });
    const score = (0,summary/* mean */.i)(cast.flatMap((vote) => vote.score ?? []));
    return {
        unanimous,
        abstentions: votes.length - cast.length,
        score,
        tokens: total("tokens"),
        costUsd: total("costUsd"),
    };
}
function triesOf(byTask, k) {
    const tallies = byTask.map((trials) => (0,verdict_sample/* tallyOf */.sv)(trials.filter(results_trial/* isGraded */.gF))).filter(({ n }) => n > 0);
    const chances = tallies.map((tally) => passAtK(tally, k));
    const [any, all] = [(0,summary/* mean */.i)(chances.map((chance) => chance.any)), (0,summary/* mean */.i)(chances.map((chance) => chance.all))];
    return any === null || all === null ? null : { k, any, all };
}
function toolErrors(trials) {
    const known = trials.filter(({ tools }) => tools.errors !== null);
    return {
        count: (0,summary/* sum */.c)(known.map(({ tools }) => tools.errors ?? 0)),
        of: (0,summary/* sum */.c)(known.map(({ tools }) => tools.calls ?? 0)),
    };
}
function isUnverified(trial) {
    return trial.exposure.parts.some((part) => part.offered === null);
}
function shareOf(trials, flag) {
    const known = trials.map(flag).filter((value) => value !== null);
    return { count: known.filter(Boolean).length, of: known.length };
}

// EXTERNAL MODULE: ./src/stats/ratios.ts
var ratios = __webpack_require__(88215);
// EXTERNAL MODULE: ./src/verdict/assess.ts
var assess = __webpack_require__(83695);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/verdict/figures.ts
var figures = __webpack_require__(52724);
;// CONCATENATED MODULE: ./src/verdict/notes.ts









const WHY_STOPPED = {
    decided: "the verdict was known",
    futile: "the rest were unlikely to settle it",
    elsewhere: "these arms stopped against the run's own baseline",
};
const present = (notes) => notes.filter((note) => typeof note === "string");
/** What a reader must know about one comparison, so as not to be misled by it. */
function comparisonNotes(facts, assessment, sample, study) {
    if (facts.verdict === "INVALID")
        return [];
    const { stoppedEarly, pairs, spend } = facts;
    const trials = sample.tasks.flatMap(({ baseline, arm }) => [...baseline, ...arm]);
    const sides = ["baseline", "arm"].map((side) => ({
        name: facts[side],
        trials: sample.tasks.flatMap((task) => task[side]),
    }));
    const ofAll = (count) => `${count} of ${(0,system_text/* plural */.LS)(trials.length, "trial")}`;
    const unknown = trials.filter((trial) => verdict_metrics/* METRICS */.Cb[spend.metric](trial) === null).length;
    const partial = trials.filter((trial) => trial.usage.partial).length;
    const unverified = trials.filter(isUnverified).length;
    const crowded = trials.filter((trial) => trial.server?.otherClients).length;
    const throttled = trials.filter((trial) => trial.gpu?.throttling.length).length;
    const served = (0,collections/* unique */.Am)(trials.flatMap((trial) => trial.server?.models ?? [])).sort();
    const sizes = (0,collections/* unique */.Am)(sample.tasks.flatMap(({ baseline, arm }) => [baseline.length, arm.length]));
    const rigged = sample.tasks.filter(({ baseline, arm }) => arm.some(({ outcome }) => outcome === "pass") &&
        baseline.every(({ gates }) => gates.some(({ detail }) => detail?.startsWith(`${results_trial/* NEVER_CALLED */.lF} `)))).length;
    const tests = 2 * study.familyOf(facts.judged);
    const unproven = ({ low, high, finding }, title) => finding === "unclear" &&
        ((low ?? 0) > 0 || (high ?? 0) < 0) &&
        `The interval for ${title} leaves out zero, yet that is no finding: a finding must pass a stricter test, ` +
            `which keeps all ${tests} in this run together under a 5% chance of a false one.`;
    return present([
        unproven(facts.passRate, "pass rate"),
        assessment.spend && unproven(spend, figures/* FIGURES */.SL[spend.metric].title),
        spend.finding !== "unclear" &&
            (spend.high ?? Number.POSITIVE_INFINITY) - (spend.low ?? -1) < 0.01 &&
            `The interval for ${figures/* FIGURES */.SL[spend.metric].title} is so narrow because repeats of a task hardly varied. Other tasks would give another figure.`,
        rigged > 0 &&
            `${(0,system_text/* plural */.LS)(rigged, "task")} required a tool that ${facts.baseline} never called. If it has no such tool, the gate alone gave ${facts.arm} its lead there.`,
        stoppedEarly &&
            `Stopped early, after ${(0,system_text/* plural */.LS)(stoppedEarly.repeats, "repeat")}, because ` +
                `${WHY_STOPPED[stoppedEarly.why]}. ` +
                "The intervals allow for that; the estimates may flatter.",
        sample.excused > 0 &&
            `The run stopped at its budget with ${(0,system_text/* plural */.LS)(sample.excused, "pair")} to go, and is judged on those that ran. Run it again to go on.`,
        pairs.compared < pairs.planned &&
            `${pairs.planned - pairs.compared} of ${pairs.planned} pairs were lost and are left out.`,
        unknown > 0 &&
            `${ofAll(unknown)} have unknown ${figures/* FIGURES */.SL[spend.metric].title}, and are left out of that figure` +
                `${assessment.spendDoubt === "unknown" ? ". That is over 20% of the pairs, so it decides nothing" : ""}.`,
        ...sides.flatMap(({ name, trials }) => [unfinished(name, trials), toolTrouble(name, trials)]),
        ...["baseline", "arm"].map((side) => repeatsItself(sample.tasks.map((task) => task[side])) &&
            `${facts[side]} gave a task the same context in every repeat. That makes the result sure for these tasks, and no surer for others.`),
        partial > 0 && `${ofAll(partial)} were cut off in mid-request, and spent more than is counted.`,
        crowded > 0 &&
            `The server had other clients or models during ${ofAll(crowded)}, which may show in the times.`,
        throttled > 0 && `The GPU was throttled during ${ofAll(throttled)}, which may show in the times.`,
        served.length > 1 && `The replies named several models: ${(0,system_text/* listed */.KE)(served.slice(0, 5))}.`,
        unverified > 0 &&
            `Exposure is unverified in ${ofAll(unverified)}: their requests did not pass the meter.`,
        (0,assess/* spansMachines */.wb)(sample) &&
            "Time is compared across machines, so it may show the hardware and decides nothing.",
        sizes.length > 1 &&
            "Tasks weigh equally here, though their trials differ in number; each arm's own figures are plain means.",
        ranApart(facts, study.results.run.plans) &&
            "The two arms were started by different commands, not side by side, so a drift of the rig would pass for an effect.",
    ]);
}
/** Failures that no gate saw: a limit or a crash can decide a comparison, and the reader should know if one did. */
function unfinished(arm, trials) {
    const stopped = trials.filter((trial) => trial.outcome === "fail" && trial.gates.length === 0 && trial.reason);
    const [commonest] = [...(0,collections/* groupBy */.$z)(stopped, (trial) => trial.reason ?? "")].sort(([a, x], [b, y]) => y.length - x.length || (a < b ? -1 : 1));
    const silent = stopped.filter(({ usage }) => usage.partial && usage.requests === 1).length;
    const stall = silent > 0
        ? ` In ${silent} the model never finished a reply: if its server stalled, set idle-timeout, which makes that an error.`
        : "";
    return (commonest !== undefined &&
        `${stopped.length} of ${(0,system_text/* plural */.LS)(trials.length, "trial")} of ${arm} failed before grading, most often with "${(0,system_text/* oneLine */.TN)(commonest[0], 200)}"${stall}`);
}
function toolTrouble(arm, trials) {
    const { count, of } = toolErrors(trials);
    return (count > of / 2 &&
        `${count} of the ${of} tool calls of ${arm} ended in an error. If a server is at fault, its messages are in the trajectories.`);
}
/** Whether some command ran trials of one of the two arms that no earlier one had planned for both. */
function ranApart({ model, arm, baseline }, plans) {
    const own = plans.filter((plan) => plan.startedAt && plan.models.includes(model));
    const armsOf = (plan) => [arm, baseline].filter((name) => plan.arms.includes(name)).length;
    return own.some((plan, index) => {
        const together = own
            .slice(0, index)
            .filter((earlier) => armsOf(earlier) === 2 && earlier.repeats >= plan.repeats);
        return (armsOf(plan) === 1 &&
            plan.tasks.some((task) => !together.some((earlier) => earlier.tasks.includes(task))));
    });
}
/** What a reader must know about the whole run. */
function runNotes({ results, rules, matchups }, isTaskSubset) {
    const { plans, aa } = results.run;
    const concurrency = Math.max(...plans.map((plan) => plan.concurrency));
    const extraLooks = countExtraLooks(plans);
    const missing = (0,results_run/* missingShards */.Q0)(results.run);
    return present([
        results.trials.some((trial) => trial.simulated) &&
            "The model is simulated: this shows how liftbench works, and nothing about any real model.",
        results.run.derived === "regrade" &&
            "These trials were graded again after they ran. If the gates were changed to suit the results, a finding is only a hint.",
        aa && "This is an A/A run: both arms are the baseline, so every gap is the noise of the rig.",
        results.origin &&
            `These results come from ${results.origin}, whose arms did not run side by side. Exposure is unknown: nothing shows that an arm's change reached the model.`,
        missing.length > 0 &&
            `Missing: ${missing.length > 1 ? "shards" : "shard"} ${(0,system_text/* listed */.KE)(missing)}. Those trials count as lost.`,
        matchups.length > 0 &&
            extraLooks > 0 &&
            `This run was extended, re-ruled or taken up after a budget ${(0,system_text/* plural */.LS)(extraLooks, "time")}. Each is a second look at the data: ` +
                `if a result prompted it, it adds up to 5% to the chance of a false finding.${rules.stop === "fixed" ? " To look safely, plan with stop: early." : ""}`,
        matchups.length === 0 &&
            (0,results_run/* plannedNames */.$u)(results.run, "arm").length > 1 &&
            !(0,results_run/* plannedNames */.$u)(results.run, "arm").includes(results.run.baseline) &&
            `The baseline, ${results.run.baseline}, was not run. To compare with another arm, use report --baseline.`,
        new Set(plans.flatMap(({ sandbox }) => (sandbox ? [sandbox === "bubblewrap"] : []))).size > 1 &&
            "Some trials ran in a sandbox and some did not. If that made a difference, these figures blend two rigs.",
        isTaskSubset &&
            matchups.length > 0 &&
            "These are some of the run's tasks. If they were picked after seeing the results, a finding is only a hint.",
        plans.some((plan) => plan.sandbox === "missing") &&
            "There was no sandbox, so nothing kept the agent from looking for the hidden tests.",
        !results.origin &&
            results.trials.some((trial) => trial.countedBy === "agent") &&
            "Tokens, cost and tool calls are the agent's own figures where its traffic did not pass the meter. Agents miss some of their requests.",
        concurrency > 1 &&
            `${concurrency} blocks ran at once, so times and speeds include waiting for one another, and energy is not one trial's own: they are unfit to compare with other runs.`,
    ]);
}
/** How many later commands changed the size or the rules of a comparison that an earlier one had begun. */
function countExtraLooks(plans) {
    const real = plans.filter((plan) => plan.startedAt);
    const changes = (earlier, later) => {
        const shares = (key) => later[key].filter((name) => earlier[key].includes(name)).length;
        const grows = earlier.budgetStop !== null || later.repeats > earlier.repeats || shares("tasks") < later.tasks.length;
        const isSamePart = earlier.shard?.index === later.shard?.index && shares("models") > 0 && shares("arms") > 1;
        return isSamePart && (grows || (0,hash/* digest */.b)(later.rules) !== (0,hash/* digest */.b)(earlier.rules));
    };
    return real.filter((later, index) => real.slice(0, index).some((earlier) => changes(earlier, later)))
        .length;
}
/** A server asked directly often has one reply to a question, which shows as one size and one coverage. */
function repeatsItself(byTask) {
    const replies = byTask.map((trials) => (0,collections/* unique */.Am)(trials.map(({ context }) => JSON.stringify(context))));
    return (byTask.some((trials) => trials.length > 1) &&
        byTask.flat().every((trial) => trial.countedBy === "tokenizer") &&
        replies.every((distinct) => distinct.length <= 1));
}

// EXTERNAL MODULE: ./src/verdict/outlook.ts
var outlook = __webpack_require__(64298);
;// CONCATENATED MODULE: ./src/verdict/sentence.ts



const SPEND_WORDS = {
    tokens: { less: "fewer tokens", more: "more tokens" },
    costUsd: { less: "lower cost", more: "higher cost" },
    wallMs: { less: "less time", more: "more time" },
};
/** One plain sentence that leads with what is settled, and names the number of tasks. */
function sentenceFor(facts, assessment, margins) {
    const { passRate, ground } = assessment;
    if (ground === "not run")
        return "the budget was spent before any of its tasks ran";
    if (ground === "too many lost" || !passRate)
        return losses(facts);
    const { count, of } = facts.used;
    const unused = of > 0 && count === 0 ? `the change was never used (0 of ${(0,system_text/* plural */.LS)(of, "trial")}); ` : "";
    return unused + clauses(facts, assessment, passRate, margins).join("; ");
}
function clauses(facts, assessment, passRate, margins) {
    const { estimate, reading } = passRate;
    const onTasks = `on ${(0,system_text/* plural */.LS)(facts.tasks, "task")}`;
    const passes = `passes ${(0,figures/* percent */.KN)(estimate.arm)} against ${(0,figures/* percent */.KN)(estimate.baseline)} (${(0,figures/* signed */.x8)(reading.change)} points, ${(0,figures/* range */.y1)(reading)})`;
    const spends = spendPhrase(facts, assessment, margins);
    const margin = `${(0,figures/* hundredths */.ik)(margins.passRate)} points`;
    switch (assessment.ground) {
        case "nothing passed":
            return [`neither arm passed a trial ${onTasks}: the tasks are too hard, or a gate is broken`];
        case "passes more, spends more":
            return [`${passes} ${onTasks}, but with ${spends}`, perPass(facts)];
        case "spends less":
            return [`${spends} ${onTasks}`, `${passes}, so a drop of ${margin} is ruled out`];
        case "spends more":
            return [`${spends} ${onTasks}`, `${passes}, so a gain of ${margin} is ruled out`];
        case "no effect":
        case "no gain":
            return [
                `${assessment.ground} worth having ${onTasks}: a gain of ${margin} and a saving of ${(0,figures/* percent */.KN)(margins.spend)} are both ruled out`,
                `${passes}, with ${spends}`,
            ];
        case "not settled":
            return [
                ...leadOfOpen(assessment, passRate, margins, { passes, spends, onTasks }),
                ...notRuledOut(assessment, passRate, margins),
                advice(facts, assessment),
            ];
        default:
            return [`${passes} ${onTasks}, with ${spends}`];
    }
}
function spendPhrase(facts, { spend, spendMetric, spendDoubt }, margins) {
    const { title } = figures/* FIGURES */.SL[spendMetric];
    if (!spend && spendDoubt !== "unknown")
        return `${title} not comparable`;
    const { change: seen } = facts.spend;
    if (!spend)
        return seen === null
            ? `${title} unknown`
            : `${title} unknown in too many trials to count (${(0,figures/* signed */.x8)(seen)}% in the rest)`;
    const { change, low, high, finding } = spend.reading;
    if (finding !== "unclear") {
        return `${(0,figures/* percent */.KN)(change)} ${SPEND_WORDS[spendMetric][change < 0 ? "less" : "more"]} (${(0,figures/* range */.y1)(spend.reading)})`;
    }
    if (low > -margins.spend && high < margins.spend)
        return `about the same ${title}`;
    if (low > 0 || high < 0)
        return `${title} ${(0,figures/* signed */.x8)(change)}% (${(0,figures/* range */.y1)(spend.reading)}, short of the stricter test for a finding)`;
    return `no clear change in ${title} (${(0,figures/* signed */.x8)(change)}%, ${(0,figures/* range */.y1)(spend.reading)})`;
}
function leadOfOpen({ spend }, { reading }, margins, words) {
    const { passes, spends, onTasks } = words;
    const isSpendSettled = spend && (spend.reading.finding !== "unclear" || spends.startsWith("about the same"));
    if (isSpendSettled)
        return [`${spends} ${onTasks}`, passes];
    const ruledOut = [
        reading.low > -margins.passRate && "a drop",
        reading.high < margins.passRate && "a gain",
    ].filter((what) => what !== false);
    const lead = ruledOut.length > 0
        ? `${(0,system_text/* listed */.KE)(ruledOut, "or")} of ${(0,figures/* hundredths */.ik)(margins.passRate)} points is ruled out`
        : "nothing is settled";
    return [`${lead} ${onTasks}`, `${passes}, with ${spends}`];
}
function notRuledOut({ spend }, { reading }, margins) {
    const mayBeCheaper = spend?.reading.finding === "unclear" && spend.reading.low <= -margins.spend;
    const open = [
        reading.low <= -margins.passRate && `a drop of up to ${(0,figures/* hundredths */.ik)(reading.low)} points`,
        reading.high >= margins.passRate && `a gain of up to ${(0,figures/* hundredths */.ik)(reading.high)} points`,
        mayBeCheaper && `a saving of up to ${(0,figures/* percent */.KN)(spend.reading.low)}`,
    ].filter((what) => what !== false);
    const shortOfProof = reading.low > 0 || reading.high < 0 ? ["that gap falls short of the stricter test for a finding"] : [];
    return [...shortOfProof, ...(open.length > 0 ? [`${(0,system_text/* listed */.KE)(open, "or")} is not ruled out`] : [])];
}
function advice({ repeatsToSettle }, { spendDoubt }) {
    if (repeatsToSettle === null && spendDoubt)
        return 'more repeats will not help until "spend" is something that can be compared';
    if (repeatsToSettle === null)
        return `even ${outlook/* MOST_REPEATS_ADVISED */.MQ} repeats would probably not settle it`;
    return `about ${repeatsToSettle} repeats would settle it`;
}
function perPass({ spend: { metric }, spendPerPass: { arm, baseline } }) {
    const against = baseline === null ? "and the baseline passed none" : `against ${(0,figures/* figure */.vP)(metric, baseline)}`;
    return `${figures/* FIGURES */.SL[metric].title} per passed trial: ${(0,figures/* figure */.vP)(metric, arm)}, ${against}`;
}
function losses({ pairs }) {
    const { planned, compared, invalid, missing } = pairs;
    const lost = planned - compared;
    const causes = [
        [invalid, "invalid"],
        [Math.max(0, lost - invalid - missing), "to errors"],
        [missing, "never run"],
    ].flatMap(([count, cause]) => (count ? [`${count} ${cause}`] : []));
    return `${lost} of ${(0,system_text/* plural */.LS)(planned, "planned pair")} ${lost === 1 ? "was" : "were"} lost (${causes.join(", ")}), too many for the rest to be trusted`;
}

// EXTERNAL MODULE: ./src/verdict/stopping.ts
var stopping = __webpack_require__(76957);
// EXTERNAL MODULE: ./src/verdict/table.ts
var table = __webpack_require__(77905);
;// CONCATENATED MODULE: ./src/verdict/comparison.ts











const UNKNOWN = { baseline: null, arm: null, change: null, low: null, high: null };
function compare(study, matchup, onlyTasks) {
    const { margins } = study.rules;
    const { sample, look, stop } = sampleAtStop(study, matchup, onlyTasks);
    const assessment = (0,assess/* assess */.no)(sample, look.levels, study.rules);
    const metrics = (0,collections/* mapValues */.LG)(verdict_metrics/* METRICS */.Cb, (measure) => {
        const values = (0,verdict_sample/* valuesOf */.sm)(sample, measure);
        const estimate = values.length > 0 ? (0,ratios/* estimateRatio */._Z)(values) : undefined;
        return estimate ? compared(estimate, estimate.interval(look.levels.interval)) : UNKNOWN;
    });
    const { passRate: passes, spendMetric, ground } = assessment;
    const passRate = passes ? compared(passes.estimate, passes.reading) : UNKNOWN;
    const size = { pairs: sample.pairs.compared, tasks: sample.tasks.length };
    const { levels: usualLevels } = study.looksOf(matchup, "fixed")[0];
    const facts = {
        ...matchup,
        verdict: table/* VERDICTS */.b[ground],
        ground,
        passRate: { ...passRate, finding: passes?.reading.finding ?? "unclear" },
        spend: {
            metric: spendMetric,
            ...metrics[spendMetric],
            finding: assessment.spend?.reading.finding ?? "unclear",
        },
        metrics,
        spendPerPass: spendPerPass(assessment),
        tasks: sample.tasks.length,
        pairs: sample.pairs,
        used: shareOf(sample.tasks.flatMap((task) => task.arm), (trial) => trial.exposure.used),
        flipped: flippedTasks(sample),
        stoppedEarly: stop ?? null,
        repeatsToSettle: ground === "not settled" ? (0,outlook/* repeatsToSettle */.Fs)(assessment, size, usualLevels, margins) : null,
    };
    return {
        ...facts,
        summary: sentenceFor(facts, assessment, margins),
        notes: comparisonNotes(facts, assessment, sample, study),
    };
}
/** A comparison's trials as far as it ran, and the evidence that it needs there. */
function sampleAtStop(study, matchup, onlyTasks, stricterBy = 1) {
    const stop = stopOf(study, matchup);
    const looks = study.looksOf(matchup, study.rules.stop, stricterBy);
    const look = (looks.find(({ repeats }) => repeats === stop?.repeats) ?? looks.at(-1));
    const sample = (0,verdict_sample/* sampleOf */.uV)(study, matchup, look.repeats, onlyTasks);
    excuseUnrun(sample);
    return { sample, look, stop };
}
/** Blocks that a budget kept from running were never going to run, and are not lost. */
function excuseUnrun({ pairs, excused }) {
    pairs.planned -= excused;
    pairs.missing -= excused;
}
/** Against another baseline than the run's own, two arms can be compared as far as both ran. */
function stopOf(study, matchup) {
    const { model, arm, baseline } = matchup;
    if (study.matchups.some((own) => own.model === model && own.arm === arm && own.baseline === baseline)) {
        return (0,stopping/* earlyStop */.k)(study, matchup);
    }
    const stops = (0,stopping/* stoppedArms */.P)(study, model, matchup.judged);
    const reached = [arm, baseline].flatMap((name) => stops.get(name)?.repeats ?? []);
    return reached.length > 0 ? { repeats: Math.min(...reached), why: "elsewhere" } : undefined;
}
/** A ratio to a baseline of zero has no value. */
function compared({ baseline, arm, change }, { low, high }) {
    if (!Number.isFinite(change))
        return { ...UNKNOWN, baseline, arm };
    return { baseline, arm, change, low, high: Number.isFinite(high) ? high : null };
}
function spendPerPass({ passRate, spend }) {
    const of = (side) => spend && passRate?.estimate[side] ? spend.estimate[side] / passRate.estimate[side] : null;
    return { baseline: of("baseline"), arm: of("arm") };
}
function flippedTasks({ tasks }) {
    const lean = ({ passed, n }) => Math.sign(2 * passed - n);
    return tasks
        .map(({ task, baseline, arm }) => ({ task, baseline: (0,verdict_sample/* tallyOf */.sv)(baseline), arm: (0,verdict_sample/* tallyOf */.sv)(arm) }))
        .filter(({ baseline, arm }) => lean(baseline) * lean(arm) < 0);
}

;// CONCATENATED MODULE: ./src/verdict/health.ts

function idleTasks(study, model, arms, tasks) {
    return tasks.flatMap((task) => {
        const byArm = arms
            .filter((arm) => study.plannedFor(model, arm).has(task))
            .map((arm) => study.trialsOf(model, arm, task).filter(results_trial/* isGraded */.gF));
        const trials = byArm.flat();
        const always = trials[0]?.outcome === "pass" ? "pass" : "fail";
        // An arm that lost all of its trials might have differed, and one trial is no habit.
        const isIdle = byArm.every((own) => own.length > 0) && trials.every(({ outcome }) => outcome === always);
        return isIdle && trials.length > 1 ? [{ model, task, always, trials: trials.length }] : [];
    });
}

// EXTERNAL MODULE: ./src/stats/proportions.ts
var proportions = __webpack_require__(2580);
;// CONCATENATED MODULE: ./src/verdict/leaderboard.ts







/** The pairs to test grow as the square of the arms, and the evidence that each needs grows with them. */
const MOST_ARMS = 30;
/** Ranks three or more arms by pass rate. Every pair is tested, at a level shared among all the pairs. */
function leaderboardOf(study, model, judged, arms, tasks) {
    const entrants = arms
        .map((arm) => ({
        arm,
        trials: tasks.flatMap((task) => study.trialsOf(model, arm, task)).filter(results_trial/* isGraded */.gF),
    }))
        .filter(({ trials }) => trials.length > 0);
    if (entrants.length < 3 || entrants.length > MOST_ARMS)
        return undefined;
    const contexts = entrants.flatMap(({ trials }) => trials.map((trial) => (trial.agent?.name ?? "oneshot") === "oneshot" && trial.context));
    const tokenizer = contexts.every(Boolean) ? (contexts[0] || undefined)?.tokenizer : undefined;
    const beats = (arm, baseline) => {
        const { sample, look } = sampleAtStop(study, { model, arm, baseline, judged }, new Set(tasks), study.armCount / 2);
        return (0,assess/* assess */.no)(sample, look.levels, study.rules).passRate?.reading.finding === "better";
    };
    const ranked = entrants
        .map(({ arm, trials }) => {
        const tally = (0,verdict_sample/* tallyOf */.sv)(trials);
        const tokens = (0,verdict_metrics/* knownValues */.s2)(trials, (trial) => tokenizer ? (trial.context?.tokens ?? null) : verdict_metrics/* METRICS */.Cb.tokens(trial));
        const coverage = (0,summary/* mean */.i)((0,verdict_metrics/* knownValues */.s2)(trials, (trial) => trial.context?.coverage ?? null));
        const totalTokens = tokens.length === trials.length ? (0,summary/* sum */.c)(tokens) : null;
        return { arm, ...tally, ...(0,proportions/* wilsonInterval */.YV)(tally), meanTokens: (0,summary/* mean */.i)(tokens), totalTokens, coverage };
    })
        .sort((a, b) => b.passed / b.n - a.passed / a.n || (a.meanTokens ?? 0) - (b.meanTokens ?? 0));
    const rows = ranked.map((row, rank) => ({
        ...row,
        beats: ranked
            .slice(rank + 1)
            .map(({ arm }) => arm)
            .filter((lower) => beats(row.arm, lower)),
    }));
    return { model, judged, tokenizer: tokenizer ?? null, rows };
}

;// CONCATENATED MODULE: ./src/verdict/overall.ts


const WORST_FIRST = ["INVALID", "SKIP", "INCONCLUSIVE", "SITUATIONAL", "ADOPT"];
const SETTLED_FIRST = ["ADOPT", "SITUATIONAL", "SKIP", "INCONCLUSIVE", "INVALID"];
function armVerdicts(comparisons) {
    const groups = (0,collections/* groupBy */.$z)(comparisons, ({ arm, baseline, judged }) => JSON.stringify([arm, baseline, judged]));
    return [...groups.values()].flatMap((group) => group
        .slice(0, 1)
        .map(({ arm, baseline, judged, verdict, summary }) => group.length === 1
        ? { arm, baseline, judged, verdict, summary }
        : { arm, baseline, judged, ...acrossModels(group) }));
}
function acrossModels(comparisons) {
    const verdicts = SETTLED_FIRST.filter((verdict) => comparisons.some((c) => c.verdict === verdict));
    const where = verdicts.flatMap((verdict) => [
        ...(0,collections/* groupBy */.$z)(comparisons.filter((c) => c.verdict === verdict), (c) => c.ground),
    ].map(([ground, same]) => {
        const models = (0,system_text/* listed */.KE)(same.map(({ model }) => model));
        return verdicts.length > 1 ? `${verdict} on ${models} (${ground})` : `${ground} on ${models}`;
    }));
    const tasks = (0,system_text/* plural */.LS)(Math.max(...comparisons.map((comparison) => comparison.tasks)), "task");
    const unused = comparisons.every(({ used }) => used.of > 0 && used.count === 0);
    const summary = `${unused ? "the change was never used; " : ""}${where.join("; ")}, over ${tasks}`;
    return { verdict: combine(verdicts), summary };
}
function combine(verdicts) {
    if (verdicts.includes("INVALID"))
        return "INVALID";
    if (verdicts.includes("SITUATIONAL") || (verdicts.includes("ADOPT") && verdicts.includes("SKIP")))
        return "SITUATIONAL";
    return verdicts.includes("INCONCLUSIVE") ? "INCONCLUSIVE" : (verdicts[0] ?? "INCONCLUSIVE");
}
/** Judged verdicts come last, so that the first is a deterministic one wherever there is any. */
function worstFirst(verdicts) {
    return verdicts.toSorted((a, b) => Number(a.judged) - Number(b.judged) || WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
}

// EXTERNAL MODULE: ./src/verdict/study.ts
var verdict_study = __webpack_require__(41936);
;// CONCATENATED MODULE: ./src/verdict/report.ts












/** A pure function of what a result folder holds. */
function buildReport(results, view = {}) {
    const real = results.trials.filter((trial) => !trial.replayed);
    if (real.length === results.trials.length)
        return reportOn(results, view);
    const note = "Replayed trials ran on recorded replies, and are no evidence.";
    if (real.length === 0)
        return withoutVerdict(reportOn(results, view), `This is a replay. ${note}`);
    const report = reportOn({ ...results, trials: real }, view);
    return { ...report, notes: [...report.notes, `${note} They are left out.`] };
}
function reportOn(results, view) {
    const { run } = results;
    const namesOf = (kind) => (0,results_run/* plannedNames */.$u)(run, kind);
    const [models, arms, tasks] = [
        (0,names/* pickNames */.Y)("model", namesOf("model"), view.model),
        (0,names/* pickNames */.Y)("arm", namesOf("arm"), view.arm),
        (0,names/* pickNames */.Y)("task", namesOf("task"), view.task),
    ];
    const { baseline = run.baseline } = view;
    if (view.baseline !== undefined && !namesOf("arm").includes(baseline)) {
        throw new errors/* UsageError */.eb(`There is no arm "${baseline}". ${(0,nearest/* suggest */.Z)(baseline, namesOf("arm"))}`);
    }
    const study = new verdict_study/* Study */.e(results, baseline);
    const matchups = study
        .matchupsAgainst(baseline)
        .filter((m) => models.includes(m.model) && arms.includes(m.arm));
    const picked = new Set(tasks);
    const comparisons = matchups
        .filter((matchup) => study.tasksOf(matchup).some(({ task }) => picked.has(task)))
        .map((matchup) => compare(study, matchup, picked));
    const shownArms = namesOf("arm").filter((arm) => arms.includes(arm) || comparisons.some((c) => c.baseline === arm));
    const groups = models.flatMap((model) => [false, true].map((judged) => ({
        model,
        judged,
        own: tasks.filter((task) => study.isJudged(task) === judged),
    })));
    const verdicts = worstFirst(armVerdicts(comparisons));
    return {
        format: results_trial/* FORMAT */.uB,
        name: run.name,
        simulated: results.trials.some((trial) => trial.simulated),
        verdict: verdicts[0]?.verdict ?? null,
        verdicts,
        margins: study.rules.margins,
        notes: runNotes(study, tasks.length < namesOf("task").length && !results.origin),
        cells: groups.flatMap(({ model, judged, own }) => summariseCells(study, model, judged, shownArms, own)),
        leaderboards: groups.flatMap(({ model, judged, own }) => leaderboardOf(study, model, judged, shownArms, own) ?? []),
        comparisons,
        idleTasks: models.flatMap((model) => idleTasks(study, model, shownArms, tasks)),
    };
}
/** One shard holds too little of its run for a verdict, and is not broken for that. */
function buildShardReport(results) {
    const advice = "This is one shard. For a verdict, give all the shards' folders to liftbench report.";
    return withoutVerdict(buildReport(results), advice);
}
function withoutVerdict(report, why) {
    const notes = report.notes.filter((note) => !note.startsWith("Missing:"));
    const cells = report.cells.filter((cell) => cell.trials > 0);
    return {
        ...report,
        verdict: null,
        verdicts: [],
        cells,
        leaderboards: [],
        comparisons: [],
        idleTasks: [],
        notes: [...notes, why],
    };
}


/***/ }),

/***/ 98815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   sv: () => (/* binding */ tallyOf),
/* harmony export */   uV: () => (/* binding */ sampleOf)
/* harmony export */ });
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);

function sampleOf(study, matchup, upToRepeat, only) {
    const { isPaired } = study;
    const pairs = { planned: 0, compared: 0, invalid: 0, missing: 0 };
    const tasks = [];
    let excused = 0;
    for (const { task, repeats } of study.tasksOf(matchup)) {
        if (only && !only.has(task))
            continue;
        const [baseline, arm] = [matchup.baseline, matchup.arm].map((name) => study.trialsOf(matchup.model, name, task));
        const missingBefore = pairs.missing;
        const sample = isPaired
            ? pairUp({ baseline, arm }, Math.min(repeats, upToRepeat), pairs)
            : keepApart({ baseline, arm }, study.results.origin ? undefined : repeats, pairs);
        for (let repeat = 1; pairs.missing > missingBefore && repeat <= Math.min(repeats, upToRepeat); repeat++) {
            const isWhole = [baseline, arm].every((side) => side.some((trial) => trial.repeat === repeat));
            if (!isWhole && study.isExcused(matchup.model, task, repeat))
                excused++;
        }
        if (sample.arm.length > 0 && sample.baseline.length > 0)
            tasks.push({ task, ...sample });
    }
    return { tasks, isPaired, pairs, excused: Math.min(excused, pairs.missing) };
}
/** A pair that loses either trial leaves whole. */
function pairUp(trials, repeats, pairs) {
    const byRepeat = (some) => {
        const placed = [];
        for (const trial of some)
            placed[trial.repeat] = trial;
        return placed;
    };
    const [baselines, arms] = [byRepeat(trials.baseline), byRepeat(trials.arm)];
    const kept = { baseline: [], arm: [] };
    for (let repeat = 1; repeat <= repeats; repeat++) {
        const [baseline, arm] = [baselines[repeat], arms[repeat]];
        pairs.planned++;
        if (baseline?.outcome === "invalid" || arm?.outcome === "invalid")
            pairs.invalid++;
        if (!baseline || !arm)
            pairs.missing++;
        if (!baseline || !arm || !(0,_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .isGraded */ .gF)(baseline) || !(0,_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .isGraded */ .gF)(arm))
            continue;
        pairs.compared++;
        kept.baseline.push(baseline);
        kept.arm.push(arm);
    }
    return kept;
}
/** Trials that did not run side by side have no partners, so each graded one counts. The worse-off arm sets the loss. */
function keepApart(trials, repeats, pairs) {
    const experiments = new Set(trials.arm.map((trial) => trial.experiment));
    const ownBaseline = trials.baseline.filter((trial) => trial.experiment === undefined || experiments.has(trial.experiment));
    const sides = [ownBaseline, trials.arm];
    const fewest = (count) => Math.min(...sides.map(count));
    const present = fewest((side) => side.length);
    const planned = repeats ?? present;
    pairs.planned += planned;
    pairs.missing += Math.max(0, planned - present);
    pairs.compared += Math.min(planned, fewest((side) => side.filter(_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .isGraded */ .gF).length));
    pairs.invalid += Math.max(...sides.map((side) => side.filter((trial) => trial.outcome === "invalid").length));
    return { baseline: ownBaseline.filter(_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .isGraded */ .gF), arm: trials.arm.filter(_results_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .isGraded */ .gF) };
}
function tallyOf(trials) {
    return { passed: trials.filter((trial) => trial.outcome === "pass").length, n: trials.length };
}
/** One metric's values by task. Where a value is unknown its pair is left out, of this metric alone. */
function valuesOf({ tasks, isPaired }, measure) {
    const strata = [];
    for (const task of tasks) {
        let [baseline, arm] = [task.baseline.map(measure), task.arm.map(measure)];
        if (baseline.includes(null) || arm.includes(null)) {
            const known = (own, other) => own.filter((value, index) => value !== null && !(isPaired && other[index] === null));
            [baseline, arm] = [known(baseline, arm), known(arm, baseline)];
        }
        if (baseline.length > 0 && arm.length > 0)
            strata.push({ baseline, arm });
    }
    return strata;
}


/***/ }),

/***/ 76957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ stoppedArms),
/* harmony export */   k: () => (/* binding */ earlyStop)
/* harmony export */ });
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83695);
/* harmony import */ var _outlook_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64298);
/* harmony import */ var _sample_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98815);



/** From halfway on, a comparison whose chance of any verdict is below this is given up. */
const FUTILE = 0.1;
/**
 * Whether a comparison has stopped early, and where. The scheduler and the report both ask this, of the
 * stored trials alone, so a run that was cut short can never pass for one that was decided.
 */
function earlyStop(study, matchup) {
    const looks = study.looksOf(matchup);
    const last = looks.at(-1);
    if (!last || looks.length === 1)
        return undefined;
    const look = looks.findLast(({ repeats }) => (0,_sample_js__WEBPACK_IMPORTED_MODULE_2__/* .sampleOf */ .uV)(study, matchup, repeats).pairs.missing === 0);
    const why = look && look !== last ? reasonToStop(study, matchup, look, last) : undefined;
    return look && why && { repeats: look.repeats, why };
}
function reasonToStop(study, matchup, look, last) {
    const { margins } = study.rules;
    const sample = (0,_sample_js__WEBPACK_IMPORTED_MODULE_2__/* .sampleOf */ .uV)(study, matchup, look.repeats);
    const assessment = (0,_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .assess */ .no)(sample, look.levels, study.rules);
    const { ground, passRate } = assessment;
    if (ground === "too many lost" || !passRate)
        return undefined;
    if (ground === "nothing passed")
        return passRate.reading.high < margins.passRate ? "futile" : undefined;
    if (ground !== "not settled")
        return "decided";
    const done = look.repeats / last.repeats;
    const future = { growth: 1 / done, drift: Math.sqrt(1 - done), levels: last.levels };
    return done >= 0.5 && (0,_outlook_js__WEBPACK_IMPORTED_MODULE_1__/* .chanceOfVerdict */ .bv)(assessment, sample.pairs.compared, future, margins) < FUTILE
        ? "futile"
        : undefined;
}
/** The repeat at which each arm of a model has stopped: an arm goes on while any comparison still needs it. */
function stoppedArms(study, model, judged = false) {
    const stops = new Map();
    const needed = new Set();
    for (const matchup of study.matchups.filter((candidate) => candidate.model === model && candidate.judged === judged)) {
        const stop = earlyStop(study, matchup);
        for (const arm of [matchup.arm, matchup.baseline]) {
            if (!stop)
                needed.add(arm);
            else if (stop.repeats > (stops.get(arm)?.repeats ?? 0))
                stops.set(arm, stop);
        }
    }
    for (const arm of needed)
        stops.delete(arm);
    return stops;
}


/***/ }),

/***/ 41936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ Study)
/* harmony export */ });
/* harmony import */ var _results_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17427);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72368);
/* harmony import */ var _levels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86407);



/** A run's trials, indexed, beside what was planned and how it is to be judged. */
class Study {
    results;
    rules;
    /** Whether the trials of one repeat ran as a block, so that losing one loses its partner. */
    isPaired;
    matchups;
    armCount;
    judgedTasks;
    unrun;
    viewedMatchups;
    trials = new Map();
    planned = new Map();
    /** `viewedFrom` is another baseline that a report may be asked to compare with. */
    constructor(results, viewedFrom = results.run.baseline) {
        this.results = results;
        const { run } = results;
        this.rules = run.plans.at(-1)?.rules ?? _results_run_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_RULES */ .ck;
        this.isPaired = !results.origin && run.plans.every((plan) => plan.split === "blocks");
        for (const [model, ofModel] of (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(results.trials, (trial) => trial.model)) {
            const byArm = [...(0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(ofModel, (trial) => trial.arm)];
            this.trials.set(model, new Map(byArm.map(([arm, ofArm]) => [arm, (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(ofArm, (trial) => trial.task)])));
        }
        this.armCount = (0,_results_run_js__WEBPACK_IMPORTED_MODULE_0__/* .plannedNames */ .$u)(run, "arm").length;
        this.judgedTasks = new Set(run.judgedTasks);
        this.unrun = new Set(run.plans.flatMap((plan) => plan.budgetStop?.unrun ?? []));
        this.matchups = this.matchupsAgainst(run.baseline);
        this.viewedMatchups = this.matchupsAgainst(viewedFrom);
    }
    matchupsAgainst(baseline) {
        const { run } = this.results;
        // An arm from another git ref is the baseline of the arm that it extends, and is not itself on trial.
        const own = run.ownBaselines.filter((pair) => pair.baseline !== baseline);
        const pairs = (0,_results_run_js__WEBPACK_IMPORTED_MODULE_0__/* .plannedNames */ .$u)(run, "arm")
            .filter((name) => !own.some((pair) => pair.baseline === name))
            .flatMap((arm) => [
            ...(arm === baseline ? [] : [{ arm, baseline }]),
            ...own.filter((pair) => pair.arm === arm),
        ]);
        return (0,_results_run_js__WEBPACK_IMPORTED_MODULE_0__/* .plannedNames */ .$u)(run, "model")
            .flatMap((model) => [false, true].flatMap((judged) => pairs.map((pair) => ({ model, ...pair, judged }))))
            .filter((matchup) => this.tasksOf(matchup).length > 0);
    }
    isJudged(task) {
        return this.judgedTasks.has(task);
    }
    trialsOf(model, arm, task) {
        return this.trials.get(model)?.get(arm)?.get(task) ?? [];
    }
    /** Whether a budget once kept this block from running. */
    isExcused(model, task, repeat) {
        return this.unrun.size > 0 && this.unrun.has((0,_results_run_js__WEBPACK_IMPORTED_MODULE_0__/* .blockKey */ .Ju)(model, task, repeat));
    }
    /** The repeats planned for each task of a model and arm, by all the commands that made this run. */
    plannedFor(model, arm) {
        const key = JSON.stringify([model, arm]);
        const repeats = this.planned.get(key) ?? new Map();
        if (this.planned.has(key))
            return repeats;
        for (const plan of this.results.run.plans) {
            if (!plan.models.includes(model) || !plan.arms.includes(arm))
                continue;
            for (const task of plan.tasks)
                repeats.set(task, Math.max(plan.repeats, repeats.get(task) ?? 0));
        }
        this.planned.set(key, repeats);
        return repeats;
    }
    /** The tasks planned for both arms, each with the repeats planned for both. */
    tasksOf({ model, arm, baseline, judged }) {
        const ofBaseline = this.plannedFor(model, baseline);
        return [...this.plannedFor(model, arm)]
            .map(([task, repeats]) => ({ task, repeats: Math.min(repeats, ofBaseline.get(task) ?? 0) }))
            .filter(({ task, repeats }) => repeats > 0 && this.isJudged(task) === judged);
    }
    /** Filters do not loosen these: a verdict is the same in every view of its run. */
    looksOf(matchup, stop = this.rules.stop, stricterBy = 1) {
        const most = this.tasksOf(matchup).reduce((longest, { repeats }) => Math.max(longest, repeats), 1);
        // Judged tasks may not move a deterministic verdict, so beside one they get only the reserve.
        const isGuest = matchup.judged && this.matchups.some(({ judged }) => !judged);
        return (0,_levels_js__WEBPACK_IMPORTED_MODULE_1__/* .looksOf */ .uJ)(most, stop, this.familyOf(matchup.judged) * stricterBy * (isGuest ? _levels_js__WEBPACK_IMPORTED_MODULE_1__/* .SHARES_TO_A_RESERVE */ .Q7 : 1));
    }
    /** How many comparisons share the chance of a false finding. */
    familyOf(judged) {
        const size = (matchups) => matchups.filter((matchup) => matchup.judged === judged).length;
        const yetToCome = this.rules.stop === "early" ? (this.results.run.plans.at(-1)?.comparisons ?? 0) : 0;
        return Math.max(1, size(this.matchups), size(this.viewedMatchups), yetToCome);
    }
}


/***/ }),

/***/ 77905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ groundFor),
/* harmony export */   b: () => (/* binding */ VERDICTS)
/* harmony export */ });
const VERDICTS = {
    "too many lost": "INVALID",
    "not run": "INCONCLUSIVE",
    "nothing passed": "INCONCLUSIVE",
    "passes less": "SKIP",
    "passes more, spends more": "SITUATIONAL",
    "passes more": "ADOPT",
    "spends less": "ADOPT",
    "spends more": "SKIP",
    "no effect": "SKIP",
    "no gain": "SKIP",
    "not settled": "INCONCLUSIVE",
};
/** The rows that compare. Spend is nothing when it is not known. */
function groundFor(passRate, spend, margins) {
    // Exactly 10% more must not come out as 9.999%.
    const matters = spend !== undefined && Math.abs(spend.change) >= margins.spend - 1e-12;
    const spendFinding = matters ? spend.finding : "unclear";
    const gainIsSmall = passRate.high < margins.passRate;
    if (passRate.finding === "worse")
        return "passes less";
    if (passRate.finding === "better")
        return spendFinding === "worse" ? "passes more, spends more" : "passes more";
    if (spendFinding === "better" && passRate.low > -margins.passRate)
        return "spends less";
    if (spendFinding === "worse" && gainIsSmall)
        return "spends more";
    if (gainIsSmall && spend && spend.low > -margins.spend) {
        const mayHarm = passRate.low <= -margins.passRate || spend.high >= margins.spend;
        return mayHarm ? "no gain" : "no effect";
    }
    return "not settled";
}


/***/ })

};
