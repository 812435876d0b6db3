//! The whole star map: a heading, the sector's field, the chosen level's card, and a row of buttons.

use glam::{DVec2, Vec2, vec2};
use race::campaign::{Campaign, Place};
use sim::Medal;
use ui::{
    Menu, Text,
    layout::{column, label, name, row},
    paint::{Canvas, Rect},
    widgets::{bar, button},
};

use super::{
    Choice, Node,
    card::{Prospect, card},
    field::Field,
    journey::Journey,
    record::Record,
    route::Route,
    sectors::Sectors,
};
use crate::{
    controls::Action,
    view::sky,
    widgets::{
        Purse, prompts,
        theme::{CAPTION, COIN, HEADLINE, QUIET, TEXT},
    },
    wording,
};

/// In a larger view the map stays this size, in the middle.
const LARGEST: Vec2 = vec2(1600.0, 860.0);

pub struct StarMap<'a> {
    pub campaign: &'a Campaign,
    pub chosen: Place,
    /// For each level of the sector.
    pub records: Vec<Record<'a>>,
    pub prospect: Prospect,
    /// For each sector: whether it is open, and how many of its medals are won.
    pub open: Vec<bool>,
    pub medals: Vec<usize>,
    pub journey: &'a Journey,
    pub pilot: &'a str,
    pub wardrobe: progress::wardrobe::Wardrobe,
    pub clock: f64,
}

/// The route is placed by hand, so all that is round it has a set size.
struct Sizes {
    margin: Vec2,
    title: Vec2,
    card: f32,
    footer: f32,
    gap: f32,
}

const USUAL: Sizes =
    Sizes { margin: vec2(32.0, 14.0), title: vec2(320.0, 78.0), card: 116.0, footer: 40.0, gap: 10.0 };
const COMPACT: Sizes =
    Sizes { margin: vec2(12.0, 9.0), title: vec2(176.0, 58.0), card: 98.0, footer: 34.0, gap: 6.0 };

impl StarMap<'_> {
    pub fn draw(self, canvas: &mut Canvas, menu: &Menu<Choice>) {
        let (view, is_compact) = (canvas.view(), canvas.is_compact());
        let (campaign, chosen, clock) = (self.campaign, self.chosen, self.clock);
        let Sizes { margin, title, card: card_height, footer: footer_height, gap } =
            if is_compact { COMPACT } else { USUAL };
        let warp = f64::from(self.journey.warp());
        sky::draw(canvas, chosen.sector, DVec2::X * (clock * 4.0 - warp * 400.0), DVec2::X * warp * 900.0);

        let (page, sectors) =
            (Rect::around(view.centre(), view.size().min(LARGEST) - 2.0 * margin), Sectors::new(campaign));
        let heading_height = title.y.max(sectors.height());
        let field = Rect {
            min: page.min + Vec2::Y * (heading_height + gap),
            max: page.max - Vec2::Y * (card_height + footer_height + 2.0 * gap),
        };
        let all = |sector: usize| campaign.sectors[sector].levels.len() * Medal::ALL.len();
        let won: Vec<_> =
            self.medals.iter().enumerate().map(|(sector, &won)| won as f32 / all(sector) as f32).collect();
        let medals = t!(map_medals, won = self.medals[chosen.sector], all = all(chosen.sector));
        let progress = row([
            bar(won[chosen.sector], COIN).share(1.0).min_width(24.0).max_width(title.x * 0.5),
            label(medals, CAPTION.coloured(QUIET.mix(TEXT, 0.5))),
        ]);
        let sector = label(
            wording::sector(campaign, chosen.sector),
            HEADLINE.sized(if is_compact { 26.0 } else { 44.0 }),
        );
        let purse = view.max.x - Purse::rect(view).min.x - margin.x + 8.0;
        let sectors = sectors.node(chosen.sector, &self.open, &won, page.size().x - title.x - purse);
        let heading = row([
            column([sector, progress.gap(10.0)]).size(title.x, title.y),
            row([sectors]).along(0.5).grow(),
        ]);

        let (records, open, journey, wardrobe) =
            (&self.records[..], &self.open[..], self.journey, self.wardrobe);
        let route = Route::new(campaign, chosen.sector, field);
        let worlds = Field { campaign, chosen, records, open, route, journey, wardrobe, clock };
        let map = column([
            heading.pad_sides(0.0, 0.0, purse, 0.0).height(heading_height),
            worlds.node().size(field.size().x, field.size().y),
            card(&records[chosen.level], self.prospect, is_compact).height(card_height),
            footer(self.pilot, footer_height),
        ]);
        menu.draw(canvas, row([map.gap(gap).size(page.size().x, page.size().y)]).centred());
    }
}

fn footer<'a>(pilot: &str, height: f32) -> Node<'a> {
    let hints: [(&[Action], Text); 2] =
        [(&[Action::Left, Action::Right], t!(map_travel)), (&[Action::NextTab], t!(map_next_sector))];
    let buttons = [
        (t!(map_leaderboard), Choice::Leaderboard),
        (t!(title_store), Choice::Store),
        (t!(title_achievements), Choice::Achievements),
    ];
    row([
        prompts::button(Action::Back, t!(back), Choice::Back).height(height).min_width(120.0),
        prompts::hints(hints).pad(12.0, 0.0).share(1.0),
        name(Text::verbatim(pilot), CAPTION.coloured(QUIET.mix(TEXT, 0.5)).right())
            .max_width(140.0)
            .pad(6.0, 0.0),
    ])
    .with(buttons.map(|(words, choice)| button(words, choice).height(height)))
    .gap(8.0)
    .height(height)
}
