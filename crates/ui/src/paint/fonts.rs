//! Shapes text and breaks it into lines, with cosmic-text.
//!
//! It starts with only the built-in fonts. Scanning the system's can take seconds, so that is done on
//! another thread, and only once a letter is missing.

use std::{
    hash::BuildHasher,
    ops::Range,
    rc::Rc,
    sync::{
        Arc,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use cosmic_text::{
    Align, Attrs, AttrsList, BufferLine, CacheKeyFlags, Ellipsize, EllipsizeHeightLimit, Family, FontSystem,
    Hinting, LayoutLine, LineEnding, Shaping, Style, Weight, Wrap,
    fontdb::{Database, ID, Source},
};
use foldhash::HashMap;
use glam::{Vec2, vec2};

/// A running clock makes a new string every frame, so shaped strings can't be kept for ever.
const MOST_KEPT: usize = 1024;
/// More than fill any window. A planet's id may be a megabyte long, which would take many frames to shape.
const MOST_LETTERS: usize = 2000;
/// The size that text is shaped at, before it is scaled to ems.
const EM: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Regular,
    Bold,
    /// Bold italic, for titles and times.
    Title,
}

/// Lengths are in ems.
pub(super) struct Shaped {
    /// Never empty.
    pub lines: Vec<Line>,
    pub is_cut: bool,
}

#[derive(Default)]
pub(super) struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub(super) struct Glyph {
    pub face: (ID, Weight, CacheKeyFlags),
    pub id: u16,
    /// From the line's left end, on its baseline.
    pub at: Vec2,
    /// The bytes of the text that it stands for, and where the caret is before and after them.
    pub bytes: Range<usize>,
    pub edges: [f32; 2],
}

/// The room that text has: a width in ems, and how many lines.
pub(super) type Room = Option<(f32, usize)>;

enum Scan {
    NotNeeded,
    UnderWay(Receiver<FontSystem>),
    Done,
}

pub(super) struct Fonts {
    pub system: FontSystem,
    shaped: HashMap<u64, Rc<Shaped>>,
    scan: Scan,
}

impl Default for Fonts {
    fn default() -> Self {
        let mut faces = Database::new();
        for file in [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF] {
            faces.load_font_source(Source::Binary(Arc::new(file)));
        }
        let system = FontSystem::new_with_locale_and_db("en".into(), faces);
        Self { system, shaped: HashMap::default(), scan: Scan::NotNeeded }
    }
}

impl Fonts {
    pub fn shape(&mut self, font: Font, text: &str, room: Room) -> Rc<Shaped> {
        let text = &text[..text.floor_char_boundary(MOST_LETTERS)];
        let key =
            self.shaped.hasher().hash_one((font, text, room.map(|(width, lines)| (width.to_bits(), lines))));
        if let Some(shaped) = self.shaped.get(&key) {
            return Rc::clone(shaped);
        }
        let mut shaped = shape(&mut self.system, font, text, room);
        let is_missing = |glyph: &Glyph| glyph.id == 0;
        if !matches!(self.scan, Scan::Done)
            && shaped.lines.iter().any(|line| line.glyphs.iter().any(is_missing))
        {
            self.scan_for(font, text);
            // A gap is better than a box that is about to be replaced.
            shaped.lines.iter_mut().for_each(|line| line.glyphs.retain(|glyph| !is_missing(glyph)));
        }
        if self.shaped.len() >= MOST_KEPT {
            self.shaped.clear();
        }
        Rc::clone(self.shaped.entry(key).or_insert(Rc::new(shaped)))
    }

    fn scan_for(&mut self, font: Font, text: &str) {
        if !matches!(self.scan, Scan::NotNeeded) {
            return;
        }
        let (mut faces, language, text) =
            (self.system.db().clone(), self.system.locale().into(), text.to_owned());
        let (done, scanned) = mpsc::channel();
        // If the thread can't start, the channel closes and the built-in fonts stay.
        let _ = thread::Builder::new().spawn(move || {
            faces.load_system_fonts();
            let mut system = FontSystem::new_with_locale_and_db(language, faces);
            // Finding a letter may open every font, so that is done here too.
            shape(&mut system, font, &text, None);
            let _ = done.send(system);
        });
        self.scan = Scan::UnderWay(scanned);
    }

    pub fn is_scanning(&self) -> bool {
        matches!(self.scan, Scan::UnderWay(_))
    }

    /// Says whether the scan has just ended, so that text has to be measured again.
    pub fn take_system_fonts(&mut self) -> bool {
        let Scan::UnderWay(scanned) = &self.scan else { return false };
        match scanned.try_recv() {
            Err(TryRecvError::Empty) => return false,
            Err(TryRecvError::Disconnected) => {}
            Ok(system) => self.system = system,
        }
        self.scan = Scan::Done;
        self.shaped.clear();
        true
    }
}

fn shape(system: &mut FontSystem, font: Font, text: &str, room: Room) -> Shaped {
    let plain = Attrs::new().family(Family::Name("Noto Sans"));
    // Few fonts for other scripts have an italic, and asking for one finds a typewriter's.
    let is_another_script =
        |letter: char| letter.is_alphabetic() && !matches!(letter, ..'\u{530}' | '\u{1D00}'..'\u{2000}');
    let attributes = match font {
        Font::Regular => plain,
        Font::Bold => plain.weight(Weight::BOLD),
        Font::Title if text.contains(is_another_script) => plain.weight(Weight::BOLD),
        Font::Title => plain.weight(Weight::BOLD).style(Style::Italic),
    };
    // It is all one paragraph. Each break becomes spaces of the same length, so that places in the text hold.
    let is_a_break = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let mut paragraph = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_a_break(letter) {
            paragraph.extend(std::iter::repeat_n(' ', letter.len_utf8()));
        } else {
            paragraph.push(letter);
        }
    }
    let mut buffer =
        BufferLine::new(paragraph, LineEnding::None, AttrsList::new(&attributes), Shaping::Advanced);
    buffer.set_align(Some(Align::Left));
    let mut lay_out = |ellipsis| {
        let width = room.map(|(width, _)| width * EM);
        buffer.reset_layout();
        let lines = buffer.layout(system, EM, width, Wrap::WordOrGlyph, ellipsis, None, 1, Hinting::Disabled);
        lines.iter().map(line_in_ems).collect::<Vec<_>>()
    };
    let mut lines = lay_out(Ellipsize::None);
    let cut_to = room.map(|(_, most)| most).filter(|&most| lines.len() > most);
    if let Some(most) = cut_to {
        lines = lay_out(Ellipsize::End(EllipsizeHeightLimit::Lines(most)));
    }
    if lines.is_empty() {
        lines.push(Line::default());
    }
    Shaped { lines, is_cut: cut_to.is_some() }
}

fn line_in_ems(line: &LayoutLine) -> Line {
    let left = line.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
    let glyphs = line.glyphs.iter().map(|glyph| {
        let (start, end) = ((glyph.x - left) / EM, (glyph.x + glyph.w - left) / EM);
        Glyph {
            face: (glyph.font_id, glyph.font_weight, glyph.cache_key_flags),
            id: glyph.glyph_id,
            at: vec2(start + glyph.x_offset, glyph.y / EM - glyph.y_offset),
            bytes: glyph.start..glyph.end,
            edges: if glyph.level.is_rtl() { [end, start] } else { [start, end] },
        }
    });
    Line { glyphs: glyphs.collect(), width: line.w / EM }
}
