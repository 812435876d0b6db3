//! Several seats in one race.
