//! How much memory a course holds, for caches that are bounded in bytes.

use super::Course;
use crate::Level;

fn list<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

impl Course {
    /// The bytes that it holds on the heap, with its level and its zones. A run in which a hunter
    /// is buried on a crowded level can add up to 128 kB, once.
    pub fn memory_bytes(&self) -> usize {
        level_bytes(&self.level)
            + list(&self.bodies)
            + list(&self.gates)
            + list(&self.pickups)
            + list(&self.drones)
            + list(&self.winds)
            + list(&self.wormholes)
            + list(&self.beacons)
            + list(&self.weak_points)
            + self.zones.memory_bytes()
    }
}

fn level_bytes(level: &Level) -> usize {
    let ids = level.planets.iter().map(|planet| &planet.id);
    let texts = ids.chain([&level.name, &level.goal]).chain(&level.start.planet);
    texts.map(String::capacity).sum::<usize>()
        + list(&level.planets)
        + list(&level.gates)
        + list(&level.coins)
        + list(&level.fuel)
        + list(&level.asteroids)
        + list(&level.drones)
        + list(&level.stars)
        + list(&level.black_holes)
        + list(&level.repulsors)
        + list(&level.winds)
        + list(&level.wormholes)
        + list(&level.lessons)
        + level.mothership.as_ref().map_or(0, |ship| list(&ship.weak_points))
}
