//! The campaign, a sector at a time, with the choice of ghost to race.

use std::rc::Rc;

use glam::{Vec2, vec2};
use sim::{Medal, State};

use super::{
    Dialog, Entry, Screen, TitleScreen, Transition, achievements::AchievementsScreen, store::StoreScreen,
};
use crate::{
    art::skin::{self, Patch},
    campaign::{Place, Stage},
    context::Context,
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    profile::medal_coins,
    ui::{
        Control, Focus, Purse, icons, page,
        theme::{CAPTION, COIN, QUIET, SAFE, STRONG, TEXT, TITLE},
        widgets,
    },
    view::{bodies, map},
};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Sector(usize),
    Level(usize),
    Ghost(Medal),
    Race,
    Store,
    Achievements,
    Back,
}

pub struct LevelsScreen {
    /// The level whose details are shown.
    shown: Place,
    /// The ghost to race, if not the next one to beat.
    ghost: Option<Medal>,
    focus: Focus<Choice>,
}

fn details(view: Rect) -> Rect {
    page::place(view, 832.0, 168.0, 400.0, 472.0)
}

/// What it takes to open a sector that is locked.
fn lock(sector: usize, context: &Context) -> Option<String> {
    let missing = context.profile.medals_to_open(sector, &context.campaign);
    let levels = if missing == 1 { "level" } else { "levels" };
    (missing > 0).then(|| {
        format!(
            "Win a medal on {missing} more {levels} of {} to open it.",
            context.campaign.sectors[sector - 1].name
        )
    })
}

impl LevelsScreen {
    /// Opens on the level and ghost just raced, or else on the first open level without a best, looking
    /// on from where the player last was.
    pub fn new(raced: Option<&Entry>, context: &Context) -> Self {
        let campaign = &context.campaign;
        let last =
            context.profile.last_level.as_ref().and_then(|id| campaign.find(id)?.place).unwrap_or_default();
        let unfinished = |place: &Place| {
            *place >= last && context.is_open(place.sector) && context.best(campaign.stage(*place)).is_none()
        };
        let shown = raced
            .and_then(|entry| entry.stage.place)
            .or_else(|| campaign.places().find(unfinished))
            .unwrap_or(last);
        Self::at(shown, raced.and_then(|entry| entry.medal))
    }

    fn at(shown: Place, ghost: Option<Medal>) -> Self {
        Self { shown, ghost, focus: Focus::new(Choice::Level(shown.level)) }
    }

    fn entry(&self, context: &Context) -> Entry {
        Entry { stage: Rc::clone(context.campaign.stage(self.shown)), medal: self.ghost }
    }

    fn controls(&self, context: &Context) -> Vec<Control<Choice>> {
        let (view, sectors) = (context.view, &context.campaign.sectors);
        let tabs = (0..sectors.len()).map(|sector| (page::tab(view, sector), Choice::Sector(sector)));
        let levels = (0..sectors[self.shown.sector].levels.len()).map(|i| {
            (
                page::place(view, 48.0 + 384.0 * (i % 2) as f32, 168.0 + 96.0 * (i / 2) as f32, 376.0, 88.0),
                Choice::Level(i),
            )
        });
        let ghosts = Medal::ALL.map(|medal| {
            (
                page::place(view, 848.0, 408.0 + 40.0 * f32::from(medal as u8), 368.0, 36.0),
                Choice::Ghost(medal),
            )
        });
        let rest = [
            (page::place(view, 848.0, 576.0, 368.0, 48.0), Choice::Race),
            (page::place(view, 912.0, 656.0, 128.0, 48.0), Choice::Store),
            (page::place(view, 1048.0, 656.0, 184.0, 48.0), Choice::Achievements),
            (page::back(view), Choice::Back),
        ];
        tabs.chain(levels).chain(ghosts).chain(rest).map(|(rect, choice)| Control { rect, choice }).collect()
    }

    fn race(&self, context: &mut Context) -> Transition {
        match lock(self.shown.sector, context) {
            Some(text) => Transition::push(Dialog::info(
                &format!("{} is locked", context.campaign.sectors[self.shown.sector].name),
                text,
            )),
            None => self.entry(context).race(context),
        }
    }

