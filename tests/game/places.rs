//! How each sector looks.

use std::collections::{HashMap, HashSet};

use autopilot::{Difficulty, generate};
use glam::{DVec2, Vec3, vec2};
use progress::wardrobe::Wardrobe;
use race::campaign::{Stage, sector_like};
use race_in_space::{
    art::{Artwork, Cast, Sector, Shelf},
    content,
    view::{bodies, camera::Lens, map, still},
};
use sim::{Course, State, level::Look};
use ui::paint::{Canvas, Gallery, Picture, PictureId, Quality};

const LOOKS: [Look; 6] = [Look::Rock, Look::Ocean, Look::Gas, Look::Ice, Look::Lava, Look::Desert];

/// Planets as a glance takes them in: the mean colour of each of a few patches of their pictures.
#[derive(Default)]
struct Glances(HashMap<Artwork, Vec<Vec3>>);

impl Glances {
    fn at(&mut self, artwork: Artwork) -> Vec<Vec3> {
        let Artwork::Planet { look, variant } = artwork else { panic!("{artwork:?} is no planet") };
        let glance = || {
            let picture = Artwork::Miniature { look, variant }.bake(1);
            let (side, mut patches) = (usize::from(picture.width), vec![Vec3::ZERO; 9]);
            for (index, pixel) in picture.pixels.chunks(4).enumerate() {
                let colour = Vec3::from_array([0, 1, 2].map(|channel| f32::from(pixel[channel]) / 255.0));
                patches[index / side * 3 / side * 3 + index % side * 3 / side] +=
                    colour * 9.0 / (side * side) as f32;
            }
            patches
        };
        self.0.entry(artwork).or_insert_with(glance).clone()
    }

    fn difference(&mut self, a: Artwork, b: Artwork) -> f32 {
        self.at(a).into_iter().zip(self.at(b)).map(|(a, b)| a.distance(b)).sum::<f32>() / 9.0
    }

    /// The pairs that look alike.
    fn twins(&mut self, some: &[Artwork], others: &[Artwork]) -> Vec<(Artwork, Artwork, f32)> {
        let pairs = some.iter().flat_map(|&a| others.iter().map(move |&b| (a, b)));
        pairs.map(|(a, b)| (a, b, self.difference(a, b))).filter(|pair| pair.2 < 0.1).collect()
    }
}

fn planets(course: &Course, sector: usize) -> Vec<Artwork> {
    (0..course.level.planets.len()).filter_map(|index| bodies::artwork(course, index, sector)).collect()
}

/// The planets that a level starts and ends on.
fn ends(stage: &Stage) -> Vec<Artwork> {
    let start = State::new(&stage.course).pilot.footing.map(|footing| footing.body);
    let planets = planets(&stage.course, stage.sector());
    start.into_iter().chain([stage.course.goal]).map(|index| planets[usize::from(index)]).collect()
}

#[test]
fn no_two_planets_of_a_level_look_alike() {
    let (mut glances, mut twins) = (Glances::default(), Vec::new());
    for stage in content::campaign().stages() {
        let planets = planets(&stage.course, stage.sector());
        for index in 1..planets.len() {
            let found = glances.twins(&planets[..index], &planets[index..=index]);
            twins.extend(found.into_iter().map(|pair| format!("{}: {pair:?}", stage.id)));
        }
    }
    assert!(twins.is_empty(), "{twins:#?}");
}

#[test]
fn no_start_or_goal_looks_like_one_of_the_level_before() {
    let (campaign, mut glances, mut twins) = (content::campaign(), Glances::default(), Vec::new());
    for (before, stage) in campaign.stages().zip(campaign.stages().skip(1)) {
        let found = glances.twins(&ends(before), &ends(stage));
        twins.extend(found.into_iter().map(|pair| format!("{}: {pair:?}", stage.id)));
    }
    assert!(twins.is_empty(), "{twins:#?}");
}

#[test]
fn every_level_has_a_goal_of_its_own_on_the_star_map() {
    let campaign = content::campaign();
    let goals: HashSet<_> = campaign.stages().map(|stage| ends(stage).pop()).collect();
    assert_eq!(goals.len(), campaign.stages().count());
}

#[test]
fn a_planet_has_the_look_that_its_level_names_and_belongs_to_one_sector() {
    let mut sectors = HashMap::new();
    for stage in content::campaign().stages() {
        for (planet, artwork) in stage.course.level.planets.iter().zip(planets(&stage.course, stage.sector()))
        {
            assert!(matches!(artwork, Artwork::Planet { look, .. } if Some(look) == planet.look));
            assert_eq!(*sectors.entry(artwork).or_insert(stage.sector()), stage.sector());
        }
    }
}

