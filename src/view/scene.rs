//! The world as the player sees it: the camera, the racers, and the effects that events set off.

use glam::{DVec2, Vec2};
use progress::store::wardrobe::{self, Pattern, Wardrobe};
use race::{
    Instruments, Phase, Race, Target,
    events::{Event, EventData, EventDispatcher, EventReceiver, EventSender, EventType, ReceiverId},
};
use sim::{Course, DT, End, Happening, Jet, Pilot, Tape};
use ui::paint::Colour;

use super::{
    Moment, beacon, bodies,
    camera::{Camera, Lens},
    celebration, course,
    crowd::{Detail, Layer, Spot},
    currents, drones,
    figure::{Figure, Outfit},
    guides,
    particles::{Burst, Particles},
    sky, swarm,
    trail::Trail,
};
use crate::{
    art::Artwork,
    paint::{Canvas, Rect},
    services::Services,
    widgets::theme::{self, ACCENT, CAPTION, CAUTION, COIN, DANGER, FLAME},
};

const DUST: Colour = Colour::hex(0xC8C4D8);
/// With more ghosts than this, only the first few get a name and a trail.
const NAMED_GHOSTS: usize = 5;
/// The most coins that are on their way to the counter at once.
const FLYING_COINS: usize = 40;

/// Seconds. Nothing may flash more than three times in one.
const FLASH_GAP: f32 = 0.4;
const FLASH_SECONDS: f32 = 0.16;

#[derive(Default)]
struct Actor {
    figure: Figure,
    trail: Trail,
}

/// A beacon that the player has built.
struct Beacon {
    body: u16,
    normal: DVec2,
    age: f32,
}

pub struct Scene {
    camera: Camera,
    /// The player, then each ghost.
    actors: Vec<Actor>,
    particles: Particles,
    beacons: Vec<Beacon>,
    wardrobe: Wardrobe,
    /// Which of the level's coins have already paid.
    banked: Vec<bool>,
    /// What wormholes have added to the camera's place. The sky ignores it, and so holds still.
    warped: DVec2,
    at_menu_size: bool,
    /// A wash of light over everything, and its age.
    flash: (Colour, f32),
    /// Where in the window each coin was taken, and how long ago.
    pub(super) taken: Vec<(Vec2, f32)>,
    /// Seconds since the run ended.
    ended: f32,
    clock: f32,
    receiver: ReceiverId,
}

/// The scene, with what it needs to look up while it receives events.
struct Effects<'a> {
    scene: &'a mut Scene,
    course: &'a Course,
    pilot: Pilot,
    shakes: bool,
}

/// The window in the units that a scene is drawn in, and how much larger than usual they are.
fn frame(at_menu_size: bool, services: &Services) -> (Rect, f32) {
    let (menu, race) = (services.settings.menu_zoom(), services.settings.race_zoom());
    let zoom = if at_menu_size { menu } else { race };
    (Rect { max: services.window.view.max * menu / zoom, ..services.window.view }, zoom)
}

impl Scene {
    pub fn new(race: &Race, services: &mut Services) -> Self {
        let (state, (view, interface)) = (&race.player.state, frame(false, services));
        Self {
            camera: Camera::new(&state.pilot, Target::next(race.course(), state), view, interface),
            warped: DVec2::ZERO,
            at_menu_size: false,
            flash: (Colour::CLEAR, FLASH_GAP),
            taken: Vec::new(),
            actors: race.racers().map(|_| Actor::default()).collect(),
            particles: Particles::default(),
            beacons: Vec::new(),
            wardrobe: services.progress.wardrobe(),
            banked: (0..race.course().level.coins.len() as u16)
                .map(|coin| services.progress.profile.has_banked(&race.stage, coin))
                .collect(),
            ended: 0.0,
            clock: 0.0,
            receiver: services.events.register(EventType::HAPPENINGS, Some(race.player.event_id())),
        }
    }

    /// Keeps the action to the right, and the left of the window free.
    pub fn beside_a_menu(race: &Race, services: &mut Services) -> Self {
        let mut scene = Self::new(race, services).at_menu_size();
        scene.camera.aside = 230.0;
        scene
    }

    pub fn at_menu_size(self) -> Self {
        Self { at_menu_size: true, ..self }
    }

    /// Puts the camera where it would have come to rest.
    pub fn frame_afresh(&mut self, race: &Race) {
        let state = &race.player.state;
        self.camera.follow(&state.pilot, Target::next(race.course(), state), self.camera.lens.view, 60.0);
    }

    /// Takes the camera's place until the next update.
    pub fn look_through(&mut self, lens: Lens) {
        self.camera.lens = lens;
    }

