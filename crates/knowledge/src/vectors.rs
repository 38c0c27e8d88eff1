//! One space of vectors for each model, in arroy. The one that searches use stays until the next is complete.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use arroy::distances::Cosine;
use heed::{CommitOrAbort, Env, WithoutTls};
use rand::{SeedableRng, rngs::StdRng};

use crate::passages::{MOST_WINDOWS, windows};
use crate::{Failure, Index, Watcher};

/// Address space, not disk.
const LARGEST_SPACE: usize = 256 << 30;
const TREES: usize = 12;
/// How many vectors a search compares. A smaller space is searched exactly.
const COMPARED: usize = 6000;
const PASSAGES_A_CALL: usize = 8;
const COMMIT_EVERY: Duration = Duration::from_secs(5);
/// A passage's likeness is that of its best window, and for this much that of its whole.
const WHOLE_SHARE: f32 = 0.3;
const WINDOWS: u32 = MOST_WINDOWS as u32;

pub trait Embedder: Send + Sync {
    /// Vectors are only ever compared under one name.
    fn name(&self) -> &str;

    fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>, Failure>;
}

pub(crate) struct Spaces {
    folder: PathBuf,
    /// LMDB allows a process one handle on each.
    open: Mutex<HashMap<PathBuf, Space>>,
}

#[derive(Clone)]
struct Space {
    env: Env<WithoutTls>,
    database: arroy::Database<'static, Cosine>,
}

impl Spaces {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, open: Mutex::default() }
    }

    fn path(&self, model: &str) -> PathBuf {
        self.folder.join(format!("{:016x}", xxhash_rust::xxh3::xxh3_64(model.as_bytes())))
    }

    fn get(&self, model: &str) -> Result<Space, Failure> {
        let (path, mut open) = (self.path(model), self.open());
        if let Some(space) = open.get(&path) {
            return Ok(space.clone());
        }
        fs::create_dir_all(&path)?;
        let mut options = heed::EnvOpenOptions::new().read_txn_without_tls();
        // SAFETY: the file is in Majlis's own folder, and is only ever changed through LMDB.
        #[expect(unsafe_code, reason = "LMDB maps its file")]
        let env = unsafe { options.map_size(LARGEST_SPACE).open(&path) }?;
        let create = env.create_databases_and_commit(env.write_txn()?, |opener, txn| -> heed::Result<_> {
            opener.create_database(txn, None).map(CommitOrAbort::<_, ()>::Commit)
        });
        let space = Space { database: create?.unwrap_commit(), env };
        Ok(open.entry(path).or_insert(space).clone())
    }

    fn activate(&self, model: &str) -> Result<(), Failure> {
        let next = self.folder.join("model.next");
        fs::write(&next, model)?;
        fs::rename(next, self.folder.join("model"))?;
        let kept = self.path(model);
        self.open().retain(|path, _| *path == kept);
        let others = fs::read_dir(&self.folder)?
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.is_dir() && *path != kept);
        // One that is still open elsewhere goes the next time.
        others.for_each(|path| drop(fs::remove_dir_all(path)));
        Ok(())
    }

    fn open(&self) -> MutexGuard<'_, HashMap<PathBuf, Space>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Space {
    /// Nothing while it is empty.
    fn reader<'t>(&self, txn: &'t heed::RoTxn) -> Result<Option<arroy::Reader<'t, Cosine>>, Failure> {
        match arroy::Reader::open(txn, 0, self.database) {
            Err(arroy::Error::MissingMetadata(_)) => Ok(None),
            other => Ok(Some(other?)),
        }
    }

    /// Its items, and the length of their vectors.
    fn contents(&self) -> Result<(Vec<u32>, Option<usize>), Failure> {
        let txn = self.env.read_txn()?;
        let reader = self.reader(&txn)?;
        Ok(reader.map(|reader| (reader.item_ids().iter().collect(), Some(reader.dimensions()))).unwrap_or_default())
    }

    fn change(&self, length: usize, removed: &[u32], added: &[(u32, Vec<f32>)]) -> Result<(), Failure> {
        let (mut txn, writer) = (self.env.write_txn()?, arroy::Writer::new(self.database, 0, length));
        removed.iter().try_for_each(|item| writer.del_item(&mut txn, *item).map(drop))?;
        added.iter().try_for_each(|(item, vector)| writer.add_item(&mut txn, *item, vector))?;
        writer.builder(&mut StdRng::seed_from_u64(0)).n_trees(TREES).build(&mut txn)?;
        Ok(txn.commit()?)
    }
}

impl Index {
    /// The model that a query must be embedded with.
    pub fn model(&self) -> Option<String> {
        fs::read_to_string(self.spaces.folder.join("model")).ok()
    }

    /// How many passages have vectors of this model, and how many there are.
    pub fn embedded(&self, model: &str) -> Result<(u64, u64), Failure> {
        let passages = self.passage_ids(&self.searcher()?)?;
        let items = if self.spaces.path(model).exists() { self.spaces.get(model)?.contents()?.0 } else { Vec::new() };
        let done = passages.iter().filter(|id| items.binary_search(&(**id * WINDOWS)).is_ok()).count();
        Ok((done as u64, passages.len() as u64))
    }

