//! As much of a WebSocket client as short text messages need.

use std::io::{BufReader, Read, Write};
use std::net::TcpStream;

use super::{UPGRADE, request};
use crate::harness::Server;

const WHOLE_TEXT: u8 = 0x81;
const PING: u8 = 0x89;
const PONG: u8 = 0x8a;
const MASKED: u8 = 0x80;
/// In place of a length, it says that two bytes of length follow.
const LONG: u8 = 126;

pub struct Socket(BufReader<TcpStream>);

impl Socket {
    pub fn open(server: &Server, path: &str) -> Socket {
        Socket(request(server.web_port, path, "localhost", UPGRADE).stream)
    }

    pub fn send(&mut self, text: &str) {
        assert!(text.len() < LONG.into());
        let head = [WHOLE_TEXT, MASKED | text.len() as u8, 0, 0, 0, 0];
        self.0.get_mut().write_all(&[&head, text.as_bytes()].concat()).unwrap();
    }

    /// Sends so many pings before it reads anything, and returns how many pongs had been kept for it.
    pub fn ping_without_reading(&mut self, pings: usize) -> usize {
        let ping = [&[PING, MASKED | 125, 0, 0, 0, 0][..], &[b'x'; 125]].concat();
        self.0.get_mut().write_all(&ping.repeat(pings)).unwrap();
        self.send("QUIT");
        let mut heard = Vec::new();
        let _ = self.0.read_to_end(&mut heard);
        heard.iter().filter(|&&byte| byte == PONG).count()
    }

    /// None once the server has closed the connection.
    #[track_caller]
    pub fn read(&mut self) -> Option<String> {
        let [kind, length] = self.two_bytes();
        let length =
            if length == LONG { u16::from_be_bytes(self.two_bytes()) } else { length.into() };
        let mut text = vec![0; length.into()];
        self.0.read_exact(&mut text).unwrap();
        (kind == WHOLE_TEXT).then(|| String::from_utf8(text).unwrap())
    }

    #[track_caller]
    fn two_bytes(&mut self) -> [u8; 2] {
        let mut bytes = [0; 2];
        self.0.read_exact(&mut bytes).unwrap();
        bytes
    }
}
