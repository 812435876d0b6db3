//! The coin balance, in the corner of every screen, and coins that are on offer.

use ui::{
    Node, Text,
    layout::{label, row},
    paint::{Canvas, Rect},
    widgets::icon,
};

use super::{
    icons,
    theme::{CAPTION, COIN, PANEL, STRONG, TEXT},
};

/// The coins that something pays.
pub fn reward<'a, C>(coins: u16) -> Node<'a, C> {
    let coin = icon(12.0, |canvas, centre| icons::coin(canvas, centre, 6.0, 1.0));
    row([coin, label(t!(campaign_reward, coins = coins), CAPTION.coloured(COIN))]).gap(4.0).rigid().aside()
}

pub struct Purse {
    /// Counts up or down to the balance.
    shown: f64,
    moving: bool,
}

impl Purse {
    pub fn new(balance: i64) -> Self {
        Self { shown: balance as f64, moving: false }
    }

    pub fn rect(view: Rect) -> Rect {
        Rect::new(view.max.x - 160.0, 24.0, 136.0, 40.0)
    }

    pub fn update(&mut self, balance: i64, seconds: f32) {
        let gap = balance as f64 - self.shown;
        let step = (gap.abs() * 9.0 + 30.0) * f64::from(seconds);
        (self.shown, self.moving) = (self.shown + gap.clamp(-step, step), gap.abs() > step);
    }

    pub fn is_moving(&self) -> bool {
        self.moving
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let icon = icon(20.0, |canvas, centre| {
            icons::coin(canvas, centre, if self.moving { 11.5 } else { 10.0 }, 1.0)
        });
        let pen = STRONG.coloured(if self.moving { COIN } else { TEXT });
        let purse = row([icon, label(Text::number(self.shown.round() as i64), pen)]).gap(8.0).pad(10.0, 0.0);
        canvas.show(Self::rect(canvas.view()), purse.filled(20.0, PANEL.fade(0.92)));
    }
}
