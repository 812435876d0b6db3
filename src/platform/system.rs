//! The few things that only one operating system offers or needs.
#![allow(unsafe_code, reason = "it calls the system's libraries")]

/// Call it before playing.
pub(super) fn prepare() {
    // glibc would otherwise keep the memory that pictures were baked in. Once told that, it would
    // also give back what a software renderer frees after each frame, and have to ask for it again.
    // SAFETY: it only sets numbers in the allocator, under the allocator's lock.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 16 << 20);
    }
    // A double click opens a console for this program alone. A terminal is shared with its shell.
    // SAFETY: the list has room for the one id that is asked for.
    #[cfg(windows)]
    unsafe {
        use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
        if GetConsoleProcessList(&mut 0, 1) == 1 {
            FreeConsole();
        }
    }
}

/// Sleeps, but on X11 no longer than until the window has news. Call it on the window's thread.
pub(super) fn doze(time: std::time::Duration) {
    #[cfg(target_os = "linux")]
    // SAFETY: the libraries are those that the window has loaded, each function has the type that its
    // specification gives, and the display is the window's own, which only this thread uses.
    if unsafe { wait_for_x11(time) }.is_some() {
        return;
    }
    std::thread::sleep(time);
}

#[cfg(target_os = "linux")]
unsafe fn wait_for_x11(time: std::time::Duration) -> Option<()> {
    use std::ffi::{c_int, c_void};

    use libloading::Library;
    type Ask = unsafe extern "C" fn(*mut c_void) -> c_int;
    unsafe {
        let (gl, x11) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
        let display = gl.get::<unsafe extern "C" fn() -> *mut c_void>(b"glXGetCurrentDisplay").ok()?();
        (!display.is_null()).then_some(())?;
        let (pending, socket) =
            (x11.get::<Ask>(b"XPending").ok()?, x11.get::<Ask>(b"XConnectionNumber").ok()?(display));
        // The driver shares the connection, so not all that arrives on it is an event.
        let until = std::time::Instant::now() + time;
        while pending(display) == 0
            && let Some(left) = until.checked_duration_since(std::time::Instant::now())
        {
            libc::poll(
                &mut libc::pollfd { fd: socket, events: libc::POLLIN, revents: 0 },
                1,
                left.as_millis() as c_int + 1,
            );
        }
    }
    Some(())
}
