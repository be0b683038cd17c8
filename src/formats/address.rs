//! Finds a link's `key=value` pairs in pasted text, and undoes what HTML, Markdown and mail have done to them.

use std::fmt::Write;

use crate::error::{Result, check_limit};

const MOST_PAIRS: usize = 256;

/// What a journey makes of a link's characters, and what they were.
const MANGLINGS: [(&str, &str); 6] =
    [("\\", ""), ("&amp;", "&"), ("&#38;", "&"), ("&#038;", "&"), ("&#x26;", "&"), ("®", "&reg")];

/// The part of an address after its `#`.
pub struct Fragment {
    /// As they stand between the `&`s.
    pub parts: Vec<String>,
    pub was_repaired: bool,
}

impl Fragment {
    pub fn find(text: &str) -> Result<Self> {
        // Redirectors in mail and chat carry the whole address as one escaped value. So may an extra of a plain link.
        let is_bare = text.trim_ascii().starts_with("lab=");
        let is_wrapped = !is_bare && find(text, "%23lab%3D").is_some_and(|at| find(&text[..at], "#lab=").is_none());
        let unwrapped = if is_wrapped { unescape(text) } else { text.into() };
        let text = unwrapped.trim_ascii();
        let hash = find(text, "#lab=").or(find(text, "#")).filter(|_| !is_bare);
        let mut rest = &text.as_bytes()[hash.map_or(0, |at| at + 1)..];

        let (mut repaired, mut was_repaired) = (Vec::new(), false);
        while let [byte, tail @ ..] = rest {
            rest = tail;
            repaired.push(*byte);
            // Matching at the end also undoes one escape inside another, as in `&amp;amp;`.
            if let Some((mangled, meant)) = MANGLINGS.iter().find(|pair| repaired.ends_with(pair.0.as_bytes())) {
                repaired.truncate(repaired.len() - mangled.len());
                repaired.extend_from_slice(meant.as_bytes());
                was_repaired = true;
            }
        }
        let mut parts = Vec::new();
        for part in repaired.split(|&byte| byte == b'&').filter(|part| !part.is_empty()) {
            parts.push(text_of(part));
            check_limit("", parts.len(), "keys", MOST_PAIRS)?;
        }
        Ok(Self { parts, was_repaired })
    }
}

/// A part's key and value, unescaped, and without the white space that wrapping a line leaves.
#[inline(never)]
pub fn pair(part: &str) -> (String, String) {
    let (key, value) = find(part, "=").map_or((part, ""), |at| (&part[..at], &part[at + 1..]));
    (unescape(key), unescape(value))
}

/// Like `str::find`, whose faster search is several kilobytes of wasm.
#[inline(never)]
pub fn find(text: &str, wanted: &str) -> Option<usize> {
    text.as_bytes().windows(wanted.len()).position(|window| window == wanted.as_bytes())
}

/// The items of a comma list. A last comma adds none.
#[inline(never)]
pub fn items(mut list: &str) -> Vec<&str> {
    let mut items = Vec::new();
    while !list.is_empty() {
        let (item, rest) = find(list, ",").map_or((list, ""), |at| (&list[..at], &list[at + 1..]));
        items.push(item);
        list = rest;
    }
    items
}

/// Percent-encodes all but the characters that no journey alters.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b",.-".contains(&byte) {
            escaped.push(byte.into());
        } else {
            _ = write!(escaped, "%{byte:02X}");
        }
    }
    escaped
}

#[inline(never)]
fn unescape(text: &str) -> String {
    let hex = |byte: &u8| char::from(*byte).to_digit(16);
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::new());
    while let [byte, tail @ ..] = rest {
        rest = tail;
        if let (b'%', [high, low, tail @ ..]) = (byte, tail)
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            bytes.push((16 * high + low) as u8);
            rest = tail;
        } else if !byte.is_ascii_whitespace() {
            bytes.push(*byte);
        }
    }
    text_of(&bytes)
}

#[inline(never)]
fn text_of(bytes: &[u8]) -> String {
    str::from_utf8(bytes).unwrap_or("\u{fffd}").into()
}

/// The start of a stranger's text, short enough for a message.
#[inline(never)]
pub fn excerpt(text: &str) -> String {
    text[..text.char_indices().nth(40).map_or(text.len(), |(at, _)| at)].into()
}
