//! Who leads, of the player and the first two ghosts.

use race::SeatView;
use ui::{
    Node, Text,
    layout::{column, label, name, picture, row},
};

use super::SMALL_PRINT;
use crate::{
    widgets::theme::{self, ACCENT, STRONG, TEXT, TITLE},
    wording,
};

const ROW_HEIGHT: f32 = 21.0;

/// The seconds by which each ghost leads. Far from its line there is no telling, and the last figure stays.
#[derive(Default)]
pub(in crate::view) struct Leads([f64; 2]);

impl Leads {
    pub fn update(&mut self, seat: SeatView) {
        for (rival, lead) in seat.rivals().zip(&mut self.0).filter(|_| seat.is_local()) {
            *lead = match seat.state().finish_time() {
                Some(time) => time.seconds() - rival.time.seconds(),
                None => rival.trace(seat.course()).lead_over(seat.state()).unwrap_or(*lead),
            };
        }
    }
}

/// Nothing, unless the seat is racing somebody.
pub(super) fn node<'a, C>(seat: SeatView, leads: &Leads) -> Option<Node<'a, C>> {
    // In hundredths of a second behind the player.
    let ghosts = seat.rivals().zip(leads.0).map(|(rival, lead)| {
        let colour = theme::role_colour(rival.role);
        ((-lead * 100.0).round() as i32, wording::rival(rival), [colour; 2])
    });
    let mut racers: Vec<_> = [(0, t!(hud_you), [ACCENT, TEXT])].into_iter().chain(ghosts).collect();
    racers.sort_by_key(|&(behind, ..)| behind);
    let (first, count) = (racers[0].0, racers.len());
    let lines = racers.into_iter().zip(1u8..).map(|((behind, who, [mark, ink]), place)| {
        let gap = picture(move |canvas, rect| {
            if place > 1 {
                canvas.text(wording::rough_gap(behind - first), rect.right(0.0), SMALL_PRINT.right());
            }
        });
        let place = label(Text::number(place), TITLE.sized(16.0).coloured(mark)).width(14.0).rigid();
        let who = name(who, STRONG.sized(16.0).coloured(ink)).grow();
        row([place, who, gap.size(56.0, ROW_HEIGHT)]).gap(6.0).height(ROW_HEIGHT)
    });
    (count > 1).then(|| column(lines).min_width(176.0).max_width(300.0))
}
