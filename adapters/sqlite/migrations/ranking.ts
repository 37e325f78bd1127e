export const RANKING = `
  CREATE INDEX postings_by_score ON postings (score DESC, id) WHERE merged_into IS NULL;

  CREATE TABLE rankings (
    posting_id   INTEGER PRIMARY KEY REFERENCES postings,
    basis        TEXT NOT NULL,
    stack        REAL NOT NULL,
    seniority    REAL NOT NULL,
    geography    REAL NOT NULL,
    incompatible REAL NOT NULL,
    quality      REAL NOT NULL,
    mismatch     TEXT,
    reasons      TEXT NOT NULL
  ) STRICT;

  CREATE TABLE title_verdicts (
    roles    TEXT NOT NULL,
    title    TEXT NOT NULL COLLATE NOCASE,
    mismatch TEXT,
    PRIMARY KEY (roles, title)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE weights (
    version INTEGER PRIMARY KEY,
    weights TEXT NOT NULL,
    why     TEXT NOT NULL,
    at      TEXT NOT NULL
  ) STRICT;

  CREATE TABLE decisions (
    posting_id INTEGER PRIMARY KEY REFERENCES postings,
    verdict    TEXT NOT NULL,
    reason     TEXT,
    at         TEXT NOT NULL
  ) STRICT;
`;
