//! The medals and podium places won: how many of each, and the best on every level.

use glam::vec2;
use progress::profile::Profile;
use protocol::Host;
use race::{campaign::Campaign, podium::Step};
use sim::Medal;
use ui::{
    Text,
    layout::{column, label, picture, row},
    widgets::icon,
};

use super::Node;
use crate::{
    widgets::{
        icons,
        theme::{CAPTION, EDGE, QUIET, STRONG, TEXT, medal_colour},
    },
    wording,
};

pub fn panel<'a>(campaign: &'a Campaign, profile: &'a Profile, host: &Host, is_compact: bool) -> Node<'a> {
    let levels = || campaign.sectors.iter().flat_map(|sector| &sector.levels);
    let (side, pitch) = if is_compact { (36.0, 24.0) } else { (56.0, 33.0) };
    let trophy = |sign, count: usize| {
        let pen =
            STRONG.sized(if is_compact { 16.0 } else { 22.0 }).coloured(if count > 0 { TEXT } else { QUIET });
        column([sign, label(Text::number(count), pen)]).across(0.5).share(1.0)
    };
    let medals = Medal::ALL.map(|medal| {
        let count = levels().filter(|level| profile.medal(level) >= Some(medal)).count();
        let sign = icon(side, move |canvas, centre| {
            if count > 0 {
                canvas.glow(centre, side * 0.8, medal_colour(medal).light(0.45));
            }
            icons::medal(canvas, medal, centre, side * 0.44, count > 0);
        });
        trophy(sign, count)
    });
    let steps = Step::ALL.into_iter().rev().map(|step| {
        let count = levels().filter(|level| profile.podium(host, level).contains(&step)).count();
        trophy(
            icon(side, move |canvas, centre| icons::step(canvas, step, centre, side * 0.3, count > 0)),
            count,
        )
    });
    let shelves = campaign.sectors.iter().enumerate().map(|(index, sector)| {
        let shelf = picture(move |canvas, rect| {
            for (place, level) in sector.levels.iter().enumerate() {
                let centre = rect.left(0.0)
                    + vec2(rect.size().x * (place as f32 + 0.5) / sector.levels.len() as f32, 0.0);
                match profile.medal(level) {
                    Some(medal) => icons::medal(canvas, medal, centre, pitch * 0.38, true),
                    None => canvas.disc(centre, 3.0, EDGE),
                }
            }
        });
        let name = label(wording::sector(campaign, index), CAPTION).width(116.0).rigid();
        row([name, shelf.height(pitch).share(1.0)])
    });
    ui::widgets::panel([row(medals).with(steps).rigid(), column(shelves).along(0.5).share(1.0).scrolls()])
        .pad(20.0, 12.0)
}
