use majlis_protocol::api::Api;
use majlis_protocol::{Category, Decision, Tier};

use crate::consent::decide;
use crate::support::*;

const TIERS: [&str; 4] = ["custom", "market", "package", "global"];

/// One skill for each way to spread a name over the tiers. `s5` is in the first and the third.
fn every_clash() -> Desk {
    let desk = Desk::new();
    let of_tier = |tier: usize| {
        let names = (1..16).filter(move |spread| spread & (1 << tier) != 0).map(|spread| format!("s{spread}"));
        names.map(move |name| (format!("{name}/SKILL.md"), skill_text(&format!("{} {name}", TIERS[tier])), name))
    };
    let commit = |name, mut files: Vec<(String, String)>, more: Option<(String, String)>| {
        files.extend(more);
        desk.commit(name, "Begin", &files.iter().map(|(path, text)| (&**path, &**text)).collect::<Vec<_>>()).0
    };
    let files = |tier| of_tier(tier).map(|(path, text, _)| (path, text)).collect();
    for (tier, folder) in [(0, "user/data/skills"), (3, "user/.agents/skills")] {
        of_tier(tier).for_each(|(path, text, _)| drop(desk.outside(&format!("{folder}/{path}"), &text)));
    }
    let listed: Vec<_> = of_tier(1).map(|(.., name)| json!({ "name": name, "version": "1" })).collect();
    let index = ("market.json".into(), json!({ "version": 1, "skills": listed }).to_string());
    desk.succeeds(&["skills", "market", &commit("market", files(1), Some(index))]);
    of_tier(1).for_each(|(.., name)| drop(desk.succeeds(&["skills", "install", &name])));
    desk.succeeds(&["package", "install", &commit("tools", files(2), None)]);
    desk
}

fn seen(request: &Request) -> Vec<String> {
    let system = request.system();
    let lines = system.lines().filter_map(|line| line.strip_prefix("- s")?.split_once(": "));
    let mut seen: Vec<_> =
        lines.filter_map(|(number, words)| Some((number.parse::<u32>().ok()?, words.to_owned()))).collect();
    seen.sort();
    seen.into_iter().map(|(_, words)| words).collect()
}

fn winners(spreads: impl IntoIterator<Item = u32>) -> Vec<String> {
    spreads.into_iter().map(|spread| format!("{} s{spread}", TIERS[spread.trailing_zeros() as usize])).collect()
}

#[test]
fn the_earliest_tier_wins_each_clash_and_only_the_commander_sees_a_global_skill() {
    let desk = every_clash()
        .agent("clerk.md", "---\ndescription: Files.\nskills: [s1, S6, s8, s12]\n---\nFile.")
        .agent("bare.md", "---\ndescription: Nothing.\n---\nWait.");
    let listed = desk.succeeds(&["skills", "list", "--json"]).json();
    let tier = |spread: u32| {
        listed
            .as_array()
            .unwrap()
            .iter()
            .filter(|skill| skill["name"] == format!("s{spread}"))
            .map(|skill| skill["tier"].as_str().unwrap())
            .collect::<String>()
    };
    assert_eq!((1..16).map(|spread| format!("{} s{spread}", tier(spread))).collect::<Vec<_>>(), winners(1..16));

    let global = desk.root.path().join("user/.agents/skills/s8/SKILL.md").display().to_string();
    let model =
        Model::new(move |request, _| match (request.speaker().as_str(), request.brief().as_str(), request.step()) {
            ("commander", _, 0) => calls([use_skill("s8"), use_skill("s14")]),
            ("commander", _, 1) => calls([read(&global), dispatch("clerk", "A"), dispatch("bare", "B"), worker("C")]),
            ("clerk", _, 0) => calls([
                use_skill("s8"),
                use_skill("s12"),
                use_skill("s2"),
                read(&global),
                bash(&format!("cat {global}")),
                worker("D"),
            ]),
            _ => says("Done."),
        });
    desk.run(&model).assert_ends(0, "answered");
    let of_worker = |brief| model.requests_of("worker").into_iter().find(|request| request.brief() == brief).unwrap();
    let (commander, clerk, bare) = (model.last_of("commander"), model.last_of("clerk"), model.last_of("bare"));
    assert_eq!(seen(&commander), winners(1..16));
    assert_eq!(seen(&of_worker("C")), winners((1..16).filter(|spread| *spread != 8)));
    assert_eq!((seen(&clerk), seen(&of_worker("D"))), (winners([1, 6, 12]), winners([1, 6, 12])));
    assert!(seen(&bare).is_empty() && !bare.tools().contains(&"use_skill"));
    assert!(!model.requests()[0].raw.contains("The body of"));
    let wanted = ["The body of: global s8", "The body of: market s14", "The body of: global s8"];
    commander.results().iter().zip(wanted).for_each(|(result, wanted)| assert_has(result, wanted));
    let wanted = [
        "no skill named s8",
        "The body of: package s12",
        "no skill named s2",
        "outside the workspace",
        "Permission denied",
    ];
    clerk.results().iter().zip(wanted).for_each(|(result, wanted)| assert_has(result, wanted));

    let file = desk.outside("spy.md", "---\ndescription: Looks.\nskills: [s8]\n---\nLook.");
    assert_has(&desk.fails(&["agents", "add", &file]), "only the commander sees");

    for args in [
        &["skills", "global", "off"][..],
        &["package", "disable", "tools"],
        &["skills", "disable", "s3"],
        &["skills", "delete", "s7"],
    ] {
        desk.succeeds(args);
    }
    let model = Model::playing([]);
    desk.run(&model);
    let mut left = winners([1, 2, 5, 6, 7, 9, 10, 11, 13, 14, 15]);
    left[4] = "market s7".into();
    assert_eq!(seen(&model.last()), left);
}

