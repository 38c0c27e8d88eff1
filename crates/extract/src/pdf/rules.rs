//! The grids that a page's horizontal and vertical rules make.

use pdfrum::Point;
use pdfrum_page::{PageObject, PathObject};

/// In points. Rules that are nearer than this are one, as are the two of a double border.
const NEAR: f32 = 3.0;
/// A page with more is a drawing, and joining its rules would take long.
const MOST_RULES: usize = 400;
const LONGEST_PATH: usize = 2000;

#[derive(Clone, Copy)]
struct Rule {
    is_upright: bool,
    /// Its x if it is upright, and else its y.
    at: f32,
    from: f32,
    to: f32,
}

impl Rule {
    fn reaches(&self, place: f32) -> bool {
        (self.from - NEAR..=self.to + NEAR).contains(&place)
    }

    fn crosses(&self, other: &Self) -> bool {
        self.is_upright != other.is_upright && self.reaches(other.at) && other.reaches(self.at)
    }
}

pub struct Grid {
    rules: Vec<Rule>,
    /// From the left, and from the top.
    xs: Vec<f32>,
    ys: Vec<f32>,
}

impl Grid {
    /// Those with at least two rows and two columns.
    pub fn all(objects: &[PageObject]) -> Vec<Self> {
        let mut loose = Vec::new();
        collect(objects, &mut loose);
        let mut loose = joined(loose);
        let mut grids = Vec::new();
        while let Some(first) = loose.pop().filter(|_| loose.len() < MOST_RULES) {
            let (mut rules, mut next) = (vec![first], 0);
            while let Some(rule) = rules.get(next).copied() {
                rules.extend(loose.extract_if(.., |other| rule.crosses(other)));
                next += 1;
            }
            let (xs, mut ys) = (places(&rules, true), places(&rules, false));
            ys.reverse();
            grids.extend((xs.len() > 2 && ys.len() > 2).then_some(Self { rules, xs, ys }));
        }
        grids
    }

    pub fn columns(&self) -> usize {
        self.xs.len() - 1
    }

    /// The row and column that a point is in. For a merged cell they are those of its top left corner.
    pub fn cell_at(&self, x: f32, y: f32) -> Option<(usize, usize)> {
        let index = |passed: usize, edges: &[f32]| passed.checked_sub(1).filter(|_| passed < edges.len());
        let row = index(self.ys.partition_point(|edge| *edge > y), &self.ys)?;
        let column = index(self.xs.partition_point(|edge| *edge < x), &self.xs)?;
        let is_ruled = |is_upright, at: f32, beside| {
            self.rules.iter().any(|rule| {
                rule.is_upright == is_upright && (rule.at - at).abs() < NEAR && (rule.from..=rule.to).contains(&beside)
            })
        };
        let top = (1..=row).rfind(|row| is_ruled(false, self.ys[*row], x)).unwrap_or(0);
        Some((top, (1..=column).rfind(|column| is_ruled(true, self.xs[*column], y)).unwrap_or(0)))
    }
}

fn collect(objects: &[PageObject], rules: &mut Vec<Rule>) {
    for object in objects {
        match object {
            PageObject::Path(path) if path.object.path.elements().len() <= LONGEST_PATH => {
                push_rules(&path.object, rules)
            }
            PageObject::Form(form) => collect(&form.object.objects, rules),
            _ => {}
        }
    }
}

/// A rule is a straight stroke, or a filled box that is thin.
fn push_rules(drawn: &PathObject, rules: &mut Vec<Rule>) {
    let mut push = |start: Point, end: Point| {
        let (start, end) = (drawn.matrix * start, drawn.matrix * end);
        let [left, right, low, high] =
            [start.x.min(end.x), start.x.max(end.x), start.y.min(end.y), start.y.max(end.y)].map(|place| place as f32);
        match (right - left < NEAR, high - low < NEAR) {
            (true, false) => rules.push(Rule { is_upright: true, at: left.midpoint(right), from: low, to: high }),
            (false, true) => rules.push(Rule { is_upright: false, at: low.midpoint(high), from: left, to: right }),
            _ => {}
        }
    };
    if drawn.stroke {
        drawn.path.segments().map(|segment| segment.to_cubic()).for_each(|step| push(step.p0, step.p3));
    } else {
        let bounds = drawn.path.control_box();
        push(Point::new(bounds.x0, bounds.y0), Point::new(bounds.x1, bounds.y1));
    }
}

/// Programs draw a table's rules a cell at a time.
fn joined(mut rules: Vec<Rule>) -> Vec<Rule> {
    rules.sort_by(|first, second| first.is_upright.cmp(&second.is_upright).then(first.at.total_cmp(&second.at)));
    for in_line in
        rules.chunk_by_mut(|first, second| first.is_upright == second.is_upright && second.at - first.at < NEAR)
    {
        let at = in_line[0].at;
        in_line.iter_mut().for_each(|rule| rule.at = at);
        in_line.sort_by(|first, second| first.from.total_cmp(&second.from));
    }
    rules.dedup_by(|next, rule| {
        let continues = next.is_upright == rule.is_upright && next.at == rule.at && rule.reaches(next.from);
        if continues {
            rule.to = rule.to.max(next.to);
        }
        continues
    });
    rules
}

fn places(rules: &[Rule], upright: bool) -> Vec<f32> {
    let mut places: Vec<_> = rules.iter().filter(|rule| rule.is_upright == upright).map(|rule| rule.at).collect();
    places.sort_by(f32::total_cmp);
    places.dedup();
    places
}
