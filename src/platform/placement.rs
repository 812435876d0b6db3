//! Where the window is, and where it should open again.

use glam::{I64Vec2, IVec2, UVec2};

use crate::window::{Placement, WindowEvent};

/// A window that is smaller than this can't be read, or perhaps even found.
const SMALLEST: [u16; 2] = [320, 180];
/// No driver draws in a window larger than this.
const LARGEST: u16 = 16_384;
/// How many surveys a change to or from fullscreen is given to begin.
const CHANGING: u8 = 3;

/// A part of the desktop, in the same units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub at: IVec2,
    pub size: IVec2,
}

impl Placement {
    pub(super) fn of(area: Area, maximised: bool) -> Self {
        let size = area.size.to_array().map(|side| side.clamp(0, LARGEST.into()) as u16);
        Self { at: area.at.into(), size, maximised }
    }

    pub(super) fn area(self) -> Area {
        Area { at: self.at.into(), size: UVec2::from(self.size.map(u32::from)).as_ivec2() }
    }

    fn is_usable(self) -> bool {
        self.size.into_iter().zip(SMALLEST).all(|(side, least)| (least..=LARGEST).contains(&side))
    }

    pub(super) fn size_or(self, usual: [u16; 2]) -> [u16; 2] {
        if self.is_usable() { self.size } else { usual }
    }

    /// The same if its middle is on a screen that it fits. Otherwise the screens have changed since it was saved,
    /// and it goes to the middle of the first.
    pub(super) fn on_one_of(self, screens: &[Area]) -> Option<Self> {
        let (window, first) = (self.area(), screens.first().filter(|_| self.is_usable())?);
        let middle = window.at.as_i64vec2() + window.size.as_i64vec2() / 2;
        let holds = |screen: &Area| {
            let within = middle - screen.at.as_i64vec2();
            within.cmpge(I64Vec2::ZERO).all()
                && within.cmplt(screen.size.as_i64vec2()).all()
                && window.size.cmple(screen.size).all()
        };
        if screens.iter().any(holds) {
            return Some(self);
        }
        let size = window.size.min(first.size);
        Some(Self::of(Area { at: first.at + (first.size - size) / 2, size }, self.maximised))
    }
}

/// How the system says that the window is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    Windowed(Area),
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "macOS has no such state"))]
    Maximised(Area),
    Fullscreen,
}

/// Turns sightings into news, leaving out those in the middle of a drag or an animation.
pub(super) struct Tracker {
    last: Option<Sight>,
    /// How many more sightings may still be from before the game's own change.
    stale: u8,
    fullscreen: bool,
    placement: Option<Placement>,
}

impl Tracker {
    pub fn new(placement: Option<Placement>) -> Self {
        Self { last: None, stale: 1, fullscreen: false, placement }
    }

    /// The game has asked to enter or leave fullscreen.
    pub fn expect_change(&mut self) {
        (self.last, self.stale) = (None, CHANGING);
    }

    /// `sight` is `None` while the window is minimised.
    pub fn see(&mut self, sight: Option<Sight>) -> Vec<WindowEvent> {
        if self.stale > 0 {
            self.stale -= 1;
            return Vec::new();
        }
        if std::mem::replace(&mut self.last, sight) != sight || sight.is_none() {
            return Vec::new();
        }
        let fullscreen = sight == Some(Sight::Fullscreen);
        let switched = std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen;
        let switched = switched.then_some(WindowEvent::Fullscreen(fullscreen));
        switched.into_iter().chain(self.settle(sight).map(WindowEvent::Placed)).collect()
    }

    /// Takes a sighting as steady, and gives the placement if that changes it.
    pub fn settle(&mut self, sight: Option<Sight>) -> Option<Placement> {
        let placement = match (sight.filter(|_| self.stale == 0)?, self.placement) {
            (Sight::Windowed(area), _) => Placement::of(area, false),
            (Sight::Maximised(_), Some(before)) => Placement { maximised: true, ..before },
            (Sight::Maximised(area), None) => Placement::of(area, true),
            (Sight::Fullscreen, _) => return None,
        };
        (self.placement.replace(placement) != Some(placement)).then_some(placement)
    }
}

#[cfg(test)]
mod tests {
    use glam::ivec2;

    use super::*;

    const fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area { at: ivec2(x, y), size: ivec2(width, height) }
    }

    const SCREEN: Area = area(0, 0, 1920, 1080);
    const WINDOW: Area = area(100, 80, 900, 600);

    fn news_of(tracker: &mut Tracker, sights: &[Sight]) -> Vec<WindowEvent> {
        sights.iter().flat_map(|&sight| tracker.see(Some(sight))).collect()
    }

    #[test]
    fn a_window_opens_where_it_was_unless_that_screen_has_gone() {
        let (second, saved) = (area(-2560, 0, 2560, 1440), Placement::of(area(-2400, 50, 2200, 800), false));
        assert_eq!(saved.on_one_of(&[SCREEN, second]), Some(saved));
        assert_eq!(saved.on_one_of(&[SCREEN]).unwrap().area(), area(0, 140, 1920, 800));
        let far = Placement { at: [i32::MAX, i32::MIN], size: [900, 600], maximised: false };
        assert_eq!(far.on_one_of(&[SCREEN]).unwrap().area(), area(510, 240, 900, 600));
        for size in [[0, 0], [900, 20], [u16::MAX; 2]] {
            let unusable = Placement { size, ..saved };
            assert_eq!((unusable.on_one_of(&[SCREEN]), unusable.size_or([1280, 720])), (None, [1280, 720]));
        }
    }

    #[test]
    fn only_where_a_drag_ends_is_news_and_maximising_keeps_it() {
        let mut tracker = Tracker::new(None);
        let drag = [10, 20, 30, 100, 100, 100].map(|x| Sight::Windowed(area(x, 80, 900, 600)));
        assert_eq!(news_of(&mut tracker, &drag), [WindowEvent::Placed(Placement::of(WINDOW, false))]);
        let maximised = news_of(&mut tracker, &[Sight::Maximised(SCREEN); 3]);
        assert_eq!(maximised, [WindowEvent::Placed(Placement::of(WINDOW, true))]);
    }

    #[test]
    fn fullscreen_never_counts_as_the_windows_size_and_is_followed_when_the_system_switches_it() {
        let mut tracker = Tracker::new(Some(Placement::of(WINDOW, false)));
        let windowed = Sight::Windowed(WINDOW);
        let entering = [windowed, windowed, Sight::Windowed(SCREEN), Sight::Fullscreen, Sight::Fullscreen];
        assert_eq!(news_of(&mut tracker, &entering), [WindowEvent::Fullscreen(true)]);
        assert_eq!(news_of(&mut tracker, &[windowed; 2]), [WindowEvent::Fullscreen(false)]);

        // Switched on and off again quickly, it mustn't come back on.
        tracker.expect_change();
        assert_eq!(
            news_of(&mut tracker, &[Sight::Fullscreen, Sight::Fullscreen, windowed, windowed, windowed]),
            []
        );
    }
}
