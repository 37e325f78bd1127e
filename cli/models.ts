import type { Database } from "bun:sqlite";
import { endpointsOf } from "../adapters/models/endpoints";
import { RemoteModel } from "../adapters/models/remote-model";
import type { RunEvent } from "../core/apply/events";
import { contactsIn } from "../core/models/contacts";
import { Models } from "../core/models/models";
import type { Deadline } from "../core/ports/deadline";
import type { Facts } from "../facts/schema";
import { CallLog } from "../traces/calls";
import { Redactor } from "../traces/redactor";
import type { Config } from "./config";
import type { Home } from "./home";

/** Local servers take any word as a key, and hiding "ollama" or "x" everywhere would garble the text. */
const SHORTEST_REAL_KEY = 12;

interface ModelsOptions {
  home: Home;
  config: Config;
  facts: Facts;
  db: Database;
  record(event: RunEvent): void;
  /** The run that the calls are charged to. */
  run?: string;
  /** The run's own, so that a password it is told of later is kept from the models too. */
  redactor?: Redactor;
  deadline?: Deadline;
}

export function openModels(options: ModelsOptions): Models {
  const { home, config, facts, db, record, run, redactor = new Redactor(), deadline } = options;
  const endpoints = endpointsOf(config.models, process.env);
  for (const [, { key }] of endpoints) {
    if (key && key.length >= SHORTEST_REAL_KEY) redactor.hide(key);
  }
  for (const contact of contactsIn(facts)) redactor.withhold(contact);
  const models = Object.fromEntries(endpoints.map(([role, endpoint]) => [role, new RemoteModel(endpoint)]));
  return new Models({ models, homeRoot: home.root, redactor, calls: new CallLog(db, run), record, deadline });
}
