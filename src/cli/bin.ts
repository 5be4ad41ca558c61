#!/usr/bin/env node
import { VERSION } from "../system/installation.js";

// The rest takes a quarter of a second to load, which a question about the version need not wait for.
if (["--version", "-V"].includes(process.argv[2] ?? "")) console.log(VERSION);
else await (await import(/* webpackIgnore: true */ "./main.js")).main();