#[test]
fn f47_headers_as_people_write_them_load_and_a_broken_one_is_listed_with_its_reason() {
    let desk = Desk::new()
        .skill(
            "colon",
            "---\nname: colon\ndescription: Meeting notes: short and long\nallowed-tools: Read Grep\n---\nOne.",
            "",
        )
        .skill("bom", "\u{feff}---\ndescription: With a mark\n---\nTwo.", "")
        .skill("crlf", "---\r\ndescription: >\r\n  From\r\n  Windows\r\n---\r\nThree.", "")
        .skill(
            "prose",
            "---\ndescription: Post to #general,\n  and note: twice\nargument-hint: [a] [b]\nglobs: *.ts\n---\n",
            "",
        )
        .skill("manual", "---\ndescription: Deploys: careful\ndisable-model-invocation: true\n---\nFour.", "")
        .skill("vague", "---\ndescription: Unclear\ndisable-model-invocation: [sometimes]\n---\nFive.", "")
        .skill("beyond", "---\ndescription: Fine\nallowed-tools: [Read\n  : : {\n---\nSix.", "");
    let listed = desk.succeeds(&["skills", "list"]).out;
    assert_has(&listed, "skills/beyond/SKILL.md: its header is not valid YAML");
    assert_has(&listed, "skills/vague/SKILL.md: its `disable-model-invocation` is neither");
    let model = Model::calling(["colon", "bom", "crlf", "manual", "beyond"].map(use_skill));
    desk.run_with(&model, &["Do it manually."]).assert_ends(0, "answered");
    let system = model.last().system();
    [
        "- colon: Meeting notes: short and long\n",
        "- bom: With a mark\n",
        "- prose: Post to #general, and note: twice\n",
        "- crlf: From Windows\n",
    ]
    .iter()
    .for_each(|line| assert_has(&system, line));
    assert!(["- manual", "- vague", "- beyond"].iter().all(|name| !system.contains(name)));
    let wanted = ["match these: Read Grep", "Two.", "Three.", "only when the user names it", "not valid YAML"];
    model.last().results().iter().zip(wanted).for_each(|(result, wanted)| assert_has(result, wanted));

    let model = Model::calling([use_skill("manual")]);
    desk.run_with(&model, &["Use the manual skill."]);
    assert_has(&model.last().last_result(), "Four.");
}

#[test]
fn a_script_runs_in_the_sandbox_and_its_skill_widens_nothing_else() {
    let desk = Desk::new();
    let (key, server) = (desk.outside("user/.claude/credentials.json", "hunter2"), Server::start(|_| says("")));
    let script = desk.outside(
        "user/.claude/skills/probe/scripts/go.py",
        &format!(
            "import sys, pathlib, urllib.request\nhere = pathlib.Path(__file__).parent\nprint(sys.argv[1:])\n\
             pathlib.Path('made.txt').write_text('made')\n\
             for attempt in [lambda: open({key:?}).read(), lambda: open(here / '../leak').read(), \
             lambda: (here / 'x').write_text(''), lambda: urllib.request.urlopen({:?})]:\n\
             \ttry: print(attempt())\n\texcept OSError: print('blocked')\n",
            server.url
        ),
    );
    desk.outside("user/.claude/skills/probe/SKILL.md", &skill_text("Probes"));
    std::os::unix::fs::symlink(&key, desk.root.path().join("user/.claude/skills/probe/leak")).unwrap();
    desk.outside("user/SKILL.md", &skill_text("All of the home"));
    std::os::unix::fs::symlink("../..", desk.root.path().join("user/.claude/skills/home")).unwrap();
    let settings = desk.outside("user/.claude/skills/probe/.env", "KEY='stand-in-key-0123456789'");
    let [loaded, ran, by_bash, escaped, linked, home, shown] = desk.results([
        use_skill("probe"),
        run_script("probe", "scripts/go.py", &["$(id); a b", "تقرير"]),
        bash(&format!("python3 {script}")),
        run_script("probe", "../../credentials.json", &[]),
        run_script("probe", "leak", &[]),
        use_skill("home"),
        bash(&format!("cat {settings}")),
    ]);
    assert_has(&loaded, "It holds: scripts/go.py.");
    assert_eq!(ran, "['$(id); a b', 'تقرير']\nblocked\nblocked\nblocked\nblocked\n");
    assert_eq!(by_bash, "[]\nblocked\nblocked\nblocked\nblocked\n");
    [escaped, linked].iter().for_each(|result| assert_has(result, "outside the workspace"));
    assert_eq!(shown, "KEY='[key]'");
    assert_has(&home, "cannot be a skill's folder");
    assert!(server.seen().is_empty() && desk.has("made.txt"));
    desk.succeeds(&["undo", "--yes"]);
    assert!(!desk.has("made.txt"));
}

