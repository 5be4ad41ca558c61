#!/usr/bin/env node
import { VERSION } from "../system/installation.js";

if (["--version", "-V"].includes(process.argv[2] ?? "")) console.log(VERSION);
else {
  // This takes a quarter of a second to load, which a question about the version need not wait for.
  const { main } = await import(/* webpackIgnore: true */ "./main.js");
  // By default V8 lets garbage grow with the machine's memory, which doubles the memory of a long run.
  process.getBuiltinModule("node:v8").setFlagsFromString("--optimize-for-size");
  await main();
}
