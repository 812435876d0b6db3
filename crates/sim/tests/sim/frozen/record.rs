//! Reads the frozen records in `tests/rules-1`, and tells their runs again. `scripts/same-bits` uses it too.
//!
//! A record names only what rules 1 had, so a new field or a new kind of happening leaves it true.

use std::{fs, path::Path};

use glam::DVec2;

use super::sim::{Course, Happening, Inputs, Jet, State, TICKS_PER_SECOND, Touch, replay};

/// A level, with what was written down about it.
pub struct Record {
    pub name: String,
    pub course: Course,
    pub lines: Vec<String>,
}

impl Record {
    /// Every record in `folder`, by name.
    pub fn all(folder: &Path) -> Vec<Self> {
        let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        let read = |path: &Path| Self {
            name: path.file_stem().unwrap().to_string_lossy().into(),
            course: Course::parse(&fs::read(path).unwrap()).unwrap(),
            lines: fs::read_to_string(path.with_extension("txt")).unwrap().lines().map(Into::into).collect(),
        };
        paths.iter().map(|path| read(path)).collect()
    }

    pub fn runs(&self) -> impl Iterator<Item = Inputs> {
        self.lines.iter().filter_map(|line| line.strip_prefix("run ")).map(|inputs| inputs.parse().unwrap())
    }

    /// The lines as today's simulation gives them.
    pub fn retold(&self) -> Vec<String> {
        let Course { hash, bounds, .. } = &self.course;
        let mut lines = vec![format!("level {hash} from {} to {}", point(bounds.min), point(bounds.max))];
        for inputs in self.runs() {
            lines.push(format!("run {inputs}"));
            lines.extend(tell(&self.course, &inputs));
        }
        lines
    }
}

/// What happens at which tick, and the state at each second and at the end.
pub fn tell(course: &Course, inputs: &Inputs) -> Vec<String> {
    let (mut lines, mut trail) = (Vec::new(), Trail::default());
    let end = replay(course, inputs, |state, log| {
        trail.add(state);
        lines.extend(log.iter().filter_map(describe).map(|text| format!("  {} {text}", state.tick)));
        if state.tick.is_multiple_of(TICKS_PER_SECOND) {
            lines.push(format!("  {} state {} {:016x}", state.tick, state.hash(), trail.0));
        }
    });
    lines.push(format!("  {} end {} {:016x} {}", end.tick, end.hash(), trail.0, end.time()));
    lines
}

/// An FNV hash of every state so far, so that a difference which soon heals is still seen.
#[derive(Default)]
struct Trail(u64);

impl Trail {
    fn add(&mut self, state: &State) {
        let jet =
            [Jet::Off, Jet::Reverse, Jet::Thrust, Jet::Boost].map(|jet| u16::from(jet == state.pilot.jet));
        let [skimming, warped] = [state.pilot.skimming, state.warped].map(|index| index.unwrap_or(u16::MAX));
        // What the state's own hash leaves out.
        let rest = [state.coins, state.beacons_lit, state.weak_points_destroyed, skimming, warped];
        for byte in state.hash().bytes().chain(jet.into_iter().chain(rest).flat_map(u16::to_le_bytes)) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

fn point(at: DVec2) -> String {
    format!("[{:.6}, {:.6}]", at.x + 0.0, at.y + 0.0)
}

fn contact(Touch { body, at, normal, speed, damage, .. }: Touch) -> String {
    format!("body {body} at {} facing {} speed {speed:.6} damage {damage}", point(at), point(normal))
}

fn describe(happening: &Happening) -> Option<String> {
    use Happening::*;
    Some(match *happening {
        Jumped { at, normal, .. } => format!("jumped at {} facing {}", point(at), point(normal)),
        Landed(touch) => format!("landed {}", contact(touch)),
        Scraped { touch, cause, .. } => format!("scraped {cause:?} {}", contact(touch)),
        Crashed { at, speed, cause, .. } => format!("crashed {cause:?} at {} speed {speed:.6}", point(at)),
        GatePassed { gate, time, .. } => format!("gate {gate} {time}"),
        BeaconBuilt { body, normal, required, time, .. } => {
            format!(
                "beacon {} {body} facing {} {time}",
                if required { "needed" } else { "spare" },
                point(normal)
            )
        }
        CoinCollected { coin, .. } => format!("coin {coin}"),
        FuelCollected { at, .. } => format!("fuel at {}", point(at)),
        DroneDestroyed { drone, kind, at, time, .. } => {
            format!("rammed {kind:?} {drone} at {} {time}", point(at))
        }
        DroneStruck { drone, kind, at, damage, .. } => {
            format!("struck {kind:?} {drone} at {} damage {damage}", point(at))
        }
        MothershipDestroyed { at, .. } => format!("mothership at {}", point(at)),
        Warped { wormhole, .. } => format!("warped {wormhole}"),
        Finished { time, .. } => format!("finished {time}"),
        #[allow(unreachable_patterns, reason = "a happening added later has no line in a record")]
        _ => return None,
    })
}
