//! A made-up moment of a race, in miniature, that shows what the settings do.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, dvec2, vec2};
use progress::wardrobe::Wardrobe;
use race::Outlook;
use sim::{Course, Jet, Medal, Millis, Pilot, State};
use ui::{
    Text,
    paint::{Canvas, Colour, Rect},
};

use super::{
    Moment, bodies,
    camera::Lens,
    course,
    figure::{Figure, Outfit},
    guides, on_screen,
    trail::Trail,
};
use crate::{
    settings::Dashboard,
    widgets::{
        icons,
        theme::{self, ACCENT, CAPTION, DANGER, EDGE, FLAME, PANEL, SAFE, SPACE, STRONG, TEXT, TITLE},
    },
    wording,
};

/// Metres across the picture, and from the planet's surface to the pilot.
const WIDTH: f32 = 96.0;
const HEIGHT: f64 = 9.0;

pub struct Sample<'a> {
    /// Its first planet is the one that is flown round.
    pub course: &'a Course,
    pub wardrobe: Wardrobe,
    pub dashboard: Dashboard,
    pub ghost_opacity: f32,
}

impl Sample<'_> {
    /// In too little room it is left out.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, clock: f32) {
        if rect.size().cmpge(vec2(220.0, 200.0)).all() {
            canvas.fill(rect, 10.0, SPACE);
            canvas.clipped(rect.grown(-3.0), |canvas| {
                canvas.in_world(|canvas| {
                    self.draw_world(canvas, rect, clock);
                    self.draw_instruments(canvas, rect.grown(-12.0));
                });
            });
        }
    }

    /// A pilot `turns` of the way round the planet, flying clockwise.
    fn circling(&self, turns: f64, height: f64) -> Pilot {
        let (planet, up) = (&self.course.bodies[0], DVec2::from_angle(turns * f64::from(TAU)));
        let (at, heading) = (planet.at(0) + up * (planet.radius + height), -up.perp());
        Pilot {
            at,
            heading,
            velocity: heading * 70.0,
            footing: None,
            jet: Jet::Thrust,
            ..State::new(self.course).pilot
        }
    }

    fn draw_racer(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        (turns, height): (f64, f64),
        ghost: Option<Colour>,
    ) {
        let (mut trail, mut figure, pilot) =
            (Trail::default(), Figure::default(), self.circling(turns, height));
        (0..36)
            .rev()
            .for_each(|step| trail.update(self.circling(turns + f64::from(step) * 0.009, height).at, 0.04));
        figure.update(&pilot, None, false, 1.0);
        match ghost {
            Some(colour) => trail.draw_plain(canvas, lens, colour),
            None => {
                trail.draw(canvas, lens, Trail::width(lens), self.wardrobe.trail, self.wardrobe.trail_tier)
            }
        }
        figure.draw(canvas, lens, &pilot, ghost.map_or(Outfit::player(&self.wardrobe), Outfit::ghost));
    }

    fn draw_world(&self, canvas: &mut Canvas, view: Rect, clock: f32) {
        let (course, dashboard, place) = (self.course, self.dashboard, (0.17, HEIGHT));
        let mut state = State::new(course);
        state.pilot = self.circling(place.0, place.1);
        let zoom = view.size().min_element() / WIDTH;
        let lens = &Lens { centre: state.pilot.at + dvec2(2.0, -6.0), zoom, view };
        bodies::draw(canvas, Moment { lens, course, state: &state, sector: 0, share: 1.0, clock });
        course::draw_next_gate(
            canvas,
            lens.point(state.pilot.at + dvec2(32.0, -14.0)),
            lens.length(9.0),
            clock,
        );

        let (gold, behind) = (theme::medal_colour(Medal::Gold), (0.29, HEIGHT + 5.0));
        canvas.faded(self.ghost_opacity, |canvas| {
            self.draw_racer(canvas, lens, behind, Some(gold));
            if dashboard.names {
                let above = lens.point(self.circling(behind.0, behind.1).at) - Vec2::Y * 24.0;
                canvas.floating_text(wording::medal(Medal::Gold), above, CAPTION.coloured(gold).centred());
            }
        });
        self.draw_racer(canvas, lens, place, None);

        let (pilot, way) = (lens.point(state.pilot.at), on_screen(state.pilot.heading));
        if dashboard.path {
            let dot =
                |step: u8| self.circling(0.07 - f64::from(step) * 0.022, HEIGHT - f64::from(step) * 1.4).at;
            (0..6).for_each(|step| guides::draw_dot(canvas, lens.point(dot(step)), DANGER));
            icons::outlook(canvas, Outlook::Crash(sim::Cause::TooFast), lens.point(dot(6)), 9.0);
        }
        if dashboard.velocity {
            guides::draw_velocity(canvas, pilot + way * lens.length(10.0), way, DANGER);
        }
        if dashboard.warnings {
            let pen = TITLE.sized(14.0).coloured(DANGER.mix(TEXT, 0.3)).centred();
            canvas.floating_text(t!(warning_swerve), pilot + vec2(16.0, -lens.length(9.0)), pen);
        }
        if dashboard.arrows {
            canvas.arrowhead(view.right(20.0) - Vec2::Y * 40.0, Vec2::X, 11.0, SAFE);
        }
    }

    /// Those whose words would be too small to read are drawn as lines.
    fn draw_instruments(&self, canvas: &mut Canvas, rect: Rect) {
        let (dashboard, top, foot) =
            (self.dashboard, vec2(rect.centre().x, rect.min.y), vec2(rect.min.x, rect.max.y));
        let line = |canvas: &mut Canvas, at: Vec2, length: f32, colour| {
            canvas.line(at, at + Vec2::X * length, 5.0, colour)
        };
        if dashboard.progress {
            line(canvas, rect.min + 3.0, 44.0, TEXT);
        }
        if dashboard.standings {
            line(canvas, rect.min + vec2(3.0, 15.0), 26.0, ACCENT);
            line(canvas, rect.min + vec2(3.0, 25.0), 34.0, theme::medal_colour(Medal::Gold));
        }
        if dashboard.clock {
            canvas.text(wording::time(Millis(6318)), top + Vec2::Y * 8.0, TITLE.sized(22.0).centred());
        }
        if dashboard.gap {
            canvas.fill(Rect::around(top + Vec2::Y * 32.0, vec2(56.0, 18.0)), 9.0, SAFE);
            canvas.text(
                wording::rough_gap(-31),
                top + Vec2::Y * 32.0,
                STRONG.sized(14.0).coloured(SPACE).centred(),
            );
        }
        if dashboard.speed {
            canvas.floating_text(Text::number(70u8), foot + vec2(4.0, -12.0), TITLE.sized(22.0));
        }
        if dashboard.bars {
            canvas.fill(Rect::new(foot.x + 40.0, foot.y - 25.0, 70.0, 26.0), 9.0, SPACE.fade(0.72));
            line(canvas, foot + vec2(49.0, -17.0), 38.0, FLAME);
            line(canvas, foot + vec2(49.0, -7.0), 52.0, ACCENT);
        }
        if dashboard.map {
            let map = Rect { min: rect.max - vec2(68.0, 44.0), max: rect.max };
            canvas.fill(map, 8.0, PANEL);
            canvas.outline(map, 8.0, 1.0, EDGE);
            let (lens, start) =
                (super::map::fit(super::map::extent(self.course), map), State::new(self.course));
            super::map::draw(canvas, &lens, self.course, &start, 0);
        }
    }
}
