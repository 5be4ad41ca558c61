export const id = 8553;
export const ids = [8553];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 76546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yi: () => (/* binding */ armSchema),
/* harmony export */   uP: () => (/* binding */ mcpFileSchema),
/* harmony export */   zT: () => (/* binding */ serverSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41514);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26227);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60324);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99247);




const variables = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP());
const serverSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["stdio", "http", "streamable-http", "sse"])
        .optional()
        .describe("The transport. A url without it tries Streamable HTTP, then SSE."),
    command: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The program that is the server."),
    args: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional().describe("The program's arguments."),
    env: variables.optional().describe("Variables for the program, such as {API_KEY: '${DOCS_KEY}'}."),
    cwd: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The folder to start in. The default is the folder of this file."),
    url: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The address of a running server."),
    headers: variables.optional().describe("HTTP headers, such as {Authorization: 'Bearer ${DOCS_KEY}'}."),
    writable: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te
        .optional()
        .describe("Folders that the server may write to in the sandbox, such as its cache."),
    reuse: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe("true, to keep one process across trials."),
    "startup-timeout": (0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)("The time that the server may take to list its tools").optional(),
})
    .refine((server) => (server.command === undefined) !== (server.url === undefined), (0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)("A server needs exactly one way to reach it.", 'Give it either "command" or "url".'))
    .refine((server) => !(server.url ? (server.args ?? server.env ?? server.cwd) : server.headers), (0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)("This server mixes two kinds.", '"args", "env" and "cwd" go with "command"; "headers" with "url".'))
    .refine((server) => !server.type || (server.type === "stdio") === (server.url === undefined), (0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('"type" does not fit this server.', 'Use stdio with "command", and http or sse with "url".'))
    .refine((server) => !(server.reuse && JSON.stringify(server).includes("${WORKSPACE")), (0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)("A reused server cannot take ${WORKSPACE}, which differs by trial.", 'Remove "reuse".'))
    .describe("An MCP server, as in .mcp.json: {command, args, env} or {url, headers}.");
const servers = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), serverSchema);
const mcpFileSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    $schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    "mcp-servers": servers.optional(),
    servers: servers.optional(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
});
const call = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    tool: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe("The name of the server's tool."),
    arguments: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).describe('Its arguments, such as {query: "{{prompt}}"}.'),
});
const oneshotSchema = call
    .partial()
    .extend({
    preset: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["context7", "deepcon", "exa", "nia"])
        .optional()
        .describe("A known server, in place of the other keys."),
    error: _gates_js__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yG.optional().describe("A regular expression for replies that are errors in disguise."),
    fallback: call.optional().describe("A second call, for when the first fails."),
})
    .refine((entry) => (entry.preset ? Object.keys(entry).length === 1 : entry.tool && entry.arguments), (0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)("This is neither a preset nor a whole call.", 'Give "preset" alone, or "tool" and "arguments".'))
    .describe("The one call that agent: oneshot makes: {preset: context7}, or {tool, arguments}.");
const armSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    extends: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The name of an arm to start from."),
    agent: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .agentSchema */ .JW.optional(),
    oneshot: oneshotSchema.optional(),
    mcp: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([_common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, servers])
        .optional()
        .describe("MCP servers by name, or the path of an .mcp.json file."),
    instructions: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te.optional().describe("A file to add to the system prompt, or the text itself."),
    skills: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te.optional().describe("Folders that each hold a SKILL.md."),
    settings: _settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsSchema */ .d.optional(),
    ignore: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreKey */ .M0,
    build: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq
        .optional()
        .describe("A shell command that builds the arm's servers, once, in the bench's folder."),
    ref: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq
        .optional()
        .describe("A git ref, or base: this arm is the one that it extends, as that ref has it."),
})
    .refine((arm) => !arm.ref || (arm.extends && Object.keys(arm).every((key) => ["extends", "ref", "build"].includes(key))), (0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('An arm with "ref" is another arm as that ref has it.', 'Give it "extends", and at most a "build".'))
    .describe("One way to equip the agent: mcp, instructions, skills or settings. {} changes nothing.");


/***/ }),

