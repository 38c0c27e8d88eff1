use majlis_documents::fold::fold;
use majlis_protocol::*;

use crate::Store;
use crate::sql::{self, Row, Transaction, encode};

const MESSAGES_A_PAGE: Seq = 120;
/// More than one run can leave, so that the ledger always holds all of the last one.
const TASK_MESSAGES: u32 = 2000;
const FLOOR_MESSAGES: u32 = 40;

impl Store {
    /// Only the room's owner appends, so it knows the next `seq`. Every commit survives a killed process. Some also survive
    /// a power cut, and take all before them to disk: what the user wrote, the intent to cause effects, and a run's end.
    pub async fn append(&self, message: &Message) -> Result<(), Problem> {
        let must_sync = match message.body {
            // Its parcel is on disk, and stays there for as long as this is not.
            Body::Said(Said { arrival: Some(_), .. }) => false,
            Body::Said(_) | Body::Report(_) => true,
            Body::Started { .. } if !self.is_team() => true,
            _ => return self.insert(self, message).await,
        };
        let mut transaction = self.begin(must_sync).await?;
        self.insert(&mut transaction, message).await?;
        if !matches!(message.body, Body::Started { .. }) {
            touch_room(&mut transaction, message).await?;
        }
        self.commit(transaction, must_sync).await
    }

    /// The room's messages with a `seq` in `from..before`.
    pub async fn messages(&self, room: &RoomId, from: Seq, before: Seq) -> Result<Vec<Message>, Problem> {
        let query = sql::query("SELECT * FROM messages WHERE room = $1 AND seq >= $2 AND seq < $3 ORDER BY seq");
        let rows = query.bind(&room.0).bind(from).bind(before).fetch_all(self).await;
        decode_all(room, rows)
    }

