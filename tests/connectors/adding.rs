use super::*;

#[test]
fn a_server_is_added_called_switched_and_removed_by_either_of_its_names() {
    let desk = Desk::new();
    let added = desk.majlis(&["mcp", "add", "shop", "--folder", ".", "--", "python3", FIXTURE]);
    assert_has(&added.err, &format!("outside the sandbox and undo:\n    python3 {FIXTURE}"));
    assert_has(&added.out, "python3, 9 tools");
    assert_eq!(desk.majlis(&["mcp", "call", "shop", "echo", r#"{"a": 1}"#]).out, "echo got {\"a\": 1}\n");
    let failed = desk.mcp(&["call", "custom_shop", "fail"]);
    assert_eq!((failed.code, &failed.json()["text"]), (1, &json!("no such order")));
    assert_eq!(desk.mcp(&["call", "shop", "echo", "[1]"]).code, 2);
    assert_has(&desk.mcp(&["add", "custom_shop", "--", "true"]).err, "already");

    assert_eq!(desk.mcp(&["disable", "shop"]).json()["is_on"], false);
    assert_has(&desk.mcp(&["call", "shop", "echo"]).err, "switched off");
    assert_eq!(desk.mcp(&["enable", "shop"]).json()["is_on"], true);
    assert_eq!(desk.mcp(&["tools", "shop"]).json()[0]["model_name"], "custom_shop__echo");

    desk.mcp(&["remove", "shop"]);
    assert_has(&desk.mcp(&["call", "shop", "echo"]).err, "There is no connector named shop");
    assert_eq!(
        (desk.mcp(&["list"]).json(), desk.stores("connector:"), desk.stores("\"echo\"")),
        (json!([]), false, false)
    );
}

#[test]
fn only_the_catalogues_own_command_gets_its_bare_id() {
    let desk = Desk::new();
    assert!(desk.mcp(&["catalogue"]).json().as_array().unwrap().len() >= 5);
    desk.add_fixture("playwright", &[]);
    // With no npx on this PATH, nothing is fetched.
    let known = desk.mcp(&["add", "playwright", "--env", &format!("PATH={}", desk.folder())]);
    assert_eq!((known.code, &known.json()["state"]["problem"]["kind"]), (1, &json!("program_missing")));
    let list = desk.mcp(&["list"]).json();
    assert_eq!([&list[0]["id"], &list[1]["id"]], ["custom_playwright", "playwright"]);
    assert_has(&desk.mcp(&["add", "unheard-of"]).err, "majlis mcp catalogue");
}

#[test]
fn a_command_that_names_a_file_here_runs_here_and_any_other_runs_at_home() {
    let desk = Desk::new().file("server.py", std::fs::read(FIXTURE).unwrap());
    assert_eq!(desk.mcp(&["add", "far", "--", "python3", FIXTURE]).code, 0);
    assert!(!desk.has("starts") && desk.root.path().join("user/starts").exists());
    assert_eq!(desk.mcp(&["add", "near", "--", "python3", "server.py"]).code, 0);
    assert!(desk.has("starts"));
}

#[test]
fn a_registry_that_is_damaged_or_newer_is_left_alone_and_fails_no_run() {
    for (text, advice) in [("{", "mend it"), (r#"{"version": 2, "connectors": 5}"#, "newer Majlis")] {
        let desk = Desk::new();
        std::fs::write(desk.home.join("connectors.json"), text).unwrap();
        assert_has(&desk.mcp(&["add", "shop", "--", "true"]).err, advice);
        desk.run(&Model::playing([])).assert_ends(0, "answered");
        assert_eq!(std::fs::read_to_string(desk.home.join("connectors.json")).unwrap(), text);
    }
}

#[test]
fn processes_that_add_at_once_lose_nothing() {
    let desk = Desk::new();
    let adding =
        ["a", "b", "c", "d"].map(|name| desk.command(&["mcp", "add", name, "--", "python3", FIXTURE]).spawn().unwrap());
    assert_eq!(adding.map(|child| Outcome::of_child(child).code), [0; 4]);
    assert_eq!(["a", "b", "c", "d"].map(|name| desk.mcp(&["call", name, "echo"]).code), [0; 4]);
}

#[test]
fn the_doctor_tries_each_connector_that_is_on() {
    let (desk, server) = (Desk::new(), Server::start(|_| Response::new(404, "text/plain", "")));
    desk.add_fixture("shop", &[]);
    desk.mcp(&["add", "gone", "--url", &server.url]);
    desk.mcp(&["add", "off", "--", "false"]);
    desk.mcp(&["disable", "off"]);
    let said = desk.majlis(&["doctor"]).out;
    assert_has(
        &said,
        "ok    Connector shop\nFAIL  Connector gone\n      The connector gone failed (HTTP 404 Not Found):",
    );
    assert_eq!((said.matches("Connector ").count(), desk.processes("python3")), (2, 0));
}

#[test]
fn a_web_page_is_left_out_of_an_error() {
    for (status, detail) in [(404, "HTTP 404 Not Found"), (502, "HTTP 502")] {
        let server = Server::start(move |_| Response::new(status, "text/html", "\n<!DOCTYPE html><p>Sorry: no"));
        let added = Desk::new().mcp(&["add", "shop", "--url", &server.url]).json();
        assert_eq!(added["state"]["problem"]["detail"], detail);
    }
}
