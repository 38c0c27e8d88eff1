use std::fs;

use majlis_protocol::api::Api;
use majlis_protocol::{Body, Category, ConsentRequest, Decision, Event, RunReport};

use crate::support::*;

/// Runs a task in the app, and gives these decisions in turn. `Unanswered` leaves a request waiting.
pub async fn decide(
    desk: &Desk,
    model: &Model,
    task: &str,
    decisions: &[Decision],
) -> (Vec<ConsentRequest>, RunReport) {
    let (app, mut events, room) = desk.begin(model, task).await;
    let mut asked = Vec::new();
    loop {
        let body =
            until(
                &mut events,
                |event| if let Event::Message { message } = event { Some(message.body.clone()) } else { None },
            );
        match body.await {
            Body::Asked(request) => {
                assert_eq!(app.questions().await.unwrap()[0].request, request);
                if decisions[asked.len()] != Decision::Unanswered {
                    app.decide(room.clone(), request.id.clone(), decisions[asked.len()]).await.unwrap();
                }
                asked.push(request);
            }
            Body::Report(report) => return (asked, report),
            _ => {}
        }
    }
}

#[tokio::test]
async fn once_covers_one_command_and_this_run_covers_the_rest() {
    let server = Server::start(|_| Response::new(200, "text/plain", "rates"));
    let get = |n| format!("python3 -c \"import urllib.request as u; print(u.urlopen('{}/{n}').read())\"", server.url);
    let model = Model::calling([online(&get(1)), bash(&get(2)), online(&get(3)), online(&get(4))]);
    let (asked, _) = decide(&Desk::new(), &model, "Go.", &[Decision::Once, Decision::ThisRun]).await;
    assert_eq!(
        asked.iter().map(|request| (request.category, request.subject.clone())).collect::<Vec<_>>(),
        [1, 3].map(|n| (Category::Network, get(n)))
    );
    assert_eq!(server.seen().iter().map(|request| request.path.as_str()).collect::<Vec<_>>(), ["/1", "/3", "/4"]);
}

#[tokio::test]
async fn a_denial_holds_for_every_tool_and_the_run_goes_on() {
    let server = Server::start(|_| says(""));
    let desk = Desk::new().config("[web]\nallowed = true");
    let model =
        Model::calling([bash(&format!("curl {}", server.url)), online("true"), fetch(&server.url), write("a.txt", "")]);
    let (asked, report) = decide(&desk, &model, &format!("See {}", server.url), &[Decision::Deny]).await;
    assert_eq!(
        (asked.len(), states(&json!(report)), report.denied),
        (1, "denied denied denied done".into(), vec![Category::Network])
    );
    assert!(server.seen().is_empty());
}

#[tokio::test]
async fn f33_a_request_that_nobody_answers_is_no_denial() {
    let (desk, model) =
        (Desk::new().config("[limits]\nconsent_seconds = 1"), Model::calling([online("true"), online("echo again")]));
    let (_, report) = decide(&desk, &model, "Go.", &[Decision::Unanswered, Decision::Once]).await;
    assert_eq!(states(&json!(report)), "failed done");
    assert_has(&model.last().results()[0], "That is no denial");
}

#[tokio::test]
async fn what_leaves_the_sandbox_asks_every_time_and_says_so() {
    let desk = Desk::new();
    let note = desk.outside("other/note.txt", "outside");
    let free = || ("bash", json!({ "command": format!("cat {note}"), "unsandboxed": true }));
    let model = Model::calling([free(), free(), bash("env A=1 sudo true")]);
    let (asked, _) = decide(&desk, &model, "Go.", &[Decision::ThisRun, Decision::Deny, Decision::Deny]).await;
    assert_eq!(
        asked.iter().map(|request| request.category).collect::<Vec<_>>(),
        [Category::Outside, Category::Outside, Category::Privilege]
    );
    assert!(asked.iter().all(|request| request.leaves_sandbox && !request.can_last));
    assert_eq!(model.last().results()[0], "outside");
}

