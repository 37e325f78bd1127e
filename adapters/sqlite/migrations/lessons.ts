export const LESSON_NOTES = `
  CREATE TABLE lesson_notes (
    key           TEXT NOT NULL,
    host          TEXT NOT NULL,
    tier          TEXT NOT NULL,
    circumstances TEXT NOT NULL,
    note          TEXT NOT NULL,
    PRIMARY KEY (key, host, tier)
  ) STRICT, WITHOUT ROWID;
`;

export const FLOW_LESSONS = `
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
`;

export const LESSON_WORDINGS = `
  ALTER TABLE lessons ADD COLUMN wording TEXT;
  ALTER TABLE lessons ADD COLUMN impersonal INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX lessons_by_meaning ON lessons (key, meaning, origin);
  CREATE INDEX lesson_notes_by_note ON lesson_notes (key, tier, circumstances, note);
`;

export const ADVICE_HOSTS = `
  ALTER TABLE screen_advice ADD COLUMN host TEXT;
`;
