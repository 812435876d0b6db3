//! How a sector's levels look, and the panel about the chosen one.

use race::{campaign::Stage, podium::Step};
use sim::{Medal, Millis};
use ui::{
    Text,
    layout::{column, empty, grid, label, name, picture, row, space},
    paint::{
        Role,
        skin::{Patch, State},
    },
    widgets::{button, card, icon, panel, tab, tag},
};

use super::{Challenge, Choice};
use crate::{
    view::map,
    widgets::{
        icons, reward,
        theme::{CAPTION, CAUTION, QUIET, SAFE, STRONG, TEXT, TITLE},
    },
    wording,
};

type Node<'a> = ui::Node<'a, Choice>;

/// A map that is any lower shows nothing.
const LOWEST_MAP: f32 = 40.0;

/// A level, and what the player has done on it.
pub struct LevelCard<'a> {
    pub stage: &'a Stage,
    pub medal: Option<Medal>,
    pub podium: &'a [Step],
    /// How many have been carried to a finish.
    pub coins: usize,
    pub best: Option<Millis>,
    pub is_slowed: bool,
}

pub struct GhostRow {
    pub challenge: Challenge,
    pub is_won: bool,
    pub name: Text,
    /// `None` for a step of a podium that isn't known.
    pub flown: Option<Flown>,
}

pub struct Flown {
    pub time: Millis,
    pub is_beaten: bool,
    pub is_a_bot: bool,
    /// The coins for beating it, until they have been paid.
    pub reward: Option<u16>,
}

pub fn sector_tab<'a>(name: Text, sector: usize, is_shown: bool, is_open: bool) -> Node<'a> {
    let padlock = icon(12.0, |canvas, centre| icons::padlock(canvas, centre, 6.0, QUIET));
    tab(name, is_shown, Choice::Sector(sector)).with([padlock.when(!is_open)]).pad(6.0, 0.0).width(120.0)
}

pub fn sector<'a>(
    tabs: Vec<Node<'a>>,
    levels: &'a [LevelCard],
    shown: usize,
    is_open: bool,
    is_compact: bool,
) -> Node<'a> {
    let cards = levels.iter().enumerate().map(|(index, level)| {
        let (content, choice) = (level_card(level, is_open, is_compact), Choice::Level(index));
        if is_open || index == shown {
            card(content, index == shown, choice)
        } else {
            locked(content, choice)
        }
    });
    let gap = if is_compact { 4.0 } else { 8.0 };
    column([row(tabs).gap(8.0).rigid(), grid(2, cards).gap(gap).share(1.0).scrolls()]).gap(2.0 * gap)
}

fn locked(content: Node, choice: Choice) -> Node {
    content.control(choice, Role::Row).behind(|canvas, rect, state| {
        canvas.nine_patch(Patch::Button(if state == State::Idle { State::Disabled } else { state }), rect);
    })
}

fn level_card<'a>(level: &'a LevelCard, is_open: bool, is_compact: bool) -> Node<'a> {
    let (map_width, name_size, time_size, gap) =
        if is_compact { (52.0, 17.0, 14.0, 8.0) } else { (104.0, 20.0, 16.0, 16.0) };
    let map = picture(|canvas, rect| map::draw_card(canvas, rect, level.stage));
    let name = STRONG.sized(name_size).coloured(if is_open { TEXT } else { QUIET });
    let coin = icon(18.0, |canvas, centre| icons::coin(canvas, centre, 8.5, 1.0));
    let top = row([
        label(wording::level_name(level.stage), name).grow(),
        coin.when(level.coins == level.stage.course.level.coins.len()),
    ]);

    let medals = Medal::ALL.map(|medal| sign(Challenge::Medal(medal), Some(medal) <= level.medal));
    let steps =
        Step::ALL.into_iter().rev().map(|step| sign(Challenge::Podium(step), level.podium.contains(&step)));
    let time = STRONG.sized(time_size).coloured(if level.is_slowed { CAUTION } else { QUIET }).right();
    let best = match level.best {
        None if !is_open => icon(20.0, |canvas, centre| icons::padlock(canvas, centre, 9.0, QUIET)),
        best => label(best.map_or(Text::verbatim('–'), wording::time), time),
    };
    let bottom = row([row(medals), row(steps), space(), best]);
    let words = column([top.gap(4.0), bottom.gap(gap * 0.25)]).gap(gap * 0.375).along(0.5);
    row([map.width(map_width).rigid().faded(if is_open { 1.0 } else { 0.45 }), words.share(1.0)])
        .stretched()
        .gap(gap)
        .pad_sides(gap * 0.5, gap * 0.375, gap * 0.875, gap * 0.375)
}

