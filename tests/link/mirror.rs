use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use majlis_link::{NoCalls, PairingCode, dial};
use majlis_protocol::{Problem, StopReason};

use super::tap::Tap;
use super::{hosting, next_request};
use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn f60_through_a_relay_a_phone_comes_back_to_a_waiting_request_and_the_first_answer_counts() {
    let (desk, model) =
        (Desk::new(), Model::playing([calls([online("echo once >> count")]), says("The quarter is closed.")]));
    let relay = desk.relay();
    let tap = Tap::before(&relay.address);
    desk.succeeds(&["devices", "set", "--relay", &format!("http://{}/", tap.address)]);
    let _served = hosting(&desk, &model);
    let phone = Linked::join(&desk.invite(&["phone", "هاتفي"])).await.unwrap();
    let mut events = phone.events().await;
    let room = phone.start_room("Close the quarter.").await;
    let request = next_request(&mut events).await;
    phone.peer.close();

    let (phone, other) = (phone.again(None).await.unwrap(), phone.again(None).await.unwrap());
    let mut events = phone.events().await;
    assert_eq!(phone.call("questions", json!({})).await[0]["request"]["id"], request.id);
    phone.call("decide", json!({ "room": room, "request": request.id, "decision": "once" })).await;
    other.call("decide", json!({ "room": room, "request": request.id, "decision": "deny" })).await;
    assert_eq!(next_report(&mut events).await.reason, StopReason::Answered);
    assert_eq!((desk.text("count").as_str(), other.call("questions", json!({})).await), ("once\n", json!([])));
    assert_eq!(phone.call("preview_file", json!({ "room": room, "path": "count" })).await["content"]["text"], "once\n");
    assert_has(&desk.succeeds(&["devices", "list"]).out, "connected");

    let heard = String::from_utf8_lossy(&tap.heard.lock().unwrap().concat()).into_owned();
    assert!(heard.contains("/meet/") && ["quarter", "count", "هاتفي", "room"].iter().all(|word| !heard.contains(word)));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_phone_can_neither_read_a_secret_nor_grant_nor_install() {
    let (desk, outside) = (Desk::new(), Server::taking_replies());
    let (desk, model) =
        (desk.config(&webhook("team", &outside, "")), Model::calling([online("true"), bash("cat ~/.ssh/id_rsa")]));
    let _served = hosting(&desk, &model);
    let phone = Linked::join(&desk.invite(&["phone", "phone"])).await.unwrap();
    let mut events = phone.events().await;
    let elsewhere = desk.outside("private/diary.txt", "dear diary");
    let room = phone
        .call("start_room", json!({ "workspace": elsewhere.replace("/diary.txt", ""), "said": said("Go.") }))
        .await;
    assert_eq!(room["workspace"], desk.folder());
    let (room, request) = (&room["id"], next_request(&mut events).await.id);
    let with = |terms: Value| json!({ "room": room, "said": { "text": "Go.", "attachments": [], "terms": terms } });
    let attached = json!({ "text": "Go.", "attachments": [{ "name": "a", "path": elsewhere, "bytes": 1 }] });
    for (method, params, cause) in [
        ("send", with(json!({ "checks": [], "allow": ["network"] })), "cannot attach files, grant"),
        ("send", with(json!({ "checks": [{ "kind": "command", "command": "true" }], "allow": [] })), "cannot attach"),
        ("send", json!({ "room": room, "said": attached }), "cannot attach"),
        ("decide", json!({ "room": room, "request": request, "decision": "always" }), "cannot attach"),
        ("preview_file", json!({ "room": room, "path": elsewhere }), "outside the room's folder"),
        ("set_grants", json!({ "grants": [] }), "has no method"),
        ("offer_package", json!({ "address": "x" }), "has no method"),
        ("invite", json!({ "kind": "phone", "name": "another" }), "has no method"),
        ("connector_form", json!({ "id": "x" }), "has no method"),
        ("machine", json!({}), "has no method"),
        ("call", json!(["local", "overview", {}]), "Bad call"),
    ] {
        assert_has(&phone.tries(method, params).await.unwrap_err().to_string(), cause);
    }
    phone.call("decide", json!({ "room": room, "request": request, "decision": "deny" })).await;
    let leaving = json!({ "room": room, "request": next_request(&mut events).await.id, "decision": "once" });
    assert_eq!(phone.tries("decide", leaving).await, Err(Problem::OnlyAtHost));
    let shown = json!([phone.call("overview", json!({})).await, phone.call("always_on", json!({})).await]).to_string();
    assert!(shown.contains("\"client\":\"mirror\"") && !shown.contains(&outside.url));
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_done_for_a_stranger_a_spent_code_or_a_revoked_device() {
    let (desk, model) = (Desk::new(), Model::playing([]));
    let _served = hosting(&desk, &model);
    let code = desk.invite(&["phone", "phone"]);
    let stranger = PairingCode::parse(&code).unwrap().credential().unwrap();
    assert_eq!(dial(&stranger, None, Arc::new(NoCalls)).await.err(), Some(Problem::NotPaired));
    assert_eq!(dial(&stranger, Some("guess"), Arc::new(NoCalls)).await.err(), Some(Problem::PairingCodeSpent));
    assert_eq!(Linked::join(&code[..code.len() - 4]).await.err(), Some(Problem::BadPairingCode));
    let phone = Linked::join(&format!(" {}\n{} ", &code[..40], &code[40..])).await.unwrap();
    assert_eq!(Linked::join(&code).await.err(), Some(Problem::PairingCodeSpent));
    assert_has(&desk.fails(&["pair", "phone", "PHONE"]), "another has its name");

    let late = desk.invite(&["phone", "late"]);
    desk.sql("UPDATE invitations SET expires = expires - 600001").await;
    assert_eq!(Linked::join(&late).await.err(), Some(Problem::PairingCodeSpent));

    phone.call("list_rooms", json!({ "query": "", "skip": 0 })).await;
    desk.succeeds(&["devices", "revoke", "phone"]);
    eventually("its link is cut", async || phone.peer.is_closed()).await;
    assert_eq!(phone.again(None).await.err(), Some(Problem::NotPaired));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_replayed_frame_or_connection_does_nothing_and_floods_and_huge_frames_are_refused() {
    let (desk, model) = (Desk::new(), Model::new(|_, _| says("Done.")));
    let served = hosting(&desk, &model);
    let tap = Tap::before(&served.address);
    desk.succeeds(&["devices", "set", "--address", &tap.address]);
    let phone = Linked::join(&desk.invite(&["phone", "phone"])).await.unwrap();
    let rooms = || desk.succeeds(&["rooms", "list", "--json"]).json().as_array().unwrap().len();
    tap.stutters.store(true, SeqCst);
    let _ = phone.tries("start_room", json!({ "workspace": "", "said": said("Once.") })).await;
    eventually("the link has ended", async || phone.peer.is_closed() && rooms() == 1).await;

    let recorded = tap.heard.lock().unwrap()[0].clone();
    let (upgrade, frames) = recorded.split_at(recorded.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
    let huge = [&[0x82, 0xff][..], &(1u64 << 30).to_be_bytes(), &[0; 4096]].concat();
    for sent in [frames, &huge] {
        let mut stream = TcpStream::connect(&served.address).unwrap();
        stream
            .write_all(upgrade)
            .and_then(|()| stream.read(&mut [0; 1024]))
            .and_then(|_| stream.write_all(sent))
            .unwrap();
        let mut answer = Vec::new();
        let _ = stream.read_to_end(&mut answer);
        assert!(answer.len() < 100, "{}", answer.len());
    }
    assert_eq!(rooms(), 1);

    let phone = phone.again(None).await.unwrap();
    let mut asked = Vec::new();
    for _ in 0..3000 {
        asked.push(phone.peer.ask("notices", json!({})).await.unwrap());
    }
    let mut refused = 0;
    for mut call in asked {
        refused += usize::from(call.part::<Value>().await == Err(Problem::TooManyCalls));
    }
    assert!((1..=2744).contains(&refused), "{refused}");
}
