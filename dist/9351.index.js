export const id = 9351;
export const ids = [9351];
export const modules = {

/***/ 9351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  builtinAgent: () => (/* binding */ builtinAgent),
  openConversation: () => (/* binding */ openConversation)
});

// EXTERNAL MODULE: ./src/mcp/offer.ts
var offer = __webpack_require__(62990);
// EXTERNAL MODULE: ./node_modules/openai/index.mjs + 152 modules
var openai = __webpack_require__(93674);
// EXTERNAL MODULE: ./src/meter/chat-completions.ts
var chat_completions = __webpack_require__(43269);
// EXTERNAL MODULE: ./src/meter/direct.ts
var direct = __webpack_require__(99140);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
;// CONCATENATED MODULE: ./src/agents/builtin/conversation.ts
/** Servers refuse a history with a malformed call, so it goes back repaired; its result says what was wrong. */
function repairedName({ name }) {
    return name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed";
}

// EXTERNAL MODULE: ./src/agents/builtin/tool.ts
var tool = __webpack_require__(70194);
;// CONCATENATED MODULE: ./src/agents/builtin/chat-completions.ts






const NO_HEADERS = new Headers();
/** The meter has read the stream as it came, so nothing is left to parse. */
const READ_ALREADY = new Response(null, { status: 204 });
/**
 * Hands each request to the meter as it is. The key, headers, retries and time limits are the meter's business, and to
 * make them here too would take a tenth of a trial's CPU.
 */
class MeteredClient extends openai/* default */.Ay {
    async buildRequest({ path, body, fetchOptions }) {
        const { deliver } = fetchOptions;
        const req = { headers: NO_HEADERS, send: () => deliver(path, (0,json/* record */.g1)(body)) };
        return { req, url: path, timeout: 0 };
    }
    async fetchWithTimeout(_url, req) {
        await req.send();
        return READ_ALREADY;
    }
}
const client = new MeteredClient({ apiKey: "none", maxRetries: 0, logLevel: "off" });
function openChat({ session, system, prompt, tools }) {
    const functions = tools.map(({ name, description, parameters }) => ({
        type: "function",
        function: { name, description, parameters },
    }));
    const messages = system ? [{ role: "system", content: system }] : [];
    messages.push({ role: "user", content: prompt });
    let reader = chat_completions/* chatCompletions */.W.newReader();
    return {
        async ask() {
            const deliver = async (path, request) => {
                reader = await (0,direct/* askDirectly */.k)(session, chat_completions/* chatCompletions */.W, path, request);
            };
            await client.chat.completions
                .create({
                model: session.endpoint.id,
                messages: [...messages],
                ...(functions.length > 0 && { tools: functions }),
                stream: true,
                stream_options: { include_usage: true },
            }, { fetchOptions: { deliver } })
                .asResponse()
                .catch((error) => Promise.reject(session.halted ?? session.refused ?? error));
            return reader.reply;
        },
        answer(answered) {
            const results = answered.map((result, index) => ({
                ...result,
                id: result.call.id || `call_${messages.length}_${index}`,
            }));
            messages.push({
                role: "assistant",
                content: reader.reply.text,
                tool_calls: results.map(({ id, call }) => ({
                    id,
                    type: "function",
                    function: {
                        name: repairedName(call),
                        arguments: ((0,tool/* argumentsOf */.aX)(call) && call.arguments.trim()) || "{}",
                    },
                })),
            });
            for (const { id, text, isError } of results) {
                messages.push({ role: "tool", tool_call_id: id, content: isError ? `Error: ${text}` : text });
            }
        },
    };
}

// EXTERNAL MODULE: ./src/meter/gemini.ts
var gemini = __webpack_require__(37658);
;// CONCATENATED MODULE: ./src/agents/builtin/gemini.ts


/** The meter puts the bench's model in the path. */
const PATH = "/models/any:streamGenerateContent?alt=sse";
function openGemini(opening) {
    const { session, system, prompt } = opening;
    // Under "parameters", only a subset of JSON Schema is allowed, to which MCP servers do not keep.
    const functionDeclarations = opening.tools.map(({ name, description, parameters }) => ({
        name,
        description,
        parametersJsonSchema: parameters,
    }));
    const contents = [{ role: "user", parts: [{ text: prompt }] }];
    const request = {
        ...(system && { systemInstruction: { parts: [{ text: system }] } }),
        ...(functionDeclarations.length > 0 && { tools: [{ functionDeclarations }] }),
    };
    let reader = gemini/* gemini */.S.newReader();
    return {
        async ask() {
            reader = await (0,direct/* askDirectly */.k)(session, gemini/* gemini */.S, PATH, { ...request, contents: [...contents] });
            return reader.reply;
        },
        answer(results) {
            // A thought signature must go back on the very part that it came with, even an empty one.
            const said = reader.parts.filter((part) => part.text !== "" || part.thoughtSignature);
            const parts = results.map(({ call: { id, name }, text, isError }) => ({
                functionResponse: { ...(id && { id }), name, response: isError ? { error: text } : { output: text } },
            }));
            contents.push({ role: "model", parts: said }, { role: "user", parts });
        },
    };
}

// EXTERNAL MODULE: ./src/meter/messages.ts
var messages = __webpack_require__(11985);
;// CONCATENATED MODULE: ./src/agents/builtin/messages.ts




/** This protocol demands a limit. The setting max-tokens replaces it. */
const MAX_TOKENS = 16_384;
function openMessages(opening) {
    const { session, system, prompt } = opening;
    const tools = opening.tools.map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: parameters,
    }));
    const history = [{ role: "user", content: prompt }];
    const request = {
        max_tokens: MAX_TOKENS,
        // Other providers cache a growing history unasked.
        cache_control: { type: "ephemeral" },
        ...(system && { system }),
        ...(tools.length > 0 && { tools }),
        stream: true,
    };
    let reader = messages/* messages */.D.newReader();
    return {
        async ask() {
            reader = await (0,direct/* askDirectly */.k)(session, messages/* messages */.D, "/messages", { ...request, messages: [...history] });
            return reader.reply;
        },
        answer(results) {
            const calls = results.map(({ call }) => call);
            // Thinking goes back untouched and in its place, or its signature fails. Empty text is refused.
            const said = reader.blocks.flatMap((block) => {
                const call = block.type === "tool_use" && calls.shift();
                if (call)
                    return { ...block, name: repairedName(call), input: (0,tool/* argumentsOf */.aX)(call) ?? {} };
                return block.type === "text" && !String(block.text).trim() ? [] : block;
            });
            const content = results.map(({ call, text, isError }) => ({
                type: "tool_result",
                tool_use_id: call.id,
                content: text,
                is_error: isError,
            }));
            history.push({ role: "assistant", content: said }, { role: "user", content });
        },
    };
}

// EXTERNAL MODULE: ./src/agents/builtin/toolbox.ts + 3 modules
var toolbox = __webpack_require__(48601);
;// CONCATENATED MODULE: ./src/agents/builtin/loop.ts






const OPENERS = {
    "chat-completions": openChat,
    messages: openMessages,
    gemini: openGemini,
};
function openConversation(opening) {
    return OPENERS[opening.session.endpoint.protocol](opening);
}
const CODING_PROMPT = "You are a coding agent. Use the tools to do the task in the workspace; paths are relative to its root. " +
    "When the task is done, reply without calling a tool.";
const builtinAgent = (assignment) => {
    const { arm, servers, scope, env, session, folders, notes } = assignment;
    const host = { scope, env, signal: session.signal, workspace: folders.work };
    return servers.use(arm.servers, host, async (connections) => {
        const offers = (0,offer/* toOffers */.h)(connections.map((connection) => connection.handshake));
        const tools = (0,toolbox/* toolsFor */.J)(assignment, connections, offers);
        notes.offers = offers;
        session.clock.start();
        try {
            return await converse(assignment, systemPrompt(assignment, offers), tools);
        }
        finally {
            session.clock.stop();
        }
    });
};
async function converse({ task, session, notes }, system, tools) {
    const opening = { session, system, prompt: task.prompt, tools };
    const conversation = openConversation(opening);
    notes.toolErrors = 0;
    for (;;) {
        const reply = await conversation.ask();
        session.signal.throwIfAborted();
        if (reply.toolCalls.length === 0)
            return reply.text;
        const results = [];
        // One at a time, in the model's order: a write and the test of it often come in one reply.
        for (const call of reply.toolCalls) {
            const { text, isError } = await (0,tool/* callTool */.TM)(call, tools);
            session.signal.throwIfAborted();
            if (isError)
                notes.toolErrors++;
            results.push({ call, text: text || "(no output)", isError });
        }
        conversation.answer(results);
    }
}
function systemPrompt({ task, arm }, offers) {
    const skills = arm.skills.map(({ name, description }) => `- ${name}: ${description}`);
    return [
        task.system ?? (task.fixture && CODING_PROMPT),
        ...arm.instructions.map(({ text }) => text),
        ...offers.map(({ server, instructions }) => instructions && `About the tools of ${server}:\n${instructions}`),
        skills.length > 0 &&
            ["When one of these skills fits the task, load it with the skill tool:", ...skills].join("\n"),
    ]
        .filter(Boolean)
        .join("\n\n");
}


