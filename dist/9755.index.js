export const id = 9755;
export const ids = [9755];
export const modules = {

/***/ 39883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readArms),
/* harmony export */   o: () => (/* binding */ PLAIN_ARM)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7119);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69145);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25794);
/* harmony import */ var _schema_arm_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76546);
/* harmony import */ var _schema_common_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26227);
/* harmony import */ var _schema_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99247);
/* harmony import */ var _skills_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86646);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70831);










const LONGEST_CHAIN = 64;
const PLAIN_ARM = {
    name: "baseline",
    agent: undefined,
    oneshot: undefined,
    servers: [],
    instructions: [],
    skills: [],
    settings: {},
    ignore: [],
    build: undefined,
    ref: undefined,
};
/** Reads every arm, or only one and those that it extends. */
function readArms(source, only) {
    const sources = new Map(source.entries());
    const alone = new Map();
    const read = (name, own, heirs) => {
        const arm = alone.get(name) ?? readArm(name, own);
        alone.set(name, arm);
        const link = own.at("extends");
        const parent = link.value;
        if (typeof parent !== "string")
            return arm;
        const parentSource = sources.get(parent);
        const chain = [...heirs, name];
        if (parentSource?.at("ref").value !== undefined) {
            return (link.complain(`"${parent}" comes from another git ref.`, "Extend an arm of this checkout.") ?? arm);
        }
        if (chain.length > LONGEST_CHAIN) {
            link.complain(`Over ${LONGEST_CHAIN} arms extend one another.`, "Extend an earlier arm.");
            return arm;
        }
        if (parentSource && !chain.includes(parent))
            return extend(read(parent, parentSource, chain), arm);
        if (parentSource)
            link.complain(`"${name}" ends up extending itself.`, 'Remove one "extends".');
        else
            link.complain(`There is no arm "${parent}".`, (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(parent, [...sources.keys()]));
        return arm;
    };
    const wanted = [...sources].filter(([name]) => only === undefined || name === only);
    return sources.size === 0 && !only ? [PLAIN_ARM] : wanted.map(([name, own]) => read(name, own, []));
}
function readArm(name, source) {
    const skills = source
        .at("skills")
        .items()
        .flatMap((item) => (0,_skills_js__WEBPACK_IMPORTED_MODULE_8__/* .readSkill */ .G)(item) ?? []);
    if (lastByName(skills).length < skills.length) {
        source.at("skills").complain("Two of these skills have the same name.", "Rename one in its SKILL.md.");
    }
    const [build, ref] = ["build", "ref"].map((key) => source.at(key).parse(_schema_common_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq));
    return {
        name,
        agent: source.at("agent").parse(_schema_common_js__WEBPACK_IMPORTED_MODULE_6__/* .agentSchema */ .JW),
        oneshot: source.at("oneshot").parse(_schema_arm_js__WEBPACK_IMPORTED_MODULE_5__/* .armSchema */ .Yi.shape.oneshot),
        servers: readServers(source.at("mcp")),
        instructions: source
            .at("instructions")
            .items()
            .flatMap((item) => readInstructions(item) ?? []),
        skills,
        settings: (0,_schema_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .wireSettings */ .t)(source.at("settings").parse(_schema_arm_js__WEBPACK_IMPORTED_MODULE_5__/* .armSchema */ .Yi.shape.settings)),
        ignore: source.at("ignore").parse(_schema_arm_js__WEBPACK_IMPORTED_MODULE_5__/* .armSchema */ .Yi.shape.ignore) ?? [],
        build: build === undefined ? undefined : { command: build, cwd: source.folder },
        ref: ref === undefined
            ? undefined
            : { name: ref, of: String(source.at("extends").value), source: source.at("ref") },
    };
}
function extend(parent, child) {
    return {
        name: child.name,
        agent: child.agent ?? parent.agent,
        oneshot: child.oneshot ?? parent.oneshot,
        servers: lastByName([...parent.servers, ...child.servers]),
        instructions: [...parent.instructions, ...child.instructions],
        skills: lastByName([...parent.skills, ...child.skills]),
        settings: { ...parent.settings, ...child.settings },
        ignore: [...parent.ignore, ...child.ignore],
        build: child.build ?? parent.build,
        ref: child.ref,
    };
}
function lastByName(items) {
    return [...new Map(items.map((item) => [item.name, item])).values()];
}
function readServers(mcp) {
    if (mcp.value === undefined)
        return [];
    const entries = typeof mcp.value === "string" ? entriesOfFile(mcp) : mcp.entries();
    // An arm that was meant to have servers and has none would score like the baseline.
    if (entries?.length === 0)
        mcp.complain('"mcp" names no server.', "Add one, or remove the key.");
    return (entries ?? []).flatMap(([name, source]) => {
        const entry = source.parse(_schema_arm_js__WEBPACK_IMPORTED_MODULE_5__/* .serverSchema */ .zT);
        return entry ? [{ name, entry, source }] : [];
    });
}
function entriesOfFile(path) {
    const file = path.existingPath("file");
    const source = file === undefined ? undefined : _source_js__WEBPACK_IMPORTED_MODULE_9__/* .Source */ .k.read(file, _schema_arm_js__WEBPACK_IMPORTED_MODULE_5__/* .mcpFileSchema */ .uP, path.problems);
    return source && [...source.at("mcp-servers").entries(), ...source.at("servers").entries()];
}
function readInstructions(source) {
    const written = source.value;
    if (typeof written !== "string")
        return undefined;
    // Only what cannot be a path counts as text, so that a mistyped path never becomes the prompt.
    const looksLikePath = /^(\S*$|[\p{L}\p{M}\w.-]*\/[^\n.,:]*$)/u.test(written) ||
        /^[^\n]*\.(md|mdc|markdown|txt)$/i.test(written);
    if (!looksLikePath && !(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(source.folder, written))) {
        return { name: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(written, 40), text: written.trim() };
    }
    const file = source.existingPath("file");
    const content = file && (0,_input_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(file, source.problems, _input_js__WEBPACK_IMPORTED_MODULE_4__/* .LARGEST_TEXT_MB */ .TM)?.trim();
    if (content === undefined)
        return undefined;
    return content
        ? { name: written, text: content }
        : source.complain(`"${written}" is empty.`, "Write the instructions in it.");
}


/***/ }),

