/** The headings that each wanted column goes by, folded, the most telling first. */
type Headings<Column extends string> = Record<Column, readonly string[]>;

export interface SheetLayout<Column extends string> {
  headings: Headings<Column>;
  /** A row is the header once it has all the columns of one of these sets. */
  needs: Column[][];
  /** What to say of a file with no such row. */
  wanted: string;
}

/** A column that the file lacks has empty cells. */
export interface SheetRow<Column extends string> {
  line: number;
  cells: Record<Column, string>;
}

export interface RowProblem {
  line: number;
  problem: string;
}

export interface Sheet<Column extends string> {
  rows: SheetRow<Column>[];
  problems: RowProblem[];
}
