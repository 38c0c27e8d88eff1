//! Brings the passages into line with their sources. Only a source whose version has changed is read.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tantivy::{IndexWriter, TantivyDocument, Term};

use crate::passages::passages;
use crate::terms::Terms;
use crate::{Failure, Hit, Index, Record, Section, Watcher};

const WRITER_MEMORY: usize = 64 << 20;
/// What is indexed so far can be searched this often.
const COMMIT_EVERY: Duration = Duration::from_secs(3);
const MOST_READERS: usize = 4;
const DWARFS: u32 = 50;

#[derive(Default)]
pub struct Document {
    /// It is found by this too, though less readily than by its text.
    pub title: String,
    pub sections: Vec<Section>,
    pub problem: Option<String>,
}

pub struct Update<'a> {
    /// Each source with its present version.
    pub sources: Vec<(String, String)>,
    /// The sources that the list is complete for. Those of them that it lacks are removed.
    pub covers: &'a dyn Fn(&str) -> bool,
    pub read: &'a (dyn Fn(&str) -> Document + Sync),
    /// The user asked for it: wait for another writer, and try again what could not be read.
    pub insists: bool,
    /// Leave no trace on disk of what has been removed, which takes time in a large index.
    pub purges: bool,
}

impl Index {
    /// Returns how many sources were read.
    pub fn update(&self, update: Update<'_>, watcher: &dyn Watcher) -> Result<u64, Failure> {
        let Some(_alone) = self.lock("words", update.insists, watcher)? else { return Ok(0) };
        let (mut known, mut stale) = (self.records()?, update.sources);
        stale.sort();
        stale.dedup_by(|a, b| a.0 == b.0);
        stale.retain(|(source, version)| {
            known.remove(source).is_none_or(|record| {
                record.version != *version || (update.insists && record.passages == 0 && record.problem.is_some())
            })
        });
        known.retain(|source, _| (update.covers)(source));
        if stale.is_empty() && known.is_empty() {
            return self.tidy(update.purges).map(|()| 0);
        }
        let mut writer: IndexWriter = self.words.writer_with_num_threads(1, WRITER_MEMORY)?;
        for source in known.keys() {
            writer.delete_term(Term::from_field_u64(self.fields.source, hash(source)));
        }
        let next_id = AtomicU64::new(self.words.load_metas()?.payload.map_or(Ok(0), |next| next.parse())?);
        let (taken, read) = (AtomicUsize::new(0), update.read);
        loop {
            let deadline = Instant::now() + COMMIT_EVERY;
            let work = || {
                while Instant::now() < deadline && !watcher.is_cancelled() {
                    let number = taken.fetch_add(1, Relaxed);
                    let Some((source, version)) = stale.get(number) else { break };
                    watcher.progress(number as u64, stale.len() as u64);
                    self.replace(&writer, source, version, read(source), &next_id)?;
                }
                Ok(())
            };
            on_all_cores(MOST_READERS, work)?;
            let mut commit = writer.prepare_commit()?;
            commit.set_payload(&next_id.load(Relaxed).to_string());
            commit.commit()?;
            if taken.load(Relaxed) >= stale.len() || watcher.is_cancelled() {
                writer.wait_merging_threads()?;
                if !watcher.is_cancelled() {
                    self.tidy(update.purges)?;
                }
                return Ok(taken.into_inner().min(stale.len()) as u64);
            }
        }
    }

    /// Each segment costs a search as much again, so one is kept apart only while it dwarfs all the smaller ones.
    /// A deleted passage is only marked so until its segment is written anew, which `purges` has done too.
    fn tidy(&self, purges: bool) -> Result<(), Failure> {
        let mut segments = self.words.searchable_segment_metas()?;
        segments.sort_by_key(|segment| std::cmp::Reverse(segment.num_docs()));
        let stays = |at: &usize| {
            let smaller: u32 = segments[at + 1..].iter().map(|segment| segment.num_docs()).sum();
            segments[*at].num_docs() / DWARFS >= smaller && !(purges && segments[*at].has_deletes())
        };
        let kept = (0..segments.len()).take_while(stays).count();
        let merged: Vec<_> = segments[kept..].iter().map(|segment| segment.id()).collect();
        if merged.is_empty() {
            return Ok(());
        }
        let mut writer: IndexWriter = self.words.writer_with_num_threads(1, WRITER_MEMORY)?;
        writer.merge(&merged).wait()?;
        // The reader holds on to the old files until it has moved on.
        self.searcher()?;
        writer.garbage_collect_files().wait()?;
        Ok(writer.wait_merging_threads()?)
    }

    fn replace(
        &self,
        writer: &IndexWriter,
        source: &str,
        version: &str,
        Document { title, sections, problem }: Document,
        next_id: &AtomicU64,
    ) -> Result<(), Failure> {
        let (fields, key, title) = (&self.fields, hash(source), Terms::of(&title));
        writer.delete_term(Term::from_field_u64(fields.source, key));
        let (mut first, mut count, mut section_start) = (None, 0, 0);
        for Section { place, text } in sections {
            for (start, text) in passages(&text) {
                let (terms, start) = (Terms::of(&text), (section_start + start) as u64);
                if terms.words.is_empty() {
                    continue;
                }
                let hit = Hit {
                    source: source.into(),
                    place: place.clone(),
                    text,
                    cite: format!("{key:x}-{start}"),
                    score: 0.0,
                };
                let mut document = TantivyDocument::new();
                document.add_u64(fields.id, next_id.fetch_add(1, Relaxed));
                document.add_u64(fields.source, key);
                document.add_u64(fields.start, start);
                document.add_text(fields.words, terms.words);
                document.add_text(fields.pieces, terms.pieces + &title.pieces + &title.words);
                document.add_text(fields.passage, serde_json::to_string(&hit)?);
                count += 1;
                match first {
                    None => first = Some(document),
                    Some(_) => drop(writer.add_document(document)?),
                }
            }
            section_start += text.len();
        }
        let record = Record { source: source.into(), version: version.into(), passages: count, problem };
        let mut first = first.unwrap_or_else(|| tantivy::doc!(fields.source => key));
        first.add_bytes(fields.record, &serde_json::to_vec(&record)?);
        writer.add_document(first)?;
        Ok(())
    }
}

/// Short enough for a model to copy into a citation, and too long for two sources to share by chance.
fn hash(source: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64(source.as_bytes()) >> 8
}

pub(crate) fn on_all_cores(most: usize, work: impl Fn() -> Result<(), Failure> + Sync) -> Result<(), Failure> {
    let count = std::thread::available_parallelism().map_or(1, usize::from).min(most);
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|_| scope.spawn(&work)).collect();
        let outcomes: Vec<_> = threads.into_iter().map(|thread| thread.join()).collect();
        outcomes.into_iter().try_for_each(|outcome| outcome.unwrap_or_else(|_| Err("a thread crashed".into())))
    })
}
