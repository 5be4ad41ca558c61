import type { AgentReport } from "../agents/agent.js";
import type { ResolvedAgent } from "../agents/agents.js";
import type { ResolvedArm, TrialSetting } from "../arms/part.js";
import type { Arm, Model, Task } from "../bench/bench.js";
import type { Endpoint } from "../bench/endpoint.js";
import type { CalledTool } from "../gates/calls.js";
import type { GateContext } from "../gates/gate.js";
import type { ReplyIndex } from "../meter/known-replies.js";
import type { Exchange, Session } from "../meter/session.js";
import type { Conditions, Monitor } from "../models/monitor.js";
import type { TrialFiles } from "../results/store.js";
import type { Trial } from "../results/trial.js";
import type { InfrastructureError } from "../system/errors.js";
import type { Patch } from "../workspace/patch.js";
import type { State } from "../workspace/state.js";
import type { Grades } from "./grade.js";
import type { Collision } from "./ports.js";
import type { Prepared } from "./prepare.js";

// What goes into a trial, and what each of its steps gives to the next.

/** Which trial to run. */
export interface TrialSpec {
  /** The model that the arms are compared on. `endpoint` is that of the model which this arm asks. */
  model: Model;
  arm: Arm;
  task: Task;
  repeat: number;
  attempt: number;
  endpoint: Endpoint;
  /** How many trials run at once. They split the GPU's hourly price. */
  concurrency: number;
  /** Undefined if no real server is behind the endpoint. */
  monitor: Monitor | undefined;
  prepared: Prepared;
  /** Replies that the trial gets without asking the model. Without `mayAsk`, any other request ends it. */
  known?: { replies: ReplyIndex; mayAsk: boolean };
}

/** What the agent did. */
export interface AgentRun {
  agent: ResolvedAgent;
  /** As it was installed. */
  arm: ResolvedArm;
  setting: TrialSetting;
  startedAt: string;
  /** The trial's folder, as its messages spell it. */
  root: string;
  session: Session;
  report: AgentReport;
  answer: string;
  /** The error that kept the agent from finishing, if there was one. */
  stop: unknown;
  /** Whether the model's last reply was cut off at a length limit. */
  isCutOff: boolean;
  conditions: Conditions | undefined;
  collision: Collision | undefined;
}

/** What the record of the agent's requests shows. */
export interface Observation {
  /** The agent's own figures, if its traffic did not pass the meter. */
  selfReported: AgentReport["selfReported"];
  /** Undefined if its tool calls could not be seen. */
  calls: CalledTool[] | undefined;
  toolUse: Trial["tools"]["byTool"];
  exposure: Trial["exposure"];
  /** Why the trial is invalid, such as a part of its arm that did not reach the model. */
  faults: string[];
}

/** The results of the gates. */
export interface Grading {
  /** The error that kept the agent or the gates from finishing, if there was one. */
  stop: unknown;
  /** Whether the agent finished by itself in a valid trial, so that the gates ran. */
  finished: boolean;
  patch: Patch | undefined;
  state: State | undefined;
  grades: Grades;
  findings: GateContext["findings"];
}

export interface TrialResult {
  trial: Trial;
  files: TrialFiles;
  exchanges: Exchange[];
  /** The trial's folder, as its messages spell it. */
  root: string;
  /** What broke, if the outcome is `error`. */
  error: InfrastructureError | undefined;
  /** What disturbed the machine meanwhile, if anything did. */
  contamination: string | undefined;
}
