//! However crowded a level is, a frame of it takes bounded work and can be seen through.

#[path = "../../crates/sim/tests/common/crowds.rs"]
mod crowds;

use std::{fs, rc::Rc};

use autopilot::{Difficulty, generate};
use crowds::{Element, Layout, MOST, crowd};
use glam::{DVec2, Vec2, vec2};
use progress::{save::DataFolder, wardrobe::Wardrobe};
use race::{
    Rival, Role,
    campaign::{Origin, Stage},
};
use race_in_space::{
    app::App,
    content,
    controls::{Input, Key, keys_for},
    view::{camera::Lens, chart, map, still},
};
use sim::{Buttons, Course, Millis, State};
use tempfile::TempDir;
use ui::paint::{Canvas, Colour, Material, Rect};

use crate::player::{Player, TICK};

const WINDOW: Vec2 = vec2(1280.0, 720.0);

fn parse(file: &str) -> Course {
    Course::parse(file.as_bytes()).unwrap()
}

fn racing(file: String) -> Player {
    let folder = Rc::new(TempDir::new().unwrap());
    let stage = Stage::custom("crowd".into(), Origin::File, parse(&file), file.into_bytes());
    Player::playing(
        App::with(
            race_in_space::services::Services::new(
                DataFolder::at(folder.path()),
                race_in_space::hosting::start_local,
            ),
            Some(stage.into()).into(),
        ),
        folder,
    )
}

/// Over a grid of points in the window: how many triangles cover each on average, and the share
/// that get light enough to turn them white.
fn layers_and_glare(canvas: &Canvas) -> (f32, f32) {
    const PITCH: f32 = 20.0;
    let grid = (canvas.pixels() / PITCH).as_uvec2();
    let (mut covered, mut light) = (0, vec![0.0; grid.element_product() as usize]);
    for triangle in canvas.indices.chunks(3) {
        let vertices = [0, 1, 2].map(|corner| canvas.vertices[triangle[corner] as usize]);
        let [a, b, c] = vertices.map(|vertex| Vec2::from(vertex.at));
        let [first, last] =
            [a.min(b).min(c), a.max(b).max(c)].map(|at| (at / PITCH + 0.5).as_uvec2().min(grid));
        let added = vertices
            .iter()
            .filter(|vertex| vertex.colour[3] == 0)
            .map(|vertex| vertex.colour[..3].iter().max());
        // A glow gives about a sixth of its brightest light, over its whole area.
        let added = added.flatten().map(|&level| f32::from(level) / 255.0 / 3.0 / 6.0).sum::<f32>();
        for (x, y) in (first.x..last.x).flat_map(|x| (first.y..last.y).map(move |y| (x, y))) {
            let at = (vec2(x as f32, y as f32) + 0.5) * PITCH;
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(at - from) > 0.0);
            if sides[0] == sides[1] && sides[1] == sides[2] {
                covered += 1;
                light[(y * grid.x + x) as usize] += added;
            }
        }
    }
    let count = light.len() as f32;
    (covered as f32 / count, light.iter().filter(|&&light| light > 1.0).count() as f32 / count)
}

#[track_caller]
fn assert_bounded(canvas: &Canvas, name: &str) {
    let (corners, batches) = (canvas.load().corners, canvas.batches.len());
    assert!(corners < 400_000 && batches < 1000, "{name}: {corners} corners in {batches} batches");
    let (layers, glare) = layers_and_glare(canvas);
    assert!(layers < 16.0 && glare < 0.1, "{name}: {layers} layers, and {glare} of it is white");
}

/// What the editor and the viewer show: the whole course, and parts of it from every distance.
fn each_view(course: &Course, window: Vec2, places: &[DVec2], mut check: impl FnMut(&Canvas, f32)) {
    let mut canvas = Canvas::default();
    canvas.begin(window);
    let view = canvas.view();
    let close = places
        .iter()
        .flat_map(|&centre| [0.004, 0.1, 1.0, 4.3, 12.0].map(|zoom| Lens { centre, zoom, view }));
    for lens in close.chain([map::fit(map::extent(course), view)]) {
        canvas.begin(window);
        still::draw(&mut canvas, &lens, course, &Wardrobe::default(), 1.0);
        map::draw_plan(&mut canvas, Rect::new(8.0, 8.0, 104.0, 72.0), course, None);
        check(&canvas, lens.zoom);
    }
}