/***/ 20534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ benchSchema),
/* harmony export */   e: () => (/* binding */ benchOptionsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41514);
/* harmony import */ var _arm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76546);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26227);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8953);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76883);





/** 10, "10%", "10 points" and 0.1 are the same. A bare 1 could be either kind, so it is refused. */
function margin(meaning) {
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        .regex(/^(\d*\.)?\d+ ?(%|points?)?$/)
        .refine((written) => Number(written) !== 1, (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)("A margin of 1 could be 1% or 100%.", 'Write "1%".'))
        .transform((written) => (Number(written) < 1 ? Number(written) : Number.parseFloat(written) / 100))
        .refine((fraction) => fraction < 1, (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)("This margin is 100% or more.", "Give a smaller one, such as 10%."))
        .describe(meaning)
        .optional();
}
/** The keys of a bench other than its models, arms and tasks. */
const benchOptionsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    $schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    name: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.optional().describe("What reports call this bench. The default is the name of its file."),
    agent: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .agentSchema */ .JW.default("builtin"),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["auto", "required", "none"])
        .default("auto")
        .describe("Whether agents run under bubblewrap: auto, required or none."),
    network: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["open", "none"])
        .default("open")
        .describe("none leaves the agent only the meter and its arm's servers."),
    repeats: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9.default(5).describe("How often each task runs for each model and arm."),
    stop: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["fixed", "early"])
        .default("fixed")
        .describe("fixed runs every repeat; early stops once the verdict is known."),
    spend: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["cost", "tokens", "time"])
        .optional()
        .describe("The measure of spend. The default is cost if known, else tokens."),
    margins: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        "pass-rate": margin("The smallest change in pass rate that matters, in points: 10."),
        spend: margin("The smallest change in spend that matters, in percent: 10."),
    })
        .optional()
        .describe("The smallest changes that matter: {pass-rate: 10, spend: 10%}."),
    concurrency: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9.max(256).default(1).describe("How many blocks run at once."),
    seed: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().default(1).describe("A whole number that fixes the order of the trials."),
    budget: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        cost: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().positive().optional().describe("Dollars, such as 5."),
        tokens: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9.optional().describe("Input and output tokens, such as 2000000."),
        time: (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)("The time for trials").optional(),
    })
        .default({})
        .describe("What one command may spend: {cost: 5}, {tokens: 2000000} or {time: 2h}."),
    retries: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(0).max(10).default(2).describe("How often a trial that ends in an error runs again."),
    ..._common_js__WEBPACK_IMPORTED_MODULE_1__/* .limitKeys */ .O8,
});
const benchSchema = benchOptionsSchema
    .extend({
    models: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _model_js__WEBPACK_IMPORTED_MODULE_2__/* .modelSchema */ .h)
        .optional()
        .describe("Models by name, such as qwen: {base-url: http://127.0.0.1:8000/v1, model: NAME}."),
    judges: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _model_js__WEBPACK_IMPORTED_MODULE_2__/* .modelSchema */ .h)
        .optional()
        .describe("Models that judge gates can ask, by name."),
    arms: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _arm_js__WEBPACK_IMPORTED_MODULE_0__/* .armSchema */ .Yi)
        .optional()
        .describe("Arms by name. The first is the baseline, unless one is named baseline."),
    tasks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([_common_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, _task_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineTaskSchema */ .Cp]))
        .min(1)
        .describe("Tasks written in place, or paths and globs of folders that hold a task.yaml."),
})
    .describe("A mapping with models, arms and tasks.");


/***/ }),

/***/ 60324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tp: () => (/* binding */ gateSchema),
/* harmony export */   WT: () => (/* binding */ GATE_KINDS),
/* harmony export */   yG: () => (/* binding */ regex)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41514);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_regex_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2418);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26227);