    /// After the race has been wound to a tick of `tape`: shows what would be there had it been flown.
    pub fn restore(&mut self, race: &Race, tape: &Tape) {
        let (tick, course) = (race.ticks(), race.course());
        let age = |then: u32| (f64::from(tick.saturating_sub(then)) * DT) as f32;
        (self.particles, self.ended, self.warped) = (Particles::default(), age(tape.end.tick), DVec2::ZERO);
        self.beacons.clear();
        self.taken.clear();
        for &(then, happening) in tape.happened_by(tick) {
            match happening {
                Happening::BeaconBuilt { body, normal, .. } => {
                    self.beacons.push(Beacon { body, normal, age: age(then) })
                }
                Happening::Warped { wormhole } => {
                    self.warped += course.wormholes[usize::from(wormhole)].to
                        - course.wormholes[usize::from(wormhole)].from
                }
                _ => {}
            }
        }
        for (actor, racer) in self.actors.iter_mut().zip(race.racers()) {
            actor.trail = Trail::default();
            actor.figure.update(&racer.state.pilot, racer.state.end, false, 1.0);
        }
        let (state, view) = (&race.player.state, self.camera.lens.view);
        self.camera.settle(&state.pilot);
        self.camera.follow(&state.pilot, Target::next(course, state), view, 0.1);
    }

    pub fn close(&self, events: &mut EventDispatcher) {
        events.unregister(self.receiver);
    }

    pub fn lens(&self) -> &Lens {
        &self.camera.lens
    }

    pub fn update(&mut self, race: &Race, seconds: f32, services: &mut Services) {
        let (course, end, (view, interface)) =
            (race.course(), race.player.state.end, frame(self.at_menu_size, services));
        self.camera.interface = interface;
        self.flash.1 += seconds;
        self.taken.iter_mut().for_each(|(_, age)| *age += seconds);
        self.taken.retain(|(_, age)| *age < 1.0);
        self.wardrobe = services.progress.wardrobe();
        let pilot = race.player.pilot_between_ticks(race.between_ticks());
        self.clock += seconds;
        self.particles.update(seconds);
        self.beacons.iter_mut().for_each(|beacon| beacon.age += seconds);
        services.events.deliver(&mut Effects { scene: self, course, pilot, shakes: services.settings.shake });

        for (actor, racer) in self.actors.iter_mut().zip(race.racers()) {
            let pilot = racer.pilot_between_ticks(race.between_ticks());
            actor.figure.update(&pilot, racer.state.end, matches!(race.phase(), Phase::Ready(_)), seconds);
            actor.trail.update(pilot.at, seconds);
        }
        if let Some(End::Finished(_)) = end {
            celebration::throw(
                self.wardrobe.celebration,
                &pilot,
                self.ended,
                self.ended + seconds,
                &mut self.particles,
            );
        }
        self.ended += if end.is_some() { seconds } else { 0.0 };
        match race.phase() {
            Phase::Over => self.camera.dwell(pilot.at, matches!(end, Some(End::Finished(_))), view, seconds),
            _ => self.camera.follow(&pilot, Target::next(course, &race.player.state), view, seconds),
        }
        if race.phase() == Phase::Flying {
            self.exhaust(course, race.player.state.tick, &pilot, seconds);
        }
    }

    fn exhaust(&mut self, course: &Course, tick: u32, pilot: &Pilot, seconds: f32) {
        let (rate, speed) = match pilot.jet {
            Jet::Boost => (110.0, 60.0),
            Jet::Thrust => (45.0, 38.0),
            Jet::Off | Jet::Reverse => (0.0, 0.0),
        };
        let nozzle = self.actors[0].figure.nozzle().as_dvec2();
        let from = pilot.at - pilot.heading.perp() * nozzle.x + pilot.heading * (nozzle.y - 2.0);
        let embers = Burst {
            seconds: 0.4,
            ..Burst::sparks(self.particles.due(rate, seconds), self.wardrobe.flame.outer, 8.0)
        };
        self.particles.throw(embers, from, pilot.velocity * 0.8 - pilot.heading * speed);

        if let Some(body) = pilot.skimming {
            let down = (course.body(body).at(tick) - pilot.at).normalize_or_zero();
            let sparks = Burst::sparks(self.particles.due(160.0, seconds), CAUTION, 18.0);
            self.particles.throw(sparks, pilot.at + down * 2.5, pilot.velocity * 0.35 + down * 8.0);
        }
    }

