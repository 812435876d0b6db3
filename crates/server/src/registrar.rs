//! Enters verified runs in the database. Runs that arrive together share one commit.

use std::sync::Arc;

use protocol::{
    GhostId,
    api::{Code, PlayerId, Receipt},
};
use sim::Millis;
use tokio::sync::{mpsc, oneshot};

use crate::{
    Error,
    boards::BoardId,
    database::{Cell, Database, Writing, insert, now, select_in},
    error::{Because, Result},
    flight::{Flight, check_hands},
    follower::Follower,
    honesty::{Source, Stored, Suspect},
    standings::Standings,
};

/// Two inserts vary with a batch's size, and a connection keeps 100 prepared.
const MAX_BATCH: usize = 30;
const MAX_WAITING: usize = 2048;

pub(crate) struct Submission {
    pub board: BoardId,
    pub player: PlayerId,
    pub flight: Flight,
    /// Whether the board is one of `levels`, which counts its players.
    pub is_counted: bool,
}

pub(crate) struct Registrar(mpsc::Sender<(Submission, oneshot::Sender<Result<Receipt>>)>);

/// A run that is stored, or about to be.
#[derive(sqlx::FromRow)]
struct Known {
    id: i64,
    player: i64,
    time_ms: i64,
    flight: i64,
    presses: i64,
    removed: i64,
}

impl Registrar {
    pub fn start(database: Arc<Database>, follower: Arc<Follower>) -> Self {
        let (registrar, mut queue) = mpsc::channel::<(_, oneshot::Sender<_>)>(MAX_WAITING);
        tokio::spawn(async move {
            let (mut waiting, mut stored) = (Vec::new(), Stored::default());
            // Reading a million runs takes seconds, in which other servers can go on writing. If it
            // fails, the first batch carries on from there.
            if let Ok(mut connection) = database.pool.acquire().await {
                let _ = stored.catch_up(&mut connection).await;
            }
            while queue.recv_many(&mut waiting, MAX_BATCH).await > 0 {
                let (batch, replies): (Vec<_>, Vec<_>) = waiting.drain(..).unzip();
                let entered = enter(&database, &follower, &mut stored, batch).await.inspect_err(|error| {
                    tracing::error!("{error}");
                    database.set_failing(true);
                });
                let mut outcomes = entered.into_iter().flatten();
                for reply in replies {
                    // A client that has hung up will send the run again.
                    let _ = reply.send(outcomes.next().unwrap_or_else(|| Err(Error::unwritable())));
                }
            }
        });
        Self(registrar)
    }

    /// Returns once the run is durable.
    pub async fn enter(&self, submission: Submission) -> Result<Receipt> {
        let (reply, outcome) = oneshot::channel();
        self.0.try_send((submission, reply)).map_err(|_| Error::unavailable())?;
        outcome.await.map_err(|_| Error::unavailable())?
    }
}

async fn enter(
    database: &Database,
    follower: &Follower,
    stored: &mut Stored,
    batch: Vec<Submission>,
) -> Result<Vec<Result<Receipt>>> {
    let mut writing = database.write(batch.len()).await?;
    let ids = writing.ids();
    // With no gap in the ids, nobody else has written.
    if stored.through + 1 < ids.start {
        stored.catch_up(writing.connection()).await?;
    }
    // Nobody else can write now, so the standings stay current until the commit.
    let suspects = {
        let standings = follower.current().await?;
        // A player may repeat a run of their own, unless the operator has removed it.
        let trusted = |player| {
            standings.member(player).is_some_and(|member| !member.has_had_a_run_removed).then_some(player)
        };
        batch
            .iter()
            .flat_map(|run| stored.suspects(run.board, &run.flight.changes, trusted(run.player)))
            .collect()
    };
    let suspects = Suspect::read(suspects, writing.connection()).await?;
    let statement = "SELECT id, player, time_ms, flight, presses, removed FROM runs WHERE flight IN";
    let flights = batch.iter().map(|run| run.flight.fingerprint).collect();
    let mut pages = Pages {
        known: select_in(writing.connection(), statement, flights).await?,
        suspects,
        ..Pages::default()
    };
    let runs: Vec<_> = {
        let standings = follower.recent();
        batch.iter().map(|submission| pages.add(submission, &standings, &mut writing)).collect()
    };
    insert(writing.connection(), "runs", pages.runs).await?;
    insert(writing.connection(), "changes", pages.changes).await?;
    for board in pages.newcomers {
        sqlx::query("UPDATE levels SET players = players + 1 WHERE board = $1")
            .bind(board.0)
            .execute(writing.connection())
            .await?;
    }
    writing.commit().await?;

    let mut sent = Vec::new();
    for (run, Submission { board, player, flight, .. }) in runs.into_iter().zip(batch) {
        if let Ok(&run) = run.as_ref()
            && run > stored.through
        {
            stored.index.add(board, Source { run, player, time: flight.time }, flight.changes);
            stored.through = run;
            database.set_failing(false);
        }
        sent.push((run, board, player, flight.time));
    }
    stored.through = ids.end - 1;

    let standings = follower.current().await?;
    let receipt = |(run, board, player, time_ms): (Result<i64>, _, _, _)| {
        let (run, best) = (run?, standings.best(board, player).ok_or_else(removed)?);
        Ok(Receipt {
            ghost_id: GhostId::of(run, database.salt),
            time_ms,
            rank: standings.rank(board, &best),
            total: standings.total(board),
            best: best.run == run,
        })
    };
    Ok(sent.into_iter().map(receipt).collect())
}