/***/ 4448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Up: () => (/* binding */ patchesOf),
/* harmony export */   YP: () => (/* binding */ judgesOf),
/* harmony export */   jk: () => (/* binding */ agentOf),
/* harmony export */   mE: () => (/* binding */ asksModel),
/* harmony export */   ye: () => (/* binding */ judgesFor)
/* harmony export */ });
function agentOf(model, arm) {
    return arm.agent ?? model.agent;
}
/** Under `oneshot`, an arm with a server answers from that server alone. */
function asksModel(model, arm) {
    return agentOf(model, arm) !== "oneshot" || arm.servers.length === 0;
}
function judgesOf(task) {
    return task.gates.flatMap((gate) => (gate.kind === "judge" ? gate.options.judges : []));
}
/** The bench's judges that some tasks ask. */
function judgesFor(tasks, { judges }) {
    const asked = new Set(tasks.flatMap(judgesOf));
    return judges.filter(({ name }) => asked.has(name));
}
function patchesOf({ reference, wrong }) {
    return [reference, ...wrong].flatMap((solution) => solution?.patch ?? []);
}


/***/ }),

/***/ 37364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ describeProblem),
/* harmony export */   Zw: () => (/* binding */ Problems),
/* harmony export */   aU: () => (/* binding */ orThrow),
/* harmony export */   xL: () => (/* binding */ ConfigError)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69145);


