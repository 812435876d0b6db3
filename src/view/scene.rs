//! The world as one seat sees it: the camera, the racers, and the effects that events set off.

use glam::{DVec2, Vec2};
use progress::wardrobe::Wardrobe;
use race::{Phase, SeatView, events::EventDispatcher};
use sim::{DT, End, Jet, Pilot};
use ui::paint::{Canvas, Rect};

use super::{
    Moment, beacon, bodies,
    camera::{Camera, CameraOptions, Lens},
    celebration, course,
    crowd::{Detail, Layer, Spot},
    currents, drones,
    effects::Effects,
    figure::{Figure, Outfit},
    figure_reach, guides,
    hud::{Covered, Leads},
    particles::Burst,
    rush::Rush,
    signs::{Sign, Signs},
    sky, swarm,
    trail::Trail,
};
use crate::{
    art::Artwork,
    settings::Dashboard,
    widgets::theme::{self, CAPTION, CAUTION},
    wording,
};

/// With more other racers than this, only the first few get a name and a trail.
const NAMED_GHOSTS: usize = 5;

/// The player's settings, as far as they change a scene.
#[derive(Clone, Copy)]
pub struct SceneOptions {
    pub camera: CameraOptions,
    /// From 0 to 1.
    pub ghost_opacity: f32,
}

/// Whether the instruments that are drawn in the world are shown.
#[derive(Clone, Copy)]
pub enum Guides {
    Hidden,
    Shown {
        /// Where the stick or the mouse points, if one does.
        aim: Option<DVec2>,
        covered: Covered,
    },
}

#[derive(Default)]
struct Actor {
    figure: Figure,
    trail: Trail,
}

/// Every call must be given the seat that it was made for.
pub struct Scene {
    /// What the seat's pilot wears.
    pub wardrobe: Wardrobe,
    pub dashboard: Dashboard,
    pub camera: Camera,
    /// One for each seat of the race.
    actors: Vec<Actor>,
    pub(super) effects: Effects,
    pub(super) leads: Leads,
    rush: Rush,
    /// Which of the level's coins have already paid.
    banked: Vec<bool>,
    /// Seconds since the run ended.
    ended: f32,
    clock: f32,
}

impl Scene {
    /// `banked` says which of the level's coins have already paid, and `view` is where it will be drawn.
    pub fn new(
        seat: SeatView,
        wardrobe: Wardrobe,
        banked: Vec<bool>,
        view: Rect,
        options: SceneOptions,
        events: &mut EventDispatcher,
    ) -> Self {
        let mut scene = Self {
            camera: Camera::of(seat, view, options.camera),
            actors: seat.race.seats().iter().map(|_| Actor::default()).collect(),
            effects: Effects::new(seat, events),
            dashboard: Dashboard::default(),
            leads: Leads::default(),
            rush: Rush::default(),
            ended: 0.0,
            clock: 0.0,
            wardrobe,
            banked,
        };
        if seat.race.ticks() > 0 {
            scene.restore(seat);
        }
        scene
    }

    /// After the race has been wound: shows what would be there had it been flown.
    pub fn restore(&mut self, seat: SeatView) {
        self.effects.restore(seat);
        self.rush = Rush::default();
        self.ended = (f64::from(seat.race.ticks().saturating_sub(seat.tape().end.tick)) * DT) as f32;
        for (actor, seat) in self.actors.iter_mut().zip(seat.race.seats()) {
            actor.trail = Trail::default();
            actor.figure.update(&seat.state().pilot, seat.state().end, false, 1.0);
        }
        self.camera.settle(seat);
    }

    pub fn close(&self, events: &mut EventDispatcher) {
        self.effects.close(events);
    }

    /// As of the last update.
    pub fn lens(&self) -> &Lens {
        &self.camera.lens
    }

