use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use majlis_protocol::ConnectorState;

use super::*;

const BROWSER: &str = "python3 -c 'import sys, urllib.request as r; r.urlopen(sys.argv[1])'";

/// A hosted server and its issuer. Each refresh token works once.
#[derive(Default)]
struct Service {
    /// Numbers the tokens that hold.
    generation: u32,
    has_expired: bool,
    /// The token endpoint drops its connections.
    is_cut_off: bool,
    is_revoked: bool,
    refuses_user: bool,
    refreshes: u32,
    /// A refresh waits until this many more requests have been refused, so that they are surely under way together.
    refusals_due: u32,
}

type Shared = Arc<(Mutex<Service>, Condvar)>;

fn answer_mcp(request: &Request) -> Response {
    let result = match request.body["method"].as_str() {
        Some("initialize") => {
            json!({ "protocolVersion": "2025-11-25", "capabilities": { "tools": {} }, "serverInfo": { "name": "s", "version": "1" } })
        }
        Some("tools/list") => json!({ "tools": [{ "name": "whoami", "inputSchema": { "type": "object" } }] }),
        Some("tools/call") => json!({ "content": [{ "type": "text", "text": format!("You are {}", request.key()) }] }),
        Some("notifications/initialized") => return Response::new(202, "text/plain", ""),
        _ => return Response::new(400, "text/plain", "no session"),
    };
    Response::json(200, json!({ "jsonrpc": "2.0", "id": request.body["id"], "result": result }))
}

fn host() -> (Server, Shared) {
    let shared = Shared::default();
    let state = shared.clone();
    let server = Server::start(move |request| {
        let (base, mut service) = (format!("http://{}", request.headers["host"]), state.0.lock().unwrap());
        let (path, query) = request.path.split_once('?').unwrap_or((&request.path, ""));
        let parameter = |name| {
            query.split('&').find_map(|pair| pair.strip_prefix(name)).unwrap().replace("%3A", ":").replace("%2F", "/")
        };
        match path {
            "/.well-known/oauth-protected-resource/mcp" => {
                Response::json(200, json!({ "resource": format!("{base}/mcp"), "authorization_servers": [base] }))
            }
            "/.well-known/oauth-authorization-server" => Response::json(
                200,
                json!({
                    "issuer": base,
                    "authorization_endpoint": format!("{base}/authorize"),
                    "token_endpoint": format!("{base}/token"),
                    "registration_endpoint": format!("{base}/register"),
                    "code_challenge_methods_supported": ["S256"],
                }),
            ),
            "/register" => Response::json(
                201,
                json!({ "client_id": "id", "client_secret": "client-secret-1", "redirect_uris": request.body["redirect_uris"] }),
            ),
            "/authorize" => {
                let outcome = if service.refuses_user { "error=access_denied" } else { "code=c" };
                let back = format!("{}?{outcome}&state={}", parameter("redirect_uri="), parameter("state="));
                Response::new(302, "text/plain", "").header("Location", &back)
            }
            "/token" if service.is_cut_off => Response::new(0, "text/plain", ""),
            "/token" => {
                if request.raw.contains("grant_type=refresh_token") {
                    service = state
                        .1
                        .wait_timeout_while(service, Duration::from_secs(20), |it| it.refusals_due > 0)
                        .unwrap()
                        .0;
                    service.refreshes += 1;
                    let is_known = request.headers["authorization"] == "Basic aWQ6Y2xpZW50LXNlY3JldC0x"
                        && request.raw.contains("resource=");
                    if service.is_revoked
                        || !is_known
                        || !request.raw.contains(&format!("refresh-token-{}", service.generation))
                    {
                        return Response::json(400, json!({ "error": "invalid_grant" }));
                    }
                }
                (service.generation, service.has_expired) = (service.generation + 1, false);
                let [access, refresh] =
                    ["access", "refresh"].map(|kind| format!("{kind}-token-{}", service.generation));
                Response::json(
                    200,
                    json!({ "access_token": access, "refresh_token": refresh, "token_type": "Bearer", "expires_in": 3600 }),
                )
            }
            "/mcp" if !service.has_expired && request.key() == format!("access-token-{}", service.generation) => {
                answer_mcp(request)
            }
            "/mcp" => {
                service.refusals_due = service.refusals_due.saturating_sub(1);
                state.1.notify_all();
                let challenge = format!("Bearer resource_metadata=\"{base}/.well-known/oauth-protected-resource/mcp\"");
                Response::new(401, "text/plain", "").header("WWW-Authenticate", &challenge)
            }
            _ => Response::new(404, "text/plain", ""),
        }
    });
    (server, shared)
}

fn log_in(desk: &Desk) -> Outcome {
    Outcome::of(desk.command(&["mcp", "login", "shop", "--json"]).env("BROWSER", BROWSER))
}

fn signed_in() -> (Desk, Server, Shared) {
    let (desk, (server, service)) = (Desk::new(), host());
    let added = desk.mcp(&["add", "shop", "--url", &format!("{}/mcp", server.url)]);
    assert_eq!((added.code, &added.json()["state"]["kind"]), (0, &json!("needs_sign_in")));
    let login = log_in(&desk);
    assert_has(&login.err, &format!("{}/authorize?", server.url));
    assert_eq!(
        (&login.json()["is_signed_in"], &login.json()["tools"][0]["name"]),
        (&json!(true), &json!("whoami")),
        "{login:?}"
    );
    (desk, server, service)
}

