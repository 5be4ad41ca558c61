import { chromium } from "playwright-core";
import { findProgram } from "../../src/process/environment.js";

/** The machine's own Chromium, kept from calling home. */
export function launchChromium() {
  const executablePath = findProgram("chromium", "/");
  if (!executablePath) throw new Error("chromium is not on PATH. Install it.");
  // As root it starts only without its sandbox.
  return chromium.launch({ executablePath, chromiumSandbox: process.getuid?.() !== 0 });
}
