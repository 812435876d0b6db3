//! Achievements, by flying real runs through the whole game.

mod looks;

use std::{fs, rc::Rc};

use progress::{achievements::Definition, save::DataFolder};
use race::events::{Event, EventData, EventDispatcher, EventReceiver, EventType, ReceiverId};
use race_in_space::{app::App, content, services::Services};
use serde_json::{Value, json};
use sim::{Happening, Inputs, Medal};
use tempfile::TempDir;

use crate::{
    player::{Player, shipped, stage},
    shell::Shell,
};

fn defined(rules: &Value) -> anyhow::Result<Vec<Definition>> {
    let entries = rules.as_array().unwrap().iter().map(|rule| {
        let mut entry = json!({ "category": "Misc", "reward": 0 });
        entry.as_object_mut().unwrap().extend(rule.as_object().unwrap().clone());
        entry
    });
    Definition::parse_all(&entries.collect::<Value>().to_string(), &content::campaign())
}

/// A game with a test's own achievements, and a listener for their events.
struct Trial {
    player: Player,
    rules: Value,
    news: Announcements,
}

struct Announcements {
    receiver: ReceiverId,
    heard: Vec<(usize, Option<u64>)>,
}

impl EventReceiver for Announcements {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        match event.data {
            EventData::MilestoneReached { achievement, milestone } => {
                self.heard.push((achievement, Some(milestone)))
            }
            EventData::AchievementCompleted { achievement } => self.heard.push((achievement, None)),
            _ => unreachable!(),
        }
    }
}

impl Trial {
    fn new(rules: Value, level: &str) -> Self {
        Self::start(rules, Rc::new(TempDir::new().unwrap()), Some(level))
    }

    fn start(rules: Value, folder: Rc<TempDir>, level: Option<&str>) -> Self {
        let mut services = Services::with_achievements(
            |_| defined(&rules).unwrap(),
            DataFolder::at(folder.path()),
            race_in_space::hosting::start_local,
        );
        let receiver =
            services.events.register(&[EventType::MilestoneReached, EventType::AchievementCompleted], None);
        let mut player = Player::playing(App::with(services, level.map(stage).into()), folder);
        player.wait(0.4);
        Self { player, rules, news: Announcements { receiver, heard: Vec::new() } }
    }

    fn restart(self, level: &str) -> Self {
        Self::start(self.rules, self.player.close(), Some(level))
    }

    /// What has been announced since last asked: `id` for a completion, `id@count` for a milestone.
    fn news(&mut self) -> Vec<String> {
        self.player.app.services.events.deliver(&mut self.news);
        let id = |achievement: usize| self.rules[achievement]["id"].as_str().unwrap().to_string();
        self.news
            .heard
            .drain(..)
            .map(|(achievement, milestone)| {
                milestone.map_or(id(achievement), |count| format!("{}@{count}", id(achievement)))
            })
            .collect()
    }

    fn fly(&mut self, inputs: &Inputs) -> Vec<String> {
        self.player.fly(inputs);
        self.news()
    }

    fn press(&mut self, inputs: &str) -> Vec<String> {
        self.player.press(&inputs.parse().unwrap());
        self.news()
    }

    fn count(&self, achievement: usize) -> u64 {
        self.player.app.services.progress.achievements.progress(achievement).count
    }
}

const NOTHING: [&str; 0] = [];

/// A level with drones of these kinds straight ahead, 60 m apart.
fn gallery(shell: &Shell, kinds: &[&str]) -> String {
    let drones = (1..).zip(kinds).map(|(rank, kind)| {
        json!({ "kind": kind, "at": [0, 60 * rank], "patrol": (*kind == "sentry").then(|| json!({ "to": [1, 60 * rank], "period": 9 })) })
    });
    let goal = json!({ "id": "goal", "at": [3000, 3000], "radius": 20, "gravity": 0, "well": 20 });
    let level = json!({ "format": 1, "name": "Gallery", "planets": [goal], "goal": "goal", "start": { "at": [0, 0], "angle": 90 }, "drones": drones.collect::<Value>() });
    shell.write(&format!("{}.json", kinds.concat()), level)
}

