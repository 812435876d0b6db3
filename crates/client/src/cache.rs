//! One server's last known pages and downloaded ghosts. It can all be fetched again, so a file
//! that can't be read or written is passed over.

use std::{
    fs,
    path::{Path, PathBuf},
};

use progress::{files, profile::DataFolder};
use protocol::{GhostId, Host};
use race::campaign::was_flown_on;
use serde::{Deserialize, Serialize};
use sim::{Course, Ghost};

use super::{Page, PageKey, Window};

const FORMAT: u32 = 1;

pub(super) struct Cache(pub PathBuf);

#[derive(Serialize, Deserialize)]
struct Kept {
    format: u32,
    key: PageKey,
    page: Page,
}

/// The level that a ghost was flown on, if it was fetched from this server, and its id there.
pub fn cached_level(folder: &DataFolder, host: &Host, ghost: &Ghost) -> Option<(String, Course)> {
    let cache = Cache(folder.cache(host));
    let id = fs::read_to_string(cache.id_path(&ghost.level_hash.as_ref()?.to_ascii_lowercase())).ok()?;
    cache.level(&id).filter(|course| was_flown_on(ghost, course)).map(|course| (id, course))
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

    fn id_path(&self, hash: &str) -> PathBuf {
        self.level_path(hash).with_extension("id")
    }

    pub fn level(&self, id: &str) -> Option<Course> {
        files::read_level(&self.level_path(id)).ok().map(|(course, _)| course)
    }

    pub fn keep_level(&self, id: &str, course: &Course, file: &[u8]) {
        keep(&self.level_path(id), file);
        keep(&self.id_path(&course.hash.to_string()), id.as_bytes());
    }

    fn ghost_path(&self, id: GhostId) -> PathBuf {
        self.0.join(format!("ghosts/{id}.json"))
    }

    pub fn ghost(&self, id: GhostId) -> Option<Ghost> {
        files::read_ghost(&self.ghost_path(id)).ok()
    }

    pub fn keep_ghost(&self, id: GhostId, ghost: &Ghost) {
        keep(&self.ghost_path(id), ghost.to_json().as_bytes());
    }
}

fn keep(path: &Path, bytes: &[u8]) {
    if fs::read(path).ok().is_none_or(|kept| kept != bytes) {
        let _ = files::replace(path, bytes);
    }
}
