//! The protocol's reference server, which `npm install` fetches.

use std::net::TcpListener;

use super::*;

const EVERYTHING: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../node_modules/@modelcontextprotocol/server-everything/dist/index.js");

/// It cannot be asked to pick a port, so another is tried if the chosen one has just been taken.
fn host(transport: &str) -> (Hosted, String) {
    for _ in 0..5 {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
        let mut command = Command::new(node());
        command
            .args([EVERYTHING, transport])
            .env_clear()
            .env("PORT", &port)
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        let mut hosted = Hosted(command.spawn().unwrap());
        let mut lines = BufReader::new(hosted.0.stderr.as_mut().unwrap()).lines().map_while(Result::ok);
        if lines.any(|line| line.ends_with(&format!("on port {port}"))) {
            return (hosted, format!("http://127.0.0.1:{port}"));
        }
    }
    panic!("it did not start: run `npm install`");
}

async fn use_all_of_it(desk: Desk) {
    let resource = "demo://resource/dynamic/text/1";
    let model = Model::calling([
        ("custom_all__get-sum", json!({ "a": 2, "b": 3 })),
        ("custom_all__get-structured-content", json!({ "location": "Chicago" })),
        ("custom_all__get-sum", json!({ "a": "two" })),
        ("read_resource", json!({ "connector": "custom_all" })),
        ("read_resource", json!({ "connector": "custom_all", "uri": resource })),
        bare("custom_all__trigger-elicitation-request"),
        bare("custom_all__get-tiny-image"),
    ]);
    let app = desk.app(&model).await;
    let choices = [Choice::Decide(Decision::ThisRun), Choice::FillIn(json!({ "name": "Layla" }))];
    let (asked, report) = attend(&app, &desk, choices).await;
    let (last, results) = (model.last(), model.last().results());
    assert_eq!(states(&json!(report)), "done done failed done done done done", "{results:?}");
    assert!(connector_tools(&last).contains(&"custom_all__echo"));
    assert_has(&results[0], "is 5");
    assert_eq!(results[1].matches("temperature").count(), 1);
    assert_has(&results[3], "demo://resource/dynamic/text/{resourceId}");
    assert_has(&results[4], "Resource 1");
    assert!(asked[1].1.fields.len() > 10);
    assert_has(&results[5], "Layla");
    assert_has(&last.raw, "data:image/png;base64,");

    let prompts = app.connectors().await.unwrap().remove(0).prompts;
    assert!(prompts.iter().any(|prompt| prompt.name == "args-prompt" && prompt.arguments[0].is_required));
    let city = serde_json::from_value(json!({ "city": "Nizwa" })).unwrap();
    assert_has(&app.connector_prompt("custom_all".into(), "args-prompt".into(), city).await.unwrap(), "Nizwa");
    app.shut_down().await;

    let slow = desk.mcp(&["call", "all", "trigger-long-running-operation", r#"{"duration": 1, "steps": 4}"#]);
    assert_has(&slow.err, "1 of 4");
    assert_has(&desk.mcp(&["resources", "all"]).out, "architecture.md");
    assert_has(&desk.mcp(&["read", "all", "demo://resource/dynamic/blob/2"]).out, "Resource 2");
    assert_has(&desk.mcp(&["prompt", "all", "args-prompt", r#"{"city": "Sur"}"#]).out, "Sur");
    assert_has(&desk.results([("read_resource", json!({ "connector": "custom_all" }))])[0], "--allow connectors");
}

#[tokio::test]
async fn over_stdio() {
    let desk = Desk::new();
    let added = desk.mcp(&["add", "all", "--", node().to_str().unwrap(), EVERYTHING, "stdio"]);
    assert_eq!(added.code, 0, "{added:?}");
    use_all_of_it(desk).await;
}

#[tokio::test]
async fn over_http() {
    let (desk, (_server, url)) = (Desk::new(), host("streamableHttp"));
    let added = desk.mcp(&["add", "all", "--url", &format!("{url}/mcp")]);
    assert_eq!(added.code, 0, "{added:?}");
    use_all_of_it(desk).await;
}

#[test]
fn the_transport_of_2024_is_named_for_what_it_is() {
    let (_server, url) = host("sse");
    assert_has(&Desk::new().mcp(&["add", "all", "--url", &format!("{url}/sse")]).out, "SSE transport of 2024");
}
