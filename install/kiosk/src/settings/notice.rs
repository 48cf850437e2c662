//! What visitors are told before they begin. The part on privacy is made from the settings, so
//! that it cannot be untrue.

use super::schema::Settings;

const ALWAYS_LOGGED: &str = "What you say is understood on this computer. It logs your visit's \
    time, length, story, part and ending, how fast it replied, and what it took you to mean or \
    do, such as “agree” or “hug”.";

/// The venue's notice on content, if it has one, and then a paragraph on privacy.
pub fn notice(settings: &Settings) -> String {
    let notice = format!("{}\n{}", settings.content_notice, on_privacy(settings));
    notice.trim_start().to_owned()
}

fn on_privacy(settings: &Settings) -> String {
    let kept = match (settings.log.keep_words, settings.log.keep_sound) {
        (true, true) => "This venue keeps a recording of what you say, and your words in writing.",
        (false, true) => "This venue keeps a recording of what you say.",
        (true, false) => "This venue keeps your words in writing, but not your voice.",
        (false, false) => "Neither your voice nor your words are kept.",
    };
    let distress = if settings.log.keep_words {
        "If you speak of distress, staff are alerted, and that is logged with your visit."
    } else {
        "If you speak of distress, staff are alerted with the time, and the log adds one to the \
        day's count."
    };
    let shown = if settings.show_visitor_words {
        " Your words appear on this screen."
    } else {
        ""
    };
    format!("{ALWAYS_LOGGED} {kept} {distress}{shown}")
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALWAYS_STORED: [&str; 7] = [
        "time",
        "length",
        "story",
        "part",
        "ending",
        "mean or do",
        "distress",
    ];

    #[test]
    fn the_notice_says_all_that_is_stored() {
        let choices = [(false, false), (true, false), (false, true), (true, true)];
        for (keep_words, keep_sound) in choices {
            let mut settings = Settings::default();
            settings.log.keep_words = keep_words;
            settings.log.keep_sound = keep_sound;
            let notice = notice(&settings);
            for stored in ALWAYS_STORED {
                assert!(notice.contains(stored), "{notice}");
            }
            assert_eq!(notice.contains("words in writing"), keep_words);
            assert_eq!(notice.contains("logged with your visit"), keep_words);
            assert_eq!(notice.contains("recording"), keep_sound);
        }
    }
}
