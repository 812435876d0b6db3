use glam::{Vec2, vec2};
use race_in_space_ui::{
    Menu,
    layout::{column, name, paragraph},
    paint::Rect,
    text_box::TextBox,
    theme::BODY,
};

use crate::{canvas, next_frame, place_of, words};

#[test]
fn only_a_missing_letter_makes_it_look_for_the_systems_fonts() {
    let mut canvas = canvas();
    canvas.text(words("Zoë Αθήνα Москва"), Vec2::ZERO, BODY);
    assert!(!canvas.is_loading());
    canvas.text(words("東京"), Vec2::ZERO, BODY);
    assert!(canvas.is_loading());
}

#[test]
fn hebrew_starts_at_its_right_end() {
    let (text, mut canvas) = ("ab שלום cd", canvas());
    let mut field = TextBox::new(text.into());
    // With or without a font for them, the letters take their places once the system's have been looked through.
    canvas.text(words(text), Vec2::ZERO, BODY);
    while canvas.is_loading() {
        std::thread::yield_now();
        next_frame(&mut canvas);
    }
    Menu::new(()).draw(&mut canvas, column([field.node((), 0.0)]));

    let (place, mut carets) = (place_of(&canvas, text), Vec::new());
    for x in 0..place.size().x as u16 {
        field.press(place.left(x.into()), x.into());
        carets.push(field.before_caret().to_owned());
    }
    let reached = |before: &str| carets.iter().position(|caret| caret == before).unwrap();
    assert!(["a", "ab שלו", "ab של", "ab ש", "ab שלום c"].map(reached).is_sorted());
}

#[test]
fn a_paragraph_wraps_even_without_spaces_and_a_name_is_cut() {
    let room = Rect::new(0.0, 0.0, 200.0, 700.0);
    for text in ["far side ".repeat(12), "W".repeat(60)] {
        let mut canvas = canvas();
        canvas.show(room, column([paragraph(words(&text), BODY), name(words(&text), BODY)]));
        let [wrapped, cut] = &canvas.labels[..] else { panic!("{:?}", canvas.labels) };
        assert!(!wrapped.is_cut && wrapped.rect.size().y > BODY.size * 4.0);
        assert!(cut.is_cut && cut.rect.size().y < BODY.size && cut.rect.min.y > wrapped.rect.max.y);
        assert!([wrapped, cut].iter().all(|label| room.grown(1.0).encloses(label.rect)));
        assert_eq!(canvas.overflows, [""; 0]);
    }
}

#[test]
fn a_viewport_is_a_window_of_its_own() {
    let (mut canvas, quarter) = (canvas(), Rect::new(640.0, 360.0, 640.0, 360.0));
    let whole = canvas.text_width(words("middle"), BODY);
    canvas.viewport(quarter, |canvas| {
        assert_eq!(canvas.view().size(), vec2(1280.0, 720.0));
        canvas.text(words("middle"), canvas.view().centre(), BODY.centred());
    });
    let drawn = place_of(&canvas, "middle");
    assert!(drawn.centre().distance(quarter.centre()) < 1.0);
    assert!((drawn.size().x / whole - 0.5).abs() < 0.05);
    assert!(canvas.batches.iter().all(|batch| batch.clip == quarter));
}
