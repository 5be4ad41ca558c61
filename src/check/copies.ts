import { agentOf, type Model, modelOf } from "../bench/bench.js";
import type { Settings } from "../bench/schema/settings.js";
import type { Plan } from "../run/plan.js";

export const COPIES_ADVICE = "Copies count once, so add tasks rather than repeats.";

/** Why a model's repeats will probably be copies of each other, if the bench shows a reason. */
export function whyCopies(model: Model, { arms, repeats }: Plan): string | undefined {
  if (repeats === 1) return undefined;
  const reasons = arms.map((arm) =>
    agentOf(model, arm) === "oneshot" && arm.servers.length > 0
      ? "a server that is asked directly often has one reply to a question"
      : fixedBy({ ...modelOf(model, arm).settings, ...arm.settings }),
  );
  const reason = reasons.find(Boolean);
  return reason && `Repeats will probably be copies, because ${reason}.`;
}

function fixedBy({ temperature, top_k, top_p, seed }: Settings): string | undefined {
  if (temperature === 0) return "the temperature is 0";
  if (top_k === 1 || top_p === 0) return "only the likeliest token is sampled";
  return typeof seed === "number" && seed >= 0 ? "every repeat has the same seed" : undefined;
}
