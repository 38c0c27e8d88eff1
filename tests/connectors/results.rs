use super::*;

const DOT: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/// The model's last request, after the server has given each of these as a result or an error.
fn after_answers(answers: impl IntoIterator<Item = Value>) -> Request {
    let desk = Desk::new().file("tools.json", json!([{ "name": "answer" }]).to_string());
    desk.add_fixture("shop", &["--tools", "tools.json"]);
    let model = Model::calling(answers.into_iter().map(|answer| ("custom_shop__answer", answer)).collect::<Vec<_>>());
    desk.run_with(&model, &ALLOWED).assert_ends(0, "answered");
    model.last()
}

#[test]
fn a_result_in_the_wrong_shape_is_not_taken_for_an_empty_one() {
    let cases = [
        (json!({ "content": "a string" }), "a string"),
        (json!({ "content": { "type": "text", "text": "one block" } }), "one block"),
        (json!({ "content": ["bare", { "text": "untyped" }] }), "bare\nuntyped"),
        (json!({ "content": [{ "type": "text", "text": { "orders": 3 } }] }), r#"{"orders":3}"#),
        (json!({ "orders": 4 }), r#"{"orders":4}"#),
        (json!({ "content": [{ "text": "once" }], "structuredContent": { "content": "once" } }), "once"),
        (json!({ "content": [] }), "[Done, with no output.]"),
    ];
    let last = after_answers(cases.iter().map(|(result, _)| json!({ "result": result })));
    assert_eq!(last.results(), cases.map(|(_, text)| text));
}

#[test]
fn wrong_arguments_are_told_with_their_details_and_not_blamed_on_the_settings() {
    let error = json!({ "code": -32602, "message": "Invalid params", "data": "day is missing" });
    let last = after_answers([json!({ "error": error })]);
    assert_eq!(last.results(), ["Error: the connector refused the call: Invalid params: day is missing"]);
}

#[test]
fn eight_pictures_of_a_result_reach_the_model_and_a_damaged_one_fails_nothing() {
    let pictures = |all: &[&str]| {
        let blocks = all.iter().map(|data| json!({ "type": "image", "mimeType": "image/png", "data": data }));
        json!({ "result": { "content": blocks.collect::<Value>() } })
    };
    let last = after_answers([pictures(&["AAAA", DOT]), pictures(&[DOT; 9])]);
    assert_eq!(last.raw.matches("data:image/png;base64,").count(), 1 + 8);
    assert_has(&last.results()[0], "[A picture, as image/png, which cannot be shown.]\n[A picture of 1 by 1 pixels.]");
    assert_has(&last.results()[1], "Only the first 8 of 9 pictures");
}

#[test]
fn a_result_does_not_wait_for_lists_that_never_come() {
    let desk = Desk::new();
    desk.add_fixture("shop", &["--stalling"]);
    assert_eq!(desk.mcp(&["call", "shop", "grow"]).json()["text"], "grow got {}");
    assert!(
        !desk.noted("notices").contains(&"notifications/cancelled".into()),
        "it waited until the list was given up"
    );
}

#[test]
fn a_server_with_templates_only_lists_them() {
    let desk = Desk::new();
    desk.add_fixture("shop", &[]);
    assert_eq!(desk.majlis(&["mcp", "resources", "shop"]).out, "order://{id}  Order\n");
}
