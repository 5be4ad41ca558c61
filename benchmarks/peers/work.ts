export const MODEL = "scripted";

export interface Question {
  key: string;
  prompt: string;
  /** What the tool returns. Only the server tells it, so a trial cannot pass without the call. */
  expected: string;
}

/** What a harness is asked to do. */
export interface Work {
  questions: Question[];
  baseUrl: string;
  server: { command: string; args: string[] };
}

export const keyIn = (text: string): string | undefined => /key-\d+/.exec(text)?.[0];

export function questionsFor(trials: number): Question[] {
  return Array.from({ length: trials }, (_, index) => {
    const key = `key-${index}`;
    return { key, prompt: `Look up ${key}, and tell me its value.`, expected: `value-${index}-found` };
  });
}
