//! Chooses what is written over the picture, for the visitor and for those who watch.

use nightcap_drama::Role;
use nightcap_xr::{Align, Overlay, TextStyle};

use super::ears::Ears;
use super::session::{Phase, Preferences, Session};
use crate::captions::{self, GOLD, GREY, Lettering, OwnWords, SHADE, WHITE, centred};

const KEYS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];
const BUTTON: [f32; 2] = [330.0, 40.0];

/// The button that a key presses.
pub fn button_of(key: char) -> Option<usize> {
    KEYS.iter().position(|own| own.starts_with(key))
}

/// A title and its text on a dark panel. Returns the height below them.
fn placard(overlay: &mut Overlay, title: &str, text: &str, top: f32) -> f32 {
    let (middle, heading, body) = (
        overlay.width() / 2.0,
        centred(overlay, 40.0, GOLD, None),
        centred(overlay, 24.0, WHITE, None),
    );
    let bottom = top + overlay.height_of(title, &heading) + overlay.height_of(text, &body) + 56.0;
    overlay.panel(
        [
            middle - body.width / 2.0 - 24.0,
            top,
            middle + body.width / 2.0 + 24.0,
            bottom,
        ],
        [0.0, 0.0, 0.0, 0.92],
    );
    let below = overlay.text(title, [middle, top + 20.0], &heading);
    overlay.text(text, [middle, below + 12.0], &body);
    bottom
}

pub fn keyed_menu(overlay: &mut Overlay, session: &Session, top: f32) {
    let style = TextStyle {
        size: 22.0,
        colour: WHITE,
        align: Align::Left,
        width: BUTTON[0] - 44.0,
        backing: None,
    };
    for (index, (choice, key)) in session.menu.iter().zip(KEYS).enumerate() {
        let across = if session.menu.len() == 1 {
            0.5
        } else {
            (index % 2) as f32
        };
        let [left, top] = [
            overlay.width() / 2.0 + (across - 1.0) * (BUTTON[0] + 6.0) + 3.0,
            top + (index / 2) as f32 * (BUTTON[1] + 6.0),
        ];
        overlay.panel(
            [left, top, left + BUTTON[0], top + BUTTON[1]],
            [0.0, 0.0, 0.0, 0.92],
        );
        overlay.text(
            key,
            [left + 12.0, top + 8.0],
            &TextStyle {
                colour: GOLD,
                ..style
            },
        );
        overlay.text(&choice.label, [left + 38.0, top + 8.0], &style);
    }
}

fn dials(overlay: &mut Overlay, session: &Session) {
    let (visit, style) = (
        session.visit(),
        TextStyle {
            size: 18.0,
            colour: WHITE,
            align: Align::Left,
            width: 200.0,
            backing: None,
        },
    );
    for (row, dial) in visit.story().dials.iter().enumerate() {
        let top = 70.0 + row as f32 * 40.0;
        overlay.panel([10.0, top, 190.0, top + 40.0], SHADE);
        overlay.text(&dial.label, [20.0, top + 5.0], &style);
        overlay.panel([20.0, top + 28.0, 180.0, top + 32.0], GREY);
        overlay.panel(
            [
                20.0,
                top + 27.0,
                20.0 + 160.0 * visit.level(dial),
                top + 33.0,
            ],
            GOLD,
        );
    }
}

/// A flat kiosk's screen is the visitor's own view, but the whole room can read it too.
fn own_words(preferences: &Preferences, is_own_view: bool) -> OwnWords {
    let may_show_to_room = preferences
        .venue
        .as_ref()
        .is_none_or(|venue| venue.shows_words);
    if may_show_to_room || (is_own_view && preferences.is_in_headset) {
        OwnWords::Shown
    } else if is_own_view {
        OwnWords::WhileTyping
    } else {
        OwnWords::Hidden
    }
}

fn story(overlay: &mut Overlay, session: &mut Session, is_own_view: bool) {
    let (telling, preferences) = (&mut session.telling, &session.preferences);
    let visit = &telling.scripted.visit;
    if visit.ending().is_some() {
        return telling.keepsake.draw(overlay, visit);
    }
    let size = if preferences.shows_captions || !is_own_view {
        preferences.caption_size
    } else {
        0.0
    };
    let points = is_own_view && visit.role() != Role::Director;
    let own_words = own_words(preferences, is_own_view);
    telling.captions.draw(
        overlay,
        visit,
        Lettering {
            size,
            typed: &session.typed,
            own_words,
            points,
        },
    );
    if visit.role() == Role::Director {
        dials(overlay, session);
    }
}

