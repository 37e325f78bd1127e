export const LEDGER = `
  CREATE TABLE postings (
    id          INTEGER PRIMARY KEY,
    url         TEXT NOT NULL,
    title       TEXT,
    company     TEXT,
    location    TEXT,
    state       TEXT NOT NULL,
    reason      TEXT,
    merged_into INTEGER REFERENCES postings,
    found_at    TEXT NOT NULL,
    moved_at    TEXT NOT NULL
  ) STRICT;
  CREATE INDEX postings_merged ON postings (merged_into) WHERE merged_into IS NOT NULL;

  CREATE TABLE posting_keys (
    key        TEXT PRIMARY KEY,
    posting_id INTEGER NOT NULL REFERENCES postings
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE claims (
    posting_id INTEGER NOT NULL REFERENCES postings,
    run        TEXT NOT NULL,
    at         TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX one_claim_per_posting ON claims (posting_id);
  CREATE INDEX claims_by_run ON claims (run);

  CREATE TABLE runs (
    id            TEXT PRIMARY KEY,
    posting_id    INTEGER NOT NULL REFERENCES postings,
    url           TEXT NOT NULL,
    submit        INTEGER NOT NULL,
    pid           INTEGER NOT NULL,
    started_at    TEXT NOT NULL,
    finished_at   TEXT,
    status        TEXT NOT NULL DEFAULT 'running',
    message       TEXT,
    blocker       TEXT,
    fields        TEXT NOT NULL DEFAULT '[]',
    evidence      TEXT NOT NULL DEFAULT '[]',
    model_calls   INTEGER NOT NULL DEFAULT 0,
    cost_usd      REAL,
    tab_endpoint  TEXT,
    tab_target_id TEXT
  ) STRICT;
  CREATE INDEX runs_by_posting ON runs (posting_id);
  CREATE INDEX runs_under_way ON runs (status) WHERE status = 'running';

  CREATE TABLE lessons (
    key        TEXT NOT NULL,
    host       TEXT NOT NULL,
    meaning    TEXT NOT NULL,
    origin     TEXT NOT NULL,
    learned_at TEXT NOT NULL,
    PRIMARY KEY (key, host)
  ) STRICT, WITHOUT ROWID;
`;
