//! How a script is started, whether or not its file may be run.

use std::path::Path;

use crate::folders;

const BY_ENDING: [(&str, &str); 8] = [
    ("py", "python3"),
    ("js", "node"),
    ("mjs", "node"),
    ("cjs", "node"),
    ("sh", "bash"),
    ("rb", "ruby"),
    ("pl", "perl"),
    ("r", "Rscript"),
];

/// The words of its command. An interpreter is named without its folder, so that a package's own comes first.
pub fn launcher(script: &Path) -> Vec<String> {
    let start = folders::text(script, 256).unwrap_or_default();
    let stated = start.lines().next().and_then(|line| line.strip_prefix("#!")).map(|line| {
        let words = line.split_whitespace().skip_while(|word| word.ends_with("/env") || *word == "-S");
        let mut words: Vec<_> = words.map(str::to_owned).collect();
        if let Some(program) = words.first_mut() {
            // Many systems have only python3.
            *program = match program.rsplit('/').next().unwrap_or_default() {
                "python" => "python3".into(),
                name => name.into(),
            };
        }
        words
    });
    let by_ending = || {
        let ending = script.extension()?;
        BY_ENDING.iter().find(|(known, _)| ending.eq_ignore_ascii_case(known)).map(|(_, name)| vec![name.to_string()])
    };
    stated.or_else(by_ending).into_iter().flatten().chain([script.display().to_string()]).collect()
}