    fn draw_level(&self, canvas: &mut Canvas, rect: Rect, level: usize, context: &Context) {
        let (stage, open) =
            (context.campaign.stage(Place { level, ..self.shown }), context.is_open(self.shown.sector));
        let state = self.focus.state(Choice::Level(level));
        widgets::card(
            canvas,
            rect,
            level == self.shown.level,
            if open || state != skin::State::Idle { state } else { skin::State::Disabled },
        );
        canvas.faded(if open { 1.0 } else { 0.45 }, |canvas| {
            draw_map(canvas, Rect::new(8.0, 8.0, 104.0, 72.0).moved(rect.min), stage)
        });
        let won = context.profile.medal(&stage.id);
        for medal in Medal::ALL {
            icons::medal(
                canvas,
                medal,
                rect.min + vec2(138.0 + 26.0 * f32::from(medal as u8), 61.0),
                9.5,
                Some(medal) <= won,
            );
        }
        if context.profile.pickups(stage) == stage.course.level.coins.len() {
            icons::coin(canvas, rect.min + vec2(246.0, 61.0), 8.5, 1.0);
        }
        canvas.text(
            &stage.course.level.name,
            rect.min + vec2(128.0, 28.0),
            STRONG.sized(20.0).coloured(if open { TEXT } else { QUIET }),
        );
        match context.best(stage) {
            None if !open => icons::padlock(canvas, rect.right(26.0) + Vec2::Y * 15.0, 9.0, QUIET),
            best => {
                _ = canvas.text(
                    &best.map_or("–".into(), |best| best.to_string()),
                    rect.right(16.0) + Vec2::Y * 17.0,
                    STRONG.sized(16.0).coloured(QUIET).right(),
                )
            }
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, context: &Context) {
        let (panel, stage) = (details(context.view), context.campaign.stage(self.shown));
        widgets::panel(canvas, panel);
        draw_map(canvas, Rect::new(16.0, 60.0, 368.0, 140.0).moved(panel.min), stage);
        canvas.text(&stage.course.level.name, panel.min + vec2(24.0, 32.0), TITLE);
        let coins = format!("{} / {}", context.profile.pickups(stage), stage.course.level.coins.len());
        let coins = canvas.text(&coins, panel.min + vec2(376.0, 34.0), CAPTION.right());
        icons::coin(canvas, coins.left(-13.0), 7.0, 1.0);
        canvas.text("RACE A GHOST", panel.min + vec2(24.0, 222.0), CAPTION);
        if let Some(best) = context.best(stage) {
            canvas.text(&format!("YOUR BEST  {best}"), panel.min + vec2(376.0, 222.0), CAPTION.right());
        }
    }

    fn draw_ghost(&self, canvas: &mut Canvas, rect: Rect, medal: Medal, context: &Context) {
        let (entry, state) = (self.entry(context), self.focus.state(Choice::Ghost(medal)));
        let (beaten, chosen) = (
            Some(medal) <= context.profile.medal(&entry.stage.id),
            entry.medal_to_race(context) == Some(medal),
        );
        if chosen || state != skin::State::Idle {
            widgets::card(canvas, rect, chosen, state);
        }
        icons::medal(canvas, medal, rect.left(20.0), 10.0, beaten);
        canvas.text(medal.name(), rect.left(44.0), STRONG);
        if !beaten {
            icons::coin(canvas, rect.left(140.0), 6.0, 1.0);
            canvas.text(&format!("+{}", medal_coins(medal)), rect.left(151.0), CAPTION.coloured(COIN));
        }
        canvas.text(
            &entry.stage.medals[medal as usize].1.time.to_string(),
            rect.right(12.0),
            STRONG.coloured(if beaten { SAFE } else { TEXT }).right(),
        );
    }
}

fn draw_map(canvas: &mut Canvas, rect: Rect, stage: &Stage) {
    canvas.nine_patch(Patch::Inset, rect);
    let lens = map::fit(map::extent(&stage.course), rect);
    map::draw_line(
        canvas,
        &lens,
        stage.medals[Medal::Silver as usize].1.trace(&stage.course).parts(),
        TEXT.fade(0.55),
    );
    map::draw(canvas, &lens, &stage.course, &State::new(&stage.course));
}

impl Screen for LevelsScreen {
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::NextTab) => {
                Some(Choice::Sector((self.shown.sector + 1) % context.campaign.sectors.len()))
            }
            Gesture::Press(Action::Back) => Some(Choice::Back),
            // The way to the ghosts leads over the second column, whose level isn't the one meant.
            Gesture::Press(Action::Boost) => {
                self.focus.on = self
                    .entry(context)
                    .medal_to_race(context)
                    .map_or(Choice::Ghost(Medal::Ace), Choice::Ghost);
                None
            }
            _ => self.focus.handle(gesture, &self.controls(context)),
        };
        match self.focus.on {
            Choice::Level(level) if level != self.shown.level => {
                (self.shown.level, self.ghost) = (level, None)
            }
            Choice::Ghost(medal) => self.ghost = Some(medal),
            _ => {}
        }
        match choice {
            // A click only chooses; Enter on a level or a ghost means the Race button.
            Some(Choice::Level(_) | Choice::Ghost(_)) if gesture != Gesture::Press(Action::Confirm) => {
                Transition::Stay
            }
            Some(Choice::Level(_) | Choice::Ghost(_) | Choice::Race) => self.race(context),
            Some(Choice::Sector(sector)) => {
                *self = Self::at(Place { sector, level: 0 }, None);
                Transition::Stay
            }
            Some(Choice::Store) => Transition::push(StoreScreen::new(context)),
            Some(Choice::Achievements) => Transition::push(AchievementsScreen::default()),
            Some(Choice::Back) => Transition::switch(TitleScreen::new(context)),
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: bool) {
        let (campaign, sector) = (&context.campaign, self.shown.sector);
        page::draw_backdrop(canvas, sector, context.clock);
        let course = &campaign.stage(self.shown).course;
        if let Some(goal) = bodies::artwork(course, course.goal.into()) {
            bodies::draw_globe(canvas, goal, context.view.max - vec2(110.0, -50.0), 270.0);
        }

        let levels = &campaign.sectors[sector].levels;
        let won: usize = levels
            .iter()
            .filter_map(|level| context.profile.medal(level))
            .map(|medal| medal as usize + 1)
            .sum();
        let status = lock(sector, context)
            .map_or(format!("{won} / {} MEDALS", levels.len() * Medal::ALL.len()), |lock| {
                lock.trim_end_matches('.').to_uppercase()
            });
        page::draw_heading(
            canvas,
            &campaign.sectors[sector].name,
            &format!("SECTOR {} OF {}  ·  {status}", sector + 1, campaign.sectors.len()),
        );
        let pen = canvas.fitted(context.profile.name(), STRONG.coloured(QUIET).right(), 400.0);
        canvas.text(context.profile.name(), Purse::rect(context.view).right(4.0) + Vec2::Y * 44.0, pen);

        self.draw_details(canvas, context);
        for Control { rect, choice } in self.controls(context) {
            let state = self.focus.state(choice);
            match choice {
                Choice::Sector(tab) => {
                    widgets::tab(canvas, rect, &campaign.sectors[tab].name, tab == sector, state);
                    if !context.is_open(tab) {
                        icons::padlock(canvas, rect.right(12.0), 6.0, QUIET);
                    }
                }
                Choice::Level(level) => self.draw_level(canvas, rect, level, context),
                Choice::Ghost(medal) => self.draw_ghost(canvas, rect, medal, context),
                Choice::Race => {
                    let label = match context.profile.medals_to_open(sector, campaign) {
                        0 => "Race".into(),
                        missing => format!("Needs {missing} more from {}", campaign.sectors[sector - 1].name),
                    };
                    widgets::main_action(canvas, rect, &label, context.is_open(sector), state);
                }
                Choice::Store => widgets::button(canvas, rect, "Store", None, state),
                Choice::Achievements => widgets::button(canvas, rect, "Achievements", None, state),
                Choice::Back => page::draw_footer(
                    canvas,
                    state,
                    &[
                        (&[Action::Confirm], "Start"),
                        (&[Action::Boost], "Choose ghost"),
                        (&[Action::NextTab], "Next sector"),
                    ],
                ),
            }
        }
    }
}
