//! What frames the course in the editor: its toolbar, palette, inspector and status line.

use glam::{Vec2, vec2};

use super::{COASTING, EditorScreen, inspector::Field, signs::draw_sign};
use crate::{
    art::skin::State,
    editor::PALETTE,
    paint::{Canvas, Rect},
    services::Services,
    widgets::{
        Control,
        theme::{self, ACCENT, BODY, CAPTION, CAUTION, DANGER, PANEL, QUIET, SPACE, STRONG, TEXT, TITLE},
        widgets,
    },
    wording,
};

const ROW: f32 = 34.0;
const COMPLAINT_SECONDS: f64 = 4.0;
const HELP: [&str; 10] = [
    "Pick a piece on the left, and click to place it.",
    "Drag to move, or to select many. Shift adds.",
    "Right-drag pans. The wheel zooms.",
    "Arrows nudge. Delete removes.",
    "Ctrl+D duplicates.",
    "Ctrl+Z and Ctrl+Y undo and redo.",
    "G snaps. F shows it all.",
    "T tests, and comes back.",
    "Shift+T tests from the cursor.",
    "It saves as you work.",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// The editor is worked by the mouse, so nothing has the focus.
    None,
    Back,
    Stamp(Option<usize>),
    Step {
        back: bool,
    },
    Snap,
    Field,
    Coasting,
    Fit,
    Test,
    Race,
    Duplicate,
    Delete,
    Nudge(Field, i8),
    Type(Field),
}

fn toolbar(view: Rect) -> Rect {
    Rect::new(0.0, 0.0, view.max.x, 72.0)
}

fn palette() -> Rect {
    Rect::new(8.0, 80.0, 136.0, 12.0 + ROW * (PALETTE.len() + 1) as f32)
}

fn status(view: Rect) -> Rect {
    Rect::new(0.0, view.max.y - 44.0, view.max.x, 44.0)
}

/// Where no panel ever is.
pub(super) fn clear_space(view: Rect) -> Rect {
    Rect { min: vec2(152.0, 80.0), max: view.max - vec2(272.0, 52.0) }
}

impl EditorScreen {
    fn inspector(&self, view: Rect) -> Rect {
        let height =
            if self.document.chosen.is_empty() { 372.0 } else { 108.0 + ROW * self.fields().len() as f32 };
        Rect::new(view.max.x - 264.0, 80.0, 256.0, height)
    }

    pub(super) fn is_over_a_panel(&self, at: Vec2, view: Rect) -> bool {
        [toolbar(view), palette(), status(view), self.inspector(view)].iter().any(|panel| panel.contains(at))
    }

    pub(super) fn controls(&self, view: Rect) -> Vec<Control<Choice>> {
        let tools = [
            (72.0, Choice::Back),
            (232.0, Choice::Type(Field::LevelName)),
            (72.0, Choice::Step { back: true }),
            (72.0, Choice::Step { back: false }),
            (72.0, Choice::Snap),
            (88.0, Choice::Field),
            (136.0, Choice::Coasting),
            (56.0, Choice::Fit),
            (104.0, Choice::Test),
            (128.0, Choice::Race),
        ];
        let mut x = 0.0;
        let mut controls = Vec::from(tools.map(|(width, choice)| {
            x += width + 8.0;
            (Rect::new(x - width, 24.0, width, 40.0), choice)
        }));
        let stamps = [None].into_iter().chain((0..PALETTE.len()).map(Some));
        controls.extend((0u8..).zip(stamps).map(|(row, stamp)| {
            (
                Rect::new(6.0, 7.0 + ROW * f32::from(row), 124.0, ROW - 2.0).moved(palette().min),
                Choice::Stamp(stamp),
            )
        }));

        let panel = self.inspector(view);
        for (row, field) in (0u8..).zip(self.fields()) {
            let cell = |x: f32, width: f32| {
                Rect::new(x, 52.0 + ROW * f32::from(row), width, ROW - 4.0).moved(panel.min)
            };
            if field.is_stepped() {
                controls.extend([
                    (cell(96.0, 32.0), Choice::Nudge(field, -1)),
                    (cell(130.0, 80.0), Choice::Type(field)),
                    (cell(212.0, 32.0), Choice::Nudge(field, 1)),
                ]);
            } else {
                controls.push((cell(96.0, 148.0), Choice::Type(field)));
            }
        }
        if self.document.chosen.iter().any(|&index| index > 0) {
            controls
                .extend([(12.0, Choice::Duplicate), (132.0, Choice::Delete)].map(|(x, choice)| {
                    (Rect::new(panel.min.x + x, panel.max.y - 48.0, 112.0, 36.0), choice)
                }));
        }
        controls.into_iter().map(|(rect, choice)| Control { rect, choice }).collect()
    }

