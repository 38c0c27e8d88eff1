//! Three computers edit everything offline, and sync in random orders, while a cloud drive copies some of their files
//! now and then. Each edit holds a token of its own, and a token may vanish only if someone who saw it removed it.

use std::collections::BTreeSet;

use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::*;
use majlis_store::Store;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const FILES: [&str; 3] = ["agents/clerk.md", "skills/tidy/SKILL.md", "skills/tidy/steps/more.md"];
const LINES: usize = 5;

struct Computer {
    desk: Desk,
    app: App,
    store: Store,
}

fn tokens(text: &str) -> impl Iterator<Item = String> {
    text.match_indices("777")
        .filter_map(|(at, _)| text.get(at..at + 9).filter(|token| token.ends_with("888")).map(Into::into))
}

impl Computer {
    async fn sync(&self) -> SyncReport {
        self.app.sync_now(SyncOptions { may_replace: true, verifies: false }).await.unwrap()
    }

    /// Its copy of the folder gets all that another's has, but for every `skips`th file that it lacks.
    fn catch_up(&self, other: &Self, skips: usize) {
        let (from, to) = (other.desk.cloud(), PathBuf::from(self.desk.cloud()));
        let mut files = files_in(&from);
        files.sort_by_key(|file| file.metadata().unwrap().modified().unwrap());
        let copies = files.iter().map(|file| (file, to.join(file.strip_prefix(&from).unwrap())));
        for (_, (file, copy)) in (1..).zip(copies.filter(|(_, copy)| !copy.exists())).filter(|(n, _)| n % skips != 0) {
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
    }

    async fn run(&self, room: &RoomId, text: &str) {
        let (run, last) = (RunId::generate(), self.store.last_seq(room).await.unwrap());
        let reply = Reply { text: "Noted.".into(), heard: last + 1, ..Reply::default() };
        let bodies = [(Member::User, Body::Said(said(text))), (Member::Commander, Body::Reply(reply))];
        for (seq, (author, body)) in (last + 1..).zip(bodies) {
            let (id, room, run, at) = (MessageId::generate(), room.clone(), run.clone(), majlis_store::now());
            let message =
                Message { id, room, seq, run, author, seen_by: vec![Member::Commander], task: None, at, body };
            self.store.append(&message).await.unwrap();
        }
    }

    async fn stream(&self, room: &RoomId) -> String {
        let messages = self.store.messages(room, 0, Seq::MAX).await.unwrap();
        json!(messages).to_string()
    }

    /// Gives what it knowingly removed, and whether it wrote the token.
    async fn edit(&self, kind: u8, pick: usize, token: &str) -> (String, bool) {
        let (rooms, notes) = (self.store.all_rooms().await.unwrap(), self.store.all_memories().await.unwrap());
        let (room, note) = (rooms.get(pick % rooms.len().max(1)), notes.get(pick % notes.len().max(1)));
        let path = self.desk.home.join(FILES[pick % FILES.len()]);
        let text = fs::read_to_string(&path).unwrap_or_default();
        match (kind, room, note) {
            (0..=2, Some(room), _) => self.run(&room.id, token).await,
            (3, Some(room), _) => {
                self.app.rename_room(room.id.clone(), format!("title {token}")).await.unwrap();
                return (room.title.clone(), true);
            }
            (4, Some(room), _) => {
                let seen = self.stream(&room.id).await + &room.title;
                self.app.delete_room(room.id.clone()).await.unwrap();
                return (seen, false);
            }
            (0..=5, ..) => self.run(&self.store.create_room("New", &self.desk.folder()).await.unwrap().id, token).await,
            (6, _, Some(note)) => {
                self.app.delete_memory(note.id.clone()).await.unwrap();
                return (note.text.clone(), false);
            }
            (6..=8, _, note) => {
                let note = note.filter(|_| kind == 7);
                self.app.save_memory(note.map(|note| note.id.clone()), token.into()).await.unwrap();
                return (note.map(|note| note.text.clone()).unwrap_or_default(), true);
            }
            (9, ..) => {
                let mut limits = self.app.overview().await.unwrap().settings.limits;
                let field = if pick.is_multiple_of(2) { &mut limits.steps } else { &mut limits.command_seconds };
                let earlier = std::mem::replace(field, token.parse().unwrap());
                self.app.set_limits(limits).await.unwrap();
                return (earlier.to_string(), true);
            }
            (10, ..) if path.exists() => {
                fs::remove_file(path).unwrap();
                return (text, false);
            }
            _ => {
                let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
                lines.extend((lines.len()..LINES).map(|number| format!("line {number}")));
                let earlier = std::mem::replace(&mut lines[pick % LINES], token.into());
                self.desk.authors(FILES[pick % FILES.len()], &(lines.join("\n") + "\n"));
                return (earlier, true);
            }
        }
        (String::new(), true)
    }

    async fn everything(&self) -> String {
        let limits = self.app.overview().await.unwrap().settings.limits;
        let mut all = json!([limits, self.store.all_memories().await.unwrap()]).to_string();
        for room in self.store.all_rooms().await.unwrap() {
            let messages = self.store.messages(&room.id, 0, Seq::MAX).await.unwrap();
            for (first, run) in (1..).step_by(3).zip(messages.chunks(3)) {
                let is_whole = matches!(run, [said, Message { body: Body::Reply(reply), .. }, report]
                    if (said.seq, reply.heard, &said.run) == (first, first, &report.run));
                assert!(is_whole, "{messages:#?}");
            }
            all += &format!("\n{} {}\n", room.title, json!(messages));
        }
        all + &all_of(self.desk.home.join("agents")) + &all_of(self.desk.home.join("skills"))
    }
}

async fn play(steps: Vec<(usize, u8, usize)>) {
    let (model, mut all) = (Model::playing([]), Vec::new());
    for desk in computers::<3>() {
        desk.succeeds(&["sync", "setup", "--folder", &desk.cloud()]);
        all.push(Computer { app: desk.app(&model).await, store: Store::open(&desk.home, None).await.unwrap(), desk });
    }
    all.iter().for_each(|computer| computer.catch_up(&all[0], usize::MAX));
    let (mut owed, mut may_lose) = (BTreeSet::new(), BTreeSet::new());
    for (number, (who, kind, pick)) in steps.into_iter().enumerate() {
        let (computer, token) = (&all[who], format!("777{}888", 100 + number));
        if kind > 13 {
            all.iter().for_each(|other| computer.catch_up(other, 1 + pick % 4));
            computer.sync().await;
            continue;
        }
        let (removed, has_written) = computer.edit(kind, pick, &token).await;
        // Opening a room gives its run a report.
        for room in computer.store.all_rooms().await.unwrap() {
            computer.app.open_room(room.id).await.unwrap();
        }
        owed = &owed - &tokens(&removed).collect();
        may_lose.extend(matches!(kind, 3 | 9).then(|| token.clone()));
        owed.extend(has_written.then_some(token));
    }
    let mut quiet = 0;
    for computer in all.iter().cycle().take(18) {
        all.iter().for_each(|other| computer.catch_up(other, usize::MAX));
        let report = computer.sync().await;
        quiet = if (report.sent, report.received, report.waiting) == (0, 0, 0) { quiet + 1 } else { 0 };
        if quiet == 3 {
            break;
        }
    }
    let end = all[0].everything().await;
    assert_eq!((quiet, &all[1].everything().await, &all[2].everything().await), (3, &end, &end));
    // Of two titles, or two values of one setting, one can only be kept as a copy.
    let copies: String = all.iter().map(|computer| all_of(computer.desk.home.join("replaced"))).collect();
    owed.retain(|token| !(end.contains(token) || (may_lose.contains(token) && copies.contains(token))));
    assert_eq!(owed, BTreeSet::new(), "lost from {end}");
}

proptest! {
    #![proptest_config(Config {
        cases: std::env::var("PROPTEST_CASES").map_or(8, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(58),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn three_computers_end_identical_and_lose_no_edit(steps in prop::collection::vec((0..3usize, 0..20u8, 0..30usize), 60)) {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(play(steps));
    }
}
