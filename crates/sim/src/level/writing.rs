//! Writes a level as a person would: a line for each object, and whole numbers without a point.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

use super::Level;

impl Level {
    pub fn to_json(&self) -> String {
        let mut text = Vec::new();
        self.serialize(&mut Serializer::with_formatter(&mut text, Layout::default()))
            .expect("a level is plain data");
        String::from_utf8(text).expect("JSON is text") + "\n"
    }
}

#[derive(Default)]
struct Layout {
    depth: usize,
    /// Whether the level's list that is being written has objects, and so lines of its own.
    lines: bool,
    in_list: bool,
    /// A comma has been written, and what follows it is yet to be seen.
    gap: bool,
}

impl Layout {
    fn space<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if std::mem::take(&mut self.gap) { b" " } else { b"" })
    }
}

impl Formatter for Layout {
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        self.space(out)?;
        if value == f64::from(value as i32) {
            write!(out, "{}", value as i32)
        } else {
            CompactFormatter.write_f64(out, value)
        }
    }

    fn begin_string<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.space(out)?;
        out.write_all(b"\"")
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.space(out)?;
        self.depth += 1;
        self.in_list |= self.depth == 2;
        out.write_all(b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.gap = !first;
        out.write_all(if first { b"" } else { b"," })
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        self.in_list &= self.depth > 1;
        out.write_all(if self.depth == 1 && std::mem::take(&mut self.lines) { b"\n  ]" } else { b"]" })
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        let is_listed = self.in_list && self.depth == 3;
        (self.lines, self.gap) = (self.lines || is_listed, false);
        out.write_all(if is_listed { b"\n    {" } else { b"{" })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        write!(out, "{}{}", if first { "" } else { "," }, if self.depth == 1 { "\n  " } else { " " })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}" } else { b" }" })
    }
}
