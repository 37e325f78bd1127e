import { TALLIES } from "./tallies";

/** Applied in order; `PRAGMA user_version` counts those done. Once released, an entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  `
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
  `,
  `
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
  `,
  `
  CREATE TABLE lesson_notes (
    key           TEXT NOT NULL,
    host          TEXT NOT NULL,
    tier          TEXT NOT NULL,
    circumstances TEXT NOT NULL,
    note          TEXT NOT NULL,
    PRIMARY KEY (key, host, tier)
  ) STRICT, WITHOUT ROWID;
  `,
  `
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
  `,
  `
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
  `,
  `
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
  `,
  `
  CREATE TABLE listings (
    source      TEXT NOT NULL,
    listing_id  TEXT NOT NULL,
    posting_id  INTEGER NOT NULL REFERENCES postings,
    url         TEXT NOT NULL,
    digest      TEXT NOT NULL,
    seen_at     TEXT NOT NULL,
    checked_at  TEXT,
    first_hand  INTEGER NOT NULL DEFAULT 0,
    gone_at     TEXT,
    PRIMARY KEY (source, listing_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX listings_by_posting ON listings (posting_id);

  CREATE TABLE posting_details (
    posting_id  INTEGER PRIMARY KEY REFERENCES postings,
    apply_url   TEXT,
    workplace   TEXT,
    salary      TEXT,
    posted_at   TEXT,
    closes_at   TEXT,
    description TEXT
  ) STRICT;

  CREATE TABLE source_rounds (
    id         INTEGER PRIMARY KEY,
    source     TEXT NOT NULL,
    at         TEXT NOT NULL,
    found      INTEGER NOT NULL,
    usual      INTEGER,
    flag       TEXT,
    problem    TEXT,
    rest_until TEXT
  ) STRICT;
  CREATE INDEX rounds_by_source ON source_rounds (source);

  ALTER TABLE postings ADD COLUMN score INTEGER;
  ALTER TABLE postings ADD COLUMN likeness TEXT;
  ALTER TABLE postings ADD COLUMN closed_from TEXT;
  CREATE INDEX postings_alike ON postings (likeness) WHERE likeness IS NOT NULL;

  -- Whoever merges two postings, what was found follows the survivor. With no digest, a listing is stored afresh.
  CREATE TRIGGER listings_follow_merge AFTER UPDATE OF merged_into ON postings BEGIN
    UPDATE listings SET posting_id = new.merged_into, digest = '' WHERE posting_id = new.id;
    INSERT INTO posting_details (posting_id, apply_url, workplace, salary, posted_at, closes_at, description)
      SELECT new.merged_into, apply_url, workplace, salary, posted_at, closes_at, description
      FROM posting_details WHERE posting_id = new.id
      ON CONFLICT DO UPDATE SET
        apply_url = coalesce(apply_url, excluded.apply_url),
        workplace = coalesce(workplace, excluded.workplace),
        salary = coalesce(salary, excluded.salary),
        posted_at = coalesce(posted_at, excluded.posted_at),
        closes_at = coalesce(closes_at, excluded.closes_at),
        description = coalesce(description, excluded.description);
    DELETE FROM posting_details WHERE posting_id = new.id;
    UPDATE postings SET score = NULL WHERE id = new.merged_into;
  END;
  `,
  `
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
  `,
  `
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
  `,
  `
  CREATE TABLE sent_mail (
    message_id   TEXT PRIMARY KEY,
    run          TEXT NOT NULL UNIQUE REFERENCES runs,
    recipient    TEXT NOT NULL COLLATE NOCASE,
    subject      TEXT NOT NULL COLLATE NOCASE,
    at           TEXT NOT NULL,
    expects_copy INTEGER NOT NULL,
    copy_seen_at TEXT,
    bounce       TEXT
  ) STRICT, WITHOUT ROWID;
  `,
  `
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
  `,
  `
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
  `,
  `
  CREATE TABLE messages (
    id             INTEGER PRIMARY KEY,
    message_id     TEXT NOT NULL UNIQUE,
    posting_id     INTEGER REFERENCES postings,
    candidates     TEXT NOT NULL DEFAULT '[]',
    kind           TEXT NOT NULL,
    quote          TEXT,
    sender_name    TEXT NOT NULL DEFAULT '',
    sender_address TEXT NOT NULL,
    subject        TEXT NOT NULL,
    sent_at        TEXT NOT NULL,
    text           TEXT NOT NULL,
    deadline       TEXT,
    deadline_quote TEXT
  ) STRICT;
  CREATE INDEX messages_by_posting ON messages (posting_id);

  CREATE TABLE mail_seen (
    digest TEXT PRIMARY KEY
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE mail_bookmarks (
    mailbox  TEXT PRIMARY KEY,
    validity TEXT NOT NULL,
    last_uid INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  `,
  `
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
  `,
  `
  CREATE TABLE todos_done (
    id TEXT PRIMARY KEY,
    at TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
  `,
  `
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
  `,
  `
  CREATE TABLE flow_lessons (
    id          INTEGER PRIMARY KEY,
    host        TEXT NOT NULL,
    platform    TEXT NOT NULL,
    lesson      TEXT NOT NULL,
    origin      TEXT NOT NULL,
    evidence    TEXT NOT NULL,
    learned_at  TEXT NOT NULL,
    dropped_at  TEXT,
    dropped_why TEXT,
    UNIQUE (host, platform, lesson)
  ) STRICT;
  CREATE INDEX flow_lessons_by_platform ON flow_lessons (platform);

  CREATE TABLE screen_advice (
    key      TEXT PRIMARY KEY,
    advice   TEXT NOT NULL,
    given_at TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
  `,
  `
  ALTER TABLE lessons ADD COLUMN wording TEXT;
  ALTER TABLE lessons ADD COLUMN impersonal INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX lessons_by_meaning ON lessons (key, meaning, origin);
  CREATE INDEX lesson_notes_by_note ON lesson_notes (key, tier, circumstances, note);
  `,
  `${TALLIES}
  CREATE INDEX postings_by_move ON postings (state, moved_at DESC) WHERE merged_into IS NULL;
  CREATE INDEX postings_by_state_and_score ON postings (state, score DESC, id) WHERE merged_into IS NULL;
  CREATE INDEX blockers_open ON blockers (asks IS NULL, id) WHERE settled_at IS NULL;
  CREATE INDEX messages_by_kind ON messages (kind, posting_id, sent_at, deadline);
  `,
];
