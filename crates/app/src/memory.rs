//! The user's profile and agents' notes: what goes in a prompt, what is found by search, and the user's own edits.

use std::collections::HashMap;

use majlis_knowledge::{Document, Section, Update, injection};
use majlis_protocol::*;
use majlis_store::Scope;

use crate::export::literal;
use crate::instructions::fill;
use crate::library::{Progress, Shelf};
use crate::{App, local_time};

const LONGEST_ENTRY: usize = 500;
/// In characters: how much of the latest entries of each kind a prompt holds.
const PROFILE_CAP: usize = 1500;
const NOTES_CAP: usize = 2500;
const HITS: u32 = 8;
const HITS_FOR_THE_USER: u32 = 50;
/// A model sees this much of the end of an id, which is the random part.
const ID_SHOWN: usize = 8;

/// The memory of one member in one run.
pub(crate) struct Notebook {
    pub app: App,
    pub scope: Scope,
    pub member: Member,
    pub room: RoomId,
    pub run: RunId,
    pub began: Timestamp,
    /// The run is held to checks, and nothing that it claims counts until it has passed them.
    pub is_on_trial: bool,
}

#[async_trait::async_trait]
impl majlis_tools::Memory for Notebook {
    async fn remember(&self, text: String, is_about_user: bool, replaces: Option<String>) -> Result<String, Problem> {
        let (text, known) = (checked(&text)?, self.app.store.memories_in(&self.scope, None).await?);
        if let Some(why) = injection::suspicion(&text) {
            return Err(Problem::NotRemembered {
                detail: format!("{why}; if it is the user's own wish, they can add it on the Memory page"),
            });
        }
        let owner = self.scope.owner.clone().filter(|_| !is_about_user);
        let is_twin = |memory: &Memory| {
            (&memory.text, &memory.owner, &memory.audience) == (&text, &owner, &self.scope.audience)
                && (!memory.is_withheld || (self.is_on_trial && memory.at >= self.began))
        };
        if self.app.store.all_memories().await?.iter().any(is_twin) {
            return Ok("That is kept already.".into());
        }
        let earlier = |id: String| {
            let refused = |detail| Err(Problem::NotRemembered { detail });
            match known
                .iter()
                .find(|memory| short_id(memory) == id.trim_matches(['[', ']', ' ']) && memory.owner == owner)
            {
                None => refused(format!("there is no entry {id} of that kind")),
                Some(memory) if memory.author == Member::User => {
                    refused(format!("the user wrote {id}, and only they can change it"))
                }
                Some(memory) => Ok(memory),
            }
        };
        let replaced = replaces.map(earlier).transpose()?;
        let memory = Memory {
            id: MessageId::generate().0,
            owner,
            text,
            author: self.member.clone(),
            at: majlis_store::now(),
            room: Some(self.room.clone()),
            audience: self.scope.audience.clone(),
            is_withheld: self.is_on_trial,
        };
        self.app.store.save_memory(&memory, Some(&self.run), replaced.map(|old| old.id.as_str())).await?;
        let when = if self.is_on_trial { "once this run has passed its checks" } else { "from the next run on" };
        let instead = replaced.map(|old| format!(", in place of: {}", old.text)).unwrap_or(".".into());
        Ok(format!("Kept as {}. It counts {when}{instead}", short_id(&memory)))
    }

    async fn search(&self, query: String) -> Result<String, Problem> {
        let found = self.app.search_among(self.app.store.memories_in(&self.scope, None).await?, query, HITS).await?;
        Ok(if found.is_empty() { "[No entry matches.]".into() } else { lines(found.iter()) })
    }
}

/// For the end of a system prompt. `memories` are latest first.
pub(crate) fn snapshot(memories: &[Memory]) -> String {
    let shown: Vec<_> =
        memories.iter().zip(fit_in_prompt(memories)).filter_map(|(memory, fits)| fits.then_some(memory)).collect();
    let of_kind = |is_profile| {
        let entries = lines(shown.iter().rev().copied().filter(|memory| memory.owner.is_none() == is_profile));
        if entries.is_empty() { "Nothing yet.".into() } else { entries }
    };
    let older = if shown.len() < memories.len() { " There are older entries, which search_memory finds." } else { "" };
    fill(
        include_str!("prompts/memory.md"),
        &[("older", older), ("profile", &of_kind(true)), ("notes", &of_kind(false))],
    )
}

/// What the user wrote comes first, and then the latest.
fn fit_in_prompt(memories: &[Memory]) -> Vec<bool> {
    let (mut used, mut fits) = (HashMap::<_, usize>::new(), vec![false; memories.len()]);
    let mut order: Vec<_> = memories.iter().enumerate().filter(|(_, memory)| !memory.is_withheld).collect();
    order.sort_by_key(|(_, memory)| memory.author != Member::User);
    for (index, memory) in order {
        let used = used.entry((&memory.owner, &memory.audience)).or_default();
        *used += memory.text.chars().count();
        fits[index] = *used <= if memory.owner.is_none() { PROFILE_CAP } else { NOTES_CAP };
    }
    fits
}

fn lines<'a>(memories: impl Iterator<Item = &'a Memory>) -> String {
    let line =
        |memory: &Memory| format!("- [{}] {}: {}", short_id(memory), local_time(memory.at, "%Y-%m-%d"), memory.text);
    memories.map(line).collect::<Vec<_>>().join("\n")
}

fn short_id(memory: &Memory) -> &str {
    memory.id.get(memory.id.len().saturating_sub(ID_SHOWN)..).unwrap_or_default()
}

