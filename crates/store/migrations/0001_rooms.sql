-- Written in the SQL that SQLite and PostgreSQL share.

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    -- The title as search compares it.
    search TEXT NOT NULL,
    -- 1 once the user or a model has chosen the title.
    named INTEGER NOT NULL,
    workspace TEXT NOT NULL,
    -- The model that it uses in place of the main one, as JSON.
    model TEXT,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL
);

CREATE INDEX rooms_by_update ON rooms (updated);

CREATE TABLE messages (
    room TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    id TEXT NOT NULL,
    run TEXT NOT NULL,
    author TEXT NOT NULL,
    -- The members whose slices hold it, as JSON.
    seen_by TEXT NOT NULL,
    -- The task among whose steps it is shown. Empty for the room itself.
    task TEXT NOT NULL,
    at BIGINT NOT NULL,
    kind TEXT NOT NULL,
    -- What a person wrote or was told, as search compares it.
    search TEXT,
    body TEXT NOT NULL,
    PRIMARY KEY (room, seq)
);

CREATE INDEX messages_by_kind ON messages (room, kind, seq);

CREATE INDEX runs ON messages (run, seq) WHERE kind = 'said';

-- Pictures and spilled text.
CREATE TABLE blobs (
    id TEXT PRIMARY KEY,
    -- Absent while a picture is attached to a draft.
    room TEXT REFERENCES rooms (id) ON DELETE CASCADE,
    bytes BYTEA NOT NULL
);

CREATE INDEX blobs_by_room ON blobs (room);

CREATE TABLE drafts (
    -- Empty for the room that is yet to be started.
    room TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

-- One row for each model request. It outlives its room, so that a day's total stays true.
CREATE TABLE usage (
    -- The local date.
    day TEXT NOT NULL,
    room TEXT NOT NULL,
    run TEXT NOT NULL,
    model TEXT NOT NULL,
    input BIGINT NOT NULL,
    output BIGINT NOT NULL,
    cache_read BIGINT NOT NULL,
    cache_write BIGINT NOT NULL,
    -- In US dollars. Absent if unknown.
    cost DOUBLE PRECISION
);

CREATE INDEX usage_by_day ON usage (day);
CREATE INDEX usage_by_room ON usage (room, run);

-- They outlive their rooms.
CREATE TABLE memories (
    id TEXT PRIMARY KEY,
    -- Empty for the private memory, and otherwise @ and the audience's name.
    audience TEXT NOT NULL,
    -- The member whose note it is, as JSON. It is null for the user's profile.
    owner TEXT NOT NULL,
    text TEXT NOT NULL,
    author TEXT NOT NULL,
    at BIGINT NOT NULL,
    room TEXT,
    -- Empty if the user wrote it.
    run TEXT NOT NULL,
    -- 1 until its run has passed its checks.
    withheld INTEGER NOT NULL,
    -- The entry that goes once this one is no longer withheld.
    replaces TEXT
);

-- Each version of an agent's private skills, and of its competence profile, which has no skill's name.
CREATE TABLE lessons (
    id TEXT PRIMARY KEY,
    agent TEXT NOT NULL,
    skill TEXT,
    text TEXT NOT NULL,
    reason TEXT NOT NULL,
    at BIGINT NOT NULL,
    reverted INTEGER NOT NULL
);

CREATE TABLE reflections (
    agent TEXT PRIMARY KEY,
    tried BIGINT NOT NULL,
    covered BIGINT NOT NULL
);