    /// With `instruments`, those that are drawn in the world are added.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        race: &Race,
        instruments: Option<&Instruments>,
        services: &Services,
    ) {
        // The window or the interface may have changed size while the race stood still.
        let lens = &Lens {
            view: canvas.view(),
            zoom: self.lens().zoom * self.camera.interface / frame(self.at_menu_size, services).1,
            ..*self.lens()
        };
        let (course, state) = (race.course(), &race.player.state);
        let mut pilot = race.player.pilot_between_ticks(race.between_ticks());
        let rush = if race.phase() == Phase::Flying { pilot.velocity } else { DVec2::ZERO };
        sky::draw(canvas, race.stage.sector(), lens.centre - self.warped, rush);
        // What moves is drawn between ticks too, and stops with the player's run.
        let share = if race.phase() == Phase::Over { 1.0 } else { race.between_ticks() };
        let moment = Moment { lens, course, state, share, clock: self.clock };
        currents::draw(canvas, moment);
        bodies::draw(canvas, moment);
        if matches!(race.phase(), Phase::Ready(_)) {
            // Asking now has the pictures baked before they come into view.
            (0..course.bodies.len())
                .filter_map(|index| bodies::artwork(course, index))
                .chain(course.level.mothership.as_ref().map(|_| Artwork::Mothership))
                .for_each(|art| _ = canvas.gallery.opacity(art));
        }
        course::draw(canvas, moment, &self.banked);
        drones::draw(canvas, moment);
        let beacons = self.beacons.iter().map(|beacon| {
            let body = course.body(beacon.body);
            let planet = (moment.place(&body.motion), body.radius);
            ((planet, beacon), Spot::round(planet.0 + beacon.normal * body.radius, 0.0))
        });
        moment.crowd().draw(canvas, Layer::Faint, beacons, |canvas, &(planet, built), detail| {
            if detail == Detail::Full {
                beacon::draw(canvas, lens, planet, built.normal, built.age, self.wardrobe.beacon);
            }
        });
        let opacity = f32::from(services.settings.ghost_opacity) / 100.0;
        canvas.faded(opacity, |canvas| {
            swarm::draw(canvas, lens, race, lens.point(pilot.at));
            self.draw_ghosts(canvas, lens, race, lens.point(pilot.at));
        });

        // The trail goes under the dotted path, so that nothing bought can hide an instrument.
        self.actors[0].trail.draw(canvas, lens, 5.0, self.wardrobe.trail, self.wardrobe.trail_tier);
        self.particles.draw(canvas, lens);
        instruments.into_iter().for_each(|instruments| guides::draw_path(canvas, lens, instruments));
        match state.end {
            Some(End::Crashed(_)) => {
                // The crashed pilot drifts back the way they came, head over heels.
                let settled = 1.0 - f64::from(-1.2 * self.ended).exp();
                pilot.at -= pilot.velocity.normalize_or_zero() * 12.0 * settled;
                pilot.heading =
                    DVec2::from_angle(9.0 * settled + 0.6 * f64::from(self.ended)).rotate(pilot.heading);
            }
            Some(End::Finished(_)) => pilot = celebration::pose(self.wardrobe.celebration, pilot, self.ended),
            None => {}
        }
        self.actors[0].figure.draw(canvas, lens, &pilot, Outfit::player(&self.wardrobe));
        if lens.zoom < 2.0 {
            canvas.ring(lens.point(pilot.at), 9.0, 2.0, ACCENT);
        }
        if let Some(instruments) = instruments {
            guides::draw_pointers(canvas, lens, race, instruments, &pilot, self.clock);
            services
                .controls
                .aim()
                .filter(|_| race.is_flown())
                .into_iter()
                .for_each(|aim| guides::draw_aim(canvas, lens, &pilot, aim));
        }
        if canvas.flashes && self.flash.1 < FLASH_SECONDS {
            canvas.fill(
                lens.view.grown(4.0),
                0.0,
                self.flash.0.light(0.22 * (1.0 - self.flash.1 / FLASH_SECONDS)),
            );
        }
    }

    fn draw_ghosts(&self, canvas: &mut Canvas, lens: &Lens, race: &Race, player: Vec2) {
        let mut names = Vec::new();
        for (index, (ghost, actor)) in race.ghosts.iter().zip(&self.actors[1..]).enumerate() {
            let (pilot, colour) =
                (ghost.racer.pilot_between_ticks(race.between_ticks()), theme::role_colour(ghost.rival.role));
            if index < NAMED_GHOSTS {
                actor.trail.draw(
                    canvas,
                    lens,
                    3.0,
                    wardrobe::Trail { pattern: Pattern::Line, colour: colour.fade(0.55) },
                    0,
                );
            }
            if !lens.sees(pilot.at, 12.0) {
                continue;
            }
            // A ghost fades as it nears the player, who must never be mistaken for it.
            let at = lens.point(pilot.at);
            canvas.faded(0.25 + at.distance(player) / 50.0, |canvas| {
                actor.figure.draw(canvas, lens, &pilot, Outfit::ghost(colour))
            });
            if index < NAMED_GHOSTS {
                names.push((at, &ghost.rival));
            }
        }

        // Names go over every figure, on a plate, as ghosts gather on a bright planet at the finish.
        for (index, &(at, rival)) in names.iter().enumerate() {
            let room = names[..index]
                .iter()
                .map(|(other, _)| other.distance(at))
                .fold(at.distance(player), f32::min);
            let (above, pen) = (
                at - Vec2::Y * (lens.length(2.8) + 16.0),
                CAPTION.coloured(theme::role_colour(rival.role)).centred(),
            );
            canvas.faded((room - 36.0) / 24.0, |canvas| _ = canvas.floating_text(&rival.name, above, pen));
        }
    }
}