/***/ }),

/***/ 70194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TM: () => (/* binding */ callTool),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   uO: () => (/* binding */ defineTool)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98439);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);



const LONGEST_RESULT = 30_000;
/** A tool of the agent's own. Whatever `run` throws goes back to the model as an error. */
function defineTool(name, description, schema, run) {
    const { $schema, ...parameters } = zod__WEBPACK_IMPORTED_MODULE_2__/* .toJSONSchema */ .bl(schema);
    delete parameters.additionalProperties;
    return {
        name,
        description,
        parameters,
        async run(input) {
            // Models often send null for an argument that they mean to leave out.
            const parsed = schema.safeParse(Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)));
            if (!parsed.success) {
                const complaints = parsed.error.issues.map((issue) => `"${issue.path.join(".")}": ${issue.message}`);
                return { text: `Wrong arguments. ${complaints.join("; ")}`, isError: true };
            }
            try {
                return { text: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(await run(parsed.data), LONGEST_RESULT), isError: false };
            }
            catch (error) {
                if (error instanceof _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_)
                    throw error;
                return { text: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), LONGEST_RESULT), isError: true };
            }
        },
    };
}
function argumentsOf(call) {
    const input = call.arguments.trim() ? (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(call.arguments) : {};
    return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(input) ? input : undefined;
}
async function callTool(call, tools) {
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool) {
        const known = tools.length > 0 ? `The tools are ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(tools.map(({ name }) => name))}.` : "There are no tools.";
        return { text: `There is no tool "${call.name}". ${known}`, isError: true };
    }
    const input = argumentsOf(call);
    if (input)
        return tool.run(input);
    return { text: `The arguments are not a valid JSON object: ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(call.arguments, 500)}`, isError: true };
}


/***/ }),

/***/ 48601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ ownToolNames),
  J: () => (/* binding */ toolsFor)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(41514);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/bench/skills.ts
var bench_skills = __webpack_require__(86646);
// EXTERNAL MODULE: ./src/models/providers.ts
var providers = __webpack_require__(11608);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/workspace/layout.ts
var layout = __webpack_require__(52611);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/agents/builtin/tool.ts
var tool = __webpack_require__(70194);
;// CONCATENATED MODULE: ./src/agents/builtin/files.ts







