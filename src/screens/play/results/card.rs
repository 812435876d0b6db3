//! What the results' card says of the run: its time, the medals, the splits and the coins.

use race::{Split, campaign::Origin};
use sim::{Medal, Millis, Mode};
use ui::{
    Node, Text,
    layout::{column, label, name, paragraph, picture, row, space},
    paint::{Colour, Pen},
    widgets::{icon, pill},
};

use super::{Choice, ResultsScreen, landing_time};
use crate::{
    screens::{Company, Opponent},
    widgets::{
        Purse, icons,
        theme::{
            self, ACCENT, BODY, CAPTION, CAUTION, COIN, DANGER, EDGE, HEADLINE, QUIET, RAISED, SAFE, STRONG,
            TEXT, TITLE,
        },
    },
    wording,
};

/// More splits than this are thinned out.
const MAX_SPLITS: usize = 6;

fn rule<'a>() -> Node<'a, Choice> {
    picture(|canvas, rect| canvas.line(rect.left(0.0), rect.right(0.0), 1.0, EDGE)).height(1.0)
}

fn gap<'a>(milliseconds: i32, pen: Pen) -> Node<'a, Choice> {
    label(wording::gap(milliseconds), pen.coloured(theme::gap_colour(milliseconds)).right())
}

impl ResultsScreen {
    pub(super) fn headline(&self, is_compact: bool) -> Node<'_, Choice> {
        let banner = |text, colour| pill(text, STRONG.coloured(colour));
        let verdict = match self.before.unaided_best.map(|best| (best, wording::gap(self.time.behind(best))))
        {
            _ if self.run.mode == Some(Mode::Assisted) => banner(t!(results_slowed), CAUTION),
            None if self.before.best.is_some() => banner(t!(results_first_unaided_finish), ACCENT),
            None => banner(t!(results_first_finish), ACCENT),
            Some((best, gap)) if self.time < best => banner(t!(results_new_best, gap = gap), SAFE),
            Some((best, gap)) => {
                label(t!(results_off_best, gap = gap, best = wording::time(best)), BODY.sized(18.0).centred())
            }
        };
        let (title, time) = if is_compact { (20.0, 44.0) } else { (TITLE.size, 64.0) };
        column([
            label(wording::level_name(&self.entry.stage), TITLE.sized(title).coloured(QUIET).centred())
                .pad(0.0, 3.0),
            label(wording::time(self.time), HEADLINE.sized(time).centred()).height(time * 1.1),
            row([verdict]).centred().height(28.0),
        ])
        .rigid()
    }

    /// `opened` is the name of a sector that the run has opened.
    pub(super) fn medals(&self, opened: Option<Text>, is_compact: bool) -> Node<'_, Choice> {
        let (medals, height) = (&self.entry.stage.medals, if is_compact { 24.0 } else { 30.0 });
        let rows = medals.iter().map(|(medal, ghost)| self.medal_row(*medal, ghost.time).height(height));
        let (news, colour) =
            opened.map_or_else(|| self.news(), |sector| (t!(results_sector_open, sector = sector), SAFE));
        let news = paragraph(news, STRONG.sized(16.0).coloured(colour).centred()).most_lines(2);
        column(rows).with([news.pad(0.0, 2.0)]).gap(2.0).when(!medals.is_empty())
    }

    fn medal_row(&self, medal: Medal, time: Millis) -> Node<'_, Choice> {
        let (held, won) = (self.before.medal, self.entry.stage.medal_for(self.time));
        let (is_new, colour) = (Some(medal) <= won && Some(medal) > held, theme::medal_colour(medal));
        // New medals drop into place one after another.
        let landed =
            if is_new { (1.0 + (self.age - landing_time(medal)) / 0.16).clamp(0.0, 1.0) } else { 1.0 };
        let is_earned = Some(medal) <= won.max(held) && landed > 0.0;
        let sign = icon(20.0, move |canvas, centre| {
            if is_new && is_earned {
                canvas.glow(centre, 34.0, colour.light(0.6));
            }
            let radius = if is_earned { 10.0 + 24.0 * (1.0 - landed) } else { 10.0 };
            icons::medal(canvas, medal, centre, radius, is_earned);
        });
        let pen = STRONG.coloured(if is_earned { TEXT } else { QUIET });
        let line = row([
            sign,
            label(wording::medal(medal), pen).min_width(68.0),
            label(t!(results_new_medal), CAPTION.coloured(colour)).when(is_new && is_earned),
            label(wording::time(time), pen.right()).grow(),
            gap(self.time.behind(time), STRONG).width(92.0),
        ]);
        let line = line.gap(12.0).pad(12.0, 0.0);
        if is_new && is_earned { line.filled(8.0, RAISED.mix(colour, 0.14)) } else { line }
    }

    /// How the run did against whoever was raced, or else what is left to win.
    fn news(&self) -> (Text, Colour) {
        let (stage, time) = (&self.entry.stage, self.time);
        if let Company::Swarm(swarm) = &self.entry.company
            && !swarm.is_empty()
        {
            let ahead = swarm.iter().filter(|run| run.finish.is_some_and(|finish| finish <= time)).count();
            let leader = self.rival.iter().filter(|leader| leader.time <= time).count();
            return (t!(results_swarm_place, place = 1 + ahead + leader, total = swarm.len() + 2), ACCENT);
        }
        if let Opponent::Ghost(ghost) = &self.entry.opponent {
            let (behind, rival) = (time.behind(ghost.time), wording::rival(ghost));
            let seconds = wording::seconds(behind.unsigned_abs());
            return match behind {
                ..0 => (t!(results_ahead, seconds = seconds, rival = rival), SAFE),
                0 => (t!(results_level_with, rival = rival), TEXT),
                _ => (t!(results_behind, seconds = seconds, rival = rival), DANGER),
            };
        }
        let held = stage.medal_for(time).max(self.before.medal);
        let Some((medal, ghost)) = stage.medals.iter().find(|(medal, _)| Some(*medal) > held) else {
            return (t!(results_all_medals), SAFE);
        };
        let seconds = wording::seconds(time.behind(ghost.time).unsigned_abs() + 1);
        (
            t!(results_next_medal, seconds = seconds, medal = wording::medal(*medal)),
            theme::medal_colour(*medal),
        )
    }

    pub(super) fn splits(&self) -> Node<'_, Choice> {
        let rival = self.rival.as_ref().filter(|_| self.splits.iter().any(|split| split.rival.is_some()));
        let heading = rival.map_or(t!(results_splits), |rival| {
            t!(results_splits_against, rival = wording::rival(rival).upper())
        });
        let shown = self.splits.len().min(MAX_SPLITS);
        let line = |slot: usize| {
            let number = (slot + 1) * self.splits.len() / shown;
            let (Split { time, rival, .. }, pen) = (self.splits[number - 1], STRONG.sized(16.0).right());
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

    pub(super) fn earnings(&self) -> Node<'_, Choice> {
        let total: u32 = self.earnings.coins.iter().sum();
        let line = if total == 0 {
            let pays = matches!(self.entry.stage.origin, Origin::Campaign | Origin::Daily(_));
            let text = if pays { t!(results_no_coins) } else { t!(results_unpaid) };
            row([paragraph(text, BODY.coloured(QUIET).centred())]).centred()
        } else {
            let coin = icon(22.0, move |canvas, centre| {
                icons::coin(canvas, centre, 11.0, 1.0);
                let purse = Purse::rect(canvas.view()).left(20.0);
                for coin in 0..(total / 5).min(10) {
                    icons::flying_coin(canvas, centre, purse, (self.age - 0.05 * coin as f32) / 0.45);
                }
            });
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
