export const id = 253;
export const ids = [253];
export const modules = {

/***/ 42253:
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
// EXTERNAL MODULE: ./src/system/duration.ts
var duration = __webpack_require__(52261);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/meter/keys.ts
var keys = __webpack_require__(85425);
// EXTERNAL MODULE: ./src/meter/relay.ts
var relay = __webpack_require__(4508);
;// CONCATENATED MODULE: ./src/agents/builtin/client.ts




const agent = new external_node_http_.Agent({ keepAlive: true, noDelay: true });
/** Asks the model through the meter, whose business retries and time limits are. */
async function post({ baseUrl, session }, protocol, path, body, reader) {
    const response = await patientFetch(baseUrl + path, {
        method: "POST",
        headers: { "content-type": "application/json", ...(0,keys/* headersFor */.iY)(protocol, session.token) },
        body: JSON.stringify(body),
        signal: session.signal,
    });
    if (!response.ok)
        throw new Error(`The model answered ${response.status}: ${await response.text()}`);
    // Some servers answer in one piece even when asked to stream.
    if (response.headers.get("content-type") === "application/json")
        reader.add(await response.json());
    else {
        const events = (0,relay/* eventReader */.oZ)(reader);
        events.feed(Buffer.from(await response.arrayBuffer()));
        events.end();
    }
    if (reader.reply.error)
        throw new Error(reader.reply.error.message);
    return reader.reply;
}
/** Node's fetch gives up after five minutes without a byte, which a local model can take. */
function patientFetch(url, init = {}) {
    const headers = Object.fromEntries(new Headers(init.headers));
    return new Promise((resolve, reject) => {
        (0,external_node_http_.request)(String(url), { method: init.method, headers, agent, signal: init.signal ?? undefined }, (reply) => {
            const options = {
                status: reply.statusCode,
                headers: { "content-type": reply.headers["content-type"] ?? "" },
            };
            resolve(new Response(external_node_stream_.Readable.toWeb(reply), options));
        })
            .on("error", reject)
            .end(init.body);
    });
}

;// CONCATENATED MODULE: ./src/agents/builtin/conversation.ts
/** Servers refuse a history with a malformed call, so it goes back repaired; its result says what was wrong. */
function repairedName({ name }) {
    return name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed";
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/agents/builtin/tool.ts



const LONGEST_RESULT = 30_000;
/** A tool of the agent's own. Whatever `run` throws goes back to the model as an error. */
function defineTool(name, description, schema, run) {
    const { $schema, ...parameters } = json_schema_processors/* toJSONSchema */.bl(schema);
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
                return { text: (0,system_text/* clip */.$Q)(await run(parsed.data), LONGEST_RESULT), isError: false };
            }
            catch (error) {
                if (error instanceof errors/* RigError */.t_)
                    throw error;
                return { text: (0,system_text/* clip */.$Q)((0,errors/* messageOf */.bD)(error), LONGEST_RESULT), isError: true };
            }
        },
    };
}
function argumentsOf(call) {
    const input = call.arguments.trim() ? (0,system_text/* parseJson */.qF)(call.arguments) : {};
    return (0,system_text/* isRecord */.u4)(input) ? input : undefined;
}
async function callTool(call, tools) {
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool) {
        const known = tools.length > 0 ? `The tools are ${(0,system_text/* listed */.KE)(tools.map(({ name }) => name))}.` : "There are no tools.";
        return { text: `There is no tool "${call.name}". ${known}`, isError: true };
    }
    const input = argumentsOf(call);
    if (input)
        return tool.run(input);
    return { text: `The arguments are not a valid JSON object: ${(0,system_text/* clip */.$Q)(call.arguments, 500)}`, isError: true };
}

;// CONCATENATED MODULE: ./src/agents/builtin/chat-completions.ts