#[test]
fn tokens_are_used_and_never_seen_and_signing_out_forgets_them() {
    let (desk, _server, _) = signed_in();
    assert_eq!(desk.mcp(&["call", "shop", "whoami"]).json()["text"], format!("You are {}", majlis_protocol::BLANKED));
    assert!(!["access-token", "refresh-token", "client-secret", "/mcp"].iter().any(|secret| desk.stores(secret)));
    assert_eq!(desk.mcp(&["logout", "shop"]).json()["is_signed_in"], false);
    assert_eq!(desk.mcp(&["call", "shop", "whoami"]).json()["problem"]["kind"], "sign_in_needed");
}

#[tokio::test]
async fn f46_three_calls_at_once_share_one_refresh_which_is_saved() {
    let (desk, _server, service) = signed_in();
    let model =
        Model::new(
            |request, _| {
                if request.results().is_empty() { calls([bare("custom_shop__whoami")]) } else { says("Done.") }
            },
        );
    let app = desk.app(&model).await;
    attend(&app, &desk, [Choice::Decide(Decision::Always)]).await;
    *service.0.lock().unwrap() = Service { generation: 1, has_expired: true, refusals_due: 3, ..Service::default() };
    let mut events = app.subscribe();
    for _ in 0..3 {
        app.start_room(desk.folder(), said("Go."), None).await.unwrap();
    }
    for _ in 0..3 {
        assert_eq!(states(&json!(next_report(&mut events).await)), "done");
    }
    assert_eq!(desk.mcp(&["call", "shop", "whoami"]).code, 0);
    assert_eq!(service.0.lock().unwrap().refreshes, 1);
}

#[test]
fn f46_so_do_three_processes() {
    let (desk, _server, service) = signed_in();
    service.0.lock().unwrap().has_expired = true;
    let calls = [(); 3].map(|()| desk.command(&["mcp", "call", "shop", "whoami"]).spawn().unwrap());
    assert_eq!(calls.map(|child| Outcome::of_child(child).code), [0; 3]);
    assert_eq!(service.0.lock().unwrap().refreshes, 1);
}

#[test]
fn f46_a_network_error_does_not_sign_the_user_out_and_a_refusal_does() {
    let (desk, _server, service) = signed_in();
    let call = |change: fn(&mut Service)| {
        change(&mut service.0.lock().unwrap());
        let trouble = desk.mcp(&["call", "shop", "whoami"]).json()["problem"]["kind"].clone();
        (trouble, desk.mcp(&["list"]).json()[0]["is_signed_in"] == true)
    };
    assert_eq!(call(|it| (it.has_expired, it.is_cut_off) = (true, true)), (json!("connector_failed"), true));
    assert_eq!(call(|it| it.is_cut_off = false), (Value::Null, true));
    assert_eq!(call(|it| (it.has_expired, it.is_revoked) = (true, true)), (json!("sign_in_needed"), false));
}

#[tokio::test]
async fn a_sign_in_that_is_refused_or_given_up_says_so() {
    let (desk, (server, service)) = (Desk::new(), host());
    desk.mcp(&["add", "shop", "--url", &format!("{}/mcp", server.url)]);
    service.0.lock().unwrap().refuses_user = true;
    assert_has(&log_in(&desk).err, "access_denied");

    let (app, id) = (desk.app(&Model::playing([])).await, || "custom_shop".to_owned());
    app.begin_sign_in(id()).await.unwrap();
    let (finished, out) = tokio::join!(app.finish_sign_in(id()), app.sign_out(id()));
    assert_has(&finished.unwrap_err().to_string(), "given up");
    assert_eq!(out.unwrap().state, ConnectorState::NeedsSignIn);
}

#[test]
fn a_header_follows_a_redirect_within_its_origin_and_no_further() {
    let (desk, elsewhere) = (Desk::new(), Server::start(answer_mcp));
    let away = elsewhere.url.clone();
    let server = Server::start(move |request| match request.path.as_str() {
        "/mcp" => Response::new(307, "text/plain", "").header("Location", "/mcp/"),
        "/away" => Response::new(307, "text/plain", "").header("Location", &away),
        _ if request.key() == "the-right-key" => answer_mcp(request),
        _ => Response::new(401, "text/plain", format!("{} is wrong", request.key())),
    });
    let add = |name, path, key| {
        desk.mcp(&[
            "add",
            name,
            "--url",
            &format!("{}{path}", server.url),
            "--header",
            &format!("Authorization: Bearer {key}"),
        ])
    };
    assert_eq!(add("near", "/mcp", "the-right-key").code, 0);
    assert_has(&add("far", "/away", "the-right-key").out, "redirects elsewhere");
    assert_has(&add("wrong", "/mcp", "the-wrong-key").out, "refused the Authorization header");
    assert!(elsewhere.seen().is_empty() && !desk.stores("the-right-key"));
}
