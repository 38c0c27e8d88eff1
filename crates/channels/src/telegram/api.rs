//! Calls to the Bot API. The token is in each address, so no address goes into a failure.

use std::time::Duration;

use majlis_net::NetError;
use reqwest::StatusCode;
use serde_json::Value;
use url::Url;

use crate::{Failure, http, text};

const LARGEST_ANSWER: usize = 32 << 20;

pub struct Api {
    server: Url,
    token: String,
}

pub struct Fault {
    pub status: StatusCode,
    pub why: Failure,
    pub wait: Option<Duration>,
    /// The id that a group got on becoming a supergroup.
    pub moved_to: Option<i64>,
}

impl Api {
    pub fn new(server: Option<&str>, token: &str) -> Result<Self, Failure> {
        let token = token.trim().to_owned();
        if !token.contains(':') || !token.chars().all(|letter| letter.is_ascii_alphanumeric() || ":_-".contains(letter))
        {
            return Err("that is not a bot's token: BotFather gives one like 123456:ABC-DEF".into());
        }
        Ok(Self { server: http::confidential_url(server.unwrap_or("https://api.telegram.org"), "`api_url`")?, token })
    }

    pub async fn call(&self, method: &str, arguments: &Value) -> Result<Value, Fault> {
        let (status, mut answer) = self.post(method, arguments).await.map_err(|cause| Fault {
            status: StatusCode::BAD_GATEWAY,
            why: text::without_secret(&http::unreachable(&self.server, &cause), &self.token),
            wait: None,
            moved_to: None,
        })?;
        if answer["ok"] == true {
            return Ok(answer["result"].take());
        }
        let cure = match status {
            StatusCode::UNAUTHORIZED | StatusCode::NOT_FOUND => ": check the bot's token",
            StatusCode::CONFLICT => ": another program or a webhook reads this bot, so stop that or make another bot",
            _ => "",
        };
        let said = answer["description"].as_str().unwrap_or("no reason given");
        Err(Fault {
            // A success that is not Telegram's comes from something in between, such as a hotel's login page.
            status: if status.is_success() { StatusCode::BAD_GATEWAY } else { status },
            why: text::without_secret(&format!("Telegram answered {} ({said}){cure}", status.as_u16()), &self.token),
            wait: answer["parameters"]["retry_after"].as_u64().map(Duration::from_secs),
            moved_to: answer["parameters"]["migrate_to_chat_id"].as_i64(),
        })
    }

    /// Waits as long as Telegram asks, and tries again.
    pub async fn call_patiently(&self, method: &str, arguments: &Value) -> Result<Value, Failure> {
        loop {
            match self.call(method, arguments).await {
                Err(Fault { wait: Some(wait), .. }) => tokio::time::sleep(wait.max(Duration::from_secs(1))).await,
                outcome => return outcome.map_err(|fault| fault.why),
            }
        }
    }

    async fn post(&self, method: &str, arguments: &Value) -> Result<(StatusCode, Value), NetError> {
        let address = format!("{}/bot{}/{method}", self.server.as_str().trim_end_matches('/'), self.token);
        let limit = http::TIME_LIMIT + Duration::from_secs(arguments["timeout"].as_u64().unwrap_or(0));
        let response = majlis_net::client(&self.server)?.post(address).json(arguments).timeout(limit).send().await?;
        let status = response.status();
        let (body, _) = majlis_net::read_bounded(response, LARGEST_ANSWER).await?;
        Ok((status, serde_json::from_slice(&body).unwrap_or_default()))
    }
}