/// On one line, so that no entry can pass for another, or for a heading.
fn checked(text: &str) -> Result<String, Problem> {
    let text = one_line(text);
    match text.chars().count() {
        0 => Err(Problem::NotRemembered { detail: "it is empty".into() }),
        1..=LONGEST_ENTRY => Ok(text),
        _ => Err(Problem::NotRemembered {
            detail: format!("it is over {LONGEST_ENTRY} characters; shorten it, or split it"),
        }),
    }
}

impl App {
    pub(crate) async fn list_memories(&self, query: String) -> Result<Vec<MemoryEntry>, Problem> {
        let mut memories = self.store.all_memories().await?;
        let fitting: HashMap<_, _> =
            memories.iter().map(|memory| memory.id.clone()).zip(fit_in_prompt(&memories)).collect();
        if !query.trim().is_empty() {
            memories = self.search_among(memories, query, HITS_FOR_THE_USER).await?;
        }
        let mut entries = Vec::new();
        for memory in memories {
            let room_title = match &memory.room {
                Some(room) => self.store.room(room).await.ok().map(|room| room.title),
                None => None,
            };
            entries.push(MemoryEntry { is_in_prompt: fitting[&memory.id], room_title, memory });
        }
        Ok(entries)
    }

    /// What the user writes is their own word, and is not scanned.
    pub(crate) async fn write_memory(&self, id: Option<String>, text: &str) -> Result<(), Problem> {
        let (text, author, at) = (checked(text)?, Member::User, majlis_store::now());
        let memory = match id {
            Some(id) => Memory { text, author, at, is_withheld: false, ..self.memory(&id).await? },
            None => Memory {
                id: MessageId::generate().0,
                owner: None,
                text,
                author,
                at,
                room: None,
                audience: None,
                is_withheld: false,
            },
        };
        self.store.save_memory(&memory, None, None).await?;
        self.purge_memories().await
    }

    pub(crate) async fn forget(&self, id: &str) -> Result<(), Problem> {
        self.store.delete_memory(&self.memory(id).await?.id).await?;
        self.purge_memories().await
    }

    /// Takes old wordings out of the index.
    async fn purge_memories(&self) -> Result<(), Problem> {
        if self.index_folder(Shelf::Memory).exists() { self.index_memories().await } else { Ok(()) }
    }

    pub async fn memory_markdown(&self) -> Result<String, Problem> {
        let mut entries = self.list_memories(String::new()).await?;
        entries.sort_by_key(|entry| (entry.memory.owner.as_ref().map(Member::to_string), entry.memory.at));
        let mut page = "# Memory\n".to_owned();
        for of_owner in entries.chunk_by(|a, b| a.memory.owner == b.memory.owner) {
            let heading =
                of_owner[0].memory.owner.as_ref().map_or("Your profile".into(), |owner| format!("Notes of {owner}"));
            page += &format!("\n## {}\n\n", literal(&heading));
            for entry in of_owner {
                page += &format!("- {} ({})\n", literal(&entry.memory.text), literal(&origin_in_words(entry)));
            }
        }
        Ok(page)
    }

    /// By its id, or the end of that as lists show it.
    async fn memory(&self, id: &str) -> Result<Memory, Problem> {
        let found =
            self.store.all_memories().await?.into_iter().find(|memory| memory.id == id || short_id(memory) == id);
        found.ok_or_else(|| Problem::file(id, "there is no such entry in the memory"))
    }

    /// The index only ranks. What may be seen is the list that the store gave.
    async fn search_among(&self, memories: Vec<Memory>, query: String, limit: u32) -> Result<Vec<Memory>, Problem> {
        if memories.is_empty() {
            return Ok(memories);
        }
        let settings = self.settings.load()?;
        self.index_memories().await?;
        self.embed_in_passing(Shelf::Memory, &settings).await;
        let mut by_id: HashMap<_, _> = memories.into_iter().map(|memory| (memory.id.clone(), memory)).collect();
        let ids: std::collections::HashSet<_> = by_id.keys().cloned().collect();
        // Others' entries may rank first, so all are ranked.
        let hits =
            self.search_shelf(Shelf::Memory, &settings, query, u32::MAX, move |hit| ids.contains(&hit.source)).await?;
        Ok(hits.iter().filter_map(|hit| by_id.remove(&hit.source)).take(limit as usize).collect())
    }

    async fn index_memories(&self) -> Result<(), Problem> {
        let memories = self.store.all_memories().await?;
        let sources = memories.iter().map(|memory| (memory.id.clone(), memory.at.to_string())).collect();
        let texts: HashMap<_, _> = memories.into_iter().map(|memory| (memory.id, memory.text)).collect();
        self.with_index(Shelf::Memory, move |app, index| {
            let read = |id: &str| Document {
                sections: vec![Section { place: String::new(), text: texts[id].clone() }],
                ..Document::default()
            };
            index
                .update(
                    Update { sources, covers: &|_| true, read: &read, insists: true, purges: true },
                    &Progress::quiet(app, None),
                )
                .map(drop)
        })
        .await
    }
}

pub fn origin_in_words(MemoryEntry { memory, room_title, .. }: &MemoryEntry) -> String {
    let room = room_title.as_ref().map(|title| format!(", in \"{title}\""));
    let audience = memory.audience.as_ref().map(|audience| format!(", for {audience}"));
    let withheld = memory.is_withheld.then(|| ", withheld as its run has not passed its checks".to_owned());
    let more: String = [room, audience, withheld].into_iter().flatten().collect();
    format!("{}: by {}, {}{more}", short_id(memory), memory.author, local_time(memory.at, "%Y-%m-%d"))
}