/// A medal's shape, or a step's number.
fn sign<'a>(challenge: Challenge, is_won: bool) -> Node<'a> {
    icon(21.0, move |canvas, centre| match challenge {
        Challenge::Medal(medal) => icons::medal(canvas, medal, centre, 9.5, is_won),
        Challenge::Podium(step) => icons::step(canvas, step, centre, 9.5, is_won),
    })
}

pub fn details<'a>(
    level: &'a LevelCard,
    ghosts: Vec<GhostRow>,
    chosen: Option<Challenge>,
    race: Node<'a>,
    is_compact: bool,
) -> Node<'a> {
    let title = row([
        label(wording::level_name(level.stage), TITLE).grow(),
        icon(14.0, |canvas, centre| icons::coin(canvas, centre, 7.0, 1.0)),
        label(t!(levels_coins, count = level.coins, all = level.stage.course.level.coins.len()), CAPTION),
    ]);
    let map = picture(|canvas, rect| {
        if rect.size().y >= LOWEST_MAP {
            map::draw_card(canvas, rect, level.stage);
        }
    });
    let best = level.best.map(wording::time).map(|time| {
        let words = if level.is_slowed {
            t!(levels_slowed_best, time = time)
        } else {
            t!(levels_your_best, time = time)
        };
        label(words, CAPTION.right())
    });
    let (height, gap) = if is_compact { (29.0, 4.0) } else { (34.0, 8.0) };
    let ghosts = ghosts.into_iter().map(|ghost| {
        let is_chosen = chosen == Some(ghost.challenge);
        ghost_row(ghost, is_chosen).height(height)
    });
    let leaderboard = button(t!(levels_leaderboard), Choice::Leaderboard).pad(8.0, 0.0).width(144.0);
    panel([
        title.gap(6.0).pad(8.0, 0.0).rigid(),
        map.share(1.0),
        row([label(t!(levels_race_a_ghost), CAPTION).grow()]).with(best).gap(8.0).pad(8.0, 0.0).rigid(),
        column(ghosts).gap(2.0).scrolls(),
        row([race.pad(8.0, 0.0).grow(), leaderboard]).wraps().gap(8.0).rigid(),
    ])
    .gap(gap)
    .pad(2.0 * gap, 2.0 * gap)
}

fn ghost_row<'a>(ghost: GhostRow, is_chosen: bool) -> Node<'a> {
    let content = match ghost.flown {
        None => vec![label(ghost.name, STRONG.sized(16.0).coloured(QUIET))],
        Some(Flown { time, is_beaten, is_a_bot, reward: coins }) => {
            let is_a_person = matches!(ghost.challenge, Challenge::Podium(_)) && !is_a_bot;
            let extras =
                [tag(t!(levels_bot), QUIET).when(is_a_bot), space(), coins.map_or_else(empty, reward)];
            vec![
                if is_a_person {
                    name(ghost.name, STRONG).max_width(170.0)
                } else {
                    label(ghost.name, STRONG)
                },
                row(extras).gap(2.0).share(1.0).drops_excess(),
                label(wording::time(time), STRONG.coloured(if is_beaten { SAFE } else { TEXT }).right())
                    .rigid(),
            ]
        }
    };
    let face = move |canvas: &mut ui::paint::Canvas, rect, state| match state {
        State::Idle if !is_chosen => {}
        State::Idle => canvas.nine_patch(Patch::Button(State::Hover), rect),
        state => canvas.nine_patch(Patch::Button(state), rect),
    };
    row([sign(ghost.challenge, ghost.is_won)])
        .with(content)
        .gap(10.0)
        .pad(10.0, 0.0)
        .behind(face)
        .control(Choice::Ghost(ghost.challenge), Role::Row)
}
