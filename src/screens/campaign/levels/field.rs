//! A sector as it is drawn: its worlds with what has been won on them, its ways out, and the pilot.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use progress::wardrobe::Wardrobe;
use race::campaign::{Campaign, Place};
use ui::{
    Text,
    layout::{column, label, picture, row, stack},
    paint::{Canvas, Colour, Rect, Role, skin::State},
    widgets::icon,
};

use super::{Choice, Node, challenge::Challenge, emblem, journey::Journey, record::Record, route::Route};
use crate::{
    art::Artwork,
    view::bodies,
    widgets::{
        icons,
        theme::{ACCENT, CAPTION, CAUTION, QUIET, SAFE, SPACE, TEXT, TITLE},
    },
    wording,
};

/// The words under a way out, or under a world.
const WORDS_HEIGHT: f32 = 36.0;
/// Light enough to read on a plate over any nebula.
const DIM: Colour = Colour::hex(0xB4BFE0);

pub struct Field<'a> {
    pub campaign: &'a Campaign,
    pub chosen: Place,
    pub records: &'a [Record<'a>],
    /// For each sector.
    pub open: &'a [bool],
    pub route: Route,
    pub journey: &'a Journey,
    pub wardrobe: Wardrobe,
    pub clock: f64,
}

impl Field<'_> {
    pub fn node(&self) -> Node<'_> {
        let worlds = (0..self.records.len()).map(|level| self.world(level));
        let ways =
            self.route.way_back.iter().chain(&self.route.ways_on).map(|&(sector, at)| self.way(sector, at));
        let pilot = picture(|canvas, _| {
            let radii: Vec<_> = (0..self.records.len()).map(|level| self.radius(level)).collect();
            self.journey.draw(canvas, &self.route, &radii, &self.wardrobe, self.clock);
        });
        stack(worlds.chain(ways).chain([pilot])).behind(|canvas, _, _| self.draw_route(canvas))
    }

    fn is_open(&self) -> bool {
        self.open[self.chosen.sector]
    }

    /// A larger goal makes a larger world, and the finale is the largest.
    fn radius(&self, level: usize) -> f32 {
        let course = &self.records[level].stage.course;
        let size = ((course.body(course.goal).radius as f32 - 16.0) / 30.0).clamp(0.0, 1.0);
        self.largest() * if level + 1 == self.records.len() { 1.0 } else { 0.58 + 0.28 * size }
    }

    fn largest(&self) -> f32 {
        (self.route.plot.y - WORDS_HEIGHT) * 0.46
    }

    /// From the middle of a picture of `radius` down to its words.
    fn clearance(&self, radius: f32) -> f32 {
        (radius + 8.0).min((1.0 - Route::MIDDLE) * self.route.plot.y - WORDS_HEIGHT - 1.0)
    }

    fn draw_emblem(&self, canvas: &mut Canvas, sector: usize, centre: Vec2, radius: f32) {
        emblem::draw(canvas, self.campaign.stage(Place { sector, level: 0 }), centre, radius, self.clock);
    }

    fn draw_route(&self, canvas: &mut Canvas) {
        let (route, sector, last) = (&self.route, self.chosen.sector, self.records.len() - 1);
        if let Some(at) = self.campaign.sectors[sector].landmark {
            let centre = route.place(at) + Vec2::Y * route.plot.y * 0.15;
            self.draw_emblem(canvas, sector, centre, route.plot.y * 0.42 * self.journey.grown(0.5).max(0.1));
        }
        let back = route.way_back.map(|_| (-1.0, 0, self.is_open()));
        let legs = (0..last).map(|level| (level as f32, 0, self.records[level].best.is_some()));
        let on = route.ways_on.iter().enumerate().map(|(way, &(sector, _))| {
            (last as f32, way, self.open[sector] && self.records[last].best.is_some())
        });
        for (from, way, is_flown) in back.into_iter().chain(legs).chain(on) {
            canvas.faded(self.journey.grown(from.max(0.0) / last as f32), |canvas| {
                route.draw_leg(canvas, from, way, is_flown, self.clock);
            });
        }
    }

    /// Puts a control in the plot at `centre`, with its words under a picture of `radius`.
    fn stop<'a>(
        &self,
        (centre, radius): (Vec2, f32),
        words: [Node<'a>; 2],
        choice: Choice,
        draw: impl Fn(&mut Canvas, State) + 'a,
    ) -> Node<'a> {
        let plot = self.route.plot_of(centre);
        let top = Route::MIDDLE * plot.size().y + self.clearance(radius);
        let plate = column(words).across(0.5).max_width(plot.size().x).behind(|canvas, rect, _| {
            let plate = Rect::around(rect.centre(), rect.size() + vec2(14.0, 2.0));
            canvas.fill(plate, 9.0, SPACE.fade(if canvas.high_contrast { 1.0 } else { 0.74 }));
        });
        let stop =
            column([plate]).across(0.5).pad_sides(0.0, top, 0.0, 0.0).size(plot.size().x, plot.size().y);
        let stop = stop.behind(move |canvas, _, state| draw(canvas, state)).control(choice, Role::Row);
        column([stop]).pad_sides(plot.min.x.max(0.0), plot.min.y.max(0.0), 0.0, 0.0)
    }

    fn world(&self, level: usize) -> Node<'_> {
        let (record, width) = (&self.records[level], self.route.plot.x);
        let colour = match record.best {
            _ if level == self.chosen.level => ACCENT,
            Some(_) => TEXT,
            None => DIM,
        };
        let pen = TITLE.sized(if width < 150.0 { 14.0 } else { 17.0 }).coloured(colour).centred();
        let coin = icon(12.0, |canvas, centre| icons::coin(canvas, centre, 6.0, 1.0));
        let best = record.best.map(|best| {
            label(wording::time(best), CAPTION.coloured(if record.is_slowed { CAUTION } else { DIM }))
        });
        let has_every_coin = record.coins == record.stage.course.level.coins.len();
        let words = [
            label(wording::level_name(record.stage), pen).max_width(width).height(18.0),
            row(best).with([coin.when(has_every_coin)]).gap(4.0).when(record.best.is_some()),
        ];
        let place = (self.route.worlds[level], self.radius(level));
        self.stop(place, words, Choice::Level(level), move |canvas, state| {
            self.draw_world(canvas, level, state)
        })
    }

    fn draw_world(&self, canvas: &mut Canvas, level: usize, state: State) {
        let (record, centre) = (&self.records[level], self.route.worlds[level]);
        let (course, grown) =
            (&record.stage.course, self.journey.grown(level as f32 / self.records.len() as f32));
        let (radius, is_chosen) = (self.radius(level) * grown.max(0.1), level == self.chosen.level);
        if is_chosen {
            canvas.halo(centre, radius, self.largest(), |_| ACCENT.light(0.5));
        }
        if !course.weak_points.is_empty() {
            emblem::draw_mothership(canvas, centre, radius, self.clock as f32);
        } else if let Some(goal) = bodies::artwork(course, course.goal.into(), self.chosen.sector) {
            bodies::draw_globe(canvas, goal, centre, radius);
        }
        if !self.is_open() {
            canvas.disc(centre, radius + 0.5, SPACE.fade(0.6));
            icons::padlock(canvas, centre, 9.0, DIM);
        } else if record.best.is_none() && !is_chosen && state == State::Idle {
            canvas.disc(centre, radius + 0.5, SPACE.fade(0.2));
        }
        if canvas.high_contrast {
            canvas.ring(centre, radius, 2.0, TEXT);
        }
        match state {
            State::Focus | State::Pressed => canvas.ring(centre, radius + 5.5, 3.0, ACCENT),
            _ if is_chosen => canvas.dashes(centre, radius + 5.5, (12, 0.0), 2.0, ACCENT),
            State::Hover => canvas.ring(centre, radius + 5.5, 2.0, TEXT),
            State::Idle | State::Disabled => {}
        }
        canvas.faded(grown, |canvas| {
            draw_moons(canvas, record, centre, radius, self.clearance(self.radius(level)))
        });
    }

    fn way(&self, sector: usize, centre: Vec2) -> Node<'_> {
        let (is_open, radius, width) = (self.open[sector], self.largest(), self.route.plot.x);
        let name = TITLE.sized(if width < 150.0 { 15.0 } else { 19.0 }).centred();
        let (status, colour) = if is_open { (t!(map_open), SAFE) } else { (t!(map_locked), DIM) };
        let padlock = icon(12.0, |canvas, centre| icons::padlock(canvas, centre, 6.0, DIM));
        let status: Option<Text> = (sector > self.chosen.sector || !is_open).then_some(status);
        let words = [
            label(wording::sector(self.campaign, sector), name).max_width(width).height(19.0),
            row([padlock.when(!is_open)])
                .with(status.map(|status| label(status, CAPTION.coloured(colour))))
                .gap(4.0),
        ];
        self.stop((centre, radius), words, Choice::Way(sector), move |canvas, state| {
            // Asking for its sky now has it baked by the time that the pilot gets there.
            canvas.gallery.opacity(Artwork::Sky { sector: sector as u8 });
            if state == State::Focus {
                canvas.halo(centre, radius, radius, |_| ACCENT.light(0.6));
            }
            canvas.disc(centre, radius, SPACE.fade(0.9));
            self.draw_emblem(canvas, sector, centre, radius * 0.66);
            let (width, colour) = match state {
                State::Focus | State::Pressed => (4.0, ACCENT),
                State::Hover => (3.0, TEXT),
                _ => (2.0, if is_open { SAFE } else { QUIET }),
            };
            let turn = if is_open { (self.clock * 0.05).fract() as f32 * TAU } else { 0.0 };
            canvas.dashes(centre, radius + 1.0, (8, turn), width, colour);
        })
    }
}

/// All that has been won on a level goes round it: the medals up its right, and the podium up its left.
/// They stay above its words, which are `floor` below its middle.
fn draw_moons(canvas: &mut Canvas, record: &Record, centre: Vec2, radius: f32, floor: f32) {
    const MOON: f32 = 9.0;
    let orbit = (radius + MOON + 7.0).max(34.0);
    let pitch = 2.1 * MOON / orbit;
    let lowest = ((floor - MOON) / orbit).asin().min(pitch);
    for challenge in Challenge::to_win().filter(|&challenge| record.has_won(challenge)) {
        let angle = match challenge {
            Challenge::Medal(medal) => lowest - pitch * f32::from(medal as u8),
            Challenge::Podium(step) => PI - lowest + pitch * f32::from(3 - step.number()),
            Challenge::Best => continue,
        };
        let at = centre + Vec2::from_angle(angle) * orbit;
        canvas.disc(at, MOON + 1.5, SPACE.fade(0.8));
        canvas.in_world(|canvas| record.draw_sign(canvas, challenge, at, MOON - 0.5));
    }
}
