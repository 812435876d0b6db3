//! Flies the medal ghosts of every level in `levels/` again, into `ghosts/`.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use autopilot::{Route, Style};
use race_in_space::files;
use sim::{Ghost, Medal, Mode};

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for entry in fs::read_dir(root.join("levels"))? {
        let path = entry?.path();
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        let (course, _) = files::read_level(&path)?;
        let route = Route::plan(&course, 1.0);
        for (medal, pace) in Medal::ALL.into_iter().zip([-0.1, 0.12, 0.45, 1.05]) {
            let (inputs, end) = autopilot::fly(&course, &route, &Style::at_pace(pace));
            let time = end.finish_time().with_context(|| format!("{id}: {} doesn't finish", medal.id()))?;
            let ghost = Ghost {
                pilot: Some(medal.name().into()),
                mode: Some(Mode::Bot),
                ..Ghost::of_run(&id, &course, inputs, &end)
            };
            files::replace(
                &root.join(format!("ghosts/{id}/{}.json", medal.id())),
                ghost.to_json().as_bytes(),
            )?;
            println!("{id} {} {time}", medal.id());
        }
    }
    Ok(())
}
