//! The campaign, a sector at a time, with the choice of ghost to race.

use std::rc::Rc;

use glam::{DVec2, Vec2, vec2};
use sim::{Medal, State};

use super::{Entry, Screen, Transition};
use crate::{
    app::Context,
    campaign::{Place, Stage},
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    ui::{
        Control, Focus, icons,
        theme::{ACCENT, CAPTION, EDGE, HEADLINE, PANEL, QUIET, RAISED, SAFE, SPACE, STRONG, TEXT, TITLE},
        widgets,
    },
    view::{bodies, map, sky},
};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Sector(usize),
    Level(usize),
    Ghost(Medal),
    Quit,
}

pub struct LevelsScreen {
    /// The level whose details are shown.
    shown: Place,
    focus: Focus<Choice>,
}

/// The screen's content keeps its shape, in the middle of a window of any other.
fn origin(view: Rect) -> Vec2 {
    view.centre() - vec2(640.0, 360.0)
}

fn details(view: Rect) -> Rect {
    Rect::new(832.0, 168.0, 400.0, 472.0).moved(origin(view))
}

fn earned(stage: &Stage, context: &Context) -> Option<Medal> {
    stage.medal_for(context.bests.time(&stage.course)?)
}

impl LevelsScreen {
    /// Opens on `place`, or else on the first level that has no best yet.
    pub fn new(place: Option<Place>, context: &Context) -> Self {
        let unfinished =
            || context.campaign.stages().find(|stage| context.bests.get(&stage.course).is_none())?.place;
        let shown = place.or_else(unfinished).unwrap_or_default();
        Self { shown, focus: Focus::new(Choice::Level(shown.level)) }
    }

    fn controls(&self, context: &Context) -> Vec<Control<Choice>> {
        let sectors = &context.campaign.sectors;
        let tabs = (0..sectors.len())
            .map(|i| (Rect::new(48.0 + 128.0 * i as f32, 112.0, 120.0, 40.0), Choice::Sector(i)));
        let levels = (0..sectors[self.shown.sector].levels.len()).map(|i| {
            (
                Rect::new(48.0 + 384.0 * (i % 2) as f32, 168.0 + 96.0 * (i / 2) as f32, 376.0, 88.0),
                Choice::Level(i),
            )
        });
        let ghosts = context.campaign.stage(self.shown).medals.iter().enumerate();
        let ghosts = ghosts.map(|(i, (medal, _))| {
            (Rect::new(848.0, 464.0 + 40.0 * i as f32, 368.0, 36.0), Choice::Ghost(*medal))
        });
        let all =
            tabs.chain(levels).chain(ghosts).chain([(Rect::new(1128.0, 40.0, 104.0, 40.0), Choice::Quit)]);
        all.map(|(rect, choice)| Control { rect: rect.moved(origin(context.view)), choice }).collect()
    }

    fn draw_level(&self, canvas: &mut Canvas, rect: Rect, level: usize, context: &Context) {
        let stage = context.campaign.stage(Place { level, ..self.shown });
        let focused = self.focus.on == Choice::Level(level);
        canvas.fill(rect, 12.0, if level == self.shown.level { RAISED } else { PANEL.fade(0.9) });
        canvas.outline(rect, 12.0, if focused { 2.0 } else { 1.0 }, if focused { ACCENT } else { EDGE });
        draw_map(canvas, Rect::new(rect.min.x + 8.0, rect.min.y + 8.0, 104.0, 72.0), stage);
        for (index, (medal, _)) in stage.medals.iter().enumerate() {
            let at = rect.min + vec2(138.0 + 26.0 * index as f32, 61.0);
            icons::medal(canvas, *medal, at, 9.5, Some(*medal) <= earned(stage, context));
        }
        canvas.text(&stage.course.level.name, rect.min + vec2(128.0, 28.0), STRONG.sized(20.0));
        let best = context.bests.time(&stage.course).map_or("–".into(), |best| best.to_string());
        canvas.text(&best, rect.right(16.0) + Vec2::Y * 17.0, STRONG.sized(16.0).coloured(QUIET).right());
    }

    fn draw_details(&self, canvas: &mut Canvas, context: &Context) {
        let (panel, stage) = (details(context.view), context.campaign.stage(self.shown));
        widgets::panel(canvas, panel);
        draw_map(canvas, Rect::new(panel.min.x + 16.0, panel.min.y + 64.0, 368.0, 192.0), stage);
        canvas.text(&stage.course.level.name, panel.min + vec2(24.0, 34.0), TITLE);
        canvas.text("RACE A GHOST", panel.min + vec2(24.0, 280.0), CAPTION);
        if let Some(best) = context.bests.time(&stage.course) {
            canvas.text(&format!("YOUR BEST  {best}"), panel.min + vec2(376.0, 280.0), CAPTION.right());
        }
    }

