//! A page as its ruled tables and the text around them.

use std::collections::BTreeMap;

use super::blocks::{self, Block};
use super::glyphs::{Glyph, Glyphs, Kind};
use super::lines;
use super::rules::Grid;
use crate::markdown;

/// The height of a small letter's middle, in ems.
const MIDDLE: f32 = 0.3;
const LINES_OF_A_LIST: usize = 3;

pub fn of(glyphs: &Glyphs, grids: &[Grid]) -> Vec<Block> {
    let from_the_right = lines::is_mostly_right_to_left(glyphs, &glyphs.all);
    let mut is_in_table = vec![false; glyphs.all.len()];
    // By the glyph that each begins with.
    let mut tables = BTreeMap::new();
    for grid in grids {
        let place = |(index, glyph): (usize, &Glyph)| {
            let is_free = glyph.degrees == 0 && !is_in_table[index];
            Some((
                index,
                is_free
                    .then(|| grid.cell_at(glyph.left.midpoint(glyph.right), glyph.baseline + glyph.size * MIDDLE))??,
            ))
        };
        let placed: Vec<_> = glyphs.all.iter().enumerate().filter_map(place).collect();
        if let Some(table) = table(glyphs, &placed, grid.columns()) {
            placed.iter().for_each(|(index, _)| is_in_table[*index] = true);
            tables.insert(placed[0].0, table);
        }
    }
    let (mut all, mut prose) = (Vec::new(), Vec::new());
    for (index, glyph) in glyphs.all.iter().enumerate() {
        if !is_in_table[index] {
            prose.push(glyph.clone());
        } else if let Some(table) = tables.remove(&index) {
            all.extend(blocks::of(lines::of(glyphs, &std::mem::take(&mut prose), from_the_right)));
            all.push(table);
        }
    }
    all.extend(blocks::of(lines::of(glyphs, &prose, from_the_right)));
    all
}

/// `placed` gives glyphs by their index, each with its row and column. Nothing if they do not make a table.
fn table(glyphs: &Glyphs, placed: &[(usize, (usize, usize))], columns: usize) -> Option<Block> {
    let mut cells = BTreeMap::<_, Vec<Glyph>>::new();
    for (index, cell) in placed {
        cells.entry(*cell).or_default().push(glyphs.all[*index].clone());
    }
    cells.retain(|_, own| own.iter().any(|glyph| glyph.kind == Kind::Ink));
    let size = cells.values().next_back()?.first()?.size;
    let from_the_right = lines::is_mostly_right_to_left(glyphs, cells.values().flatten());
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    for ((row, column), own) in &cells {
        let column = if from_the_right { columns - 1 - column } else { *column };
        rows.entry(*row).or_insert_with(|| vec![String::new(); columns])[column] =
            blocks::in_cell(&lines::of(glyphs, own, from_the_right));
    }
    let rows: Vec<_> = rows.into_values().collect();
    let count = |row: &[String], least_lines| row.iter().filter(|cell| cell.lines().count() >= least_lines).count();
    // The grid of a chart is nearly empty. A statement rules its columns but not its rows, which its lines then are.
    let is_table = rows.iter().filter(|row| count(row, 1) > 1).count() > 1
        && cells.len() * 3 >= rows.len() * columns
        && rows.iter().all(|row| count(row, LINES_OF_A_LIST) < 2);
    is_table.then(|| Block { text: markdown::table(&rows), size, may_be_heading: false })
}
