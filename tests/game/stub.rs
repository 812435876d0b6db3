//! Servers that misbehave on purpose, and keep the requests that they hear.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc},
    thread,
};

/// Gives one reply to everything, or none.
pub struct Stub {
    pub url: String,
    pub heard: Arc<Mutex<String>>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Stub {
    pub fn at(address: &str, reply: Option<String>) -> Self {
        let (listener, heard) = (TcpListener::bind(address).unwrap(), Arc::<Mutex<String>>::default());
        let (url, record) = (format!("http://{}", listener.local_addr().unwrap()), Arc::clone(&heard));
        let thread = thread::spawn(move || {
            let mut unanswered = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let head: String = BufReader::new(&stream)
                    .lines()
                    .map_while(Result::ok)
                    .take_while(|line| !line.is_empty())
                    .collect();
                if head == "stop" {
                    return;
                }
                record.lock().unwrap().push_str(&head);
                match &reply {
                    Some(reply) => _ = stream.write_all(reply.as_bytes()),
                    None => unanswered.push(stream),
                }
            }
        });
        Self { url, heard, thread: Some(thread) }
    }

    pub fn replying(status: &str, body: &str) -> Self {
        Self::at(
            "127.0.0.1:0",
            Some(format!(
                "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            )),
        )
    }
}

impl Drop for Stub {
    fn drop(&mut self) {
        stop(&self.url);
        self.thread.take().unwrap().join().unwrap();
    }
}

fn stop(url: &str) {
    TcpStream::connect(url.replace("http://", "")).unwrap().write_all(b"stop\r\n\r\n").unwrap();
}

/// Stands in front of a real server, and holds back an answer that the server has already given.
pub struct Relay {
    pub url: String,
    state: Arc<Mutex<RelayState>>,
}

#[derive(Default)]
struct RelayState {
    heard: Vec<String>,
    to_hold: Option<&'static str>,
    held: Option<mpsc::Sender<()>>,
}

impl Relay {
    pub fn to(server: String) -> Self {
        let (listener, state) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<RelayState>>::default());
        let relay =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), state: Arc::clone(&state) };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let mut stream = BufReader::new(stream);
                let head: Vec<_> = stream
                    .by_ref()
                    .lines()
                    .map_while(Result::ok)
                    .take_while(|line| !line.is_empty())
                    .collect();
                if head == ["stop"] {
                    return;
                }
                let (server, state) = (server.clone(), Arc::clone(&state));
                thread::spawn(move || pass_on(&head, stream, &server, &state));
            }
        });
        relay
    }

    /// Holds the answer to the next request whose first line has this in it.
    pub fn hold(&self, request: &'static str) {
        self.state.lock().unwrap().to_hold = Some(request);
    }

    pub fn is_holding(&self) -> bool {
        self.state.lock().unwrap().held.is_some()
    }

    pub fn release(&self) {
        self.state.lock().unwrap().held.take().unwrap().send(()).unwrap();
    }

    /// The method and address of each request since this was last called.
    pub fn take_heard(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().heard)
    }
}

fn pass_on(
    head: &[String],
    mut client: BufReader<TcpStream>,
    server: &str,
    state: &Mutex<RelayState>,
) -> io::Result<()> {
    let Some(request) = head.first().and_then(|line| line.strip_suffix(" HTTP/1.1")) else { return Ok(()) };
    state.lock().unwrap().heard.push(request.into());
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let (mut server, mut answer) = (TcpStream::connect(server)?, Vec::new());
    write!(server, "{}\r\nConnection: close\r\n\r\n", head.join("\r\n"))?;
    io::copy(&mut client.by_ref().take(length.unwrap_or(0)), &mut server)?;
    server.read_to_end(&mut answer)?;

    let (release, released) = mpsc::channel();
    let mut state = state.lock().unwrap();
    let is_held = state.to_hold.take_if(|wanted| request.contains(*wanted)).is_some();
    if is_held {
        state.held = Some(release);
    }
    drop(state);
    if is_held {
        let _ = released.recv();
    }
    client.get_mut().write_all(&answer)
}

impl Drop for Relay {
    fn drop(&mut self) {
        stop(&self.url);
    }
}
