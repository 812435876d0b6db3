//! Flies the campaign's medal ghosts and rivals again, into `ghosts/` and `rivals/`. Give level ids
//! to remake only those.

use std::{env, path::Path};

use anyhow::{Context, Result};
use progress::{files, medals};
use race::podium::Step;
use race_in_space::content;
use sim::{Ghost, Mode};

fn main() -> Result<()> {
    let (campaign, wanted) = (content::campaign(), env::args().skip(1).collect::<Vec<_>>());
    let ids =
        if wanted.is_empty() { campaign.stages().map(|stage| stage.id.clone()).collect() } else { wanted };
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for id in ids {
        let course = &campaign.find(&id).with_context(|| format!("{id} is not in the campaign"))?.course;
        let ghosts = medals::fly(&id, course, 0, &|_| {}).context(id.clone())?;
        medals::save(&ghosts, &root.join("ghosts").join(&id))?;

        let times = ghosts.each_ref().map(|ghost| ghost.time_ms.unwrap_or_default());
        let rivals = autopilot::rivals(course, times, &ghosts[3].inputs)
            .with_context(|| format!("{id}: no run falls between two of its medals"))?;
        for (step, run) in Step::ALL.into_iter().zip(&rivals) {
            let flown = Ghost::of_run(&id, course, run.inputs.clone(), &run.end);
            let ghost = Ghost { pilot: Some(step.bot().into()), mode: Some(Mode::Bot), ..flown };
            files::replace(
                &root.join(format!("rivals/{id}/{}.json", step.number())),
                ghost.to_json().as_bytes(),
            )?;
        }
        let times: String = times
            .into_iter()
            .chain(rivals.map(|run| run.end.time()))
            .map(|time| format!("{time:>10}"))
            .collect();
        println!("{id:<20}{times}");
    }
    Ok(())
}
