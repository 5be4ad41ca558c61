import { unique } from "../system/collections.js";
import { listed, oneLine } from "../system/text.js";

const TRAILER = /^(([\w-]+-by|Change-Id|git-svn-id|Reviewed-on|Refs|Cc):\s.*|\(cherry picked from .*)$/gim;
const MIN_WORDS = 5;
const MIN_QUOTED_CODE_LENGTH = 12;
const MAX_NAMES_TRIED = 30;

/** A commit's message without what is only about the commit: who signed it, and its pull request. */
export function promptOf(message: string): string {
  return message
    .replace(TRAILER, "")
    .replace(/ ?(\(#\d+\)|\[(skip ci|ci skip)\])$/gim, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** The lines that a patch adds, or with "-" those that it deletes. */
export function changedLines(patch: string, sign: "+" | "-"): string[] {
  const hunks = patch.split(/^diff --git .*$/m).map((file) => file.slice(Math.max(0, file.search(/^@@/m))));
  return hunks
    .filter((hunk) => hunk.startsWith("@@"))
    .flatMap((hunk) => hunk.split("\n"))
    .filter((line) => line.startsWith(sign))
    .map((line) => line.slice(1));
}

/** Why a prompt would make the task too easy, if it would. */
export function giveaway(prompt: string, reference: string): string | undefined {
  const squeezed = (text: string): string => text.replace(/[\s;]+/g, "");
  const [added, deleted] = [changedLines(reference, "+"), changedLines(reference, "-")];
  const [said, before] = [squeezed(prompt), squeezed(deleted.join("\n"))];
  const quoted = added
    .map((line) => line.trim().replace(/^return /, ""))
    .filter(
      (line) =>
        /[=(<>+*/[]/.test(line) && !/^(\/\/|\/?\*|#|(export |async )*(def|func|function) )/.test(line),
    )
    .find((line) => {
      const code = squeezed(line);
      return code.length >= MIN_QUOTED_CODE_LENGTH && said.includes(code) && !before.includes(code);
    });
  if (quoted) return `it quotes a line of the fix (${oneLine(quoted, 60)})`;

  const swaps = [
    ...prompt.matchAll(/\b(?:chang|replac|swap)\w* (?<old>\S+) (?:to|with|by|for) (?<fresh>\S+)/gi),
    ...prompt.matchAll(/(?<fresh>\S+) (?:instead of|rather than|in place of) (?<old>\S+)/gi),
  ];
  const isIn = (lines: string[], word = ""): boolean => {
    const bare = word.replace(/^[`'"]+|[`'",.]+$/g, "");
    return bare !== "" && lines.some((line) => (/^\w+$/.test(bare) ? namesIn(line) : line).includes(bare));
  };
  const swap = swaps.find(({ groups }) => isIn(deleted, groups?.old) && isIn(added, groups?.fresh));
  return swap && `it spells out the edit (${oneLine(swap[0], 60)})`;
}

/** Why no agent could know what the hidden tests want, if none could. */
export async function shortfall(
  prompt: string,
  patches: { reference: string; tests: string },
  wasThere: (text: string) => Promise<boolean>,
): Promise<string | undefined> {
  const newFiles = patches.reference.match(/((?<=^--- \/dev\/null\n)\+\+\+|^rename to) .*/gm) ?? [];
  const code = changedLines(patches.reference, "+").filter((line) => !/^\s*(\/\/|\/?\*|#)/.test(line));
  const made = [...code, ...newFiles].join("\n");
  const tested = changedLines(patches.tests, "+").join("\n");
  const declared = [...made.matchAll(DECLARED)].flatMap(([, name, file]) => name ?? file ?? []);
  const texts = [...made.matchAll(/(["'])([^"'\n\\]{8,})\1/g)].flatMap(([, , text]) => text ?? []);
  const used = new Set(namesIn(tested));
  const wanted = unique([
    ...declared.filter((name) => used.has(name)),
    ...newFiles
      .flatMap((line) => /[\w-]+\/[\w-]+(?=\.\w+\t?$)/.exec(line) ?? [])
      .filter((path) => tested.includes(path)),
    ...texts.filter((text) => / /.test(text) && tested.includes(text)),
  ]).filter((text) => !prompt.includes(text));
  const unknown: string[] = [];
  for (const text of wanted.slice(0, MAX_NAMES_TRIED)) if (!(await wasThere(text))) unknown.push(text);
  if (unknown.length > 0)
    return `the tests need ${listed(unknown.map((text) => `"${oneLine(text, 40)}"`))}, which it does not name`;
  const count = prompt.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}_'-]+/gu)?.length ?? 0;
  return count < MIN_WORDS ? `it has under ${MIN_WORDS} words` : undefined;
}

/** The name that a line declares at its top level or as a method, or that of a file. */
const DECLARED =
  /(?:\b(?:def|class|fn|func(?: \([^)]*\))?|function\*?)|^(?:export )?(?:const|let|var|type|enum|interface)) (\w+)|^(?:\+\+\+|rename to) .*?(\w+)\.\w+\t?$/gm;

function namesIn(text: string): string[] {
  return text.match(/\w+/g) ?? [];
}
