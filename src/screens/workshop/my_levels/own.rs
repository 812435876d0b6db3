//! Keeps the list of the player's own levels up to date with their folder.

use anyhow::Result;
use progress::{
    bests::{Bests, LoadedBests},
    workers::Task,
    workshop::{LevelFile, Listing},
};
use ui::Text;

use crate::{services::Services, wording};

/// Seconds between looks at the folder.
const INTERVAL: f64 = 1.0;

struct Reading {
    listing: Listing,
    bests: Vec<LoadedBests>,
    files: Vec<LevelFile>,
}

#[derive(Default)]
pub struct OwnLevels {
    /// `None` until they have been read.
    pub files: Option<Result<Vec<LevelFile>, Text>>,
    /// It gives nothing if the folder is still as `listing` has it.
    reading: Option<Task<Option<Reading>>>,
    listing: Option<Listing>,
    /// When to look at the folder next.
    due: f64,
}

impl OwnLevels {
    pub fn list(&self) -> &[LevelFile] {
        if let Some(Ok(files)) = &self.files { files } else { &[] }
    }

    /// Reads them again at once, whether or not the folder seems to have changed.
    pub fn refresh(&mut self) {
        (self.listing, self.reading, self.due) = (None, None, 0.0);
    }

    /// If the list has been read anew, gives the row to choose: a new level, or else the one that was `chosen`.
    pub fn update(&mut self, chosen: usize, services: &mut Services) -> Option<usize> {
        if services.window.clock >= self.due && self.reading.is_none() {
            self.due = services.window.clock + INTERVAL;
            self.reading = Some(read(self.listing.clone(), services));
        }
        let Reading { listing, bests, files } = match Task::take_done(&mut self.reading)? {
            Ok(reading) => reading?,
            Err(error) => {
                (self.files, self.due) = (Some(Err(wording::error(&error))), f64::INFINITY);
                return None;
            }
        };
        for found in bests {
            // What is wrong with a run is said when its level is raced.
            let _ = services.progress.bests.adopt(found);
        }
        let was = self.list().get(chosen).filter(|_| files.len() <= self.list().len());
        let row = was.and_then(|was| files.iter().position(|file| file.path == was.path));
        (self.listing, self.files) = (Some(listing), Some(Ok(files)));
        Some(row.unwrap_or(0))
    }
}

fn read(
    known: Option<Listing>,
    Services { workshop, storage, workers, .. }: &mut Services,
) -> Task<Option<Reading>> {
    let (workshop, folder, written) = (workshop.clone(), storage.folder.clone(), storage.writer.caught_up());
    // Not on the writer's thread, as flying the bests of a crowded level would hold up the saves.
    workers.start(move |stop| {
        written.wait()?;
        let listing = workshop.files();
        if known.as_ref() == Some(&listing) {
            return Ok(None);
        }
        let files = workshop.list();
        let sketches = files.iter().flat_map(|file| &file.sketch);
        let bests = sketches.map(|sketch| stop.check().map(|()| Bests::read(&folder, &sketch.course)));
        Ok(Some(Reading { listing, bests: bests.collect::<Result<_>>()?, files }))
    })
}
