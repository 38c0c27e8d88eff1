//! Each of these runs on SQLite and on PostgreSQL.

use majlis_protocol::*;
use majlis_store::*;

use crate::support::{Desk, Postgres, eventually, said};

macro_rules! on_both {
    ($($test:ident),*) => {$(
        mod $test {
            #[tokio::test]
            async fn on_sqlite() {
                super::with_two_stores(None, super::$test).await;
            }

            #[tokio::test]
            async fn on_postgresql() {
                super::with_two_stores(Some(&super::Postgres::start().url), super::$test).await;
            }
        }
    )*};
}

on_both!(rooms_and_messages, one_holder_at_a_time, usage_memory_and_lessons, triggers_jobs_and_replies, devices);

async fn with_two_stores(database: Option<&str>, test: impl AsyncFn(&Store, &Store)) {
    let desk = Desk::new();
    test(&Store::open(&desk.home, database).await.unwrap(), &Store::open(&desk.home, database).await.unwrap()).await;
}

fn message(room: &RoomId, seq: Seq, body: Body) -> Message {
    let author = if matches!(body, Body::Said(_)) { Member::User } else { Member::Commander };
    let (id, run, seen_by) = (MessageId::generate(), RunId("run".into()), vec![Member::Commander]);
    Message { id, room: room.clone(), seq, run, author, seen_by, task: None, at: now(), body }
}

async fn rooms_and_messages(store: &Store, other: &Store) {
    let (room, run) = (store.create_room("Offers", "/work").await.unwrap().id, RunId("run".into()));
    let lease = store.lease(&room.0).await.unwrap().unwrap();
    let mut all = vec![message(&room, 1, Body::Said(said("قارن 100%_ \0 العروض")))];
    all.extend(
        (2..=300)
            .map(|seq| message(&room, seq, Body::Reply(Reply { text: format!("Step {seq}"), ..Reply::default() }))),
    );
    for message in &all {
        store.append(message).await.unwrap();
    }
    assert!(store.append(&all[5]).await.is_err());
    assert_eq!(other.slice(&room, &Member::Commander, Seq::MAX).await.unwrap(), all);
    let page = other.page(&room, None, Seq::MAX).await.unwrap();
    assert_eq!((page.messages.len(), page.has_earlier, other.last_seq(&room).await), (120, true, Ok(300)));
    assert_eq!(other.find_run(None).await, Ok((run.clone(), room.clone(), 1)));
    assert_eq!((other.unreported(&room).await, other.talk(&room, &run).await.unwrap().len()), (Ok(Some(run)), 300));
    assert_eq!((other.ledger(&room).await, other.ended_runs().await), (Ok(vec![]), Ok(vec![])));
    for (query, count) in [("OFFERS", 1), ("100%_", 1), ("العروض", 1), ("1_0", 0), ("\\", 0)] {
        assert_eq!(other.rooms(query, 0).await.unwrap().len(), count, "{query}");
    }
    other.rename_room(&room, "Chairs", false).await.unwrap();
    assert_eq!(store.rename_room(&room, "A model's", true).await.unwrap().title, "Chairs");

    let blob = BlobId::generate();
    store.keep(&blob, Some(&room), vec![0, 255]).await.unwrap();
    store.save_draft(Some(&room), &said("Next")).await.unwrap();
    assert_eq!(
        (other.kept(&blob, None).await, other.draft(Some(&room)).await),
        (Ok(Some(vec![0, 255])), Ok(said("Next")))
    );
    store.delete_room(&room, lease).await.unwrap();
    assert_eq!((other.kept(&blob, None).await, other.rooms_version().await), (Ok(None), Ok((0, 0))));
}

