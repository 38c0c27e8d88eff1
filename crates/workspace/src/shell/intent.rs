//! Reads a command to choose what to ask the user about. It is never the barrier: what it misses, the sandbox stops.

use std::path::{Path, PathBuf};

use path_clean::PathClean;
use tree_sitter::{Node, Parser};

use crate::places;

/// With no redirection, these cannot write, whatever their options. They are held to that by the sandbox.
const ONLY_READ: &str = "cat ls head tail wc grep egrep fgrep pwd echo printf stat du diff cmp cut tr seq true false sleep \
    which basename dirname realpath nl md5sum sha256sum cd";
const USE_NETWORK: &str =
    "curl wget ssh scp sftp ftp nc ncat telnet socat ping dig nslookup sendmail mail gh aws gcloud az rclone";
const SUBCOMMANDS_USING_NETWORK: [(&str, &str); 4] =
    [("git", "push"), ("npm pnpm yarn cargo gem", "publish"), ("twine", "upload"), ("docker", "push pull")];
const RAISE_PRIVILEGE: &str = "sudo su doas pkexec run0";
/// These run the command that follows them.
const WRAPPERS: &str = "env nohup time timeout nice xargs command exec setsid stdbuf sudo doas";

#[derive(Debug, Default, PartialEq)]
pub struct Intent {
    pub only_reads: bool,
    pub uses_network: bool,
    pub raises_privilege: bool,
    /// It overwrites or deletes something at the far end, where undo cannot reach.
    pub destroys: bool,
    /// The places of keys and passwords that it names.
    pub sensitive: Vec<String>,
}

impl Intent {
    /// Another tool's skills lie beside its keys, so a folder that is `lent` is not taken for one of those.
    pub fn of(command: &str, folder: &Path, lent: &[PathBuf]) -> Self {
        let mut parser = Parser::new();
        let tree =
            parser.set_language(&tree_sitter_bash::LANGUAGE.into()).ok().and_then(|()| parser.parse(command, None));
        let Some(tree) = tree else { return Self::default() };
        let mut intent = Self { only_reads: !tree.root_node().has_error(), ..Self::default() };
        let mut nodes = vec![tree.root_node()];
        while let Some(node) = nodes.pop() {
            let children: Vec<_> = node.named_children(&mut node.walk()).collect();
            let word = |node: &Node| command[node.byte_range()].replace(['"', '\''], "");
            let words: Vec<_> = match node.kind() {
                "command" | "file_redirect" => {
                    children.iter().filter(|child| child.kind() != "variable_assignment").map(word).collect()
                }
                _ => Vec::new(),
            };
            match node.kind() {
                "command" => intent.note_command(&words),
                "file_redirect" if command[node.byte_range()].contains('>') => {
                    intent.only_reads &= words.last().is_some_and(|target| {
                        target == "/dev/null" || command[node.byte_range()].ends_with(&format!("&{target}"))
                    });
                }
                _ => {}
            }
            intent.sensitive.extend(words.into_iter().filter(|word| is_sensitive(word, folder, lent)));
            nodes.extend(children);
        }
        intent
    }

    fn note_command(&mut self, words: &[String]) {
        let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
        self.only_reads &= words.first().is_some_and(|name| is_in(ONLY_READ, name));
        for (index, word) in words.iter().enumerate() {
            let (name, rest) = (word.rsplit('/').next().unwrap_or_default(), &words[index + 1..]);
            let has = |list: &str| rest.iter().any(|word| is_in(list, word));
            let is_option = word.starts_with(|c: char| c == '-' || c.is_ascii_digit()) || word.contains('=');
            self.raises_privilege |= is_in(RAISE_PRIVILEGE, name);
            self.uses_network |= is_in(USE_NETWORK, name)
                && !has("--version --help")
                && !words.starts_with(&["command".into(), "-v".into()]);
            self.uses_network |= SUBCOMMANDS_USING_NETWORK
                .iter()
                .any(|(names, subcommands)| is_in(names, name) && has(subcommands) && !has("stash"));
            self.destroys |= (name == "git" && has("push") && has("-f --force --delete --mirror"))
                || (name == "curl" && has("DELETE -XDELETE"));
            if !is_in(WRAPPERS, name) && !is_option {
                return;
            }
        }
    }
}

fn is_sensitive(word: &str, folder: &Path, lent: &[PathBuf]) -> bool {
    if !word.contains('/') {
        return false;
    }
    let (text, home) = (word.rsplit(['=', '@']).next().unwrap_or(word), places::home());
    let in_home = ["~/", "$HOME/", "${HOME}/"].iter().find_map(|lead| text.strip_prefix(lead));
    let path = in_home.map_or_else(|| folder.join(text), |rest| home.join(rest)).clean();
    !path.starts_with(folder)
        && !lent.iter().any(|lent| path.starts_with(lent))
        && places::credentials().iter().any(|place| path.starts_with(place))
}
