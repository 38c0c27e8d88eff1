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
    updated BIGINT NOT NULL,
    -- 0 for those of the always-on room, which are reached through it.
    listed INTEGER NOT NULL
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

-- Every outside event, with what became of it.
CREATE TABLE triggers (
    number BIGINT PRIMARY KEY,
    source TEXT NOT NULL,
    -- The source's own id for it, and for the event that it answers.
    event TEXT NOT NULL,
    answers TEXT,
    thread TEXT NOT NULL,
    sender TEXT NOT NULL,
    text TEXT NOT NULL,
    addressed INTEGER NOT NULL,
    at BIGINT NOT NULL,
    fate TEXT NOT NULL,
    jobs TEXT NOT NULL,
    -- What a reply to it needs. Absent if it was dropped.
    reply_to TEXT,
    -- 1 while the router has yet to hear that it went straight to a worker.
    undigested INTEGER NOT NULL,
    UNIQUE (source, event)
);

CREATE INDEX triggers_by_thread ON triggers (thread, number) WHERE reply_to IS NOT NULL;
CREATE INDEX undigested_triggers ON triggers (number) WHERE undigested = 1;

-- Messages on their way to a room. Storing one there deletes it here, in the same commit.
CREATE TABLE parcels (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL,
    due BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE INDEX parcels_by_room ON parcels (room, id);

CREATE TABLE jobs (
    number BIGINT PRIMARY KEY,
    -- Of the call or trigger that started it, so that it starts once.
    cause TEXT NOT NULL UNIQUE,
    source TEXT,
    task TEXT NOT NULL,
    agent TEXT,
    draft INTEGER NOT NULL,
    scheduled INTEGER NOT NULL,
    state TEXT NOT NULL,
    began BIGINT NOT NULL,
    ended BIGINT,
    answer TEXT NOT NULL,
    next TEXT,
    -- The last of its room's reports that has been acted on.
    concluded BIGINT NOT NULL,
    -- Who has asked for it to be stopped.
    stopper TEXT
);

CREATE INDEX jobs_by_state ON jobs (state);

CREATE TABLE subscriptions (
    thread TEXT NOT NULL,
    job BIGINT NOT NULL,
    since BIGINT NOT NULL,
    -- Absent while it lasts as long as the job's run.
    until BIGINT,
    -- For a thread that the job opened, and that no trigger has come on yet.
    reply_to TEXT,
    PRIMARY KEY (thread, job)
);

CREATE INDEX subscriptions_by_job ON subscriptions (job);

CREATE TABLE outbox (
    id TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    thread TEXT NOT NULL,
    reply_to TEXT NOT NULL,
    -- The job whose result it carries.
    job BIGINT,
    text TEXT NOT NULL,
    at BIGINT NOT NULL,
    state TEXT NOT NULL,
    tries BIGINT NOT NULL,
    due BIGINT NOT NULL,
    detail TEXT
);

CREATE INDEX outbox_by_state ON outbox (state, source, at);
CREATE INDEX outbox_by_thread ON outbox (thread, at);
CREATE INDEX outbox_by_job ON outbox (job);

-- The ids under which a reply could come back.
CREATE TABLE echoes (
    source TEXT NOT NULL,
    event TEXT NOT NULL,
    letter TEXT NOT NULL,
    PRIMARY KEY (source, event)
);

CREATE TABLE sources (
    name TEXT PRIMARY KEY,
    cursor TEXT,
    state TEXT,
    -- What it has used on that local date.
    day TEXT,
    tokens BIGINT NOT NULL
);

CREATE TABLE notices (
    id TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

-- Those that are alive. With SQLite, only the one that takes links.
CREATE TABLE processes (
    id TEXT PRIMARY KEY,
    -- Where it takes links.
    address TEXT,
    until BIGINT NOT NULL
);

-- With SQLite, locks on files stand in for these.
CREATE TABLE leases (
    name TEXT PRIMARY KEY,
    -- Absent once its process has died.
    holder TEXT REFERENCES processes (id) ON DELETE SET NULL,
    fence BIGINT NOT NULL,
    -- 1 if another server is then to adopt it. Otherwise it is free.
    moves INTEGER NOT NULL
);

-- A team's settings, agents and skills.
CREATE TABLE shared_files (
    path TEXT PRIMARY KEY,
    digest TEXT NOT NULL,
    bytes BYTEA NOT NULL
);

-- What a team's first process settles for all.
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE devices (
    -- Its public key.
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    paired BIGINT NOT NULL,
    seen BIGINT,
    through TEXT REFERENCES processes (id) ON DELETE SET NULL,
    -- What a machine last offered.
    folders TEXT,
    -- A member's budget on the managed model, and what they have used on that local date.
    daily_tokens BIGINT,
    day TEXT,
    tokens BIGINT NOT NULL
);

CREATE TABLE invitations (
    digest TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    expires BIGINT NOT NULL
);

-- Where a run's undo is kept, beside here.
CREATE TABLE visits (
    room TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    run TEXT NOT NULL,
    machine TEXT NOT NULL,
    PRIMARY KEY (room, run, machine)
);

-- A room's messages as sync orders them: a run up to its report, or what was stored between runs.
CREATE TABLE stretches (
    room TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    place TEXT NOT NULL,
    first_seq BIGINT NOT NULL,
    last_seq BIGINT NOT NULL,
    sent INTEGER NOT NULL,
    PRIMARY KEY (room, last_seq)
);

CREATE INDEX unsent_stretches ON stretches (room, last_seq) WHERE sent = 0;

CREATE TABLE sent_blobs (
    id TEXT PRIMARY KEY REFERENCES blobs (id) ON DELETE CASCADE
);

-- All else that is synced, as this computer last saw it. The row with no name says how sync stands.
CREATE TABLE sync_entries (
    name TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

-- The files at the target that have been read or written.
CREATE TABLE sync_packs (
    name TEXT PRIMARY KEY,
    -- Absent once it is no longer needed.
    size BIGINT
);

-- Messages that have arrived, and are not yet in their room.
CREATE TABLE sync_inbox (
    room TEXT NOT NULL,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, id)
);
