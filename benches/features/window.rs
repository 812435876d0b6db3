//! The real window, watched through Xvfb's frame buffer. It needs Xvfb and xdotool.

use std::{
    fs::{self, File},
    os::unix::fs::FileExt,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{
    inputs, median,
    player::eventually,
    shell::{Display, Running, Shell},
};

struct Screen {
    display: Display,
    buffer: File,
    /// Where its pixels start.
    offset: u64,
    shell: Shell,
}

/// A field of `/proc/PID/status`, in MiB.
pub fn memory(process: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    status.split(field).nth(1).unwrap().split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Of one core, over five seconds, once it has settled.
fn cpu_percent(game: &Running) -> f64 {
    let nanoseconds = || {
        let threads = fs::read_dir(format!("/proc/{}/task", game.0.id())).unwrap().flatten();
        let stats = threads.flat_map(|thread| fs::read_to_string(thread.path().join("schedstat")));
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap()).sum::<f64>()
    };
    sleep(Duration::from_secs(2));
    let before = nanoseconds();
    sleep(Duration::from_secs(5));
    (nanoseconds() - before) / 5e7
}

impl Screen {
    fn new() -> Self {
        let shell = Shell::new();
        let display = Display::with(&["-fbdir", shell.0.path().to_str().unwrap()]);
        let header = fs::read(shell.0.path().join("Xvfb_screen0")).unwrap();
        let word = |at: usize| u64::from(u32::from_be_bytes(header[at..at + 4].try_into().unwrap()));
        Self {
            buffer: File::open(shell.0.path().join("Xvfb_screen0")).unwrap(),
            offset: word(0) + 12 * word(76),
            display,
            shell,
        }
    }

    /// The coin of the purse is on every screen.
    fn shows_the_game(&self) -> bool {
        let mut pixel = [0; 4];
        self.buffer.read_exact_at(&mut pixel, self.offset + 4 * (44 * 1280 + 1140)).unwrap();
        pixel[2] > 200
    }

    /// The game, and the seconds until its first frame is on the screen.
    fn start(&self, data: &Path, arguments: &[&str]) -> (Running, f64) {
        eventually(|| !self.shows_the_game());
        let mut command = self.shell.command(&[&["--data-dir", data.to_str().unwrap()], arguments].concat());
        command.env("DISPLAY", &self.display.name).env("XDG_CACHE_HOME", data.join("cache"));
        let (began, game) = (Instant::now(), Running(command.spawn().unwrap()));
        eventually(|| self.shows_the_game());
        (game, began.elapsed().as_secs_f64())
    }
}

pub fn run() {
    let (screen, veteran) = (Screen::new(), inputs::veterans_folder());
    let folder = |number: usize| screen.shell.0.path().join(number.to_string());
    let starts = |data: &dyn Fn(usize) -> std::path::PathBuf, arguments: &[&str]| {
        median(
            (0..7)
                .map(|number| (screen.start(&data(number), arguments), sleep(Duration::from_secs(1))).0.1)
                .collect(),
        )
    };
    println!("first start, with no shader cache {:.3} s", starts(&folder, &[]));
    for (whose, data) in [("new", folder(0)), ("veteran's", veteran.path().into())] {
        let [menu, level] =
            [&[][..], &["--level", "slingshot"]].map(|arguments| starts(&|_| data.clone(), arguments));
        println!("{whose} data: to the menu {menu:.3} s, to a level {level:.3} s");
    }

    let (game, _) = screen.start(veteran.path(), &[]);
    screen.display.xdotool("search --sync --onlyvisible --name Race.in.Space windowfocus --sync");
    println!("on the title {:.1}% of a core", cpu_percent(&game));
    screen.display.xdotool("key Return");
    println!("on the star map {:.1}% of a core", cpu_percent(&game));
    screen.display.xdotool("windowfocus 0");
    println!("unfocused {:.1}% of a core", cpu_percent(&game));
    drop(game);

    for level in ["slingshot", "ring-road", "carousel", "halfpipe", "mothership"] {
        let (game, _) = screen.start(&folder(0), &["--level", level]);
        screen.display.xdotool("search --sync --onlyvisible --name Race.in.Space windowfocus --sync");
        screen.display.xdotool("sleep 1 keydown Up sleep 5 keyup Up");
        println!("racing {level}: {:.1} MiB at most", memory(game.0.id(), "VmHWM:"));
    }
}
