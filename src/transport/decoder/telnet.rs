//! Takes telnet commands (RFC 854) out of the stream, and refuses every option.

/// "Interpret as command": every command starts with this byte.
pub const IAC: u8 = 0xff;
const DONT: u8 = 0xfe;
const DO: u8 = 0xfd;
const WONT: u8 = 0xfc;
const WILL: u8 = 0xfb;
const SUBNEGOTIATION: u8 = 0xfa;
const ERASE_LINE: u8 = 0xf8;
const ERASE_CHARACTER: u8 = 0xf7;
const INTERRUPT: u8 = 0xf4;
/// The lowest command code.
const END_OF_FILE: u8 = 0xec;

/// Far more than a window size or a terminal's name takes, yet soon reached by someone who is
/// typing into a subnegotiation that will never end.
const MAX_PAYLOAD: u8 = 255;

/// What a byte turned out to mean.
#[derive(Debug)]
pub enum Signal {
    Data(u8),
    /// The last [`IAC`] began no command, so both it and this byte are data.
    StrayIac,
    EraseCharacter,
    EraseLine,
    EndOfFile,
    Answer([u8; 3]),
    /// A subnegotiation has passed its bound, and the bytes from here on are data again.
    Runaway,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Telnet {
    #[default]
    Data,
    Command,
    Option {
        verb: u8,
    },
    Payload {
        skipped: u8,
    },
    CommandInPayload {
        skipped: u8,
    },
}

impl Telnet {
    pub fn is_between_commands(self) -> bool {
        self == Self::Data
    }

    pub fn feed(&mut self, byte: u8) -> Option<Signal> {
        let (next, signal) = match (*self, byte) {
            (Self::Data, IAC) => (Self::Command, None),
            (Self::Data, _) => (Self::Data, Some(Signal::Data(byte))),
            (Self::Command, _) => command(byte),
            (Self::Option { verb }, _) => (Self::Data, negotiate(verb, byte)),
            (Self::Payload { skipped }, IAC) => (Self::CommandInPayload { skipped }, None),
            (Self::Payload { skipped }, _) | (Self::CommandInPayload { skipped }, IAC) => {
                skip_payload(skipped)
            }
            // The proper end is IAC SE, but any other command shows just as well that it is over.
            (Self::CommandInPayload { .. }, _) => command(byte),
        };
        *self = next;
        signal
    }
}

fn command(code: u8) -> (Telnet, Option<Signal>) {
    match code {
        WILL | WONT | DO | DONT => (Telnet::Option { verb: code }, None),
        SUBNEGOTIATION => (Telnet::Payload { skipped: 0 }, None),
        IAC => (Telnet::Data, Some(Signal::Data(IAC))),
        ERASE_CHARACTER => (Telnet::Data, Some(Signal::EraseCharacter)),
        ERASE_LINE | INTERRUPT => (Telnet::Data, Some(Signal::EraseLine)),
        END_OF_FILE => (Telnet::Data, Some(Signal::EndOfFile)),
        ..END_OF_FILE => (Telnet::Data, Some(Signal::StrayIac)),
        _ => (Telnet::Data, None),
    }
}

fn negotiate(verb: u8, option: u8) -> Option<Signal> {
    match (verb, option) {
        // Options 10 and 13 are long obsolete: this is a line that ended in stray bytes.
        (_, b'\n' | b'\r') => Some(Signal::Data(option)),
        (WILL, _) => Some(Signal::Answer([IAC, DONT, option])),
        (DO, _) => Some(Signal::Answer([IAC, WONT, option])),
        // Answering a refusal could start an endless exchange.
        _ => None,
    }
}

fn skip_payload(skipped: u8) -> (Telnet, Option<Signal>) {
    match skipped {
        MAX_PAYLOAD => (Telnet::Data, Some(Signal::Runaway)),
        _ => (Telnet::Payload { skipped: skipped + 1 }, None),
    }
}
