//! What the results' card says of the run: its time, the medals, the splits and the coins.

use glam::{Vec2, vec2};
use race::campaign::Origin;
use sim::Mode;

use super::{MAX_SPLITS, ROW, ResultsScreen, landing_time};
use crate::{
    paint::{Canvas, Rect},
    screens::{Company, Opponent},
    services::Services,
    widgets::{
        Purse, icons,
        theme::{
            self, ACCENT, BODY, CAPTION, COIN, EDGE, HEADLINE, QUIET, RAISED, SAFE, STRONG, TEXT, TITLE,
        },
        widgets,
    },
};

impl ResultsScreen {
    pub(super) fn draw_time(&self, canvas: &mut Canvas, top: Vec2) {
        let name = &self.entry.stage.course.level.name;
        let pen = canvas.fitted(name, TITLE.coloured(QUIET).centred(), 448.0);
        canvas.text(name, top + Vec2::Y * 34.0, pen);
        canvas.text(&self.time.to_string(), top + Vec2::Y * 86.0, HEADLINE.sized(64.0).centred());
        let at = top + Vec2::Y * 138.0;
        match self.before.unaided_best.map(|best| (best, theme::gap(self.time.behind(best)).0)) {
            _ if self.run.mode == Some(Mode::Assisted) => {
                widgets::pill(canvas, at, "SLOWED", STRONG.coloured(theme::CAUTION))
            }
            None if self.before.best.is_some() => {
                widgets::pill(canvas, at, "FIRST FINISH AT FULL SPEED", STRONG.coloured(ACCENT))
            }
            None => widgets::pill(canvas, at, "FIRST FINISH", STRONG.coloured(ACCENT)),
            Some((best, gap)) if self.time < best => {
                widgets::pill(canvas, at, &format!("NEW BEST  {gap}"), STRONG.coloured(SAFE))
            }
            Some((best, gap)) => {
                _ = canvas.text(&format!("{gap} on your best, {best}"), at, BODY.sized(18.0).centred())
            }
        }
    }

    pub(super) fn draw_medals(&self, canvas: &mut Canvas, corner: Vec2, services: &Services) {
        let stage = &self.entry.stage;
        let (held, won) = (self.before.medal, stage.medal_for(self.time));
        for (index, (medal, ghost)) in (0u8..).zip(stage.medals.iter()) {
            let row = Rect::new(0.0, ROW * f32::from(index), 448.0, ROW - 2.0).moved(corner);
            let (new, colour) = (Some(*medal) <= won && Some(*medal) > held, theme::medal_colour(*medal));
            // New medals drop into place one after another.
            let landed =
                if new { (1.0 + (self.age - landing_time(*medal)) / 0.16).clamp(0.0, 1.0) } else { 1.0 };
            let earned = Some(*medal) <= won.max(held) && landed > 0.0;
            if new && earned {
                canvas.fill(row, 8.0, RAISED.mix(colour, 0.14));
                canvas.glow(row.left(22.0), 34.0, colour.light(0.6));
                canvas.text("NEW", row.left(124.0), CAPTION.coloured(colour));
            }
            icons::medal(
                canvas,
                *medal,
                row.left(22.0),
                if earned { 10.0 + 24.0 * (1.0 - landed) } else { 10.0 },
                earned,
            );
            let pen = STRONG.coloured(if earned { TEXT } else { QUIET });
            canvas.text(medal.name(), row.left(44.0), pen);
            canvas.text(&ghost.time.to_string(), row.right(116.0), pen.right());
            let (gap, colour) = theme::gap(self.time.behind(ghost.time));
            canvas.text(&gap, row.right(12.0), STRONG.coloured(colour).right());
        }

        let opened = services.campaign.sectors.get(self.before.open_sectors).filter(|_| {
            services.progress.profile.medals_to_open(self.before.open_sectors, &services.campaign) == 0
        });
        let swarm = if let Company::Swarm(swarm) = &self.entry.company { &swarm[..] } else { &[] };
        let (text, colour) = match (
            opened,
            &self.entry.opponent,
            stage.medals.iter().find(|(medal, _)| Some(*medal) > won.max(held)),
        ) {
            (Some(sector), ..) => (format!("{} is now open", sector.name), SAFE),
            _ if !swarm.is_empty() => {
                let ahead =
                    swarm.iter().filter(|wake| wake.finish.is_some_and(|time| time <= self.time)).count();
                let leader = self.rival.iter().filter(|leader| leader.time <= self.time).count();
                (format!("Place {} of {} in the swarm", 1 + ahead + leader, swarm.len() + 2), ACCENT)
            }
            (_, Opponent::Ghost(ghost), _) if ghost.time == self.time => {
                (format!("Level with {}", ghost.name), TEXT)
            }
            (_, Opponent::Ghost(ghost), _) => {
                let seconds = f64::from(self.time.behind(ghost.time).abs()) / 1000.0;
                if self.time < ghost.time {
                    (format!("{seconds:.3} s ahead of {}", ghost.name), SAFE)
                } else {
                    (format!("{seconds:.3} s behind {}", ghost.name), theme::DANGER)
                }
            }
            (.., Some((medal, ghost))) => (
                format!(
                    "{:.3} s faster wins {}",
                    f64::from(self.time.behind(ghost.time) + 1) / 1000.0,
                    medal.name()
                ),
                theme::medal_colour(*medal),
            ),
            (.., None) => ("Every medal here is yours".into(), SAFE),
        };
        canvas.clipped_text(
            &text,
            corner + vec2(224.0, 4.0 * ROW + 16.0),
            STRONG.sized(16.0).coloured(colour).centred(),
            448.0,
        );
    }

