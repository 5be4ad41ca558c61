import type { Exchange } from "../meter/session.js";
import { workingExchanges } from "../meter/usage.js";
import { hasSetting } from "../protocols/settings.js";
import { digest } from "../system/hash.js";
import type { ArmPart } from "./part.js";

export const settingsPart: ArmPart = {
  kind: "setting",
  items: ({ settings }) => Object.entries(settings),
  fingerprint: ({ settings }, { portable }) => portable(settings),
  exposure: ({ settings }, wire) =>
    Object.entries(settings).map(([name, value]) => ({
      name,
      offered: wire.ifSeen(allHave(wire.session.exchanges, name, value)),
      used: null,
    })),
  leaks: ({ settings }, _own, { session }) =>
    Object.entries(settings)
      .filter(([name, value]) => digest(session.settings[name]) !== digest(value))
      .filter(([name, value]) => allHave(workingExchanges(session.exchanges), name, value))
      .map(([name]) => name),
};

function allHave(exchanges: Exchange[], name: string, value: unknown): boolean {
  return (
    exchanges.length > 0 &&
    exchanges.every(({ request, protocol }) => hasSetting(request, name, value, protocol))
  );
}
