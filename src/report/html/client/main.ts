import type { PageData } from "../data.js";
import { trialBrowser } from "./browser.js";
import { passRateAgainstSpend, toolUse, trend } from "./charts.js";
import { textOf } from "./dom.js";
import { forest } from "./forest.js";
import { pairView } from "./pair.js";
import { currentRoute } from "./route.js";

const data: PageData = JSON.parse(textOf("data") ?? "");
const [browser, pair] = [trialBrowser(data), pairView(data)];
const VIEWS = {
  changes: forest,
  arms: passRateAgainstSpend,
  trials: () => [browser.element],
  tools: toolUse,
  trend,
};

for (const [name, draw] of Object.entries(VIEWS))
  document.getElementById(`${name}-view`)?.append(...draw(data));
document.body.append(pair.element);

function showRoute(): void {
  const route = currentRoute();
  browser.show(route);
  pair.show(route);
}

addEventListener("hashchange", showRoute);
showRoute();
// The plots above a section get their height two frames from now.
const section = document.getElementById(location.hash.slice(1).split("?")[0] ?? "");
requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => section?.scrollIntoView())));
