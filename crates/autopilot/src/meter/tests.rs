#[path = "../../../sim/tests/common/crowds.rs"]
mod crowds;

use sim::Inputs;

use super::*;
use crate::{
    Route, Run, Skill, Style,
    search::{Beam, promising},
};

/// The work that may go on after a limit is passed or a stop is asked for, on each thread.
const OVERRUN: u64 = 30_000_000;

#[test]
fn every_kind_of_work_stops_soon_after_its_limit_on_every_crowd() {
    const LIMIT: u64 = 3_000_000;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let hovering: Inputs = "30T 70- ".repeat(700).parse().unwrap();
    let mut stopped = [0; 6];
    for (name, file) in crowds::all(crowds::MOST) {
        let course = &Course::parse(file.as_bytes()).unwrap();
        // A route is whole even when its planning is stopped, and so serves for the rest.
        let mut way = None;
        Meter::new(1.0, None).run(|tally| way = Some(Route::straight(course, tally)));
        let way = &way.unwrap();
        let jobs: [&(dyn Fn(&Meter) -> bool + Sync); 6] = [
            &|meter| meter.run(|tally| Route::planned(course, tally)).is_some(),
            &|meter| promising(course, 3, meter).is_some(),
            &|meter| meter.run(|tally| Route::traced(course, &hovering, tally)).is_some(),
            &|meter| meter.run(|tally| Run::steered(course, way, &Style::at_pace(0.2), tally)).is_some(),
            &|meter| Beam::new(course, way, 1e6, 10.0).search(meter).is_some(),
            &|meter| Skill::BEGINNER.tries_within(course, way, 0, 0..8, meter).is_some(),
        ];
        for (index, job) in jobs.into_iter().enumerate() {
            let meter = Meter::new(LIMIT as f64, None);
            let finished = pool.install(|| job(&meter));
            let spent = meter.spent.into_inner();
            assert!(spent <= LIMIT + OVERRUN, "job {index} spent {spent} on {name}");
            assert_eq!(finished, spent <= LIMIT, "job {index} on {name}");
            stopped[index] += u32::from(!finished);
        }
    }
    assert!(stopped.iter().all(|&count| count >= 20), "{stopped:?}");
}

#[test]
fn a_stop_ends_a_job_at_its_next_report_and_starts_no_other() {
    let stop = AtomicBool::new(false);
    let meter = Meter::new(f64::INFINITY, Some(&stop));
    let answer = meter.run(|tally| {
        while tally.affords(1000) {
            stop.store(tally.spent() >= 5 * REPORT_EVERY, Relaxed);
        }
    });
    assert_eq!((answer, meter.spent.load(Relaxed)), (None, 6 * REPORT_EVERY));
    assert_eq!(meter.run(|_| panic!("it was started")), None::<()>);
}
