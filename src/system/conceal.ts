import { mapValues } from "./collections.js";
import { digest } from "./hash.js";
import { type Json, record } from "./json.js";
import { REDACTED } from "./redactor.js";
import { looksRandom } from "./secrets.js";

// No list of patterns finds every key. So what is stored or shown of a server or a command is a digest, unless it
// is known to be harmless.

const VARIABLE = /\$\{(?:env:)?\w+\}/g;
/** Switches, small numbers, and what is left once variables and known secrets are taken out. */
const HARMLESS_VALUE = /^((bearer |basic |token )?|true|false|yes|no|on|off|[\d.]{1,6})$/i;
const HARMLESS_NAME =
  /^(NODE_ENV|(\w+_)?LOG_LEVEL|DEBUG|TZ|LANG|LC_\w+|(PYTHON)?PATH|accept|content-type|user-agent)$/i;
/** Flags of launchers and servers that take no value, or one that is never a key. */
const HARMLESS_FLAG =
  /^(-[yimuB]|--(yes|rm|stdio|from|with|python|package|directory|project|transport|host|model))$/;
const FLAG = /^(-[a-z]|--[a-z][a-z-]*)$/i;
/** A program, a subcommand, a path or a package. */
const PLAIN_WORD = /^([a-z][a-z-]*\d?|[\p{L}\d_ @~=+-]*[./][\p{L}\d_ @~=+./-]*|[\w-]+@latest)$/u;
const HARMLESS_URL_PATH = /^(\/(mcp|sse|api|openai|anthropic|v\d+(beta)?)?)*$/;

function hidden(value: string): string {
  return `[digest ${digest(value).slice(0, 8)}]`;
}

function isHarmless(value: string): boolean {
  return HARMLESS_VALUE.test(value.replace(VARIABLE, "").replaceAll(REDACTED, ""));
}

function concealValue(value: unknown, name: string): unknown {
  return typeof value !== "string" || isHarmless(value) || HARMLESS_NAME.test(name) ? value : hidden(value);
}

/** Keeps the host, and a path that many servers have. */
function concealUrl(url: string): string {
  const [, scheme, user, host = "", rest = ""] = /^(\w+:\/\/|)([^/]*@)?([^/?#]*)(.*)$/s.exec(url) ?? [];
  if (looksRandom(host) || !(scheme || isHarmless(host))) return hidden(url);
  const path = HARMLESS_URL_PATH.test(rest.replace(VARIABLE, "")) ? rest : `/${hidden(rest)}`;
  return `${scheme}${user ? `${hidden(user)}@` : ""}${host}${path}`;
}

function concealWords(words: string[]): string[] {
  const concealWord = (flag: string | undefined, word: string): string => {
    if (/^\w+:\/\//.test(word)) return concealUrl(word);
    const isPlain =
      PLAIN_WORD.test(word.replace(VARIABLE, "/")) && !/^\w+=[^=]/.test(word) && !looksRandom(word);
    return isHarmless(word) || (isPlain && (!flag || HARMLESS_FLAG.test(flag))) ? word : hidden(word);
  };
  return words.map((word, index) => {
    const [name = "", ...value] = word.split("=");
    if (FLAG.test(name)) return value.length > 0 ? `${name}=${concealWord(name, value.join("="))}` : word;
    const before = words[index - 1] ?? "";
    return concealWord(FLAG.test(before) ? before : undefined, word);
  });
}

function concealCommand(line: string): string {
  return concealWords(line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).join(" ");
}

/** An entry of a server, a model or an agent, fit to store or show. Its other fields stay as they are. */
export function conceal(entry: unknown): Json {
  return mapValues(record(entry), (value, key) => {
    if (value === undefined) return value;
    if (["env", "environment", "headers"].includes(key)) return mapValues(record(value), concealValue);
    if (Array.isArray(value))
      return ["args", "command"].includes(key) ? concealWords(value.map(String)) : value;
    if (typeof value !== "string") return ["agent", "serve"].includes(key) ? conceal(value) : value;
    if (/url$/i.test(key)) return concealUrl(value);
    return ["command", "serve", "start", "stop", "build"].includes(key) ? concealCommand(value) : value;
  });
}
