import { describe, expect, test } from "vitest";
import { apiNames } from "../../../src/gates/api-names.js";
import { made } from "../../support/arbitraries.js";
import { fc } from "../../support/seeded.js";

test("an oracle's API names do not depend on its comments and strings", () => {
  const noise = made(["a.b(", "import c ", "d=", ")", "{", "#", "//", " "]);
  fc.assert(
    fc.property(noise, (text) => {
      const python = `from p import Agent\n# ${text}\nAgent(model="${text}").run()`;
      const script = `import { Agent } from "p";\n// ${text}\nnew Agent({ model: "${text}" }).run();`;
      for (const names of [apiNames(python, true), apiNames(script, false)])
        expect(names).toEqual(["Agent", "model", "run"]);
    }),
  );
});

describe("API names", () => {
  test("are what Python takes from other packages", () => {
    const source = `import os
from kettle import Kettle, whistle as sing

def brew(cups):
    pot = Kettle(max_litres=cups, label=os.environ.get("pot.secret"))  # pot.commented()
    sing(pot.heat_up().strip())
    log.unlink(missing_ok=True)
`;
    expect(apiNames(source, true).sort()).toEqual(["Kettle", "heat_up", "label", "max_litres", "whistle"]);
  });

  test("are what TypeScript takes from other packages", () => {
    const source = `import { join } from "node:path";
import { Kettle } from "kettle";
const pot = new Kettle({ maxLitres: 2, lid: { tight: true } });
console.log(join("a"), await pot.heatUp(), { mine: 1 });
`;
    expect(apiNames(source, false).sort()).toEqual(["Kettle", "heatUp", "lid", "maxLitres", "tight"]);
  });

  test("are always words of the program", () => {
    const pieces = fc.constantFrom(
      "from a import B\n",
      "import c\n",
      "B(",
      ")",
      "x=",
      ".y",
      "c.z",
      '"',
      "#",
      "\n",
      "{",
    );
    fc.assert(
      fc.property(fc.array(pieces), fc.boolean(), (parts, isPython) => {
        const source = parts.join(" ");
        for (const name of apiNames(source, isPython)) expect(source).toContain(name);
      }),
    );
  });
});
