//! Windows. Its messages are seen here before miniquad sees them.

use std::{
    cell::Cell,
    ptr,
    time::{Duration, Instant},
};

use glam::ivec2;
use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, RECT, WAIT_TIMEOUT, WPARAM},
    Graphics::{
        Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC},
        OpenGL::wglGetCurrentDC,
    },
    UI::{
        Input::KeyboardAndMouse::{
            MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, ReleaseCapture, SetCapture,
        },
        Shell::{DefSubclassProc, DragAcceptFiles, SetWindowSubclass},
        WindowsAndMessaging::*,
    },
};

use super::{Area, Desktop, Keymap, Placement, Sight, Waker};
use crate::platform::quirks::{Handling, System};

/// A wait for messages can run over by one step of the system's timer. A sleep is exact.
const TIMER_STEP: Duration = Duration::from_millis(16);

/// The window exists for as long as this is used, and is this thread's. That is what makes each call safe.
pub(super) struct Windows {
    window: HWND,
    /// While it is fullscreen, what to go back to.
    windowed: Cell<Option<WINDOWPLACEMENT>>,
}

impl Windows {
    pub fn attach() -> Option<Self> {
        // SAFETY: the window is checked, and the procedure keeps nothing.
        unsafe {
            let window = WindowFromDC(wglGetCurrentDC());
            if window.is_null() {
                return None;
            }
            DragAcceptFiles(window, 0);
            SetWindowSubclass(window, Some(intercept), 0, 0);
            Some(Self { window, windowed: Cell::new(None) })
        }
    }

    fn placement(&self) -> WINDOWPLACEMENT {
        let mut placement =
            WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        // SAFETY: see the type.
        unsafe { GetWindowPlacement(self.window, &mut placement) };
        placement
    }
}

unsafe fn style(window: HWND) -> u32 {
    unsafe { GetWindowLongW(window, GWL_STYLE) as u32 }
}

unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: Windows calls this with a live window, and the message is passed on as it came.
    unsafe {
        match Handling::of(message, wparam, style(window) & WS_CAPTION == 0) {
            Handling::Usual => {}
            Handling::Bypass => return DefWindowProcW(window, message, wparam, lparam),
            Handling::Ignore => return 0,
            Handling::Capture => _ = SetCapture(window),
            Handling::Release => _ = ReleaseCapture(),
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}

impl Desktop for Windows {
    fn keymap(&self) -> Keymap {
        Keymap::read(System::Windows, |code| {
            // SAFETY: it takes any numbers.
            let mapped =
                unsafe { MapVirtualKeyW(MapVirtualKeyW(code.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
            // The top bit marks a dead key.
            [char::from_u32(mapped & 0xFFFF).filter(|&character| character != '\0'); 2]
        })
    }

    /// The box round all the monitors. Windows itself moves a window out of the gaps between them.
    fn screens(&self) -> Vec<Area> {
        // SAFETY: it takes any number.
        let [main_width, main_height, x, y, width, height] = [
            SM_CXSCREEN,
            SM_CYSCREEN,
            SM_XVIRTUALSCREEN,
            SM_YVIRTUALSCREEN,
            SM_CXVIRTUALSCREEN,
            SM_CYVIRTUALSCREEN,
        ]
        .map(|metric| unsafe { GetSystemMetrics(metric) });
        vec![
            Area { at: ivec2(0, 0), size: ivec2(main_width, main_height) },
            Area { at: ivec2(x, y), size: ivec2(width, height) },
        ]
    }

    /// The area has the frame in it.
    fn sight(&self) -> Option<Sight> {
        let placement = self.placement();
        let RECT { left, top, right, bottom } = placement.rcNormalPosition;
        let area = Area { at: ivec2(left, top), size: ivec2(right - left, bottom - top) };
        match placement.showCmd as i32 {
            SW_SHOWMINIMIZED => None,
            _ if self.windowed.get().is_some() => Some(Sight::Fullscreen),
            SW_SHOWMAXIMIZED => Some(Sight::Maximised(area)),
            _ => Some(Sight::Windowed(area)),
        }
    }

    fn place(&self, placement: Placement) {
        let Area { at, size } = placement.area();
        let placement = WINDOWPLACEMENT {
            showCmd: (if placement.maximised { SW_SHOWMAXIMIZED } else { SW_SHOWNORMAL }) as u32,
            rcNormalPosition: RECT { left: at.x, top: at.y, right: at.x + size.x, bottom: at.y + size.y },
            ..self.placement()
        };
        // SAFETY: see the type.
        unsafe { SetWindowPlacement(self.window, &placement) };
    }

    /// miniquad would always fill the main monitor, and come back as large as it.
    fn set_fullscreen(&self, fullscreen: bool) {
        let (window, reframed) = (self.window, SWP_FRAMECHANGED | SWP_NOOWNERZORDER);
        // SAFETY: see the type.
        unsafe {
            match (fullscreen, self.windowed.get()) {
                (true, None) => {
                    let mut monitor =
                        MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
                    if GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) == 0
                    {
                        return;
                    }
                    self.windowed.set(Some(self.placement()));
                    let RECT { left, top, right, bottom } = monitor.rcMonitor;
                    // A window that counts as maximised is kept clear of the task bar.
                    SetWindowLongW(
                        window,
                        GWL_STYLE,
                        (style(window) & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE)) as i32,
                    );
                    SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, reframed);
                }
                (false, Some(windowed)) => {
                    self.windowed.set(None);
                    SetWindowLongW(window, GWL_STYLE, (style(window) | WS_OVERLAPPEDWINDOW) as i32);
                    SetWindowPlacement(window, &windowed);
                    SetWindowPos(
                        window,
                        HWND_TOP,
                        0,
                        0,
                        0,
                        0,
                        reframed | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER,
                    );
                }
                _ => {}
            }
        }
    }

    fn doze(&self, time: Duration) {
        let (until, wait) = (Instant::now() + time, time.saturating_sub(TIMER_STEP).as_millis() as u32);
        // SAFETY: it is given no handles.
        if unsafe { MsgWaitForMultipleObjectsEx(0, ptr::null(), wait, QS_ALLINPUT, MWMO_INPUTAVAILABLE) }
            == WAIT_TIMEOUT
        {
            std::thread::sleep(until.saturating_duration_since(Instant::now()));
        }
    }

    fn waker(&self) -> Waker {
        let window = self.window as usize;
        // SAFETY: any thread may post, and posting to a window that has gone only fails.
        Box::new(move || _ = unsafe { PostMessageW(window as HWND, WM_NULL, 0, 0) })
    }
}
