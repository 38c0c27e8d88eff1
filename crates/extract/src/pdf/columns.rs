//! Lines whose cells stand under each other: a table, or columns of prose that were drawn across the page.

use super::lines::{Cell, Line};

/// In ems.
const FARTHEST_ROW: f32 = 4.0;
const NARROWEST_PROSE: f32 = 13.0;

/// The lines at the start of a page's remainder that share their columns.
pub struct Columns<'a> {
    pub lines: &'a [Line],
    /// The left and right edge of each, from the left.
    edges: Vec<(f32, f32)>,
}

impl<'a> Columns<'a> {
    pub fn at_start_of(lines: &'a [Line]) -> Self {
        let (mut edges, mut count) = (Vec::new(), 0);
        for (index, line) in lines.iter().enumerate() {
            let is_next_row = |above: &Line| {
                above.degrees == line.degrees
                    && (0.0..line.size * FARTHEST_ROW).contains(&(above.baseline - line.baseline))
            };
            if line.cells.len() < 2 || !lines[..index].last().is_none_or(is_next_row) {
                break;
            }
            let Some(widened) = widened(&edges, line) else { break };
            (edges, count) = (widened, index + 1);
        }
        Self { lines: &lines[..count], edges }
    }

    /// Columns of one width, nearly all of whose lines are full.
    pub fn is_prose(&self) -> bool {
        let widest = self.edges.iter().map(|(left, right)| right - left).fold(0.0, f32::max);
        let is_full = |cell: &&Cell| cell.right - cell.left > widest * 0.8;
        self.lines.len() >= 4
            && widest > self.lines[0].size * NARROWEST_PROSE
            && self.cells().filter(is_full).count() * 10 >= self.lines.len() * self.edges.len() * 7
    }

    pub fn is_table(&self) -> bool {
        let (rows, columns) = (self.lines.len(), self.edges.len());
        let has_only_labels = |column| self.column(column).all(|(_, cell)| super::blocks::is_list_label(&cell.text));
        rows >= if columns > 2 { 2 } else { 3 }
            && self.cells().count() * 3 >= rows * columns * 2
            && (columns > 2 || !(0..columns).any(has_only_labels))
    }

    pub fn rows(&self) -> Vec<Vec<String>> {
        let row = |line: &Line| {
            let text = |column| line.cells.iter().find(|cell| column_of(&self.edges, cell) == column);
            self.reading_order().map(|column| text(column).map(|cell| cell.text.clone()).unwrap_or_default()).collect()
        };
        self.lines.iter().map(row).collect()
    }

    /// The lines of one column after another.
    pub fn untangled(&self) -> Vec<Line> {
        let own_line =
            |(line, cell): (&Line, &Cell)| Line { cells: vec![Cell { text: cell.text.clone(), ..*cell }], ..*line };
        self.reading_order().flat_map(|column| self.column(column)).map(own_line).collect()
    }

    fn reading_order(&self) -> impl Iterator<Item = usize> {
        let from_the_right = self.lines.iter().filter(|line| line.is_right_to_left).count() * 2 > self.lines.len();
        let count = self.edges.len();
        (0..count).map(move |index| if from_the_right { count - 1 - index } else { index })
    }

    fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.lines.iter().flat_map(|line| &line.cells)
    }

    fn column(&self, column: usize) -> impl Iterator<Item = (&Line, &Cell)> {
        let cells = self.lines.iter().flat_map(|line| line.cells.iter().map(move |cell| (line, cell)));
        cells.filter(move |(_, cell)| column_of(&self.edges, cell) == column)
    }
}

fn column_of(edges: &[(f32, f32)], cell: &Cell) -> usize {
    edges.partition_point(|(_, right)| *right < cell.left)
}

/// The columns with one more line in them, unless that line would join two of them or put two cells in one.
fn widened(edges: &[(f32, f32)], line: &Line) -> Option<Vec<(f32, f32)>> {
    let mut all: Vec<_> = edges.iter().copied().chain(line.cells.iter().map(|cell| (cell.left, cell.right))).collect();
    all.sort_by(|first, second| first.0.total_cmp(&second.0));
    all.dedup_by(|next, column| {
        let overlaps = next.0 <= column.1;
        if overlaps {
            column.1 = column.1.max(next.1);
        }
        overlaps
    });
    let index = |left: f32| all.partition_point(|(_, right)| *right < left);
    let stay_apart = edges.windows(2).all(|pair| index(pair[0].0) != index(pair[1].0))
        && line.cells.windows(2).all(|pair| index(pair[0].left) != index(pair[1].left));
    stay_apart.then_some(all)
}
