export const SCOUT = `
  CREATE TABLE timetable (
    name       TEXT PRIMARY KEY,
    pid        INTEGER,
    started_at TEXT NOT NULL,
    done_at    TEXT
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE scout_visits (
    posting_id INTEGER NOT NULL REFERENCES postings,
    step       TEXT NOT NULL,
    at         TEXT NOT NULL,
    PRIMARY KEY (posting_id, step)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE ready_documents (
    posting_id INTEGER NOT NULL REFERENCES postings,
    kind       TEXT NOT NULL,
    path       TEXT NOT NULL,
    PRIMARY KEY (posting_id, kind)
  ) STRICT, WITHOUT ROWID;

  ALTER TABLE runs ADD COLUMN opened_target_id TEXT;
`;