    /// The end of the room's own messages, or of one task's steps.
    pub async fn page(&self, room: &RoomId, task: Option<&str>, before: Seq) -> Result<MessagePage, Problem> {
        // Results lie between their reply and the next, so a page that starts at a reply parts none from it.
        let start = sql::query_as(
            "SELECT seq FROM messages WHERE room = $1 AND task = $2 AND kind = 'reply' AND seq <= (
                 SELECT seq FROM messages WHERE room = $1 AND task = $2 AND seq < $3 ORDER BY seq DESC LIMIT 1 OFFSET $4
             ) ORDER BY seq DESC LIMIT 1",
        );
        let rest =
            sql::query("SELECT * FROM messages WHERE room = $1 AND task = $2 AND seq < $3 AND seq >= $4 ORDER BY seq");
        let task = task.unwrap_or_default();
        let start = start.bind(&room.0).bind(task).bind(before).bind(MESSAGES_A_PAGE - 1);
        let from: Option<Seq> = start.fetch_optional(self).await?;
        let rows = rest.bind(&room.0).bind(task).bind(before).bind(from.unwrap_or(0)).fetch_all(self).await;
        Ok(MessagePage { messages: decode_all(room, rows)?, has_earlier: from.is_some() })
    }

    /// What a member's context is built from: its slice, without what its last compaction summed up.
    pub async fn slice(&self, room: &RoomId, member: &Member, before: Seq) -> Result<Vec<Message>, Problem> {
        let from = match self.last_by(room, member, "compacted").await?.map(|message| message.body) {
            Some(Body::Compacted(compaction)) => compaction.keep_from.min(compaction.heard + 1),
            _ => 1,
        };
        let query = sql::query(
            "SELECT * FROM messages WHERE room = $1 AND seq >= $2 AND seq < $3 AND seen_by LIKE $4 ORDER BY seq",
        );
        let query = query.bind(&room.0).bind(from).bind(before).bind(format!("%{}%", encode(member)?));
        let mut messages = decode_all(room, query.fetch_all(self).await)?;
        // The pattern only spares the work of reading others' steps. This decides.
        messages.retain(|message| message.seen_by.contains(member) || message.body == Body::Damaged);
        Ok(messages)
    }

    /// What the ledger is built from: the latest messages about tasks and the floor, oldest first.
    pub async fn ledger(&self, room: &RoomId) -> Result<Vec<Message>, Problem> {
        let query = sql::query(
            "SELECT * FROM (SELECT * FROM messages WHERE room = $1 AND kind = 'task' ORDER BY seq DESC LIMIT $2) AS tasks
             UNION ALL
             SELECT * FROM (SELECT * FROM messages WHERE room = $1 AND kind = 'floor' ORDER BY seq DESC LIMIT $3) AS floors
             ORDER BY seq",
        );
        let query = query.bind(&room.0).bind(TASK_MESSAGES).bind(FLOOR_MESSAGES);
        decode_all(room, query.fetch_all(self).await)
    }

    pub async fn last_reply(&self, room: &RoomId, author: &Member) -> Result<Option<Reply>, Problem> {
        let message = self.last_by(room, author, "reply").await?;
        Ok(message.and_then(|message| if let Body::Reply(reply) = message.body { Some(reply) } else { None }))
    }

    /// The run that has messages after the last report. With no owner, it has died.
    pub async fn unreported(&self, room: &RoomId) -> Result<Option<RunId>, Problem> {
        // These kinds can be stored while no run is going.
        let query = sql::query_as(
            "SELECT run, kind FROM messages WHERE room = $1 AND kind NOT IN ('undone', 'floor', 'compacted') ORDER BY seq DESC LIMIT 1",
        );
        let last: Option<(String, String)> = query.bind(&room.0).fetch_optional(self).await?;
        Ok(last.filter(|(_, kind)| kind != "report").map(|(run, _)| RunId(run)))
    }

    /// A run, or the latest one of a listed room, with its room and its first message.
    pub async fn find_run(&self, run: Option<&RunId>) -> Result<(RunId, RoomId, Seq), Problem> {
        let query = match run {
            Some(run) => sql::query_as(
                "SELECT run, room, seq FROM messages WHERE kind = 'said' AND run = $1 ORDER BY seq LIMIT 1",
            )
            .bind(&run.0),
            None => sql::query_as(
                "SELECT run, room, seq FROM messages WHERE kind = 'said' AND run = (
                     SELECT run FROM messages WHERE kind = 'said' AND room IN (SELECT id FROM rooms WHERE listed = 1) ORDER BY run DESC LIMIT 1
                 ) ORDER BY seq LIMIT 1",
            ),
        };
        let found = query.fetch_optional(self).await?;
        found.map(|(run, room, seq)| (RunId(run), RoomId(room), seq)).ok_or(Problem::RunMissing)
    }

    /// Oldest first.
    pub async fn reports(&self, room: &RoomId) -> Result<Vec<Message>, Problem> {
        self.all_of_kind(room, "report").await
    }

    /// The user's messages, oldest first.
    pub async fn said(&self, room: &RoomId) -> Result<Vec<Message>, Problem> {
        Ok(self.all_of_kind(room, "said").await?.into_iter().filter(|message| message.author == Member::User).collect())
    }

    pub async fn last_report(&self, room: &RoomId) -> Result<Option<Message>, Problem> {
        self.last_by(room, &Member::System, "report").await
    }

    /// Each run that has ended, with the last message of it.
    pub async fn ended_runs(&self) -> Result<Vec<(RoomId, RunId, Seq)>, Problem> {
        let query = sql::query_as(
            "SELECT room, run, MAX(seq) FROM rooms CROSS JOIN messages WHERE listed = 1 AND room = rooms.id AND kind = 'report' GROUP BY room, run",
        );
        let rows: Vec<(_, _, _)> = query.fetch_all(self).await?;
        Ok(rows.into_iter().map(|(room, run, seq)| (RoomId(room), RunId(run), seq)).collect())
    }

    /// What was written and answered in the room itself during a run, and its reports.
    pub async fn talk(&self, room: &RoomId, run: &RunId) -> Result<Vec<Message>, Problem> {
        let (.., first) = self.find_run(Some(run)).await?;
        let query = sql::query(
            "SELECT * FROM messages WHERE room = $1 AND kind IN ('said', 'reply', 'report') AND seq >= $2 AND run = $3 AND task = '' ORDER BY seq",
        );
        decode_all(room, query.bind(&room.0).bind(first).bind(&run.0).fetch_all(self).await)
    }

    /// The other people who read the room, as its first message named them. Nothing while it has no message.
    pub async fn audience(&self, room: &RoomId) -> Result<Option<Option<String>>, Problem> {
        let first = self.messages(room, 1, 2).await?.pop().map(|message| message.body);
        Ok(first.map(|body| if let Body::Said(Said { terms: Some(terms), .. }) = body { terms.audience } else { None }))
    }

    pub async fn last_seq(&self, room: &RoomId) -> Result<Seq, Problem> {
        let query = sql::query_as("SELECT COALESCE(MAX(seq), 0) FROM messages WHERE room = $1").bind(&room.0);
        query.fetch_one(self).await
    }

    async fn all_of_kind(&self, room: &RoomId, kind: &str) -> Result<Vec<Message>, Problem> {
        let query = sql::query("SELECT * FROM messages WHERE room = $1 AND kind = $2 ORDER BY seq");
        decode_all(room, query.bind(&room.0).bind(kind).fetch_all(self).await)
    }

    async fn last_by(&self, room: &RoomId, author: &Member, kind: &str) -> Result<Option<Message>, Problem> {
        let query = sql::query(
            "SELECT * FROM messages WHERE room = $1 AND kind = $2 AND author = $3 ORDER BY seq DESC LIMIT 1",
        );
        let query = query.bind(&room.0).bind(kind).bind(encode(author)?);
        Ok(decode_all(room, query.fetch_all(self).await)?.pop())
    }

    /// In a team, the statement itself checks the lease, and holds it, so a process that has lost a room cannot write to it.
    async fn insert<'a>(&self, on: impl Into<sql::On<'a>>, message: &Message) -> Result<(), Problem> {
        let query = sql::query(match self.is_team() {
            false => "INSERT INTO messages VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
            true => {
                "INSERT INTO messages SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11
                 WHERE EXISTS (SELECT 1 FROM leases WHERE name = $1 AND holder = $12 FOR SHARE)"
            }
        });
        let query = query
            .bind(&message.room.0)
            .bind(message.seq)
            .bind(&message.id.0)
            .bind(&message.run.0)
            .bind(encode(&message.author)?)
            .bind(encode(&message.seen_by)?)
            .bind(message.task.as_deref().unwrap_or_default())
            .bind(message.at)
            .bind(kind(&message.body))
            .bind(message.body.prose().map(fold))
            .bind(encode(&message.body)?);
        let query = if self.is_team() { query.bind(&self.process) } else { query };
        if query.execute(on).await? == 1 { Ok(()) } else { Err(Problem::RoomBusy) }
    }
}

