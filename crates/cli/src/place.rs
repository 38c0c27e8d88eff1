//! Where a room that is being followed runs.

use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{Decision, Problem, RoomId, Said, Values};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub enum Place<'a> {
    Here(&'a App),
    Team(&'a App),
}

pub async fn ask_team<T: DeserializeOwned>(app: &App, method: &str, params: Value) -> Result<T, Problem> {
    let answer = app.call_team(method, params).await?;
    serde_json::from_str(answer.get()).map_err(|cause| Problem::BadCall { detail: cause.to_string() })
}

impl Place<'_> {
    pub async fn send(self, room: RoomId, said: Said) -> Result<(), Problem> {
        match self {
            Self::Here(app) => app.send(room, said).await,
            Self::Team(app) => ask_team(app, "send", json!({ "room": room, "said": said })).await,
        }
    }

    pub async fn stop(self, room: RoomId) -> Result<(), Problem> {
        match self {
            Self::Here(app) => app.stop(room).await,
            Self::Team(app) => ask_team(app, "stop", json!({ "room": room })).await,
        }
    }

    pub async fn decide(self, room: RoomId, request: String, decision: Decision) -> Result<(), Problem> {
        match self {
            Self::Here(app) => app.decide(room, request, decision).await,
            Self::Team(app) => {
                ask_team(app, "decide", json!({ "room": room, "request": request, "decision": decision })).await
            }
        }
    }

    pub async fn fill_in(self, room: RoomId, request: String, values: Values) -> Result<(), Problem> {
        match self {
            Self::Here(app) => app.fill_in(room, request, values).await,
            Self::Team(app) => {
                ask_team(app, "fill_in", json!({ "room": room, "request": request, "values": values })).await
            }
        }
    }

    pub async fn shut_down(self) {
        if let Self::Here(app) = self {
            app.shut_down().await;
        }
    }
}
