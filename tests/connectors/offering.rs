use std::collections::HashSet;

use super::*;

fn tool(name: &str, schema: Value) -> Value {
    json!({ "name": name, "description": format!("Is {name}."), "inputSchema": schema })
}

fn with_tools(desk: Desk, server: &str, tools: impl IntoIterator<Item = Value>) -> Desk {
    let file = format!("{server}.json");
    let desk = desk.file(&file, Value::from_iter(tools).to_string());
    desk.add_fixture(server, &["--tools", &file]);
    desk
}

fn first_request(desk: &Desk) -> Request {
    let model = Model::playing([]);
    desk.run(&model).assert_ends(0, "answered");
    model.last()
}

#[test]
fn f42_every_tool_gets_a_legal_unique_and_stable_name() {
    let long = "x".repeat(89);
    let names = [
        &format!("{long}a"),
        &format!("{long}b"),
        "files.read/all",
        "files_read_all",
        "读取文件",
        "写入文件",
        "bash",
        "b__c",
    ];
    let tools = |names: &[&str]| names.iter().map(|name| tool(name, json!({ "type": "object" }))).collect::<Vec<_>>();
    let desk = with_tools(with_tools(Desk::new(), "文档", tools(&names)), "مستندات", tools(&["c"]));
    let desk = with_tools(with_tools(desk, "a", tools(&["b__c", "_d"])), "a__b", tools(&["c"]));
    let request = first_request(&desk);
    let offered: Vec<&'static str> =
        connector_tools(&request).into_iter().map(|name| &*name.to_owned().leak()).collect();
    assert_eq!(request.tools().iter().collect::<HashSet<_>>().len(), request.tools().len());
    for name in &offered {
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        assert!(name.starts_with("custom_") && name.len() <= 64 && is_plain, "{name}");
    }
    assert_has(&request.raw, "[读取文件, of 文档]");

    desk.run_with(&Model::playing([calls(offered.iter().copied().map(bare))]), &ALLOWED).assert_ends(0, "answered");
    assert_eq!(desk.noted("calls"), [&names[..], &["c", "b__c", "_d", "c"]].concat());

    let fewer = with_tools(Desk::new(), "文档", tools(&[names[5], names[1]]));
    assert_eq!(connector_tools(&first_request(&fewer)), [offered[5], offered[1]]);
}

fn awkward_tools() -> Vec<Value> {
    let by = |name: &str| json!({ "properties": { "by": { "const": name }, name: { "$ref": "#/$defs/key" } }, "required": ["by", name] });
    let node = json!({ "type": "object", "properties": { "under": { "type": "array", "items": { "$ref": "#/definitions/node" } } } });
    let doubling: serde_json::Map<_, _> = (0..40)
        .map(|n| (n.to_string(), json!({ "anyOf": vec![json!({ "$ref": format!("#/$defs/{}", n + 1) }); 2] })))
        .chain([("40".into(), json!({}))])
        .collect();
    vec![
        tool("find", json!({ "oneOf": [by("id"), by("email")], "$defs": { "key": { "type": "string" } } })),
        tool("tree", json!({ "$ref": "#/definitions/node", "definitions": { "node": node } })),
        tool(
            "loose",
            json!({ "properties": { "$filter": { "type": "any", "required": true }, "tags": { "type": "array" }, "const": true } }),
        ),
        json!({ "name": "schemaless" }),
        tool("far", json!({ "type": "object", "properties": { "a": { "$ref": "other.json" } } })),
        tool("scalar", json!({ "type": "string" })),
        tool("vast", json!({ "properties": { "a": { "$ref": "#/$defs/0" } }, "$defs": doubling })),
    ]
}

#[test]
fn f43_a_schema_is_adapted_for_each_provider() {
    let desk = with_tools(Desk::new(), "shop", awkward_tools());
    for (format, _) in FORMATS {
        let server = Server::start(|_| refuses(401, "invalid_api_key", "only the request matters"));
        let mut command = desk.command(&[
            "run",
            "--base-url",
            &server.url,
            "--api",
            format,
            "--model",
            "m",
            "--context-window",
            "99000",
            "Go.",
        ]);
        Outcome::of(&mut command);
        let body = server.seen().into_iter().find(|request| request.body["tools"].is_array()).unwrap().body;
        let listed = body["tools"][0].get("functionDeclarations").unwrap_or(&body["tools"]).as_array().unwrap();
        let schemas: Vec<_> = listed
            .iter()
            .map(|tool| tool.get("function").unwrap_or(tool))
            .filter(|tool| tool["name"].as_str().unwrap().contains("__"))
            .map(|tool| {
                ["parameters", "input_schema", "parametersJsonSchema"].iter().find_map(|field| tool.get(field)).unwrap()
            })
            .collect();
        let only = |name| {
            if matches!(format, "responses" | "anthropic") {
                json!({ "const": name })
            } else {
                json!({ "enum": [name], "type": "string" })
            }
        };
        let find = json!({
            "type": "object",
            "properties": { "by": { "anyOf": [only("id"), only("email")] }, "id": { "type": "string" }, "email": { "type": "string" } },
            "required": ["by"],
            "description": "Give one of these sets of arguments: (by, id) or (by, email).",
        });
        let again = json!({ "type": "object", "description": "Has the same shape as the one that holds it." });
        let tree = json!({ "type": "object", "properties": { "under": { "type": "array", "items": again } } });
        let mut loose =
            json!({ "type": "object", "properties": { "tags": { "type": "array", "items": {} }, "const": {} } });
        match format {
            "anthropic" => loose["description"] = r#"It also takes these arguments: {"$filter":{}}"#.into(),
            _ => loose["properties"]["$filter"] = json!({}),
        }
        assert_eq!(schemas, [&find, &tree, &loose, &json!({ "type": "object", "properties": {} })], "{format}");
    }
}