    /// A control's words, and whether it is switched on, if it is a switch.
    fn label(&self, choice: Choice) -> (String, Option<bool>) {
        let (text, on) = match choice {
            Choice::Type(field) => return (self.value(field).unwrap_or_default(), None),
            Choice::Coasting => {
                return COASTING[self.coasting].map_or(("Path off".into(), Some(false)), |speed| {
                    (format!("Path {speed} m/s"), Some(true))
                });
            }
            Choice::Stamp(stamp) => {
                (stamp.map_or("Select", |stamp| PALETTE[stamp].0), Some(stamp == self.stamp))
            }
            Choice::Snap => ("Snap", Some(self.snaps)),
            Choice::Field => ("Gravity", Some(self.shows_field)),
            Choice::Step { back } => (if back { "Undo" } else { "Redo" }, None),
            Choice::Nudge(_, way) => (if way < 0 { "−" } else { "+" }, None),
            Choice::None | Choice::Back => ("Back", None),
            Choice::Fit => ("Fit", None),
            Choice::Test => ("Test", None),
            Choice::Race => ("Race for real", None),
            Choice::Duplicate => ("Duplicate", None),
            Choice::Delete => ("Delete", None),
        };
        (text.into(), on)
    }

    pub(super) fn draw_panels(&self, canvas: &mut Canvas, services: &Services) {
        let (view, inspector) = (services.window.view, self.inspector(services.window.view));
        [toolbar(view), status(view)]
            .into_iter()
            .for_each(|bar| canvas.fill(bar.grown(1.0), 0.0, SPACE.mix(PANEL, 0.4).fade(0.94)));
        [palette(), inspector].into_iter().for_each(|panel| widgets::panel(canvas, panel));
        let (corner, draft) = (inspector.min + Vec2::X * 14.0, self.document.draft());
        let title = match self.document.chosen[..] {
            [] => "How to".into(),
            [index] => draft.elements[index].name().into(),
            _ => theme::counted(self.document.chosen.len(), "piece"),
        };
        canvas.text(&title, corner + Vec2::Y * 28.0, TITLE.sized(22.0));
        let mut y = 60.0;
        for line in HELP.iter().filter(|_| self.document.chosen.is_empty()) {
            y += canvas.paragraph(
                line,
                corner + Vec2::Y * y,
                BODY.sized(14.0).coloured(QUIET.mix(TEXT, 0.4)),
                232.0,
                2,
            ) + 3.0;
        }
        for (row, field) in (0u8..).zip(self.fields()) {
            canvas.text(field.title(), corner + Vec2::Y * (67.0 + ROW * f32::from(row)), BODY);
        }

        for Control { rect, choice } in self.controls(view) {
            let ((text, on), state) = (self.label(choice), self.focus.state(choice));
            let idle = matches!(choice, Choice::Step { back } if !self.document.can_step(back));
            match choice {
                Choice::Test => widgets::primary(canvas, rect, &text, None, state),
                _ => {
                    if !matches!(choice, Choice::Stamp(_)) || on == Some(true) || state != State::Idle {
                        widgets::card(
                            canvas,
                            rect,
                            on == Some(true),
                            if idle { State::Disabled } else { state },
                        );
                    }
                    let colour = if on == Some(true) {
                        ACCENT
                    } else if idle {
                        QUIET
                    } else {
                        TEXT
                    };
                    let pen = STRONG.sized(16.0).coloured(colour);
                    if let Choice::Stamp(_) = choice {
                        draw_sign(canvas, &text, rect.left(15.0));
                        canvas.text(&text, rect.left(29.0), pen.sized(15.0));
                    } else {
                        canvas.clipped_text(&text, rect.centre(), pen.centred(), rect.size().x - 8.0);
                    }
                }
            }
        }
        self.draw_status(canvas, status(view), services.window.clock);
    }

    fn draw_status(&self, canvas: &mut Canvas, bar: Rect, clock: f64) {
        let (problems, pen) = (&self.document.problems, STRONG.sized(16.0));
        canvas.text(
            &theme::counted(self.document.course.level.object_count(), "object").to_uppercase(),
            bar.right(16.0),
            CAPTION.right(),
        );
        let (text, colour) = match (
            self.complaint.as_ref().filter(|(_, when)| clock < when + COMPLAINT_SECONDS),
            problems.first(),
        ) {
            (Some((cause, _)), _) => (canvas.locale.say(cause), CAUTION),
            (None, Some(first)) => (
                format!(
                    "{}, ringed in red. {}",
                    theme::counted(problems.len(), "problem"),
                    canvas.locale.say(&wording::level_problem(&self.document.course.level, first))
                ),
                DANGER,
            ),
            (None, None) => return self.copilot.draw_verdict(canvas, bar, &self.document.course, clock),
        };
        canvas.clipped_text(&text, bar.left(16.0), pen.coloured(colour), bar.size().x - 180.0);
    }
}