/** Nobody reads more, and a file of nothing but mistakes would take long to go through. */
const MOST_PROBLEMS = 100;
class ConfigError extends _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb {
    problems;
    constructor(problems) {
        const lines = problems.map(describeProblem);
        if (lines.length >= MOST_PROBLEMS)
            lines.push(`Stopped after ${MOST_PROBLEMS} problems.`);
        super(lines.join("\n"));
        this.problems = problems;
    }
}
function describeProblem({ file, line, cause, cure }) {
    return `${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(file)}:${line}: ${cause} ${cure}`;
}
/** Gathers problems, so that the user sees them all at once. */
class Problems {
    found = new Map();
    add({ file, line }, cause, cure) {
        this.found.set(`${file}:${line}:${cause}`, { file, line, cause, cure });
        if (this.found.size >= MOST_PROBLEMS)
            this.throwIfAny();
        return undefined;
    }
    get count() {
        return this.found.size;
    }
    get all() {
        return [...this.found.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    }
    throwIfAny() {
        if (this.found.size > 0)
            throw new ConfigError(this.all);
    }
}
/** Does some reading, and throws all that it finds wrong. */
function orThrow(read) {
    const problems = new Problems();
    const result = read(problems);
    problems.throwIfAny();
    return result;
}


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

/***/ 86646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readSkill),
/* harmony export */   k: () => (/* binding */ skillBody)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69145);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55132);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25794);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37364);






const FRONT_MATTER = /^(\s*---[ \t]*\n[\s\S]*?)\n---[ \t]*(?:\n|$)/;
function readSkill(source) {
    const named = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(source.folder, String(source.value));
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(named) === "SKILL.md" ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(named) : source.existingPath("folder");
    if (!folder)
        return undefined;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "SKILL.md");
    if ((0,_system_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(file) !== "file") {
        return source.complain(`"${source.value}" holds no SKILL.md.`, "Name the folder of one skill.");
    }
    const text = (0,_input_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(file, source.problems, _input_js__WEBPACK_IMPORTED_MODULE_4__/* .LARGEST_TEXT_MB */ .TM);
    if (text === undefined)
        return undefined;
    const header = FRONT_MATTER.exec(text)?.[1] ?? "";
    const limits = new _problems_js__WEBPACK_IMPORTED_MODULE_5__/* .Problems */ .Zw();
    const [name, description] = fieldsOf(header, ["name", "description"], file, limits);
    const [passed] = limits.all;
    if (passed)
        return source.problems.add(passed, passed.cause, passed.cure);
    if (description)
        return { name: name || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(folder), description, folder };
    source.problems.add({ file, line: 1 }, "The skill has no description, so a model cannot tell when to load it.", 'Start the file with "---", "name: ...", "description: ..." and "---", each on a line.');
    return undefined;
}
function skillBody(text) {
    return text.replace(FRONT_MATTER, "").trim();
}
/**
 * Many published skills have an unquoted ": " in their description, which agents accept and YAML does not.
 * Each field is then read alone: as YAML if it can be, or else as it stands.
 */
function fieldsOf(header, names, file, limits) {
    const parse = (yaml) => {
        try {
            return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .parseNodes */ .L)(yaml, file, new _problems_js__WEBPACK_IMPORTED_MODULE_5__/* .Problems */ .Zw(), limits);
        }
        catch (error) {
            if (error instanceof _problems_js__WEBPACK_IMPORTED_MODULE_5__/* .ConfigError */ .xL)
                return undefined;
            throw error;
        }
    };
    const whole = parse(header);
    return names.map((name) => {
        const [own = "", written = ""] = new RegExp(`^${name}[ \\t]*:(.*(?:\\n+[ \\t].*)*)`, "m").exec(header) ?? [];
        const fields = whole ?? (limits.count > 0 ? undefined : parse(own));
        const node = fields?.kind === "object" ? fields.entries.get(name)?.value : undefined;
        if (node?.kind !== "scalar")
            return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(written);
        return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(typeof node.value === "string" ? node.value : node.value === null ? "" : node.spelling);
    });
}


/***/ }),

