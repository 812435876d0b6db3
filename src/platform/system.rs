//! What each operating system offers or needs apart from the window.
#![allow(unsafe_code, reason = "it calls the system's libraries")]

const TITLE: &str = "Race in Space";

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

/// Shows a message with whichever of the desktops' programs is installed. It stays after the game has gone.
#[cfg(target_os = "linux")]
pub(super) fn alert(message: &str) {
    use std::process::{Command, Stdio};
    let programs: [(&str, &[&str]); 3] = [
        ("zenity", &["--error", "--no-markup", "--title", TITLE, "--text"]),
        ("kdialog", &["--title", TITLE, "--error"]),
        ("xmessage", &["-center"]),
    ];
    if ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none()) {
        return;
    }
    for (program, options) in programs {
        let mut command = Command::new(program);
        command.args(options).arg(message).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if command.spawn().is_ok() {
            return;
        }
    }
}

/// Shows a message, and waits until it is closed.
#[cfg(windows)]
pub(super) fn alert(message: &str) {
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
    let [text, title] = [message, TITLE].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
    // This thread's queue may hold the window's order to quit, which would close the box at once.
    let shown = std::thread::spawn(move || {
        // SAFETY: both strings end with a zero, and outlive the call.
        unsafe {
            MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND)
        }
    });
    let _ = shown.join();
}

/// Shows a message, and waits until it is closed. Another process draws it, so it needs no working window.
#[cfg(target_os = "macos")]
pub(super) fn alert(message: &str) {
    use objc2_core_foundation::{CFString, CFUserNotification, kCFUserNotificationStopAlertLevel};
    let [title, message] = [TITLE, message].map(CFString::from_str);
    let (never, level) = (0.0, kCFUserNotificationStopAlertLevel);
    // SAFETY: all but the heading may be left out, and the answer has a place to go.
    unsafe {
        CFUserNotification::display_alert(
            never,
            level,
            None,
            None,
            None,
            Some(&title),
            Some(&message),
            None,
            None,
            None,
            &mut 0,
        );
    }
}
