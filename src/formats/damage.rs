//! Undoes what HTML, Markdown, mail and word processors do to the characters of a link.

/// What Markdown and HTML turn a link's characters into, each with the original.
const ESCAPES: [(&str, &str); 6] =
    [("\\", ""), ("&amp;", "&"), ("&#38;", "&"), ("&#038;", "&"), ("&#x26;", "&"), ("®", "&reg")];

/// What an en dash and an em dash were typed as.
pub type Dashes = [&'static str; 2];

/// Editors disagree on these. Word's comes first, and is assumed where no checksum can decide.
pub const DASHES: [Dashes; 4] = [["-", "--"], ["--", "---"], ["--", "--"], ["-", "-"]];

/// Takes out escapes and reply marks, and leaves one `\n` for each line break, since the link may end there.
///
/// It matches at the end of the text repaired so far, which also undoes one escape inside another, as in `&amp;amp;`.
pub fn repair(text: &str) -> String {
    let mut repaired = String::new();
    let mut is_in_margin = false;
    let mut characters = text.chars();
    loop {
        while is_in_margin && let Some(rest) = characters.as_str().strip_prefix("&gt;") {
            characters = rest.chars();
        }
        let Some(character) = characters.next() else { return repaired };
        if is_in_margin && (is_filler(character) || character == '|') {
            continue;
        }
        is_in_margin = matches!(character, '\n' | '\r');
        if is_in_margin {
            repaired.truncate(repaired.trim_ascii_end().len());
        }
        if (is_in_margin || is_invisible(character)) && is_unfinished(&repaired) {
            continue;
        }
        repaired.push(if is_in_margin { '\n' } else { character });
        if let Some((altered, original)) = ESCAPES.iter().find(|(altered, _)| repaired.ends_with(altered)) {
            repaired.replace_range(repaired.len() - altered.len().., original);
        }
    }
}

/// As [`repair`], for text in which any white space may once have been a line break.
pub fn repair_spaces(text: &str) -> String {
    repair(&text.chars().map(|character| if character.is_whitespace() { '\n' } else { character }).collect::<String>())
}

/// Whether the text stops inside an escape or inside `&end`, which are only recognised in one piece.
fn is_unfinished(text: &str) -> bool {
    let bytes = text.as_bytes();
    let stops_inside = |word: &str| (1..word.len()).any(|length| bytes.ends_with(&word.as_bytes()[..length]));
    // A character beyond ASCII takes several escapes.
    matches!(bytes, [.., b'%'] | [.., b'%', _] | [.., b'%', b'8'..=b'9' | b'A'..=b'F' | b'a'..=b'f', _])
        || stops_inside("&end")
        || ESCAPES.iter().any(|pair| stops_inside(pair.0))
}

/// Soft hyphens, zero-width characters, marks of direction, and spaces beyond ASCII's.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        || (character.is_whitespace() && !character.is_ascii())
}

/// What wrapping and quoting put into a link.
pub fn is_filler(character: char) -> bool {
    character.is_ascii_whitespace() || character == '>' || is_invisible(character)
}

pub fn without_filler(text: &str) -> String {
    text.chars().filter(|&character| !is_filler(character)).collect()
}

/// The text as it was typed: without invisible characters, and with hyphens for dashes.
pub fn as_typed(text: &str, [en_dash, em_dash]: Dashes) -> String {
    let mut typed = String::new();
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        match character {
            '\u{2010}'..='\u{2012}' | '\u{2212}' => typed.push('-'),
            '\u{2013}' => typed.push_str(en_dash),
            '\u{2014}' | '\u{2015}' => typed.push_str(em_dash),
            '…' => typed.push_str("..."),
            _ => typed.push(character),
        }
    }
    typed
}
