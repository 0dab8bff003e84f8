//! Bytes become text here.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use regex::bytes::regex;

pub type Encoding = &'static encoding_rs::Encoding;

/// The text, and the encoding that it was in. Bytes that are not Unicode are read in the `older`
/// encoding, which is guessed if none is given.
pub fn decode(bytes: &[u8], older: Option<Encoding>) -> (Cow<'_, str>, Encoding) {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A few names are little to go by, so it is told to expect Western Europe, unless that
        // would put a sign inside a word, as in £ukasz.
        let sign = regex!(r"(?-u)[\x8c\x8f\x9f\xa3\xa5\xaa\xaf\xb3\xb9\xba\xbe\xbf][a-z]");
        detector.guess((!sign.is_match(bytes)).then_some(b"it"), Utf8Detection::Allow)
    };
    let is_utf8 = str::from_utf8(bytes).is_ok() && older.is_none_or(|it| it.is_ascii_compatible());
    let encoding = if is_utf8 { encoding_rs::UTF_8 } else { older.unwrap_or_else(guess) };
    let (text, used, _) = encoding.decode(bytes);
    (text, used)
}