fn notices(overlay: &mut Overlay, session: &Session) {
    session.notices.iter().fold(16.0, |top, (text, _)| {
        captions::notice(overlay, text, top) + 6.0
    });
}

pub fn for_visitor(overlay: &mut Overlay, session: &mut Session) {
    let is_in_headset = session.preferences.is_in_headset;
    match &session.phase {
        Phase::Attract if is_in_headset => {
            _ = placard(
                overlay,
                "Nightcap",
                "Touch Begin to play.\nIf your story is over, please take off the headset.",
                200.0,
            )
        }
        Phase::Attract => return for_onlookers(overlay, session),
        _ if let Some(words) = session.plain_words().filter(|words| !words.is_empty()) => {
            let below = placard(overlay, "Paused", words, 180.0);
            if session.is_held() && !is_in_headset {
                keyed_menu(overlay, session, below + 12.0);
            }
        }
        Phase::Hallway(hallway) => {
            let below = placard(overlay, &hallway.title, &hallway.text, 110.0);
            let words =
                own_words(&session.preferences, true).choose(&session.typed, &hallway.heard);
            overlay.text(
                words,
                [overlay.width() / 2.0, Overlay::HEIGHT - 64.0],
                &centred(overlay, 27.0, GOLD, Some(SHADE)),
            );
            if !is_in_headset {
                keyed_menu(overlay, session, below + 12.0);
            }
        }
        Phase::Story => story(overlay, session, true),
    }
    if session.is_paused && is_in_headset {
        placard(
            overlay,
            "Paused",
            "The story will go on in a moment.",
            260.0,
        );
    }
    let is_heard = !session.preferences.is_push_to_talk || session.is_talk_held;
    if let Some(level) = session
        .ears
        .as_ref()
        .and_then(Ears::level)
        .filter(|_| is_heard && session.visit().ending().is_none())
    {
        captions::level(overlay, level);
    }
    notices(overlay, session);
}

pub fn for_onlookers(overlay: &mut Overlay, session: &mut Session) {
    let venue = session.preferences.venue.as_ref();
    match (&session.phase, venue) {
        (Phase::Attract, Some(venue)) => {
            let call = if session.preferences.is_in_headset {
                "Put on the headset, and step into the story"
            } else {
                "Press any key, and step into the story"
            };
            let height = overlay.height_of(&venue.notice, &centred(overlay, 24.0, WHITE, None));
            placard(
                overlay,
                call,
                &venue.notice,
                Overlay::HEIGHT - height - 125.0,
            );
        }
        // What a visitor in trouble is told is not for the room.
        _ if session.plain_words().is_some() || session.visit().was_stopped() => {
            placard(overlay, "Paused", "The story is taking a break.", 540.0);
        }
        (Phase::Hallway(_), _) => {
            _ = placard(
                overlay,
                "A visitor is arriving",
                "The story starts in a moment.",
                540.0,
            )
        }
        _ => story(overlay, session, false),
    }
    if session.preferences.venue.is_none() {
        notices(overlay, session);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kiosk::Settings;

    #[test]
    fn heard_words_reach_the_room_only_where_the_venue_shows_them() {
        let written = |show_visitor_words, is_in_headset, is_own_view| {
            let preferences = Settings {
                show_visitor_words,
                ..Settings::default()
            }
            .preferences(is_in_headset);
            let own_words = own_words(&preferences, is_own_view);
            [
                own_words.choose("", "heard"),
                own_words.choose("typing", "heard"),
            ]
        };
        assert_eq!(written(false, false, true), ["", "typing"], "a flat kiosk");
        assert_eq!(written(false, true, false), ["", ""], "the public screen");
        assert_eq!(
            written(false, true, true),
            ["heard", "typing"],
            "inside the headset"
        );
        assert_eq!(
            written(true, false, true),
            ["heard", "typing"],
            "a flat kiosk that shows words"
        );
        assert_eq!(
            written(true, true, false),
            ["heard", "typing"],
            "a public screen that shows words"
        );
    }
}
