//! Passages in tantivy, and their vectors beside them. Several processes may search while one writes.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use tantivy::collector::DocSetCollector;
use tantivy::directory::MmapDirectory;
use tantivy::query::TermQuery;
use tantivy::schema::{FAST, Field, INDEXED, IndexRecordOption, STORED, Schema, TextFieldIndexing, TextOptions, Value};
use tantivy::{DocAddress, DocSet, IndexReader, ReloadPolicy, Searcher, TERMINATED, TantivyDocument, Term};

use crate::vectors::Spaces;
use crate::{Failure, Watcher};

const LOCK_PAUSE: Duration = Duration::from_millis(20);

pub struct Index {
    pub(crate) folder: PathBuf,
    /// Changes when the index is thrown away, after which ids are used again.
    generation: String,
    pub(crate) words: tantivy::Index,
    pub(crate) fields: Fields,
    pub(crate) spaces: Spaces,
    /// With the list of segments that it was opened on.
    reader: Mutex<(IndexReader, Vec<u8>)>,
}

pub(crate) struct Fields {
    /// Never used twice, so a vector cannot come to stand for other text.
    pub id: Field,
    /// A hash of the source's name.
    pub source: Field,
    pub start: Field,
    pub words: Field,
    pub pieces: Field,
    /// A `Hit`, as JSON.
    pub passage: Field,
    /// On a source's first passage, so that it is committed with them.
    pub record: Field,
}

/// What became of a source.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub source: String,
    pub version: String,
    pub passages: u64,
    /// Why it, or a part of it, was not read.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hit {
    pub source: String,
    pub place: String,
    pub text: String,
    /// Finds it again, or what then stands nearest if the source has changed.
    pub cite: String,
    /// How well it matches, on a scale that indexes share.
    #[serde(skip)]
    pub score: f32,
}

impl Index {
    pub fn open(folder: &Path) -> Result<Self, Failure> {
        let indexing = TextFieldIndexing::default().set_tokenizer("whitespace");
        let terms =
            TextOptions::default().set_indexing_options(indexing.set_index_option(IndexRecordOption::WithFreqs));
        let mut schema = Schema::builder();
        let fields = Fields {
            id: schema.add_u64_field("id", INDEXED | FAST),
            source: schema.add_u64_field("source", INDEXED),
            start: schema.add_u64_field("start", FAST),
            words: schema.add_text_field("words", terms.clone()),
            pieces: schema.add_text_field("pieces", terms),
            passage: schema.add_text_field("passage", STORED),
            record: schema.add_bytes_field("record", FAST),
        };
        fs::create_dir_all(folder)?;
        let _alone = lock(folder, "opening", || true)?;
        fs::create_dir_all(folder.join("words"))?;
        let words = tantivy::Index::open_or_create(MmapDirectory::open(folder.join("words"))?, schema.build())?;
        let reader = words.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?;
        let (spaces, reader) = (Spaces::new(folder.join("vectors")), Mutex::new((reader, Vec::new())));
        Ok(Self { folder: folder.to_owned(), generation: generation(folder), words, fields, spaces, reader })
    }

    /// Throws away the index in a folder, which may be too damaged to open.
    pub fn discard(folder: &Path) -> Result<(), Failure> {
        let mut locks = Vec::new();
        for name in ["words", "vectors", "opening"] {
            locks.push(lock(folder, name, || name == "opening")?.ok_or("another Majlis process is indexing")?);
        }
        fs::write(folder.join("generation"), format!("{:?}", SystemTime::now()))?;
        let parts = ["words", "vectors"].map(|part| folder.join(part));
        Ok(parts.iter().filter(|part| part.exists()).try_for_each(fs::remove_dir_all)?)
    }

    /// It has been thrown away, and must be opened anew.
    pub fn is_discarded(&self) -> bool {
        generation(&self.folder) != self.generation
    }

    /// Makes this the one writer of the words, or of the vectors.
    pub(crate) fn lock(&self, part: &str, waits: bool, watcher: &dyn Watcher) -> Result<Option<File>, Failure> {
        let goes_on = || {
            if waits {
                watcher.progress(0, 0);
            }
            waits && !watcher.is_cancelled()
        };
        Ok(lock(&self.folder, part, goes_on)?.filter(|_| !self.is_discarded()))
    }

