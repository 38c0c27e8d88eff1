//! Follows one of the team's rooms. Each message is shown once and in order, however often the link is lost, which is
//! why a reply is shown whole, when it has been stored.

use std::process::ExitCode;
use std::sync::Arc;

use majlis_app::App;
use majlis_protocol::*;
use serde_json::json;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::follow::Follower;
use crate::keyboard::is_attended;
use crate::output::Output;
use crate::place::{Place, ask_team};

struct Feed<'a> {
    app: &'a App,
    room: RoomId,
    /// The last message that was passed on, or was there before.
    last: Seq,
    follower: UnboundedSender<Envelope>,
}

pub async fn perform(app: &App, room: Option<RoomId>, text: String, output: Output) -> Result<ExitCode, Problem> {
    let text = match text.as_str() {
        "-" => std::io::read_to_string(std::io::stdin()).map_err(|cause| Problem::file("standard input", cause))?,
        _ => text,
    };
    let (said, (sender, events)) = (Said { text, ..Said::default() }, unbounded_channel());
    let follower = Follower::of_team(app, output, events)?;
    let (room, last) = match room {
        Some(room) => {
            let view: RoomView = ask_team(app, "open_room", json!({ "room": room })).await?;
            Place::Team(app).send(room.clone(), said).await?;
            (room, view.page.messages.last().map_or(0, |message| message.seq))
        }
        None => (ask_team::<Room>(app, "start_room", json!({ "workspace": "", "said": said })).await?.id, 0),
    };
    // Following begins with a `Refresh`, which fetches what has happened meanwhile.
    let (feed, (batches, arrived)) = (Feed { app, room: room.clone(), last, follower: sender }, unbounded_channel());
    tokio::select! {
        ended = follower.follow(room) => ended,
        Err(problem) = app.follow_team(|batch| drop(batches.send(batch))) => Err(problem),
        Err(problem) = feed.run(arrived) => Err(problem),
    }
}

impl Feed<'_> {
    async fn run(mut self, mut batches: UnboundedReceiver<Vec<Envelope>>) -> Result<(), Problem> {
        // After a lost call the next connection brings a `Refresh`, and until then no message may be passed on.
        let mut is_behind = false;
        while let Some(batch) = batches.recv().await {
            for Envelope { event, .. } in batch {
                let outcome = match event {
                    Event::Refresh => self.catch_up().await.inspect(|()| is_behind = false),
                    _ if is_behind => continue,
                    Event::Message { message } if message.room == self.room => self.pass_on(message).await,
                    Event::RoomDeleted { room } if room == self.room => Err(Problem::RoomMissing { room: room.0 }),
                    Event::RunFailed { room, problem } if room == self.room => return Err(problem),
                    Event::Activity { ref room, .. } if *room == self.room => {
                        self.show(event);
                        continue;
                    }
                    _ => continue,
                };
                match outcome {
                    Err(Problem::LinkLost | Problem::Unreachable { .. }) => is_behind = true,
                    outcome => outcome?,
                }
            }
        }
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<(), Problem> {
        let (app, room) = (self.app, self.room.clone());
        let RoomView { mut page, live, .. } = ask_team(app, "open_room", json!({ "room": room })).await?;
        let newest = page.messages.last().map_or(0, |message| message.seq);
        let mut messages = Vec::new();
        while let Some(first) = page.messages.first().filter(|first| page.has_earlier && first.seq > self.last) {
            let earlier = ask_team(app, "earlier_messages", json!({ "room": room, "before": first.seq })).await?;
            messages.extend(std::mem::replace(&mut page, earlier).messages);
        }
        messages.extend(page.messages);
        // A worker may be waiting for consent. Its later steps must not pass a message of the room's that is still to come.
        let mut later = Vec::new();
        for task in live.into_iter().flatten().filter_map(|live| live.task) {
            let steps: MessagePage = ask_team(app, "task_steps", json!({ "room": room, "task": task })).await?;
            later.extend(steps.messages);
        }
        if later.iter().any(|message| message.seq > newest) {
            let again: RoomView = ask_team(app, "open_room", json!({ "room": room })).await?;
            messages.extend(again.page.messages);
        }
        messages.extend(later);
        messages.sort_by_key(|message| message.seq);
        for message in messages {
            self.pass_on(message.into()).await?;
        }
        Ok(())
    }

    async fn pass_on(&mut self, message: Arc<Message>) -> Result<(), Problem> {
        if message.seq <= self.last {
            return Ok(());
        }
        if let Body::Asked(request) = &message.body
            && !is_attended()
        {
            Place::Team(self.app).decide(self.room.clone(), request.id.clone(), Decision::Deny).await?;
        }
        self.last = message.seq;
        self.show(Event::Message { message });
        Ok(())
    }

    fn show(&self, event: Event) {
        let _ = self.follower.send(Envelope { cursor: 0, event });
    }
}
