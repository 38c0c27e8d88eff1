//! The ways in which lists are numbered.

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const ARABIC_ALPHABET: &str = "أبتثجحخدذرزسشصضطظعغفقكلمنهوي";
const ARABIC_ABJAD: &str = "أبجدهوزحطيكلمنسعفصقرشتثخذضظغ";
#[rustfmt::skip]
const ROMAN: [(u32, &str); 13] = [
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"),
    (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
];

/// `style` is its name in Word or in OpenDocument.
pub fn write(number: u32, style: &str) -> String {
    match style {
        "none" => String::new(),
        _ if !(1..4000).contains(&number) => number.to_string(),
        "lowerLetter" | "a" => letter(number, LATIN),
        "upperLetter" | "A" => letter(number, LATIN).to_uppercase(),
        "lowerRoman" | "i" => roman(number),
        "upperRoman" | "I" => roman(number).to_uppercase(),
        "arabicAlpha" => letter(number, ARABIC_ALPHABET),
        "arabicAbjad" => letter(number, ARABIC_ABJAD),
        "decimalZero" => format!("{number:02}"),
        _ if number < 100 && (style.contains("Counting") || style.starts_with('一')) => chinese(number),
        _ => number.to_string(),
    }
}

/// After the last letter comes the first one twice.
fn letter(number: u32, alphabet: &str) -> String {
    let (index, letters) = (number as usize - 1, alphabet.chars().count());
    alphabet.chars().skip(index % letters).take(1).collect::<String>().repeat(index / letters + 1)
}

fn roman(mut number: u32) -> String {
    let mut numeral = String::new();
    for (value, letters) in ROMAN {
        numeral += &letters.repeat((number / value) as usize);
        number %= value;
    }
    numeral
}

fn chinese(number: u32) -> String {
    let digit = |value: u32| ["", "一", "二", "三", "四", "五", "六", "七", "八", "九"][value as usize];
    match number / 10 {
        0 => digit(number).to_owned(),
        1 => format!("十{}", digit(number % 10)),
        tens => format!("{}十{}", digit(tens), digit(number % 10)),
    }
}
