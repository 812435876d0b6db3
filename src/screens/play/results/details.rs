//! The second page of the results: the medals, the splits, the coins, the leaderboard and the coach.

use race::{Split, campaign::Origin};
use sim::{Medal, Millis};
use ui::{
    Node, Text,
    layout::{column, label, name, paragraph, picture, row, space},
    paint::{Canvas, Pen},
    widgets::{button, icon, panel},
};

use super::{
    Choice, ResultsScreen, coach,
    standing::{self, Standing},
};
use crate::{
    controls::Action,
    screens::page,
    services::Services,
    widgets::{
        Purse, icons, prompts,
        theme::{self, BODY, CAPTION, COIN, EDGE, HEADLINE, QUIET, RAISED, STRONG, TEXT, TITLE},
    },
    wording,
};

/// The most, which leaves room for a toast above it.
const COACH_HEIGHT: f32 = 596.0;
/// More splits than this are thinned out.
const MAX_SPLITS: usize = 6;

fn rule<'a>() -> Node<'a, Choice> {
    picture(|canvas, rect| canvas.line(rect.left(0.0), rect.right(0.0), 1.0, EDGE)).height(1.0)
}

fn gap<'a>(milliseconds: i32, pen: Pen) -> Node<'a, Choice> {
    label(wording::gap(milliseconds), pen.coloured(theme::gap_colour(milliseconds)).right())
}

impl ResultsScreen {
    pub(super) fn draw_details(&self, canvas: &mut Canvas, services: &Services) {
        let (Services { progress, online, window, .. }, stage) = (services, &self.entry.stage);
        let standing = Standing {
            online,
            podium: stage
                .place
                .map(|_| [&self.before.podium, progress.profile.podium(online.host(), &stage.id)]),
            is_copied: standing::ghost_id(online).is_some_and(|id| window.has_just_copied(&id.to_string())),
        };
        let is_compact = canvas.is_compact();
        let buttons = self.onward_buttons().chain([button(self.entry.way_out(), Choice::Levels)]);
        let card = panel([
            self.headline(is_compact),
            column([self.medals(services, is_compact), self.splits()]).gap(6.0).scrolls(),
            self.earnings(),
            standing.node().when(stage.is_ranked()),
            row(buttons.map(|button| button.pad(6.0, 0.0).grow())).gap(8.0).rigid(),
        ]);
        let card = if is_compact { card.pad(16.0, 12.0).gap(6.0) } else { card.pad(24.0, 16.0) };
        let sides = row([
            self.coaching().share(if is_compact { 560.0 } else { 656.0 }),
            column([card.min_height(0.0)]).along(1.0).share(496.0),
        ]);
        let (margin, top) = (if is_compact { 12.0 } else { 48.0 }, Purse::rect(canvas.view()).max.y + 6.0);
        let sides = sides.gap(16.0).stretched().pad_sides(margin, top, margin, 12.0);
        let tree = page::centred(sides, canvas);
        self.menu.draw(canvas, tree);
    }

