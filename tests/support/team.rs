//! Scripting a room of several members.

use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use serde_json::json;

use super::{Call, Desk, Model, Request};

pub fn dispatch(agent: &str, task: &str) -> Call {
    ("dispatch_to", json!({ "agent": agent, "task": task }))
}

pub fn worker(task: &str) -> Call {
    ("run_worker", json!({ "task": task }))
}

pub fn background_worker(task: &str) -> Call {
    ("run_worker", json!({ "task": task, "wait": false }))
}

pub fn hand_off(agent: &str) -> Call {
    ("hand_off_to", json!({ "agent": agent }))
}

impl Request {
    /// "commander", "worker", or an agent's name.
    pub fn speaker(&self) -> String {
        let system = &self.texts_of("system")[0];
        let name = system.trim_start_matches("You are ").trim_start_matches("the ").trim_start_matches("a ");
        name.split(',').next().unwrap().split(" in Majlis").next().unwrap().to_owned()
    }

    /// The last task that it was given.
    pub fn brief(&self) -> String {
        let given = self.texts_of("user").into_iter().rfind(|text| text.contains("gives you this task"));
        given.map_or(String::new(), |text| text.lines().nth(2).unwrap().to_owned())
    }

    /// How many replies its history holds.
    pub fn step(&self) -> usize {
        self.messages().iter().filter(|message| message["role"] == "assistant").count()
    }

    pub fn last_text(&self) -> String {
        self.messages().last().unwrap()["content"].as_str().unwrap().to_owned()
    }
}

impl Model {
    pub fn requests_of(&self, speaker: &str) -> Vec<Request> {
        self.requests().into_iter().filter(|request| request.speaker() == speaker).collect()
    }

    pub fn last_of(&self, speaker: &str) -> Request {
        self.requests_of(speaker).pop().unwrap()
    }

    pub fn speakers(&self) -> String {
        self.requests().iter().map(Request::speaker).collect::<Vec<_>>().join(" ")
    }
}

impl Desk {
    pub fn agent(self, file: &str, text: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.home.join("agents")).unwrap();
        std::fs::write(self.home.join("agents").join(file), text).unwrap();
        self
    }
}

/// Holds a script back until enough has happened elsewhere.
#[derive(Clone, Default)]
pub struct Latch(Arc<(Mutex<usize>, Condvar)>);

impl Latch {
    pub fn add(&self) {
        *self.0.0.lock().unwrap() += 1;
        self.0.1.notify_all();
    }

    pub fn wait_for(&self, count: usize) {
        let waited = self.0.1.wait_timeout_while(self.0.0.lock().unwrap(), Duration::from_secs(60), |now| *now < count);
        assert!(!waited.unwrap().1.timed_out(), "the latch never reached {count}");
    }

    /// Returns once `count` have come.
    pub fn meet(&self, count: usize) {
        self.add();
        self.wait_for(count);
    }
}
