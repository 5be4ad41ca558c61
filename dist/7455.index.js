export const id = 7455;
export const ids = [7455];
export const modules = {

/***/ 96123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ AgentFailed)
/* harmony export */ });
/** The agent gave up or crashed on its own account. That is a failed task. */
class AgentFailed extends Error {
}


/***/ }),

/***/ 76693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ withBridged)
});

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/index.js + 1 modules
var esm_server = __webpack_require__(39762);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/streamableHttp.js + 7 modules
var streamableHttp = __webpack_require__(53905);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/types.js + 1 modules
var types = __webpack_require__(330);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
;// CONCATENATED MODULE: ./src/mcp/bridge.ts




/**
 * Serves one of our connections to an agent over Streamable HTTP. The agent never starts the server, so it
 * never holds its keys, cannot give up on a slow start, and cannot hide that it died.
 */
async function bridge(connection, request, response, bridging) {
    if (request.method !== "POST")
        return void response.writeHead(405).end();
    const { info, capabilities } = connection.identity;
    const server = new esm_server/* Server */.g(info, {
        // Codex asks every server for its tools, and gives up on one that has no answer.
        capabilities: { ...capabilities, tools: {} },
        instructions: connection.handshake.instructions || undefined,
    });
    // All in one page, since Gemini CLI reads only the first.
    server.setRequestHandler(types/* ListToolsRequestSchema */.gW, () => ({ tools: connection.tools }));
    server.fallbackRequestHandler = ({ method, params }) => connection.request({ method, params }, bridging.signal).catch((error) => {
        if (error instanceof errors/* RigError */.t_)
            bridging.halt(error);
        throw error;
    });
    const transport = new streamableHttp/* StreamableHTTPServerTransport */.D({ sessionIdGenerator: undefined });
    response.once("close", () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
}

// EXTERNAL MODULE: ./src/mcp/offer.ts
var offer = __webpack_require__(62990);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
;// CONCATENATED MODULE: ./src/agents/bridged.ts



/** Starts some of an arm's servers, and serves them to an agent beside the meter while it works. */
function withBridged(some, assignment, work) {
    const { servers, scope, env, session, folders, notes } = assignment;
    const host = { scope, env, signal: session.signal, workspace: folders.work };
    return servers.use(some, host, async (connections) => {
        notes.offers = (0,offer/* toOffers */.h)(connections.map((connection) => connection.handshake));
        try {
            return await work(connections.map((connection) => bridged_offer(connection, assignment)));
        }
        finally {
            // No agent tells of a server that died between its calls.
            for (const connection of connections)
                await connection.assertAlive();
        }
    });
}
function bridged_offer(connection, { session, origin }) {
    const path = `/mcp/${session.token}/${(0,hash/* slug */.y)(connection.name)}`;
    session.routes.set(path, (request, response) => bridge(connection, request, response, session));
    return { server: connection.name, name: connection.name.replace(/[^\w-]/g, "_"), url: origin + path };
}


/***/ }),

/***/ 77455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandAgent: () => (/* binding */ commandAgent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _bench_bind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64711);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
/* harmony import */ var _system_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59816);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69145);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13255);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36290);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96123);
/* harmony import */ var _bridged_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76693);