    /// Gives vectors to the passages that have none. It goes on from wherever it was cut off.
    /// The model is loaded only if there is any to give.
    pub fn embed(
        &self,
        model: &str,
        load: &dyn Fn() -> Result<Arc<dyn Embedder>, Failure>,
        waits: bool,
        watcher: &dyn Watcher,
    ) -> Result<(), Failure> {
        let Some(_alone) = self.lock("vectors", waits, watcher)? else { return Ok(()) };
        let (space, searcher) = (self.spaces.get(model)?, self.searcher()?);
        let (passages, (items, mut length)) = (self.passage_ids(&searcher)?, space.contents()?);
        let mut gone: Vec<_> =
            items.iter().copied().filter(|item| passages.binary_search(&(item / WINDOWS)).is_err()).collect();
        let missing: Vec<_> = passages.iter().filter(|id| items.binary_search(&(**id * WINDOWS)).is_err()).collect();
        let embedder = (!missing.is_empty()).then(load).transpose()?;
        let mut calls = missing.chunks(PASSAGES_A_CALL).peekable();
        let mut done = passages.len() - missing.len();
        loop {
            let (mut added, mut failure, deadline) = (Vec::new(), None, Instant::now() + COMMIT_EVERY);
            while let Some(embedder) = &embedder
                && let Some(call) =
                    calls.next_if(|_| failure.is_none() && Instant::now() < deadline && !watcher.is_cancelled())
            {
                watcher.progress(done as u64, passages.len() as u64);
                let mut vectors_of = |ids: &[&u32]| {
                    let (mut items, mut texts) = (Vec::new(), Vec::new());
                    for id in ids {
                        let windows = self.hit(&searcher, **id)?.map(|hit| windows(&hit.text)).unwrap_or_default();
                        items.extend((**id * WINDOWS..).take(windows.len()));
                        texts.extend(windows);
                    }
                    added.extend(items.into_iter().zip(embed_checked(&**embedder, &texts, &mut length)?));
                    Ok::<_, Failure>(())
                };
                // One passage that a provider refuses must not hold up the rest. It is still found by its words.
                failure = vectors_of(call).err().filter(|_| {
                    call.len() == 1
                        || call.chunks(1).filter(|one| !watcher.is_cancelled() && vectors_of(one).is_ok()).count() == 0
                });
                done += call.len();
            }
            if let Some(length) = length.filter(|_| !added.is_empty() || !gone.is_empty()) {
                space.change(length, &std::mem::take(&mut gone), &added)?;
            }
            let (is_complete, active) = (failure.is_none() && calls.peek().is_none(), self.model());
            if active.as_deref() != Some(model) && (is_complete || (active.is_none() && !added.is_empty())) {
                self.spaces.activate(model)?;
            }
            if is_complete || failure.is_some() || watcher.is_cancelled() {
                return failure.map_or(Ok(()), Err);
            }
        }
    }

    /// The likeness to the query of the nearest passages, and of `others` that have vectors.
    pub(crate) fn by_meaning(
        &self,
        embedder: &dyn Embedder,
        query: &str,
        limit: usize,
        others: impl Iterator<Item = u32>,
    ) -> Result<Vec<(u32, f32)>, Failure> {
        let space = self.spaces.get(embedder.name())?;
        let txn = space.env.read_txn()?;
        let Some(reader) = space.reader(&txn)? else { return Ok(Vec::new()) };
        let query = embed_checked(embedder, &[query.to_owned()], &mut Some(reader.dimensions()))?.concat();
        let count = reader.n_items() as usize;
        let compared = NonZeroUsize::MIN.saturating_add(if count <= COMPARED { count * TREES } else { COMPARED });
        let nearest = reader.nns(limit * 2).search_k(compared).by_vector(&txn, &query)?;
        let mut found = Vec::new();
        for id in nearest.into_iter().map(|(item, _)| item / WINDOWS).chain(others).collect::<BTreeSet<_>>() {
            let items = (id * WINDOWS..(id + 1) * WINDOWS).take_while(|item| reader.item_ids().contains(*item));
            let vectors =
                items.filter_map(|item| reader.item_vector(&txn, item).transpose()).collect::<Result<Vec<_>, _>>()?;
            if let Some(best) = vectors.iter().map(|vector| dot(vector, &query)).reduce(f32::max) {
                let whole = unit((0..query.len()).map(|at| vectors.iter().map(|vector| vector[at]).sum()).collect());
                found.push((id, (1.0 - WHOLE_SHARE) * best + WHOLE_SHARE * dot(&whole, &query)));
            }
        }
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(found)
    }
}

/// Vectors of unit length, and all as long as `length`, which the first sets if need be.
fn embed_checked(
    embedder: &dyn Embedder,
    texts: &[String],
    length: &mut Option<usize>,
) -> Result<Vec<Vec<f32>>, Failure> {
    let vectors = embedder.embed(texts)?;
    if vectors.len() != texts.len() {
        return Err(format!("the model gave {} vectors for {} texts", vectors.len(), texts.len()).into());
    }
    for vector in &vectors {
        if vector.is_empty() || !vector.iter().all(|value| value.is_finite()) {
            return Err("the model gave a vector that is empty or holds no numbers".into());
        } else if *length.get_or_insert(vector.len()) != vector.len() {
            return Err("the model now gives vectors of another length than before under the same name".into());
        }
    }
    Ok(vectors.into_iter().map(unit).collect())
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn unit(vector: Vec<f32>) -> Vec<f32> {
    let length = dot(&vector, &vector).sqrt().max(f32::MIN_POSITIVE);
    vector.into_iter().map(|value| value / length).collect()
}
