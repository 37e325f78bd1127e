export const CONTRACT = `
  CREATE TABLE contract_versions (
    version INTEGER PRIMARY KEY,
    terms   TEXT NOT NULL,
    at      TEXT NOT NULL
  ) STRICT;
  ALTER TABLE runs ADD COLUMN contract_version INTEGER REFERENCES contract_versions;

  ALTER TABLE model_calls ADD COLUMN lane TEXT NOT NULL DEFAULT 'applications';
  ALTER TABLE model_calls ADD COLUMN reserved_usd REAL;
  CREATE INDEX model_calls_by_time ON model_calls (at);
  CREATE INDEX claims_by_time ON claims (at);
`;