async fn one_holder_at_a_time(store: &Store, other: &Store) {
    let room = store.create_room("", "").await.unwrap().id;
    let lease = store.lease(&room.0).await.unwrap().unwrap();
    assert!(store.lease(&room.0).await.unwrap().is_none() && other.lease(&room.0).await.unwrap().is_none());
    drop(lease);
    eventually("it is free", async || !other.is_leased(&room.0).await.unwrap()).await;
    other.become_server();
    let _lease = other.lease(&room.0).await.unwrap().unwrap();
    if store.is_team() {
        assert_eq!(store.append(&message(&room, 1, Body::Nudge)).await, Err(Problem::RoomBusy));
        other.append(&message(&room, 1, Body::Said(said("Go.")))).await.unwrap();
        other.leave().await.unwrap();
        assert_eq!(other.append(&message(&room, 2, Body::Nudge)).await, Err(Problem::RoomBusy));
        assert!(store.lease(&room.0).await.unwrap().is_none());
        assert_eq!(store.adopt_rooms(9).await, Ok(vec![room.clone()]));
        assert!(store.lease(&room.0).await.unwrap().is_some());
    }
}

async fn usage_memory_and_lessons(store: &Store, other: &Store) {
    let (room, run) = (store.create_room("Offers", "").await.unwrap().id, RunId::generate());
    store.spend(&room, None, "cheap", Usage { input: 1, cost: None, ..Usage::default() }).await.unwrap();
    store
        .spend(&room, Some(&run), "main", Usage { input: 4_000_000_000, cost: Some(0.5), ..Usage::default() })
        .await
        .unwrap();
    assert_eq!(other.used(&room, Some(&run)).await.unwrap().cost, Some(0.5));
    let report = other.usage(7, None).await.unwrap();
    assert_eq!((report.total.input, report.total.cost, report.models.len()), (4_000_000_001, None, 2));
    assert_eq!(report.runs[0].label, "Offers");

    let (author, audience, room) = (Member::User, None, None);
    let old =
        Memory { id: "a".into(), owner: None, text: "Tea".into(), author, at: 1, room, audience, is_withheld: false };
    let new = Memory { id: "b".into(), text: "Coffee".into(), ..old.clone() };
    store.save_memory(&old, None, None).await.unwrap();
    store.save_memory(&new, Some(&run), Some("a")).await.unwrap();
    let scope = Scope { audience: None, owner: None };
    assert_eq!(other.memories_in(&scope, None).await, Ok(vec![new]));
    assert_eq!(other.memories_in(&scope, Some((&run, 5))).await, Ok(vec![]));

    let (id, agent, text, reason) = ("l".into(), "analyst".into(), String::new(), String::new());
    let lesson = LessonRecord { id, agent, skill: None, text, reason, at: 1, is_reverted: false };
    store.save_lesson(&lesson).await.unwrap();
    store.save_lesson(&LessonRecord { is_reverted: true, ..lesson }).await.unwrap();
    store.note_reflection("analyst", 2, 3).await.unwrap();
    assert!(
        other.lessons(None).await.unwrap()[0].is_reverted && other.lessons(Some("writer")).await.unwrap().is_empty()
    );
    assert_eq!(other.reflections().await.unwrap()["analyst"], (2, 3));
}

