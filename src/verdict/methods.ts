import type { Method } from "../results/run.js";

/** What differs between the methods that a run can have been made under. */
interface MethodRules {
  maxLooks: number;
  /** Whether the test of pass rate uses mid-p. */
  isMidP: boolean;
  /** Whether "no gain" has a one-sided test of its own, with twice the margin for spend. If not, the intervals decide. */
  hasQuickNoGain: boolean;
}

export const METHODS: Record<Method, MethodRules> = {
  1: { maxLooks: 5, isMidP: false, hasQuickNoGain: false },
  2: { maxLooks: 10, isMidP: true, hasQuickNoGain: true },
};
