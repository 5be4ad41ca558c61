export const id = 3776;
export const ids = [3776];
export const modules = {

/***/ 83776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connectRemote: () => (/* binding */ connectRemote)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _modelcontextprotocol_sdk_client_sse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10053);
/* harmony import */ var _modelcontextprotocol_sdk_client_streamableHttp_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30940);



const GOODBYE_MS = 1000;
/** Ends its session too, so that a server does not gather one for each trial. */
class SessionTransport extends _modelcontextprotocol_sdk_client_streamableHttp_js__WEBPACK_IMPORTED_MODULE_2__/* .StreamableHTTPClientTransport */ .j {
    async close() {
        await Promise.race([this.terminateSession().catch(() => { }), (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(GOODBYE_MS, null, { ref: false })]);
        await super.close();
    }
}
/** Connects over Streamable HTTP, or over SSE if the server refuses that. */
async function connectRemote({ url = "", type, headers }, connect) {
    const options = { requestInit: { headers } };
    const overSse = () => connect(new _modelcontextprotocol_sdk_client_sse_js__WEBPACK_IMPORTED_MODULE_1__/* .SSEClientTransport */ .A(new URL(url), options));
    if (type === "sse")
        return overSse();
    try {
        await connect(new SessionTransport(new URL(url), options));
    }
    catch (error) {
        const maybeOlder = !type && error instanceof _modelcontextprotocol_sdk_client_streamableHttp_js__WEBPACK_IMPORTED_MODULE_2__/* .StreamableHTTPError */ .b && [400, 404, 405].includes(error.code ?? 0);
        if (!maybeOlder)
            throw error;
        await overSse().catch(() => Promise.reject(error));
    }
}


/***/ })

};
