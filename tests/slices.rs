//! Random rooms: nobody's request holds text from outside its slice, and a reload gives what was seen live.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use majlis_protocol::api::Api;
use majlis_protocol::{Body, Event, Message, RoomId, Seq, StopReason};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

const AGENTS: [&str; 3] = ["analyst", "writer", "tutor"];

/// The script's own record, made without the bus: each marked word, and the contexts that may hold it.
#[derive(Default)]
struct Words {
    allowed: Vec<BTreeSet<String>>,
    /// For each task: the context that gave it, and whether its outcome is posted to the room.
    givers: HashMap<String, (String, bool)>,
}

impl Words {
    fn coin(&mut self, contexts: &[&str]) -> String {
        self.allowed.push(contexts.iter().map(|context| context.to_string()).collect());
        format!("§{}§", self.allowed.len() - 1)
    }
}

/// A named agent's own context goes by its name. A worker's goes by its task, which is all that it begins with.
fn context_of(request: &Request) -> String {
    let brief = request.brief();
    if brief.starts_with("fresh") { brief } else { request.speaker() }
}

fn script(dice: Vec<u8>, words: Arc<Mutex<Words>>) -> Model {
    let dice = Mutex::new(dice.into_iter());
    Model::new(move |request, _| {
        let mut words = words.lock().unwrap();
        let roll = || dice.lock().unwrap().next().map_or(0, usize::from);
        let me = context_of(request);
        let asked = request.texts_of("user").into_iter().rfind(|text| {
            text.contains("gives you") || text.contains("hands you") || text.starts_with('§') || text.starts_with('@')
        });
        let is_in_task = asked.is_some_and(|text| text.contains("gives you this task"));
        let mut free = AGENTS.to_vec();
        let made: Vec<_> = (0..roll() % 4)
            .filter_map(|_| {
                Some(match (roll() % 6, me == "commander") {
                    (0, true) => {
                        let agent = free.pop()?;
                        let task = words.coin(&[&me, agent]);
                        words.givers.insert(task.clone(), (me.clone(), false));
                        dispatch(agent, &task)
                    }
                    (1, true) => {
                        ("hand_off_to", json!({ "agent": "reviewer", "task": words.coin(&[&me, "reviewer"]) }))
                    }
                    (kind @ 2..=4, _) => {
                        let task = format!("fresh §{}§", words.allowed.len());
                        words.coin(&[&me, &task]);
                        let agent = (kind == 4).then(|| AGENTS[roll() % 3]);
                        words.givers.insert(task.clone(), (me.clone(), agent.is_some() && !is_in_task));
                        ("run_worker", json!({ "task": task, "agent": agent, "wait": roll() % 2 == 0 }))
                    }
                    _ => ("search_files", json!({ "pattern": words.coin(&[&me]) })),
                })
            })
            .collect();
        let mut reply = if made.is_empty() {
            let (giver, is_posted) = words
                .givers
                .get(&request.brief())
                .filter(|_| is_in_task)
                .cloned()
                .unwrap_or(("commander".into(), true));
            let answer = words.coin(&[&me, &giver, if is_posted { "commander" } else { &me }]);
            says(&format!("{answer}{}", if roll() % 2 == 0 { " <handback />" } else { "" }))
        } else {
            calls(made)
        };
        reply.pieces.insert(0, chunks([delta(json!({ "reasoning_content": words.coin(&[&me]) }))]).pieces.remove(0));
        reply.pause = std::time::Duration::from_millis(roll() as u64 % 3);
        reply
    })
}

async fn reloaded(app: &impl Api, room: &RoomId, task: Option<String>) -> Vec<Message> {
    let (mut messages, mut has_earlier) = (Vec::<Message>::new(), true);
    while has_earlier {
        let before = messages.first().map_or(Seq::MAX, |message| message.seq);
        let page = match &task {
            Some(task) => app.task_steps(room.clone(), task.clone(), Some(before)).await.unwrap(),
            None => app.earlier_messages(room.clone(), before).await.unwrap(),
        };
        has_earlier = page.has_earlier;
        messages.splice(..0, page.messages);
    }
    messages
}

async fn play(dice: Vec<u8>, turns: Vec<u8>) {
    let words = Arc::new(Mutex::new(Words::default()));
    let (desk, model) = (Desk::new(), script(dice, words.clone()));
    let (mut room, mut live, mut ledger) = (None::<RoomId>, Vec::new(), Vec::<majlis_protocol::Task>::new());
    for turn in turns {
        // A new app for each message, so that every context is rebuilt from the store.
        let app = desk.app(&model).await;
        let mut events = app.subscribe();
        let text = match AGENTS.get(usize::from(turn)) {
            Some(agent) => format!("@{agent} {}", words.lock().unwrap().coin(&[agent, "commander"])),
            None => words.lock().unwrap().coin(&["commander", "reviewer"]),
        };
        match &room {
            Some(room) => app.send(room.clone(), said(&text)).await.unwrap(),
            None => room = Some(app.start_room(desk.folder(), said(&text), None).await.unwrap().id),
        }
        let reason = loop {
            match until(&mut events, |event| Some(event.clone())).await {
                Event::Message { message } => {
                    live.push((*message).clone());
                    if let Body::Report(report) = &message.body {
                        break report.reason;
                    }
                }
                Event::Task { task, .. } => match ledger.iter_mut().find(|line| line.id == task.id) {
                    Some(line) => *line = task,
                    None => ledger.push(task),
                },
                _ => {}
            }
        };
        assert_eq!(reason, StopReason::Answered);
        app.shut_down().await;
    }
    for request in model.requests() {
        for word in request.raw.split('§').skip(1).step_by(2) {
            let allowed = &words.lock().unwrap().allowed[word.parse::<usize>().unwrap()];
            assert!(
                allowed.contains(&context_of(&request)),
                "§{word}§ is for {allowed:?}, and is in {}",
                request.body["messages"]
            );
        }
    }
    let (app, room) = (desk.app(&model).await, room.unwrap());
    assert_eq!(app.open_room(room.clone()).await.unwrap().ledger, ledger);
    for task in ledger.iter().map(|task| Some(task.id.clone())).chain([None]) {
        let seen: Vec<_> = live.iter().filter(|message| message.task == task).cloned().collect();
        assert_eq!(reloaded(&app, &room, task).await, seen);
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(5), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn no_request_holds_text_from_outside_its_slice_and_a_reload_gives_the_live_order(
        dice in prop::collection::vec(any::<u8>(), 40..300),
        turns in prop::collection::vec(0..7u8, 2..6),
    ) {
        tokio::runtime::Runtime::new().unwrap().block_on(play(dice, turns));
    }
}
