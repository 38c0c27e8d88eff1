use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use crate::support::*;

fn watching(folder: &Path) -> Arc<dyn Channel> {
    open(&SourceLink::Folder { path: folder.display().to_string() }, &SourceSecrets::default()).unwrap()
}

#[tokio::test]
async fn changes_come_as_one_event_also_those_made_while_it_was_off() {
    let (folder, tray) = (tempfile::tempdir().unwrap(), Tray::new());
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("old.txt", "there before");
    write("gone.txt", "there before");
    let listening = tray.listen(&watching(folder.path())).await;

    for name in ["in", ".git"] {
        fs::create_dir(folder.path().join(name)).unwrap();
    }
    for name in ["in/فاتورة.pdf", "~$q3.docx", "film.crdownload", "film.PART", ".hidden", ".git/HEAD", "old.txt"]
    {
        write(name, "new");
    }
    fs::remove_file(folder.path().join("gone.txt")).unwrap();
    let [event] = tray.next().await;
    assert_eq!((&*event.thread, &*event.text), ("files", "Added: in/فاتورة.pdf\nChanged: old.txt\nRemoved: gone.txt"));

    drop(listening);
    (100..170).for_each(|number| write(&format!("{number}.csv"), ""));
    let _listening = tray.listen(&watching(folder.path())).await;
    let [event] = tray.next().await;
    assert!(event.text.ends_with("Added: 149.csv\nand 20 more"), "{}", event.text);
}

#[tokio::test(start_paused = true)]
async fn a_file_is_told_of_once_it_has_settled_and_holds_no_other_back() {
    let (folder, tray) = (tempfile::tempdir().unwrap(), Tray::new());
    let _listening = tray.listen(&watching(folder.path())).await;
    fs::write(folder.path().join("done.txt"), "").unwrap();
    let mut growing = fs::File::create(folder.path().join("growing.log")).unwrap();
    while tray.takes() < 2 {
        growing.write_all(b"more").unwrap();
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    assert_eq!(tray.next::<1>().await[0].text, "Added: done.txt");
    assert_eq!(tray.next::<1>().await[0].text, "Added: growing.log");
}

#[tokio::test(start_paused = true)]
async fn f48_an_unchanged_folder_gives_nothing_all_day() {
    let (folder, tray) = (tempfile::tempdir().unwrap(), Tray::new());
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    let _listening = tray.listen(&watching(folder.path())).await;
    fs::read(folder.path().join("notes.txt")).unwrap();
    tokio::time::sleep(Duration::from_secs(24 * 3600)).await;
    assert_eq!(tray.takes(), 1);
}

#[tokio::test(start_paused = true)]
async fn changes_that_keep_coming_during_work_are_held_ever_longer_and_none_is_lost() {
    let (folder, tray) = (tempfile::tempdir().unwrap(), Tray::new());
    let _listening = tray.listen(&watching(folder.path())).await;
    let write = async |name: &str| {
        fs::write(folder.path().join(name), "").unwrap();
        let [event] = tray.next().await;
        (event.flaw, event.text)
    };
    let doubted = |name| format!("[A worker was at work here, and may have done this itself.]\n\nAdded: {name}");
    tray.has_worker.store(true, SeqCst);
    for name in ["1", "2"] {
        assert_eq!(write(name).await, (None, doubted(name)));
    }
    let (flaw, text) = write("3").await;
    assert!(flaw == Some(Flaw::Echo) && text.contains(" 15 minutes"), "{text}");
    tokio::time::sleep(Duration::from_secs(15 * 60)).await;
    assert_eq!(tray.next::<1>().await[0].text, doubted("3"));
    assert_has(&write("4").await.1, " 60 minutes");

    tray.has_worker.store(false, SeqCst);
    assert_eq!(write("5").await, (None, "Added: 4\nAdded: 5".into()));
}

#[tokio::test]
async fn a_folder_that_vanishes_is_a_failure_and_not_a_removal_of_every_file() {
    let (folder, tray) = (tempfile::tempdir().unwrap(), Tray::new());
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    let listening = tray.listen(&watching(folder.path())).await;
    drop(folder);
    assert_has(&listening.failure().await, "cannot be watched");
    let [] = tray.next().await;
}
