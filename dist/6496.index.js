export const id = 6496;
export const ids = [6496];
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

/***/ 86496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   headless: () => (/* binding */ headless)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
/* harmony import */ var _system_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59816);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36290);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96123);
/* harmony import */ var _bridged_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76693);








/** Runs a coding agent's own command line, with the arm's servers started by us. */
function headless(adapter) {
    return (assignment) => (0,_bridged_js__WEBPACK_IMPORTED_MODULE_6__/* .withBridged */ .c)(assignment.arm.servers, assignment, (servers) => run(adapter, assignment, servers));
}
async function run(adapter, assignment, servers) {
    const { task, folders, session, scope, notes } = assignment;
    const { args, env, files = {}, links = {}, tidy } = adapter.launch(assignment, servers);
    for (const [path, content] of Object.entries(files)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.home, path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.home, path), content);
    }
    for (const [path, target] of Object.entries(links)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.home, path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(target, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.home, path));
    }
    session.clock.start();
    const child = scope.start(adapter.program, args, {
        cwd: folders.work,
        env: { ...assignment.env, ...env },
        role: "agent",
    });
    const events = [];
    (0,node_readline__WEBPACK_IMPORTED_MODULE_2__.createInterface)(child.stdout).on("line", (line) => events.push(...[(0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(line)].filter(_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)));
    const [stdout, stderr] = [new _system_output_js__WEBPACK_IMPORTED_MODULE_4__/* .Output */ .k(child.stdout), new _system_output_js__WEBPACK_IMPORTED_MODULE_4__/* .Output */ .k(child.stderr)];
    child.stdin.end(task.prompt);
    session.signal.addEventListener("abort", () => void child.stop());
    const exitCode = await child.exited;
    session.clock.stop();
    tidy?.();
    const errors = await stderr.drained();
    notes.log = `${await stdout.drained()}\n${errors}`;
    const { answer, failure, toolErrors, own } = adapter.read(events);
    notes.toolErrors = toolErrors;
    notes.own = own;
    if (exitCode === 0 && failure === undefined) {
        if (session.exchanges.length > 0 || session.endpoint.direct)
            return answer;
        // As when a prompt starts with the name of one of its own slash commands.
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RigError */ .t_(`${adapter.program} ended without asking the model anything: ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLines */ .w$)(answer, 3)}`);
    }
    const cause = `${adapter.program} ${exitCode ? `exited with ${exitCode}` : "gave up"}: ${failure ?? (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLines */ .w$)(errors, 15)}`;
    throw session.replies.length > 0 ? new _agent_js__WEBPACK_IMPORTED_MODULE_7__/* .AgentFailed */ .x(cause) : new _system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RigError */ .t_(cause);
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
