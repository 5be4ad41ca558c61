import type { Store } from "../results/store.js";
import type { Prepared } from "../trial/prepare.js";
import type { Runtime } from "../trial/runtime.js";
import type { Budget } from "./budget.js";
import type { Observer } from "./observer.js";
import type { Plan } from "./plan.js";
import type { SourceGuard } from "./resume/source-guard.js";
import type { ResolvedConfig } from "./setup/variables.js";
import type { Sharing } from "./sharing/sharing.js";

/** What one `run` command has beside its runtime. */
export interface RunContext {
  runtime: Runtime;
  plan: Plan;
  config: ResolvedConfig;
  store: Store;
  guard: SourceGuard;
  budget: Budget;
  observer: Observer;
  sharing: Sharing;
  prepared?: Prepared;
}
