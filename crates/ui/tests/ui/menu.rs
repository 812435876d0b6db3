use glam::Vec2;
use race_in_space_ui::{
    Menu, Node, Text,
    layout::{column, grid, label, list, row, stack},
    menu::MenuInput::{self, Confirm, Move, PointerDown, PointerUp, Scroll},
    paint::Canvas,
    theme::BODY,
    widgets::button,
};

use crate::{canvas, next_frame, place_of};

/// Gives the last choice, and the frame after it.
fn work(
    menu: &mut Menu<usize>,
    tree: impl Fn() -> Node<'static, usize>,
    inputs: &[MenuInput],
) -> (Option<usize>, Canvas) {
    let (mut chosen, mut canvas) = (None, canvas());
    menu.draw(&mut canvas, tree());
    for &input in inputs {
        chosen = menu.handle(input);
        next_frame(&mut canvas);
        menu.draw(&mut canvas, tree());
    }
    (chosen, canvas)
}

fn buttons(columns: u16, count: usize) -> Node<'static, usize> {
    column([grid(columns, (0..count).map(|index| button(Text::number(index), index))).gap(8.0).scrolls()])
}

#[test]
fn the_focus_follows_the_layout() {
    let inputs = [Move(Vec2::X), Move(Vec2::Y), Confirm];
    for (columns, reached) in [(1, 1), (2, 3), (3, 4)] {
        assert_eq!(work(&mut Menu::new(0), || buttons(columns, 9), &inputs).0, Some(reached));
    }
}

#[test]
fn it_scrolls_to_keep_the_focus_in_view() {
    let (_, canvas) = work(&mut Menu::new(0), || buttons(1, 40), &[Move(Vec2::Y); 30]);
    assert!(canvas.view().encloses(place_of(&canvas, "30")));
    assert!(canvas.labels.iter().all(|label| label.text != "0"));
}

#[test]
fn a_click_has_to_end_where_it_began() {
    let (mut menu, tree) = (Menu::new(0), || buttons(3, 3));
    let (_, canvas) = work(&mut menu, tree, &[]);
    let [one, two] = ["1", "2"].map(|text| place_of(&canvas, text).centre());
    assert_eq!(work(&mut menu, tree, &[PointerDown(one), PointerUp(two)]).0, None);
    assert_eq!(work(&mut menu, tree, &[PointerDown(two), PointerUp(two)]).0, Some(2));
}

#[test]
fn when_the_focused_control_goes_confirm_chooses_nothing_else() {
    let mut menu = Menu::new(8);
    work(&mut menu, || buttons(3, 9), &[]);
    assert_eq!(work(&mut menu, || buttons(3, 8), &[Confirm]).0, None);
    assert_eq!(menu.focus, 5);
}

#[test]
fn a_list_builds_only_the_rows_that_show() {
    let tree = || column([list(900, 72.0, |row| row, |row| label(Text::number(row), BODY))]);
    let mut menu = Menu::new(0);
    let (_, canvas) = work(&mut menu, tree, &[Scroll(100), Move(Vec2::Y)]);
    assert_eq!((menu.row(900), menu.focus), (301, 301));
    assert!(canvas.view().encloses(place_of(&canvas, "301")));
    assert!(canvas.labels.len() <= 11);
}

#[test]
fn the_wheel_goes_on_from_where_the_scroll_bar_was_dragged() {
    let tree =
        || row([list(900, 72.0, |row| row, |row| label(Text::number(row), BODY))]).stretched().pad(20.0, 0.0);
    let (mut menu, bar) = (Menu::new(0), Vec2::new(1265.0, 360.0));
    let (_, canvas) = work(&mut menu, tree, &[PointerDown(bar), PointerUp(bar), Scroll(1)]);
    assert_eq!(menu.focus, 448);
    assert!(canvas.view().encloses(place_of(&canvas, "450")));
}

#[test]
fn a_sideways_press_doesnt_leap_across_the_page() {
    let at = |x: f32, y: f32, choice: usize| button(Text::number(choice), choice).placed(Vec2::new(x, y));
    let tree = || stack([at(0.0, 1.0, 0), at(0.5, 0.0, 1)]);
    assert_eq!(work(&mut Menu::new(0), tree, &[Move(Vec2::X), Confirm]).0, Some(0));
    assert_eq!(work(&mut Menu::new(0), tree, &[Move(Vec2::NEG_Y), Confirm]).0, Some(1));
}
