use crate::support::*;

#[test]
fn web_tools_are_offered_only_once_allowed_and_set_up() {
    let (desk, model) = (Desk::new(), Model::playing([]));
    let offered = |args: &[&str]| {
        desk.run_with(&model, args);
        model.last().tools().into_iter().filter(|tool| tool.starts_with("web_")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([offered(&["Go."]), offered(&["--allow", "network", "Go."])], ["", "web_fetch"]);
    desk.majlis(&["settings", "search", "tavily"]);
    assert_eq!(offered(&["Go."]), "");
    desk.majlis(&["settings", "web", "on"]);
    assert_eq!(offered(&["Go."]), "web_fetch web_search");
}

#[test]
fn a_page_comes_as_markdown_and_a_private_address_only_if_the_user_named_it() {
    let unnamed = Server::start(|_| Response::new(200, "text/plain", "private"));
    let elsewhere = unnamed.url.clone();
    let site = Server::start(move |request| match request.path.as_str() {
        "/old" => Response::new(301, "text/plain", "").header("Location", "/prices"),
        "/away" => Response::new(302, "text/plain", "").header("Location", &elsewhere),
        "/prices" => Response::new(200, "text/html", "<script>x()</script><h1>الأسعار</h1><p>From <b>90</b></p>"),
        "/deep" => Response::new(200, "text/html", "<font size=2>row<br>".repeat(3000)),
        _ => Response::new(404, "text/plain", ""),
    });
    let at = |path| fetch(&format!("{}/{path}", site.url));
    let model = Model::calling([
        at("old"),
        at("deep"),
        at("gone"),
        at("away"),
        fetch(&unnamed.url),
        fetch("file:///notes.txt"),
    ]);
    Desk::new().run_with(&model, &["--allow", "network", &format!("See {}.", site.url)]).assert_ends(0, "answered");
    let [page, deep, gone, away, direct, file] = model.last().results().try_into().unwrap();
    assert_eq!(page, format!("[{}/prices]\n# الأسعار\n\nFrom **90**", site.url));
    assert_has(&deep, "Download it with a command");
    assert_has(&gone, "404");
    assert!(
        [away, direct]
            .iter()
            .all(|result| result.contains("denied, as it needs consent to open an address on this computer"))
            && unnamed.seen().is_empty()
    );
    assert_has(&file, "not an http or https address");
}

#[test]
fn each_search_service_is_asked_in_its_own_way() {
    let hit = json!({ "title": "Rates", "url": "https://rates.example" });
    let server = Server::start(move |request| {
        Response::json(
            200,
            if request.path.starts_with("/res") {
                json!({ "web": { "results": [hit] } })
            } else {
                json!({ "results": [hit] })
            },
        )
    });
    for service in ["brave", "tavily", "searxng"] {
        let desk = Desk::new().config("[web]\nallowed = true");
        Outcome::of(
            desk.command(&["settings", "search", service, "--url", &server.url]).env("MAJLIS_SEARCH_KEY", "stand-in"),
        );
        assert_eq!(desk.results([("web_search", json!({ "query": "EUR & USD" }))]), ["Rates\nhttps://rates.example\n"]);
    }
    let [brave, tavily, searxng] = server.seen().try_into().unwrap();
    assert_eq!([&brave.path, &brave.headers["x-subscription-token"]], ["/res/v1/web/search?q=EUR+%26+USD", "stand-in"]);
    assert_eq!((&*tavily.headers["authorization"], &tavily.body["query"]), ("Bearer stand-in", &json!("EUR & USD")));
    assert_eq!(searxng.path, "/search?q=EUR+%26+USD&format=json");
}
