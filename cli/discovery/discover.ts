import type { Database } from "bun:sqlite";
import { type RoundOptions, readSources, type SourceReport } from "../../core/jobs/discovery/round";
import { rankPostings } from "../../core/jobs/ranking/rank";
import { screenTitles } from "../../core/jobs/ranking/screening";
import type { Facts } from "../../facts/schema";
import type { Config } from "../config";
import type { Home } from "../home";
import { openModels } from "../models";
import { narrate } from "../terminal/narration";
import { STDERR, write } from "../terminal/output";
import { plain } from "../terminal/text";
import { openSources } from "./sources";

export interface Discovery {
  found: number;
  added: number;
  closed: number;
  sources: SourceReport[];
}

/** Reads the sources, then screens and ranks what is new. */
export async function discoverRound(
  home: Home,
  config: Config,
  facts: Facts,
  db: Database,
  options: RoundOptions,
): Promise<Discovery> {
  const models = openModels({
    home,
    config,
    facts,
    db,
    lane: "discovery",
    record: (event) => write(STDERR, `${plain(narrate(event))}\n`),
  });
  const sources = await readSources(db, openSources(home, config, facts), options);
  if (models.has("decider")) await screenTitles(db, facts, models);
  rankPostings(db, facts);
  const total = (name: "found" | "added" | "closed"): number => sources.reduce((sum, report) => sum + report[name], 0);
  return { found: total("found"), added: total("added"), closed: total("closed"), sources };
}
