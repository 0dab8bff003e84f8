//! Spots clients that are not sending lines of text at all.

const HTTP_METHODS: [&str; 10] =
    ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS", "PATCH", "CONNECT", "TRACE", "PRI"];

/// What a client speaks instead of the game's protocol.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Foreign {
    Http,
    Tls,
    Ssh,
    Utf16,
}

/// Watches how lines begin. Once a client has sent a real line it is taken for a player, whom no
/// odd paste should cost their game; from then on only a clear change to UTF-16 counts.
#[derive(Debug, Default)]
pub struct Lookout {
    /// The first bytes of the current line, as they came off the wire.
    head: [u8; 4],
    head_length: u8,
    is_player: bool,
}

impl Lookout {
    /// Takes note of printable ASCII, which completes no signature outside a telnet command.
    pub fn pass_plain_text(&mut self, text: &[u8]) {
        for &byte in text.iter().take(self.head.len()) {
            self.remember(byte);
        }
    }

    pub fn check_byte(&mut self, byte: u8) -> Option<Foreign> {
        let is_player = self.is_player;
        match self.remember(byte)? {
            [0xff, 0xfe, _, 0] | [0xfe, 0xff, 0] => Some(Foreign::Utf16),
            _ if is_player => None,
            // `ff fe` is also telnet's DONT, but the options in use have lower numbers than letters.
            [0xff, 0xfe, b'A'..=b'z'] | [0xfe, 0xff] => Some(Foreign::Utf16),
            [b' '..=b'~', 0, b' '..=b'~', 0] | [0, b' '..=b'~', 0] => Some(Foreign::Utf16),
            [0x16, 0x03, 0..=4] => Some(Foreign::Tls),
            _ => None,
        }
    }

    /// Looks at a finished line, or at the start of one that is too long.
    pub fn check_line(&mut self, line: &str) -> Option<Foreign> {
        self.head_length = 0;
        if self.is_player || line.is_empty() {
            return None;
        }
        self.is_player = true;
        if is_http_request(line) {
            return Some(Foreign::Http);
        }
        (line.starts_with("SSH-2.") || line.starts_with("SSH-1.")).then_some(Foreign::Ssh)
    }

    /// Returns the head of the line if `byte` became part of it.
    fn remember(&mut self, byte: u8) -> Option<&[u8]> {
        let position = usize::from(self.head_length);
        if position == 0 && byte == b'\n' {
            // The second half of the last line's CR LF.
            return None;
        }
        *self.head.get_mut(position)? = byte;
        self.head_length += 1;
        self.head.get(..=position)
    }
}

fn is_http_request(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(method, rest)| {
        HTTP_METHODS.contains(&method)
            && (rest.starts_with('/') || rest.starts_with("http://") || rest.contains(" HTTP/"))
    })
}
