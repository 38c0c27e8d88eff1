use majlis_protocol::Problem;

use super::*;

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
        ("\u{feff}{\u{a0}“a”: {“command”: “uvx b”}}", local("a", "uvx b", json!([]))),
        (r#"{"a": {"command": "npx -y", "args": ["b c"], "url": ""}}"#, local("a", "npx -y 'b c'", json!([]))),
        (r#"{"a": {"command": "/my tools/b", "args": ["“c”"]}}"#, local("a", "'/my tools/b' “c”", json!([]))),
        (r#"{"a": {"command": "npx", "args": "-y b"}}"#, local("a", "npx -y b", json!([]))),
        (r#"{"a": {"command": "b", "args": ["${HOME}/c", "$HOME/d"]}}"#, local("a", "b '~/c' '~/d'", json!([]))),
        (r#"{"context_servers": {"a": {"command": {"path": "uvx", "args": ["b"]}}}}"#, local("a", "uvx b", json!([]))),
        (r#"{"mcpServers": [{"name": "a", "transport": {"url": "https://a.example/mcp"}}]}"#, remote("a", json!([]))),
    ] {
        assert_eq!(json!(app.read_pasted_connectors(text.into()).await.unwrap()), json!([form]), "{text}");
    }
    for text in ["", "{", "[]", "\"", r#"{"mcpServers": {}}"#, "{\"a\": \"\\"] {
        assert!(matches!(app.read_pasted_connectors(text.into()).await, Err(Problem::BadConnector { .. })), "{text}");
    }
}

#[tokio::test]
async fn a_value_that_only_stands_in_for_one_is_left_to_fill_in() {
    let desk = Desk::new();
    let app = desk.app(&Model::playing([])).await;
    let blank = ["$TOKEN", "<a token>", "Bearer YOUR_TOKEN", "your-key-here", "{env:KEY}"].map(|value| (value, ""));
    let kept = ["$2b$10$abc", "Layla <layla@example.com>"].map(|value| (value, value));
    for (value, read) in blank.into_iter().chain(kept).chain([("${MODE:-quiet}", "quiet")]) {
        let forms = app.read_pasted_connectors(json!({ "command": "b", "env": { "A": value } }).to_string()).await;
        assert_eq!(json!(forms.unwrap())[0]["transport"]["variables"][0]["value"], read);
    }
}

#[test]
fn a_placeholder_that_nothing_will_fill_in_is_refused() {
    let desk = Desk::new();
    for rest in [&["--", "python3", FIXTURE, "--token", "${KEY}"][..], &["--url", "http://127.0.0.1:9/${KEY}"]] {
        assert_has(&desk.mcp(&[&["add", "shop"], rest].concat()).err, "nothing fills in ${KEY}");
    }
    assert_eq!(desk.mcp(&["add", "own", "--env", "KEY=1", "--", "python3", FIXTURE, "--token", "${KEY}"]).code, 0);
    assert_eq!(desk.mcp(&["add", "script", "--", "sh", "-c", &format!("python3 {FIXTURE} ${{FLAGS}}")]).code, 0);
}
