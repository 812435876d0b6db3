//! The results' strip about the leaderboard: the rank, the podium and the run's ghost ID.

use client::{Blocker, Online, Submission};
use protocol::GhostId;
use race::podium::Step;
use ui::{
    Node, Text,
    layout::{column, label, paragraph, row, space},
    widgets::{card, icon},
};

use super::Choice;
use crate::{
    widgets::{
        icons,
        theme::{self, ACCENT, BODY, CAPTION, CAUTION, QUIET, STRONG},
    },
    wording,
};

/// What has become of the run.
pub(super) struct Standing<'a> {
    pub online: &'a Online,
    /// The steps that were won before the run, and by now. Only the campaign has a podium.
    pub podium: Option<[&'a [Step]; 2]>,
    pub is_copied: bool,
}

pub(super) fn ghost_id(online: &Online) -> Option<GhostId> {
    if let Submission::Ranked(receipt) = online.submission()? { Some(receipt.ghost_id) } else { None }
}

impl Standing<'_> {
    pub fn node<'a>(self) -> Node<'a, Choice> {
        let (heading, line) = report(self.online);
        let steps = self.podium.into_iter().flat_map(|[held, won]| {
            Step::ALL.map(|step| step_icon(step, held.contains(&step), won.contains(&step)))
        });
        let heading = row([label(heading, CAPTION), space()]).with(steps.rev()).gap(3.0);
        let rank = column([heading, line]).pad(14.0, 6.0).along(0.5).share(1.0);
        let id = ghost_id(self.online).map(|id| {
            let words = column([
                label(
                    if self.is_copied { t!(results_copied) } else { t!(results_copy_id) },
                    CAPTION.centred(),
                ),
                label(Text::verbatim(id.to_string()), STRONG.coloured(ACCENT).centred()),
            ]);
            card(words.pad(6.0, 6.0).along(0.5).width(152.0), false, Choice::CopyId)
        });
        row([card(rank, false, Choice::Leaderboard)]).with(id).gap(8.0).stretched().min_height(56.0).rigid()
    }
}

/// A heading, and the line under it.
fn report<'a>(online: &Online) -> (Text, Node<'a, Choice>) {
    let (heading, note, colour) = match (online.submission(), online.blocker()) {
        (Some(Submission::Ranked(receipt)), _) => {
            let heading = if receipt.best { t!(results_leaderboard) } else { t!(results_with_your_best) };
            return (heading, label(t!(results_rank, rank = receipt.rank, total = receipt.total), STRONG));
        }
        (Some(Submission::Refused(refusal)), _) => {
            (t!(results_not_ranked), wording::refusal(refusal), CAUTION)
        }
        _ if online.current_outage().is_some() => (t!(results_offline), t!(results_sent_later), QUIET),
        (_, Some(Blocker::NoName)) => (t!(results_not_sent), t!(results_needs_name), CAUTION),
        (_, Some(Blocker::PlainHttp)) => (t!(results_not_sent), t!(results_unencrypted), CAUTION),
        (_, Some(Blocker::Banned)) => (t!(results_not_ranked), t!(results_banned), CAUTION),
        (_, Some(Blocker::NotSaving)) => (t!(results_not_sent), t!(results_cannot_join), CAUTION),
        _ => (t!(results_leaderboard), t!(results_sending), QUIET),
    };
    (heading, paragraph(note, BODY.sized(14.0).coloured(colour)).most_lines(2))
}

/// It glows if this run won it.
fn step_icon<'a>(step: Step, was_held: bool, is_won: bool) -> Node<'a, Choice> {
    icon(20.0, move |canvas, centre| {
        if is_won && !was_held {
            canvas.glow(centre, 26.0, theme::step_colour(step).light(0.8));
        }
        icons::step(canvas, step, centre, 10.0, is_won);
    })
}
