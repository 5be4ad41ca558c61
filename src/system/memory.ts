const FLAGS = [
  "--optimize-for-size",
  "--semi-space-growth-factor=1",
  // This middle tier of the compiler costs more memory than it saves time in code that mostly waits.
  "--no-maglev",
];

/**
 * A run mostly waits, beside a model that wants the machine's memory, and V8 would spend that freely for speed.
 * Call it before a bench or large results are read, which would grow the heap, but no earlier: once a flag has changed, Node
 * compiles its own modules without its cache.
 */
export function keepHeapSmall(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString(FLAGS.join(" "));
}