#[test]
fn a_race_through_any_crowd_has_bounded_frames() {
    for (name, file) in crowds::all(MOST) {
        let mut player = racing(file);
        for _ in 0..6 {
            player.hasty_frame(&keys_for(Buttons::REVERSE), TICK * 12);
        }
        assert_bounded(&player.canvas, &name);
        assert!(player.sees("GOAL") && !player.sees("0:00.000"), "{name}: {}", player.text());
    }
}

#[test]
fn any_crowd_is_bounded_from_any_distance() {
    for count in [1, 40, 200, MOST] {
        for (name, file) in crowds::all(count) {
            each_view(&parse(&file), WINDOW, &[DVec2::new(40.0, 40.0)], |canvas, zoom| {
                assert_bounded(canvas, &format!("{count} {name} at {zoom}"));
            });
        }
    }
}

#[test]
fn no_shipped_or_generated_course_is_ever_thinned() {
    let campaign = content::campaign();
    let generated = (0..15).map(|seed| generate(seed, Difficulty::ALL[seed as usize % 3]));
    for course in campaign.stages().map(|stage| stage.course.clone()).chain(generated) {
        let bodies = course.bodies.iter().step_by(course.bodies.len() / 6 + 1).map(|body| body.at(0));
        let places: Vec<_> =
            bodies.chain(course.winds.iter().map(|wind| wind.from.lerp(wind.to, 0.5))).collect();
        for window in [WINDOW, vec2(5120.0, 2160.0)] {
            each_view(&course, window, &places, |canvas, zoom| {
                assert!(!canvas.is_thinned(), "{} at {zoom}", course.level.name);
            });
        }
    }
}

#[test]
fn a_heap_does_not_hide_a_rock_that_is_farther_off() {
    let mut level = parse(&crowd(Element::Asteroid, Layout::Heaped, MOST)).level;
    level.asteroids[MOST - 1].at.0 = DVec2::new(-90.0, 60.0);
    let (course, mut canvas) = (Course::new(level).unwrap(), Canvas::default());
    canvas.begin(WINDOW);
    let lens = Lens { centre: State::new(&course).pilot.at, zoom: 5.6, view: canvas.view() };
    still::draw(&mut canvas, &lens, &course, &Wardrobe::default(), 0.0);
    let rock = lens.point(course.bodies[MOST].at(0));
    let shapes = canvas.batches.iter().filter(|batch| batch.material == Material::Shape);
    let mut corners = shapes.flat_map(|batch| &canvas.indices[batch.indices.clone()]);
    assert!(canvas.is_thinned());
    assert!(corners.any(|&index| rock.distance(canvas.vertices[index as usize].at.into()) < 120.0));
}

#[test]
fn the_editors_arrows_spread_out_where_the_pull_is_dear() {
    let corners = |count: usize| {
        let mut level = parse(&crowd(Element::Moon, Layout::Spread, count)).level;
        level.planets[0].well = 1000.0;
        let mut canvas = Canvas::default();
        canvas.begin(WINDOW);
        let lens = Lens { centre: DVec2::ZERO, zoom: 5.0, view: canvas.view() };
        still::draw_field(&mut canvas, &lens, &Course::new(level).unwrap());
        canvas.vertices.len()
    };
    assert!((1..corners(20) / 4).contains(&corners(MOST)));
}

#[test]
fn the_svg_map_of_any_crowd_is_small() {
    for (name, file) in crowds::all(MOST) {
        let bytes = chart::draw(&parse(&file), &[]).len();
        assert!(bytes < 330_000, "{name}: {bytes} bytes");
    }
    let mut level = parse(&crowd(Element::Coin, Layout::Spread, 0)).level;
    level.planets[0].gravity = 0.0;
    let adrift = Rival::new(Role::Guest, Millis(600_000), "72000-".parse().unwrap());
    let bytes = chart::draw(&Course::new(level).unwrap(), &[(Colour::WHITE, &adrift)]).len();
    assert!(bytes < 40_000, "a run of ten minutes takes {bytes} bytes");
}

#[test]
fn the_editor_is_bounded_with_a_whole_crowd_chosen() {
    for (element, layout) in [(Element::Star, Layout::Scattered), (Element::Gate, Layout::Huge)] {
        let mut player = Player::at_title();
        let folder = player.folder.path().join("levels");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("crowd.json"), crowd(element, layout, MOST)).unwrap();
        for label in ["My levels", "Edit"] {
            player.click(label);
            player.wait(0.2);
        }
        player.hasty_frame(&[Input::KeyDown(Key::LeftControl), Input::KeyDown(Key::A)], TICK);
        player.expect("2,000 pieces");
        assert_bounded(&player.canvas, &format!("{element:?}"));
    }
}
