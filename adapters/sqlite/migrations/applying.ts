export const ACCOUNTS_AND_ESSAYS = `
  CREATE TABLE accounts (
    tenant   TEXT PRIMARY KEY,
    username TEXT NOT NULL,
    state    TEXT NOT NULL,
    secret   TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE essays (
    key        TEXT PRIMARY KEY,
    text       TEXT NOT NULL,
    written_at TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
`;

export const DOCUMENTS = `
  CREATE TABLE staged_documents (
    fingerprint TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    sha256      TEXT NOT NULL,
    notes       TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE uploads (
    run    TEXT NOT NULL REFERENCES runs,
    kind   TEXT NOT NULL,
    path   TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    PRIMARY KEY (run, kind)
  ) STRICT, WITHOUT ROWID;
`;
