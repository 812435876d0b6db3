//! A level's ghosts, over the star map. Each can be raced or watched.

use std::{rc::Rc, time::Duration};

use client::Online;

use progress::{Progress, career::medal_coins, profile::Deal};
use race::{Rival, campaign::Stage, podium::Run};
use sim::{DT, Medal, Millis, Tape};
use ui::{
    Menu, Text,
    layout::{column, empty, label, name, picture, row, space},
    paint::{
        Canvas, Colour, Rect, Role,
        skin::{Patch, State},
    },
    widgets::{icon, modal, panel, tag},
};

use super::{
    challenge::{Challenge, why_no_podium},
    record::Record,
};
use crate::{
    controls::{Action, Gesture},
    screens::{Backing, Screen, Transition},
    services::Services,
    view::map,
    widgets::{
        prompts, reward,
        theme::{self, CAPTION, QUIET, SAFE, STRONG, TEXT, TITLE},
    },
    window::Tempo,
    wording,
};

type Node<'a> = ui::Node<'a, Choice>;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Ghost(Challenge),
    Race,
    Watch,
    Back,
}

pub struct GhostsScreen {
    stage: Rc<Stage>,
    chosen: Challenge,
    /// When it was chosen, which is when its dot set off.
    since: f64,
    menu: Menu<Choice>,
}

struct GhostRow {
    challenge: Challenge,
    name: Text,
    /// `None` for a step of a podium that isn't known.
    time: Option<Millis>,
    is_a_bot: bool,
    /// The coins for beating it, until they have been paid.
    reward: Option<u16>,
}

impl GhostRow {
    fn new(challenge: Challenge, stage: &Stage, progress: &Progress, online: &Online) -> Self {
        let (level, holder) = (stage.id.as_str(), challenge.holder(stage, online));
        let unpaid = |deal, coins| (!progress.profile.ledger.has(deal)).then_some(coins);
        let is_a_bot = holder.as_ref().is_some_and(|holder| matches!(holder.run, Run::Bot(_)));
        let (name, reward) = match (challenge, &holder) {
            (Challenge::Medal(medal), _) => {
                (wording::medal(medal), unpaid(Deal::Medal { level, medal }, medal_coins(medal)))
            }
            (Challenge::Podium(step), Some(holder)) => {
                (wording::pilot(&holder.name, is_a_bot), unpaid(Deal::Podium { level, step }, step.coins()))
            }
            (Challenge::Podium(step), None) if why_no_podium(stage, online).is_some() => {
                (t!(ghosts_step_unknown, step = wording::step(step)), None)
            }
            (Challenge::Podium(step), None) => (t!(ghosts_step_asking, step = wording::step(step)), None),
            (Challenge::Best, _) if progress.bests.get(&stage.course).is_none() => {
                (t!(ghosts_slowed_best), None)
            }
            (Challenge::Best, _) => (t!(ghosts_your_best), None),
        };
        let time =
            holder.map(|holder| holder.time).or(challenge.run(stage, progress, online).map(|run| run.time));
        Self { challenge, name, time, is_a_bot, reward }
    }

    fn node<'a>(self, record: &'a Record, is_chosen: bool) -> Node<'a> {
        let challenge = self.challenge;
        let content = match self.time {
            None => vec![label(self.name, STRONG.sized(16.0).coloured(QUIET))],
            Some(time) => {
                let is_a_person = matches!(challenge, Challenge::Podium(_)) && !self.is_a_bot;
                let is_beaten = challenge != Challenge::Best && record.has_won(challenge);
                let extras = [
                    tag(t!(ghosts_bot), QUIET).when(self.is_a_bot),
                    space(),
                    self.reward.map_or_else(empty, reward),
                ];
                vec![
                    if is_a_person {
                        name(self.name, STRONG).max_width(200.0)
                    } else {
                        label(self.name, STRONG)
                    },
                    row(extras).gap(2.0).grow(),
                    label(wording::time(time), STRONG.coloured(if is_beaten { SAFE } else { TEXT }).right())
                        .rigid(),
                ]
            }
        };
        let face = move |canvas: &mut Canvas, rect, state| match state {
            State::Idle if !is_chosen => {}
            State::Idle => canvas.nine_patch(Patch::Button(State::Hover), rect),
            state => canvas.nine_patch(Patch::Button(state), rect),
        };
        row([icon(24.0, move |canvas, centre| record.draw_sign(canvas, challenge, centre, 10.5))])
            .with(content)
            .gap(10.0)
            .pad(10.0, 0.0)
            .behind(face)
            .control(Choice::Ghost(challenge), Role::Row)
    }
}

impl GhostsScreen {
    pub fn new(stage: Rc<Stage>, chosen: Challenge, services: &Services) -> Self {
        let is_lost =
            chosen == Challenge::Best && chosen.run(&stage, &services.progress, &services.online).is_none();
        let chosen = if is_lost { Challenge::Medal(Medal::Ace) } else { chosen };
        Self { stage, chosen, since: services.window.clock, menu: Menu::new(Choice::Ghost(chosen)) }
    }

