use race_in_space_ui::{Locale, Text, locale::Number};

use crate::words;

const MESSAGES: &str = "
pilots = { $count ->
    [one] One pilot
    [few] A few pilots
   *[other] { $count } pilots
}
winner = { $name } wins
";

#[test]
fn a_number_chooses_its_languages_plural() {
    let say = |language, count: u32| {
        Locale::new(language, [MESSAGES])
            .unwrap()
            .say(&Text::message("pilots", vec![("count", count.into())]))
    };
    assert_eq!([1, 3, 1200].map(|count| say("en", count)), ["One pilot", "3 pilots", "1,200 pilots"]);
    assert_eq!(say("pl", 3), "A few pilots");
}

#[test]
fn numbers_are_rounded_and_grouped() {
    let say = |value: f64, decimals| Locale::default().say(&Text::number(Number::decimal(value, decimals)));
    assert_eq!([say(-1234567.0, 0), say(999.96, 1), say(-0.04, 1)], ["-1,234,567", "1,000.0", "0.0"]);
}

#[test]
fn a_name_stays_text_and_cant_reorder_its_sentence() {
    let locale = Locale::new("en", [MESSAGES]).unwrap();
    let say = |name| locale.say(&Text::message("winner", vec![("name", words(name).into())]));
    assert_eq!(say("{ pilots }"), "{ pilots } wins");
    assert_eq!(say("דן"), "\u{2068}דן\u{2069} wins");
}