    pub fn records(&self) -> Result<HashMap<String, Record>, Failure> {
        let mut records = HashMap::new();
        for segment in self.searcher()?.segment_readers() {
            let Some(column) = segment.fast_fields().bytes("record")? else { continue };
            // In the dictionary's own order, which is read in one pass.
            let mut ordinals: Vec<_> = segment.doc_ids_alive().flat_map(|doc| column.term_ords(doc)).collect();
            ordinals.sort_unstable();
            column.dictionary().sorted_ords_to_term_cb(&ordinals, |bytes| {
                // A source whose record is lost is read again.
                records
                    .extend(serde_json::from_slice(bytes).ok().map(|record: Record| (record.source.clone(), record)));
            })?;
        }
        Ok(records)
    }

    pub fn cited(&self, cite: &str) -> Result<Option<Hit>, Failure> {
        Ok(self.onward(cite, 1)?.pop())
    }

    /// The cited passage and those that follow it in its source.
    pub fn onward(&self, cite: &str, limit: usize) -> Result<Vec<Hit>, Failure> {
        let parts = cite.split_once('-').map(|(source, start)| (u64::from_str_radix(source, 16), start.parse::<u64>()));
        let Some((Ok(source), Ok(start))) = parts else { return Ok(Vec::new()) };
        let searcher = self.searcher()?;
        let query = TermQuery::new(Term::from_field_u64(self.fields.source, source), IndexRecordOption::Basic);
        let placed = |address: DocAddress| {
            let starts = searcher.segment_reader(address.segment_ord).fast_fields().u64("start").ok()?;
            Some((starts.first(address.doc_id)?, address))
        };
        let mut all: Vec<_> = searcher.search(&query, &DocSetCollector)?.into_iter().filter_map(placed).collect();
        all.sort_unstable();
        let nearest = (0..all.len()).min_by_key(|index| all[*index].0.abs_diff(start)).unwrap_or(0);
        all[nearest..].iter().take(limit).map(|(_, address)| self.hit_at(&searcher, *address)).collect()
    }

    pub(crate) fn searcher(&self) -> Result<Searcher, Failure> {
        let segments = fs::read(self.folder.join("words/meta.json"))?;
        let (reader, opened_on) = &mut *self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        if *opened_on != segments {
            reader.reload()?;
            *opened_on = segments;
        }
        Ok(reader.searcher())
    }

    /// Nothing, if the passage has been deleted.
    pub(crate) fn hit(&self, searcher: &Searcher, id: u32) -> Result<Option<Hit>, Failure> {
        let term = Term::from_field_u64(self.fields.id, id.into());
        for (ordinal, segment) in (0..).zip(searcher.segment_readers()) {
            let postings = segment.inverted_index(self.fields.id)?.read_postings(&term, IndexRecordOption::Basic)?;
            if let Some(doc) =
                postings.map(|found| found.doc()).filter(|doc| *doc != TERMINATED && !segment.is_deleted(*doc))
            {
                return self.hit_at(searcher, DocAddress::new(ordinal, doc)).map(Some);
            }
        }
        Ok(None)
    }

    /// In rising order.
    pub(crate) fn passage_ids(&self, searcher: &Searcher) -> Result<Vec<u32>, Failure> {
        let mut ids = Vec::new();
        for segment in searcher.segment_readers() {
            let column = segment.fast_fields().column_opt::<u64>("id")?;
            ids.extend(segment.doc_ids_alive().filter_map(|doc| Some(column.as_ref()?.first(doc)? as u32)));
        }
        ids.sort_unstable();
        Ok(ids)
    }

    fn hit_at(&self, searcher: &Searcher, address: DocAddress) -> Result<Hit, Failure> {
        let document: TantivyDocument = searcher.doc(address)?;
        let json = document.get_first(self.fields.passage).and_then(|value| value.as_str());
        Ok(serde_json::from_str(json.unwrap_or_default())?)
    }
}

/// Held until it is dropped. Nothing, if another holds it for as long as `waits` says to wait.
fn lock(folder: &Path, name: &str, waits: impl Fn() -> bool) -> Result<Option<File>, Failure> {
    let file = File::options().create(true).append(true).open(folder.join(format!("{name}.lock")))?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(fs::TryLockError::WouldBlock) if waits() => std::thread::sleep(LOCK_PAUSE),
            Err(fs::TryLockError::WouldBlock) => return Ok(None),
            Err(fs::TryLockError::Error(cause)) => return Err(cause.into()),
        }
    }
}

fn generation(folder: &Path) -> String {
    fs::read_to_string(folder.join("generation")).unwrap_or_default()
}
