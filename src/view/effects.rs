//! The sparks, shakes and flashes that a seat's events set off, and the marks that they leave.

use glam::{DVec2, Vec2};
use race::{
    NearMiss, SeatView,
    events::{Event, EventData, EventDispatcher, EventReceiver, EventSender, EventType, ReceiverId},
};
use sim::{Course, DT, Happening, Pilot};
use ui::paint::{Canvas, Colour};

use super::{
    camera::{Camera, Lens},
    on_screen,
    particles::{Burst, Particles},
    wreck::Wreck,
};
use crate::widgets::theme::{self, ACCENT, CAUTION, COIN, DANGER, FLAME};

const DUST: Colour = Colour::hex(0xC8C4D8);
/// The most coins that are on their way to the counter at once.
const FLYING_COINS: usize = 40;

/// Seconds. Nothing may flash more than three times in one.
const FLASH_GAP: f32 = 0.4;
const FLASH_SECONDS: f32 = 0.16;

/// Seconds that a near miss stays lit.
const GLINT_SECONDS: f32 = 0.55;

/// A beacon that the seat has built.
pub(super) struct Beacon {
    pub body: u16,
    pub normal: DVec2,
    pub age: f32,
}

pub(super) struct Effects {
    pub particles: Particles,
    pub beacons: Vec<Beacon>,
    /// What wormholes have added to the camera's place. The sky ignores it, and so holds still.
    pub warped: DVec2,
    /// Where in the view each coin was taken, and how long ago.
    pub taken: Vec<(Vec2, f32)>,
    pub wreck: Option<Wreck>,
    /// The last near miss, and its age.
    glint: Option<(NearMiss, f32)>,
    /// A wash of light round the view, and its age.
    flash: (Colour, f32),
    receiver: ReceiverId,
}

/// The effects, with what they need while they receive events.
struct Listener<'a> {
    effects: &'a mut Effects,
    camera: &'a mut Camera,
    course: &'a Course,
    pilot: Pilot,
    tick: u32,
    shakes: bool,
}

impl Effects {
    pub fn new(seat: SeatView, events: &mut EventDispatcher) -> Self {
        Self {
            particles: Particles::default(),
            beacons: Vec::new(),
            warped: DVec2::ZERO,
            taken: Vec::new(),
            wreck: None,
            glint: None,
            flash: (Colour::CLEAR, FLASH_GAP),
            receiver: events
                .register(&[EventType::HAPPENINGS, &[EventType::NearMiss]].concat(), Some(seat.event_id())),
        }
    }

    pub fn close(&self, events: &mut EventDispatcher) {
        events.unregister(self.receiver);
    }

    /// Leaves only the lasting marks of what has happened on the seat's tape by now.
    pub fn restore(&mut self, seat: SeatView) {
        (self.particles, self.warped) = (Particles::default(), DVec2::ZERO);
        (self.wreck, self.glint) = (None, None);
        self.beacons.clear();
        self.taken.clear();
        let tick = seat.race.ticks();
        for &(then, happening) in seat.tape().happened_by(tick) {
            let age = (f64::from(tick - then) * DT) as f32;
            match happening {
                Happening::BeaconBuilt { body, normal, .. } => {
                    self.beacons.push(Beacon { body, normal, age })
                }
                Happening::MothershipDestroyed { .. } => self.wreck = Wreck::of(seat.course(), then, age),
                Happening::Warped { wormhole } => {
                    let hole = seat.course().wormholes[usize::from(wormhole)];
                    self.warped += hole.to - hole.from;
                }
                _ => {}
            }
        }
    }

    pub fn update(
        &mut self,
        seat: SeatView,
        seconds: f32,
        camera: &mut Camera,
        shakes: bool,
        events: &mut EventDispatcher,
    ) {
        self.flash.1 += seconds;
        self.taken.retain_mut(|(_, age)| {
            *age += seconds;
            *age < 1.0
        });
        self.particles.update(seconds);
        for beacon in &mut self.beacons {
            beacon.age += seconds;
        }
        self.glint =
            self.glint.map(|(miss, age)| (miss, age + seconds)).filter(|&(_, age)| age < GLINT_SECONDS);
        if let Some(wreck) = &mut self.wreck {
            let shake = wreck.update(seconds, &mut self.particles);
            camera.shake(if shakes { shake } else { 0.0 });
        }
        events.deliver(&mut Listener {
            effects: self,
            camera,
            course: seat.course(),
            pilot: seat.pilot(),
            tick: seat.state().tick,
            shakes,
        });
    }

    /// The rim of what was nearly hit lights up, and the light spreads from it.
    pub fn draw_glint(&self, canvas: &mut Canvas, lens: &Lens) {
        let Some((miss, age)) = self.glint else { return };
        let (centre, normal, left) =
            (lens.point(miss.centre), on_screen(miss.normal), 1.0 - age / GLINT_SECONDS);
        let (spread, strength) = (1.0 - left * left, left * if canvas.flashes { 1.3 } else { 0.6 });
        let sweep = ((14.0 + 20.0 * spread) / miss.radius as f32).min(1.5);
        let rim = |height: f32, width: f32, colour: Colour| {
            (-10..=10i8).map(move |step| {
                let side = f32::from(step) / 10.0;
                let outward = Vec2::from_angle(side * sweep).rotate(normal);
                let body = 1.0 - side * side;
                (
                    centre + outward * (lens.length(miss.radius) + height),
                    width * body,
                    colour.light(strength * body),
                )
            })
        };
        canvas.beam(rim(2.0, 56.0, ACCENT));
        canvas.ribbon(rim(2.0, 5.0, Colour::WHITE));
        canvas.ribbon(rim(4.0 + 40.0 * spread, 2.5, ACCENT));
    }

    pub fn draw_flash(&self, canvas: &mut Canvas) {
        let (colour, age) = self.flash;
        if canvas.flashes && age < FLASH_SECONDS {
            // Round the edges only, which hides nothing and costs a third as much.
            let (view, light) = (canvas.view(), colour.light(0.7 * (1.0 - age / FLASH_SECONDS)));
            for corner in [view.min, view.max] {
                for next in [view.min.with_x(view.max.x), view.max.with_x(view.min.x)] {
                    canvas.beam([corner, next].map(|at| (at, 200.0, light)));
                }
            }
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

impl EventReceiver for Listener<'_> {
    fn receiver_id(&self) -> ReceiverId {
        self.effects.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        match event.data {
            EventData::Race(happening) => self.answer(happening),
            EventData::NearMiss(miss) => {
                let sparks =
                    Burst::sparks((44.0 - 6.0 * miss.gap) as u32, ACCENT.mix(Colour::WHITE, 0.6), 30.0);
                let drift = self.pilot.velocity * 0.55 + miss.normal * 12.0;
                self.effects.particles.throw(sparks, miss.centre + miss.normal * miss.radius, drift);
                self.effects.glint = Some((miss, 0.0));
            }
            _ => {}
        }
    }
}

impl Listener<'_> {
    fn answer(&mut self, happening: Happening) {
        let Effects { particles, beacons, warped, flash, taken, wreck, .. } = self.effects;
        let camera = &mut *self.camera;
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
                particles.throw(Burst::ring(theme::SAFE.fade(0.45), gate.radius * 1.7), gate.at, DVec2::ZERO);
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
            Happening::MothershipDestroyed { .. } => {
                *wreck = Wreck::of(self.course, self.tick, 0.0);
                shake(10.0);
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
            // The celebration goes on for longer than a moment, so it is timed by the scene.
            Happening::Finished { .. } => {}
        }
    }
}
