//! A real `serve` process on a database of its own, and runs to send it.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    rc::Rc,
};

use autopilot::{Route, Skill};
use reqwest::{Method, blocking::Client};
use serde_json::{Value, json};
use sim::{Course, Ghost};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::{
    player::{TODAY, stage},
    shell::{Ran, Shell},
};

/// A PostgreSQL URL whose user may create databases.
const POSTGRES: &str = "RACE_IN_SPACE_TEST_POSTGRES";

/// Makes two tests of each function that takes a [`Database`].
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(crate::hosted::Database::sqlite()) })+
        }
        mod postgres {
            $(#[test] #[ignore = "needs PostgreSQL"] fn $test() { super::$test(crate::hosted::Database::postgres()) })+
        }
    };
}
pub(crate) use on_both_databases;

pub struct Database {
    pub url: String,
    pub shell: Shell,
    /// How to get rid of it: a URL and a statement.
    undo: Option<(String, String)>,
}

pub fn execute(url: &str, statement: &str) -> u64 {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(statement)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows.len() as u64
    })
}

impl Database {
    pub fn sqlite() -> Rc<Self> {
        let shell = Shell::new();
        Rc::new(Self {
            url: format!("sqlite://{}", shell.0.path().join("scores.db").display()),
            shell,
            undo: None,
        })
    }

    pub fn postgres() -> Rc<Self> {
        let server = env::var(POSTGRES).unwrap_or_else(|_| panic!("set {POSTGRES}, as .ci/run does"));
        let name = format!("test_{}", protocol::Token::random()).replace('-', "").to_lowercase();
        execute(&server, &format!("CREATE DATABASE {name}"));
        let mut url: reqwest::Url = server.parse().unwrap();
        url.set_path(&name);
        Rc::new(Self {
            url: url.into(),
            shell: Shell::new(),
            undo: Some((server, format!("DROP DATABASE {name} WITH (FORCE)"))),
        })
    }

    /// An empty one of the same kind.
    pub fn another(&self) -> Rc<Self> {
        if self.undo.is_some() { Self::postgres() } else { Self::sqlite() }
    }

    pub fn admin(&self, arguments: &[&str]) -> Ran {
        self.shell.run(&[&["admin", "--database", &self.url], arguments].concat())
    }

    pub fn serve(self: &Rc<Self>) -> Hosted {
        self.serve_with(&["--listen", "127.0.0.1:0", "--rate-limit", "0"])
    }

    /// `time` is of the day that tests take for today.
    pub fn serve_at(self: &Rc<Self>, address: &str, time: &str) -> Hosted {
        self.serve_with(&["--listen", address, "--rate-limit", "0", "--now", &format!("{TODAY}T{time}Z")])
    }

    pub fn serve_command(&self, arguments: &[&str]) -> Command {
        let noon = ["--now", &format!("{TODAY}T12:00:00Z")];
        let now: &[&str] = if arguments.contains(&"--now") { &[] } else { &noon };
        self.shell.command(&[&["serve", "--database", &self.url], now, arguments].concat())
    }

    pub fn serve_with(self: &Rc<Self>, arguments: &[&str]) -> Hosted {
        self.host(self.serve_command(arguments).stderr(Stdio::null()))
    }

    pub fn host(self: &Rc<Self>, command: &mut Command) -> Hosted {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next()
            .expect("the server starts")
            .unwrap();
        Hosted {
            api: Api::at(line.strip_prefix("listening on ").unwrap()),
            process,
            _database: Rc::clone(self),
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.undo.iter().for_each(|(url, statement)| _ = execute(url, statement));
    }
}

/// Dropping it kills the server.
pub struct Hosted {
    pub api: Api,
    pub process: Child,
    _database: Rc<Database>,
}

impl Drop for Hosted {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl std::ops::Deref for Hosted {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

#[derive(Clone)]
pub struct Api {
    pub url: String,
    pub http: Client,
}

pub struct Reply {
    pub status: u16,
    pub body: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, code: &str) {
        assert_eq!((self.status, self.body["error"]["code"].as_str()), (status, Some(code)), "{}", self.body);
        assert!(self.body["error"]["message"].as_str().unwrap().len() > 10);
    }
}

impl Api {
    pub fn at(url: &str) -> Self {
        Self { url: url.into(), http: Client::builder().no_proxy().tls_certs_only([]).build().unwrap() }
    }

    pub fn address(&self) -> String {
        self.url.replace("http://", "")
    }

    pub fn try_call(&self, method: Method, path: &str, token: &str, body: String) -> reqwest::Result<Reply> {
        let response = self
            .http
            .request(method, format!("{}/api/v1/{path}", self.url))
            .bearer_auth(token)
            .body(body)
            .send()?;
        Ok(Reply { status: response.status().as_u16(), body: response.json()? })
    }

    pub fn call(&self, method: Method, path: &str, token: &str, body: impl ToString) -> Reply {
        self.try_call(method, path, token, body.to_string()).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.call(Method::GET, path, "", "")
    }

    /// Gives the new player's token.
    pub fn join(&self, name: &str) -> String {
        self.call(Method::POST, "players", "", json!({ "name": name })).ok()["token"].as_str().unwrap().into()
    }

    pub fn submit(&self, token: &str, ghost: &Ghost) -> Reply {
        self.call(Method::POST, "runs", token, ghost.to_json())
    }

    pub fn ghost(&self, id: &Value) -> Reply {
        self.get(&format!("ghosts/{}", id.as_str().unwrap()))
    }

    /// The names on First Hop's leaderboard.
    pub fn names(&self, query: &str) -> Vec<String> {
        let board = self.get(&format!("levels/first-hop/leaderboard?{query}")).ok();
        board["entries"]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["name"].as_str().unwrap().into())
            .collect()
    }
}

/// Finishes that don't come with the game, all with different times, fastest first.
pub fn runs(level: &str, count: usize) -> Vec<Ghost> {
    runs_on(level, &stage(level).course, count)
}

pub fn runs_on(level: &str, course: &Course, count: usize) -> Vec<Ghost> {
    let mut tries = Skill::PRACTISED.tries(course, &Route::safe(course), 42, 2 * count as u64 + 8);
    tries.retain(|run| run.time().is_some());
    tries.sort_by_key(|run| run.time());
    tries.dedup_by_key(|run| run.time());
    tries[..count].iter().map(|run| Ghost::of_run(level, course, run.inputs.clone(), &run.end)).collect()
}
