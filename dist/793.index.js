export const id = 793;
export const ids = [793];
export const modules = {

/***/ 40793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   badge: () => (/* binding */ badge)
/* harmony export */ });
/* harmony import */ var badge_maker__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68833);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68132);



/** Each dark enough for white text. */
const COLOURS = {
    ADOPT: "#1a7f37",
    SITUATIONAL: "#9a6700",
    SKIP: "#cf222e",
    INCONCLUSIVE: "#57606a",
    INVALID: "#8250df",
};
/** The verdict of the least favoured arm. It has no number, since a badge has no room for an interval. */
function badge({ report }) {
    const [first] = report.verdicts;
    const labels = [first?.judged && "model-judged", report.simulated && "simulated"]
        .filter(Boolean)
        .join(", ");
    const svg = (0,badge_maker__WEBPACK_IMPORTED_MODULE_0__/* .makeBadge */ .O)({
        label: (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .writable */ .T5)((0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(first?.arm ?? report.name, 40)),
        message: (first?.verdict ?? "no verdict") + (labels && ` (${labels})`),
        color: COLOURS[first?.verdict ?? "INCONCLUSIVE"],
    });
    return `${svg}\n`;
}


/***/ })

};
