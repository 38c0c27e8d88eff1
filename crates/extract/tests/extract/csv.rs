use crate::read;

const TABLE: &str = "| name | code | amount |\n| --- | --- | --- |\n| 王芳 | 007 | 1,5 |\n| a\\|b<br>c |  | =1+1 |\n";

fn written_with(separator: &str) -> String {
    "name~code~amount\r\n王芳~007~\"1,5\"\r\n\"a|b\nc\"~~=1+1\r\n".replace('~', separator)
}

#[test]
fn separators_encodings_and_empty_rows_give_the_same_table() {
    let utf16 = format!("\u{feff}{}", written_with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gaps = format!("\r\n,,\r\n{}", written_with(",").replace("\r\n", ",\r\n,,,\r\n\r\n"));
    let texts = [
        written_with(","),
        written_with(";"),
        written_with(",").replace("007", "0\u{0}07"),
        format!("sep=:\r\n{}", written_with(":")),
        gaps,
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(read("a.CSV", bytes), TABLE);
    }
}

#[test]
fn title_rows_stand_above_the_table() {
    let titled = format!("Sales;;\r\nExported today\r\n\r\n{}", written_with(";"));
    assert_eq!(read("a.csv", titled), format!("Sales\n\nExported today\n\n{TABLE}"));
    assert_eq!(read("a.csv", ",total\nx,1\ny,2\n"), "|  | total |\n| --- | --- |\n| x | 1 |\n| y | 2 |\n");
}
