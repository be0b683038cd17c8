//! Decides where a Playground link ends in pasted text.
//!
//! Such a link has no end mark and no checksum, but few words. Pieces are joined where they make one of its keys with
//! one of its values, and a link that leaves any doubt is refused, since a part of one is another experiment.

use super::address::{pair, parts, unescape};
use super::damage::{DASHES, as_typed, repair_spaces, without_filler};
use super::number::parse_number;
use crate::error::{Problem, Result};

const KEYS: &str = "activation regularization batchSize dataset regDataset learningRate regularizationRate noise \
    networkShape seed showTestData discretize percTrainData x y xTimesY xSquared ySquared cosX sinX cosY sinY \
    collectStats tutorial problem initZero hideText playButton stepButton resetButton numHiddenLayers";
const WORDS: &str = "true false classification regression circle xor gauss spiral reg-plane reg-gauss \
    tanh relu sigmoid linear none L1 L2";

/// No key or value has these, so they belong to the text around the link.
const CLOSERS: &str = ")]}>\"'<;|”“’»«";
const PUNCTUATION: &[u8] = b".,!?:*_`~";

/// No pair is broken into more, and the limit keeps long prose after a link from taking long.
const MOST_PIECES: usize = 16;

/// The link's pairs, and whether anything had to be taken out to get them.
pub fn read(fragment: &str) -> Result<(Vec<(String, String)>, bool)> {
    // Format 1 ends a link of one pair at a space.
    let text = repair_spaces(if fragment.contains('&') { fragment } else { until(fragment, " ") });
    let link = until(&text, CLOSERS);
    let all: Vec<_> = parts(link).collect();
    let mut pairs = Vec::new();
    let mut is_changed = link != fragment || link.contains('\n');
    for (index, part) in all.iter().enumerate() {
        let has_more = all.get(index + 1).is_some_and(|next| next.contains('='));
        let (pair, is_last) = read_part(part, has_more)?;
        is_changed |= pair != self::pair(part);
        pairs.push(pair);
        if is_last {
            break;
        }
    }

    let is_shortened = as_typed(until(all.last().unwrap_or(&""), "\n"), DASHES[0]).ends_with("...")
        && !pairs.last().is_some_and(|pair| pair.0 == "hideText" || pair.0.ends_with("_hide"));
    // The next `#` begins another link.
    let goes_on = parts(until(&text, "#")).skip(pairs.len()).any(|part| part.contains('=') && is_key(&mend(part).0));
    let is_quoted_printable = pairs.first().is_some_and(|pair| pair.1.starts_with("3D"));
    if is_shortened || goes_on || is_quoted_printable { Err(Problem::Damaged.into()) } else { Ok((pairs, is_changed)) }
}

/// Whether settings stand somewhere in the text, in whatever escapes.
pub fn has_settings(text: &str) -> bool {
    let text = without_filler(text);
    let is_set = |key: &str| ["=", "%", "-3D", "_hide"].iter().any(|mark| text.contains(&[key, mark].concat()));
    KEYS.split_ascii_whitespace().any(|key| key.len() > 4 && is_set(key))
}

/// The pair, and whether the link ends inside this part.
fn read_part(part: &str, has_more: bool) -> Result<((String, String), bool)> {
    let whole = mend(part);
    let first = until(part, "\n");
    if first == part.trim_ascii_end() {
        return Ok((if is_known(&whole) { whole } else { trimmed(pair(part)) }, false));
    }
    if has_more && is_known(&whole) {
        return Ok((whole, false));
    }
    let ends = (0..=part.len()).filter(|&at| part.as_bytes().get(at).is_none_or(|&byte| byte == b'\n'));
    let starts: Vec<_> = ends.take(MOST_PIECES).map(|end| &part[..end]).filter(|start| start.contains('=')).collect();
    let mut readings = starts.iter().map(|start| mend(start)).filter(is_known);
    match (readings.next(), starts.first()) {
        // A number on the next line may be the rest of this one, or the start of a sentence.
        (Some(pair), _) if readings.all(|longer| longer == pair) => Ok((pair, true)),
        (None, Some(&start)) if start == first || is_key(&mend(start).0) => Ok((trimmed(pair(start)), true)),
        _ => Err(Problem::Damaged.into()),
    }
}

/// The pair that a part makes once all that does not belong in one is taken out.
fn mend(part: &str) -> (String, String) {
    trimmed(pair(&as_typed(&without_filler(&unescape(part)), DASHES[3])))
}

fn trimmed((key, mut value): (String, String)) -> (String, String) {
    value.truncate(value.len() - value.bytes().rev().take_while(|byte| PUNCTUATION.contains(byte)).count());
    (key, value)
}

fn is_known((key, value): &(String, String)) -> bool {
    let is_numbers = value.split_terminator(',').all(|number| parse_number(number).is_some());
    is_key(key) && (is_among(WORDS, value) || (is_numbers && (!value.is_empty() || key == "networkShape")))
}

fn is_key(key: &str) -> bool {
    is_among(KEYS, key.strip_suffix("_hide").unwrap_or(key))
}

fn is_among(words: &str, word: &str) -> bool {
    words.split_ascii_whitespace().any(|known| known == word)
}

fn until<'a>(text: &'a str, stops: &str) -> &'a str {
    text.char_indices().find(|&(_, character)| stops.contains(character)).map_or(text, |(at, _)| &text[..at])
}
