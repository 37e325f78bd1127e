import { openDatabase } from "../../adapters/sqlite";
import type { ApplyRequest } from "../../core/apply/apply";
import { parsePostingUrl } from "../../core/jobs/identity";
import type { Home } from "../home";

/** What the user named: an address, or the id that `jobs` shows. */
export async function targetOf(typed: string, home: Home): Promise<Pick<ApplyRequest, "url" | "posting">> {
  if (!/^#?\d+$/.test(typed)) return { url: parsePostingUrl(typed) };
  const [{ findPosting }, { Shortlist }, { formUrlOf }] = await Promise.all([
    import("../jobs/find"),
    import("../../core/jobs/shortlist"),
    import("../../core/jobs/scout/form-url"),
  ]);
  using db = openDatabase(home.database);
  const { id } = findPosting(new Shortlist(db), typed);
  return { url: formUrlOf(db, id), posting: id };
}