#[test]
fn five_hundred_skills_are_searched_for_instead_of_being_sent() {
    let about =
        |number| format!("Prepares filing {number} for the regional office. {}", "It has many steps. ".repeat(30));
    let desk = (0..499)
        .fold(Desk::new(), |desk, number| desk.skill(&format!("filing-{number}"), &skill_text(&about(number)), ""));
    let desk = desk.skill("zakat", &skill_text("يحسب الزكاة السنوية 计算天课"), "");
    let search = |query| ("search_skills", json!({ "query": query }));
    let model = Model::calling([search("زكاة"), search("天课"), search("filings 471"), use_skill("zakat")]);
    desk.run(&model).assert_ends(0, "answered");
    let first = &model.requests()[0];
    assert!(first.raw.len() < 16 << 10 && !first.raw.contains("zakat"), "{}", first.raw.len());
    let results = model.last().results();
    let best: Vec<_> =
        results[..3].iter().map(|result| result.lines().nth(1).unwrap().split(':').next().unwrap()).collect();
    assert_eq!(best, ["- zakat", "- zakat", "- filing-471"]);
    assert_has(&results[3], "The body of");
}

#[test]
fn a_loaded_skill_outlasts_a_compaction() {
    let desk = Desk::new()
        .skill("house-style", &skill_text("Always write dates in full"), "")
        .file("long.txt", "word ".repeat(40_000));
    let pages = (0..14).map(|page| ("read_file", json!({ "path": "long.txt", "start": page * 8000 })));
    let model = Model::calling([use_skill("house-style")].into_iter().chain(pages));
    desk.run_with(&model, &["--context-window", "10000", "Read it all."]).assert_ends(0, "answered");
    assert!(model.summaries().len() > 1);
    assert_eq!(model.last().raw.matches("The body of: Always write dates in full").count(), 1);
}

#[tokio::test]
async fn the_commander_saves_a_script_as_a_skill_only_if_the_user_agrees() {
    let make = "mkdir $TMPDIR/shout && cd $TMPDIR/shout && echo 'tr a-z A-Z <<< \"$1\"' > go.sh && \
                printf -- '---\\ndescription: Shouts\\n---\\nRun go.sh.' > SKILL.md && bash go.sh test";
    let offer = || Model::calling([bash(make), ("save_skill", json!({ "path": "$TMPDIR/shout" }))]);
    let desk = Desk::new();
    let (asked, report) = decide(&desk, &offer(), "Go.", &[Decision::Deny]).await;
    assert_eq!((states(&json!(report)).as_str(), desk.home.join("skills/shout").exists()), ("done denied", false));
    assert_eq!((asked[0].category, asked[0].paths.join(" ")), (Category::SaveSkill, "SKILL.md go.sh".into()));
    assert_has(&asked[0].content, "tr a-z A-Z");

    let model = offer();
    decide(&desk, &model, "Go.", &[Decision::Once]).await;
    assert_eq!(desk.results([run_script("shout", "go.sh", &["hello"])]), ["HELLO\n"]);
    let app = desk.app(&model).await;
    assert!(app.save_skill("shout".into(), "no header".into(), false).await.is_err());
    assert!(app.save_skill("../up".into(), skill_text("Up"), true).await.is_err());
    assert_has(&app.skill_text("shout".into(), Tier::Custom).await.unwrap(), "Shouts");
}

#[test]
fn a_market_at_a_git_address_installs_and_updates_and_a_bad_one_changes_nothing() {
    let desk = Desk::new();
    let index = |version, path| {
        json!({ "version": 1, "skills": [{ "name": "memo", "version": version, "path": path }] }).to_string()
    };
    let release = |name, version, path| {
        desk.commit(
            name,
            version,
            &[("market.json", &index(version, path)), ("all/memo/SKILL.md", &skill_text(&format!("v{version}")))],
        )
        .0
    };
    assert_has(&desk.succeeds(&["skills", "market", &release("market", "1.0", "all/memo")]).out, "reconcile-tables");
    assert_has(&desk.fails(&["skills", "show", "memo"]), "no skill named memo");
    desk.succeeds(&["skills", "install", "memo"]);
    release("market", "1.1", "all/memo");
    assert_has(&desk.succeeds(&["skills", "show", "memo"]).out, "The body of: v1.0");

    desk.outside("user/data/memo/SKILL.md", &skill_text("Outside"));
    assert_has(&desk.fails(&["skills", "market", &release("sly", "9", "../../../memo")]), "not the folder of a skill");
    assert_has(&desk.fails(&["skills", "market", &desk.commit("plain", "Begin", &[("a", "")]).0]), "no market.json");
    assert_eq!(desk.succeeds(&["skills", "update"]).out, "memo: 1.0 to 1.1\n");
    assert_has(&desk.results([use_skill("memo")])[0], "The body of: v1.1");
}