    /// The course, with a run's line and a dot that flies it again and again.
    fn draw_course(&self, canvas: &mut Canvas, rect: Rect, runs: &[(&Rival, Colour)], clock: f64) {
        let course = &self.stage.course;

        let (lens, pitch) = (map::fit(map::extent(course), rect), f64::from(Tape::STRIDE) * DT);
        canvas.nine_patch(Patch::Inset, rect);
        map::draw(canvas, &lens, course, &sim::State::new(course), self.stage.sector());
        let longest = runs.iter().map(|(run, _)| run.time.seconds()).fold(0.0, f64::max);
        let along = (clock - self.since) % (longest + 1.0) / pitch;
        for &(run, colour) in runs {
            let trace = run.trace(course);
            map::draw_line(canvas, &lens, trace.parts(), colour);
            let point = |index: f64| trace.points[(index as usize).min(trace.points.len() - 1)];
            let (from, to) = (point(along), point(along + 1.0));
            let at =
                map::pinned(&lens, if race::is_jump(from, to) { from } else { from.lerp(to, along.fract()) });
            canvas.glow(at, 20.0, colour.light(0.9));
            canvas.disc(at, 5.0, colour.mix(TEXT, 0.4));
        }
    }
}

impl Screen for GhostsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let was_on_a_ghost = matches!(self.menu.focus, Choice::Ghost(_));
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Press(Action::Extra) => Some(Choice::Watch),
            _ => self.menu.handle(gesture),
        };
        match (self.menu.focus, gesture) {
            // Coming back from the buttons, the focus lands on the chosen ghost, and not on the nearest.
            (Choice::Ghost(_), Gesture::Press(_) | Gesture::Repeat(_)) if !was_on_a_ghost => {
                self.menu.focus = Choice::Ghost(self.chosen);
            }
            (Choice::Ghost(ghost), _) if ghost != self.chosen => {
                (self.chosen, self.since) = (ghost, services.window.clock)
            }
            _ => {}
        }
        match choice {
            None => Transition::Stay,
            // A click only chooses; Enter on a ghost means the Race button.
            Some(Choice::Ghost(_)) if gesture != Gesture::Press(Action::Confirm) => Transition::Stay,
            Some(Choice::Ghost(_) | Choice::Race) => self.chosen.race(&self.stage, services),
            Some(Choice::Watch) => self.chosen.watch(&self.stage, services),
            Some(Choice::Back) => Transition::Pop,
        }
    }

    fn draw(&self, canvas: &mut Canvas, Services { progress, online, window, .. }: &Services, _: bool) {
        let (stage, is_compact) = (&*self.stage, canvas.is_compact());
        let (record, run) =
            (Record::new(stage, progress, online), |of: Challenge| of.run(stage, progress, online));
        let ghosts =
            Challenge::to_win().chain(run(Challenge::Best).map(|_| Challenge::Best)).map(|challenge| {
                let row =
                    GhostRow::new(challenge, stage, progress, online).node(&record, challenge == self.chosen);
                row.height(if is_compact { 36.0 } else { 44.0 })
            });
        // The player's best flies too, to show where the chosen ghost gains on it.
        let flying = [Challenge::Best].into_iter().filter(|&best| best != self.chosen).chain([self.chosen]);
        let runs: Vec<_> =
            flying.filter_map(|of| Some((&**run(of)?, theme::role_colour(of.role())))).collect();
        let course = picture(|canvas, rect| self.draw_course(canvas, rect, &runs, window.clock));
        let buttons = row([
            prompts::primary(Action::Confirm, t!(map_race), Choice::Race).grow(),
            prompts::button(Action::Extra, t!(ghosts_watch), Choice::Watch).grow(),
        ]);
        let heading = column([
            label(wording::level_name(stage), TITLE.sized(30.0)),
            label(t!(ghosts_caption), CAPTION),
        ]);
        let back = prompts::button(Action::Back, t!(back), Choice::Back).height(40.0).min_width(128.0);
        let ghosts = panel([
            row([heading.grow(), back]).gap(16.0).pad(4.0, 0.0),
            row([
                column(ghosts).gap(2.0).size(470.0, if is_compact { 302.0 } else { 366.0 }),
                column([course.share(1.0), buttons.gap(8.0)]).gap(12.0).share(1.0),
            ])
            .gap(20.0)
            .stretched(),
        ]);
        self.menu.draw(canvas, modal(ghosts.gap(16.0).width(if is_compact { 900.0 } else { 1040.0 })));
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        self.watch_pages(services);
        Transition::Stay
    }

    fn watch_pages(&self, services: &mut Services) {
        services.online.watch_podium(&self.stage);
    }

    fn backing(&self) -> Backing {
        Backing::Frozen
    }

    fn tempo(&self) -> Tempo {
        Tempo::Lively
    }
}