async fn triggers_jobs_and_replies(store: &Store, other: &Store) {
    let intake = |events: std::ops::Range<u32>| {
        let trigger = |event: u32| NewTrigger {
            event: event.to_string(),
            answers: Some("0".into()),
            thread: "team/a".into(),
            sender: "ana".into(),
            text: "a\0b".into(),
            is_addressed: true,
            reply_to: "a".into(),
            fate: Fate::Routed,
            due: 0,
            job: None,
        };
        [Intake { source: "team".into(), triggers: events.map(trigger).collect(), cursor: Some("next".into()) }]
    };
    let (first, second) = (intake(0..30), intake(20..50));
    tokio::try_join!(store.take_in(&first), other.take_in(&second)).unwrap();
    assert_eq!((store.triggers(None, None).await.unwrap()[0].number, store.backlog().await), (50, Ok((50, None))));
    let around = store.surroundings(25).await.unwrap().unwrap();
    assert!(around.before.is_some() && around.after.is_some() && around.answers.is_some());

    let (cause, task, subscribe) = ("call".into(), "Work.".into(), vec!["team/a".into()]);
    let brief = Cargo::Said(Member::System, said("Work.").into());
    let job = NewJob {
        cause,
        source: None,
        task,
        agent: None,
        is_draft: false,
        is_scheduled: false,
        thread: None,
        subscribe,
        brief,
    };
    assert_eq!(
        tokio::try_join!(store.start_job(&job), other.start_job(&job)),
        Ok((RoomId::of_job(1), RoomId::of_job(1)))
    );
    let parcel = store.parcels_due(false, 9).await.unwrap().remove(0).id;
    assert_eq!(
        tokio::try_join!(store.begin_job(1, &parcel), other.begin_job(1, &parcel)).map(|(a, b)| a != b),
        Ok(true)
    );
    store.take_in(&intake(50..51)).await.unwrap();
    assert_eq!((other.undigested(5).await.unwrap().1, other.jobs_of("team/a").await), (1, Ok(vec![(1, true)])));
    let end =
        Conclusion { state: JobState::Stopped, answer: String::new(), next: None, report: Some(7), for_router: vec![] };
    store.stop_job(1, Stopper::User, &end).await.unwrap();
    assert_eq!((other.jobs_to_stop().await.unwrap().len(), other.parcels_due(true, 99).await.unwrap().len()), (1, 51));
    assert_eq!((store.conclude_job(1, &end).await, other.conclude_job(1, &end).await), (Ok(true), Ok(false)));

    for id in ["one", "two", "one"] {
        store.post_letter(NewLetter { id, source: "team", thread: "team/a", reply_to: "a", text: id }).await.unwrap();
    }
    let [Pending { letter, .. }] = &other.next_letters("team").await.unwrap()[..] else { panic!() };
    store.update_letter(&Letter { detail: Some("No".into()), ..letter.clone() }, 0, &["echo".into()]).await.unwrap();
    let closed = other.closed_jobs(0).await.unwrap().remove(0).job;
    assert_eq!((letter.id.as_str(), closed.is_undelivered, closed.threads), ("one", true, vec!["team/a".into()]));
    assert_eq!((other.letters(None).await.unwrap().len(), other.reply_to("team/b").await), (2, Ok(None)));
    assert_eq!((store.charge_source("team", 3).await, other.charge_source("team", 4).await), (Ok(3), Ok(7)));
    assert_eq!(other.sources().await.unwrap()["team"].cursor.as_deref(), Some("next"));
    let notice = Notice { kind: NoticeKind::Said, subject: String::new(), detail: "Look.".into(), at: 1 };
    store.add_notice(&notice).await.unwrap();
    assert_eq!(other.notices().await, Ok(vec![notice]));
}

async fn devices(store: &Store, other: &Store) {
    store.invite("digest", DeviceKind::Member, "ana", now() + 60_000).await.unwrap();
    assert_eq!(
        tokio::try_join!(store.pair("digest", "key"), other.pair("digest", "key")).map(|(a, b)| a != b),
        Ok(true)
    );
    let _host = store.lease(LINK).await.unwrap();
    store.announce("here:1").await.unwrap();
    store.note_arrival("key", &[]).await.unwrap();
    other.note_departure("key").await.unwrap();
    let hold = other.hold_tokens("key", 50, Some(10)).await.unwrap().unwrap();
    assert!(store.hold_tokens("key", 1, Some(10)).await.unwrap().is_none());
    other.settle_tokens(hold, 5).await.unwrap();
    let DeviceRecord { device, through } = other.devices().await.unwrap().remove(0);
    assert_eq!((device.tokens_today, through), (5, Some(other.colleagues().await.unwrap().remove(0).id)));
    assert_eq!((other.revoke("ana").await, store.device("key").await), (Ok(true), Ok(None)));
}