/***/ 33243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   SW: () => (/* binding */ reportUnset),
/* harmony export */   V2: () => (/* binding */ substitute),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   un: () => (/* binding */ WORKSPACE),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* unused harmony export parseEnv */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18889);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(dotenv__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72368);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69145);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25794);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37364);







/** Filled in for each trial, long after the others. */
const WORKSPACE = "${WORKSPACE}";
/** A default may hold variables, and so braces, up to three deep. */
const DEFAULT = [1, 2, 3].reduce((inner) => `[^{}]*(?:\\{${inner}\\}[^{}]*)*`, "[^{}]*");
/** Editors write `${env:VAR}` in their MCP files, and `${input:ID}` for what they ask the user. */
const REFERENCE = new RegExp(`\\$\\{(?:env:)?([A-Za-z_]\\w*|input:[\\w.-]+)(?::-(${DEFAULT}))?\\}`, "g");
/** Those given, over the environment, over the `.env` in a folder. An empty variable is unset, as a missing GitHub secret is. */
function readVariables(folder, given) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, ".env");
    const text = (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(file) === "file" && (0,_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .orThrow */ .aU)((problems) => (0,_input_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(file, problems, _input_js__WEBPACK_IMPORTED_MODULE_4__/* .LARGEST_TEXT_MB */ .TM));
    const saved = text ? parseEnv(text) : {};
    const entries = [saved, process.env, given].flatMap((variables) => Object.entries(variables));
    return Object.fromEntries(entries.filter(([, value]) => value));
}
/** As in a shell, a `#` within a word is no comment. dotenv would cut a password there, so it sees a NUL instead. */
function parseEnv(text) {
    const guarded = text
        .replace(/^[^=#\n]*=[ \t]*[^\s"'`#]\S*/gm, (start) => start.replaceAll("#", "\0"))
        // dotenv takes quadratic time over a stretch of blanks.
        .replace(/\s{100,}/g, (blanks) => (blanks.includes("\n") ? "\n" : " "));
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .mapValues */ .LG)((0,dotenv__WEBPACK_IMPORTED_MODULE_1__.parse)(guarded), (value) => value.replaceAll("\0", "#"));
}
/** Replaces each `${VAR}` and `${VAR:-default}` in the strings of a JSON value. */
function substitute(value, replace, path = []) {
    if (typeof value === "string") {
        return value.replace(REFERENCE, (written, name, fallback) => {
            const filled = replace({ name, fallback, written, path });
            return filled === fallback ? substitute(filled, replace, path) : filled;
        });
    }
    if (Array.isArray(value))
        return value.map((item, index) => substitute(item, replace, [...path, index]));
    if (!(0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value))
        return value;
    const entries = Object.entries(value).map(([key, item]) => [
        key,
        substitute(item, replace, [...path, key]),
    ]);
    return Object.fromEntries(entries);
}
/** Expands all but `${WORKSPACE}`, and reports each unset variable on its own line. */
function expand(value, variables, source) {
    return substitute(value, ({ name, fallback, written, path }) => {
        if (name === "WORKSPACE")
            return WORKSPACE;
        const [place, found] = [source.at(...path), variables[name]];
        if (name.startsWith("input:")) {
            place.complain(`Only an editor can ask for ${written}.`, "Use a variable, such as ${DOCS_KEY}.");
            return written;
        }
        if (found === undefined)
            return fallback ?? reportUnset(name, place) ?? written;
        if (namesIn(found).some((inner) => inner !== "WORKSPACE"))
            place.complain(`The variable ${name} holds another, which is not expanded.`, "Give it its whole value.");
        return found;
    });
}
/** The variables that a text names, those in its defaults included. */
function namesIn(text) {
    return [...text.matchAll(REFERENCE)].flatMap(([, name = "", fallback = ""]) => [
        name,
        ...namesIn(fallback),
    ]);
}
function reportUnset(name, source) {
    return source.complain(`The variable ${name} is not set.`, "Export it, or add it to the .env beside the bench.");
}


/***/ }),

