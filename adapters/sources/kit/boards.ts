import { unescape as unescapeUrl } from "node:querystring";
import type { FieldPaths, Harvest, Listing, Source, SourceContext, SourceSettings } from "../../../core/ports/source";
import type { Trouble, WebRequest } from "../../../core/ports/web";
import { fetchItems, type Refusal } from "./requests";
import { Basket, fieldsOf, pathsInForce, type Row, readPages } from "./rows";

export type Fields<Paths> = Record<keyof Paths, string[]>;

/** `total`, like `rows`, is read from the whole reply. */
type ListPaths = FieldPaths & { rows: string; total?: string };

/** What a source that lists one employer's postings does, once it is known which. */
interface BoardSource extends Pick<Source, "type" | "name" | "paths"> {
  /** The board that a link belongs to. */
  boardAt(url: URL): string | undefined;
  /** What a board's name looks like. It goes into addresses, so it may hold nothing else. */
  shape?: RegExp;
  example: string;
  list(board: string, context: SourceContext): Promise<Harvest>;
  details: OnBoard<Source["details"]>;
  questions?: OnBoard<Source["questions"]>;
}

type OnBoard<Method> = Method extends (...rest: infer Rest) => infer Result
  ? (board: string, ...rest: Rest) => Result
  : never;

const BOARD_NAME = /^[\p{L}\d][\p{L}\d ._&'-]*$/u;

export function boardSource(definition: BoardSource): Source {
  const { type, name, paths, boardAt, shape = BOARD_NAME, example, list, details, questions } = definition;
  const checked = (board: string | undefined): string | undefined => (board && shape.test(board) ? board : undefined);
  const boardOf = ({ settings }: SourceContext): string | undefined => {
    const typed = settings.board?.trim() ?? "";
    const url = URL.parse(typed.includes("://") ? typed : `https://${typed}`);
    return checked(url ? boardAt(url) : undefined) ?? checked(typed.replace(/^\/|\/$/g, ""));
  };
  const trouble: Trouble = {
    kind: "settings",
    problem: `Set its board to a link to one of the employer's postings at ${name}, or to a name such as ${example}.`,
  };
  const onBoard =
    <Listed, Result>(
      method: (board: string, listing: Listed, context: SourceContext) => Promise<Result>,
    ): ((listing: Listed, context: SourceContext) => Promise<Result | Trouble>) =>
    async (listing, context) => {
      const board = boardOf(context);
      return board ? method(board, listing, context) : trouble;
    };

  return {
    type,
    name,
    needs: "board",
    firstHand: true,
    paths,
    recognise(url): Omit<SourceSettings, "type"> | undefined {
      const board = checked(boardAt(url));
      return board ? { board } : undefined;
    },
    async list(context): Promise<Harvest> {
      const board = boardOf(context);
      return board ? list(board, context) : new Basket().harvest(false, trouble);
    },
    details: onBoard(details),
    questions: questions && onBoard(questions),
  };
}

export function segmentsOf({ pathname }: URL): string[] {
  return pathname.split("/").filter(Boolean).map(unescapeUrl);
}

/** The source's name for the employer, else the user's, else the board's: "acme-labs" is "Acme Labs". */
export function companyOf({ settings }: SourceContext, board: string, given?: string): string {
  const tidied = (): string => board.replace(/[-_]+/g, " ").replace(/(?<=^| )\p{Ll}/gu, (first) => first.toUpperCase());
  return given ?? settings.company ?? tidied();
}

export function isGone(refusal: Refusal): boolean {
  return refusal.reply?.status === 404;
}

/** For a source where a posting has closed when its board no longer lists it. */
export function findOnBoard(harvest: Harvest, id: string): Listing | { closed: true } | Trouble {
  const listing = harvest.listings.find((each) => each.id === id);
  if (listing) return listing;
  if (harvest.complete) return { closed: true };
  return harvest.trouble ?? { kind: "schema", problem: "Its board could not be read in full." };
}

/** Shapes one item of a list. An item that is not meant for the public has no row. */
type Shape<Paths> = (fields: Fields<Paths>, item: unknown, reply: unknown) => Row | undefined;

interface List {
  rows: Row[];
  length: number;
  total: number;
  trouble?: Trouble;
}

async function fetchList<Paths extends ListPaths>(
  context: SourceContext,
  request: WebRequest,
  own: Paths,
  shape: Shape<Paths>,
): Promise<List | Trouble> {
  const paths = pathsInForce(context, own);
  const reply = await fetchItems(context, request, paths.rows);
  if ("problem" in reply) return { kind: reply.kind, problem: reply.problem, retryAt: reply.retryAt };
  const { items, json, trouble } = reply;
  const { total } = fieldsOf(json, { total: paths.total ?? [] });
  const rows = items.flatMap((item) => shape(fieldsOf(item, paths), item, json) ?? []);
  return { rows, length: items.length, total: Number(total[0]) || 0, trouble };
}

/** Reads a board that comes in one reply. */
export async function readBoard<Paths extends ListPaths>(
  context: SourceContext,
  request: WebRequest,
  paths: Paths,
  shape: Shape<Paths>,
): Promise<Harvest> {
  const basket = new Basket();
  const list = await fetchList(context, request, paths, shape);
  if ("problem" in list) return basket.harvest(false, list);
  basket.add(list.rows);
  return basket.harvest(true, list.trouble);
}

/** Reads a board page by page, up to the total that its first page gives. Without one, up to an empty page. */
export async function readPagedBoard<Paths extends ListPaths>(
  context: SourceContext,
  requestFrom: (offset: number) => WebRequest,
  paths: Paths,
  shape: Shape<Paths>,
): Promise<Harvest> {
  let offset = 0;
  let total = 0;
  const harvest = await readPages(
    async () => {
      const list = await fetchList(context, requestFrom(offset), paths, shape);
      if ("problem" in list) return list;
      total ||= list.total;
      offset += list.length;
      return { ...list, more: list.length > 0 && (total === 0 || offset < total) };
    },
    { whole: true },
  );
  // A posting that opens or closes between two pages shifts the rest, and one of them is then missed.
  return { ...harvest, complete: harvest.complete && total > 0 && harvest.listings.length === total };
}
