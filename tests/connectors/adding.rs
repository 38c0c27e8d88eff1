use majlis_protocol::{NamedSecret, Problem};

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
fn an_import_shows_the_commands_and_runs_nothing_without_a_yes() {
    let desk = Desk::new();
    let server = json!({ "command": "python3", "args": [FIXTURE], "cwd": desk.folder(), "env": { "MODE": "quiet" } });
    let desk = desk.file("mcp.json", json!({ "mcpServers": { "shop": server } }).to_string());
    let refused = desk.mcp(&["import", "mcp.json"]);
    assert_has(&refused.err, &format!("    python3 {FIXTURE}\n    in {}\n    with MODE\n", desk.folder()));
    assert_eq!((refused.code, desk.has("starts"), desk.mcp(&["list"]).json()), (1, false, json!([])));
    assert_eq!(desk.mcp(&["import", "mcp.json", "--yes"]).json()[0]["id"], "custom_shop");
}

#[tokio::test]
async fn pasted_settings_are_read_in_their_common_variants() {
    let desk = Desk::new();
    let app = desk.app(&Model::playing([])).await;
    let local = |name, command, variables| json!({ "name": name, "transport": { "kind": "local", "command": command, "variables": variables, "folder": null } });
    let remote = |name, headers| json!({ "name": name, "transport": { "kind": "remote", "url": "https://a.example/mcp", "headers": headers, "client_id": null, "client_secret": null } });
    for (text, form) in [
        (
            r#"{"mcpServers": {"a": {"command": "npx", "args": ["-y", "my files", 3], "env": {"N": 1}}, "b": {"command": "x", "disabled": true}}}"#,
            local("a", "npx -y 'my files' 3", json!([{ "name": "N", "value": "1" }])),
        ),
        (
            "```json\n{ // mine\n \"servers\": {\"a\": {\"type\": \"http\", \"url\": \"https://a.example/mcp\", /* key */ \"headers\": {\"K\": \"${input:key}\",},}}, \"inputs\": []}\n```",
            remote("a", json!([{ "name": "K", "value": "" }])),
        ),
        (r#""a": {"serverUrl": "https://a.example/mcp"},"#, remote("a", json!([]))),
        (r#"{"httpUrl": "https://a.example/mcp"}"#, remote("a.example", json!([]))),
        (r#"{"mcp": {"a": {"command": ["uvx", "b"]}}}"#, local("a", "uvx b", json!([]))),
        (r#"{"mcpServers": {"mcp": {"command": "uvx b"}}}"#, local("mcp", "uvx b", json!([]))),
    ] {
        assert_eq!(json!(app.read_pasted_connectors(text.into()).await.unwrap()), json!([form]), "{text}");
    }
    for text in ["", "{", "[]", "\"", r#"{"mcpServers": {}}"#, "{\"a\": \"\\"] {
        assert!(matches!(app.read_pasted_connectors(text.into()).await, Err(Problem::BadConnector { .. })), "{text}");
    }
}

#[test]
fn no_part_of_the_transport_is_stored_in_the_clear_or_shown_to_the_model() {
    let desk = Desk::new();
    let (key, token) = ("SERVICE_KEY=k3y-of-the-service-9Qz7", "t0ken-in-the-arguments");
    desk.mcp(&["add", "shop", "--env", key, "--folder", ".", "--", "python3", FIXTURE, "--token", token]);
    let model = Model::calling([bare("custom_shop__secret"), bare("custom_shop__die")]);
    Outcome::of(desk.run_command(&model, &ALLOWED).env("MAJLIS_API_KEY", "the-key-of-the-model"));
    let blanked = format!("{0} {0} None", majlis_protocol::BLANKED);
    assert_eq!(model.last().results()[0], blanked);
    assert_has(&model.last().results()[1], &blanked);
    for secret in ["k3y-of-the", "9Qz7", token, "server.py", "SERVICE_KEY"] {
        assert!(!desk.stores(secret) && !model.last().raw.contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn an_edit_keeps_the_secrets_that_the_form_does_not_show_but_not_for_another_host() {
    let desk = Desk::new();
    let app = desk.app(&Model::playing([])).await;
    let [first, second] = [(); 2].map(|()| Server::start(|_| Response::new(500, "text/plain", "down")));
    let form = |url: String, value: Option<&str>| {
        let headers = vec![NamedSecret { name: "X-Key".into(), value: value.map(str::to_owned) }];
        ConnectorForm {
            name: "shop".into(),
            transport: ConnectorTransport::Remote { url, headers, client_id: None, client_secret: None },
        }
    };
    let id = app.save_connector(form(first.url.clone(), Some("the-key")), None).await.unwrap().id;
    assert!(app.connector_form(id.clone()).await.unwrap() == form(first.url.clone(), None));
    app.save_connector(form(format!("{}/v2", first.url), None), Some(id.clone())).await.unwrap();
    let last = first.seen().pop().unwrap();
    assert_eq!((last.path.as_str(), last.headers["x-key"].as_str()), ("/v2", "the-key"));
    assert!(app.save_connector(form(second.url.clone(), None), Some(id)).await.is_err());
    assert!(second.seen().is_empty());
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
fn a_setting_that_is_no_secret_is_not_blanked_out_of_names_and_results() {
    let desk = Desk::new().file("tools.json", json!([{ "name": "search_all_orders" }]).to_string());
    let settings =
        ["TOOLS=search_all_orders", "USER=layla@example.com", "PASSWORD=postgres", "SITE=https://shop.example"];
    let settings = settings.iter().flat_map(|setting| ["--env", setting]);
    let command = ["--", "python3", FIXTURE, "--tools", "tools.json"];
    let added = desk.mcp(&["add", "shop"].into_iter().chain(settings).chain(command).collect::<Vec<_>>());
    assert_eq!(added.json()["tools"][0]["name"], "search_all_orders");
    let arguments = r#"{"a": "layla@example.com uses postgres at https://shop.example"}"#;
    assert_eq!(desk.mcp(&["call", "shop", "echo", arguments]).json()["text"], format!("echo got {arguments}"));
}
