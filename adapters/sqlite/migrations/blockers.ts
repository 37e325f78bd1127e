export const BLOCKERS = `
  CREATE TABLE blockers (
    id         INTEGER PRIMARY KEY,
    posting_id INTEGER NOT NULL REFERENCES postings,
    run        TEXT NOT NULL,
    kind       TEXT NOT NULL,
    detail     TEXT NOT NULL,
    section    TEXT NOT NULL,
    asks       TEXT,
    ruled_out  TEXT,
    screenshot TEXT,
    raised_at  TEXT NOT NULL,
    settled_at TEXT
  ) STRICT;
  CREATE INDEX blockers_by_posting ON blockers (posting_id);

  CREATE TABLE notifications (
    blocker_id INTEGER NOT NULL REFERENCES blockers,
    channel    TEXT NOT NULL,
    at         TEXT NOT NULL,
    PRIMARY KEY (blocker_id, channel)
  ) STRICT, WITHOUT ROWID;
`;