const regex = _common_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.superRefine((pattern, context) => {
    try {
        (0,_system_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .compileRegex */ .D)(pattern);
    }
    catch (error) {
        const cure = "Write it as JavaScript does, with a backslash before ( [ * + and ? meant literally.";
        context.addIssue({ code: "custom", message: `${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`, params: { cure } });
    }
});
const textChecks = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    includes: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te.min(1).optional().describe("Texts that must all appear."),
    excludes: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te.min(1).optional().describe("Texts that must not appear."),
    matches: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(regex).min(1).optional().describe("Regular expressions that must all match."),
    "ignore-case": zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional().describe("true, to take upper and lower case as the same."),
});
const kinds = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    run: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.describe("A shell command that exits with 0 when the work is right."),
    answer: textChecks
        .refine((checks) => checks.includes ?? checks.excludes ?? checks.matches, (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .problem */ .CC)("This gate checks nothing.", 'Add "includes", "excludes" or "matches".'))
        .describe("Checks of the agent's last message, such as {includes: [Paris]}."),
    file: textChecks
        .extend({
        path: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.describe("A file in the workspace."),
        exists: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional().describe("false, if the file must be gone."),
    })
        .describe("Checks of one file, such as {path: src/math.ts, excludes: [addNumbers]}."),
    unchanged: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te.min(1).describe("Files, folders or globs that the agent must leave alone."),
    context: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        names: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te
            .min(1)
            .optional()
            .describe("The names to look for. The default is those that the task's oracle uses."),
        min: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().min(0).max(1).optional().describe("The share of them that must be there: 0.8."),
        "max-tokens": _common_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9.optional().describe("The longest context that can pass."),
        file: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe("A file of the workspace to look in, in place of the answer."),
    })
        .describe("Checks that the answer holds the API names that the oracle uses. {} takes the defaults."),
    judge: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        judges: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te.min(1).describe("Names from the bench's judges."),
        rubric: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq
            .optional()
            .describe("What to grade the transcript by. Without it, the answer is judged against the oracle."),
    })
        .describe("Asks models, such as {judges: [gpt], rubric: The answer is polite.}."),
    tools: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        called: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te.min(1).optional().describe("Tools or servers that must each be called."),
        never: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te.min(1).optional().describe("Tools or servers that must not be called."),
        none: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional().describe("true, if no tool may be called."),
    })
        .refine((checks) => checks.called ?? checks.never ?? checks.none, (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .problem */ .CC)("This gate checks nothing.", 'Add "called", "never" or "none: true".'))
        .describe("Checks of the tools that were called, such as {never: [bash]}."),
});
const GATE_KINDS = kinds.keyof().options;
const gateSchema = kinds
    .partial()
    .extend({ name: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe("What results call this gate.") })
    .refine((gate) => GATE_KINDS.filter((kind) => gate[kind] !== undefined).length === 1, (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .problem */ .CC)("A gate is exactly one check.", `Start each with "- " and one of ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(GATE_KINDS, "or")}.`))
    .describe("A check, such as {run: npm test}.");


/***/ }),

/***/ 25010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   publishedSchemas: () => (/* binding */ publishedSchemas)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70831);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20534);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76883);




/** JSON Schemas for editors, by file name. */
function publishedSchemas() {
    return {
        "liftbench.schema.json": {
            ...asWritten((0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .shapeOf */ .F)(_bench_js__WEBPACK_IMPORTED_MODULE_2__/* .benchSchema */ .I)),
            title: "A liftbench bench",
            type: "object",
        },
        "task.schema.json": { ...asWritten((0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .shapeOf */ .F)(_task_js__WEBPACK_IMPORTED_MODULE_3__/* .taskFileSchema */ .t6)), title: "A liftbench task" },
    };
}
/** The schemas describe files after `conform` has tidied them. An editor sees them before. */
function asWritten(shape) {
    const inner = (value) => ((0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? asWritten(value) : {});
    if (shape.anyOf)
        return { ...shape, anyOf: shape.anyOf.map(inner) };
    if (shape.type === "array") {
        const { description, ...list } = shape;
        const items = inner(shape.items);
        return { description, anyOf: [{ ...list, items }, items] };
    }
    if (shape.type === "string" && !shape.enum)
        return { ...shape, type: types("string", "number", "boolean") };
    if (shape.type !== "object")
        return shape;
    if (!shape.properties)
        return { ...shape, additionalProperties: inner(shape.additionalProperties) };
    return {
        ...shape,
        type: shape.required?.length ? "object" : types("object", "null"),
        properties: Object.fromEntries(Object.entries(shape.properties).map(([key, value]) => [key, inner(value)])),
        patternProperties: { "^x-": {} },
        additionalProperties: false,
    };
}
/** JSON Schema allows a list of types, which zod's typings leave out. */
function types(...names) {
    return names;
}


/***/ }),

