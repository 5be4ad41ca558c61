#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { VERSION } from "../system/installation.js";

// By default V8 lets garbage grow with the machine's memory, which doubles the memory of a long run.
setFlagsFromString("--optimize-for-size");

// The rest takes a quarter of a second to load, which a question about the version need not wait for.
if (["--version", "-V"].includes(process.argv[2] ?? "")) console.log(VERSION);
else await (await import(/* webpackIgnore: true */ "./main.js")).main();