/***/ 17427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ plannedNames),
/* harmony export */   Ju: () => (/* binding */ blockKey),
/* harmony export */   Q0: () => (/* binding */ missingShards),
/* harmony export */   ck: () => (/* binding */ DEFAULT_RULES),
/* harmony export */   rg: () => (/* binding */ runShape)
/* harmony export */ });
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72368);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2383);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66794);




const names = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq);
/** A model, arm or task as it was run. Files are stood for by their hashes. */
const entryShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, hash: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, definition: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .anything */ .D8) });
/** How a run is judged. */
const rulesShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    stop: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("fixed", "early"),
    /** Nothing means cost where every trial has one, else tokens. */
    spend: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("cost", "tokens", "time")),
    /** The smallest changes that matter, as fractions. */
    margins: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ passRate: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj, spend: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj }),
});
const DEFAULT_RULES = { stop: "fixed", spend: null, margins: { passRate: 0.1, spend: 0.1 } };
/** What one command set out to run. */
const planShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    models: names,
    arms: names,
    tasks: names,
    repeats: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE,
    shard: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ index: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE, count: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE })),
    split: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("blocks", "arms"),
    rules: rulesShape,
    /** `missing` is a sandbox that was wanted and could not be had. */
    sandbox: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("bubblewrap", "none", "missing")),
    /** The comparisons of the whole bench, filters aside. An early stop must still hold when the rest are added. */
    comparisons: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd,
    /** The budget at which it stopped, if it did, and the blocks that it left unrun, as `blockKey` writes them. */
    budgetStop: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ budget: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, unrun: names })),
    seed: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd,
    concurrency: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE,
    startedAt: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
});
/** run.json */
const runShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    format: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT */ .uB),
    name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    /** Stands for the whole bench, filters aside, so that parts of different benches are not merged. */
    outline: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    baseline: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    /** Each arm from another git ref, with the arm whose own baseline it is. */
    ownBaselines: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ arm: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, baseline: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq })),
    judgedTasks: names,
    aa: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt,
    /** Whether its trials were graded again after they ran, or ran again on recorded replies. */
    derived: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("regrade", "replay")),
    models: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(entryShape),
    arms: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(entryShape),
    tasks: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(entryShape),
    plans: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(planShape),
    versions: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    machine: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .anything */ .D8),
});
/** All that was planned, in order. A shard describes only what it ran itself, so the plans are what is read. */
function plannedNames(run, kind) {
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(run.plans.flatMap((plan) => plan[`${kind}s`]));
}
/** The shards, as I/N, that are not part of this record though others of their run are. */
function missingShards({ plans }) {
    const shards = plans.flatMap((plan) => plan.shard ?? []);
    if (shards.length < plans.length)
        return [];
    const count = shards.at(-1)?.count ?? 0;
    const indices = Array.from({ length: count }, (_, index) => index + 1);
    return indices
        .filter((index) => !shards.some((shard) => shard.index === index))
        .map((index) => `${index}/${count}`);
}
function blockKey(model, task, repeat) {
    return [(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(model), (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(task), repeat].join("__");
}


/***/ }),

/***/ 2383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   D8: () => (/* binding */ anything),
/* harmony export */   DH: () => (/* binding */ Mismatch),
/* harmony export */   IE: () => (/* binding */ ordinal),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   lM: () => (/* binding */ sparse),
/* harmony export */   me: () => (/* binding */ nullable),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   or: () => (/* binding */ or),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);
// The few checks that stored results need. Loading a schema library would double the time of a report.

