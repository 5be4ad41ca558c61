import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { lastLines, printable } from "../system/text.js";

const KEPT_AT_EACH_END = 500_000;
const DRAIN_MS = 100;

/** What some streams printed: both ends of it, so that a flood cannot fill memory. */
export class Output {
  private head = "";
  private tail = "";
  private total = 0;
  private readonly ended: Promise<unknown>;

  constructor(...streams: Readable[]) {
    for (const stream of streams) stream.setEncoding("utf8").on("data", (text: string) => this.add(text));
    this.ended = Promise.allSettled(streams.map((stream) => finished(stream)));
  }

  get text(): string {
    const tail = this.tail.slice(-KEPT_AT_EACH_END);
    const lost = this.total - this.head.length - tail.length;
    return lost > 0 ? `${this.head}\n[${lost} characters left out]\n${tail}` : this.head + tail;
  }

  /** The text once its writer has exited. A background process may hold the pipe open, so the wait is short. */
  async drained(): Promise<string> {
    const deadline = sleep(DRAIN_MS, undefined, { ref: false }).then(() => nextTurn());
    await Promise.race([this.ended, deadline]);
    return this.text;
  }

  private add(text: string): void {
    const room = KEPT_AT_EACH_END - this.head.length;
    this.total += text.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    if (this.tail.length > 2 * KEPT_AT_EACH_END) this.tail = this.tail.slice(-KEPT_AT_EACH_END);
  }
}

const SIGN_OFF = /^(Node\.js v\d|npm (notice|error A complete log))/;

const TALLY = /^(. duration_ms |\s*Duration |FAIL(ED \(.*)?$|Ran all test suites)/;
const FAILED_TEST = /^\s*(not ok |✖ |--- FAIL: |(FAIL|ERROR):? +\S)/;

/** The last line that a program printed. Where that is only a sign-off or a tally, the failure before it. */
export function errorSummary(output: string): string {
  const lines = lastLines(output, 100).split("\n");
  const last = lines.at(-1) ?? "";
  if (TALLY.test(last))
    return (
      printable(output)
        .split("\n")
        .find((line) => FAILED_TEST.test(line)) ?? last
    );
  if (!SIGN_OFF.test(last)) return last;
  const rest = lines.filter((line) => !SIGN_OFF.test(line));
  return (
    rest.findLast((line) => /^\w*Error\b/.test(line)) ??
    rest.find((line) => line.startsWith("npm error")) ??
    rest.at(-1) ??
    last
  );
}
