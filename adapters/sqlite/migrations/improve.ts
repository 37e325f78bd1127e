export const IMPROVEMENTS = `
  CREATE TABLE improvements (
    version  INTEGER PRIMARY KEY,
    loop     TEXT NOT NULL,
    summary  TEXT NOT NULL,
    evidence TEXT NOT NULL,
    change   TEXT NOT NULL,
    state    TEXT NOT NULL,
    why      TEXT,
    made_at  TEXT NOT NULL,
    moved_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE source_samples (
    source  TEXT NOT NULL,
    sound   INTEGER NOT NULL,
    type    TEXT NOT NULL,
    at      TEXT NOT NULL,
    replies TEXT NOT NULL,
    PRIMARY KEY (source, sound)
  ) STRICT;
  ALTER TABLE source_rounds ADD COLUMN repair INTEGER REFERENCES improvements;
`;
