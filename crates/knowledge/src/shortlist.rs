//! Ranks a list that is too short to be worth an index, such as skills or tools by their descriptions.

use std::collections::HashSet;

use crate::keywords::PIECE_WEIGHT;
use crate::terms::Terms;

/// The places of the texts that share a term with the query, best first. Rarer terms count for more.
pub fn shortlist(query: &str, texts: impl IntoIterator<Item = String>, limit: usize) -> Vec<usize> {
    let (query, texts) = (Terms::of(query), texts.into_iter().map(|text| Terms::of(&text)).collect::<Vec<_>>());
    let mut scores = vec![0f32; texts.len()];
    let mut add = |list: fn(&Terms) -> &str, weight: f32| {
        let held: Vec<HashSet<_>> = texts.iter().map(|terms| list(terms).split_whitespace().collect()).collect();
        for term in list(&query).split_whitespace() {
            let holders: Vec<_> = (0..held.len()).filter(|place| held[*place].contains(term)).collect();
            let rarity = (1.0 + held.len() as f32 / holders.len() as f32).ln();
            holders.into_iter().for_each(|place| scores[place] += weight * rarity);
        }
    };
    add(|terms| &terms.words, 1.0);
    add(|terms| &terms.pieces, PIECE_WEIGHT);
    let mut places: Vec<_> = (0..scores.len()).filter(|place| scores[*place] > 0.0).collect();
    places.sort_by(|a, b| scores[*b].total_cmp(&scores[*a]));
    places.truncate(limit);
    places
}
