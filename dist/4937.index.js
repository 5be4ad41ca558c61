export const id = 4937;
export const ids = [4937];
export const modules = {

/***/ 74937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   agentFor: () => (/* binding */ agentFor)
/* harmony export */ });
/* harmony import */ var http_proxy_agent__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81970);
/* harmony import */ var http_proxy_agent__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(http_proxy_agent__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3669);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(https_proxy_agent__WEBPACK_IMPORTED_MODULE_1__);


/** An agent for one request, so that `signal` can close a connection to a proxy that never answers. */
function agentFor(url, { variable, address }, signal) {
    if (!/^https?:/i.test(address) || !URL.canParse(address))
        throw new Error(`${variable} is not the address of an HTTP proxy`);
    return url.protocol === "https:"
        ? new https_proxy_agent__WEBPACK_IMPORTED_MODULE_1__.HttpsProxyAgent(address, { signal })
        : new http_proxy_agent__WEBPACK_IMPORTED_MODULE_0__.HttpProxyAgent(address, { signal });
}


/***/ })

};