#[test]
fn f43_a_tool_that_cannot_be_adapted_is_left_out_alone_with_a_notice() {
    let desk = with_tools(Desk::new(), "shop", awkward_tools());
    assert_has(&desk.majlis(&["mcp", "list"]).out, "far is left out, because its schema refers to other.json");
    let model = Model::calling(["custom_shop__far", "custom_shop__find"].map(bare));
    assert_eq!(states(&desk.run_with(&model, &ALLOWED).json()), "failed done");
    assert_eq!(
        model.requests()[0].raw.matches("Other tools of this connector cannot be used: far, because").count(),
        1
    );
    assert_eq!(desk.noted("calls"), ["find"]);
}

#[test]
fn ten_servers_of_fifty_tools_are_searched_and_add_little_to_the_request() {
    let without = first_request(&Desk::new());
    assert!(!without.raw.contains("connector") && !without.tools().contains(&"read_resource"));
    let schema = json!({ "type": "object", "properties": { "month": { "type": "string", "description": "Which one. ".repeat(30) } } });
    let desk = (0..10).fold(Desk::new(), |desk, server| {
        let name = |n| if (server, n) == (7, 31) { "refund_invoice".into() } else { format!("list_records_{n}") };
        with_tools(desk, &format!("s{server}"), (0..50).map(|n| tool(&name(n), schema.clone())))
    });
    let model = Model::calling([
        ("search_connectors", json!({ "query": "refund an invoice" })),
        ("call_connector", json!({ "tool": "custom_s7__refund_invoice", "arguments": { "month": "May" } })),
        bare("custom_s2__list_records_9"),
        ("call_connector", json!({ "tool": "bash", "arguments": "{\"command\": \"true\"}" })),
        ("search_connectors", json!({ "query": "custom_s3" })),
    ]);
    desk.run_with(&model, &ALLOWED).assert_ends(0, "answered");
    let (first, results) = (&model.requests()[0], model.last().results());
    assert!(connector_tools(first).is_empty() && first.raw.len() < without.raw.len() + 2048, "{}", first.raw.len());
    assert!(results[0].starts_with("custom_s7__refund_invoice: Is refund_invoice.\nArguments: {"), "{}", results[0]);
    assert_eq!(results[1..3], [r#"refund_invoice got {"month": "May"}"#, "list_records_9 got {}"]);
    assert_has(&results[3], "there is no tool \"bash\"");
    assert_eq!((results[4].matches("custom_s3__").count(), desk.noted("starts").len()), (50, 12));

    let [denied] = desk.results([("call_connector", json!({ "tool": "custom_s7__refund_invoice" }))]);
    assert_has(&denied, "--allow connectors");
}

#[test]
fn a_local_servers_changed_list_reaches_the_model_at_its_next_step() {
    for flags in &KINDS[..2] {
        let desk = Desk::new();
        desk.add_fixture("shop", flags);
        let model = Model::calling(["custom_shop__echo", "custom_shop__grow", "custom_shop__grown"].map(bare));
        assert_eq!(states(&desk.run_with(&model, &ALLOWED).json()), "done done done", "{flags:?}");
        let counts: Vec<_> = model.requests().iter().map(|request| connector_tools(request).len()).collect();
        assert_eq!(counts, [9, 9, 10, 10], "{flags:?}");
    }
}

#[tokio::test]
async fn a_list_that_changes_with_no_call_of_ours_is_read_again() {
    for flags in &KINDS[2..] {
        let desk = Desk::new();
        let _server = desk.add_fixture("shop", flags);
        let (app, listening) = (desk.app(&Model::playing([])).await, || {
            desk.noted("notices").iter().filter(|it| *it == "listening").count()
        });
        let before = listening();
        app.test_connector("custom_shop".into()).await.unwrap();
        eventually("it listens", async || flags.contains(&"--new") || listening() > before).await;
        assert_eq!(desk.mcp(&["call", "shop", "grow"]).code, 0);
        // The command line may have cached the new list itself.
        std::fs::remove_dir_all(desk.home.join("cache")).unwrap();
        eventually("the list has grown", async || app.connectors().await.unwrap()[0].tools.len() == 10).await;
    }
}

#[test]
fn an_agent_whose_list_lacks_connectors_is_offered_none() {
    let desk = Desk::new();
    desk.add_fixture("shop", &[]);
    desk.outside("user/data/agents/clerk.md", "---\ndescription: Files things.\ntools: [read_file]\n---\nFile.");
    let model = Model::calling([bare("custom_shop__echo")]);
    desk.run_with(&model, &[&["--agent", "clerk"], &ALLOWED[..]].concat());
    assert!(connector_tools(&model.last()).is_empty() && !desk.has("calls"));
}