    pub fn update(
        &mut self,
        seat: SeatView,
        seconds: f32,
        view: Rect,
        options: SceneOptions,
        events: &mut EventDispatcher,
    ) {
        let (pilot, end, phase) = (seat.pilot(), seat.state().end, seat.phase());
        self.clock += seconds;
        self.effects.update(seat, seconds, &mut self.camera, options.camera.shake, events);
        self.leads.update(seat);
        self.rush.update((phase == Phase::Flying).then_some(&pilot), seconds);

        for (actor, other) in self.actors.iter_mut().zip(seat.race.seats()) {
            let pilot = other.racer.pilot_between_ticks(seat.race.between_ticks());
            actor.figure.update(&pilot, other.state().end, matches!(phase, Phase::Ready(_)), seconds);
            actor.trail.update(pilot.at, seconds);
        }
        if let Some(End::Finished(_)) = end {
            let particles = &mut self.effects.particles;
            celebration::throw(
                self.wardrobe.celebration,
                &pilot,
                self.ended,
                self.ended + seconds,
                particles,
            );
        }
        self.ended += if end.is_some() { seconds } else { 0.0 };
        self.camera.update(seat, view, options.camera, seconds);
        if phase == Phase::Flying {
            self.exhaust(seat, &pilot, seconds);
        }
    }

