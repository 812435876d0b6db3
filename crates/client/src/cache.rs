//! One server's last known pages and downloaded ghosts. It can all be fetched again, so a file
//! that can't be read or written is passed over.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Mutex,
};

use progress::{files, save::DataFolder, workers::Stop};
use protocol::{GhostId, Host};
use race::campaign::was_flown_on;
use serde::{Deserialize, Serialize};
use sim::{Course, Ghost};

use crate::page::{Page, PageKey, Window};

const FORMAT: u32 = 1;

pub(crate) struct Cache {
    folder: PathBuf,
    writing_a_page: Mutex<()>,
}

#[derive(Serialize, Deserialize)]
struct CachedPage {
    format: u32,
    key: PageKey,
    page: Page,
}

/// The level that a ghost was flown on, if it was fetched from this server, and its id there.
pub fn cached_level(folder: &DataFolder, host: &Host, ghost: &Ghost) -> Option<(String, Course)> {
    let cache = Cache::new(folder, host);
    let id = fs::read_to_string(cache.id_path(&ghost.level_hash.as_ref()?.to_ascii_lowercase())).ok()?;
    cache.level(&id).filter(|course| was_flown_on(ghost, course)).map(|course| (id, course))
}

impl Cache {
    pub fn new(folder: &DataFolder, host: &Host) -> Self {
        Self { folder: folder.cache(host), writing_a_page: Mutex::default() }
    }

    pub fn pages(&self) -> Vec<(PageKey, Page)> {
        let entries = fs::read_dir(self.folder.join("boards")).into_iter().flatten().flatten();
        let cached = entries.filter_map(|entry| {
            files::read(&entry.path(), |bytes| sim::read_json::<CachedPage>(&bytes, FORMAT)).ok()
        });
        cached.map(|cached| (cached.key, cached.page)).collect()
    }

    /// Keeps the pages that a leaderboard opens on. A request is stopped before another for its page starts,
    /// so looking at `stop` under the lock keeps an older page from replacing a newer.
    pub fn keep_page(&self, key: &PageKey, page: &Page, stop: &Stop) {
        let _writing = self.writing_a_page.lock();
        if matches!(key.window, Window::From(0) | Window::AroundMe) && stop.check().is_ok() {
            let path =
                self.folder.join("boards").join(files::name_for(&format!("{key:?}"))).with_extension("json");
            if let Ok(json) =
                serde_json::to_vec(&CachedPage { format: FORMAT, key: key.clone(), page: page.clone() })
            {
                let _ = files::replace(&path, &json);
            }
        }
    }

    fn level_path(&self, id: &str) -> PathBuf {
        self.folder.join("levels").join(files::name_for(id)).with_extension("json")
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
        self.folder.join(format!("ghosts/{id}.json"))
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
