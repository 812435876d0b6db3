//! Working on the course with the mouse.

use glam::{DVec2, Vec2};
use sim::level::Point;

use super::EditorScreen;
use crate::{
    controls::{Controls, MouseButton, Switch},
    editor::{Draft, Quantity},
};

/// How near a click has to be, in layout units.
const SLACK: f32 = 11.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Handle {
    /// One of an element's points, by its place in their list.
    Point(usize),
    Size(Quantity),
}

#[derive(Clone, Copy)]
pub(super) enum Drag {
    /// Moves the chosen elements. `held` is the one under the pointer, which is what snaps.
    Move {
        from: DVec2,
        held: usize,
        begun: bool,
    },
    Handle(usize, Handle),
    Box {
        from: DVec2,
    },
}

impl EditorScreen {
    pub(super) fn snapped(&self, at: DVec2) -> DVec2 {
        let pitch = self.switches.pitch();
        (at / pitch).round() * pitch + 0.0
    }

    /// Those of the one chosen element.
    pub(super) fn handles(&self) -> Vec<(Handle, DVec2)> {
        let &[index] = &self.document.chosen[..] else { return Vec::new() };
        let (element, place) = (&self.document.draft().elements[index], self.document.draft().place(index));
        let places = element.places();
        let across = places.get(1).map_or(DVec2::Y, |to| (*to - place).normalize_or_zero().perp());
        // A handle stands a little outside its ring, so that a small thing can still be picked up.
        let outside = f64::from(SLACK / self.lens.zoom);
        let sizes = [
            (Quantity::Radius, DVec2::X, 1.0),
            (Quantity::Well, DVec2::ONE.normalize(), 1.0),
            (Quantity::Width, across, 0.5),
        ];
        let sizes = sizes.into_iter().filter_map(|(quantity, way, share)| {
            Some((Handle::Size(quantity), place + way * (element.get(quantity)? * share + outside)))
        });
        let points = places
            .iter()
            .enumerate()
            .filter(|_| places.len() > 1)
            .map(|(rank, &at)| (Handle::Point(rank), at));
        // What orbits or patrols is moved whole by its body, and only a wind or a wormhole has a first end.
        points.skip(usize::from(element.motion().is_some())).chain(sizes).collect()
    }

    /// `adds` is whether what was chosen stays chosen.
    pub(super) fn begin_drag(&mut self, pointer: Vec2, adds: bool) {
        let (at, slack) = (self.lens.world(pointer), f64::from(SLACK / self.lens.zoom));
        let handle = self.handles().into_iter().find(|(_, place)| place.distance(at) < slack * 0.8);
        self.pointer = pointer;
        self.drag = Some(match (handle, self.stamp, self.document.draft().element_at(at, slack)) {
            (Some((handle, _)), ..) => Drag::Handle(self.document.chosen[0], handle),
            (_, Some(stamp), _) => {
                let element = stamp.at(Point(self.snapped(at)));
                let Some(index) = self.try_change(|draft| draft.stamp(element)) else { return };
                self.document.chosen = vec![index];
                Drag::Move { from: at, held: index, begun: false }
            }
            (_, _, Some(index)) => {
                let chosen = &mut self.document.chosen;
                match (chosen.contains(&index), adds) {
                    (true, true) => return chosen.retain(|&other| other != index),
                    (false, true) => chosen.push(index),
                    (false, false) => *chosen = vec![index],
                    (true, false) => {}
                }
                Drag::Move { from: at, held: index, begun: false }
            }
            (_, _, None) => {
                self.document.chosen.retain(|_| adds);
                Drag::Box { from: at }
            }
        });
    }

    pub(super) fn point_at(&mut self, pointer: Vec2, controls: &Controls) {
        let last = std::mem::replace(&mut self.pointer, pointer);
        self.trailing = pointer + (self.trailing - pointer).clamp_length_max(24.0);
        if [MouseButton::Right, MouseButton::Middle]
            .into_iter()
            .any(|button| controls.is_held(Switch::Mouse(button)))
        {
            self.lens.centre += self.lens.world(last) - self.lens.world(pointer);
        }
        let (at, chosen, pitch) =
            (self.lens.world(pointer), self.document.chosen.clone(), self.switches.pitch());
        let (snapped, outside) = (self.snapped(at), f64::from(SLACK / self.lens.zoom));
        let change: Box<dyn FnOnce(&mut Draft)> = match &mut self.drag {
            // A click that trembles moves nothing.
            Some(Drag::Move { from, held, begun })
                if *begun || self.lens.point(*from).distance(pointer) > 4.0 =>
            {
                let (shift, held) = (at - *from, *held);
                *begun = true;
                // The start goes round a planet by degrees, and not by squares.
                let pitch = if held == 0 { 0.1 } else { pitch };
                Box::new(move |draft| {
                    draft.shift(
                        &chosen,
                        ((draft.place(held) + shift) / pitch).round() * pitch - draft.place(held),
                    )
                })
            }
            &mut Some(Drag::Handle(index, Handle::Point(rank))) => {
                Box::new(move |draft| draft.change(index, |element| element.points()[rank].0 = snapped))
            }
            &mut Some(Drag::Handle(index, Handle::Size(quantity))) => Box::new(move |draft| {
                let reach = (draft.place(index).distance(at) - outside).round().max(1.0);
                draft.change(index, |element| {
                    element.set(quantity, if quantity == Quantity::Width { 2.0 * reach } else { reach })
                });
            }),
            _ => return,
        };
        // Where it can't go, it stays at the last place where it could.
        let _ = self.document.preview(|draft| {
            change(draft);
            Ok(())
        });
    }

    pub(super) fn end_drag(&mut self) {
        if let Some(Drag::Box { from }) = self.drag {
            let (to, draft) = (self.lens.world(self.pointer), self.document.draft());
            let inside =
                |&index: &usize| draft.place(index).clamp(from.min(to), from.max(to)) == draft.place(index);
            let caught: Vec<_> = (0..draft.elements.len())
                .filter(inside)
                .filter(|index| !self.document.chosen.contains(index))
                .collect();
            self.document.chosen.extend(caught);
        }
        self.changed |= self.drag.take().is_some();
        self.document.settle();
    }

    /// About the pointer.
    pub(super) fn zoom(&mut self, notches: i8) {
        let held = self.lens.world(self.pointer);
        self.lens.zoom =
            (self.lens.zoom * 0.85f32.powi(notches.into())).clamp(super::ZOOM[0], super::ZOOM[1]);
        self.lens.centre += held - self.lens.world(self.pointer);
    }
}
