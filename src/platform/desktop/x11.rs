//! X11. miniquad keeps a key's code to itself, so a second connection listens to the same window, and is sent
//! the same keys in the same order.

use std::{
    cell::RefCell,
    ffi::{CStr, c_int, c_long, c_uint, c_ulong},
    io::{Read, Write},
    mem,
    os::{fd::AsRawFd, unix::net::UnixStream},
    ptr,
    sync::Arc,
    time::{Duration, Instant},
};

use glam::{IVec2, ivec2};
use libloading::Library;
use x11_dl::xlib::{self, Atom, Display, Window, XEvent, XKeyEvent, Xlib};

use super::{
    Area, Desktop, Keymap, Placement, Sight, Stroke, Waker,
    compose::{self, Composer},
};
use crate::platform::quirks::System;

const CORE_KEYBOARD: c_uint = 0x100;
/// Where the layout's number is in an event's state.
const GROUP_SHIFT: u32 = 13;
const FULLSCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const MAXIMISED: [&CStr; 2] = [c"_NET_WM_STATE_MAXIMIZED_VERT", c"_NET_WM_STATE_MAXIMIZED_HORZ"];

/// Both displays are open and the window exists for as long as this is used, and only this thread uses them.
/// That is what makes each call to Xlib safe.
pub(super) struct X11 {
    xlib: Xlib,
    miniquads: *mut Display,
    display: *mut Display,
    window: Window,
    root: Window,
    /// From the first key that begins a sequence.
    composer: RefCell<Option<Composer>>,
    /// A byte sent to the first ends a doze on the second.
    bell: Arc<(UnixStream, UnixStream)>,
}

impl X11 {
    pub fn attach() -> Option<Self> {
        let (xlib, bell) = (Xlib::open().ok()?, UnixStream::pair().ok()?);
        bell.0.set_nonblocking(true).and(bell.1.set_nonblocking(true)).ok()?;
        // SAFETY: the libraries are those that the window has loaded, and each pointer is checked.
        unsafe {
            let gl = Library::new("libGL.so.1").ok()?;
            let miniquads = gl.get::<unsafe extern "C" fn() -> *mut Display>(b"glXGetCurrentDisplay").ok()?();
            // Nothing else tells which window it is, but giving it a title has left an event in the queue.
            let mut event: XEvent = mem::zeroed();
            if miniquads.is_null()
                || (xlib.XCheckTypedEvent)(miniquads, xlib::PropertyNotify, &mut event) == 0
            {
                return None;
            }
            let (window, display) = (event.any.window, (xlib.XOpenDisplay)(ptr::null()));
            if display.is_null() {
                return None;
            }
            (xlib.XkbSetDetectableAutoRepeat)(display, xlib::True, ptr::null_mut());
            (xlib.XSelectInput)(display, window, xlib::KeyPressMask | xlib::KeyReleaseMask);
            (xlib.XSync)(display, xlib::False);
            let (root, bell) = ((xlib.XDefaultRootWindow)(display), Arc::new(bell));
            Some(Self { xlib, miniquads, display, window, root, composer: RefCell::default(), bell })
        }
    }

    /// This connection's copy of the key event that miniquad is reporting.
    fn copy_of_key(&self, kind: c_int) -> Option<XKeyEvent> {
        // SAFETY: see the type. These masks match only key events.
        let next = || unsafe {
            let (mut event, keys) = (mem::zeroed::<XEvent>(), xlib::KeyPressMask | xlib::KeyReleaseMask);
            ((self.xlib.XCheckMaskEvent)(self.display, keys, &mut event) != 0).then_some(event.key)
        };
        let find = || std::iter::from_fn(next).find(|event| event.type_ == kind);
        find().or_else(|| {
            // SAFETY: see the type.
            unsafe { (self.xlib.XSync)(self.display, xlib::False) };
            find()
        })
    }

    fn follow_layout_changes(&self) {
        // SAFETY: see the type. The event is of the kind that was asked for.
        unsafe {
            let mut event: XEvent = mem::zeroed();
            while (self.xlib.XCheckTypedEvent)(self.display, xlib::MappingNotify, &mut event) != 0 {
                (self.xlib.XRefreshKeyboardMapping)(&mut event.mapping);
            }
        }
    }

    fn text(&self, mut event: XKeyEvent) -> String {
        self.follow_layout_changes();
        let mut keysym = 0;
        // SAFETY: see the type. It is given no room for text, and writes none.
        unsafe { (self.xlib.XLookupString)(&mut event, ptr::null_mut(), 0, &mut keysym, ptr::null_mut()) };
        let (plain, mut composer) = (compose::character(keysym as u32), self.composer.borrow_mut());
        if composer.is_none() && compose::begins_a_sequence(keysym as u32) {
            *composer = Composer::load();
        }
        let composed = composer.as_mut().and_then(|composer| composer.feed(keysym as u32));
        composed.unwrap_or_else(|| String::from_iter(plain))
    }

    fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: see the type.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// What the window manager has made of the window.
    fn states(&self) -> Vec<Atom> {
        let (mut kind, mut format, mut count, mut more, mut items) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: see the type. Xlib gives `count` longs for a property of format 32, which the caller frees.
        unsafe {
            let property = self.atom(c"_NET_WM_STATE");
            (self.xlib.XGetWindowProperty)(
                self.display,
                self.window,
                property,
                0,
                64,
                xlib::False,
                xlib::XA_ATOM,
                &mut kind,
                &mut format,
                &mut count,
                &mut more,
                &mut items,
            );
            if items.is_null() {
                return Vec::new();
            }
            let count = if format == 32 { count as usize } else { 0 };
            let states = std::slice::from_raw_parts(items.cast::<c_ulong>(), count).to_vec();
            (self.xlib.XFree)(items.cast());
            states
        }
    }

    fn ask_for_states(&self, on: bool, states: &[&CStr]) {
        /// Says that a program is asking, and not a task bar.
        const SOURCE: c_long = 1;
        let mut data = xlib::ClientMessageData::new();
        data.set_long(0, on.into());
        for (index, state) in (1..).zip(states) {
            data.set_long(index, self.atom(state) as c_long);
        }
        data.set_long(3, SOURCE);
        let mut event = XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window: self.window,
            message_type: self.atom(c"_NET_WM_STATE"),
            format: 32,
            data,
        });
        let to_the_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: see the type.
        unsafe {
            (self.xlib.XSendEvent)(self.display, self.root, xlib::False, to_the_manager, &mut event);
            (self.xlib.XFlush)(self.display);
        }
    }

    fn area(&self, window: Window) -> Area {
        let mut at = IVec2::ZERO;
        // SAFETY: see the type.
        unsafe {
            let mut attributes: xlib::XWindowAttributes = mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            (self.xlib.XTranslateCoordinates)(
                self.display,
                window,
                self.root,
                0,
                0,
                &mut at.x,
                &mut at.y,
                &mut 0,
            );
            Area { at, size: ivec2(attributes.width, attributes.height) }
        }
    }
}

impl Desktop for X11 {
    fn keymap(&self) -> Keymap {
        // SAFETY: see the type.
        unsafe {
            let mut state: xlib::XkbStateRec = mem::zeroed();
            (self.xlib.XkbGetState)(self.display, CORE_KEYBOARD, &mut state);
            self.follow_layout_changes();
            Keymap::read(System::Linux, |code| {
                [c_uint::from(state.group), 0].map(|group| {
                    let mut keysym = 0;
                    (self.xlib.XkbLookupKeySym)(
                        self.display,
                        code,
                        group << GROUP_SHIFT,
                        &mut 0,
                        &mut keysym,
                    );
                    compose::character(keysym as u32)
                })
            })
        }
    }

    fn key_pressed(&self) -> Stroke {
        let event = self.copy_of_key(xlib::KeyPress);
        Stroke { code: event.map(|event| event.keycode as u8), text: event.map(|event| self.text(event)) }
    }

    fn key_released(&self) -> Stroke {
        Stroke { code: self.copy_of_key(xlib::KeyRelease).map(|event| event.keycode as u8), text: None }
    }

    /// Every monitor is part of the one root window, and the window manager keeps windows out of the gaps.
    fn screens(&self) -> Vec<Area> {
        vec![self.area(self.root)]
    }

    fn sight(&self) -> Option<Sight> {
        let states = self.states();
        let is = |state: &CStr| states.contains(&self.atom(state));
        if is(c"_NET_WM_STATE_HIDDEN") {
            None
        } else if is(FULLSCREEN) {
            Some(Sight::Fullscreen)
        } else if MAXIMISED.into_iter().all(is) {
            Some(Sight::Maximised(self.area(self.window)))
        } else {
            Some(Sight::Windowed(self.area(self.window)))
        }
    }

    /// miniquad gives the window static gravity, so the place is that of the picture and not of its frame.
    fn place(&self, placement: Placement) {
        let ([x, y], [width, height]) = (placement.at, placement.size.map(c_uint::from));
        // SAFETY: see the type.
        unsafe {
            (self.xlib.XMoveResizeWindow)(self.display, self.window, x, y, width, height);
            (self.xlib.XFlush)(self.display);
        }
        if placement.maximised {
            self.ask_for_states(true, &MAXIMISED);
        }
    }

    /// miniquad would hide the window and show it again, which loses the focus and the window's place.
    fn set_fullscreen(&self, fullscreen: bool) {
        self.ask_for_states(fullscreen, &[FULLSCREEN]);
    }

    fn doze(&self, time: Duration) {
        let until = Instant::now() + time;
        // SAFETY: see the type. The list is as long as it is said to be.
        unsafe {
            let mut sockets = [(self.xlib.XConnectionNumber)(self.miniquads), self.bell.1.as_raw_fd()]
                .map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
            // The driver shares the connection, so not all that arrives on it is an event.
            while (self.xlib.XPending)(self.miniquads) == 0
                && (&self.bell.1).read(&mut [0; 4096]).is_err()
                && let Some(left) = until.checked_duration_since(Instant::now())
            {
                libc::poll(sockets.as_mut_ptr(), 2, left.as_millis() as c_int + 1);
            }
        }
    }

    fn waker(&self) -> Waker {
        let bell = Arc::clone(&self.bell);
        // If it is full, it is already ringing.
        Box::new(move || _ = (&bell.0).write(&[0]))
    }
}

impl Drop for X11 {
    fn drop(&mut self) {
        // SAFETY: this is its only owner.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
