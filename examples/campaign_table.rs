//! Measures every level of the campaign, and rewrites the table in `docs/campaign.md`.

use std::{fmt::Write, fs};

use anyhow::{Context, Result};
use autopilot::{Run, fastest, rating};
use race::campaign::Stage;
use race_in_space::content;
use sim::Millis;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/campaign.md");
const MARKER: &str = "<!-- Made by `cargo run --release --example campaign_table`. -->\n";
const TRIES: u64 = 400;

/// All in percent.
struct Measures {
    finishes: f64,
    beat_bronze: f64,
    without_gravity: Option<f64>,
    safe_route: Option<f64>,
}

fn measure(stage: &Stage) -> Measures {
    let (course, bronze, ace) = (&stage.course, &stage.medals[0].1, &stage.medals[3].1);
    let times: Vec<Millis> = rating::beginner_tries(course, TRIES).iter().filter_map(Run::time).collect();
    let slower = |run: Run| Some(100.0 * (run.time()?.seconds() / ace.time.seconds() - 1.0));
    Measures {
        finishes: 100.0 * times.len() as f64 / TRIES as f64,
        beat_bronze: 100.0 * times.iter().filter(|&&time| time < bronze.time).count() as f64
            / times.len().max(1) as f64,
        without_gravity: slower(fastest(&rating::without_gravity(course), &|_| {})),
        safe_route: rating::safe_alternative(course, &ace.inputs).and_then(slower),
    }
}

fn main() -> Result<()> {
    let (campaign, mut tables, mut all) = (content::campaign(), String::new(), Vec::new());
    for sector in &campaign.sectors {
        writeln!(tables, "\n### {}\n", sector.name)?;
        writeln!(
            tables,
            "| Level | Bronze | Silver | Gold | Ace | Beginner finishes | Beats bronze | Without gravity | Safe route |"
        )?;
        writeln!(tables, "|---|{}", "--:|".repeat(8))?;
        let first = all.len();
        for id in &sector.levels {
            eprintln!("{id}");
            let stage = campaign.find(id).context("a level of the campaign")?;
            let measures = measure(stage);
            let times: String =
                stage.medals.iter().map(|(_, ghost)| format!(" {:.2} |", ghost.time.seconds())).collect();
            let [gravity, safe] = [measures.without_gravity, measures.safe_route]
                .map(|slower| slower.map_or("–".into(), |slower| format!("{slower:+.1}%")));
            let Measures { finishes, beat_bronze, .. } = measures;
            writeln!(
                tables,
                "| {} |{times} {finishes:.0}% | {beat_bronze:.0}% | {gravity} | {safe} |",
                stage.course.level.name
            )?;
            all.push(measures);
        }
        let mean =
            all[first..].iter().map(|measures| measures.finishes).sum::<f64>() / sector.levels.len() as f64;
        writeln!(tables, "| *Mean* | | | | | *{mean:.0}%* | | | |")?;
    }

    let count = |measure: fn(&Measures) -> Option<f64>, least: f64| {
        all.iter().filter(|level| measure(level) >= Some(least)).count()
    };
    let (gravity, forks) = (count(|level| level.without_gravity, 5.0), count(|level| level.safe_route, 2.0));
    let summary = format!(
        "\nOf {} levels, {gravity} are at least 5% slower without gravity, and {forks} have a risky route that\nbeats the safe one by 2% or more.\n",
        all.len()
    );
    let page = fs::read_to_string(PAGE)?;
    let (prose, _) = page.split_once(MARKER).context("the page has lost its marker")?;
    Ok(fs::write(PAGE, [prose, MARKER, &summary, &tables].concat())?)
}
