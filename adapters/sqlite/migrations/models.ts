export const MODEL_CALLS = `
  CREATE TABLE model_calls (
    id                 INTEGER PRIMARY KEY,
    run                TEXT,
    at                 TEXT NOT NULL,
    role               TEXT NOT NULL,
    model              TEXT NOT NULL,
    account            TEXT NOT NULL,
    playbook           TEXT NOT NULL,
    playbook_hash      TEXT NOT NULL,
    input_tokens       INTEGER,
    cache_read_tokens  INTEGER,
    cache_write_tokens INTEGER,
    output_tokens      INTEGER,
    cost_usd           REAL,
    took_ms            INTEGER,
    problem            TEXT
  ) STRICT;
  CREATE INDEX model_calls_by_run ON model_calls (run);

  CREATE TABLE balances (
    id         INTEGER PRIMARY KEY,
    account    TEXT NOT NULL,
    at         TEXT NOT NULL,
    currency   TEXT NOT NULL,
    amount     REAL NOT NULL,
    after_call INTEGER NOT NULL
  ) STRICT;
`;
