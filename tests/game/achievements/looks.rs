//! How rewards look: the achievements' page, their emblems, and the suits.

use glam::{UVec2, Vec2, Vec4};
use progress::{
    achievements::{Category, Definition},
    wardrobe::Slot,
};
use race_in_space::{
    controls::Input,
    locale,
    view::preview::{Stance, draw_pilot},
    widgets::emblems,
    wording,
};
use sim::Medal;
use ui::paint::Canvas;

use super::NOTHING;
use crate::player::{Player, TICK, shipped};

#[test]
fn the_page_has_two_columns_a_filter_and_progress() {
    let mut player = Player::on("first-hop");
    let all = player.app.services.progress.achievements.definitions.clone();
    assert!(
        all.len() >= 60
            && Category::ALL
                .iter()
                .all(|&category| all.iter().any(|definition| definition.category == category))
    );
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    ["Levels", "Achievements"].into_iter().for_each(|text| player.click(text));
    player.wait(30.0);
    player.expect(&format!("Locked  ·  {}", all.len() - 1));
    player.expect("Unlocked  ·  1 One Small Step");
    player.expect("Pocket Money +10 NEAREST Earn 100 coins 55 / 100");
    assert_eq!(player.focused().as_deref(), Some("Pocket Money"));

    // Pointing at an emblem tells of it, and so does walking to it.
    player.frame(&[Input::PointerMoved(player.place_of("One Small Step"))], TICK);
    player.expect("One Small Step +15 WON Finish First Hop");
    player.focus("Giant Killer");
    player.expect("Giant Killer +120 Win ace on Mothership");
    player.click("Kills");
    assert!(player.sees("Ram a drone on boost") && !player.sees("One Small Step"));
}

#[test]
fn the_nearest_come_first_and_a_few_turns_of_the_wheel_show_them_all() {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    let mut player = player.restart(None);
    player.wait(4.2);
    player.click("Achievements");
    let (all, english) = (&player.app.services.progress.achievements, locale::english());
    let name = |index: usize| english.say(&wording::achievement(&all.definitions[index]));
    let listed: Vec<_> = (player.canvas.controls.iter())
        .filter_map(|control| (0..all.definitions.len()).find(|&index| name(index) == control.name))
        .collect();
    assert_eq!(listed.len(), all.definitions.len());
    let locked = listed.iter().filter(|&&index| !all.progress(index).unlocked);
    let shares: Vec<_> =
        locked.map(|&index| all.definitions[index].rule.share(&all.progress(index))).collect();
    assert!(shares[0] > 0.5 && shares.is_sorted_by(|a, b| a + 1e-3 >= *b), "{shares:?}");

    let mut unseen: Vec<_> = listed.into_iter().map(name).collect();
    // That is about three times the height of the column.
    for _ in 0..20 {
        unseen.retain(|name| !player.sees(name));
        player.frame(&[Input::Scrolled(1)], TICK);
    }
    assert_eq!(unseen, NOTHING);
}

/// What a drawing round the point (32, 32) looks like: the colour and the cover of each of 64 by 64 pixels.
fn pixels(draw: impl FnOnce(&mut Canvas)) -> Vec<Vec4> {
    let mut canvas = Canvas::default();
    draw(&mut canvas);
    let mut pixels = vec![Vec4::ZERO; 64 * 64];
    for triangle in canvas.indices.as_chunks::<3>().0 {
        let corners = triangle.map(|corner| canvas.vertices[corner as usize]);
        let [a, b, c] = corners.map(|corner| Vec2::from(corner.at));
        let (min, max) = (a.min(b).min(c).as_uvec2(), a.max(b).max(c).as_uvec2().min(UVec2::splat(63)));
        for (x, y) in (min.x..=max.x).flat_map(|x| (min.y..=max.y).map(move |y| (x, y))) {
            let at = UVec2::new(x, y).as_vec2() + 0.5;
            let weights =
                [(b, c), (c, a), (a, b)].map(|(p, q)| (q - p).perp_dot(at - p) / (b - a).perp_dot(c - a));
            // As the shape shader has it, less the soft edge.
            let local: Vec2 =
                corners.iter().zip(weights).map(|(corner, weight)| Vec2::from(corner.local) * weight).sum();
            let ([width, height, radius, outline], colour) = (corners[0].shape, corners[0].colour);
            let outside = (local.abs() - Vec2::new(width, height)).max(Vec2::ZERO).length() - radius;
            if weights.iter().all(|&weight| weight >= 0.0)
                && (-outline..=0.0).contains(&outside)
                && colour[3] == 255
            {
                pixels[(y * 64 + x) as usize] = Vec4::from(colour.map(f32::from)) / 255.0;
            }
        }
    }
    pixels
}

/// The two pictures that are most alike, and in how many pixels they differ.
fn closest(pictures: &[(String, Vec<Vec4>)]) -> (usize, &str, &str) {
    let pairs = pictures
        .iter()
        .enumerate()
        .flat_map(|(index, one)| pictures[..index].iter().map(move |other| (one, other)));
    let differences = pairs.map(|(one, other)| {
        let differing = one.1.iter().zip(&other.1).filter(|(a, b)| (**a - **b).abs().max_element() > 0.15);
        (differing.count(), one.0.as_str(), other.0.as_str())
    });
    differences.min().unwrap()
}

#[test]
fn no_two_emblems_are_alike_whether_locked_or_not() {
    let player = Player::on("first-hop");
    for is_unlocked in [true, false] {
        let emblem = |one: &Definition| {
            (
                one.id.clone(),
                pixels(|canvas| emblems::draw(canvas, one, Vec2::splat(32.0), 30.0, is_unlocked)),
            )
        };
        let emblems: Vec<_> =
            player.app.services.progress.achievements.definitions.iter().map(emblem).collect();
        let closest = closest(&emblems);
        assert!(closest.0 >= 150, "{closest:?}");
    }
}

#[test]
fn every_suit_can_be_told_from_the_others_as_a_black_shape() {
    let player = Player::on("first-hop");
    let progress = &player.app.services.progress;
    for stance in [Stance::Standing, Stance::Flying(Vec2::X)] {
        let suits = progress.catalogue.items.iter().filter(|item| item.effect.slot() == Slot::Suit);
        let shapes: Vec<_> = suits
            .map(|suit| {
                // About the size that it has in a race.
                let worn = progress.wardrobe().with(suit.effect);
                let drawn = pixels(|canvas| draw_pilot(canvas, &worn, Vec2::splat(32.0), 40.0, stance, 0.0));
                (suit.id.clone(), drawn.iter().map(|pixel| *pixel * Vec4::W).collect())
            })
            .collect();
        let closest = closest(&shapes);
        assert!(shapes.len() == 8 && closest.0 >= 100, "{closest:?}");
    }
}

#[test]
fn the_pilot_stays_a_readable_size_however_far_the_camera_pulls_back() {
    let mut player = Player::on("halfpipe");
    let cloth = player.app.services.progress.wardrobe().suit.cloth.bytes();
    for &(ticks, buttons) in shipped("halfpipe", Medal::Ace).inputs.spans() {
        player.press(&std::iter::repeat_n(buttons, ticks as usize).collect());
        let helmet_and_trunk = player.canvas.vertices.iter().filter(|corner| corner.colour == cloth);
        let corners: Vec<_> = helmet_and_trunk.map(|corner| Vec2::from(corner.at)).collect();
        let spans = corners.iter().flat_map(|one| corners.iter().map(|other| one.distance(*other)));
        assert!(spans.fold(0.0, f32::max) > 35.0);
    }
}