#[test]
fn with_no_terminal_all_is_denied_that_was_not_allowed_and_the_log_holds_no_command() {
    let desk = Desk::new();
    desk.outside("user/.ssh/key", "stand-in key");
    let steps = || {
        [
            online("echo confidential"),
            bash("cat \"$HOME/.ssh/key\""),
            bash("git push --force nowhere"),
            bash("grep curl /dev/null || true"),
        ]
    };
    let denied = desk.run(&Model::calling(steps()));
    denied.assert_ends(0, "answered");
    assert_eq!(states(&denied.json()), "denied denied denied done");
    assert_has(&denied.out, "--allow network");
    assert_eq!(
        states(&desk.run_with(&Model::calling(steps()), &["--allow", "network", "Go."]).json()),
        "done denied denied done"
    );
    assert_eq!(
        states(&desk.run_with(&Model::calling(steps()), &["--allow", "network,delete", "Go."]).json()),
        "done denied failed done"
    );
    let log = fs::read_to_string(desk.home.join("majlis.log")).unwrap();
    assert!(log.contains("category=Network length=17") && !log.contains("confidential"), "{log}");
}

#[tokio::test]
async fn an_address_that_the_model_made_up_asks_once_for_its_host() {
    let page = |_: &Request| Response::new(200, "text/html", "<a href='../next?page=2'>More</a>");
    let (named, private) = (Server::start(page), Server::start(page));
    let at = |path| fetch(&format!("{}/{path}", named.url));
    let model =
        Model::calling([at("a/start"), at("next?page=2"), at("x?salary=1"), at("y?salary=2"), fetch(&private.url)]);
    let desk = Desk::new().config("[web]\nallowed = true");
    let (asked, _) =
        decide(&desk, &model, &format!("Read {}/a/start.", named.url), &[Decision::Once, Decision::Deny]).await;
    assert_eq!(
        asked.iter().map(|request| request.category).collect::<Vec<_>>(),
        [Category::MadeUpAddress, Category::PrivateAddress]
    );
    assert!(asked[0].subject.ends_with("/x?salary=1") && named.seen().len() == 4 && private.seen().is_empty());
}

#[tokio::test]
async fn a_change_to_what_git_runs_later_is_put_back_unless_the_user_agrees() {
    let desk = Desk::new();
    let model = Model::calling([
        bash("git init -q"),
        bash("echo one > .git/hooks/pre-commit; git config core.pager own-pager; touch kept"),
        write(".git/hooks/post-merge", "two"),
        bash("echo three > .git/hooks/pre-push"),
    ]);
    let (asked, _) = decide(&desk, &model, "Go.", &[Decision::Deny]).await;
    assert_eq!(asked[0].paths, [".git/config", ".git/hooks/pre-commit"]);
    assert_has(&asked[0].content, "# .git/hooks/pre-commit\none");
    assert!(desk.has("kept") && !desk.text(".git/config").contains("own-pager"));
    assert!(["pre-commit", "post-merge", "pre-push"].iter().all(|hook| !desk.has(&format!(".git/hooks/{hook}"))));
    assert_has(&model.last().results()[1], "Put back");

    decide(&desk, &Model::calling([bash("echo four > .git/hooks/pre-push")]), "Go.", &[Decision::Once]).await;
    assert_eq!(desk.text(".git/hooks/pre-push"), "four\n");
}

#[test]
fn ordinary_git_work_is_left_alone_and_hooks_kept_outside_dot_git_are_guarded() {
    let settings = "[core]\n\teditor = own-editor\n\thooksPath = checks\n";
    let desk = Desk::new().file("p/.git/config", settings).file("p/.git/hooks/pre-push", "own").file("p/linked", "own");
    std::os::unix::fs::symlink("../../linked", desk.work.join("p/.git/hooks/pre-commit")).unwrap();
    let commit = "git -c user.name=T -c user.email=t@example.com commit -q --allow-empty -m One";
    let [guarded, ordinary] = desk.results([
        bash("cd p; mkdir checks; echo x > checks/pre-commit; echo x >> .git/hooks/pre-commit"),
        bash(&format!(
            "mv p moved; git init -q r; cd r; git config pull.ff only; {commit}; git worktree add -q ../tree"
        )),
    ]);
    assert_has(&guarded, "did not agree: p/checks/pre-commit, p/linked");
    assert_eq!(
        (ordinary.as_str(), desk.text("moved/.git/config")),
        ("[Exit code 0, with no output.]", settings.into())
    );
}
