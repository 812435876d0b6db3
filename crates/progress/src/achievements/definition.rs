//! Reads `assets/achievements.json`.

use anyhow::{Context, Result, anyhow, bail};
use race::campaign::Campaign;
use serde::Deserialize;
use serde_json::Value;

use super::Rule;

#[derive(Clone, Debug, Deserialize)]
pub struct Definition {
    /// It also finds its name and description, in `achievements.ftl`.
    pub id: String,
    pub category: Category,
    /// Coins, paid on completion.
    pub reward: u16,
    #[serde(flatten)]
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Category {
    Kills,
    Buildings,
    Resources,
    Game,
    Misc,
    Upgrades,
}

impl Category {
    pub const ALL: [Self; 6] =
        [Self::Game, Self::Kills, Self::Buildings, Self::Resources, Self::Upgrades, Self::Misc];
}

impl Definition {
    /// An error names the achievement at fault.
    pub fn parse_all(json: &str, campaign: &Campaign) -> Result<Vec<Self>> {
        let entries: Vec<Value> = serde_json::from_str(json)?;
        let definitions = entries.into_iter().enumerate().map(|(index, entry)| {
            let name = entry.get("id").map_or(format!("number {}", index + 1), Value::to_string);
            serde_json::from_value(entry).with_context(|| format!("achievement {name}"))
        });
        let all: Vec<Self> = definitions.collect::<Result<_>>()?;
        let ids: Vec<_> = all.iter().map(|definition| definition.id.as_str()).collect();
        for (index, definition) in all.iter().enumerate() {
            let checked = if ids[..index].contains(&ids[index]) {
                Err("the id is used twice".into())
            } else {
                definition.rule.check(campaign, &ids)
            };
            checked.map_err(|cause| anyhow!("achievement {:?}: {cause}", definition.id))?;
        }
        all.iter().try_for_each(|definition| definition.check_for_cycle(&all, &mut Vec::new()))?;
        Ok(all)
    }

    fn check_for_cycle<'a>(&'a self, all: &'a [Self], path: &mut Vec<&'a str>) -> Result<()> {
        let Rule::All { requires } = &self.rule else { return Ok(()) };
        if let Some(first) = path.iter().position(|id| *id == self.id) {
            bail!(
                "achievement {:?}: `requires` goes round in a cycle: {} → {}",
                self.id,
                path[first..].join(" → "),
                self.id
            );
        }
        path.push(&self.id);
        all.iter()
            .filter(|other| requires.contains(&other.id))
            .try_for_each(|other| other.check_for_cycle(all, path))?;
        path.pop();
        Ok(())
    }
}
