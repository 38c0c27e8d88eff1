use majlis_protocol::api::{self, Api, Client};
use majlis_protocol::{Event, FolderKind, Preview, Problem, RoomId};

use crate::support::*;

#[test]
fn rooms_are_searched_without_case_vowel_marks_or_digit_style() {
    let (desk, model) =
        (Desk::new(), Model::with_asides(|_, _| says("It is 100% in إِدَارَة المشـــاريع ٢٠٢٥."), |_| says("")));
    desk.run_with(&model, &["下周三提交Q3预算报告"]);
    desk.run_with(&Model::playing([]), &["Something else"]);
    let found = |query| desk.majlis(&["rooms", "list", "--json", query]).json().as_array().unwrap().len();
    assert_eq!(
        ["", "q3", "预算", "ادارة", "المشاريع 2025", "100%", "1_0", "%%", "absent"].map(found),
        [2, 1, 1, 1, 1, 1, 0, 0, 0]
    );
    assert_has(&desk.majlis(&["rooms", "list", "2025"]).out, "المشـــاريع ٢٠٢٥");
}

#[test]
fn a_room_is_renamed_and_deleted_and_its_folder_stays() {
    let desk = Desk::new().file("a.txt", "old\nsame\n");
    let room = desk
        .run_with(&Model::calling([read("a.txt"), edit("a.txt", "old", "new")]), &["--attach", "a.txt", "Edit."])
        .room();
    assert_eq!(desk.majlis(&["rooms", "diff", &room]).out, "a.txt (+1 -1)\n@@ line 1\n-old\n+new\n same\n");
    desk.majlis(&["rooms", "rename", &room, "  Q3 review "]);
    assert!(desk.majlis(&["rooms", "list"]).out.ends_with("  Q3 review\n"));
    assert_eq!(desk.majlis(&["rooms", "delete", &room]).code, 0);
    assert_eq!(desk.majlis(&["rooms", "list"]).out, "");
    assert!(desk.has("a.txt") && !desk.home.join("rooms").join(room).exists());
}

#[test]
fn f66_an_export_holds_no_picture_that_a_viewer_would_fetch() {
    let reply = "![a](http://x.example/a?q=salary) and <img src=\"http://x.example/b\">\n\n<div>\n![c][c]\n</div>\n\n\
                 [c]: http://x.example/c\n\n`![kept](as code)`";
    let desk = Desk::new();
    let room = desk.run(&Model::playing([calls([read("![d](http://x.example/d)")]), says(reply)])).room();
    let export = desk.majlis(&["rooms", "export", &room]).out;
    for part in ["\\![a](", "&lt;img", "\\![c][c]", "!\\[d\\]", "`![kept](as code)`"] {
        assert_has(&export, part);
    }
}

#[tokio::test]
async fn a_room_gets_its_title_after_the_first_reply() {
    let (desk, model) = (Desk::new(), Model::with_asides(|_, _| says("Hello."), |_| says("\"Offer comparison\"\n")));
    let app = desk.app(&model).await;
    let mut events = app.subscribe();
    assert_eq!(
        app.start_room(desk.folder(), said("\ncompare these\noffers"), None).await.unwrap().title,
        "compare these"
    );
    until(&mut events, |event| matches!(event, Event::Room { room } if room.title == "Offer comparison").then_some(()))
        .await;
}

#[tokio::test]
async fn a_running_room_has_one_owner_and_others_can_watch() {
    let (desk, model) = (Desk::new(), Model::calling([bash("touch began; until [ -e go ]; do sleep 0.02; done")]));
    let app = desk.app(&model).await;
    let child = desk.run_command(&model, &["Go."]).spawn().unwrap();
    desk.wait_for("began");
    let room = RoomId(desk.only_room());
    app.save_draft(Some(room.clone()), said("Me too.")).await.unwrap();
    assert_eq!(app.send(room.clone(), said("Me too.")).await, Err(Problem::RoomBusy));
    assert_eq!(app.delete_room(room.clone()).await, Err(Problem::RoomBusy));
    let view = app.open_room(room.clone()).await.unwrap();
    assert_eq!((view.running_elsewhere, view.page.messages.len(), view.draft), (true, 3, said("Me too.")));

    let mut events = app.subscribe();
    tokio::select! {
        biased;
        failed = app.attend() => panic!("{failed:?}"),
        () = async {
            tokio::time::sleep(std::time::Duration::from_millis(500)).await;
            std::fs::write(desk.work.join("go"), "").unwrap();
            until(&mut events, |event| matches!(event, Event::Refresh).then_some(())).await;
        } => {}
    }
    Outcome::of_child(child).assert_ends(0, "answered");
    app.send(room.clone(), said("Me too.")).await.unwrap();
    assert_eq!(app.draft(Some(room)).await.unwrap(), said(""));
}

#[test]
fn several_processes_can_start_on_one_empty_home() {
    let (desk, model) = (Desk::new(), Model::playing([]));
    let children: Vec<_> = (0..6).map(|_| desk.run_command(&model, &["Go."]).spawn().unwrap()).collect();
    children.into_iter().for_each(|child| Outcome::of_child(child).assert_ends(0, "answered"));
    assert_eq!(desk.majlis(&["rooms", "list"]).out.lines().count(), 6);
}

#[tokio::test]
async fn a_table_is_previewed_whatever_its_separator() {
    let model = Model::playing([]);
    let desk = Desk::new().file("a.csv", "Prices, Q3\n\nitem;price\n\"a;b\";1,5\nc;2,5\n");
    let room = RoomId(desk.run(&model).room());
    let rows = [vec!["Prices, Q3"], vec!["item", "price"], vec!["a;b", "1,5"], vec!["c", "2,5"]];
    let rows = rows.map(|row| row.into_iter().map(str::to_owned).collect()).into();
    assert_eq!(
        desk.app(&model).await.preview_file(room, "a.csv".into()).await.unwrap().content,
        Preview::Table { rows }
    );
}

#[tokio::test]
async fn a_mirror_may_read_rooms_and_change_no_setting() {
    let desk = Desk::new();
    let app = desk.app(&Model::playing([])).await;
    let rooms = api::dispatch(&app, Client::Mirror, "list_rooms", json!({ "query": "", "skip": 0 })).await;
    assert_eq!(rooms.unwrap().get(), "[]");
    let changed = api::dispatch(&app, Client::Mirror, "set_grants", json!({ "grants": [] })).await;
    assert!(matches!(changed, Err(Problem::BadCall { .. })));
}

#[tokio::test]
async fn many_files_of_all_kinds_are_a_folder_to_tidy_and_a_few_are_not() {
    let desk = Desk::new();
    let app = desk.app(&Model::playing([])).await;
    for (count, is_mixed) in [(9, false), (60, true)] {
        for (number, ending) in (0..count).zip(["pdf", "png", "csv"].iter().cycle()) {
            std::fs::write(desk.work.join(format!("{number}.{ending}")), "").unwrap();
        }
        assert_eq!(app.choose_folder(desk.folder()).await.unwrap().kind == FolderKind::Mixed, is_mixed);
    }
}
