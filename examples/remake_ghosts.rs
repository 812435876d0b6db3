//! Flies the campaign's medal ghosts again, into `ghosts/`. Give level ids to remake only those.

use std::{env, path::Path};

use anyhow::{Context, Result};
use race_in_space::{campaign::Campaign, medals};

fn main() -> Result<()> {
    let (campaign, wanted) = (Campaign::default(), env::args().skip(1).collect::<Vec<_>>());
    let ids =
        if wanted.is_empty() { campaign.stages().map(|stage| stage.id.clone()).collect() } else { wanted };
    for id in ids {
        let stage = campaign.find(&id).with_context(|| format!("{id} is not in the campaign"))?;
        let ghosts = medals::fly(&id, &stage.course, 0, &|_| {}).context(id.clone())?;
        medals::save(&ghosts, &Path::new(env!("CARGO_MANIFEST_DIR")).join("ghosts").join(&id))?;
        println!(
            "{id:<20}{}",
            ghosts.map(|ghost| format!("{:>10}", ghost.time_ms.unwrap_or_default())).concat()
        );
    }
    Ok(())
}
