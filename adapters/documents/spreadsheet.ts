import { readFileSync } from "node:fs";
import { CsvError, type Options, parse } from "csv-parse/sync";
import type { Sheet, SheetLayout } from "../../core/ports/sheet";
import { fold } from "../../facts/text";

type Grid = { line: number; cells: string[] }[];
type Problem = { problem: string };

const SEPARATORS = [",", ";", "\t", "|"];
const MOST_ROWS_ABOVE_HEADER = 50;
const SAVE_AS_CSV = 'Save it as "CSV UTF-8" and try again';
/** What keeps a spreadsheet from running a cell as a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@＝＋－＠])/;

/** The rows under the header of a CSV, TSV or .xlsx file. The header is found by its words, wherever it stands. */
export async function readSpreadsheet<Column extends string>(
  path: string,
  layout: SheetLayout<Column>,
): Promise<Sheet<Column> | Problem> {
  if (/\.(xls|ods|numbers|zip|pdf)$/i.test(path)) return { problem: `it is no CSV or .xlsx file. ${SAVE_AS_CSV}` };
  try {
    const bytes = readFileSync(path);
    if (/\.xlsx$/i.test(path)) return await readWorkbook(bytes, layout);
    // Excel's "Unicode text" is UTF-16, and says so in its first byte.
    return readDelimited(
      new TextDecoder(bytes[0] === 0xff ? "utf-16" : "utf-8", { fatal: true }).decode(bytes),
      layout,
    );
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return { problem: "there is no such file. Check its name" };
    if (syscall) return { problem: `it cannot be opened (${code}). Name a file that you can read` };
    return { problem: `it is neither UTF-8 text nor a sound .xlsx workbook. ${SAVE_AS_CSV}` };
  }
}

export function readDelimited<Column extends string>(
  saved: string,
  layout: SheetLayout<Column>,
): Sheet<Column> | Problem {
  const text = saved.replaceAll(/\r\n?/g, "\n");
  const lenient = { relax_quotes: true, skip_records_with_error: true, to: MOST_ROWS_ABOVE_HEADER };
  for (const delimiter of SEPARATORS) {
    const header = gridOf(text, { delimiter, ...lenient }).find(({ cells }) => isHeader(cells, layout));
    if (!header) continue;
    // Quotes are strict from the header on: one left open would swallow the rows after it unseen.
    const body = text.split("\n").fill("", 0, header.line - 1);
    try {
      return sheetOf(gridOf(body.join("\n"), { delimiter }), layout);
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      return { problem: `a quotation mark on or above line ${error.lines} has no partner. Mend or remove it` };
    }
  }
  return { problem: layout.wanted };
}

function gridOf(text: string, options: Options): Grid {
  const grid: Grid = [];
  parse(text, {
    ...options,
    relax_column_count: true,
    trim: true,
    on_record: (cells, { lines }) => {
      grid.push({ line: lines - cells.join("").split("\n").length + 1, cells });
      return cells;
    },
  });
  return grid;
}

/** Reads the first sheet that has the header. */
async function readWorkbook<Column extends string>(
  bytes: Buffer,
  layout: SheetLayout<Column>,
): Promise<Sheet<Column> | Problem> {
  const { default: readSheets } = await import("read-excel-file/node");
  const textOf = (cell: unknown): string => (cell instanceof Date ? cell.toISOString().slice(0, 10) : `${cell ?? ""}`);
  for (const { data } of await readSheets(bytes)) {
    const grid = data.map((row, index) => ({ line: index + 1, cells: row.map(textOf) }));
    const start = grid.findIndex(({ cells }) => isHeader(cells, layout));
    if (start >= 0) return sheetOf(grid.slice(start), layout);
  }
  return { problem: layout.wanted };
}

function placeOf(header: string[], headings: readonly string[]): number {
  // As in "Date applied (optional)" and "job_url".
  const names = header.map((cell) => fold(cell.replace(/\(.*\)/, "")).replaceAll(" ", ""));
  return headings.map((heading) => names.indexOf(heading.replaceAll(" ", ""))).find((place) => place >= 0) ?? -1;
}

function isHeader<Column extends string>(cells: string[], { headings, needs }: SheetLayout<Column>): boolean {
  return needs.some((columns) => columns.every((column) => placeOf(cells, headings[column]) >= 0));
}

function sheetOf<Column extends string>(grid: Grid, layout: SheetLayout<Column>): Sheet<Column> {
  const [header, ...rows] = grid.filter(({ cells }) => cells.some((cell) => cell.trim()));
  const names = header?.cells ?? [];
  const places = Object.entries<readonly string[]>(layout.headings).map(
    ([column, headings]) => [column, placeOf(names, headings)] as const,
  );
  const sheet: Sheet<Column> = { rows: [], problems: [] };
  for (const { line, cells } of rows.filter((row) => row.cells.join() !== names.join())) {
    if (cells.slice(names.length).some(Boolean)) {
      sheet.problems.push({
        line,
        problem: "It has more cells than the header. Put quotes around a cell with a comma.",
      });
      continue;
    }
    const tidy = (cell = ""): string => cell.replaceAll(/\s+/g, " ").trim().replace(FORMULA_GUARD, "").normalize();
    const named = Object.fromEntries(places.map(([column, place]) => [column, tidy(cells[place])]));
    sheet.rows.push({ line, cells: named as Record<Column, string> });
  }
  return sheet;
}