const LARGEST_FILE_MB = 20;
const PAGE_LINES = 2000;
const PAGE_CHARACTERS = 25_000;
/** Resolves a path that the model gave, and refuses one that leaves `root`, through a link or otherwise. */
function confine(root, path) {
    const real = realPath((0,external_node_path_.resolve)(root, path));
    if ((0,paths/* isInside */.FK)(real, root))
        return real;
    throw new Error(`${path} is outside the workspace.`);
}
function realPath(path) {
    if ((0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }))
        return (0,external_node_fs_.realpathSync)(path);
    return (0,external_node_path_.join)(realPath((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
}
async function readBytes(file) {
    const stats = await (0,promises_.stat)(file).catch(() => undefined);
    if (!stats?.isFile())
        throw new Error(`There is no file ${(0,external_node_path_.basename)(file)} there.`);
    if (stats.size > LARGEST_FILE_MB * 1e6)
        throw new Error(`${(0,external_node_path_.basename)(file)} is over ${LARGEST_FILE_MB} MB.`);
    return (0,promises_.readFile)(file);
}
function fileTools(workspace) {
    const path = schemas/* string */.YjP();
    return [
        (0,tool/* defineTool */.uO)("read", "Read a file, or list a folder. offset is the first line to show.", schemas/* object */.Ikc({ path, offset: coerce/* number */.ai().optional(), limit: coerce/* number */.ai().optional() }), (input) => read(confine(workspace, input.path), input.offset, input.limit)),
        (0,tool/* defineTool */.uO)("write", "Create or overwrite a file.", schemas/* object */.Ikc({ path, content: schemas/* string */.YjP() }), async (input) => {
            const file = confine(workspace, input.path);
            // Opening a pipe would wait for ever, and no timeout could end that.
            if ((0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isFile() === false)
                throw new Error(`${input.path} is not a file.`);
            await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
            await (0,promises_.writeFile)(file, input.content);
            return `Wrote ${input.path}.`;
        }),
        (0,tool/* defineTool */.uO)("edit", "Replace the text old with new in a file. old must occur exactly once, unless all is true.", schemas/* object */.Ikc({ path, old: schemas/* string */.YjP().min(1), new: schemas/* string */.YjP(), all: schemas/* boolean */.zMY().optional() }), (input) => edit(confine(workspace, input.path), input.old, input.new, input.all)),
    ];
}
async function read(path, offset = 1, limit = PAGE_LINES) {
    const entries = await (0,promises_.readdir)(path, { withFileTypes: true }).catch(() => undefined);
    if (entries)
        return entries.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).join("\n");
    const bytes = await readBytes(path);
    if (bytes.includes(0))
        return `[a binary file of ${(0,system_text/* plural */.LS)(bytes.length, "byte")}]`;
    const lines = bytes.toString().split(/(?<=\n)/);
    const first = Math.max(1, Math.floor(offset)) - 1;
    let length = 0;
    const page = lines.slice(first, first + limit).filter((line, index) => {
        length += line.length;
        return index === 0 || length <= PAGE_CHARACTERS;
    });
    const next = first + page.length + 1;
    return (page.join("") + (next > lines.length ? "" : `[${lines.length} lines in all; go on with offset ${next}]`));
}
async function edit(file, old, replacement, all = false) {
    // As Latin-1 every byte survives, whatever the file's encoding.
    const content = (await readBytes(file)).toString("latin1");
    const asInFile = (text) => {
        const bytes = Buffer.from(text).toString("latin1");
        return content.includes("\r\n") && !/(^|[^\r])\n/.test(content) ? bytes.replace(/\r?\n/g, "\r\n") : bytes;
    };
    const pieces = content.split(asInFile(old));
    const count = pieces.length - 1;
    if (count === 0)
        throw new Error("old does not occur in the file. Read it, and copy the text exactly.");
    if (count > 1 && !all)
        throw new Error(`old occurs ${count} times. Give more of the text around it, or set all.`);
    await (0,promises_.writeFile)(file, pieces.join(asInFile(replacement)), "latin1");
    return `Replaced ${(0,system_text/* plural */.LS)(count, "occurrence")}.`;
}

// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
;// CONCATENATED MODULE: ./src/agents/builtin/schema.ts


const NAMED_SCHEMAS = ["properties", "patternProperties", "$defs", "definitions"];
const INNER_SCHEMAS = ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf"];
/**
 * A tool's schema as OpenAI and Anthropic take it: one object at the top, and `items` on every array. It allows
 * more than the original, which the server still checks.
 */
function plainSchema(schema) {
    return withItems(flattened(schema));
}
function flattened({ allOf, anyOf, oneOf, not: _not, enum: _enum, const: _const, ...own }) {
    const always = [own, ...(0,json/* records */.V0)(allOf).map(flattened)];
    const choices = [anyOf, oneOf].map((branches) => (0,json/* records */.V0)(branches).map(flattened));
    const required = [
        ...always.flatMap(requiredIn),
        ...choices.flatMap((branches) => branches
            .flatMap(requiredIn)
            .filter((name) => branches.every((branch) => requiredIn(branch).includes(name)))),
    ];
    const inBranches = choices.flat().flatMap((branch) => Object.entries((0,json/* record */.g1)(branch.properties)));
    const properties = Object.fromEntries(inBranches.map(([name]) => [
        name,
        eitherOf(inBranches.flatMap(([other, form]) => (other === name ? [form] : []))),
    ]));
    for (const part of always.toReversed())
        Object.assign(properties, (0,json/* record */.g1)(part.properties));
    return {
        ...own,
        type: "object",
        properties,
        ...(required.length > 0 && { required: [...new Set(required)] }),
    };
}
function requiredIn({ required }) {
    return Array.isArray(required) ? required : [];
}
function eitherOf(forms) {
    const distinct = [...new Map(forms.map((form) => [JSON.stringify(form), form])).values()];
    return distinct.length > 1 ? { anyOf: distinct } : distinct[0];
}
function withItems(schema) {
    const visit = (inner) => {
        if (Array.isArray(inner))
            return inner.map(visit);
        return (0,system_text/* isRecord */.u4)(inner) ? withItems(inner) : inner;
    };
    const fitted = { ...schema };
    for (const key of INNER_SCHEMAS)
        if (key in schema)
            fitted[key] = visit(schema[key]);
    for (const key of NAMED_SCHEMAS.filter((name) => name in schema)) {
        fitted[key] = Object.fromEntries(Object.entries((0,json/* record */.g1)(schema[key])).map(([name, inner]) => [name, visit(inner)]));
    }
    if ([schema.type].flat().includes("array"))
        fitted.items ??= {};
    return fitted;
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/system/regex.ts
var system_regex = __webpack_require__(2418);
;// CONCATENATED MODULE: ./src/agents/builtin/search.ts









const MOST_RESULTS = 200;
const NOT_SEARCHED = ["**/.git/**", "**/node_modules/**", "**/.venv/**", "**/__pycache__/**"];
function searchTools(workspace, signal) {
    const filesUnder = async (path = ".") => {
        const cwd = confine(workspace, path);
        const options = { cwd, absolute: true, dot: true, followSymbolicLinks: false, ignore: NOT_SEARCHED };
        const files = (0,paths/* kindOf */.I)(cwd) === "file" ? [cwd] : await (0,dist/* glob */.TI)("**", options);
        return files.map((file) => (0,external_node_path_.relative)(workspace, file)).sort();
    };
    return [
        (0,tool/* defineTool */.uO)("grep", "Search files for a regular expression. path narrows it to a file or folder.", schemas/* object */.Ikc({ pattern: schemas/* string */.YjP(), path: schemas/* string */.YjP().optional() }), async ({ pattern, path }) => {
            const regex = (0,system_regex/* compileRegex */.D)(pattern);
            const hits = [];
            for (const file of await filesUnder(path)) {
                if (hits.length > MOST_RESULTS || signal.aborted)
                    break;
                const bytes = await readBytes(`${workspace}/${file}`).catch(() => undefined);
                if (bytes && !bytes.includes(0))
                    hits.push(...matchingLines(regex, file, bytes.toString()));
            }
            return showResults(hits);
        }),
        (0,tool/* defineTool */.uO)("glob", "List the files whose paths match a pattern, such as src/**/*.ts.", schemas/* object */.Ikc({ pattern: schemas/* string */.YjP().min(1) }), async ({ pattern }) => {
            const matches = picomatch_default()(pattern.replace(`${workspace}/`, ""), { dot: true });
            return showResults((await filesUnder()).filter((file) => matches(file)));
        }),
    ];
}
function matchingLines(regex, file, text) {
    return (0,system_regex/* withRegexTimeLimit */.a)(regex, () => text
        .split("\n")
        .flatMap((line, index) => (regex.test(line) ? [`${file}:${index + 1}: ${(0,system_text/* oneLine */.TN)(line, 300)}`] : []))
        .slice(0, MOST_RESULTS + 1));
}
function showResults(results) {
    const more = results.length > MOST_RESULTS ? ["[There are more. Narrow the search.]"] : [];
    return [...results.slice(0, MOST_RESULTS), ...more].join("\n") || "No matches.";
}

;// CONCATENATED MODULE: ./src/agents/builtin/toolbox.ts










const COMMAND_TIMEOUT_S = 120;
const LONGEST_SERVER_RESULT = 100_000;
/** A task without a fixture has no workspace, so it gets only the arm's tools. */
function toolsFor(assignment, connections, offers) {
    const { task, arm, folders, session } = assignment;
    const { work } = folders;
    return [
        ...(task.fixture
            ? [...fileTools(work), ...searchTools(work, session.signal), shellTool(assignment)]
            : []),
        ...(arm.skills.length > 0 ? [skillTool(arm.skills)] : []),
        ...connections.flatMap((connection) => serverTools(connection, offers, session)),
    ];
}
/** The names of those tools that come from no server, for when there is no trial to ask. */
function ownToolNames(task, arm) {
    return [
        ...(task.fixture ? ["read", "write", "edit", "grep", "glob", "bash"] : []),
        ...(arm.skills.length > 0 ? ["skill"] : []),
    ];
}
function shellTool({ scope, folders, env, session, task }) {
    return (0,tool/* defineTool */.uO)("bash", `Run a shell command in the workspace. timeout is in seconds, ${COMMAND_TIMEOUT_S} unless given.`, schemas/* object */.Ikc({ command: schemas/* string */.YjP(), timeout: coerce/* number */.ai().optional() }), async ({ command, timeout = 0 }) => {
        const seconds = timeout > 0 ? timeout : COMMAND_TIMEOUT_S;
        const timeoutMs = Math.min(seconds * 1000, task.limits.timeoutMs);
        // Its last command may have deleted the very folder that this one starts in.
        (0,layout/* makeFolders */.wZ)(folders.root);
        const result = await (0,shell/* runShell */.E5)(scope, command, {
            cwd: folders.work,
            env,
            timeoutMs,
            signal: session.signal,
        });
        if (result.timedOut)
            throw new Error(`The command was stopped after ${seconds} seconds.\n${result.output}`);
        // A failing test is an answer to the model's question, and no error of the tool.
        return result.exitCode === 0 ? result.output : `${result.output}\n[exit code ${result.exitCode}]`;
    });
}
function skillTool(skills) {
    return (0,tool/* defineTool */.uO)("skill", "Load a skill by name. With file, read one of the files that the skill mentions.", schemas/* object */.Ikc({ name: schemas/* string */.YjP(), file: schemas/* string */.YjP().optional() }), async ({ name, file }) => {
        const skill = skills.find((candidate) => candidate.name === name);
        if (!skill)
            throw new Error(`There is no skill "${name}". Use ${(0,system_text/* listed */.KE)(skills.map((s) => s.name), "or")}.`);
        const text = (0,system_text/* decodeText */.g7)(await readBytes(confine(skill.folder, file || "SKILL.md")));
        return file ? text : `${(0,bench_skills/* skillBody */.k)(text)}\n\nThis skill's files are in ${skill.folder}.`;
    });
}
function serverTools(connection, offers, { endpoint, signal }) {
    // The schema is part of what is measured, so it is changed only where it would be refused.
    const { needsPlainSchemas } = (0,providers/* providerNamed */.li)(endpoint.provider) ?? {};
    const tools = offers.find((offer) => offer.server === connection.name)?.tools ?? [];
    return tools.map(({ name, wireName, description, inputSchema: { $schema, ...schema } }) => ({
        name: wireName,
        description,
        // Some providers reject an object schema without properties.
        parameters: { properties: {}, ...(needsPlainSchemas ? plainSchema(schema) : schema) },
        async run(input) {
            const { text, isError } = await connection.call(name, input, signal);
            return { text: (0,system_text/* clip */.$Q)(text, LONGEST_SERVER_RESULT), isError };
        },
    }));
}


/***/ }),

/***/ 62990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ recognise),
/* harmony export */   h: () => (/* binding */ toOffers)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);

const LONGEST_NAME = 64;
/** Names the tools of all of one arm's servers. */
function toOffers(handshakes) {
    const taken = new Set();
    const wireName = (server, tool) => {
        const plain = `${server}__${tool}`.replace(/[^\w-]/g, "_").replace(/^(?![A-Za-z_])/, "_");
        const fits = plain.length <= LONGEST_NAME && !taken.has(plain);
        const name = fits ? plain : `${plain.slice(0, LONGEST_NAME - 9)}_${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)([server, tool]).slice(0, 8)}`;
        taken.add(name);
        return name;
    };
    return handshakes.map(({ server, instructions, tools }) => ({
        server,
        instructions,
        tools: tools.map((tool) => ({ ...tool, server, wireName: wireName(server, tool.name) })),
    }));
}
const letters = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
/**
 * Finds the server's tool behind a tool in a request. Agents rename tools in their own ways, and a name alone
 * proves little, since an agent may have a `read_file` or a `web_fetch` of its own.
 */
function recognise(seen, offers) {
    const tools = offers.flatMap((offer) => offer.tools);
    const exact = tools.find((tool) => tool.wireName === seen.name);
    if (exact)
        return exact;
    const isQuoted = (tool) => Number(seen.description === tool.description);
    const length = (tool) => tool.server.length + tool.name.length;
    const [best] = tools
        .map((tool) => ({ tool, score: likeness(seen, tool) }))
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score || isQuoted(b.tool) - isQuoted(a.tool) || length(b.tool) - length(a.tool));
    return best?.tool;
}
/** How good the evidence is that these are one tool. None is 0. */
function likeness(seen, tool) {
    const name = letters(seen.name);
    const fullName = letters(tool.server + tool.name);
    const description = tool.description.trim().slice(0, 80);
    const isDescribed = description !== "" && seen.description.includes(description);
    if (name.endsWith(fullName)) {
        if (isDescribed)
            return 5;
        if (name !== fullName || !description || !seen.description)
            return 4;
    }
    // Gemini CLI cuts the middle out of a long name, and Codex ends one with a hash.
    const [head = "", tail = ""] = seen.name
        .replace(/_[0-9a-f]{8,}$/, "")
        .split("...")
        .map(letters);
    const isShortened = head !== name && `mcp${fullName}`.startsWith(head) && fullName.endsWith(tail);
    if (isShortened && (isDescribed || !description))
        return 3;
    // Without the server's name, "Read a file" must not pass for the agent's own "Read a file, or list a folder".
    const isDescribedAlike = description.length >= 40 ? isDescribed : seen.description.trim() === description;
    if (!isDescribedAlike)
        return 0;
    return description ? 2 * Number(name.endsWith(letters(tool.name))) : Number(tool.name === seen.name);
}


