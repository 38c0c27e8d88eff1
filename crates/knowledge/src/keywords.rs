//! BM25, in time that hardly grows with the index: the query's rarest terms choose the candidates, and all
//! its terms score them.

use std::collections::BTreeSet;

use tantivy::collector::TopDocs;
use tantivy::query::{BooleanQuery, EnableScoring, Query, TermQuery};
use tantivy::schema::IndexRecordOption::WithFreqs;
use tantivy::{DocAddress, Searcher, Term};

use crate::terms::Terms;
use crate::{Failure, Index};

pub(crate) const PIECE_WEIGHT: f32 = 0.3;
const MOST_TERMS: usize = 128;
/// Terms choose candidates until they occur in this many passages together.
const POSTINGS: u64 = 4000;
const FEWEST_CHOOSERS: usize = 2;
const FEWEST_CANDIDATES: usize = 128;

impl Index {
    /// Best first, each with the share of the query that it holds, by weight. About 1 is all of it.
    pub(crate) fn by_keywords(
        &self,
        searcher: &Searcher,
        query: &str,
        limit: usize,
    ) -> Result<Vec<(u32, f32)>, Failure> {
        let Terms { words, pieces } = Terms::of(query);
        let (mut terms, mut whole) = (Vec::new(), 0.0);
        let all = searcher.segment_readers().iter().map(|segment| segment.max_doc() as f32).sum::<f32>();
        for (field, list, weight) in [(self.fields.words, words, 1.0), (self.fields.pieces, pieces, PIECE_WEIGHT)] {
            for text in list.split_whitespace().take(MOST_TERMS).collect::<BTreeSet<_>>() {
                let term = Term::from_field_text(field, text);
                let frequency = searcher.doc_freq(&term)?;
                whole += weight * (1.0 + (all - frequency as f32 + 0.5) / (frequency as f32 + 0.5)).ln();
                terms.extend((frequency > 0).then(|| (frequency, weight, TermQuery::new(term, WithFreqs))));
            }
        }
        terms.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let mut postings = 0;
        let choosers = terms.iter().enumerate().filter(|(number, (frequency, ..))| {
            let chooses = *number < FEWEST_CHOOSERS || postings + frequency <= POSTINGS;
            postings += if chooses { *frequency } else { 0 };
            chooses
        });
        let choosers = choosers.map(|(_, (_, weight, term))| {
            Box::new(tantivy::query::BoostQuery::new(Box::new(term.clone()), *weight)) as Box<dyn Query>
        });
        let chosen = TopDocs::with_limit(limit.max(FEWEST_CANDIDATES)).order_by_score();
        let chosen = searcher.search(&BooleanQuery::union(choosers.collect()), &chosen)?;
        let mut candidates: Vec<(DocAddress, f32)> = chosen.into_iter().map(|(_, address)| (address, 0.0)).collect();
        candidates.sort_by_key(|(address, _)| *address);
        for (_, weight, term) in &terms {
            let scoring = term.weight(EnableScoring::enabled_from_searcher(searcher))?;
            for of_segment in candidates.chunk_by_mut(|a, b| a.0.segment_ord == b.0.segment_ord) {
                let mut scorer = scoring.scorer(searcher.segment_reader(of_segment[0].0.segment_ord), *weight)?;
                for (DocAddress { doc_id, .. }, score) in of_segment {
                    if scorer.doc() <= *doc_id && scorer.seek(*doc_id) == *doc_id {
                        *score += scorer.score();
                    }
                }
            }
        }
        let mut found = Vec::new();
        for of_segment in candidates.chunk_by(|a, b| a.0.segment_ord == b.0.segment_ord) {
            let ids = searcher.segment_reader(of_segment[0].0.segment_ord).fast_fields().u64("id")?;
            found.extend(
                of_segment.iter().filter_map(|(at, score)| Some((ids.first(at.doc_id)? as u32, score / whole))),
            );
        }
        found.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        found.truncate(limit);
        Ok(found)
    }
}
