export const QUEUE = `
  CREATE TABLE queued (
    posting_id INTEGER PRIMARY KEY REFERENCES postings,
    url        TEXT NOT NULL,
    at         TEXT NOT NULL
  ) STRICT;

  CREATE TABLE turns (
    posting_id INTEGER PRIMARY KEY REFERENCES postings,
    failures   INTEGER NOT NULL,
    failed_at  TEXT,
    retry_at   TEXT
  ) STRICT;

  CREATE TABLE leases (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    posting_id INTEGER NOT NULL REFERENCES postings,
    pid        INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    expires_at TEXT NOT NULL
  ) STRICT;

  ALTER TABLE runs ADD COLUMN tab_unseen INTEGER NOT NULL DEFAULT 0;
`;

export const STRATEGY = `
  CREATE TABLE strategy (
    id               INTEGER PRIMARY KEY,
    posting_id       INTEGER NOT NULL REFERENCES postings,
    action           TEXT NOT NULL,
    channel          TEXT,
    why              TEXT NOT NULL,
    contract_version INTEGER NOT NULL,
    at               TEXT NOT NULL
  ) STRICT;
  CREATE INDEX strategy_by_posting ON strategy (posting_id);

  CREATE TABLE fit_verdicts (
    key  TEXT PRIMARY KEY,
    fits INTEGER NOT NULL,
    why  TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
`;
