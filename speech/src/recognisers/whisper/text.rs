//! Tidies the text that Whisper gives.

/// The text's letters alone, in lower case, for comparing it with another.
pub(super) fn letters_of(text: &str) -> String {
    let lower = text.to_lowercase();
    lower.replace(|sign: char| !sign.is_alphabetic(), "")
}

/// Takes out descriptions of sounds, such as "(water running)" and "[Music]", and lone punctuation.
pub(super) fn spoken_words(text: &str) -> String {
    let mut kept = String::new();
    let mut awaited_closer = None;
    for sign in text.chars() {
        if awaited_closer.is_some() {
            awaited_closer.take_if(|closer| *closer == sign);
        } else if let Some(closer) = closer_of(sign) {
            awaited_closer = Some(closer);
        } else {
            kept.push(sign);
        }
    }
    let words: Vec<&str> = kept
        .split_whitespace()
        .filter(|word| word.contains(char::is_alphanumeric))
        .collect();
    words.join(" ")
}

/// The sign that ends a description which starts with this one.
fn closer_of(opener: char) -> Option<char> {
    match opener {
        '(' => Some(')'),
        '[' => Some(']'),
        '*' | '♪' => Some(opener),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descriptions_of_sounds_are_not_words() {
        let text = " (water running) Hello - there. [Music] *coughs*";
        assert_eq!(spoken_words(text), "Hello there.");
    }
}
