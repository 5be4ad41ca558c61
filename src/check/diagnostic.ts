import { messageOf, RigError, UsageError } from "../system/errors.js";

/** One line of a check. A problem or a warning gives its cause, and then its cure. */
export interface Remark {
  level: "ok" | "warning" | "problem";
  text: string;
}

export const ok = (text: string): Remark => ({ level: "ok", text });
export const warning = (text: string): Remark => ({ level: "warning", text });
export const problem = (text: string): Remark => ({ level: "problem", text });

/** What would end a run is only a problem of a check, which goes on to find the others. */
export async function remarksOf(work: () => Promise<Remark[]>): Promise<Remark[]> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RigError || error instanceof UsageError) return [problem(messageOf(error))];
    throw error;
  }
}
