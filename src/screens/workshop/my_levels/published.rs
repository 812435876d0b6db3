//! Fetches a server's list of levels, and the course of whichever is chosen.

use std::collections::HashMap;

use client::Online;
use progress::workers::Task;
use protocol::{
    GhostId,
    api::{Order, PublishedLevel},
};
use sim::Course;
use ui::Text;

use crate::wording;

pub struct PublishedLevels {
    order: Order,
    pub search: String,
    /// `None` until they have arrived.
    pub levels: Option<Result<Vec<PublishedLevel>, Text>>,
    listing: Option<Task<Vec<PublishedLevel>>>,
    /// The levels that have been looked at. `None` for one that couldn't be had.
    courses: HashMap<GhostId, Option<Course>>,
    preview: Option<(GhostId, Task<Course>)>,
}

impl PublishedLevels {
    pub fn new(order: Order, search: String) -> Self {
        Self { order, search, levels: None, listing: None, courses: HashMap::new(), preview: None }
    }

    pub fn list(&self) -> &[PublishedLevel] {
        if let Some(Ok(levels)) = &self.levels { levels } else { &[] }
    }

    pub fn course(&self, id: GhostId) -> Option<&Course> {
        self.courses.get(&id)?.as_ref()
    }

    pub fn update(&mut self, chosen: usize, online: &mut Online) {
        if self.levels.is_none() {
            let task =
                self.listing.get_or_insert_with(|| online.published_levels(self.order, self.search.clone()));
            self.levels = wording::answer(task, online.host());
        } else if let Some(&PublishedLevel { id, .. }) = self.list().get(chosen)
            && !self.courses.contains_key(&id)
        {
            self.preview.take_if(|(asked, _)| *asked != id);
            let (_, task) = self.preview.get_or_insert_with(|| (id, online.level(id.to_string())));
            if let Some(course) = task.poll() {
                self.courses.insert(id, course.ok());
            }
        }
    }
}
