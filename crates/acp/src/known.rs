use majlis_protocol::GuestForm;
use majlis_workspace::shell::find_program;

/// Each with the command that makes it speak ACP.
const KNOWN: [(&str, &str); 6] = [
    ("Claude", "claude-agent-acp"),
    ("Codex", "codex-acp"),
    ("Gemini", "gemini --acp"),
    ("Goose", "goose acp"),
    ("OpenCode", "opencode acp"),
    ("Qwen", "qwen --acp"),
];

/// It only looks for their programs.
pub async fn installed_guests() -> Vec<GuestForm> {
    let mut installed = Vec::new();
    for (name, command) in KNOWN {
        if find_program(command.split(' ').next().unwrap_or(command)).await.is_some() {
            let description = "Writes, changes and runs code.".into();
            installed.push(GuestForm {
                name: name.into(),
                description,
                command: command.into(),
                variables: Vec::new(),
            });
        }
    }
    installed
}
