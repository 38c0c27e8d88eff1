use majlis_typeset::{ChartKind, Error, chart};

const FIRST_SERIES: [u8; 3] = [0x2F, 0x6B, 0xA8];

fn pixels(kind: ChartKind, table: &str) -> image::RgbImage {
    image::load_from_memory(&chart(kind, "", table).unwrap().bytes).unwrap().into_rgb8()
}

#[test]
fn bars_are_as_long_as_their_values_on_either_side_of_zero() {
    let picture = pixels(ChartKind::Bar, "x,y\na,40\nb,-20");
    let bar = |x| (0..picture.height()).filter(|&y| picture.get_pixel(x, y).0 == FIRST_SERIES).collect::<Vec<_>>();
    let (gain, loss) = (bar(470), bar(1190));
    assert!(loss.len() > 100 && gain.len().abs_diff(2 * loss.len()) <= 2);
    assert_eq!(gain[gain.len() - 1] + 1, loss[0]);
}

#[test]
fn markdown_and_csv_give_the_same_picture() {
    for kind in [ChartKind::StackedBar, ChartKind::Line, ChartKind::Pie, ChartKind::Scatter] {
        let draw = |table| chart(kind, "النمو 增长", table).unwrap();
        let (markdown, csv) = (draw("|x|y|\n|-|-|\n|1|**1,200**|\n|2|0|"), draw("x;y\n1;1200\n2;0"));
        assert!(markdown.bytes == csv.bytes && csv.notes.is_empty());
    }
}

#[test]
fn data_that_cannot_be_drawn_is_named() {
    let error = |kind, table| chart(kind, "", table).unwrap_err();
    assert_eq!(
        error(ChartKind::Line, "Month,Sales\nMay,NaN").to_string(),
        r#""NaN" in row "May", column "Sales" is not a number; write it like 1234.5, or leave it empty"#
    );
    assert_eq!(error(ChartKind::Bar, "Month,Sales"), Error::NoChartData);
    assert_eq!(error(ChartKind::Bar, "Month,Sales\nMay,1,200"), Error::LongRow("May,1,200".to_owned()));
    assert_eq!(error(ChartKind::Pie, "a,b\nc,-1"), Error::NotForPie("negative values"));
}