#[test]
fn level_clear_and_speed_run_need_their_own_level_medal_and_time() {
    let gold = shipped("first-hop", Medal::Gold);
    let seconds = gold.time_ms.unwrap().seconds();
    let mut trial = Trial::new(
        json!([
            { "id": "on-the-dot", "type": "speedRun", "levelId": "first-hop", "maxSeconds": seconds },
            { "id": "a-hair-less", "type": "speedRun", "levelId": "first-hop", "maxSeconds": seconds - 0.001 },
            { "id": "silver", "type": "levelClear", "levelId": "first-hop", "medal": "silver" },
            { "id": "any", "type": "levelClear", "levelId": "first-hop" },
            { "id": "elsewhere", "type": "levelClear", "levelId": "soft-feet" },
        ]),
        "first-hop",
    );
    assert_eq!(trial.fly(&"2400B".parse().unwrap()), NOTHING);
    for (medal, expected) in
        [(Medal::Bronze, &["any"][..]), (Medal::Gold, &["on-the-dot", "silver"]), (Medal::Silver, &[])]
    {
        trial.player.retry();
        assert_eq!(trial.fly(&shipped("first-hop", medal).inputs), expected);
    }
    ["Levels", "Achievements"].into_iter().for_each(|text| trial.player.click(text));
    trial.player.expect(&format!(
        "a-hair-less +0 NEAREST achievement_a-hair-less_about Best {}",
        gold.time_ms.unwrap()
    ));
}

#[test]
fn a_sector_is_reached_by_starting_a_race_and_cleared_by_its_finale() {
    let rules = json!([
        { "id": "both", "type": "all", "requires": ["reached", "cleared"] },
        { "id": "cleared", "type": "sectorClear", "sectorId": "belt" },
        { "id": "reached", "type": "sectorReached", "sectorId": "belt" },
        { "id": "later", "type": "sectorReached", "sectorId": "swarm" },
    ]);
    let mut trial = Trial::new(rules, "rubble");
    assert_eq!(trial.news(), NOTHING, "the start line isn't a start");
    assert_eq!(trial.press("1T"), ["reached"]);
    trial.player.fly(&"1-".parse().unwrap());
    trial.player.retry();
    assert_eq!((trial.fly(&shipped("rubble", Medal::Gold).inputs), trial.count(0)), (vec![], 1));

    let mut trial = trial.restart("belt-and-braces");
    assert_eq!(trial.fly(&shipped("belt-and-braces", Medal::Gold).inputs), ["cleared", "both"]);
}

#[test]
fn kills_count_by_type_and_unlock_in_the_order_earned() {
    let rules = json!([
        { "id": "four", "type": "enemyKillCount", "target": 4 },
        { "id": "two-mines", "type": "enemyKillCount", "target": 2, "enemyType": "mine" },
        { "id": "a-sentry", "type": "enemyKillCount", "target": 1, "enemyType": "sentry" },
        { "id": "a-hunter", "type": "enemyKillCount", "target": 1, "enemyType": "hunter" },
    ]);
    let mut trial = Trial::new(rules, &gallery(&Shell::new(), &["mine", "sentry", "mine", "sentry"]));
    assert_eq!(trial.press("480B"), ["a-sentry", "two-mines", "four"]);
}

#[test]
fn a_streak_is_reset_by_damage_by_a_retry_and_by_a_crash() {
    let rules = json!([{ "id": "streak", "type": "killStreak", "target": 3 }, { "id": "total", "type": "enemyKillCount", "target": 3 }]);
    let mut trial = Trial::new(rules, &gallery(&Shell::new(), &["mine"; 6]));
    // Two rams, then into the third mine with the boost off.
    assert_eq!((trial.press("255B"), trial.count(0)), (vec![], 2));
    assert_eq!((trial.press("70T"), trial.count(0)), (vec![], 0));
    assert_eq!((trial.press("230B"), trial.count(0)), (vec!["total".into()], 2));
    trial.player.fly(&"1-".parse().unwrap());
    trial.player.retry();
    assert_eq!(trial.count(0), 0);
    assert_eq!(trial.press("330B"), ["streak"]);

    let mut trial = Trial::new(
        json!([{ "id": "streak", "type": "killStreak", "target": 3 }]),
        &gallery(&Shell::new(), &["mine"]),
    );
    trial.press("200B 60L");
    assert_eq!(trial.count(0), 1);
    trial.fly(&"1500T".parse().unwrap());
    trial.player.expect("Lost in space");
    assert_eq!(trial.count(0), 0);
}

