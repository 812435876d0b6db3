//! The machinery of saving: where files go, the thread that writes them, and values that are kept as JSON.

mod folder;
mod save_file;
mod writer;

pub use self::{
    folder::DataFolder,
    save_file::{Access, SaveFile},
    writer::{Saving, Writer},
};
