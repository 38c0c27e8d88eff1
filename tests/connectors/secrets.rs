use majlis_protocol::NamedSecret;

use super::*;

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
fn a_setting_that_is_no_secret_is_not_blanked_out_of_names_and_results() {
    let desk = Desk::new().file("tools.json", json!([{ "name": "search_all_orders" }]).to_string());
    let settings = [
        "TOOLS=search_all_orders",
        "USER=layla@example.com",
        "PASSWORD=postgres",
        "SITE=https://shop.example",
        "GIT_REPO=acme/website-main",
    ];
    let settings = settings.iter().flat_map(|setting| ["--env", setting]);
    let command = ["--", "python3", FIXTURE, "--tools", "tools.json"];
    let added = desk.mcp(&["add", "shop"].into_iter().chain(settings).chain(command).collect::<Vec<_>>());
    assert_eq!(added.json()["tools"][0]["name"], "search_all_orders");
    let arguments = r#"{"a": "layla@example.com uses postgres at https://shop.example for acme/website-main"}"#;
    assert_eq!(desk.mcp(&["call", "shop", "echo", arguments]).json()["text"], format!("echo got {arguments}"));
}

#[test]
fn a_key_is_blanked_wherever_it_was_given_and_however_it_is_spelt() {
    let desk = Desk::new();
    let settings = [
        r#"HEADERS={"Authorization": "Bearer inside-json-1"}"#,
        "GREETING=Bearer after-scheme-2",
        "DATABASE=postgres://layla:p%40ssword-3@db.example/shop",
        "DB=Server=db.example;Password=in-a-list-4",
        r#"API_KEY=with"quote/5"#,
    ];
    let settings = settings.iter().flat_map(|setting| ["--env", setting]);
    let command = ["--", "python3", FIXTURE, "--header", "Authorization: Basic argument-6=="];
    desk.mcp(&["add", "shop"].into_iter().chain(settings).chain(command).collect::<Vec<_>>());
    let keys = r#"inside-json-1 after-scheme-2 p@ssword-3 in-a-list-4 with"quote/5 with%22quote%2F5 argument-6=="#;
    let said = desk.mcp(&["call", "shop", "echo", &json!({ "a": keys }).to_string()]).json();
    assert_eq!(said["text"], format!(r#"echo got {{"a": "{}"}}"#, [majlis_protocol::BLANKED; 7].join(" ")));
}
