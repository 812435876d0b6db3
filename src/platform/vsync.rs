//! Turns vsync on and off while the window is open, which miniquad can do only as it opens.
#![expect(unsafe_code, reason = "it calls the system's OpenGL library")]

use std::ffi::{c_int, c_void};

use libloading::Library;

#[expect(improper_ctypes_definitions, reason = "F is always a pointer to a function")]
type Lookup<F> = unsafe extern "system" fn(*const std::ffi::c_char) -> Option<F>;

/// Call it on the window's thread. A driver without the means is left as it is until the next start.
pub(super) fn set(on: bool) {
    // SAFETY: the library is the one that the window has loaded, each function has the type that its
    // specification gives, and the window's context is current on this thread.
    let _ = unsafe { set_interval(on.into()) };
}

#[cfg(target_os = "linux")]
unsafe fn set_interval(interval: c_int) -> Option<()> {
    use std::ffi::{CStr, c_char, c_ulong};
    type Display = *mut c_void;
    unsafe {
        let gl = Library::new("libGL.so.1").ok()?;
        let display = gl.get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay").ok()?();
        let drawable = gl.get::<unsafe extern "C" fn() -> c_ulong>(b"glXGetCurrentDrawable").ok()?();
        let query = gl
            .get::<unsafe extern "C" fn(Display, c_int) -> *const c_char>(b"glXQueryExtensionsString")
            .ok()?;
        // GLX gives an address for any name at all, so the extension has to be asked for first.
        let extensions = (!display.is_null()).then(|| query(display, 0)).filter(|list| !list.is_null())?;
        let has = |name: &str| {
            CStr::from_ptr(extensions).to_string_lossy().split(' ').any(|extension| extension == name)
        };
        if has("GLX_EXT_swap_control") {
            let lookup = gl
                .get::<Lookup<unsafe extern "C" fn(Display, c_ulong, c_int)>>(b"glXGetProcAddressARB")
                .ok()?;
            lookup(c"glXSwapIntervalEXT".as_ptr())?(display, drawable, interval);
        } else if has("GLX_MESA_swap_control") {
            let lookup =
                gl.get::<Lookup<unsafe extern "C" fn(c_int) -> c_int>>(b"glXGetProcAddressARB").ok()?;
            lookup(c"glXSwapIntervalMESA".as_ptr())?(interval);
        }
    }
    Some(())
}

#[cfg(windows)]
unsafe fn set_interval(interval: c_int) -> Option<()> {
    unsafe {
        let gl = Library::new("opengl32.dll").ok()?;
        let current = gl.get::<unsafe extern "system" fn() -> *mut c_void>(b"wglGetCurrentContext").ok()?();
        let lookup =
            gl.get::<Lookup<unsafe extern "system" fn(c_int) -> c_int>>(b"wglGetProcAddress").ok()?;
        (!current.is_null()).then(|| lookup(c"wglSwapIntervalEXT".as_ptr()))??(interval);
    }
    Some(())
}
