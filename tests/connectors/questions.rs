use majlis_protocol::Category;

use super::Choice::{Decide, FillIn};
use super::*;

#[tokio::test]
async fn a_question_reaches_the_user_and_only_an_answer_that_fits_goes_back() {
    for flags in KINDS {
        let desk = Desk::new();
        let _server = desk.add_fixture("shop", flags);
        let model = Model::calling(["custom_shop__ask", "custom_shop__ask", "custom_shop__visit"].map(bare));
        let choices = [
            Decide(Decision::ThisRun),
            Decide(Decision::Deny),
            FillIn(json!({ "city": "X" })),
            FillIn(json!({ "city": "Muscat", "unasked": 1 })),
            Decide(Decision::Once),
        ];
        let (asked, _) = attend(&desk.app(&model).await, &desk, choices).await;
        let (form, again, page) = (&asked[1].1, &asked[3].1, &asked[4].1);
        assert_eq!(
            (form.category, form.party.as_deref(), &*form.subject),
            (Category::Input, Some("shop"), "Where to?")
        );
        assert_eq!(form.fields.iter().map(|field| &field.name).collect::<Vec<_>>(), ["city", "nights", "room"]);
        assert_has(&again.subject, "\"city\" is not as asked");
        assert_eq!((&*page.content, page.fields.len()), ("http://127.0.0.1:9/pay", 0));
        let accepted = r#"{"action": "accept", "content": {"city": "Muscat", "nights": 2}}"#;
        assert_eq!(
            model.last().results(),
            [r#"{"action": "decline"}"#, accepted, r#"{"action": "accept"}"#],
            "{flags:?}"
        );
    }
}

#[test]
fn with_nobody_there_or_with_an_address_that_is_no_page_it_is_declined() {
    let desk = Desk::new();
    desk.add_fixture("shop", &[]);
    let model = Model::calling([bare("custom_shop__ask")]);
    desk.run_with(&model, &ALLOWED).assert_ends(0, "answered");
    assert_has(&model.last().last_result(), "decline");
    assert_has(&desk.mcp(&["call", "shop", "ask"]).out, "decline");
    assert_has(&desk.mcp(&["call", "shop", "ask", "--answer", r#"{"city": "Sur"}"#]).out, "Sur");
    assert_has(&desk.mcp(&["call", "shop", "visit", r#"{"url": "file:///a.sh"}"#, "--answer", "{}"]).out, "decline");
}

#[tokio::test]
async fn of_two_rooms_that_share_a_server_each_gets_its_own_question() {
    for flags in KINDS {
        let desk = Desk::new();
        let _server = desk.add_fixture("shop", flags);
        let model = Model::new(|request, _| match request.results().is_empty() {
            true => calls([("custom_shop__ask", json!({ "message": request.texts_of("user")[0] }))]),
            false => says("Done."),
        });
        let app = desk.app(&model).await;
        let mut events = app.subscribe();
        let mut next_request = async || {
            until_body(&mut events, |body| if let Body::Asked(it) = body { Some(it.clone()) } else { None }).await
        };
        for words in ["First room.", "Second room."] {
            let room = app.start_room(desk.folder(), said(words), None).await.unwrap().id;
            app.decide(room.clone(), next_request().await.id, Decision::Once).await.unwrap();
            next_request().await;
            let question = app.questions().await.unwrap().into_iter().find(|question| question.room == room).unwrap();
            assert_has(&question.request.subject, words);
        }
        app.shut_down().await;
    }
}
