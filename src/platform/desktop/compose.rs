//! Dead keys and the Compose key on X11, by the system's own tables.

use std::{env, ffi::CString, ptr::NonNull};

use xkbcommon_dl::{
    XkbCommonCompose, keysyms, xkb_compose_compile_flags, xkb_compose_feed_result, xkb_compose_state,
    xkb_compose_state_flags, xkb_compose_status, xkb_context_flags, xkb_log_level, xkbcommon_compose_option,
    xkbcommon_option,
};

/// What a keysym writes by itself.
pub(super) fn character(keysym: u32) -> Option<char> {
    // SAFETY: it takes any number.
    let code = unsafe { (xkbcommon_option()?.xkb_keysym_to_utf32)(keysym) };
    char::from_u32(code).filter(|&character| character != '\0')
}

/// Whether it is a dead key or the Compose key.
pub(super) fn begins_a_sequence(keysym: u32) -> bool {
    matches!(keysym, keysyms::dead_grave..=keysyms::dead_longsolidusoverlay | keysyms::Multi_key)
}

pub(super) struct Composer {
    library: &'static XkbCommonCompose,
    state: NonNull<xkb_compose_state>,
}

impl Composer {
    /// It takes some milliseconds to read the tables.
    pub fn load() -> Option<Self> {
        let (common, library) = (xkbcommon_option()?, xkbcommon_compose_option()?);
        let chosen = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
        // Any other locale's table is in an encoding that xkbcommon can't read.
        let chosen =
            chosen.filter(|locale| !locale.is_empty()).take(1).filter(|locale| locale.ends_with('8'));
        let mut locales = chosen.chain(["en_US.UTF-8".into()]).filter_map(|locale| CString::new(locale).ok());
        // SAFETY: each pointer is checked before it is used. A table keeps its context, and a state its table.
        unsafe {
            let context =
                NonNull::new((common.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES))?;
            (common.xkb_context_set_log_level)(context.as_ptr(), xkb_log_level::XKB_LOG_LEVEL_CRITICAL);
            let table = locales.find_map(|locale| {
                let flags = xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
                NonNull::new((library.xkb_compose_table_new_from_locale)(
                    context.as_ptr(),
                    locale.as_ptr(),
                    flags,
                ))
            });
            (common.xkb_context_unref)(context.as_ptr());
            let table = table?.as_ptr();
            let state =
                (library.xkb_compose_state_new)(table, xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS);
            (library.xkb_compose_table_unref)(table);
            Some(Self { library, state: NonNull::new(state)? })
        }
    }

    /// What the key writes as part of a sequence, which is nothing until the last. `None` if it is in none.
    pub fn feed(&mut self, keysym: u32) -> Option<String> {
        let (library, state) = (self.library, self.state.as_ptr());
        // SAFETY: the state is live, and the buffer is as long as it is said to be.
        unsafe {
            if (library.xkb_compose_state_feed)(state, keysym)
                == xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED
            {
                return None;
            }
            match (library.xkb_compose_state_get_status)(state) {
                // A letter that takes no accent is still written.
                xkb_compose_status::XKB_COMPOSE_NOTHING | xkb_compose_status::XKB_COMPOSE_CANCELLED => None,
                xkb_compose_status::XKB_COMPOSE_COMPOSING => Some(String::new()),
                xkb_compose_status::XKB_COMPOSE_COMPOSED => {
                    let mut bytes = [0u8; 256];
                    let length =
                        (library.xkb_compose_state_get_utf8)(state, bytes.as_mut_ptr().cast(), bytes.len());
                    Some(String::from_utf8_lossy(bytes.get(..usize::try_from(length).ok()?)?).into())
                }
            }
        }
    }
}

impl Drop for Composer {
    fn drop(&mut self) {
        // SAFETY: this is its only owner.
        unsafe { (self.library.xkb_compose_state_unref)(self.state.as_ptr()) }
    }
}
