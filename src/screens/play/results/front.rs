//! The first page of the results: the award lands beside the pilot, over the live scene.

use glam::Vec2;
use ui::{
    Node, Text,
    layout::{column, label, name, paragraph, picture, row, space, stack},
    paint::{Canvas, Colour, Rect},
    widgets::{icon, pill},
};

use super::{Award, Chase, Choice, ResultsScreen, news::Goal};
use crate::{
    controls::Action,
    screens::play::ceremony::{
        arrival,
        lettering::{self, PILOT_SIDE, banner},
    },
    services::Services,
    widgets::{
        Purse, icons, prompts,
        theme::{COIN, PANEL, STRONG, TEXT, TITLE},
    },
    wording,
};

/// The width of the news and of the buttons under it.
const WIDTH: f32 = 520.0;
/// A gauge this full is a near thing.
const CLOSE: f32 = 0.85;
/// Seconds from a medal's landing to the news, which waits for its fanfare.
pub(super) const NEWS_DELAY: f32 = 0.7;

impl ResultsScreen {
    pub(super) fn draw_front(&self, canvas: &mut Canvas, services: &Services) {
        let (is_compact, goal) = (canvas.is_compact(), self.goal(&services.online));
        let (award, age, chase) = (self.award, self.award_age, self.chase(goal.as_ref()));
        let shown = |delay: f32| arrival(age, award.lands_at() + delay, 0.25);
        let (shakes, coins) = (services.settings.shake, self.earnings.total());
        let emblem = picture(move |canvas, rect| {
            award.draw(canvas, rect, chase, shakes, age);
            draw_coins(canvas, rect, coins, age - award.lands_at());
        });
        // The name goes over the rays and the confetti.
        let emblem = column([emblem.grow()]).pad_sides(0.0, 32.0, 0.0, 0.0);
        let title = name(wording::level_name(&self.entry.stage), TITLE.sized(22.0).centred()).pad(150.0, 0.0);
        let (heading, is_the_verdict) = self.heading(chase);
        let [heading_size, time_size] = if is_compact { [34.0, 60.0] } else { [44.0, 80.0] };
        let facts = row([self.verdict_plate().when(!is_the_verdict)]).with(goal.map(goal_plate));
        let news = self.news(services).map(|(news, colour)| {
            news_plate(news, colour).faded(shown(if matches!(award, Award::Medals { .. }) {
                NEWS_DELAY
            } else {
                0.35
            }))
        });
        let buttons = self.onward_buttons().map(|button| button.height(56.0).share(1.0));
        let foot = column(news).with([row(buttons).gap(12.0)]).gap(12.0).along(1.0).width(WIDTH);
        let middle = column([
            stack([emblem, title.placed(Vec2::X * 0.5)]).share(1.0).max_height(410.0),
            banner(heading, heading_size, award.colour(chase)).faded(shown(-0.05)),
            banner(wording::time(self.outcome.time), time_size, TEXT),
            facts.gap(8.0).centred().wraps().rigid().faded(shown(0.25)),
            // The news may come late, and mustn't move the medal.
            row([foot.min_height(128.0)]).centred().rigid(),
        ]);
        let edge = if is_compact { 12.0 } else { 28.0 };
        let asides = [
            prompts::button(Action::Back, self.entry.way_out(), Choice::Levels),
            prompts::button(Action::Extra, t!(ceremony_details), Choice::Details),
        ];
        let asides = row(asides.map(|button| button.pad(12.0, 0.0).height(44.0))).gap(8.0).wraps();
        let sides = row([
            column([space(), asides]).share(PILOT_SIDE),
            middle.gap(4.0).along(0.5).share(1.0 - PILOT_SIDE),
        ]);
        lettering::shade(canvas, arrival(self.age, 0.0, 0.3));
        self.menu.draw(canvas, sides.stretched().pad(edge, edge).faded(0.2 + self.age * 6.0));
        if coins > 0 {
            let earned =
                label(t!(results_coins_total, coins = coins), TITLE.sized(22.0).coloured(COIN).right());
            let under_the_purse = Purse::rect(canvas.view()).moved(Vec2::Y * 38.0);
            canvas.show(under_the_purse, earned.pad(14.0, 0.0).faded(shown(0.4)));
        }
    }

    /// And whether it is the verdict, which then needn't be said again.
    fn heading(&self, chase: Chase) -> (Text, bool) {
        match self.award {
            Award::Medals { best, .. } => (wording::medal(best).upper(), false),
            Award::Podium(step) => (t!(ceremony_place, step = wording::step(step)).upper(), false),
            Award::NewBest | Award::FirstFinish if !self.is_slowed() => (self.verdict().0, true),
            Award::Nothing if chase.nearness >= CLOSE => (t!(ceremony_so_close), false),
            _ => (t!(ceremony_finished), false),
        }
    }

    pub(super) fn verdict_plate<'a>(&self) -> Node<'a, Choice> {
        match self.verdict() {
            (words, Some(colour)) => pill(words, STRONG.coloured(colour)),
            (words, None) => plate([label(words, STRONG)]),
        }
    }
}

fn plate<'a>(content: impl IntoIterator<Item = Node<'a, Choice>>) -> Node<'a, Choice> {
    row(content).gap(8.0).pad(12.0, 0.0).height(28.0).filled(14.0, PANEL.fade(0.9))
}

fn goal_plate<'a>(Goal { words, colour, medal, .. }: Goal) -> Node<'a, Choice> {
    let sign =
        medal.map(|medal| icon(18.0, move |canvas, centre| icons::medal(canvas, medal, centre, 9.0, true)));
    plate(sign.into_iter().chain([label(words, STRONG.coloured(colour))]))
}

fn news_plate<'a>(news: Text, colour: Colour) -> Node<'a, Choice> {
    let size = if colour == TEXT { 16.0 } else { 20.0 };
    let words = paragraph(news, STRONG.sized(size).coloured(colour).centred());
    column([words]).along(0.5).pad(20.0, 2.0).min_height(48.0).behind(move |canvas, rect, _| {
        canvas.fill(rect, 24.0, PANEL.mix(colour, 0.08).fade(0.92));
        canvas.outline(rect, 24.0, 1.5, colour.fade(0.7));
    })
}

fn draw_coins(canvas: &mut Canvas, from: Rect, coins: u32, since: f32) {
    let purse = Purse::rect(canvas.view()).left(20.0);
    let edge = from.centre().move_towards(purse, from.size().y * 0.4);
    for coin in 0..(coins / 5).min(10) {
        icons::flying_coin(canvas, edge, purse, (since - 0.05 * coin as f32) / 0.45);
    }
}
