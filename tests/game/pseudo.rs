//! A pseudo-language: English with every letter accented, and 40% longer.

use std::borrow::Cow;

const ACCENTED: &str = "áḃçḋéḟĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž";
/// As wide as an average letter.
const FILLER: char = 'þ';

pub fn translate(text: &str) -> Cow<'_, str> {
    let (mut longer, mut owed) = (String::new(), 0);
    for letter in text.chars() {
        let cased =
            |other: char| other.to_uppercase().next().filter(|_| letter.is_uppercase()).unwrap_or(other);
        let accented =
            ('a'..='z').zip(ACCENTED.chars()).find(|(plain, _)| plain.eq_ignore_ascii_case(&letter));
        longer.push(accented.map_or(letter, |(_, accented)| cased(accented)));
        // Two more for every five, rounded up, and only inside words.
        owed += 2;
        while accented.is_some() && owed > 0 {
            longer.push(cased(FILLER));
            owed -= 5;
        }
    }
    longer.into()
}

/// Undoes [`translate`], so that one script plays in either language. English stays as it is.
pub fn english(text: &str) -> String {
    let lower = |letter: char| letter.to_lowercase().next().unwrap_or(letter);
    if !text.chars().any(|letter| lower(letter) == FILLER) {
        return text.into();
    }
    let plain = |letter: char| match ('a'..='z')
        .zip(ACCENTED.chars())
        .find(|&(_, accented)| accented == lower(letter))
    {
        Some((plain, _)) if letter.is_uppercase() => plain.to_ascii_uppercase(),
        Some((plain, _)) => plain,
        None => letter,
    };
    text.chars().filter(|&letter| lower(letter) != FILLER).map(plain).collect()
}
