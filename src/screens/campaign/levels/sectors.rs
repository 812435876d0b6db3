//! All the sectors as a small branching line, from which any of them can be chosen.

use glam::{Vec2, vec2};
use race::campaign::Campaign;
use ui::{
    layout::{column, label, row, space},
    paint::{
        Canvas, Rect, Role,
        skin::{Patch, State},
    },
};

use super::{Choice, Node};
use crate::{
    widgets::{
        icons,
        theme::{ACCENT, BODY, CAPTION, COIN, EDGE, QUIET, SPACE, TEXT},
    },
    wording,
};

const WIDEST_STOP: f32 = 112.0;
const LANE: f32 = 34.0;
/// From the top of a lane to its line.
const LINE: f32 = 9.0;

pub struct Sectors<'a> {
    campaign: &'a Campaign,
    /// Each sector's column and lane. A sector's first way on stays in its lane.
    cells: Vec<[usize; 2]>,
}

impl<'a> Sectors<'a> {
    pub fn new(campaign: &'a Campaign) -> Self {
        let mut cells: Vec<[usize; 2]> = Vec::new();
        for sector in 0..campaign.sectors.len() {
            let mut cell =
                campaign.way_back(sector).map_or([0, 0], |back| [cells[back][0] + 1, cells[back][1]]);
            while cells.contains(&cell) {
                cell[1] += 1;
            }
            cells.push(cell);
        }
        Self { campaign, cells }
    }

    fn count(&self, axis: usize) -> usize {
        self.cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(1)
    }

    pub fn height(&self) -> f32 {
        LANE * self.count(1) as f32
    }

    /// `open` and `won` are for each sector: whether it is open, and the share of its medals that are won.
    pub fn node(self, shown: usize, open: &'a [bool], won: &'a [f32], room: f32) -> Node<'a> {
        let width = (room / self.count(0) as f32).min(WIDEST_STOP);
        // A narrower type keeps the names of many sectors whole.
        let pen = if width < WIDEST_STOP { BODY.sized(CAPTION.size) } else { CAPTION };
        let stop = |cell| match self.cells.iter().position(|&other| other == cell) {
            None => space(),
            Some(sector) => {
                let colour = if sector == shown {
                    ACCENT
                } else {
                    QUIET.mix(TEXT, if open[sector] { 1.0 } else { 0.4 })
                };
                let name = label(wording::sector(self.campaign, sector), pen.coloured(colour).centred());
                let face = move |canvas: &mut Canvas, rect: Rect, state| {
                    if state != State::Idle {
                        canvas.nine_patch(Patch::Button(state), rect.grown(2.0));
                    }
                    let centre = vec2(rect.centre().x, rect.min.y + LINE);
                    draw_stop(canvas, centre, open[sector].then_some(won[sector]), sector == shown);
                };
                column([name]).along(1.0).behind(face).control(Choice::Sector(sector), Role::Tab)
            }
        };
        let lanes = (0..self.count(1))
            .map(|lane| row((0..self.count(0)).map(|column| stop([column, lane]).size(width, LANE))));
        column(lanes).rigid().behind(move |canvas, rect, _| {
            canvas.fill(rect.grown(6.0), 14.0, SPACE.fade(0.6));
            let point = |sector: usize| {
                let [column, lane] = self.cells[sector].map(|index| index as f32);
                rect.min + vec2((column + 0.5) * width, lane * LANE + LINE)
            };
            for (sector, &is_open) in open.iter().enumerate() {
                let Some(from) = self.campaign.way_back(sector).map(point) else { continue };
                // A branch changes lane between the columns, where there are no words.
                let (to, fork) = (point(sector), from.x + 0.5 * width);
                let line = [from, vec2(fork - 6.0, from.y), vec2(fork + 6.0, to.y), to];
                for leg in line.windows(2) {
                    canvas.line(leg[0], leg[1], 2.0, if is_open { ACCENT.mix(EDGE, 0.35) } else { EDGE });
                }
            }
        })
    }
}

/// A ring that fills as the sector's medals are won, or a padlock.
fn draw_stop(canvas: &mut Canvas, centre: Vec2, won: Option<f32>, is_shown: bool) {
    canvas.disc(centre, 9.0, SPACE);
    let Some(won) = won else {
        return icons::padlock(canvas, centre, 6.5, if is_shown { ACCENT } else { QUIET });
    };
    canvas.ring(centre, 7.0, 2.5, QUIET.mix(EDGE, 0.4));
    if won > 0.0 {
        canvas.arc(centre, 7.0, (Vec2::NEG_Y.to_angle(), won * std::f32::consts::TAU), 3.0, COIN);
    }
    if is_shown {
        canvas.disc(centre, 3.6, ACCENT);
    }
}