/***/ 76883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ inlineTaskSchema),
/* harmony export */   VA: () => (/* binding */ solutionSchema),
/* harmony export */   t6: () => (/* binding */ taskFileSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41514);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26227);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60324);



const solutionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    patch: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("A patch file, as git diff writes it."),
    answer: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The agent's last message."),
    calls: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te.optional().describe("The tools that it called."),
});
const solution = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([_common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, solutionSchema]);
const taskFileSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The task's name. In a task.yaml, the default is the name of its folder."),
    system: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("A system prompt, in place of the agent's own."),
    prompt: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe("What the agent is asked to do."),
    fixture: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The folder that the agent gets a copy of."),
    ref: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("A git ref: the fixture is then that folder as the ref has it."),
    requires: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te.optional().describe("Programs that must be on PATH, such as [go]."),
    setup: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("A shell command that prepares the fixture, once."),
    hidden: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("A folder whose contents are laid over the workspace for grading."),
    reference: solution.optional().describe("A patch file that solves the task, or {patch, answer, calls}."),
    wrong: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(solution)
        .optional()
        .describe("Solutions that the gates must reject, each a patch file or {patch, answer, calls}."),
    oracle: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq
        .optional()
        .describe("A program that does what the prompt asks, for the context and judge gates."),
    sources: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te.optional().describe("The documentation pages that the task draws on."),
    vars: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
        .optional()
        .describe("Values for the {{placeholders}} of a oneshot call."),
    gates: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_gates_js__WEBPACK_IMPORTED_MODULE_1__/* .gateSchema */ .Tp).min(1).describe("Checks that must all pass, such as [{run: npm test}]."),
    quality: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        regression: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("A command that fails when the edit broke something."),
        lint: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("A command that fails when the edit is untidy."),
    })
        .optional()
        .describe("Commands that describe the edit without deciding the trial: {regression, lint}."),
    grade: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["clean", "in-place"])
        .optional()
        .describe("Where gates run: on a clean copy with the patch, or in the agent's own workspace."),
    ignore: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreKey */ .M0,
    ..._common_js__WEBPACK_IMPORTED_MODULE_0__/* .limitKeys */ .O8,
});
const inlineTaskSchema = taskFileSchema.extend({ id: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe("The task's name.") });


/***/ }),

/***/ 76578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   t_: () => (/* binding */ RigError)
/* harmony export */ });
/** The user asked for something that cannot be done as written. Exit code 2. */
class UsageError extends Error {
}
/** Something around the agent broke, so the trial says nothing about the task. */
class RigError extends Error {
    /** A fatal error would hit every later trial too, so it ends the run. Exit code 3. */
    fatal;
    constructor(message, options = { fatal: false }) {
        super(message);
        this.fatal = options.fatal;
    }
}
/** The cause, with the causes that fetch and sockets tuck inside their errors. */
function messageOf(error) {
    if (error instanceof AggregateError && !error.message)
        return messageOf(error.errors[0]);
    if (!(error instanceof Error))
        return String(error);
    const cause = error.cause === undefined ? "" : messageOf(error.cause);
    return error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
}
function codeOf(error) {
    return error instanceof Error && "code" in error ? String(error.code) : undefined;
}


/***/ }),

/***/ 2418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ compileRegex),
/* harmony export */   a: () => (/* binding */ withRegexTimeLimit)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);