/***/ }),

/***/ 43269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ chatCompletions)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70193);



const PATH = "/chat/completions";
/** vLLM and SGLang say "abort" when the server, not the model, ended a reply. */
const BROKEN_ENDS = ["error", "abort"];
const chatCompletions = {
    title: "OpenAI chat completions",
    passedHeaders: [],
    settings: {},
    route: ({ pathname }, request) => pathname.endsWith(PATH) ? { path: PATH, streams: Boolean(request.stream), isSideCall: false } : undefined,
    prepare(request, model) {
        const usage = request.stream && {
            stream_options: { ...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(request.stream_options), include_usage: true },
        };
        return { ...request, model, ...(usage || {}) };
    },
    greeting: (content) => ({ path: PATH, request: { messages: [{ role: "user", content }] } }),
    unrequestedEvents(request) {
        if (!request.stream || (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(request.stream_options).include_usage)
            return undefined;
        return (data) => (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(data) && (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(data.usage) && (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(data.choices).length === 0;
    },
    readPrompt: (request) => ({
        messages: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(request.messages).map(readMessage),
        tools: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(request.tools)
            .map((tool) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(tool.function))
            .map((tool) => ({ name: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(tool.name), description: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(tool.description) })),
    }),
    newReader: () => new ChatReader(),
    write,
};
function write({ model, text: content, reasoning, toolCalls, finishReason, tokens }) {
    const calls = toolCalls.map(({ id, ...call }, index) => ({ index, id, type: "function", function: call }));
    const message = {
        role: "assistant",
        content,
        ...(reasoning && { reasoning_content: reasoning }),
        ...(calls.length > 0 && { tool_calls: calls }),
    };
    const usage = tokens && {
        prompt_tokens: tokens.input,
        completion_tokens: tokens.output,
        total_tokens: tokens.input + tokens.output,
    };
    const body = (part) => ({
        id: "reply",
        created: 0,
        model,
        choices: [
            { index: 0, ...part, finish_reason: finishReason ?? (calls.length > 0 ? "tool_calls" : "stop") },
        ],
        usage,
    });
    return { whole: body({ message }), events: [body({ delta: message }), "[DONE]"] };
}
function readMessage(message) {
    const role = (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .roleOf */ .kp)(message.role);
    const toolCalls = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(message.tool_calls).map((call) => ({
        id: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(call.id),
        name: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(call.function).name),
        arguments: argumentsOf(call),
    }));
    return {
        role,
        text: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(message.content),
        ...(toolCalls.length > 0 && { toolCalls }),
        ...(role === "tool" && { toolCallId: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(message.tool_call_id) }),
    };
}
function argumentsOf(call) {
    return (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsText */ .MZ)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(call.function).arguments);
}
class ChatReader {
    reply = (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyReply */ .WH)();
    complete = false;
    hasChoice = false;
    callsByIndex = new Map();
    add(data) {
        const { reply } = this;
        const chunk = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(data);
        const choice = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(chunk.choices).find(({ index }) => !index) ?? {};
        const part = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(choice.delta ?? choice.message);
        const isWhole = !choice.delta && (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(choice.message);
        this.hasChoice ||= Object.keys(choice).length > 0;
        reply.model = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(chunk.model) || reply.model;
        reply.text += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(part.content) || (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(part.refusal);
        reply.reasoning += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(part.reasoning_content) || (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(part.reasoning);
        for (const [position, call] of (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(part.tool_calls).entries()) {
            this.addToCall(isWhole ? { ...call, index: position } : call);
        }
        reply.finishReason = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(choice.finish_reason) || reply.finishReason;
        // Servers that repeat usage in every chunk give running totals, so the last one stands.
        reply.tokens = readTokens((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(chunk.usage), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(chunk.timings)) ?? reply.tokens;
        reply.costUsd = (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .readCost */ .ii)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(chunk.usage)) ?? reply.costUsd;
        reply.error =
            (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .readError */ .lS)(chunk.error ?? choice.error ?? (chunk.object === "error" && chunk)) ?? reply.error;
        if (BROKEN_ENDS.includes(reply.finishReason ?? ""))
            reply.error ??= { status: 500, message: `the reply ended in an ${reply.finishReason}` };
        this.complete ||= isWhole || reply.finishReason !== null;
    }
    mark(marker) {
        if (marker.trim() !== "[DONE]")
            return;
        this.complete = true;
        if (!this.hasChoice)
            this.reply.error ??= { status: 500, message: "the stream held no reply" };
    }
    /** Some servers leave out the index or the id, or give every call index 0. */
    addToCall(piece) {
        const [id, name] = [(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(piece.id), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(piece.function).name)];
        let call = this.callsByIndex.get(piece.index);
        const startsAnother = name && call?.name && (id ? id !== call.id : piece.index === undefined);
        if (!call || startsAnother) {
            call = { id: "", name: "", arguments: "" };
            this.callsByIndex.set(piece.index, call);
            this.reply.toolCalls.push(call);
        }
        call.id ||= id;
        if (name !== call.name)
            call.name += name;
        call.arguments += argumentsOf(piece);
    }
}
function readTokens(usage, timings) {
    const [input, completion] = [(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.prompt_tokens), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.completion_tokens)];
    // No prompt is empty, so zero is how a server that does not count says so.
    if (!input || completion === null)
        return null;
    const details = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(usage.prompt_tokens_details);
    return {
        input,
        // Older llama.cpp servers count cached tokens only among their timings.
        cachedInput: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(details.cached_tokens ?? usage.prompt_cache_hit_tokens ?? timings.cache_n),
        cacheWrite: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(details.cache_write_tokens ?? details.created_cache_tokens),
        // Where reasoning is left out of completion_tokens, the total still has it.
        output: Math.max(completion, ((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.total_tokens) ?? 0) - input),
        reasoning: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(usage.completion_tokens_details).reasoning_tokens ?? usage.reasoning_tokens),
    };
}


/***/ }),

/***/ 99140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ askDirectly)
/* harmony export */ });
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29944);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85425);


/**
 * The meter's door for an agent in this process: the same limits, settings, retries and record, with no
 * second trip through a socket. Returns the reader of the reply, and throws why there is none.
 */
async function askDirectly(session, protocol, path, request) {
    const { endpoint } = session;
    session.enforceLimits();
    session.signal.throwIfAborted();
    const route = protocol.route(new URL(path, "http://meter"), request, endpoint.id);
    const reader = await (0,_exchange_js__WEBPACK_IMPORTED_MODULE_0__/* .forward */ .s)({
        session,
        protocol,
        route,
        headers: (0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .headersFor */ .iY)(protocol, endpoint.apiKey),
        request,
    });
    if (!reader)
        throw session.halted ?? session.refused;
    return reader;
}


/***/ }),

/***/ 29944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ forward)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_retry_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89871);
/* harmony import */ var _system_signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65240);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85936);
/* harmony import */ var _relay_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4508);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51200);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91853);








