//! Finds a link's `key=value` pairs in pasted text, and undoes what HTML, Markdown and mail have done to them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::error::{Result, check_limit};

const MOST_PAIRS: usize = 256;

/// What Markdown and HTML turn a link's characters into, each with the original.
const REPAIRS: [(&str, &str); 6] =
    [("\\", ""), ("&amp;", "&"), ("&#38;", "&"), ("&#038;", "&"), ("&#x26;", "&"), ("®", "&reg")];

/// The part of an address after its `#`.
pub struct Fragment {
    /// The texts between the `&`s, still percent-encoded.
    pub parts: Vec<String>,
    pub was_repaired: bool,
}

impl Fragment {
    pub fn find(text: &str) -> Result<Self> {
        // Redirectors in mail and chat carry the whole address as one escaped value. An escaped address after a plain
        // `lab=` is only the text of an extra.
        let is_bare = text.trim_ascii().starts_with("lab=");
        let is_wrapped = !is_bare && text.split_once("%23lab%3D").is_some_and(|(before, _)| !before.contains("#lab="));
        let unwrapped = if is_wrapped { unescape(text) } else { text.into() };
        let text = unwrapped.trim_ascii();
        let hash = text.find("#lab=").or(text.find('#')).filter(|_| !is_bare);
        let fragment = &text[hash.map_or(0, |at| at + 1)..];

        let repaired = repair(fragment);
        let parts = repaired.split('&').filter(|part| !part.is_empty());
        check_limit("", parts.clone().count(), "keys", MOST_PAIRS)?;
        Ok(Self { parts: parts.map(String::from).collect(), was_repaired: repaired != fragment })
    }
}

/// Matches at the end of the text repaired so far, which also undoes one escape inside another, as in `&amp;amp;`.
fn repair(text: &str) -> String {
    let mut repaired = String::new();
    for character in text.chars() {
        repaired.push(character);
        if let Some((altered, original)) = REPAIRS.iter().find(|(altered, _)| repaired.ends_with(altered)) {
            repaired.replace_range(repaired.len() - altered.len().., original);
        }
    }
    repaired
}

/// A part's key and value, unescaped.
pub fn pair(part: &str) -> (String, String) {
    let (key, value) = part.split_once('=').unwrap_or((part, ""));
    (unescape(key), unescape(value))
}

/// Percent-encodes all but the characters that HTML, Markdown and mail leave alone.
pub fn escape(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'.').remove(b'-');
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// Also drops the white space that wrapping a line leaves. Text that is not UTF-8 becomes one replacement character.
fn unescape(text: &str) -> String {
    let bytes = text.split_ascii_whitespace().flat_map(percent_decode_str).collect();
    String::from_utf8(bytes).unwrap_or_else(|_| char::REPLACEMENT_CHARACTER.into())
}

/// The start of a text from a link, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