fn explode(particles: &mut Particles, at: DVec2, drift: DVec2, ring: Colour, size: f64) {
    particles.throw(
        Burst { size: 8.0 * size.sqrt(), ..Burst::dust((14.0 * size) as u32, FLAME, 20.0 * size) },
        at,
        drift,
    );
    particles.throw(
        Burst { seconds: 1.0, ..Burst::sparks((70.0 * size) as u32, CAUTION, 70.0 * size) },
        at,
        drift,
    );
    particles.throw(Burst::ring(ring, 22.0 * size), at, DVec2::ZERO);
}

impl EventReceiver for Effects<'_> {
    fn receiver_id(&self) -> ReceiverId {
        self.scene.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        let EventData::Race(happening) = event.data else { return };
        let Scene { particles, camera, beacons, warped, flash, taken, .. } = self.scene;
        let lens = camera.lens;
        let mut flash = |colour: Colour| *flash = if flash.1 < FLASH_GAP { *flash } else { (colour, 0.0) };
        let mut shake = |strength: f32| camera.shake(if self.shakes { strength } else { 0.0 });
        match happening {
            Happening::Jumped { at, normal } => particles.throw(Burst::dust(8, DUST, 9.0), at, normal * 3.0),
            Happening::Landed(touch) => {
                for side in [-1.0, 1.0] {
                    let along = touch.normal.perp() * side * (4.0 + touch.speed * 0.6) + touch.normal * 2.0;
                    particles.throw(Burst::dust(6, DUST, 4.0), touch.at, along);
                }
                shake(f32::from(touch.damage) * 0.6);
            }
            Happening::Scraped { touch, .. } => {
                particles.throw(Burst::sparks(26, CAUTION, 28.0), touch.at, self.pilot.velocity * 0.4);
                particles.throw(Burst::dust(6, DUST, 8.0), touch.at, touch.normal * 4.0);
                shake(7.0);
            }
            Happening::Crashed { at, .. } => {
                explode(particles, at, DVec2::ZERO, DANGER, 1.0);
                shake(15.0);
                flash(FLAME);
            }
            Happening::GatePassed { gate, .. } => {
                let gate = self.course.gates[usize::from(gate)];
                particles.throw(Burst::ring(ACCENT, gate.radius * 2.0), gate.at, DVec2::ZERO);
                particles.throw(Burst::sparks(24, ACCENT, 40.0), self.pilot.at, self.pilot.velocity * 0.5);
            }
            Happening::BeaconBuilt { body, normal, .. } => beacons.push(Beacon { body, normal, age: 0.0 }),
            Happening::CoinCollected { coin } => {
                let at = self.course.pickups[usize::from(coin)].at;
                particles.throw(Burst::sparks(10, COIN, 22.0), at, self.pilot.velocity * 0.3);
                if taken.len() < FLYING_COINS {
                    taken.push((lens.point(at), 0.0));
                }
                particles.throw(Burst::ring(COIN, 6.0), at, DVec2::ZERO);
            }
            Happening::FuelCollected { at } => {
                particles.throw(Burst::sparks(22, FLAME, 34.0), at, self.pilot.velocity * 0.5);
                particles.throw(Burst::ring(FLAME, 12.0), at, DVec2::ZERO);
            }
            Happening::DroneDestroyed { at, .. } => {
                explode(particles, at, self.pilot.velocity * 0.4, FLAME, 0.6);
                shake(5.0);
            }
            Happening::DroneStruck { at, .. } => {
                explode(particles, at, DVec2::ZERO, DANGER, 0.5);
                shake(10.0);
            }
            Happening::MothershipDestroyed { at } => {
                explode(particles, at, DVec2::ZERO, CAUTION, 3.5);
                shake(14.0);
                flash(CAUTION);
            }
            Happening::Warped { wormhole } => {
                let (hole, colour) =
                    (self.course.wormholes[usize::from(wormhole)], theme::wormhole(wormhole.into()).0);
                *warped += hole.to - hole.from;
                flash(colour);
                particles.throw(Burst::ring(colour, hole.radius * 3.0), hole.to, DVec2::ZERO);
                particles.throw(Burst::sparks(40, colour, 50.0), hole.to, self.pilot.velocity * 0.6);
            }
            // The celebration goes on for longer than a moment, so it is timed by `update`.
            Happening::Finished { .. } => {}
        }
    }
}
