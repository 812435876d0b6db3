//! What the game hands a server: its levels, and a way to draw them.

mod local;

use race::{Rival, Role, campaign::Campaign, podium::Step};
use server::{Audience, Clock, Config, DatabaseUrl, Level, MapLine};
use sim::{Course, Ghost};

pub use self::local::start_local;
use crate::{view::chart, widgets::theme};

pub fn config(campaign: &Campaign, database: DatabaseUrl, audience: Audience) -> Config {
    Config {
        database,
        levels: levels(campaign),
        draw_map,
        make_daily: progress::daily::make,
        audience,
        payments: None,
        clock: Clock::System,
    }
}

pub fn levels(campaign: &Campaign) -> Vec<Level> {
    let level = |place| {
        let stage = campaign.stage(place);
        let ghost = |rival: &Rival| Ghost {
            pilot: Some(rival.to_string()),
            ..Ghost::new(&stage.id, rival.inputs.clone())
        };
        Level {
            id: stage.id.clone(),
            sector: campaign.sectors[place.sector].name.clone(),
            course: stage.course.clone(),
            shipped: stage.medals.iter().map(|(_, medal)| ghost(medal)).collect(),
            rivals: stage.bots.iter().map(|bot| ghost(bot)).collect(),
        }
    };
    campaign.places().map(level).collect()
}

fn draw_map(course: &Course, podium: Vec<MapLine>) -> String {
    let rivals = Step::ALL.into_iter().zip(podium).map(|(step, line)| {
        (theme::step_colour(step), Rival::new(Role::Podium(step), line.time, line.inputs).named(line.name))
    });
    let rivals: Vec<_> = rivals.collect();
    chart::draw(course, &rivals.iter().map(|(colour, rival)| (*colour, rival)).collect::<Vec<_>>())
}
