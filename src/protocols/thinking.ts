/** Each family's marks, as they show where the server has no reasoning parser. The last two are gpt-oss's and Gemma's. */
const START = String.raw`<(?:\w+:)?(?:think|thinking|thought)>|\[THINK\]|◁think▷|<\|channel\|>analysis|<\|channel>thought`;
const END = String.raw`</(?:\w+:)?(?:think|thinking|thought)>|\[/THINK\]|◁/think▷|<\|channel\|>final<\|message\|>|<channel\|>`;
const TAG = `(?:${START}|${END})`;
/** An answer may show a tag in code, quote it, or speak of it. */
const MENTION = [
  "^```[^]*?^```",
  "`[^`\\n]+`",
  `(?<![^\\s(])(?:"${TAG}"|'${TAG}')`,
  `${TAG}(?= (?:tag|token|block)s?\\b)`,
].join("|");
const SPANS = new RegExp(`(${MENTION})|(${END})|(?:${START})[^]*?(?:${END}|(?![^]))`, "gm");

/** A reply's text without its thinking, in which a gate could find the answer. */
export function withoutThinking(text: string): string {
  let [kept, from] = ["", 0];
  for (const { 0: span, 1: mention, 2: loneEnd, index } of text.matchAll(SPANS)) {
    if (mention) continue;
    // Some chat templates open the tag themselves, so that only its end is in the reply.
    kept = loneEnd ? "" : kept + text.slice(from, index);
    from = index + span.length;
  }
  return (kept + text.slice(from)).trim();
}