const RETRIES = 3;
/** Takes one request of the agent to the model and the reply back, and records both. Gives the reader of a whole reply. */
async function forward(call) {
    const { session, protocol, response } = call;
    const { endpoint } = session;
    const request = (0,_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .withSettings */ .G)(protocol.prepare(call.request, endpoint.id), session.settings, protocol);
    const prompt = protocol.readPrompt(request);
    const exchange = {
        protocol,
        request,
        prompt,
        reply: undefined,
        complete: false,
        refusals: [],
        ms: 0,
    };
    const isFirst = session.replies.length === 0;
    const startMs = session.clock.elapsedMs;
    session.exchanges.push(exchange);
    try {
        const result = await sendWithRetries(call, exchange, startMs);
        const [reader, refusal] = "reply" in result ? [result] : [undefined, result];
        session.refused = refusal && (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .blame */ .Sy)(refusal, endpoint, isFirst, protocol);
        // Left to itself, an agent might retry for minutes what we have already given up on.
        if (refusal && ((0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .isTransient */ .dg)(refusal) || (session.refused instanceof _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_ && session.refused.fatal))) {
            session.halt(session.refused);
        }
        if (response?.headersSent)
            response.end();
        else if (response && refusal)
            (0,_relay_js__WEBPACK_IMPORTED_MODULE_4__/* .respond */ .uf)(response, refusal.status ?? 502, (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutKey */ .wC)(refusal.body, endpoint.apiKey));
        return reader;
    }
    catch (error) {
        const broken = `The reply of "${endpoint.name}" broke off (${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`;
        if (error instanceof _refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .LimitReached */ .aF)
            session.halt(error);
        else if (!response?.destroyed)
            session.halt(new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_(error instanceof _upstream_js__WEBPACK_IMPORTED_MODULE_6__/* .Silence */ .A ? error.message : broken));
        response?.destroy();
        return undefined;
    }
    finally {
        exchange.ms = Math.round(session.clock.elapsedMs - startMs);
    }
}
async function sendWithRetries(call, exchange, startMs) {
    const { session, response } = call;
    const attempts = async (signal) => {
        for (let retry = 0;; retry++) {
            const result = await sendOnce(call, exchange, startMs, signal);
            if ("reply" in result)
                return result;
            exchange.refusals.push(result);
            // A stream that has begun was paid for, and the agent may have seen it.
            if (retry === RETRIES || !(0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .isTransient */ .dg)(result) || result.isMidStream)
                return result;
            await session.clock.pausedFor((0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)((0,_system_retry_js__WEBPACK_IMPORTED_MODULE_7__/* .waitBefore */ .f)(retry, result.retryAfter), undefined, { signal }));
        }
    };
    if (!response)
        return attempts(session.signal);
    return (0,_system_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .withOwnSignal */ .Vh)(session.signal, (abandoned) => {
        // An agent may hang up at the finish reason. The usage comes after that, so the reading goes on.
        const onHangUp = () => exchange.reply?.finishReason ?? exchange.reply?.error ?? abandoned.abort();
        response.once("close", onHangUp);
        return attempts(abandoned.signal).finally(() => response.off("close", onHangUp));
    });
}
async function sendOnce(call, exchange, startMs, signal) {
    const { session, protocol, route, response } = call;
    const outgoing = { ...route, headers: call.headers, body: JSON.stringify(exchange.request) };
    const upstream = await (0,_upstream_js__WEBPACK_IMPORTED_MODULE_6__/* .send */ .t)(session.endpoint, outgoing, signal).catch((error) => {
        if (signal.aborted || error instanceof _upstream_js__WEBPACK_IMPORTED_MODULE_6__/* .Silence */ .A)
            throw error;
        return (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
    });
    if (typeof upstream === "string")
        return { status: undefined, body: upstream };
    const reader = protocol.newReader();
    const { statusCode: status = 0, headers } = upstream;
    if (status !== 200) {
        const refused = await (0,_relay_js__WEBPACK_IMPORTED_MODULE_4__/* .readWhole */ .oD)(upstream, reader);
        return { status, body: refused, retryAfter: (0,_system_retry_js__WEBPACK_IMPORTED_MODULE_7__/* .retryAfterIn */ .K)(headers, refused) };
    }
    exchange.reply = reader.reply;
    let body;
    if (headers["content-type"]?.includes("application/json") || !route.streams) {
        body = await (0,_relay_js__WEBPACK_IMPORTED_MODULE_4__/* .readWhole */ .oD)(upstream, reader);
    }
    else {
        await (0,_relay_js__WEBPACK_IMPORTED_MODULE_4__/* .relayStream */ .Aw)(upstream, response, reader, protocol.unrequestedEvents?.(call.request), () => {
            const { text, reasoning, toolCalls } = reader.reply;
            if (text || reasoning || toolCalls.length > 0)
                exchange.firstTokenMs ??= Math.round(session.clock.elapsedMs - startMs);
        });
    }
    const { error } = reader.reply;
    if (error)
        return { status: error.status, body: JSON.stringify({ error }), isMidStream: body === undefined };
    if (!reader.complete && body !== undefined)
        return { status, body: `not a model's reply: ${body.slice(0, 200)}` };
    if (!reader.complete)
        throw new Error("the stream ended before the reply did");
    exchange.complete = true;
    if (response && body !== undefined)
        (0,_relay_js__WEBPACK_IMPORTED_MODULE_4__/* .respond */ .uf)(response, 200, body);
    return reader;
}


/***/ }),

/***/ 37658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ gemini)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70193);
/* harmony import */ var _writing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52085);




const config = (...path) => ["generationConfig", ...path];
const resourceOf = (model) => `models/${model.replace(/^models\//, "")}`;
const gemini = {
    title: "Gemini's generateContent",
    keyHeader: "x-goog-api-key",
    passedHeaders: ["x-goog-api-client", "user-agent"],
    settings: {
        temperature: config("temperature"),
        top_p: config("topP"),
        top_k: config("topK"),
        seed: config("seed"),
        max_tokens: config("maxOutputTokens"),
        max_completion_tokens: config("maxOutputTokens"),
        presence_penalty: config("presencePenalty"),
        frequency_penalty: config("frequencyPenalty"),
        stop: config("stopSequences"),
        // A request with both a level and a budget is refused.
        reasoning_effort: (effort) => [
            [config("thinkingConfig", "thinkingLevel"), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(effort).toUpperCase()],
            [config("thinkingConfig", "thinkingBudget"), undefined],
        ],
    },
    route({ pathname, searchParams }, _request, model) {
        const [, method] = /\/models\/.+:(generateContent|streamGenerateContent|countTokens)$/.exec(pathname) ?? [];
        if (!method)
            return undefined;
        const streams = method === "streamGenerateContent" && searchParams.get("alt") === "sse";
        const path = `/${resourceOf(model)}:${method}`;
        return {
            path,
            query: streams ? { alt: "sse" } : undefined,
            streams,
            isSideCall: method === "countTokens",
        };
    },
    // The model is in the path, save where a request to count tokens wraps a whole other request.
    prepare: ({ model: _, ...request }, model) => (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(request.generateContentRequest)
        ? {
            ...request,
            generateContentRequest: { ...request.generateContentRequest, model: resourceOf(model) },
        }
        : request,
    greeting: (said) => ({
        path: "/models/any:generateContent",
        request: { contents: [{ role: "user", parts: [{ text: said }] }] },
    }),
    readPrompt: (request) => ({
        messages: [
            ...(0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .turnOf */ .LQ)("system", (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(request.systemInstruction ?? request.system_instruction).parts)),
            ...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(request.contents).flatMap(readTurn),
        ],
        tools: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(request.tools)
            .flatMap((tool) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(tool.functionDeclarations ?? tool.function_declarations))
            .map((tool) => ({ name: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(tool.name), description: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(tool.description) })),
    }),
    newReader: () => new GeminiReader(),
    write,
};
function write({ model, text: said, toolCalls, finishReason, tokens }) {
    const parts = [
        ...(said ? [{ text: said }] : []),
        ...toolCalls.map((call) => ({
            functionCall: { ...(call.id && { id: call.id }), name: call.name, args: (0,_writing_js__WEBPACK_IMPORTED_MODULE_3__/* .inputOf */ .w)(call) },
        })),
    ];
    const whole = {
        candidates: [{ index: 0, content: { role: "model", parts }, finishReason: finishReason ?? "STOP" }],
        modelVersion: model,
        ...(tokens && { usageMetadata: { promptTokenCount: tokens.input, candidatesTokenCount: tokens.output } }),
    };
    return { whole, events: [whole] };
}
function readTurn(content) {
    const parts = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(content.parts).filter((part) => !part.thought);
    const results = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(parts.map((part) => part.functionResponse)).map(({ id, response }) => ({
        role: "tool",
        text: resultText((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(response)),
        toolCallId: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(id),
    }));
    return (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .turnOf */ .LQ)(content.role === "model" ? "assistant" : "user", (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(parts), callsIn(parts), results);
}
/** A result must be an object, so agents wrap plain text as `{output}` or `{error}`. */
function resultText(response) {
    const [first, ...others] = Object.values(response);
    return typeof first === "string" && others.length === 0 ? first : JSON.stringify(response);
}
function callsIn(parts) {
    return (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(parts.map((part) => part.functionCall)).map(({ id, name, args }) => ({
        id: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(id),
        name: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(name),
        arguments: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsText */ .MZ)(args ?? {}),
    }));
}
class GeminiReader {
    reply = (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyReply */ .WH)();
    /** The reply's content, to send back as it came. */
    parts = [];
    complete = false;
    add(data) {
        // Without alt=sse, a stream is one JSON list.
        for (const chunk of (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)([data].flat()))
            this.addChunk(chunk);
    }
    addChunk(chunk) {
        const { reply } = this;
        const candidate = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(chunk.candidates).find(({ index }) => !index) ?? {};
        const parts = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(candidate.content).parts);
        for (const part of parts)
            reply[part.thought ? "reasoning" : "text"] += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(part.text);
        this.parts.push(...parts);
        reply.toolCalls.push(...callsIn(parts));
        reply.model = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(chunk.modelVersion) || reply.model;
        // A blocked prompt gets no candidate at all.
        reply.finishReason =
            (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(candidate.finishReason) || (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(chunk.promptFeedback).blockReason) || reply.finishReason;
        reply.tokens = readTokens((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(chunk.usageMetadata)) ?? reply.tokens;
        reply.error = (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .readError */ .lS)(chunk.error) ?? reply.error;
        this.complete ||= reply.finishReason !== null;
    }
}
/** Figures that are zero are left out, and thoughts are counted beside the candidates. */
function readTokens(usage) {
    const [prompt, reasoning] = [(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.promptTokenCount), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.thoughtsTokenCount)];
    if (!prompt)
        return null;
    return {
        input: prompt + ((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.toolUsePromptTokenCount) ?? 0),
        cachedInput: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.cachedContentTokenCount),
        cacheWrite: null,
        output: ((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.candidatesTokenCount) ?? 0) + (reasoning ?? 0),
        reasoning,
    };
}


/***/ }),