#[test]
fn a_sets_progress_survives_a_restart() {
    let shell = Shell::new();
    let rules = json!([{ "id": "set", "type": "enemySet", "enemyTypes": ["mine", "sentry", "hunter"] }]);
    let mut trial = Trial::new(rules, &gallery(&shell, &["mine", "mine", "sentry"]));
    assert_eq!((trial.press("360B"), trial.count(0)), (vec![], 2));

    // It is on disk without the game having to close.
    trial.player.saved_runs();
    let saved: Value = serde_json::from_slice(
        &fs::read(trial.player.folder.path().join("playerAchievements.json")).unwrap(),
    )
    .unwrap();
    assert_eq!(
        saved["achievements"]["set"],
        json!({ "unlocked": false, "count": 2, "enemyTypes": ["mine", "sentry"] })
    );
    assert!(humantime::parse_rfc3339(saved["lastSaved"].as_str().unwrap()).is_ok());

    assert_eq!(trial.restart(&gallery(&shell, &["hunter"])).press("200B"), ["set"]);
}

#[test]
fn gold_counts_what_is_earned_but_not_starting_coins_and_spending_does_not_subtract() {
    let rules = json!([
        { "id": "one", "type": "gold", "target": 1 },
        { "id": "eighty", "type": "gold", "target": 80, "reward": 10 },
        { "id": "ninety-five", "type": "gold", "target": 95 },
        { "id": "hundred", "type": "gold", "target": 100 },
    ]);
    let mut trial = Trial::new(rules, "first-hop");
    assert_eq!((trial.news(), trial.player.balance(), trial.count(1)), (vec![], 25, 0));
    // Bronze, silver and gold pay 50 and the podium 35, and the reward for that is earned too.
    assert_eq!(trial.fly(&shipped("first-hop", Medal::Ace).inputs), ["one", "eighty", "ninety-five"]);

    ["Levels", "Store", "Flames", "Methane", "Buy for 60", "Buy"]
        .into_iter()
        .for_each(|text| trial.player.click(text));
    assert_eq!((trial.player.balance(), trial.count(3)), (60, 95));
    assert_eq!(trial.restart("soft-feet").fly(&shipped("soft-feet", Medal::Silver).inputs), ["hundred"]);
}

#[test]
fn every_milestone_has_its_event_but_only_one_that_feels_earned_has_a_toast() {
    let rules = json!([
        { "id": "far", "type": "stat", "stat": "metres", "milestones": [10, 100, 300, 500] },
        { "id": "again", "type": "stat", "stat": "finishes" },
        { "id": "thrice", "type": "stat", "stat": "finishes", "milestones": [1, 3] },
    ]);
    let (mut trial, gold) = (Trial::new(rules, "first-hop"), shipped("first-hop", Medal::Gold));
    // Each toast is known by the words that follow its achievement's name.
    let toasts = |player: &mut Player| {
        let mut toasts = Vec::new();
        for _ in 0..150 {
            toasts.extend(player.text().split_once("achievement_").map(|(_, toast)| toast.to_string()));
            player.wait(0.1);
        }
        toasts.dedup();
        toasts
    };
    assert_eq!(trial.fly(&gold.inputs), ["again@1", "thrice@1", "far@10", "far@100", "far@300"]);
    // An achievement that has no messages shows their ids.
    assert_eq!(toasts(&mut trial.player), ["far 0.3 / 0.5 km achievement_far_about"]);

    trial.player.retry();
    assert_eq!(trial.fly(&gold.inputs), ["far@500", "far"]);
    assert_eq!(toasts(&mut trial.player), ["far achievement_far_about"]);
}

