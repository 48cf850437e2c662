//! Chooses what is written over the picture, for the visitor and for those who watch.

use nightcap_drama::Role;
use nightcap_playable::captions::{self, Captions, GOLD, Lettering, OwnWords, SHADE, centred};
use nightcap_xr::Overlay;

use super::panels::{self, placard};
use crate::player::Player;
use crate::session::{Hallway, Phase, Preferences, Session, Venue};

// The top of each thing, in the overlay's units.
const NOTICES_TOP: f32 = 16.0;
const QUESTION_TOP: f32 = 110.0;
const CARE_TOP: f32 = 180.0;
const INVITATION_TOP: f32 = 200.0;
const PAUSE_TOP: f32 = 260.0;
const ONLOOKERS_TOP: f32 = 540.0;
const OWN_WORDS_TOP: f32 = Overlay::HEIGHT - 64.0;

const NOTICE_GAP: f32 = 6.0;
const MENU_GAP: f32 = 12.0;
const OWN_WORDS_SIZE: f32 = 27.0;
/// The room that the venue's placard takes, apart from its text.
const VENUE_PLACARD_ROOM: f32 = 125.0;

/// Whom a picture is for.
#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Visitor,
    Onlookers,
}

pub fn for_visitor(overlay: &mut Overlay, player: &mut Player) {
    let microphone_level = player.microphone_level();
    let (session, captions) = player.session_and_captions();
    let is_in_headset = session.preferences().is_in_headset();
    let care_line = session.care_line().filter(|line| !line.is_empty());
    match (session.phase(), care_line) {
        (Phase::Attract, _) if is_in_headset => {
            let text = "Touch Begin to play.\nIf your story is over, please take off the headset.";
            placard(overlay, "Nightcap", text, INVITATION_TOP);
        }
        (Phase::Attract, _) => return for_onlookers(overlay, player),
        (_, Some(line)) => {
            let bottom = placard(overlay, "Paused", line, CARE_TOP);
            if session.is_held() && !is_in_headset {
                panels::keyed_menu(overlay, session.menu(), bottom + MENU_GAP);
            }
        }
        (Phase::Hallway(hallway), None) => question(overlay, hallway, session),
        (Phase::Story, None) => story(overlay, session, captions, Audience::Visitor),
    }
    if session.is_paused() && is_in_headset {
        let text = "The story will go on in a moment.";
        placard(overlay, "Paused", text, PAUSE_TOP);
    }
    if let Some(level) = microphone_level
        && !session.awaits_talk_button()
        && !session.is_over()
    {
        captions::level(overlay, level);
    }
    notices(overlay, session);
}

pub fn for_onlookers(overlay: &mut Overlay, player: &mut Player) {
    let (session, captions) = player.session_and_captions();
    let preferences = session.preferences();
    let is_private = session.care_line().is_some() || session.visit().was_stopped();
    match (session.phase(), &preferences.venue) {
        (Phase::Attract, Some(venue)) => invitation(overlay, venue, preferences),
        // What a visitor in trouble is told is not for the room.
        _ if is_private => {
            let text = "The story is taking a break.";
            placard(overlay, "Paused", text, ONLOOKERS_TOP);
        }
        (Phase::Hallway(_), _) => {
            let text = "The story starts in a moment.";
            placard(overlay, "A visitor is arriving", text, ONLOOKERS_TOP);
        }
        _ => story(overlay, session, captions, Audience::Onlookers),
    }
    if preferences.venue.is_none() {
        notices(overlay, session);
    }
}

fn invitation(overlay: &mut Overlay, venue: &Venue, preferences: &Preferences) {
    let title = if preferences.is_in_headset() {
        "Put on the headset, and step into the story"
    } else {
        "Press any key, and step into the story"
    };
    let text_height = overlay.height_of(&venue.notice, &panels::placard_text_style(overlay));
    let top = Overlay::HEIGHT - text_height - VENUE_PLACARD_ROOM;
    placard(overlay, title, &venue.notice, top);
}

fn question(overlay: &mut Overlay, hallway: &Hallway, session: &Session) {
    let bottom = placard(overlay, hallway.title(), hallway.text(), QUESTION_TOP);
    let own_words = own_words(session.preferences(), Audience::Visitor);
    let words = own_words.choose(session.typed(), hallway.last_heard());
    let style = centred(overlay, OWN_WORDS_SIZE, GOLD, Some(SHADE));
    overlay.text(words, [overlay.width() / 2.0, OWN_WORDS_TOP], &style);
    if !session.preferences().is_in_headset() {
        panels::keyed_menu(overlay, session.menu(), bottom + MENU_GAP);
    }
}

fn story(overlay: &mut Overlay, session: &Session, captions: &mut Captions, audience: Audience) {
    let visit = session.visit();
    if session.is_over() {
        return session.live().ending_card().draw(overlay, visit);
    }
    let preferences = session.preferences();
    let is_director = visit.role() == Role::Director;
    let size = match audience {
        Audience::Visitor if !preferences.shows_captions => 0.0,
        _ => preferences.caption_size,
    };
    let lettering = Lettering {
        size,
        typed: session.typed(),
        own_words: own_words(preferences, audience),
        points: audience == Audience::Visitor && !is_director,
    };
    captions.draw(overlay, visit, lettering);
    if is_director {
        panels::dials(overlay, visit);
    }
}

fn notices(overlay: &mut Overlay, session: &Session) {
    let mut top = NOTICES_TOP;
    for text in session.notices() {
        top = captions::notice(overlay, text, top) + NOTICE_GAP;
    }
}

/// A flat kiosk's screen is the visitor's own view, but the whole room can read it too.
fn own_words(preferences: &Preferences, audience: Audience) -> OwnWords {
    let venue = preferences.venue.as_ref();
    let may_show_to_room = venue.is_none_or(|venue| venue.shows_words);
    match audience {
        _ if may_show_to_room => OwnWords::Shown,
        Audience::Visitor if preferences.is_in_headset() => OwnWords::Shown,
        Audience::Visitor => OwnWords::WhileTyping,
        Audience::Onlookers => OwnWords::Hidden,
    }
}

#[cfg(test)]
mod tests {
    use super::Audience::{Onlookers, Visitor};
    use super::*;
    use crate::session::Medium::{Headset, Window};

    #[test]
    fn heard_words_reach_the_room_only_where_the_venue_shows_them() {
        let written = |shows_words, medium, audience| {
            let venue = Venue {
                shows_words,
                ..Venue::default()
            };
            let preferences = Preferences {
                venue: Some(venue),
                ..Preferences::usual(medium)
            };
            let own_words = own_words(&preferences, audience);
            ["", "typing"].map(|typed| own_words.choose(typed, "heard"))
        };
        assert_eq!(written(false, Window, Visitor), ["", "typing"]);
        assert_eq!(written(false, Headset, Onlookers), ["", ""]);
        assert_eq!(written(false, Headset, Visitor), ["heard", "typing"]);
        assert_eq!(written(true, Window, Visitor), ["heard", "typing"]);
        assert_eq!(written(true, Headset, Onlookers), ["heard", "typing"]);
    }
}