/***/ 85425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I3: () => (/* binding */ passedOn),
/* harmony export */   iY: () => (/* binding */ headersFor),
/* harmony export */   q7: () => (/* binding */ keysIn)
/* harmony export */ });
/** The keys in a request. An agent may send several, and one in a header of its own counts first. */
function keysIn(headers) {
    return [
        { key: String(headers["x-api-key"] ?? ""), asBearer: false },
        { key: String(headers["x-goog-api-key"] ?? ""), asBearer: false },
        { key: headers.authorization?.replace(/^Bearer /i, "") ?? "", asBearer: true },
    ];
}
/** What every request in a protocol has: its fixed headers, and the key. */
function headersFor({ keyHeader, headers }, key, asBearer = false) {
    if (!key)
        return { ...headers };
    return {
        ...headers,
        ...(keyHeader && !asBearer ? { [keyHeader]: key } : { authorization: `Bearer ${key}` }),
    };
}
/** Those headers of the agent that can change what the model server does. */
function passedOn({ passedHeaders }, headers) {
    return Object.fromEntries(passedHeaders.flatMap((name) => (headers[name] ? [[name, String(headers[name])]] : [])));
}


/***/ }),

/***/ 11985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ messages)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29207);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70193);
/* harmony import */ var _writing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52085);




const messages = {
    title: "Anthropic Messages",
    keyHeader: "x-api-key",
    headers: { "anthropic-version": "2023-06-01" },
    passedHeaders: ["anthropic-version", "anthropic-beta", "user-agent", "x-app"],
    settings: {
        max_completion_tokens: ["max_tokens"],
        stop: ["stop_sequences"],
        reasoning_effort: ["output_config", "effort"],
    },
    route({ pathname, searchParams }, request) {
        const [path, counting] = /\/messages(\/count_tokens)?$/.exec(pathname) ?? [];
        if (!path)
            return undefined;
        const beta = searchParams.get("beta");
        return {
            path,
            query: beta ? { beta } : undefined,
            streams: Boolean(request.stream),
            isSideCall: Boolean(counting),
        };
    },
    prepare: (request, model) => ({ ...request, model }),
    greeting: (content) => ({
        path: "/messages",
        request: { max_tokens: 16, messages: [{ role: "user", content }] },
    }),
    readPrompt: (request) => ({
        messages: [...(0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .turnOf */ .LQ)("system", (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(request.system)), ...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .records */ .V0)(request.messages).flatMap(readTurn)],
        tools: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .records */ .V0)(request.tools)
            .filter((tool) => !tool.defer_loading)
            .map((tool) => ({ name: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(tool.name), description: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(tool.description) })),
    }),
    newReader: () => new MessagesReader(),
    write,
};
/** Thinking is left out: without its signature, an agent could not send it back. */
function write({ model, text: said, toolCalls, finishReason, tokens }) {
    const blocks = [
        ...(said ? [{ type: "text", text: said }] : []),
        ...toolCalls.map((call) => ({ type: "tool_use", id: call.id, name: call.name, input: (0,_writing_js__WEBPACK_IMPORTED_MODULE_3__/* .inputOf */ .w)(call) })),
    ];
    const usage = { input_tokens: tokens?.input ?? 0, output_tokens: tokens?.output ?? 0 };
    const head = { id: `msg_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`, type: "message", role: "assistant", model, usage };
    const stop = {
        stop_reason: finishReason ?? (toolCalls.length > 0 ? "tool_use" : "end_turn"),
        stop_sequence: null,
    };
    const streamed = blocks.flatMap((block, index) => {
        const [empty, delta] = "input" in block
            ? [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }]
            : [{ text: "" }, { type: "text_delta", text: block.text }];
        return [
            { type: "content_block_start", index, content_block: { ...block, ...empty } },
            { type: "content_block_delta", index, delta },
            { type: "content_block_stop", index },
        ];
    });
    return {
        whole: { ...head, content: blocks, ...stop },
        events: [
            { type: "message_start", message: { ...head, content: [], stop_reason: null } },
            ...streamed,
            { type: "message_delta", delta: stop, usage },
            { type: "message_stop" },
        ],
    };
}
function readTurn({ role, content }) {
    const blocks = (wanted) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .records */ .V0)(content).filter(({ type }) => type === wanted);
    const results = blocks("tool_result").map((block) => ({ role: "tool", text: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(block.content), toolCallId: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(block.tool_use_id) }));
    return (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .turnOf */ .LQ)((0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .roleOf */ .kp)(role), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(content), blocks("tool_use").map(readCall), results);
}
function readCall(block) {
    return { id: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(block.id), name: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(block.name), arguments: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsText */ .MZ)(block.input) };
}
class MessagesReader {
    reply = (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyReply */ .WH)();
    /** The reply's content, to send back as it came. The input of a streamed call is only in `reply`. */
    blocks = [];
    complete = false;
    open = new Map();
    usage = {};
    add(data) {
        const { reply } = this;
        const event = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(data);
        const message = event.type === "message_start" ? (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(event.message) : event;
        const delta = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(event.delta);
        for (const [index, block] of (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .records */ .V0)(message.content).entries())
            this.startBlock(index, block);
        if (event.type === "content_block_start")
            this.startBlock(event.index, (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(event.content_block));
        if (event.type === "content_block_delta")
            this.addToBlock(event.index, delta);
        reply.model = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(message.model) || reply.model;
        reply.finishReason = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(delta.stop_reason) || (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(message.stop_reason) || reply.finishReason;
        // Figures are running totals, and an event may have null or zero for those that it does not repeat.
        for (const [name, figure] of Object.entries((0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(message.usage))) {
            this.usage[name] = figure || (this.usage[name] ?? figure);
        }
        reply.tokens = readTokens(this.usage);
        reply.costUsd = (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .readCost */ .ii)(this.usage);
        reply.error = (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .readError */ .lS)(event.error) ?? reply.error;
        this.complete ||=
            event.type === "message" || event.type === "message_stop" || reply.finishReason !== null;
    }
    startBlock(index, start) {
        const block = { ...start };
        const call = block.type === "tool_use" ? readCall(block) : undefined;
        if (call)
            this.reply.toolCalls.push(call);
        this.reply.text += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(block.text);
        this.reply.reasoning += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(block.thinking);
        this.blocks.push(block);
        this.open.set(index, { block, call, input: "" });
    }
    addToBlock(index, delta) {
        this.reply.text += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(delta.text);
        this.reply.reasoning += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(delta.thinking);
        const open = this.open.get(index);
        if (!open)
            return;
        for (const field of ["text", "thinking", "signature"]) {
            if (field in delta)
                open.block[field] = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(open.block[field]) + (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(delta[field]);
        }
        open.input += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(delta.partial_json);
        if (open.call && open.input)
            open.call.arguments = open.input;
    }
}
function readTokens(usage) {
    const [cachedInput, output] = [(0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(usage.cache_read_input_tokens), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(usage.output_tokens)];
    const cacheWrite = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(usage.cache_creation_input_tokens);
    // Here input_tokens is only what was neither read from the cache nor written to it.
    const input = ((0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(usage.input_tokens) ?? 0) + (cachedInput ?? 0) + (cacheWrite ?? 0);
    if (!input || output === null)
        return null;
    return {
        input,
        cachedInput,
        cacheWrite,
        output,
        reasoning: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(usage.output_tokens_details).thinking_tokens),
    };
}


/***/ }),

/***/ 70193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LQ: () => (/* binding */ turnOf),
/* harmony export */   WH: () => (/* binding */ emptyReply),
/* harmony export */   ii: () => (/* binding */ readCost),
/* harmony export */   kc: () => (/* binding */ errorText),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   lS: () => (/* binding */ readError)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);

function emptyReply() {
    return {
        model: null,
        text: "",
        reasoning: "",
        toolCalls: [],
        finishReason: null,
        tokens: null,
        costUsd: null,
        error: null,
    };
}
/** Any role but the three of a conversation, such as "developer", speaks for the harness. */
function roleOf(written) {
    return ["user", "assistant", "tool"].find((known) => known === written) ?? "system";
}
/** A turn that may hold tool results, as chat completions has it: the results first, each a message of its own. */
function turnOf(role, said, toolCalls = [], results = []) {
    const isEmpty = !said && toolCalls.length === 0 && role !== "assistant";
    return isEmpty ? results : [...results, { role, text: said, ...(toolCalls.length > 0 && { toolCalls }) }];
}
/** Errors inside a stream often have only a name, and the status decides whether to retry. */
const STATUS_BY_NAME = [
    [/^rate_limit/, 429],
    [/^(insufficient_quota|billing_error)/, 402],
    [/^(invalid_request|invalid_prompt|context_length)/, 400],
];
function readError(error) {
    if (!error)
        return null;
    const { code, type } = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(error);
    const stated = typeof code === "number" ? code : Number((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(code));
    const named = STATUS_BY_NAME.find(([name]) => name.test((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(code) || (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(type)))?.[1];
    return {
        status: stated >= 400 && stated < 600 ? stated : (named ?? 500),
        message: errorText(error) || JSON.stringify(error),
    };
}
/** OpenRouter says only that a provider failed, and has that provider's own words beside it. */
function errorText(error) {
    const { message, detail, metadata } = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(error);
    return [error, message ?? detail, (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(metadata).raw].map(_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).filter(Boolean).join(": ");
}
/** For a key of the user's own, OpenRouter's cost is only its fee, and the provider bills the rest. */
function readCost(usage) {
    const cost = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.cost);
    const rest = usage.is_byok ? (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(usage.cost_details).upstream_inference_cost) : 0;
    return cost === null || rest === null ? null : cost + rest;
}


/***/ }),

/***/ 85936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LL: () => (/* binding */ Unreachable),
/* harmony export */   Sy: () => (/* binding */ blame),
/* harmony export */   aF: () => (/* binding */ LimitReached),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   fW: () => (/* binding */ isBadKey),
/* harmony export */   wC: () => (/* binding */ withoutKey)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70193);



/** The agent ran out of something: time, turns, tokens or context. That is a failed task. */
class LimitReached extends Error {
}
/** No server answered at all. Worth a retry of the trial, but not a whole matrix of them. */
class Unreachable extends _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_ {
}
const CONTEXT_OVERFLOW = /context[ _](length|size|window|limit)|maximum context|(prompt|input) is too long|longer than the maximum model length|exceeds the maximum number of tokens|tokens\) exceeds the maximum allowed length|input tokens exceed/i;
/** OpenAI's credit, Anthropic's credit and spend limits, and Gemini's quota for the day. They come as 400 or 429. */
const OUT_OF_QUOTA = /insufficient_quota|credit balance is too low|enforced_spend_limit_reached|specified (workspace )?API usage limits|"quotaId":\s*"\w*PerDay/;
const TOO_MANY_TOOLS = /'tools': array too long|at most \d+ function declarations/i;
function isContextOverflow({ status, body }) {
    return status !== undefined && status !== 429 && CONTEXT_OVERFLOW.test(body);
}
/** OpenRouter names a time to wait with a 402 when other requests in flight only hold the credit. */
function isOutOfQuota({ status, body, retryAfter }) {
    return status === 402 ? retryAfter === undefined : OUT_OF_QUOTA.test(body);
}
function isTransient(refusal) {
    const { status = 500 } = refusal;
    const mayPass = [402, 408, 429].includes(status) || (status >= 500 && status !== 501);
    return mayPass && !isContextOverflow(refusal) && !isOutOfQuota(refusal);
}
/** Gemini answers a wrong key with a 400. */
function isBadKey({ status, body }) {
    return status === 401 || (status === 400 && body.includes("API_KEY_INVALID"));
}
/** A 404 that speaks of a model, other than by quoting the path, comes from a server that has the protocol. */
function lacksProtocol({ status, body }) {
    return status === 405 || status === 501 || (status === 404 && !/(?<!\/)\bmodels?\b/i.test(messageIn(body)));
}
/** Says whether a refusal is the agent's doing or the rig's, and what to do about it. */
function blame(refusal, endpoint, isFirstRequest, protocol) {
    const { status } = refusal;
    const said = messageIn(refusal.body);
    const model = `The model "${endpoint.name}" at ${endpoint.baseUrl}`;
    if (status === undefined) {
        return new Unreachable(`${model} cannot be reached (${said}). Start its server, or correct its address.`);
    }
    if (isContextOverflow(refusal)) {
        if (!isFirstRequest)
            return new LimitReached(`The context overflowed: ${said}`);
        return new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(`The first request does not fit the context of "${endpoint.name}". Raise it. ${said}`);
    }
    const answered = `${model} answered ${status} (${said}).`;
    // A 403 later in a trial is more often a provider's content filter than a bad key.
    if (isBadKey(refusal) || (status === 403 && isFirstRequest)) {
        const { apiKeyEnv } = endpoint;
        const keyCure = apiKeyEnv
            ? `Check the key in ${apiKeyEnv}.`
            : 'Name the variable with its key in "api-key-env".';
        return new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(`${answered} ${keyCure}`, { fatal: true });
    }
    if (isOutOfQuota(refusal))
        return new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(`${answered} Check the account's credit and quota.`, { fatal: true });
    if (status === 407)
        return new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(`${answered} Check the user and password in HTTP_PROXY.`, { fatal: true });
    if (TOO_MANY_TOOLS.test(said))
        return new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(`${answered} Give the arm fewer tools.`);
    const cure = `Check the address, and that the server has "${endpoint.id}".`;
    if (lacksProtocol(refusal)) {
        const cause = `It does not seem to speak ${protocol.title}, the protocol that this agent needs.`;
        return new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(`${answered} ${cause} ${cure} If so, use another server or agent.`, { fatal: true });
    }
    if (status < 400 || status === 404)
        return new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(`${answered} ${cure}`, { fatal: status === 404 });
    return new _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RigError */ .t_(answered);
}
/** Providers like to quote the key that they reject. */
function withoutKey(body, key) {
    return key ? body.replaceAll(key, "***") : body;
}
function messageIn(body) {
    const parsed = [(0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(body)].flat()[0];
    const error = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(parsed) ? (parsed.error ?? parsed) : undefined;
    return ((0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .errorText */ .kc)(error) || body).trim().slice(0, 2000) || "no message";
}


/***/ }),

/***/ 4508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ relayStream),
/* harmony export */   _C: () => (/* binding */ respondWithError),
/* harmony export */   oD: () => (/* binding */ readWhole),
/* harmony export */   uf: () => (/* binding */ respond)
/* harmony export */ });
/* unused harmony export eventReader */
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2309);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85936);




