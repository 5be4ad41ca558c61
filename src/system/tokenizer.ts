/** Every server's reply is counted with the same tokenizer, whichever model would have read it. */
export const TOKENIZER = "o200k_base";

/** The time to split one unbroken run grows with its square, and no real word is this long. */
const LONG_RUN = /\S{2000}|\s{2000}/g;

export async function countTokens(text: string): Promise<number> {
  // Its tables take more memory than the rest of liftbench, and few runs need them.
  const { countTokens: count } = await import(/* webpackIgnore: true */ "gpt-tokenizer/encoding/o200k_base");
  const ends = [...text.matchAll(LONG_RUN)].map((run) => run.index + run[0].length);
  const pieces = [0, ...ends].map((start, index) => text.slice(start, ends[index]));
  return pieces.reduce((total, piece) => total + count(piece, { disallowedSpecial: new Set() }), 0);
}
