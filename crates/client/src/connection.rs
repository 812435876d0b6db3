//! What all requests to one server share, whichever thread they run on.

use std::{
    collections::HashMap,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use progress::save::DataFolder;
use protocol::{GAME_KEY_HEADER, Host};
use race::campaign::{Campaign, Shipped};
use reqwest::{
    Method,
    header::{HeaderMap, HeaderName},
};
use sim::Course;

use crate::{
    cache::Cache,
    error::{Outage, Refusal, RequestError},
    http::{HttpClient, Request},
    local::{LocalServer, StartLocal},
};

pub(crate) struct Connection {
    pub host: Host,
    pub cache: Cache,
    pub folder: DataFolder,
    timeout: Duration,
    start_local: StartLocal,
    shipped: Shipped,
    campaign_courses: Mutex<HashMap<String, Course>>,
    /// `None` until the first request. Its lock is held while the local server starts, so no frame takes it.
    link: Mutex<Option<Link>>,
    is_closed: AtomicBool,
    set_aside: Mutex<Option<String>>,
}

/// The client is dropped first, so that the server has no open connection to wait for.
struct Link {
    http: HttpClient,
    _local: Option<LocalServer>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Connection {
    pub fn new(
        host: Host,
        folder: DataFolder,
        timeout: Duration,
        shipped: Shipped,
        start_local: StartLocal,
    ) -> Self {
        Self {
            cache: Cache::new(&folder, &host),
            host,
            folder,
            timeout,
            start_local,
            shipped,
            campaign_courses: Mutex::default(),
            link: Mutex::default(),
            is_closed: AtomicBool::new(false),
            set_aside: Mutex::default(),
        }
    }

    pub fn get(&self, path: &[&str]) -> Result<Request, RequestError> {
        self.request(Method::GET, path)
    }

    pub fn post(&self, path: &[&str]) -> Result<Request, RequestError> {
        self.request(Method::POST, path)
    }

    pub fn patch(&self, path: &[&str]) -> Result<Request, RequestError> {
        self.request(Method::PATCH, path)
    }

    fn request(&self, method: Method, path: &[&str]) -> Result<Request, RequestError> {
        let mut link = lock(&self.link);
        self.check_open()?;
        let link = match &mut *link {
            Some(link) => link,
            none => none.insert(self.open()?),
        };
        Ok(link.http.request(method, path))
    }

    fn open(&self) -> Result<Link, Outage> {
        if let Host::Shared(url) = &self.host {
            return Ok(Link {
                http: HttpClient::new(url.clone(), HeaderMap::new(), self.timeout)?,
                _local: None,
            });
        }
        let mut server = (self.start_local)(&self.folder.local_leaderboard())?;
        *lock(&self.set_aside) = server.set_aside.take();
        let key = server.key.to_string().parse().expect("a token is letters, digits and dashes");
        let headers = HeaderMap::from_iter([(HeaderName::from_static(GAME_KEY_HEADER), key)]);
        Ok(Link {
            http: HttpClient::new(server.address.clone(), headers, self.timeout)?,
            _local: Some(server),
        })
    }

    /// The name under which the local server kept a damaged database as it started.
    pub fn take_set_aside(&self) -> Option<String> {
        lock(&self.set_aside).take()
    }

    pub fn check_open(&self) -> Result<(), RequestError> {
        if self.is_closed.load(Ordering::Relaxed) { Err(Refusal::Cancelled.into()) } else { Ok(()) }
    }

    /// No request starts after this.
    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }

    /// Closes it, and blocks until the local server has stopped.
    pub fn shut_down(&self) {
        self.close();
        *lock(&self.link) = None;
    }

    /// The game's own `Campaign` can't be shared between threads.
    pub fn campaign_course(&self, id: &str) -> Option<Course> {
        if let Some(course) = lock(&self.campaign_courses).get(id) {
            return Some(course.clone());
        }
        let course = Campaign::new(self.shipped).find(id)?.course.clone();
        lock(&self.campaign_courses).insert(id.into(), course.clone());
        Some(course)
    }
}