/** At some 300 bytes for each event, a stream of 400,000 tokens. */
const LARGEST_REPLY_MB = 128;
/** More than any model writes at once, unless it is caught in a loop. */
const MOST_CHARACTERS = 4e6;
/** Feeds a reader from server-sent events, however the bytes are cut into chunks. */
function eventReader(reader, onEvent = () => { }) {
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder("utf8");
    const parser = (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_3__/* .createParser */ .C)({
        onEvent({ data: text }) {
            // To throw at every end of a stream would cost more than to read the rest of it.
            const data = text === "[DONE]" ? undefined : (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text);
            if (data === undefined)
                reader.mark?.(text);
            else
                reader.add(data);
            onEvent(text, data);
        },
        // Older llama.cpp servers report a failure in a field of their own, named "error".
        onError: ({ field, value = "" }) => field === "error" && reader.add({ error: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(value) ?? value }),
    });
    return {
        feed: (bytes) => parser.feed(decoder.write(bytes)),
        end: () => parser.feed(`${decoder.end()}\n\n`),
    };
}
/** Passes a stream to the agent as it arrives, and reads it on the way. The caller ends the response. */
async function relayStream(from, to, reader, isUnrequested, onProgress) {
    to?.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    // To drop an event it must first be whole, so only then do we pass events on instead of bytes.
    const events = eventReader(reader, (text, data) => {
        if (isUnrequested && !isUnrequested(data))
            to?.write(`data: ${text.replaceAll("\n", "\ndata: ")}\n\n`);
    });
    await readChunks(from, (bytes) => {
        if (!isUnrequested)
            to?.write(bytes);
        events.feed(bytes);
        const { text, reasoning, toolCalls } = reader.reply;
        if (text.length + reasoning.length + (toolCalls.at(-1)?.arguments.length ?? 0) > MOST_CHARACTERS)
            throw new _refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitReached */ .aF(`The model wrote over ${MOST_CHARACTERS / 1e6} million characters in one reply.`);
        onProgress();
    });
    events.end();
}
/** Reads a reply that is no stream. Nothing is passed on yet, since it may prove to be an error worth a retry. */
async function readWhole(from, reader) {
    const chunks = [];
    await readChunks(from, (bytes) => chunks.push(bytes));
    const body = new TextDecoder().decode(Buffer.concat(chunks));
    reader.add((0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(body));
    return body;
}
function readChunks(from, take) {
    let size = 0;
    return new Promise((resolve, reject) => {
        from
            .on("end", resolve)
            .on("error", reject)
            .on("data", (bytes) => {
            size += bytes.length;
            try {
                if (size > LARGEST_REPLY_MB * 1e6)
                    throw new Error(`it is over ${LARGEST_REPLY_MB} MB`);
                take(bytes);
            }
            catch (error) {
                from.destroy(error);
                reject(error);
            }
        });
    });
}
function respond(to, status, body) {
    if (!to.headersSent)
        to.writeHead(status, { "content-type": "application/json" });
    to.end(body);
}
/** The body has what the clients of every protocol look for. */
function respondWithError(to, status, message) {
    const error = { message: `liftbench: ${message}`, type: "liftbench", code: status };
    respond(to, status, JSON.stringify({ type: "error", error }));
}


/***/ }),