    pub(super) fn draw_splits(&self, canvas: &mut Canvas, corner: Vec2) {
        canvas.line(corner, corner + Vec2::X * 448.0, 1.0, EDGE);
        let heading = self
            .rival
            .as_ref()
            .filter(|_| self.splits.iter().any(|split| split.rival.is_some()))
            .map_or("SPLITS".into(), |rival| format!("SPLITS AGAINST {}", rival.name.to_uppercase()));
        canvas.clipped_text(&heading, corner + vec2(0.0, 18.0), CAPTION, 448.0);
        let shown = self.splits.len().min(MAX_SPLITS);
        for slot in 0..shown {
            let index = (slot + 1) * self.splits.len() / shown - 1;
            let (split, rows) = (self.splits[index], shown.div_ceil(2));
            let left = corner + vec2(240.0 * (slot / rows) as f32, 42.0 + 22.0 * (slot % rows) as f32);
            canvas.text(&(index + 1).to_string(), left, CAPTION);
            canvas.text(&split.time.to_string(), left + Vec2::X * 120.0, STRONG.sized(16.0).right());
            if let Some((gap, colour)) = split.rival.map(|rival| theme::gap(split.time.behind(rival))) {
                canvas.text(&gap, left + Vec2::X * 200.0, STRONG.sized(16.0).coloured(colour).right());
            }
        }
    }

    pub(super) fn draw_earnings(&self, canvas: &mut Canvas, corner: Vec2) {
        canvas.line(corner, corner + Vec2::X * 448.0, 1.0, EDGE);
        let (left, total) = (corner + Vec2::Y * 26.0, self.earnings.coins.iter().sum::<u32>());
        if total == 0 {
            let text = if matches!(self.entry.stage.origin, Origin::Campaign | Origin::Daily(_)) {
                "No new coins this time"
            } else {
                "Only the campaign and the daily race pay coins"
            };
            canvas.text(text, left + Vec2::X * 224.0, BODY.coloured(QUIET).centred());
            return;
        }
        icons::coin(canvas, left + Vec2::X * 11.0, 11.0, 1.0);
        for coin in 0..(total / 5).min(10) {
            icons::flying_coin(
                canvas,
                left + Vec2::X * 11.0,
                Purse::rect(canvas.view()).left(20.0),
                (self.age - 0.05 * coin as f32) / 0.45,
            );
        }
        canvas.text(&format!("+{total}"), left + Vec2::X * 28.0, TITLE.sized(24.0).coloured(COIN));
        let sources = ["Coins", "Medals", "Podium", "Daily race", "Achievements"]
            .into_iter()
            .zip(self.earnings.coins)
            .filter(|&(_, coins)| coins > 0);
        let sources: Vec<_> = sources.map(|(source, coins)| format!("{source} +{coins}")).collect();
        let lines = sources.chunks(if sources.len() > 3 { 2 } else { 3 });
        let first = left + vec2(448.0, -9.0 * (lines.len() - 1) as f32);
        for (row, line) in (0u8..).zip(lines) {
            canvas.text(
                &line.join("  ·  "),
                first + Vec2::Y * 18.0 * f32::from(row),
                BODY.sized(14.0).coloured(QUIET).right(),
            );
        }
    }
}
