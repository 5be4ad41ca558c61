// Loaded into the CLI, this brings about at a chosen call what chance would only rarely hit.
// TRIPWIRE is {path, calls?, nth?, ...}: it trips after the nth such call on a path or command that matches.
// With `meet`, it waits there for another process and then for `pauseMs`. Without, it is killed, in mid-write.
import childProcess from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const WRITES = ["writeFileSync", "renameSync", "mkdirSync", "linkSync", "rmSync", "fdatasyncSync"];
const { path, calls = WRITES, nth = 1, meet, pauseMs } = JSON.parse(process.env.TRIPWIRE);
const real = { ...fs, spawn: childProcess.spawn };
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const nameOf = (file) => (typeof file === "number" ? real.readlinkSync(`/proc/self/fd/${file}`) : `${file}`);

function waitForRival() {
  real.appendFileSync(meet, ".");
  for (let waited = 0; real.statSync(meet).size < 2 && waited < 20_000; waited++) block(1);
  block(pauseMs);
}

let seen = 0;
for (const call of calls) {
  (call === "spawn" ? childProcess : fs)[call] = (file, ...rest) => {
    const name = call === "spawn" ? [file, rest[0]].flat().join(" ") : nameOf(file);
    if (!new RegExp(path).test(name) || ++seen !== nth) return real[call](file, ...rest);
    if (!meet && call === "writeFileSync") rest[0] = rest[0].slice(0, rest[0].length / 2);
    try {
      return real[call](file, ...rest);
    } finally {
      if (meet) waitForRival();
      else process.kill(process.pid, "SIGKILL");
    }
  };
}
syncBuiltinESMExports();