async fn touch_room(transaction: &mut Transaction, message: &Message) -> Result<(), Problem> {
    let touch = sql::query("UPDATE rooms SET updated = $2 WHERE id = $1").bind(&message.room.0).bind(message.at);
    touch.execute(&mut *transaction).await?;
    if matches!(message.body, Body::Said(_)) && message.room.purpose() != Purpose::Ordinary {
        let taken =
            sql::query("DELETE FROM parcels WHERE id = $1").bind(&message.id.0).execute(&mut *transaction).await?;
        // Another process has posted it, or its job has been stopped.
        if taken == 0 && matches!(message.body, Body::Said(Said { arrival: Some(_), .. })) {
            return Err(Problem::RoomBusy);
        }
    }
    if let Body::Report(RunReport { checks, .. }) = &message.body
        && !checks.is_empty()
    {
        let has_failed = i32::from(checks.iter().any(|check| !check.passed));
        let judge =
            sql::query("UPDATE memories SET withheld = $2 WHERE run = $1").bind(&message.run.0).bind(has_failed);
        judge.execute(&mut *transaction).await?;
        sql::query(crate::memories::DELETE_REPLACED).execute(&mut *transaction).await?;
    }
    Ok(())
}

/// The kinds that queries look for.
pub(crate) fn kind(body: &Body) -> &'static str {
    match body {
        Body::Said(_) => "said",
        Body::Reply(_) => "reply",
        Body::Undone { .. } => "undone",
        Body::Compacted(_) => "compacted",
        Body::Report(_) => "report",
        Body::Assigned(Assignment { manner: Manner::HandOff, .. }) | Body::FloorReturned { .. } => "floor",
        Body::Assigned(_) | Body::Continued { .. } | Body::Finished(_) => "task",
        _ => "other",
    }
}

fn decode_all(room: &RoomId, rows: Result<Vec<Row>, Problem>) -> Result<Vec<Message>, Problem> {
    rows?.iter().map(|row| decode(room, row)).collect()
}

/// A record that cannot be read keeps its place as `Damaged`, so that all around it still loads.
fn decode(room: &RoomId, row: &Row) -> Result<Message, Problem> {
    let text = |column| row.get::<&str>(column).unwrap_or_default();
    let (author, seen_by) = (serde_json::from_str(text("author")), serde_json::from_str(text("seen_by")));
    let (author, seen_by, body) = match (author, seen_by, serde_json::from_str(text("body"))) {
        (Ok(author), Ok(seen_by), Ok(body)) => (author, seen_by, body),
        (author, seen_by, _) => (author.unwrap_or(Member::System), seen_by.unwrap_or_default(), Body::Damaged),
    };
    Ok(Message {
        id: MessageId(text("id").to_owned()),
        room: room.clone(),
        seq: row.get("seq")?,
        run: RunId(text("run").to_owned()),
        author,
        seen_by,
        task: Some(text("task").to_owned()).filter(|task| !task.is_empty()),
        at: row.get("at").unwrap_or_default(),
        body,
    })
}