fn removed() -> Error {
    Code::RemovedRun.because("the server's operator has removed this run")
}

/// What one batch will write.
#[derive(Default)]
struct Pages<'a> {
    known: Vec<Known>,
    suspects: Vec<Suspect>,
    entered: Vec<&'a Submission>,
    bests: Vec<((BoardId, PlayerId), Millis)>,
    runs: Vec<Vec<Cell>>,
    changes: Vec<Vec<Cell>>,
    newcomers: Vec<BoardId>,
}

impl<'a> Pages<'a> {
    /// The run's id: a new one, or the one that it was given when it was first sent.
    fn add(
        &mut self,
        submission: &'a Submission,
        standings: &Standings,
        writing: &mut Writing,
    ) -> Result<i64> {
        let &Submission { board, player, ref flight, .. } = submission;
        crate::players::in_good_standing(standings, player)?;
        let (time_ms, presses) = (i64::from(flight.time.0), flight.presses() as i64);
        let alike = || self.known.iter().filter(|known| known.flight == flight.fingerprint);
        let is_copy = |known: &Known| flight.copies(known.flight, known.presses as usize);
        if let Some(sent) = alike().find(|known| known.player == player.0 && known.time_ms == time_ms) {
            return if sent.removed == 0 {
                check_hands(&flight.inputs).map(|()| sent.id)
            } else {
                Err(removed())
            };
        } else if alike().any(|known| known.removed != 0 && is_copy(known)) {
            return Err(removed());
        } else if alike().any(|known| known.player != player.0 && is_copy(known)) {
            return Err(Code::CopiedRun.because("another player has already sent this very flight"));
        }
        let stored = self.suspects.iter().map(|run| (run.board, run.player, &run.presses, run.is_removed));
        let entered = self.entered.iter().map(|run| (run.board, run.player, &run.flight.changes, false));
        let source = stored.chain(entered).find(|&(on, by, presses, is_removed)| {
            on == board && (by != player || is_removed) && flight.changes.copies(presses)
        });
        if let Some((.., is_removed)) = source {
            return Err(if is_removed {
                removed()
            } else {
                Code::CopiedRun.because("this nearly copies another player's run")
            });
        }
        check_hands(&flight.inputs)?;
        self.entered.push(submission);

        let id = writing.next_id();
        self.known.push(Known {
            id,
            player: player.0,
            time_ms,
            flight: flight.fingerprint,
            presses,
            removed: 0,
        });
        let numbers =
            [id, board.0, player.0, time_ms, flight.fingerprint, presses, 0, now()].map(Cell::Number);
        self.runs.push(numbers.into_iter().chain([Cell::Text(flight.inputs.to_string())]).collect());

        let in_batch = self.bests.iter().rfind(|(row, _)| *row == (board, player)).map(|&(_, time)| time);
        let best = in_batch.or(standings.best(board, player).map(|best| best.time));
        self.newcomers.extend((submission.is_counted && best.is_none()).then_some(board));
        if best.is_none_or(|best| flight.time < best) {
            self.bests.push(((board, player), flight.time));
            self.changes.push([id, player.0, board.0, id, time_ms].map(Cell::Number).into());
        }
        Ok(id)
    }
}
