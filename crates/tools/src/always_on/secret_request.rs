use std::sync::Arc;
use std::time::Duration;

use majlis_documents::text;
use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_protocol::{BLANKED, BoundSecret, OperationState};
use reqwest::header::{CONTENT_TYPE, HeaderValue};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

const TIME_LIMIT: Duration = Duration::from_secs(120);
const LARGEST_BODY: usize = 8 << 20;
const METHODS: [&str; 6] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];

/// Make an HTTP request that carries one of the user's secrets. Majlis adds it, and only for its own host.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SecretRequest {
    /// Its name.
    secret: String,
    url: String,
    /// By default GET.
    method: Option<String>,
    body: Option<String>,
    /// By default application/json.
    content_type: Option<String>,
}

impl TypedTool for SecretRequest {
    const NAME: &'static str = "request_with_secret";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let post = desk.post()?;
        let (BoundSecret { name, host, header }, value) = post.on.open_secret(&post.room, &self.secret).await?;
        let url = majlis_net::parse_url(&self.url)?;
        if majlis_net::host_of(&url) != host || (url.scheme() != "https" && !majlis_net::is_loopback(&url)) {
            return Err(format!("{name} goes only to https://{host}. Nothing was sent.").into());
        }
        // TRACE would send the request's headers back.
        let method = self.method.unwrap_or("GET".into()).to_uppercase();
        let method = METHODS
            .iter()
            .find(|known| **known == method)
            .ok_or(format!("`method` must be one of {}.", METHODS.join(", ")))?;
        let (field, pattern) = header.split_once(':').unwrap_or_default();
        let mut filled = HeaderValue::from_str(&pattern.trim().replace("{}", &value))?;
        filled.set_sensitive(true);
        let mut request =
            majlis_net::client(&url)?.request(method.parse()?, url).header(field, filled).timeout(TIME_LIMIT);
        if let Some(body) = self.body {
            request = request.header(CONTENT_TYPE, self.content_type.unwrap_or("application/json".into())).body(body);
        }
        let exchange = async {
            let response = request.send().await?;
            Ok::<_, majlis_net::NetError>((response.status(), majlis_net::read_bounded(response, LARGEST_BODY).await?))
        };
        let (state, text) = match cx.stop.run_until_cancelled(exchange).await {
            Some(Ok((status, (body, is_whole)))) => {
                let state = if status.is_success() { OperationState::Done } else { OperationState::Failed };
                (state, format!("[{status}{}]\n{}", if is_whole { "" } else { ", cut short" }, text::decode(&body)))
            }
            Some(Err(cause)) => (OperationState::Failed, format!("Error: {cause}. It may have arrived all the same.")),
            None => (OperationState::Uncertain, "Interrupted: it may have arrived.".into()),
        };
        // A server may quote it, as it stands or escaped.
        let escaped = serde_json::json!(value).to_string();
        let escaped = escaped.trim_matches('"');
        let spellings = [
            value.clone(),
            escaped.into(),
            escaped.replace('/', "\\/"),
            url::form_urlencoded::byte_serialize(value.as_bytes()).collect(),
        ];
        Ok(ToolOutput::new(
            state,
            spellings.iter().fold(text, |text, spelling: &String| text.replace(spelling, BLANKED)),
        ))
    }
}
