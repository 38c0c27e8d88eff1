//! Reciprocal rank fusion, in which each channel's vote weighs as much as that channel is sure of it. Plain
//! fusion would let keywords that match almost nothing outvote a clear match of meaning, and the reverse.

use std::collections::HashMap;

use crate::{Embedder, Failure, Hit, Index};

const RANK_OFFSET: f32 = 61.0;
const MEANING_WEIGHT: f32 = 0.7;
/// Texts that have nothing to do with each other come about this close.
const CHANCE_LIKENESS: f32 = 0.15;
const FEWEST_CANDIDATES: usize = 50;

impl Index {
    /// The best hits that are `wanted`. With no embedder, keywords alone decide.
    pub fn search(
        &self,
        query: &str,
        limit: usize,
        embedder: Option<&dyn Embedder>,
        wanted: &dyn Fn(&Hit) -> bool,
    ) -> Result<Vec<Hit>, Failure> {
        let (searcher, depth) = (self.searcher()?, (limit * 2).max(FEWEST_CANDIDATES));
        let keywords = self.by_keywords(&searcher, query, depth)?;
        let mut meaning = match embedder.filter(|_| query.contains(char::is_alphanumeric)) {
            Some(embedder) => self.by_meaning(embedder, query, depth, keywords.iter().map(|(id, _)| *id))?,
            None => Vec::new(),
        };
        // A passage that has no vector yet is not to lose by that, so it counts as the next best match does.
        let likeness: HashMap<_, _> = meaning.iter().copied().collect();
        let usual =
            keywords.iter().find_map(|(id, _)| likeness.get(id)).or(meaning.first().map(|(_, best)| best)).copied();
        let waiting = keywords.iter().filter(|(id, _)| !likeness.contains_key(id));
        meaning.extend(waiting.filter_map(|(id, _)| Some((*id, usual?))));
        meaning.retain(|(_, likeness)| *likeness > CHANCE_LIKENESS);
        meaning.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut votes = HashMap::<u32, f32>::new();
        for (weight, ranking) in [(1.0, keywords), (MEANING_WEIGHT, meaning)] {
            for (rank, (id, confidence)) in ranking.into_iter().enumerate() {
                *votes.entry(id).or_default() += weight * confidence / (RANK_OFFSET + rank as f32);
            }
        }
        let mut ranking: Vec<_> = votes.into_iter().collect();
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let hits = ranking
            .into_iter()
            .filter_map(|(id, score)| Some(self.hit(&searcher, id).transpose()?.map(|hit| Hit { score, ..hit })));
        hits.filter(|hit| hit.as_ref().map_or(true, wanted)).take(limit).collect()
    }
}