    /// With nobody to compare the run with, there are only the buttons.
    fn coaching(&self) -> Node<'_, Choice> {
        let buttons = [
            prompts::button(Action::Back, t!(back), Choice::Front),
            prompts::button(Action::Extra, t!(results_practise), Choice::Practise)
                .when(self.lesson().is_some()),
            button(t!(results_watch), Choice::Watch),
            button(t!(results_share), Choice::Share),
        ];
        let buttons = row(buttons.map(|button| button.pad(6.0, 0.0).grow())).gap(8.0).wraps().rigid();
        let compared = self.review().zip(self.outcome.rival.as_ref());
        let card = match compared {
            Some((review, rival)) => {
                coach::card(review, &self.entry.stage, rival).share(1.0).max_height(COACH_HEIGHT)
            }
            None => panel([]),
        };
        column([card.with([buttons]).pad(16.0, 16.0)]).along(1.0)
    }

    fn headline(&self, is_compact: bool) -> Node<'_, Choice> {
        let (title, time) = if is_compact { (20.0, 44.0) } else { (TITLE.size, 64.0) };
        column([
            label(wording::level_name(&self.entry.stage), TITLE.sized(title).coloured(QUIET).centred())
                .pad(0.0, 3.0),
            label(wording::time(self.outcome.time), HEADLINE.sized(time).centred()).height(time * 1.1),
            row([self.verdict_plate()]).centred().height(28.0),
        ])
        .rigid()
    }

    fn medals(&self, services: &Services, is_compact: bool) -> Node<'_, Choice> {
        let (medals, height) = (&self.entry.stage.medals, if is_compact { 24.0 } else { 30.0 });
        let rows = medals.iter().map(|(medal, ghost)| self.medal_row(*medal, ghost.time).height(height));
        let goal = || self.goal(&services.online).map(|goal| (goal.words, goal.colour));
        let news =
            self.opened_sector(services).or_else(|| self.contest()).or_else(goal).map(|(news, colour)| {
                paragraph(news, STRONG.sized(16.0).coloured(colour).centred()).most_lines(2).pad(0.0, 2.0)
            });
        column(rows).with(news).gap(2.0).when(!medals.is_empty())
    }

    fn medal_row(&self, medal: Medal, time: Millis) -> Node<'_, Choice> {
        let (held, won) = (self.before.medal, self.entry.stage.medal_for(self.outcome.time));
        let (is_new, colour) = (Some(medal) <= won && Some(medal) > held, theme::medal_colour(medal));
        let is_earned = Some(medal) <= won.max(held);
        let sign = icon(20.0, move |canvas, centre| icons::medal(canvas, medal, centre, 10.0, is_earned));
        let pen = STRONG.coloured(if is_earned { TEXT } else { QUIET });
        let line = row([
            sign,
            label(wording::medal(medal), pen).min_width(68.0),
            label(t!(results_new_medal), CAPTION.coloured(colour)).when(is_new),
            label(wording::time(time), pen.right()).grow(),
            gap(self.outcome.time.behind(time), STRONG).width(92.0),
        ]);
        let line = line.gap(12.0).pad(12.0, 0.0);
        if is_new { line.filled(8.0, RAISED.mix(colour, 0.14)) } else { line }
    }

    fn splits(&self) -> Node<'_, Choice> {
        let rival = self
            .outcome
            .rival
            .as_ref()
            .filter(|_| self.outcome.splits.iter().any(|split| split.rival.is_some()));
        let heading = rival.map_or(t!(results_splits), |rival| {
            t!(results_splits_against, rival = wording::rival(rival).upper())
        });
        let shown = self.outcome.splits.len().min(MAX_SPLITS);
        let line = |slot: usize| {
            let number = (slot + 1) * self.outcome.splits.len() / shown;
            let (Split { time, rival, .. }, pen) =
                (self.outcome.splits[number - 1], STRONG.sized(16.0).right());
            row([
                label(Text::number(number), CAPTION),
                label(wording::time(time), pen).grow(),
                rival.map_or_else(|| row([]), |rival| gap(time.behind(rival), pen)).width(72.0),
            ])
            .gap(8.0)
        };
        let halves = [0..shown.div_ceil(2), shown.div_ceil(2)..shown];
        let halves = halves.map(|slots| column(slots.map(line)).gap(2.0).share(1.0));
        column([rule(), name(heading, CAPTION), row(halves).gap(32.0).across(0.0)]).gap(6.0).when(shown > 0)
    }

    fn earnings(&self) -> Node<'_, Choice> {
        let total = self.earnings.total();
        let line = if total == 0 {
            let pays = matches!(self.entry.stage.origin, Origin::Campaign | Origin::Daily(_));
            let text = if pays { t!(results_no_coins) } else { t!(results_unpaid) };
            row([paragraph(text, BODY.coloured(QUIET).centred())]).centred()
        } else {
            let coin = icon(22.0, |canvas, centre| icons::coin(canvas, centre, 11.0, 1.0));
            let total = label(t!(results_coins_total, coins = total), TITLE.sized(24.0).coloured(COIN));
            row([coin, total.rigid(), space(), sources(self.earnings.coins)]).gap(6.0)
        };
        column([rule(), line.min_height(36.0)]).gap(6.0).rigid()
    }
}

fn sources<'a>(coins: [u32; 5]) -> Node<'a, Choice> {
    let [picked_up, medals, podium, daily, achievements] = coins;
    let sources = [
        t!(results_coins_picked_up, coins = picked_up),
        t!(results_coins_medals, coins = medals),
        t!(results_coins_podium, coins = podium),
        t!(results_coins_daily, coins = daily),
        t!(results_coins_achievements, coins = achievements),
    ];
    let paying: Vec<_> = sources.into_iter().zip(coins).filter(|&(_, coins)| coins > 0).collect();
    column(paying.chunks(if paying.len() > 3 { 2 } else { 3 }).map(|line| {
        let line = wording::facts(line.iter().map(|(source, _)| source.clone()));
        paragraph(line, BODY.sized(14.0).coloured(QUIET).right())
    }))
}
