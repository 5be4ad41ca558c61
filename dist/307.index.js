export const id = 307;
export const ids = [307];
export const modules = {

/***/ 89307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startSimulatedServer: () => (/* binding */ startSimulatedServer)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/meter/chat-completions.ts
var chat_completions = __webpack_require__(43269);
;// CONCATENATED MODULE: ./src/demo/simulated-model.ts
const STUB = 'throw new Error("not implemented");';
/**
 * A stand-in for a model, and a pure function of the request. It reads the file that the task names, searches
 * the docs if it has a tool for that, and fills in the stub: from the docs' example, or else by copying the
 * function above it. It can also rename. It knows nothing of arms, tasks or their solutions.
 */
function nextMove({ messages, tools }) {
    const task = messages.find((message) => message.role === "user")?.text ?? "";
    const [, before, after] = /^Rename `(\w+)` to `(\w+)`/.exec(task) ?? [];
    if (before && messages.some((message) => message.role === "tool"))
        return `I renamed ${before}.`;
    if (before)
        return {
            tool: "bash",
            input: { command: `git grep -lzw ${before} | xargs -0 perl -pi -e 's/\\b${before}\\b/${after}/g'` },
        };
    const [, name, path] = /`(\w+)` in `([^`]+)`/.exec(task) ?? [];
    if (!name || !path || !tools.some((tool) => tool.name === "edit"))
        return "I am a simulated model.";
    const resultOf = (tool) => {
        const call = messages.flatMap((message) => message.toolCalls ?? []).find((made) => made.name === tool);
        return call && messages.find((message) => message.toolCallId === call.id)?.text;
    };
    const source = resultOf("read");
    if (source === undefined)
        return { tool: "read", input: { path } };
    const search = tools.find((tool) => /documentation/i.test(tool.description))?.name;
    const docs = search && resultOf(search);
    if (search && docs === undefined)
        return { tool: search, input: { query: task } };
    if (resultOf("edit") !== undefined)
        return `I implemented ${name}.`;
    const example = /```js\nconst \w+ = (.+);\n```/.exec(docs ?? "")?.[1];
    const guess = /return (.+);/.exec(source)?.[1] ?? "undefined";
    return { tool: "edit", input: { path, old: STUB, new: `return ${example ?? guess};` } };
}

;// CONCATENATED MODULE: ./src/demo/simulated-server.ts





const CHARACTERS_PER_TOKEN = 4;
/** Serves the simulated model over chat completions, so that all else in the demo is the real thing. */
async function startSimulatedServer() {
    const server = (0,external_node_http_.createServer)((request, response) => void answer(request, response).catch(() => response.destroy()));
    await (0,external_node_events_.once)(server.listen(0, "127.0.0.1"), "listening");
    return {
        baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
        close: () => server.close().closeAllConnections(),
    };
}
async function answer(incoming, response) {
    const body = await (0,consumers_.text)(incoming);
    const request = JSON.parse(body);
    const prompt = chat_completions/* chatCompletions */.W.readPrompt(request);
    const move = nextMove(prompt);
    const call = typeof move === "string" ? undefined : { name: move.tool, arguments: JSON.stringify(move.input) };
    const message = call
        ? {
            role: "assistant",
            tool_calls: [{ index: 0, id: `call_${prompt.messages.length}`, type: "function", function: call }],
        }
        : { role: "assistant", content: move };
    const tokens = (text) => Math.ceil(text.length / CHARACTERS_PER_TOKEN);
    const reply = JSON.stringify({
        model: "simulated",
        choices: [
            {
                index: 0,
                [request.stream ? "delta" : "message"]: message,
                finish_reason: call ? "tool_calls" : "stop",
            },
        ],
        usage: { prompt_tokens: tokens(body), completion_tokens: tokens(JSON.stringify(move)) },
    });
    response.writeHead(200, { "content-type": request.stream ? "text/event-stream" : "application/json" });
    response.end(request.stream ? `data: ${reply}\n\ndata: [DONE]\n\n` : reply);
}


/***/ })

};