/***/ 51200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ withSettings),
/* harmony export */   V: () => (/* binding */ hasSetting)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29207);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);



/** The request with settings, which are named as in chat completions, in the protocol's own form. */
function withSettings(request, settings, protocol) {
    return Object.entries(settings)
        .flatMap(([name, value]) => fieldsOf(name, value, protocol))
        .reduce(withField, request);
}
/** Whether a request has this setting, whoever put it there. */
function hasSetting(request, name, value, protocol) {
    const at = (path) => path.reduce((parent, key) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(parent)[key], request);
    return fieldsOf(name, value, protocol).every(([path, wanted]) => (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(at(path)) === (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(wanted));
}
function fieldsOf(name, value, { settings }) {
    const place = Object.hasOwn(settings, name) ? settings[name] : undefined;
    if (place)
        return typeof place === "function" ? place(value) : [[place, value]];
    // To replace a whole group, such as generationConfig, would wipe out the other settings in it.
    const isGroup = Object.values(settings).some((path) => Array.isArray(path) && path[0] === name && path[1]);
    if (isGroup && (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(value))
        return Object.entries(value).map(([key, inner]) => [[name, key], inner]);
    return [[[name], value]];
}
function withField(parent, [[key = "", ...below], value]) {
    return { ...parent, [key]: below.length > 0 ? withField((0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(parent[key]), [below, value]) : value };
}


/***/ }),

/***/ 91853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Silence),
  t: () => (/* binding */ send)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
var external_node_https_default = /*#__PURE__*/__webpack_require__.n(external_node_https_);
// EXTERNAL MODULE: ./src/system/duration.ts
var duration = __webpack_require__(52261);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/loopback.ts
var loopback = __webpack_require__(42584);
;// CONCATENATED MODULE: ./src/meter/proxy.ts

/** The proxy that the environment names for an address. As in curl, the lower-case variable comes first. */
function proxyFor(url, env) {
    if ((0,loopback/* isLoopback */.U)(url.hostname))
        return undefined;
    const name = `${url.protocol.slice(0, -1)}_proxy`;
    const variable = [name, name.toUpperCase()].find((spelling) => env[spelling]?.trim());
    const exempt = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
    if (!variable || exempt.some((entry) => covers(entry, url)))
        return undefined;
    const written = String(env[variable]).trim();
    return { variable, address: written.includes("://") ? written : `http://${written}` };
}
function covers(entry, { hostname, port, protocol }) {
    const hostAndPort = `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
    const suffix = `.${entry.replace(/^\*?\./, "")}`;
    const isNamed = [hostname, hostAndPort].some((host) => `.${host}`.endsWith(suffix));
    return entry === "*" || `[${entry}]` === hostname || (entry !== "" && isNamed);
}

;// CONCATENATED MODULE: ./src/meter/upstream.ts





const CONNECT_TIMEOUT_MS = 5000;
/** A proxy must itself find and reach the server before it answers. */
const TUNNEL_TIMEOUT_MS = 30_000;
const KEEP_ALIVE = { keepAlive: true, noDelay: true };
const CLIENTS = {
    http: { request: (external_node_http_default()).request, agent: new (external_node_http_default()).Agent(KEEP_ALIVE) },
    https: { request: (external_node_https_default()).request, agent: new (external_node_https_default()).Agent(KEEP_ALIVE) },
};
class Silence extends Error {
}
/**
 * Sends one request to a model server, with a body or as a GET. This is Node's own client because fetch gives
 * up after five minutes without a byte, which a local model can take.
 */
async function send(endpoint, { path, query = {}, headers: given, body }, signal) {
    const url = new URL(endpoint.baseUrl);
    url.pathname += path;
    for (const [name, value] of Object.entries(query))
        url.searchParams.set(name, value);
    const { request, agent: direct } = url.protocol === "https:" ? CLIENTS.https : CLIENTS.http;
    const proxy = proxyFor(url, process.env);
    const connecting = proxy && new AbortController();
    const agent = connecting
        ? (await Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(4937)]).then(__webpack_require__.bind(__webpack_require__, 74937))).agentFor(url, proxy, connecting.signal)
        : direct;
    signal.throwIfAborted();
    const headers = {
        "user-agent": "liftbench",
        "accept-encoding": "identity",
        ...(body !== undefined && { "content-type": "application/json" }),
        ...given,
    };
    return new Promise((resolve, reject) => {
        let response;
        const outgoing = request(url, { method: body === undefined ? "GET" : "POST", headers, agent });
        const fail = (error) => {
            const isPlain = !proxy || error instanceof Silence;
            reject(isPlain ? error : new Error(`through the proxy in ${proxy.variable}: ${(0,errors/* messageOf */.bD)(error)}`));
            outgoing.destroy(error);
            if (!outgoing.socket)
                connecting?.abort();
        };
        outgoing.on("error", fail).on("response", (incoming) => {
            response = incoming;
            resolve(incoming);
        });
        // Left alone, a proxy's 403 would pass for the provider's, and the key would get the blame.
        outgoing.on("proxyConnect", ({ statusCode }) => {
            if (statusCode !== 200)
                fail(new Error(`it answered ${statusCode}`));
        });
        // A request with no socket yet, as while a proxy opens a tunnel, would not notice a signal of its own.
        const abandon = () => fail(new Error("it was given up"));
        signal.addEventListener("abort", abandon);
        outgoing.once("close", () => signal.removeEventListener("abort", abandon));
        watchConnecting(outgoing, proxy ? TUNNEL_TIMEOUT_MS : CONNECT_TIMEOUT_MS, fail);
        const { idleTimeoutMs } = endpoint;
        if (idleTimeoutMs) {
            const silence = `The model "${endpoint.name}" was silent past its idle-timeout of ${(0,duration/* formatDuration */.a3)(idleTimeoutMs)}.`;
            outgoing.setTimeout(idleTimeoutMs, () => (response ?? outgoing).destroy(new Silence(silence)));
        }
        outgoing.end(body);
    });
}
/** A request's own timeout starts only once it has a socket. */
function watchConnecting(outgoing, timeoutMs, fail) {
    if (outgoing.reusedSocket)
        return;
    const timer = setTimeout(() => fail(new Error("no answer to connecting")), timeoutMs).unref();
    const stop = () => clearTimeout(timer);
    outgoing
        .once("error", stop)
        .once("socket", (socket) => (socket.connecting ? socket.once("connect", stop) : stop()));
}


/***/ }),

/***/ 52085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ asEventStream),
/* harmony export */   w: () => (/* binding */ inputOf)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/** For the protocols in which a call's arguments are an object, and so cannot be malformed. */
function inputOf(call) {
    const input = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(call.arguments);
    return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(input) ? input : {};
}
function asEventStream({ events }) {
    const write = (event) => typeof event === "string"
        ? `data: ${event}\n\n`
        : `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
    return events.map(write).join("");
}


/***/ }),

/***/ 42584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isLoopback)
/* harmony export */ });
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/;
/** Whether the host of a URL is this machine, by any of its spellings. */
function isLoopback(hostname) {
    return LOOPBACK.test(hostname);
}


/***/ }),

/***/ 89871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ retryAfterIn),
/* harmony export */   f: () => (/* binding */ waitBefore)
/* harmony export */ });
/** The wait that a refusal asks for, as retry-after would put it. Gemini has it only in the body. */
function retryAfterIn(headers, body) {
    const ms = Number.parseFloat(String(headers["retry-after-ms"]));
    if (ms >= 0)
        return String(ms / 1000);
    return headers["retry-after"] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
}
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;
/** How long to wait before a retry: what the server asks for, else twice as long as last time. */
function waitBefore(retry, retryAfter) {
    const seconds = Number(retryAfter?.trim() || Number.NaN);
    const asked = Number.isNaN(seconds) ? Date.parse(retryAfter ?? "") - Date.now() : seconds * 1000;
    return Math.min(Number.isNaN(asked) ? FIRST_WAIT_MS * 2 ** retry : Math.max(0, asked), LONGEST_WAIT_MS);
}


/***/ })

};
