//! A server that gives one reply to everything, or none, and keeps the requests' headers.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::{Arc, Mutex},
    thread,
};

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
        std::net::TcpStream::connect(self.url.replace("http://", ""))
            .unwrap()
            .write_all(b"stop\r\n\r\n")
            .unwrap();
        self.thread.take().unwrap().join().unwrap();
    }
}
