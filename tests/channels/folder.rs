use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::*;

#[test]
fn a_new_file_reaches_the_router_and_a_worker_that_writes_beside_it_does_not_go_on_for_ever() {
    let (desk, written) = (Desk::new(), AtomicUsize::new(0));
    let model = Model::routing(
        |news| Vec::from_iter(news.contains("Added: ").then(|| job("Sum it up.", &[]))),
        move |request| match request.results().len() {
            0 => calls([bash(&format!("touch summary-{}.md", written.fetch_add(1, SeqCst)))]),
            _ => says("Done."),
        },
    );
    add_source(&desk, &format!("inbox folder {0} --workspace {0}", desk.folder()), "");
    assert_has(&test_source(&desk, "inbox"), "holds 0 files");
    let _served = desk.serve(&model, &[]);
    wait_for_connection(&desk);
    let desk = desk.file("invoice.txt", "10");
    assert!(!model.router_hears("Added: invoice.txt").raw.contains("may have done this"));
    assert_has(&model.router_hears("Added: summary-0.md").raw, "may have done this");
    wait_for_fates(&desk, "routed routed routed echo");
    desk.wait_for_jobs("done done done");
}
