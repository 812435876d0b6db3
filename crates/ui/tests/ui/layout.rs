use race_in_space_ui::{
    layout::{column, label, row, space},
    paint::Rect,
    theme::BODY,
};

use crate::{canvas, place_of, words};

fn room() -> Rect {
    Rect::new(100.0, 100.0, 300.0, 100.0)
}

#[test]
fn a_row_places_each_thing_after_the_measured_text_before_it() {
    for first in ["I", "A longer label"] {
        let mut canvas = canvas();
        let [first_label, second, last] = [first, "next", "end"].map(|text| label(words(text), BODY));
        canvas.show(room(), row([first_label, second, space(), last]).gap(10.0));
        let gap = place_of(&canvas, "next").min.x - place_of(&canvas, first).max.x;
        assert!((gap - 10.0).abs() <= 1.0, "{gap}");
        assert!((place_of(&canvas, "end").max.x - room().max.x).abs() <= 1.0);
    }
}

#[test]
fn what_doesnt_fit_is_reported_unless_it_may_be_dropped() {
    let lines = || column((0..9).map(|_| label(words("line"), BODY).height(30.0)));
    let (mut strict, mut lenient) = (canvas(), canvas());
    strict.show(room(), lines());
    assert_eq!(strict.overflows.len(), 6);
    lenient.show(room(), lines().drops_excess());
    assert_eq!((lenient.overflows.len(), lenient.labels.len()), (0, 3));
}