class Mismatch extends Error {
    expected;
    path = [];
    constructor(expected) {
        super();
        this.expected = expected;
    }
}
function shape(schema, read, isOptional = false) {
    return Object.assign(read, { schema, isOptional });
}
function plain(expected, schema, fits) {
    return shape(schema, (value) => {
        if (fits(value))
            return value;
        throw new Mismatch(expected);
    });
}
const text = plain("text", { type: "string" }, (value) => typeof value === "string");
const flag = plain("true or false", { type: "boolean" }, (value) => typeof value === "boolean");
const integer = plain("a whole number", { type: "integer" }, Number.isSafeInteger);
const ordinal = plain("a whole number from 1", { type: "integer", minimum: 1 }, (value) => Number.isSafeInteger(value) && Number(value) > 0);
const amount = plain("a number from 0", { type: "number", minimum: 0 }, (value) => Number.isFinite(value) && Number(value) >= 0);
const anything = shape({}, (value) => value);
const mapping = plain("a JSON object", { type: "object" }, _system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4);
const sequence = plain("a list", { type: "array" }, Array.isArray);
function oneOf(...values) {
    return plain(values.map((value) => JSON.stringify(value)).join(" or "), { enum: values }, (value) => values.includes(value));
}
function orNull({ schema }) {
    return "type" in schema
        ? { ...schema, type: [schema.type, "null"] }
        : { anyOf: [schema, { type: "null" }] };
}
/** Null or absent reads as the fallback. */
function or(inner, fallback) {
    return shape(orNull(inner), (value) => (value === null || value === undefined ? fallback : inner(value)), true);
}
function nullable(inner) {
    return or(inner, null);
}
function listOf(item) {
    return shape({ ...sequence.schema, items: item.schema }, (value) => sequence(value).map((element, index) => within(String(index), item, element)));
}
function mapOf(entry) {
    return shape({ ...mapping.schema, additionalProperties: entry.schema }, (value) => Object.fromEntries(Object.entries(mapping(value)).map(([key, item]) => [key, within(key, entry, item)])));
}
/** Fields that it does not name are dropped, so that a later version may add some. */
function object(fields) {
    const entries = Object.entries(fields);
    const schema = {
        ...mapping.schema,
        properties: Object.fromEntries(entries.map(([key, field]) => [key, field.schema])),
        required: entries.filter(([, field]) => !field.isOptional).map(([key]) => key),
    };
    // Copies of one object share a layout, and take less memory than those that grow field by field.
    const blank = Object.fromEntries(entries.map(([key]) => [key, undefined]));
    return shape(schema, (value) => {
        const given = mapping(value);
        const read = { ...blank };
        for (const [key, field] of entries)
            read[key] = within(key, field, given[key]);
        return read;
    });
}
/** An object whose fields may all be null may be null itself. */
function sparse(inner) {
    return shape(orNull(inner), (value) => inner(value ?? {}), true);
}
function within(key, inner, value) {
    try {
        return inner(value);
    }
    catch (error) {
        if (error instanceof Mismatch)
            error.path.unshift(key);
        throw error;
    }
}


/***/ }),

/***/ 66794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ trialShape),
/* harmony export */   gF: () => (/* binding */ isGraded),
/* harmony export */   k: () => (/* binding */ trialId),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   lF: () => (/* binding */ NEVER_CALLED),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2383);


