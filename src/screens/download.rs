//! Waits for a ghost from the server, and then races it.

use std::{rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use server::GhostId;

use super::{Backing, Dialog, Entry, Opponent, Screen, Transition};
use crate::{
    context::Context,
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    podium::Step,
    race::{Rival, Role},
    ui::{Control, Focus, icons, theme::TITLE, widgets},
};

/// A ghost that comes sooner than this needs no panel, which would only flash.
const UNSEEN: f32 = 0.15;

pub struct DownloadScreen {
    id: GhostId,
    role: Role,
    age: f32,
    focus: Focus<()>,
}

impl DownloadScreen {
    pub fn new(id: GhostId, step: Option<Step>, context: &mut Context) -> Self {
        context.online.download(id);
        Self { id, role: step.map_or(Role::Guest, Role::Podium), age: 0.0, focus: Focus::new(()) }
    }
}

fn cancel(view: Rect) -> Control<()> {
    Control { rect: Rect::around(view.centre() + Vec2::Y * 44.0, vec2(160.0, 48.0)), choice: () }
}

impl Screen for DownloadScreen {
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let chosen = self.age > UNSEEN && self.focus.handle(gesture, &[cancel(context.view)]).is_some();
        if chosen || gesture == Gesture::Press(Action::Back) { Transition::Pop } else { Transition::Stay }
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        self.age += elapsed.as_secs_f32();
        match context.online.downloaded() {
            None => Transition::Stay,
            Some(Err(cause)) => {
                Transition::Replace(Box::new(Dialog::error("That ghost can't be raced", cause)))
            }
            Some(Ok(ghost)) => {
                let stage =
                    Rc::clone(context.campaign.find(&ghost.level).expect("it was verified on its level"));
                Entry::against(stage, Opponent::Ghost(Rc::new(Rival::of(self.role, ghost)))).race(context)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: bool) {
        if self.age > UNSEEN {
            let centre = context.view.centre();
            widgets::dim(canvas);
            widgets::panel(canvas, Rect::around(centre, vec2(480.0, 184.0)));
            let words = canvas.text(
                &format!("Fetching ghost {}", self.id),
                centre + vec2(20.0, -36.0),
                TITLE.centred(),
            );
            icons::spinner(canvas, words.left(-28.0), 12.0, context.clock);
            widgets::button(
                canvas,
                cancel(context.view).rect,
                "Cancel",
                Some(Action::Back),
                self.focus.state(()),
            );
        }
    }

    fn backing(&self) -> Backing {
        Backing::Frozen
    }

    fn may_be_interrupted(&self) -> bool {
        false
    }
}
