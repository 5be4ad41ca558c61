/** A report as a document, which the terminal and Markdown each draw in their own way. All text in it is plain. */
export type DocNode =
  | { kind: "heading"; text: string }
  | { kind: "paragraph"; lead?: string; text: string }
  | { kind: "list"; items: string[] }
  | { kind: "code"; text: string }
  | Table
  | { kind: "details"; title: string; blocks: DocNode[] };

export interface Table {
  kind: "table";
  columns: { title: string; align: "left" | "right" }[];
  rows: string[][];
}

export interface Column<Row> {
  title: string;
  align?: "left";
  /** Undefined where it does not apply. A column without any value is left out. */
  cell(row: Row): string | undefined;
}

export function tableOf<Row>(rows: Row[], columns: Column<NoInfer<Row>>[]): Table {
  const shown = columns.filter((column) => rows.some((row) => column.cell(row) !== undefined));
  return {
    kind: "table",
    columns: shown.map(({ title, align }) => ({ title, align: align ?? "right" })),
    rows: rows.map((row) => shown.map((column) => column.cell(row) ?? "–")),
  };
}