const TIME_LIMIT_MS = 2000;
const call = new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("work()");
const context = (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({});
/** `^` and `$` match at every line, and a leading `(?i)` or `(?s)` sets that flag, as in most other dialects. */
function compileRegex(pattern, ignoreCase = false) {
    const [inline = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
    return new RegExp(pattern.slice(inline.length), [...new Set(`m${flags}${ignoreCase ? "i" : ""}`)].join(""));
}
/** Runs a match that could backtrack forever, which no timer of ours could interrupt. */
function withRegexTimeLimit(regex, work) {
    context.work = work;
    try {
        return call.runInContext(context, { timeout: TIME_LIMIT_MS });
    }
    catch (error) {
        const code = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? error.code;
        if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT")
            throw error;
        throw new Error(`${regex} ran for over ${TIME_LIMIT_MS / 1000} seconds. Remove its nested repetition.`);
    }
}


/***/ }),

/***/ 36290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Ig: () => (/* binding */ forLog),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   c$: () => (/* binding */ tellingLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);



/** Tells UTF-16 from UTF-8 by the first two bytes, with or without a byte order mark. */
function encodingOf([first, second]) {
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
        return "utf-16le";
    return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? "utf-16be" : "utf-8";
}
/** Decodes text as editors and shells save it: UTF-8, UTF-16 or Windows-1252. */
function decodeText(bytes) {
    const encoding = encodingOf(bytes);
    const text = new TextDecoder(encoding).decode(bytes);
    // Sound UTF-8 beside bad bytes is a damaged file, and a run of them is another alphabet. Both keep their U+FFFD.
    const isWestern = encoding === "utf-8" && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) && !/[\x80-\ufffc]|\ufffd{4}/.test(text);
    // Without `stream`, some versions of Node decode this as Latin-1, which has no curly quotes.
    const decoded = isWestern ? new TextDecoder("windows-1252").decode(bytes, { stream: true }) : text;
    return decoded.replace(/\r\n?/g, "\n");
}
function readText(file) {
    return decodeText((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file));
}
/** Text without terminal escapes or control characters, other than newlines and tabs. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}
/** Text that a GitHub runner will not take for a workflow command, whoever wrote it. */
function forLog(text) {
    return printable(text)
        .replace(/^(\s*):(?=:)/gm, "$1: ")
        .replaceAll("##[", "## [");
}
function oneLine(text, limit = Number.POSITIVE_INFINITY) {
    const line = printable(text).replace(/\s+/g, " ").trim();
    return line.length > limit ? `${line.slice(0, limit - 1)}…` : line;
}
function lastLines(text, count) {
    const lines = printable(text).split("\n");
    return lines
        .filter((line) => line.trim())
        .slice(-count)
        .join("\n");
}
const SIGN_OFF = /^(Node\.js v\d|npm (notice|error A complete log))/;
const TALLY = /^(. duration_ms |\s*Duration |FAIL(ED \(.*)?$|Ran all test suites)/;
const FAILED_TEST = /^\s*(not ok |✖ |--- FAIL: |(FAIL|ERROR):? +\S)/;
/** The last line that a program printed. Where that is only a sign-off or a tally, the failure before it. */
function tellingLine(output) {
    const lines = lastLines(output, 100).split("\n");
    const last = lines.at(-1) ?? "";
    if (TALLY.test(last))
        return (printable(output)
            .split("\n")
            .find((line) => FAILED_TEST.test(line)) ?? last);
    if (!SIGN_OFF.test(last))
        return last;
    const rest = lines.filter((line) => !SIGN_OFF.test(line));
    return (rest.findLast((line) => /^\w*Error\b/.test(line)) ??
        rest.find((line) => line.startsWith("npm error")) ??
        rest.at(-1) ??
        last);
}
/** Keeps both ends of a long text: errors tend to come last, and context first. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    const half = Math.floor(limit / 2);
    return `${text.slice(0, half)}\n[${text.length - 2 * half} characters left out]\n${text.slice(-half)}`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
/** "a", "a and b", "a, b and c". */
function listed(items, conjunction = "and") {
    if (items.length < 2)
        return items.join("");
    return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function isRecord(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 36765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ })

};