#[test]
fn a_toast_waits_until_the_flight_is_over() {
    let mut trial =
        Trial::new(json!([{ "id": "off", "type": "sectorReached", "sectorId": "cradle" }]), "first-hop");
    for &(ticks, buttons) in shipped("first-hop", Medal::Bronze).inputs.spans() {
        trial.player.press(&std::iter::repeat_n(buttons, ticks as usize).collect());
        assert!(!trial.player.sees("UNLOCKED"));
    }
    trial.player.wait(1.0);
    trial.player.expect("ACHIEVEMENT UNLOCKED +0 achievement_off");
}

#[test]
fn ghosts_earn_nothing() {
    let rules = json!([
        { "id": "kill", "type": "enemyKillCount", "target": 1 },
        { "id": "gate", "type": "stat", "stat": "gates" },
        { "id": "finish", "type": "stat", "stat": "finishes" },
        { "id": "boss", "type": "levelClear", "levelId": "mothership" },
        { "id": "demo", "type": "levelClear", "levelId": "slingshot" },
    ]);
    // The player takes one step, while the bronze ghost destroys the mothership and lands.
    let mut trial = Trial::new(rules.clone(), "mothership");
    let watcher =
        trial.player.app.services.events.register(&[EventType::DroneDestroyed, EventType::Finished], None);
    trial.player.fly(&"1L 7200-".parse().unwrap());
    let mut seen = Happenings(watcher, Vec::new());
    trial.player.app.services.events.deliver(&mut seen);
    assert!(seen.1.len() > 4 && matches!(seen.1.last(), Some(Happening::Finished { .. })));
    assert_eq!((trial.news(), trial.player.balance()), (vec![], 25));

    let mut title = Trial::start(rules, Rc::new(TempDir::new().unwrap()), None);
    title.player.wait(14.0);
    assert!(!title.player.sees("SLINGSHOT"), "the title's first ghost has finished");
    assert!(title.news().is_empty() && title.player.app.services.progress.profile.stats.is_empty());
}

struct Happenings(ReceiverId, Vec<Happening>);

impl EventReceiver for Happenings {
    fn receiver_id(&self) -> ReceiverId {
        self.0
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        if let EventData::Race(happening) = event.data {
            self.1.push(happening);
        }
    }
}

#[test]
fn a_bad_definition_is_an_error_that_names_it() {
    let cases = [
        (json!({ "type": "wibble" }), "unknown variant `wibble`"),
        (json!({ "type": "killStreak" }), "missing field `target`"),
        (json!({ "type": "killStreak", "target": 0 }), "`target` must be 1 or more"),
        (json!({ "type": "enemyKillCount", "target": 1, "enemyTyp": "mine" }), "unknown field `enemyTyp`"),
        (json!({ "type": "enemySet", "enemyTypes": [] }), "`enemyTypes` is empty"),
        (json!({ "type": "enemySet", "enemyTypes": ["wasp"] }), "unknown variant `wasp`"),
        (json!({ "type": "levelClear", "levelId": "nowhere" }), "there is no level \"nowhere\""),
        (json!({ "type": "sectorClear", "sectorId": "nowhere" }), "there is no sector \"nowhere\""),
        (json!({ "type": "stat", "stat": "races", "milestones": [] }), "`milestones` is empty"),
        (json!({ "type": "stat", "stat": "races", "milestones": [5, 5] }), "`milestones` must rise"),
        (json!({ "type": "gold", "target": 1, "category": "Stamps" }), "unknown variant `Stamps`"),
        (json!({ "type": "all", "requires": [] }), "`requires` is empty"),
        (json!({ "type": "all", "requires": ["nobody"] }), "there is no achievement \"nobody\""),
        (json!({ "type": "all", "requires": ["other"] }), "cycle: bad → other → bad"),
    ];
    for (mut rule, cause) in cases {
        rule["id"] = json!("bad");
        let error = format!(
            "{:#}",
            defined(&json!([rule, { "id": "other", "type": "all", "requires": ["bad"] }])).unwrap_err()
        );
        assert!(error.starts_with("achievement \"bad\": ") && error.contains(cause), "{error}");
    }
    let twin = json!({ "id": "twin", "type": "gold", "target": 1 });
    assert_eq!(
        defined(&json!([twin, twin])).unwrap_err().to_string(),
        "achievement \"twin\": the id is used twice"
    );
}