function openChat({ baseUrl, session, system, prompt, tools }) {
    // Retries and time limits are the meter's business, so this client has none.
    const client = new openai/* default */.Ay({
        baseURL: baseUrl,
        apiKey: session.token,
        maxRetries: 0,
        timeout: duration/* LONGEST_TIMER_MS */.Mv,
        logLevel: "off",
        fetch: patientFetch,
    });
    const functions = tools.map(({ name, description, parameters }) => ({
        type: "function",
        function: { name, description, parameters },
    }));
    const messages = system ? [{ role: "system", content: system }] : [];
    messages.push({ role: "user", content: prompt });
    let reader = chat_completions/* chatCompletions */.W.newReader();
    return {
        async ask() {
            const { data: chunks, response } = await client.chat.completions
                .create({
                model: session.endpoint.id,
                messages,
                ...(functions.length > 0 && { tools: functions }),
                stream: true,
                stream_options: { include_usage: true },
            }, { signal: AbortSignal.any([session.signal]) })
                .withResponse();
            reader = chat_completions/* chatCompletions */.W.newReader();
            // Some servers answer in one piece even when asked to stream.
            if (response.headers.get("content-type") === "application/json")
                reader.add(await response.json());
            else
                for await (const chunk of chunks)
                    reader.add(chunk);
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
                        arguments: (argumentsOf(call) && call.arguments.trim()) || "{}",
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
    const { system, prompt } = opening;
    // Under "parameters", only a subset of JSON Schema is allowed, to which MCP servers do not keep.
    const functionDeclarations = opening.tools.map(({ name, description, parameters }) => ({
        name,
        description,
        parametersJsonSchema: parameters,
    }));
    const contents = [{ role: "user", parts: [{ text: prompt }] }];
    const request = {
        ...(system && { systemInstruction: { parts: [{ text: system }] } }),
        contents,
        ...(functionDeclarations.length > 0 && { tools: [{ functionDeclarations }] }),
    };
    let reader = new gemini/* GeminiReader */.F();
    return {
        ask() {
            reader = new gemini/* GeminiReader */.F();
            return post(opening, gemini/* gemini */.S, PATH, request, reader);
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
    const { system, prompt } = opening;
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
        messages: history,
        ...(tools.length > 0 && { tools }),
        stream: true,
    };
    let reader = new messages/* MessagesReader */.q();
    return {
        ask() {
            reader = new messages/* MessagesReader */.q();
            return post(opening, messages/* messages */.D, "/messages", request, reader);
        },
        answer(results) {
            const calls = results.map(({ call }) => call);
            // Thinking goes back untouched and in its place, or its signature fails. Empty text is refused.
            const said = reader.blocks.flatMap((block) => {
                const call = block.type === "tool_use" && calls.shift();
                if (call)
                    return { ...block, name: repairedName(call), input: argumentsOf(call) ?? {} };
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
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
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
        defineTool("read", "Read a file, or list a folder. offset is the first line to show.", schemas/* object */.Ikc({ path, offset: coerce/* number */.ai().optional(), limit: coerce/* number */.ai().optional() }), (input) => read(confine(workspace, input.path), input.offset, input.limit)),
        defineTool("write", "Create or overwrite a file.", schemas/* object */.Ikc({ path, content: schemas/* string */.YjP() }), async (input) => {
            const file = confine(workspace, input.path);
            // Opening a pipe would wait for ever, and no timeout could end that.
            if ((0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isFile() === false)
                throw new Error(`${input.path} is not a file.`);
            await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
            await (0,promises_.writeFile)(file, input.content);
            return `Wrote ${input.path}.`;
        }),
        defineTool("edit", "Replace the text old with new in a file. old must occur exactly once, unless all is true.", schemas/* object */.Ikc({ path, old: schemas/* string */.YjP().min(1), new: schemas/* string */.YjP(), all: schemas/* boolean */.zMY().optional() }), (input) => edit(confine(workspace, input.path), input.old, input.new, input.all)),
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
        defineTool("grep", "Search files for a regular expression. path narrows it to a file or folder.", schemas/* object */.Ikc({ pattern: schemas/* string */.YjP(), path: schemas/* string */.YjP().optional() }), async ({ pattern, path }) => {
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
        defineTool("glob", "List the files whose paths match a pattern, such as src/**/*.ts.", schemas/* object */.Ikc({ pattern: schemas/* string */.YjP().min(1) }), async ({ pattern }) => {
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
function shellTool({ scope, folders, env, session, task }) {
    return defineTool("bash", `Run a shell command in the workspace. timeout is in seconds, ${COMMAND_TIMEOUT_S} unless given.`, schemas/* object */.Ikc({ command: schemas/* string */.YjP(), timeout: coerce/* number */.ai().optional() }), async ({ command, timeout = 0 }) => {
        const seconds = timeout > 0 ? timeout : COMMAND_TIMEOUT_S;
        const timeoutMs = Math.min(seconds * 1000, task.limits.timeoutMs);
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
    return defineTool("skill", "Load a skill by name. With file, read one of the files that the skill mentions.", schemas/* object */.Ikc({ name: schemas/* string */.YjP(), file: schemas/* string */.YjP().optional() }), async ({ name, file }) => {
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
        const tools = toolsFor(assignment, connections, offers);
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
async function converse({ task, origin, session, notes }, system, tools) {
    const opening = { baseUrl: `${origin}/v1`, session, system, prompt: task.prompt, tools };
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
            const { text, isError } = await callTool(call, tools);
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
};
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

/***/ 37658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ GeminiReader),
/* harmony export */   S: () => (/* binding */ gemini)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70193);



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
};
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
/* harmony export */   D: () => (/* binding */ messages),
/* harmony export */   q: () => (/* binding */ MessagesReader)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70193);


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
        messages: [...(0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .turnOf */ .LQ)("system", (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(request.system)), ...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(request.messages).flatMap(readTurn)],
        tools: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(request.tools)
            .filter((tool) => !tool.defer_loading)
            .map((tool) => ({ name: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(tool.name), description: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(tool.description) })),
    }),
    newReader: () => new MessagesReader(),
};
function readTurn({ role, content }) {
    const blocks = (wanted) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(content).filter(({ type }) => type === wanted);
    const results = blocks("tool_result").map((block) => ({ role: "tool", text: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(block.content), toolCallId: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(block.tool_use_id) }));
    return (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .turnOf */ .LQ)((0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .roleOf */ .kp)(role), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(content), blocks("tool_use").map(readCall), results);
}
function readCall(block) {
    return { id: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(block.id), name: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(block.name), arguments: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsText */ .MZ)(block.input) };
}
class MessagesReader {
    reply = (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyReply */ .WH)();
    /** The reply's content, to send back as it came. The input of a streamed call is only in `reply`. */
    blocks = [];
    complete = false;
    open = new Map();
    usage = {};
    add(data) {
        const { reply } = this;
        const event = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(data);
        const message = event.type === "message_start" ? (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(event.message) : event;
        const delta = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(event.delta);
        for (const [index, block] of (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(message.content).entries())
            this.startBlock(index, block);
        if (event.type === "content_block_start")
            this.startBlock(event.index, (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(event.content_block));
        if (event.type === "content_block_delta")
            this.addToBlock(event.index, delta);
        reply.model = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(message.model) || reply.model;
        reply.finishReason = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(delta.stop_reason) || (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(message.stop_reason) || reply.finishReason;
        // Figures are running totals, and an event may have null or zero for those that it does not repeat.
        for (const [name, figure] of Object.entries((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(message.usage))) {
            this.usage[name] = figure || (this.usage[name] ?? figure);
        }
        reply.tokens = readTokens(this.usage);
        reply.costUsd = (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .readCost */ .ii)(this.usage);
        reply.error = (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .readError */ .lS)(event.error) ?? reply.error;
        this.complete ||=
            event.type === "message" || event.type === "message_stop" || reply.finishReason !== null;
    }
    startBlock(index, start) {
        const block = { ...start };
        const call = block.type === "tool_use" ? readCall(block) : undefined;
        if (call)
            this.reply.toolCalls.push(call);
        this.reply.text += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(block.text);
        this.reply.reasoning += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(block.thinking);
        this.blocks.push(block);
        this.open.set(index, { block, call, input: "" });
    }
    addToBlock(index, delta) {
        this.reply.text += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(delta.text);
        this.reply.reasoning += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(delta.thinking);
        const open = this.open.get(index);
        if (!open)
            return;
        for (const field of ["text", "thinking", "signature"]) {
            if (field in delta)
                open.block[field] = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(open.block[field]) + (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(delta[field]);
        }
        open.input += (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(delta.partial_json);
        if (open.call && open.input)
            open.call.arguments = open.input;
    }
}
function readTokens(usage) {
    const [cachedInput, output] = [(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.cache_read_input_tokens), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.output_tokens)];
    const cacheWrite = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.cache_creation_input_tokens);
    // Here input_tokens is only what was neither read from the cache nor written to it.
    const input = ((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.input_tokens) ?? 0) + (cachedInput ?? 0) + (cacheWrite ?? 0);
    if (!input || output === null)
        return null;
    return {
        input,
        cachedInput,
        cacheWrite,
        output,
        reasoning: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(usage.output_tokens_details).thinking_tokens),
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

/***/ 4508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ relayStream),
/* harmony export */   _C: () => (/* binding */ respondWithError),
/* harmony export */   oD: () => (/* binding */ readWhole),
/* harmony export */   oZ: () => (/* binding */ eventReader),
/* harmony export */   uf: () => (/* binding */ respond)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2309);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);




/** Feeds a reader from server-sent events, however the bytes are cut into chunks. */
function eventReader(reader, onEvent = () => { }) {
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_1__.StringDecoder("utf8");
    const parser = (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_3__/* .createParser */ .C)({
        onEvent({ data: text }) {
            const data = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text);
            if (data === undefined)
                reader.mark?.(text);
            else
                reader.add(data);
            onEvent(text, data);
        },
        // Older llama.cpp servers report a failure in a field of their own, named "error".
        onError: ({ field, value = "" }) => field === "error" && reader.add({ error: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(value) ?? value }),
    });
    return {
        feed: (bytes) => parser.feed(decoder.write(bytes)),
        end: () => parser.feed(`${decoder.end()}\n\n`),
    };
}
/** Passes a stream to the agent as it arrives, and reads it on the way. The caller ends the response. */
async function relayStream(from, to, reader, isUnrequested, onProgress) {
    to.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    // To drop an event it must first be whole, so only then do we pass events on instead of bytes.
    const events = eventReader(reader, (text, data) => {
        if (isUnrequested && !isUnrequested(data))
            to.write(`data: ${text.replaceAll("\n", "\ndata: ")}\n\n`);
    });
    for await (const bytes of from) {
        if (!isUnrequested)
            to.write(bytes);
        events.feed(bytes);
        onProgress();
    }
    events.end();
}
/** Reads a reply that is no stream. Nothing is passed on yet, since it may prove to be an error worth a retry. */
async function readWhole(from, reader) {
    const body = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(from);
    reader.add((0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(body));
    return body;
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


/***/ })

};
