//! What coins buy: the catalogue of `assets/store.json`, and buying and equipping from it.

use anyhow::{Context, Result, ensure};
use race::events::{EventData, EventDispatcher, EventId, EventSender};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    profile::{Deal, Profile},
    save::SaveFile,
    wardrobe::{Effect, Slot, Wardrobe},
};

#[derive(Clone, Debug, Deserialize)]
pub struct Item {
    /// It also finds its name and description, in `store.ftl`.
    pub id: String,
    /// Everyone owns what is free.
    pub price: u16,
    #[serde(flatten)]
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug)]
pub enum Availability<'a> {
    Equipped,
    Owned,
    ForSale,
    /// This many more coins are needed.
    TooExpensive(i64),
    /// An upgrade whose lower tier has to be bought first.
    Needs(&'a Item),
}

pub struct Catalogue {
    pub items: Vec<Item>,
}

impl Catalogue {
    /// An error names the item at fault.
    pub fn parse(json: &str) -> Result<Self> {
        let mut catalogue = Self { items: Vec::new() };
        for (index, entry) in serde_json::from_str::<Vec<Value>>(json)?.into_iter().enumerate() {
            let name = entry.get("id").map_or(format!("number {}", index + 1), Value::to_string);
            let item: Item = serde_json::from_value(entry).with_context(|| format!("item {name}"))?;
            ensure!(
                catalogue.items.iter().all(|other| other.id != item.id),
                "item {name}: the id is used twice"
            );
            let earlier =
                catalogue.items.iter().filter(|other| other.effect.slot() == item.effect.slot()).count();
            match item.effect.tier() {
                Some(tier) => ensure!(
                    usize::from(tier) == earlier + 1 && tier <= 3,
                    "item {name}: tiers go 1, 2, 3, in order"
                ),
                None => ensure!(
                    earlier > 0 || item.price == 0,
                    "item {name}: the first of its kind is what everyone starts with, so it must be free"
                ),
            }
            catalogue.items.push(item);
        }
        Ok(catalogue)
    }

    fn owns(profile: &Profile, item: &Item) -> bool {
        item.price == 0 || profile.ledger.has(Deal::Purchase(&item.id))
    }

    /// What is in a slot: the player's choice, or else the free item.
    fn equipped(&self, profile: &Profile, slot: Slot) -> Option<&Item> {
        let owned =
            || self.items.iter().filter(move |item| item.effect.slot() == slot && Self::owns(profile, item));
        owned()
            .find(|item| profile.equipped.get(&slot) == Some(&item.id))
            .or_else(|| owned().find(|item| item.price == 0))
    }

    pub fn wardrobe(&self, profile: &Profile) -> Wardrobe {
        let worn = Slot::ALL.into_iter().filter_map(|slot| self.equipped(profile, slot));
        worn.fold(Wardrobe::default(), |wardrobe, item| wardrobe.with(item.effect))
    }

    pub fn availability(&self, profile: &Profile, item: &Item) -> Availability<'_> {
        let slot = item.effect.slot();
        let below = |other: &&Item| {
            other.effect.slot() == slot
                && other.effect.tier() < item.effect.tier()
                && !Self::owns(profile, other)
        };
        if Self::owns(profile, item) {
            let worn = self.equipped(profile, slot).is_some_and(|worn| worn.id == item.id);
            return if worn { Availability::Equipped } else { Availability::Owned };
        }
        match (self.items.iter().find(below), i64::from(item.price) - profile.ledger.balance()) {
            (Some(lower), _) => Availability::Needs(lower),
            (None, short @ 1..) => Availability::TooExpensive(short),
            (None, _) => Availability::ForSale,
        }
    }

    /// Buys and equips an item, if it is for sale. The coins and the item are one ledger entry.
    pub fn buy(&self, item: usize, profile: &mut SaveFile<Profile>, events: &mut EventDispatcher) {
        if let Availability::ForSale = self.availability(profile, &self.items[item]) {
            profile
                .change()
                .ledger
                .enter(Deal::Purchase(&self.items[item].id), -i32::from(self.items[item].price));
            self.toggle(item, profile);
            EventId::Player.send(events, EventData::Purchased);
        }
    }

    /// Equips an owned item, or takes it off if it is on.
    pub fn toggle(&self, item: usize, profile: &mut SaveFile<Profile>) {
        let item = &self.items[item];
        match self.availability(profile, item) {
            Availability::Owned => {
                drop(profile.change().equipped.insert(item.effect.slot(), item.id.clone()))
            }
            Availability::Equipped => drop(profile.change().equipped.remove(&item.effect.slot())),
            _ => {}
        }
    }
}
