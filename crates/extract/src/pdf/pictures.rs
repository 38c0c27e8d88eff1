//! How much of a page is not text. No picture is decoded for this, so a book of scans is as quick as any other.

use pdfrum::{Dict, Name, Resolve};
use pdfrum_page::{Op, PageObject, Resources};

const DEEPEST_FORM: usize = 3;
const OBJECTS_TO_LOOK_AT: usize = 16;

/// The area that pictures are drawn over, in square points.
pub fn area(operations: &[Op], resources: &Resources, file: &impl Resolve) -> f64 {
    let (mut area, mut scale, mut saved) = (0.0, 1.0, Vec::new());
    for operation in operations {
        match operation {
            Op::SaveState() => saved.push(scale),
            Op::RestoreState() => scale = saved.pop().unwrap_or(scale),
            Op::Concat(matrix) => scale *= matrix.determinant().abs(),
            Op::InlineImage(_) => area += scale,
            Op::DoXObject(name) => {
                let object = resources.holder(&Name::from("XObject"), file).and_then(|all| all.stream(name, file));
                area += object.map_or(0.0, |object| scale * own_area(&object.dict, file, 0));
            }
            _ => {}
        }
    }
    area
}

/// A picture fills the unit square. A form that holds one is taken to be filled by it.
fn own_area(object: &Dict, file: &impl Resolve, depth: usize) -> f64 {
    if object.name(&Name::from("Subtype")) == Some(&Name::from("Image")) {
        return 1.0;
    }
    let inner = object.dict(&Name::from("Resources"), file).and_then(|all| all.dict(&Name::from("XObject"), file));
    let has_picture = inner.filter(|_| depth < DEEPEST_FORM).is_some_and(|inner| {
        let mut objects = inner.keys().take(OBJECTS_TO_LOOK_AT).filter_map(|name| inner.stream(name, file));
        objects.any(|object| own_area(&object.dict, file, depth + 1) > 0.0)
    });
    let scale = object.matrix(&Name::from("Matrix"), file).determinant();
    if has_picture { (object.rect(&Name::from("BBox"), file).area() * scale).abs() } else { 0.0 }
}

/// Roughly: the steps of all paths that are more than a rule or a box.
pub fn curves(objects: &[PageObject]) -> usize {
    let steps = |object: &PageObject| match object {
        PageObject::Path(path) => path.object.path.elements().len().saturating_sub(6),
        PageObject::Form(form) => curves(&form.object.objects),
        _ => 0,
    };
    objects.iter().map(steps).sum()
}