/** How long an agent that has plainly finished may take to exit. */
const GRACE_MS = 3000;
/** Any program as an agent: the prompt goes to its stdin, and its stdout is the answer. */
function commandAgent(command, benchFolder) {
    return (assignment) => {
        // It starts or reaches its servers itself, but without a network the remote ones must come through us.
        const remote = assignment.arm.servers.filter(({ entry }) => assignment.isOffline && entry.url);
        return (0,_bridged_js__WEBPACK_IMPORTED_MODULE_8__/* .withBridged */ .c)(remote, assignment, (bridged) => run(anchorScripts(command, benchFolder, assignment.folders.work), assignment, bridged));
    };
}
async function run(command, assignment, bridged) {
    const { task, folders, session, scope, notes } = assignment;
    const env = {
        ...assignment.env,
        OPENAI_BASE_URL: `${assignment.origin}/v1`,
        OPENAI_API_KEY: session.token,
        OPENAI_MODEL: session.endpoint.id,
        LIFTBENCH_ARM: writeArmFile(assignment, bridged),
    };
    session.clock.start();
    const child = (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .startShell */ .PO)(scope, command, { cwd: folders.work, env, role: "agent" });
    const [stdout, stderr] = [new _system_output_js__WEBPACK_IMPORTED_MODULE_4__/* .Output */ .k(child.stdout), new _system_output_js__WEBPACK_IMPORTED_MODULE_4__/* .Output */ .k(child.stderr)];
    child.stdin.end(task.prompt);
    const exitCode = await untilFinished(child, stdout, assignment);
    await child.stop();
    notes.log = await stderr.drained();
    if (exitCode === 0)
        return stdout.drained();
    const missing = session.exchanges.length === 0 && (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .missingProgram */ .HN)({ exitCode, output: notes.log });
    if (missing)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RigError */ .t_(`The agent's program "${missing}" was not found. Install it.`, { fatal: true });
    const cause = `The agent exited with ${exitCode}`;
    if (session.exchanges.length > 0)
        throw new _agent_js__WEBPACK_IMPORTED_MODULE_9__/* .AgentFailed */ .x(`${cause}: ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_7__/* .tellingLine */ .c$)(notes.log)}`);
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RigError */ .t_(`${cause} before it asked the model anything:\n${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_7__/* .lastLines */ .w$)(notes.log, 15)}`);
}
function writeArmFile({ arm, task, folders }, bridged) {
    const servers = arm.servers.map((server) => {
        const { reuse, writable, "startup-timeout": startupTimeout, ...entry } = (0,_bench_bind_js__WEBPACK_IMPORTED_MODULE_2__/* .entryForTrial */ .SN)(server, folders.work);
        const url = bridged.find((candidate) => candidate.server === server.name)?.url;
        return [server.name, url ? { type: "http", url } : entry];
    });
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.root, "arm.json");
    const content = {
        mcpServers: Object.fromEntries(servers),
        skills: arm.skills.map(({ name, description, folder }) => ({ name, description, path: folder })),
        instructions: arm.instructions.map(({ text }) => text).join("\n\n"),
        system: task.system ?? null,
    };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, JSON.stringify(content, null, 2), { mode: 0o600 });
    return file;
}
/** The command runs in the workspace, but `node agent.js` means the file beside the bench. */
function anchorScripts(command, benchFolder, workspace) {
    return command.replace(/(?<=^|\s)[\w.-]*[./][\w./-]+(?=$|\s)/g, (word) => {
        const beside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(benchFolder, word);
        return (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I)(beside) === "file" && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, word)) ? (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(beside) : word;
    });
}
/** The exit code, or 0 for an agent that has given its answer and lingers. */
function untilFinished(child, stdout, assignment) {
    const { session } = assignment;
    return new Promise((settle) => {
        let grace;
        const onOutput = () => {
            clearTimeout(grace);
            const [requests, atMs] = [session.exchanges.length, session.clock.elapsedMs];
            grace = setTimeout(() => {
                if (session.exchanges.length > requests)
                    return;
                if (!child.stdout.readableEnded && !hasAnswered(stdout.text, assignment))
                    return;
                session.clock.stop(atMs);
                settle(0);
            }, GRACE_MS).unref();
        };
        child.stdout.on("data", onOutput);
        session.signal.addEventListener("abort", () => settle(128));
        void child.exited.then((exitCode) => {
            session.clock.stop();
            settle(exitCode);
        });
    });
}
/** The model's last reply called no tool though it could have, and the agent has printed that reply. */
function hasAnswered(printed, { session, task }) {
    const last = session.exchanges.at(-1);
    const text = last?.complete && last.reply?.toolCalls.length === 0 ? last.reply.text.trim() : "";
    // Without tools in the request, the reply may be a command that the agent is now running.
    const isFinal = !task.fixture || (last?.prompt.tools.length ?? 0) > 0;
    return isFinal && text !== "" && printed.trimEnd().endsWith(text);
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


/***/ })

};
