//! Finds the formulas whose stored results an edit makes untrue. In doubt, a result counts as untrue.

use std::collections::HashMap;

use super::grid::Formula;
use crate::xlsx::{
    address::{Address, Region},
    formula::{self, Kind},
};

/// After this many comparisons, tracing gives up and drops every result.
const MOST_COMPARISONS: usize = 20_000_000;

pub struct Sheet<'a> {
    pub name: &'a str,
    pub formulas: &'a [Formula],
}

/// For each sheet, the cells that show a stale result.
pub fn find(sheets: &[Sheet], edited: usize, changed: impl Iterator<Item = Address>) -> Vec<Vec<Region>> {
    let by_name: HashMap<String, usize> =
        sheets.iter().zip(0..).map(|(it, index)| (it.name.to_lowercase(), index)).collect();
    let formulas: Vec<(usize, &Formula)> =
        sheets.iter().zip(0..).flat_map(|(sheet, index)| sheet.formulas.iter().map(move |it| (index, it))).collect();
    let mut readers_of_cell: HashMap<(usize, Address), Vec<usize>> = HashMap::new();
    let mut readers_of_region: Vec<Vec<(Region, usize)>> = vec![Vec::new(); sheets.len()];
    let mut reached = Vec::new();
    for (reader, &(home, formula)) in formulas.iter().enumerate() {
        let Some(inputs) = inputs(&formula.text, home, &by_name) else {
            reached.push(reader);
            continue;
        };
        for (sheet, region) in inputs {
            if region.first == region.last {
                readers_of_cell.entry((sheet, region.first)).or_default().push(reader);
            } else {
                readers_of_region[sheet].push((region, reader));
            }
        }
    }

    let mut is_stale = vec![false; formulas.len()];
    let mut pending: Vec<(usize, Region)> = changed.map(|at| (edited, Region::of(at))).collect();
    let mut comparisons = 0;
    loop {
        for reader in reached.drain(..).filter(|&reader| !std::mem::replace(&mut is_stale[reader], true)) {
            pending.push((formulas[reader].0, formulas[reader].1.results));
        }
        let Some((sheet, region)) = pending.pop() else { break };
        if region.first == region.last {
            reached.extend(readers_of_cell.remove(&(sheet, region.first)).unwrap_or_default());
        } else {
            comparisons += readers_of_cell.len();
            reached.extend(
                readers_of_cell.extract_if(|key, _| key.0 == sheet && region.contains(key.1)).flat_map(|it| it.1),
            );
        }
        comparisons += readers_of_region[sheet].len();
        reached.extend(readers_of_region[sheet].extract_if(.., |(read, _)| read.overlaps(region)).map(|it| it.1));
        if comparisons > MOST_COMPARISONS {
            is_stale.fill(true);
            break;
        }
    }

    let mut stale = vec![Vec::new(); sheets.len()];
    for (&(sheet, formula), _) in formulas.iter().zip(is_stale).filter(|(_, is_stale)| *is_stale) {
        stale[sheet].push(formula.results);
    }
    stale
}

/// The cells that a formula reads, or none if only calculating it would tell.
fn inputs(text: &str, home: usize, sheets: &HashMap<String, usize>) -> Option<Vec<(usize, Region)>> {
    let mut inputs = Vec::new();
    let mut sheet = home;
    for (kind, token) in formula::tokens(text) {
        match kind {
            Kind::Sheet => {
                let name = &token[..token.len() - 1];
                let name = name.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(name);
                sheet = *sheets.get(&name.replace("''", "'").to_lowercase())?;
            }
            Kind::Reference => inputs.push((std::mem::replace(&mut sheet, home), formula::region(token)?)),
            Kind::Function if matches!(token.to_uppercase().as_str(), "INDIRECT" | "OFFSET") => return None,
            Kind::Other if token == ":" => return None,
            Kind::Name | Kind::Unclosed => return None,
            Kind::Function | Kind::Other => sheet = home,
        }
    }
    (!text.is_empty()).then_some(inputs)
}
