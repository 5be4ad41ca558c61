/** The names in a run folder, which are the same whether Context Bench wrote it or we did. */
export type ContextMode = "oneshot" | "agent";

export const REPLY_HEADING = "Tool Result";
export const FINAL_FILE = "final_result.md";
export const replyFile = (mode: ContextMode): string => `${mode}_result.md`;
export const evaluationFile = (mode: ContextMode): string => `evaluation_${mode}.json`;
