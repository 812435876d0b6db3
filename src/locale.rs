//! The words that the window shows, which are in `assets/locales`.

use include_dir::{Dir, include_dir};
use ui::Locale;

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales/en");

/// A type for each message, with a field for each of its arguments. One that is never used is dead code.
#[allow(non_camel_case_types)]
pub(crate) mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message: `t!(pause_title)`, or `t!(buy_cost, price = 60, left = 20)`.
/// It doesn't compile unless English has that message, with exactly those arguments.
macro_rules! t {
    ($id:ident) => {{
        let $crate::locale::messages::$id {} = $crate::locale::messages::$id {};
        ::ui::Text::message(stringify!($id), Vec::new())
    }};
    ($id:ident $(, $name:ident = $value:expr)+ $(,)?) => {{
        let $crate::locale::messages::$id { $($name: ()),* } = $crate::locale::messages::$id { $($name: ()),* };
        ::ui::Text::message(stringify!($id), vec![$((stringify!($name), ::ui::locale::Argument::from($value))),*])
    }};
}

pub fn english() -> Locale {
    let files = ENGLISH.files().filter(|file| file.path().extension() == Some("ftl".as_ref()));
    Locale::new("en", files.filter_map(|file| file.contents_utf8()))
        .unwrap_or_else(|error| panic!("assets/locales/en: {error}"))
}
