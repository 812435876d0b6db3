//! macOS. miniquad keeps no autorelease pool, so each call that makes objects has its own.

use std::{cell::Cell, time::Duration};

use glam::dvec2;
use objc2::{
    MainThreadMarker,
    rc::{Retained, autoreleasepool},
};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSScreen, NSView, NSWindow,
    NSWindowStyleMask,
};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSPoint, NSRect, NSRunLoop, NSSize};

use super::{Area, Desktop, Keymap, Placement, Sight, Stroke, Waker, mac_keys::KeyboardLayout};
use crate::platform::quirks::System;

pub(super) struct MacOs {
    main_thread: MainThreadMarker,
    application: Retained<NSApplication>,
    window: Retained<NSWindow>,
    /// The accent that is waiting for its letter, or 0.
    dead_key: Cell<u32>,
}

impl MacOs {
    pub fn attach() -> Option<Self> {
        let main_thread = MainThreadMarker::new()?;
        // SAFETY: it is miniquad's view, which lives as long as the window.
        let view = unsafe { macroquad::miniquad::window::apple_view().cast::<NSView>().as_ref() }?;
        // miniquad would read a dropped file whole, however large.
        view.unregisterDraggedTypes();
        let (application, window) = (NSApplication::sharedApplication(main_thread), view.window()?);
        Some(Self { main_thread, application, window, dead_key: Cell::new(0) })
    }

    /// The event that miniquad is reporting, if it is of this kind.
    fn event(&self, kind: NSEventType) -> Option<Retained<NSEvent>> {
        self.application.currentEvent().filter(|event| event.r#type() == kind)
    }

    /// What a key writes, if an accent has a part in it. miniquad sends no key through the text system.
    fn accented(&self) -> Option<String> {
        let event = self.event(NSEventType::KeyDown)?;
        let mut dead_key = self.dead_key.get();
        let text = KeyboardLayout::current()?.text(event.keyCode(), event.modifierFlags(), &mut dead_key)?;
        // The state isn't always cleared by the key that ends it.
        let is_waiting = text.is_empty() && dead_key != 0;
        let was_waiting = self.dead_key.replace(if is_waiting { dead_key } else { 0 }) != 0;
        (is_waiting || was_waiting).then_some(text)
    }
}

fn area(NSRect { origin, size }: NSRect) -> Area {
    Area { at: dvec2(origin.x, origin.y).as_ivec2(), size: dvec2(size.width, size.height).as_ivec2() }
}

impl Desktop for MacOs {
    fn keymap(&self) -> Keymap {
        let Some(layout) = KeyboardLayout::current() else { return Keymap::default() };
        Keymap::read(System::MacOs, |code| {
            let text = layout.text(code.into(), NSEventModifierFlags::empty(), &mut 0);
            [text.and_then(|text| text.chars().next()); 2]
        })
    }

    fn key_pressed(&self) -> Stroke {
        Stroke { code: None, text: autoreleasepool(|_| self.accented()) }
    }

    fn scrolls_in_points(&self) -> bool {
        autoreleasepool(|_| {
            self.event(NSEventType::ScrollWheel).is_some_and(|event| event.hasPreciseScrollingDeltas())
        })
    }

    fn is_key_window(&self) -> bool {
        self.window.isKeyWindow()
    }

    fn screens(&self) -> Vec<Area> {
        autoreleasepool(|_| {
            NSScreen::screens(self.main_thread).to_vec().iter().map(|screen| area(screen.frame())).collect()
        })
    }

    /// A zoomed window is only one of another size.
    fn sight(&self) -> Option<Sight> {
        if self.window.isMiniaturized() {
            None
        } else if self.window.styleMask().contains(NSWindowStyleMask::FullScreen) {
            Some(Sight::Fullscreen)
        } else {
            Some(Sight::Windowed(area(self.window.frame())))
        }
    }

    fn place(&self, placement: Placement) {
        let ([x, y], [width, height]) = (placement.at.map(f64::from), placement.size.map(f64::from));
        self.window.setFrame_display(NSRect::new(NSPoint::new(x, y), NSSize::new(width, height)), false);
    }

    fn doze(&self, time: Duration) {
        autoreleasepool(|_| {
            // While the window is being resized, frames are drawn from inside the system's own loop.
            if NSRunLoop::currentRunLoop().currentMode().is_none() {
                let until = NSDate::dateWithTimeIntervalSinceNow(time.as_secs_f64());
                // SAFETY: it is a constant of Foundation's.
                let mode = unsafe { NSDefaultRunLoopMode };
                self.application.nextEventMatchingMask_untilDate_inMode_dequeue(
                    NSEventMask::Any,
                    Some(&until),
                    mode,
                    false,
                );
            }
        });
    }

    fn waker(&self) -> Waker {
        Box::new(|| {
            autoreleasepool(|_| {
                let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
                    NSEventType::ApplicationDefined, NSPoint::ZERO, NSEventModifierFlags::empty(), 0.0, 0, None, 0, 0, 0,
                );
                if let Some(event) = event {
                    // SAFETY: the application exists already, and AppKit lets any thread post to it.
                    let main_thread = unsafe { MainThreadMarker::new_unchecked() };
                    NSApplication::sharedApplication(main_thread).postEvent_atStart(&event, false);
                }
            });
        })
    }
}