    fn exhaust(&mut self, seat: SeatView, pilot: &Pilot, seconds: f32) {
        let particles = &mut self.effects.particles;
        let (rate, speed) = match pilot.jet {
            Jet::Boost => (110.0, 60.0),
            Jet::Thrust => (45.0, 38.0),
            Jet::Off | Jet::Reverse => (0.0, 0.0),
        };
        let nozzle = self.actors[seat.index].figure.nozzle().as_dvec2();
        let from = pilot.at - pilot.heading.perp() * nozzle.x + pilot.heading * (nozzle.y - 2.0);
        let embers = Burst {
            seconds: 0.4,
            ..Burst::sparks(particles.due(rate, seconds), self.wardrobe.flame.outer, 8.0)
        };
        particles.throw(embers, from, pilot.velocity * 0.8 - pilot.heading * speed);

        if let Some(body) = pilot.skimming {
            let down = (seat.course().body(body).at(seat.state().tick) - pilot.at).normalize_or_zero();
            let sparks = Burst::sparks(particles.due(160.0, seconds), CAUTION, 18.0);
            particles.throw(sparks, pilot.at + down * 2.5, pilot.velocity * 0.35 + down * 8.0);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, seat: SeatView, options: SceneOptions, guides: Guides) {
        let rush = if seat.phase() == Phase::Flying { seat.pilot().velocity } else { DVec2::ZERO };
        sky::draw(canvas, seat.race.stage.sector(), self.lens().centre - self.effects.warped, rush);
        canvas.turned(self.camera.turn, |canvas| {
            canvas.in_world(|canvas| self.draw_world(canvas, seat, options, guides));
        });
    }

    fn draw_world(&self, canvas: &mut Canvas, seat: SeatView, options: SceneOptions, guides: Guides) {
        let lens = &self.camera.lens_for(canvas.view(), options.camera.interface);
        let (race, course, state, mut pilot) = (seat.race, seat.course(), seat.state(), seat.pilot());
        let actor = &self.actors[seat.index];
        // What moves is drawn between ticks too, and stops with the seat's run.
        let share = if seat.phase() == Phase::Over { 1.0 } else { race.between_ticks() };
        let moment = Moment { lens, course, state, sector: race.stage.sector(), share, clock: self.clock };
        bodies::draw_scenery(canvas, moment);
        currents::draw(canvas, moment);
        bodies::draw(canvas, moment);
        if matches!(seat.phase(), Phase::Ready(_)) {
            // Asking now has the pictures baked before they come into view.
            let planets =
                (0..course.bodies.len()).filter_map(|index| bodies::artwork(course, index, moment.sector));
            for artwork in planets.chain(course.level.mothership.as_ref().map(|_| Artwork::Mothership)) {
                canvas.gallery.opacity(artwork);
            }
        }
        self.camera.draw_route(canvas, lens);
        // The close-up is of the pilot alone.
        let others = 1.0 - self.camera.closed_in();
        canvas.faded(others, |canvas| course::draw_unsigned(canvas, moment, &self.banked));
        drones::draw(canvas, moment);
        if let Some(wreck) = &self.effects.wreck {
            wreck.draw(canvas, lens);
        }
        let beacons = self.effects.beacons.iter().map(|beacon| {
            let body = course.body(beacon.body);
            let planet = (moment.place(&body.motion), body.radius);
            ((planet, beacon), Spot::round(planet.0 + beacon.normal * body.radius, 0.0))
        });
        moment.crowd().draw(canvas, Layer::Faint, beacons, |canvas, &(planet, built), detail| {
            if detail == Detail::Full {
                beacon::draw(canvas, lens, planet, built.normal, built.age, self.wardrobe.beacon);
            }
        });
        canvas.faded(options.ghost_opacity * others, |canvas| {
            swarm::draw(canvas, lens, race, lens.point(pilot.at));
            self.draw_others(canvas, lens, seat, lens.point(pilot.at));
        });

        self.rush.draw_dust(canvas, lens, lens.point(pilot.at));
        // The trail goes under the dotted path, so that nothing bought can hide an instrument.
        actor.trail.draw(canvas, lens, Trail::width(lens), self.wardrobe.trail, self.wardrobe.trail_tier);
        self.rush.draw_bow_wave(canvas, lens, lens.point(pilot.at));
        self.effects.draw_glint(canvas, lens);
        self.effects.particles.draw(canvas, lens);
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
        actor.figure.draw(canvas, lens, &pilot, Outfit::player(&self.wardrobe));
        if matches!(guides, Guides::Shown { .. }) && self.dashboard.path {
            guides::draw_path(canvas, lens, &seat.instruments);
        }
        let mut signs = Signs { wanted: Vec::new(), taken: self.camera.panels.clone() };
        signs.keep_clear_of(lens.point(pilot.at), figure_reach(lens));
        if let Guides::Shown { aim, covered } = guides {
            guides::draw_pointers(canvas, lens, seat, self.dashboard, &covered, &mut signs);
            if let Some(aim) = aim {
                guides::draw_aim(canvas, lens, &pilot, aim);
            }
        }
        // Until the instruments have been drawn, they may be anywhere.
        if seat.phase() != Phase::Over && !self.camera.panels.iter().all(|panel| panel.is_empty()) {
            signs.wanted.extend(course::signs(moment));
            signs.wanted.extend(names(lens, seat, options.ghost_opacity).filter(|_| self.dashboard.names));
            signs.draw(canvas, lens.view);
        }
        self.effects.draw_flash(canvas);
    }

    fn draw_others(&self, canvas: &mut Canvas, lens: &Lens, seat: SeatView, player: Vec2) {
        for (index, other) in seat.others().enumerate() {
            let (actor, pilot, colour) =
                (&self.actors[other.index], other.pilot(), theme::role_colour(other.role()));
            if index < NAMED_GHOSTS {
                actor.trail.draw_plain(canvas, lens, colour);
            }
            if !lens.sees(pilot.at, 12.0) {
                continue;
            }
            // A ghost fades as it nears the player, who must never be mistaken for it.
            let at = lens.point(pilot.at);
            canvas.faded(0.25 + at.distance(player) / 50.0, |canvas| {
                actor.figure.draw(canvas, lens, &pilot, Outfit::ghost(colour))
            });
        }
    }
}

/// A ghost's name fades as it nears the player, who must never seem to bear it.
fn names<'a>(lens: &'a Lens, seat: SeatView<'a>, opacity: f32) -> impl Iterator<Item = Sign> + 'a {
    seat.others().take(NAMED_GHOSTS).filter_map(move |other| {
        let (rival, at) = (other.seat().rival()?, lens.point(other.pilot().at));
        let opacity = opacity * ((at.distance(lens.point(seat.pilot().at)) - 64.0) / 16.0).min(1.0);
        let pen = CAPTION.coloured(theme::role_colour(rival.role));
        let sign = Sign { opacity, ..Sign::above(at, figure_reach(lens), wording::rival(rival), pen) };
        lens.view.contains(at).then_some(sign)
    })
}
