//! Names the encoding of a text file, as Firefox does.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use wasm_bindgen::prelude::wasm_bindgen;

/// The detector passes over leading ASCII at once, but would take seconds over the rest of a large file.
const MOST_BYTES_WEIGHED: usize = 1 << 18;

/// A name that `TextDecoder` knows. The Encoding Standard gives a byte order mark the last word.
#[wasm_bindgen(js_name = encodingName)]
pub fn encoding_name(bytes: &[u8]) -> String {
    Encoding::for_bom(bytes).map_or_else(|| guess(bytes), |(marked, _)| marked).name().into()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MOST_BYTES_WEIGHED);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
