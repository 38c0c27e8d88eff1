use super::*;

#[test]
fn a_meeting_that_is_near_reaches_the_router_and_the_calendars_address_does_not() {
    let entry = format!("UID:a\nSUMMARY:Board meeting\nDTSTART:{}", from_now(10 * 60, "%Y%m%dT%H%M%SZ"));
    let ics = format!("BEGIN:VCALENDAR\nBEGIN:VEVENT\n{entry}\nEND:VEVENT\nEND:VCALENDAR\n");
    let server = Server::start(move |_| Response::new(200, "text/calendar", ics.clone()));
    let (desk, model) = (Desk::new(), Model::routing(|_| Vec::new(), |_| passes()));
    add_source(&desk, "diary calendar", &format!("{}/private-key.ics", server.url));
    assert_has(&test_source(&desk, "diary"), "has 1 event");
    let _served = desk.serve(&model, &[]);
    assert!(!model.router_hears("Board meeting").raw.contains("private-key"));
}