const FORMAT = 1;
/** How a tools gate's detail starts when a required call was not made. Reports look for it in stored trials. */
const NEVER_CALLED = "never called";
const figure = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj);
const fact = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt);
const part = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    kind: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("server", "skill", "instructions", "setting"),
    name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    offered: fact,
    used: fact,
});
/** One judge's opinion. An abstention has nulls, and the reason for it. */
const voteShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    judge: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    pass: fact,
    completeness: fact,
    relevance: fact,
    score: figure,
    confidence: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    reason: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    tokens: figure,
    costUsd: figure,
});
/** One line of trials.jsonl. What does not apply, or is not known, is null. */
const trialShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
    format: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(FORMAT),
    id: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    attempt: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE,
    model: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    arm: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    task: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    repeat: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinal */ .IE,
    outcome: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("pass", "fail", "error", "invalid"),
    reason: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    gates: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, pass: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, detail: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq) })),
    usage: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .sparse */ .lM)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
        input: figure,
        cachedInput: figure,
        cacheWrite: figure,
        output: figure,
        reasoning: figure,
        requests: figure,
        /** A request was cut off, so more was spent than is counted. */
        partial: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, false),
    })),
    /** Who counted the usage, cost and tool calls. */
    countedBy: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)("meter", "agent", "tokenizer"), "meter"),
    agent: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, version: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq) })),
    costUsd: figure,
    wallMs: figure,
    tools: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .sparse */ .lM)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ calls: figure, errors: figure, byName: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj), {}) })),
    exposure: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .sparse */ .lM)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ offered: fact, used: fact, parts: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(part), []) })),
    diff: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ files: figure, lines: figure, minimality: figure })),
    regressionFree: fact,
    lintClean: fact,
    /** `toolMs` is all of the agent's time that was not the model's. */
    speed: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ firstTokenMs: figure, outputPerSecond: figure, modelMs: figure, toolMs: figure })),
    /** `models` are the names that the replies bore. */
    server: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ kind: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), version: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), models: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), otherClients: fact })),
    gpu: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({
        name: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        memoryMiB: figure,
        utilisation: figure,
        energyJoules: figure,
        throttling: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
        otherProcesses: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    })),
    votes: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(voteShape), []),
    context: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)({ tokens: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj, tokenizer: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, coverage: figure, missing: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), fallback: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt })),
    simulated: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, false),
    /** It ran on recorded replies, and is no evidence. */
    replayed: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, false),
    startedAt: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    /** The name of the machine that ran it. */
    host: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
});
/** Also the name of the trial's folder. */
function trialId({ model, arm, task, repeat }) {
    return [(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(model), (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(arm), (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .y)(task), repeat].join("__");
}
/** Whether the trial says something about its task. The others are lost. */
function isGraded(trial) {
    return trial.outcome === "pass" || trial.outcome === "fail";
}
function tokensOf({ usage }) {
    return usage.input === null || usage.output === null ? null : usage.input + usage.output;
}


/***/ }),

/***/ 97277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   y: () => (/* binding */ slug)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/** Sixteen hex digits that stand for some bytes, or for a JSON value whatever the order of its keys. */
function digest(value) {
    const bytes = value instanceof Uint8Array ? value : JSON.stringify(value ?? null, withSortedKeys);
    // Loaded on first use: a report needs no hash, and would start slower for it.
    const { createHash } = process.getBuiltinModule("node:crypto");
    return createHash("sha256").update(bytes).digest("hex").slice(0, 16);
}
function withSortedKeys(_key, value) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
}
/** A name that is safe in any file system or artifact, and differs whenever the original does. */
function slug(name) {
    if (name.length <= 60 && /^[a-z0-9]+([._-][a-z0-9]+)*$/.test(name))
        return name;
    const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
    return [words.join("-").slice(0, 50), digest(name).slice(0, 8)].filter(Boolean).join("-");
}


/***/ }),

/***/ 23597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ matchesName),
/* harmony export */   Y: () => (/* binding */ pickNames)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7119);


/** `*` stands for any text, slashes included, and `?` for one character. */
function matchesName(name, pattern) {
    const source = pattern.replace(/[^\w\s]/g, (sign) => ({ "*": ".*", "?": "." })[sign] ?? `\\${sign}`);
    return new RegExp(`^${source}$`, "s").test(name);
}
/** The names that a filter of comma-separated names or globs picks. Each part must pick one. */
function pickNames(kind, names, filter) {
    if (filter === undefined)
        return [...names];
    const patterns = names.includes(filter)
        ? [filter]
        : filter.split(/\s*,\s*/).filter((part, i) => part || i === 0);
    for (const pattern of patterns) {
        if (names.some((name) => matchesName(name, pattern)))
            continue;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`No ${kind} matches "${pattern}". ${(0,_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(pattern, names)}`);
    }
    return names.filter((name) => patterns.some((pattern) => matchesName(name, pattern)));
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


/***/ })

};
