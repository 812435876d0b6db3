//! One server's last known pages and downloaded ghosts. It can all be fetched again, so a file
//! that can't be read or written is passed over.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};
use server::GhostId;
use sim::{Course, Ghost};

use super::{Page, PageKey, Window};
use crate::files;

const FORMAT: u32 = 1;

pub(super) struct Cache(pub PathBuf);

#[derive(Serialize, Deserialize)]
struct Kept {
    format: u32,
    key: PageKey,
    page: Page,
}

impl Cache {
    pub fn pages(&self) -> Vec<(PageKey, Page)> {
        let entries = fs::read_dir(self.0.join("boards")).into_iter().flatten().flatten();
        let kept = entries.filter_map(|entry| {
            files::read(&entry.path(), |bytes| sim::read_json::<Kept>(&bytes, FORMAT)).ok()
        });
        kept.map(|kept| (kept.key, kept.page)).collect()
    }

    /// Keeps the pages that a leaderboard opens on.
    pub fn keep_page(&self, key: &PageKey, page: &Page) {
        if matches!(key.window, Window::From(0) | Window::AroundMe) {
            let path =
                self.0.join("boards").join(files::name_for(&format!("{key:?}"))).with_extension("json");
            let json = serde_json::to_vec(&Kept { format: FORMAT, key: key.clone(), page: page.clone() });
            let _ = json.map(|json| files::replace(&path, &json));
        }
    }

    fn level_path(&self, id: &str) -> PathBuf {
        self.0.join("levels").join(files::name_for(id)).with_extension("json")
    }

    pub fn level(&self, id: &str) -> Option<Course> {
        files::read_level(&self.level_path(id)).ok().map(|(course, _)| course)
    }

    pub fn keep_level(&self, id: &str, file: &[u8]) {
        let _ = files::replace(&self.level_path(id), file);
    }

    fn ghost_path(&self, id: GhostId) -> PathBuf {
        self.0.join(format!("ghosts/{id}.json"))
    }

    pub fn ghost(&self, id: GhostId) -> Option<Ghost> {
        files::read_ghost(&self.ghost_path(id)).ok()
    }

    pub fn keep_ghost(&self, id: GhostId, ghost: &Ghost) {
        let _ = files::replace(&self.ghost_path(id), ghost.to_json().as_bytes());
    }
}