#[test]
fn every_sector_has_a_choice_of_every_look() {
    for sector in 0..content::campaign().sectors.len() {
        for look in LOOKS {
            assert!(Sector::variants(sector, look).len() >= 2, "{sector} {look:?}");
            for variant in Sector::variants(sector, look) {
                let close = Artwork::CloseUp { look, variant };
                assert_eq!(Artwork::from(PictureId::from(close)), close);
            }
        }
    }
}

#[test]
fn neighbours_differ_outside_the_campaign() {
    for seed in 0..15 {
        let course = generate(seed, Difficulty::ALL[seed as usize % 3]);
        let planets = planets(&course, sector_like(&course));
        assert!(planets.windows(2).all(|pair| pair[0] != pair[1]), "{seed}: {planets:?}");
    }
}

#[test]
fn a_planet_keeps_its_face_when_it_is_moved_or_resized() {
    let course = generate(1, Difficulty::ALL[0]);
    let mut level = course.level.clone();
    level.planets[1].radius += 2.0;
    level.planets[1].at.0 += DVec2::ONE;
    assert_eq!(planets(&Course::sketch(level).unwrap().0, 0), planets(&course, 0));
}

#[test]
fn every_level_of_a_sector_has_its_own_pair_of_landmarks() {
    let campaign = content::campaign();
    let pair = |stage: &Stage| (stage.sector(), Cast::of(&stage.course, stage.sector()).landmarks());
    let pairs: Vec<_> = campaign.stages().map(|stage| pair(stage)).collect();
    assert_eq!(pairs.iter().collect::<HashSet<_>>().len(), pairs.len());
    assert!(pairs.iter().all(|(_, [far, near])| far != near));
    assert!(pairs.windows(2).all(|both| both[0].0 != both[1].0 || both[0].1[0] != both[1].1[0]));
}

/// A view with only scenery in it, far from a course.
fn draw_scenery(canvas: &mut Canvas, course: &Course, place: f64) {
    canvas.begin(vec2(1280.0, 720.0));
    let lens = Lens {
        centre: DVec2::new(9000.0 + 310.0 * place, 170.0 * place),
        zoom: 4.5,
        ..map::fit(course.bounds, canvas.view())
    };
    still::draw(canvas, &lens, course, &Wardrobe::default(), 1.0);
}

#[test]
fn scenery_is_dim_and_covers_little() {
    let mut canvas = Canvas::default();
    for stage in content::campaign().stages() {
        let mut area = 0.0;
        for place in (0..20).map(f64::from) {
            draw_scenery(&mut canvas, &stage.course, place);
            area += canvas.load().area / 20.0 / (1280.0 * 720.0);
            let brightest = canvas
                .vertices
                .iter()
                .filter(|vertex| canvas.view().contains(vertex.at.into()))
                .map(|vertex| vertex.colour[..3].iter().map(|&level| u32::from(level)).sum::<u32>());
            assert!(brightest.max() < Some(3 * 160), "{}", stage.id);
        }
        assert!((0.01..0.25).contains(&area), "{}: {area}", stage.id);
    }
}

#[test]
fn high_contrast_and_low_quality_leave_scenery_out() {
    let course = generate(1, Difficulty::ALL[0]);
    let drawn = |quality, high_contrast| {
        let mut canvas = Canvas::default();
        (canvas.quality, canvas.high_contrast) = (quality, high_contrast);
        draw_scenery(&mut canvas, &course, 0.0);
        canvas.load().area > 100.0
    };
    assert!(drawn(Quality::High, false) && !drawn(Quality::High, true) && !drawn(Quality::Low, false));
}

#[test]
fn a_whole_campaigns_pictures_take_bounded_memory_and_come_back_when_needed() {
    let (mut shelf, mut gallery) = (Shelf::default(), Gallery::default());
    let picture = Picture { width: 512, height: 512, pixels: vec![0; 4 * 512 * 512] };
    // Says how many had to be baked.
    let mut play = |stage: &Stage| {
        let mut baked = 0;
        for _ in 0..4 {
            for artwork in gallery.take_wanted() {
                shelf.put(artwork.into(), &picture, artwork);
                gallery.add(artwork);
                baked += 1;
            }
            gallery.advance(1.0);
            for artwork in planets(&stage.course, stage.sector()) {
                if gallery.opacity(artwork) > 0.0 {
                    assert_eq!(shelf.draw(artwork), artwork.into());
                }
            }
            shelf.tidy(&mut gallery, 1);
        }
        assert!(gallery.is_complete() && shelf.bytes() <= Shelf::<PictureId>::BYTES, "{}", stage.id);
        baked
    };
    let campaign = content::campaign();
    campaign.stages().for_each(|stage| _ = play(stage));
    let first = campaign.stages().next().unwrap();
    assert_eq!((play(first), play(first)), (2, 0));
}
