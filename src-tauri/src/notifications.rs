//! System notifications. The page words them, since it knows the language and what is on show.

use majlis_protocol::Problem;

#[tauri::command]
pub async fn notify(title: String, body: String) -> Result<(), Problem> {
    let show = move || {
        let body = as_text(&body);
        notify_rust::Notification::new().appname("Majlis").summary(&title).body(&body).show().map(drop)
    };
    tauri::async_runtime::spawn_blocking(show).await.map_err(Problem::storage)?.map_err(Problem::storage)
}

/// Most of Linux's notification servers read a body as markup, with links and pictures.
fn as_text(body: &str) -> String {
    let body = body.replace('\0', "");
    #[cfg(target_os = "linux")]
    if notify_rust::get_capabilities().map_or(true, |all| all.iter().any(|one| one == "body-markup")) {
        return body.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    }
    body
}