    fn draw_ghost(&self, canvas: &mut Canvas, rect: Rect, medal: Medal, context: &Context) {
        let stage = context.campaign.stage(self.shown);
        let beaten = Some(medal) <= earned(stage, context);
        if self.focus.on == Choice::Ghost(medal) {
            canvas.fill(rect, 8.0, RAISED);
            canvas.outline(rect, 8.0, 2.0, ACCENT);
        }
        icons::medal(canvas, medal, rect.left(20.0), 10.0, beaten);
        canvas.text(medal.name(), rect.left(44.0), STRONG);
        let time = stage.medals[medal as usize].1.time;
        canvas.text(
            &time.to_string(),
            rect.right(12.0),
            STRONG.coloured(if beaten { SAFE } else { TEXT }).right(),
        );
    }
}

fn draw_map(canvas: &mut Canvas, rect: Rect, stage: &Stage) {
    canvas.fill(rect, 8.0, SPACE.fade(0.9));
    let lens = map::fit(map::extent(&stage.course), rect);
    if let Some((_, ghost)) = stage.medals.first() {
        map::draw_line(canvas, &lens, ghost.trace(&stage.course).parts(), TEXT.fade(0.55));
    }
    map::draw(canvas, &lens, &stage.course, &State::new(&stage.course));
}

impl Screen for LevelsScreen {
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::NextTab) => {
                Some(Choice::Sector((self.shown.sector + 1) % context.campaign.sectors.len()))
            }
            Gesture::Press(Action::Back) => {
                self.focus.on = Choice::Quit;
                None
            }
            _ => self.focus.handle(gesture, &self.controls(context)),
        };
        // The pointer crosses other levels on its way to the ghosts, so only a click chooses one.
        let was_shown = self.shown.level;
        if let (Choice::Level(level), Gesture::Press(_) | Gesture::Repeat(_) | Gesture::PointerUp(_)) =
            (self.focus.on, gesture)
        {
            self.shown.level = level;
        }
        let stage = Rc::clone(context.campaign.stage(self.shown));
        match choice {
            None => Transition::Stay,
            Some(Choice::Sector(sector)) => {
                *self = Self::new(Some(Place { sector, level: 0 }), context);
                Transition::Stay
            }
            Some(Choice::Level(level)) if level != was_shown && matches!(gesture, Gesture::PointerUp(_)) => {
                Transition::Stay
            }
            Some(Choice::Level(_)) => Entry::new(stage).race(context),
            Some(Choice::Ghost(medal)) => Entry { stage, medal: Some(medal) }.race(context),
            Some(Choice::Quit) => Transition::Quit,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: bool) {
        let (origin, campaign) = (origin(context.view), &context.campaign);
        sky::draw(canvas, self.shown.sector, DVec2::X * context.clock * 4.0, DVec2::ZERO);
        let course = &campaign.stage(self.shown).course;
        if let Some(goal) = bodies::artwork(course, course.goal.into()) {
            bodies::draw_globe(canvas, goal, context.view.max - vec2(110.0, -50.0), 270.0);
        }

        let stages = campaign
            .stages()
            .filter(|stage| stage.place.is_some_and(|place| place.sector == self.shown.sector));
        let (won, all) = stages.fold((0, 0), |(won, all), stage| {
            (won + earned(stage, context).map_or(0, |medal| medal as usize + 1), all + stage.medals.len())
        });
        canvas.text(&campaign.sectors[self.shown.sector].name, origin + vec2(48.0, 52.0), HEADLINE);
        canvas.text(
            &format!("SECTOR {}  ·  {won} / {all} MEDALS", self.shown.sector + 1),
            origin + vec2(50.0, 90.0),
            CAPTION,
        );

        self.draw_details(canvas, context);
        for Control { rect, choice } in self.controls(context) {
            match choice {
                Choice::Sector(sector) => {
                    if self.focus.on == choice {
                        canvas.outline(rect, 8.0, 2.0, ACCENT);
                    }
                    let open = sector == self.shown.sector;
                    let name = canvas.text(
                        &campaign.sectors[sector].name,
                        rect.centre(),
                        STRONG.coloured(if open { TEXT } else { QUIET }).centred(),
                    );
                    if open {
                        canvas.line(
                            vec2(name.min.x, rect.max.y - 4.0),
                            vec2(name.max.x, rect.max.y - 4.0),
                            3.0,
                            ACCENT,
                        );
                    }
                }
                Choice::Level(level) => self.draw_level(canvas, rect, level, context),
                Choice::Ghost(medal) => self.draw_ghost(canvas, rect, medal, context),
                Choice::Quit => widgets::button(canvas, rect, "Quit", None, self.focus.on == choice),
            }
        }
        let prompts: [(&[Action], &str); 2] =
            [(&[Action::Confirm], "Race"), (&[Action::NextTab], "Next sector")];
        widgets::prompts(canvas, origin + vec2(48.0, 680.0), 0.0, &prompts[..campaign.sectors.len().min(2)]);
    }
}
