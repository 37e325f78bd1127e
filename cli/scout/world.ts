import type { Database } from "bun:sqlite";
import { readPdf } from "../../adapters/documents/pdf";
import { readPostingPage } from "../../adapters/sources/kit/posting-page";
import { typesetter } from "../../adapters/typeset";
import { checkDocuments, Recipes } from "../../core/documents/recipes";
import { Staging } from "../../core/documents/staging";
import { Agenda } from "../../core/jobs/scout/agenda";
import { Origins } from "../../core/jobs/scout/origins";
import { Papers } from "../../core/jobs/scout/papers";
import type { Models } from "../../core/models/models";
import { lazy } from "../../facts/collections";
import type { DocumentKind } from "../../facts/question";
import type { Facts } from "../../facts/schema";
import type { Config } from "../config";
import { openSources, webOf } from "../discovery/sources";
import { withBrowser } from "../documents/scratch-browser";
import type { Home } from "../home";
import { openModels } from "../models";

/** What the steps work with. Each part is opened by the step that needs it, so that its fault is that step's alone. */
export class World {
  readonly agenda: Agenda;
  readonly noModels: Models;
  readonly origins = lazy(
    () => new Origins(this.db, openSources(this.home, this.config, this.facts), webOf(this.home), readPostingPage),
  );

  constructor(
    readonly home: Home,
    readonly config: Config,
    readonly facts: Facts,
    readonly db: Database,
    readonly forced: boolean,
  ) {
    this.agenda = new Agenda(db, forced);
    this.noModels = openModels({ home, config: { ...config, models: {} }, facts, db, record() {} });
  }

  papers(): Papers {
    const { home, facts, db } = this;
    checkDocuments(home, facts);
    const print = (html: string): Promise<Uint8Array> =>
      withBrowser({ home: home.root }, (browser) => browser.printPdf(html));
    const recipes = new Recipes(home.root, facts, { typesetter, readPdf, print, models: this.noModels });
    const kinds: DocumentKind[] = facts.documents.coverLetter ? ["resume", "coverLetter"] : ["resume"];
    return new Papers(db, home.root, new Staging(db, home.root, recipes), kinds);
  }
}
