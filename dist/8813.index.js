export const id = 8813;
export const ids = [8813];
export const modules = {

/***/ 98813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ majorityOf),
/* harmony export */   J: () => (/* binding */ readOpinion)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/**
 * Whether the judges pass a trial. Each question needs more than half of the whole panel, abstainers included,
 * and a panel's two questions are counted apart. Null if that leaves the outcome open.
 */
function majorityOf(votes) {
    const isPanel = votes.some((vote) => vote.completeness !== null);
    const answers = (isPanel ? ["completeness", "relevance"] : ["pass"]).map((question) => [true, false].find((side) => votes.filter((vote) => vote[question] === side).length > votes.length / 2));
    return answers.includes(false) ? false : answers.includes(undefined) ? null : true;
}
/** Reads a judge's reply: the last JSON object in it that answers the questions, bare, in fences or in prose. */
function readOpinion(reply, isPanel) {
    return objectsIn(reply)
        .map((object) => toOpinion(object, isPanel))
        .findLast((opinion) => opinion !== undefined);
}
function toOpinion(object, isPanel) {
    const fields = new Map(Object.entries(object).map(([key, value]) => [key.toLowerCase(), String(value).trim()]));
    const yesOrNo = (key) => {
        const said = fields.get(key) ?? "";
        return /^(true|yes|pass(ed)?)$/i.test(said) ? true : /^(false|no|fail(ed)?)$/i.test(said) ? false : null;
    };
    const [completeness, relevance] = isPanel ? [yesOrNo("completeness"), yesOrNo("relevance")] : [null, null];
    const pass = !isPanel
        ? yesOrNo("result")
        : completeness === null || relevance === null
            ? null
            : completeness && relevance;
    if (pass === null)
        return undefined;
    const score = Number(fields.get("score") ?? fields.get("overall_score"));
    return {
        pass,
        completeness,
        relevance,
        score: score >= 1 && score <= 5 ? score : null,
        confidence: /^(high|medium|low)$/i.exec(fields.get("confidence") ?? "")?.[0].toLowerCase() ?? null,
        reason: fields.get("reason") ?? fields.get("reasoning") ?? null,
    };
}
/** The outermost JSON objects in a text, so that one quoted inside a reason is not taken for the answer. */
function objectsIn(text) {
    const objects = [];
    const opening = /\{\s*"/g;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        const end = endOfObject(text, match.index);
        const object = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text.slice(match.index, end));
        if (!(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(object))
            continue;
        objects.push(object);
        opening.lastIndex = end;
    }
    return objects;
}
function endOfObject(text, start) {
    let depth = 0;
    for (const { 0: token, index } of text.slice(start).matchAll(/"(?:\\.|[^"\\])*"|[{}]/g)) {
        depth += token === "{" ? 1 : token === "}" ? -1 : 0;
        if (depth === 0)
            return start + index + 1;
    }
    return text.length;
}


/***/ })

};
