//! A run in the list, and how it is shown there and beside it.

use progress::replays::{ReplayFile, Shelf};
use race::{
    Rival,
    campaign::{Campaign, Stage},
};
use sim::{Course, Ghost, Medal, Mode};
use ui::{
    Locale, Node, Text,
    layout::{column, label, name, paragraph, row, space},
    locale::Number,
    paint::Pen,
    widgets::tag,
};

use crate::{
    screens::page,
    widgets::theme::{ACCENT, BODY, CAPTION, CAUTION, DANGER, QUIET, STRONG, TITLE},
    wording,
};

pub(super) enum Run {
    Saved(ReplayFile),
    BuiltIn(Medal, Ghost),
}

impl Run {
    /// Fastest first.
    pub fn of_medals(stage: &Stage) -> impl Iterator<Item = Self> {
        stage.medals.iter().rev().map(|(medal, rival)| {
            let ghost = Ghost {
                pilot: Some(rival.to_string()),
                mode: Some(Mode::Bot),
                time_ms: Some(rival.time),
                ..Ghost::new(&stage.id, rival.inputs.clone())
            };
            Self::BuiltIn(*medal, ghost)
        })
    }

    pub fn file(&self) -> Option<&ReplayFile> {
        if let Self::Saved(file) = self { Some(file) } else { None }
    }

    pub fn shelf(&self) -> Option<Shelf> {
        self.file().map(|file| file.shelf)
    }

    /// `None` if its file can't be read.
    pub fn ghost(&self) -> Option<&Ghost> {
        match self {
            Self::Saved(file) => file.ghost.as_ref().ok(),
            Self::BuiltIn(_, ghost) => Some(ghost),
        }
    }

    /// For watching or racing, where a medal's name is in the player's language. In a file it is in English.
    pub fn ghost_to_show(&self, locale: &Locale) -> Option<Ghost> {
        let mut ghost = self.ghost()?.clone();
        if let Self::BuiltIn(medal, _) = self {
            ghost.pilot = Some(locale.say(&wording::medal(*medal)));
        }
        Some(ghost)
    }

    pub fn course<'a>(&'a self, campaign: &'a Campaign) -> Option<&'a Course> {
        let built_in = campaign.level_of(self.ghost()?).map(|stage| &stage.course);
        built_in.or_else(|| self.file()?.level.as_deref())
    }

    fn level_name<'a, C>(&self, ghost: &Ghost, campaign: &Campaign, pen: Pen) -> Node<'a, C> {
        match (campaign.level_of(ghost), self.file().and_then(|file| file.level.as_ref())) {
            (Some(stage), _) => label(wording::level_name(stage), pen),
            (None, Some(course)) => name(wording::given_name(&course.level.name), pen),
            (None, None) => label(t!(replays_unknown_level), pen),
        }
    }

    /// Whether it is the player's, from before they had a name.
    pub fn is_unsigned(&self) -> bool {
        let is_own = matches!(self, Self::Saved(_))
            && !matches!(self.shelf(), Some(Shelf::Imported | Shelf::Downloaded));
        is_own && self.ghost().is_some_and(|ghost| ghost.pilot.is_none())
    }

    fn pilot(&self, ghost: &Ghost) -> Text {
        match (self, &ghost.pilot, self.shelf()) {
            (Self::BuiltIn(medal, _), ..) => wording::medal(*medal),
            (_, Some(pilot), _) => wording::pilot(pilot, ghost.mode == Some(Mode::Bot)),
            (.., Some(Shelf::Imported | Shelf::Downloaded)) => t!(replays_ghost),
            _ => t!(replays_you),
        }
    }

    pub fn row<'a, C>(&self, campaign: &Campaign) -> Node<'a, C> {
        let Some(ghost) = self.ghost() else {
            let file = self.file().and_then(|file| file.path.file_name()).unwrap_or_default();
            let file = name(Text::verbatim(file.to_string_lossy()), STRONG.coloured(QUIET)).share(1.0);
            return row([file, label(t!(replays_unreadable), STRONG.coloured(DANGER))])
                .gap(12.0)
                .pad(16.0, 0.0);
        };
        let mode = ghost.mode.map(|mode| match mode {
            Mode::Assisted => tag(t!(replays_tag_slowed), CAUTION),
            Mode::Practice => tag(t!(replays_tag_practice), CAUTION),
            Mode::Bot => tag(t!(replays_tag_bot), QUIET),
        });
        let pen = if ghost.time_ms.is_some() { TITLE.sized(20.0) } else { BODY.coloured(QUIET) };
        let flight = row([name(self.pilot(ghost), BODY).min_width(0.0)]).with(mode).with([
            space(),
            tag(t!(replays_tag_pinned), ACCENT).when(self.shelf() == Some(Shelf::Pinned)),
            label(outcome(ghost), pen.right()).min_width(116.0).rigid(),
        ]);
        let level = self.level_name(ghost, campaign, STRONG);
        row([level.share(1.0), flight.gap(8.0).share(2.0)]).gap(12.0).pad(16.0, 0.0)
    }

    /// `line` is the run once it has been flown.
    pub fn details<'a, C>(&'a self, campaign: &'a Campaign, line: Option<&'a Rival>) -> Node<'a, C> {
        let ghost = match self {
            Self::BuiltIn(_, ghost) | Self::Saved(ReplayFile { ghost: Ok(ghost), .. }) => ghost,
            Self::Saved(ReplayFile { ghost: Err(cause), .. }) => {
                return column([paragraph(wording::unreadable(cause), BODY)]).pad(8.0, 0.0).scrolls().grow();
            }
        };
        let saved = self.file().map(|file| label(wording::ago(file.saved).upper(), CAPTION.right()));
        let words = column([
            self.level_name(ghost, campaign, TITLE),
            row([label(outcome(ghost), STRONG).grow()]).with(saved).gap(8.0),
        ]);
        let plan = self.course(campaign).map_or_else(space, |course| page::plan(course, line));
        column([plan, words.gap(8.0).pad(8.0, 6.0).rigid()]).gap(8.0).share(1.0)
    }
}

fn outcome(ghost: &Ghost) -> Text {
    let flown = Number::decimal(f64::from(ghost.inputs.ticks()) * sim::DT, 1);
    ghost.time_ms.map_or_else(|| t!(replays_no_finish, seconds = flown), wording::time)
}
