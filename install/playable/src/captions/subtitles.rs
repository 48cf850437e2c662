//! The characters' lines and the visitor's own words, stacked at the foot of the picture.

use nalgebra::Vector3;
use nightcap_drama::{CharacterId, Entity, Event, Happening, Visit};
use nightcap_xr::Overlay;

use super::style::{GOLD, SHADE, WHITE, centred};

/// A speaker further round than this is pointed to.
const IN_VIEW_RADIANS: f32 = 0.7;
/// A caption stays for this long after its line, unless another line starts.
const LINGER_SECONDS: f32 = 0.9;
/// A line with no more than this left when the next starts does not overlap it.
const OVERLAP_SECONDS: f32 = 0.05;
/// How long the visitor's heard words are shown.
const OWN_WORDS_SECONDS: f32 = 3.5;

const CAPTION_SIZE: f32 = 29.0;
const OWN_WORDS_SIZE: f32 = 27.0;
const BOTTOM_MARGIN: f32 = 34.0;
const CAPTION_GAP: f32 = 8.0;
const CURSOR: char = '_';

/// Which of the visitor's own words a picture may show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnWords {
    /// None, as on a screen that others watch.
    Hidden,
    /// Only the line that they are typing, which they must see to correct.
    WhileTyping,
    /// What they type, and what they were heard to say.
    Shown,
}

impl OwnWords {
    /// What to write, given the line being typed and the words that were last heard.
    pub fn choose<'a>(self, typed: &'a str, heard: &'a str) -> &'a str {
        match self {
            OwnWords::Hidden => "",
            OwnWords::Shown if typed.is_empty() => heard,
            OwnWords::Shown | OwnWords::WhileTyping => typed,
        }
    }
}

/// How the captions are to be drawn in one picture.
#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    /// 1 is the usual size. At 0 the characters' lines are left out.
    pub size: f32,
    /// What the visitor has typed so far.
    pub typed: &'a str,
    /// Which of the visitor's words this picture may show.
    pub own_words: OwnWords,
    /// Whether an arrow points to a speaker who is out of sight. That suits only the visitor's view.
    pub points: bool,
}

impl Lettering<'_> {
    /// For the visitor's own view, while they type nothing.
    pub const USUAL: Lettering<'static> = Lettering {
        size: 1.0,
        typed: "",
        own_words: OwnWords::Shown,
        points: true,
    };
}

/// One character's line.
struct Caption {
    line_id: String,
    speaker: CharacterId,
    /// With the speaker's name before it.
    text: String,
    /// The second at which it goes.
    until: f32,
}

/// Where a speaker is, as the visitor sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Bearing {
    InView,
    Left,
    Right,
}

impl Bearing {
    fn of(speaker: CharacterId, visit: &Visit) -> Bearing {
        let stage = visit.stage();
        let face = stage.focus(visit.story(), Entity::Character(speaker));
        Bearing::between(stage.visitor.gaze, face - stage.visitor.head)
    }

    fn between(gaze: Vector3<f32>, offset: Vector3<f32>) -> Bearing {
        let is_unseen = offset.xz().angle(&gaze.xz()) > IN_VIEW_RADIANS;
        let right = gaze.cross(&Vector3::y());
        if !is_unseen {
            Bearing::InView
        } else if offset.dot(&right) > 0.0 {
            Bearing::Right
        } else {
            Bearing::Left
        }
    }
}

/// The captions of one visit. It follows the visit's events, and draws what is current.
#[derive(Default)]
pub struct Captions {
    /// The oldest comes first.
    captions: Vec<Caption>,
    /// What the visitor last said.
    heard: String,
    /// The second at which that goes.
    heard_until: f32,
    /// Kept between frames, so that drawing does not allocate.
    scratch: String,
}

impl Captions {
    /// Takes in one of the visit's events. Most change nothing.
    pub fn note(&mut self, event: &Event, visit: &Visit) {
        let now = event.t.seconds();
        match &event.what {
            Happening::Line {
                id,
                text,
                seconds,
                line,
                ..
            } => {
                let speaker = visit.story().line(*line).speaker;
                let name = &visit.story().character(speaker).name;
                let caption = Caption {
                    line_id: id.clone(),
                    speaker,
                    text: format!("{name}: {text}"),
                    until: now + seconds + LINGER_SECONDS,
                };
                self.add(caption, now);
            }
            Happening::Cut { id, .. } => self.captions.retain(|caption| caption.line_id != *id),
            Happening::Visitor {
                text: Some(text), ..
            } => self.hear(text, now),
            _ => {}
        }
    }

    /// Shows the visitor's words for a while from this second. They may be only a part so far.
    pub fn hear(&mut self, words: &str, now: f32) {
        words.clone_into(&mut self.heard);
        self.heard_until = now + OWN_WORDS_SECONDS;
    }

    /// Draws the visitor's words at the foot, and above them the captions, the newest lowest.
    pub fn draw(&mut self, overlay: &mut Overlay, visit: &Visit, lettering: Lettering) {
        let middle = overlay.width() / 2.0;
        let now = visit.now().seconds();

        self.compose_own_words(lettering, now);
        let size = OWN_WORDS_SIZE * lettering.size.max(1.0);
        let style = centred(overlay, size, GOLD, Some(SHADE));
        // Their row is kept even when it is empty, so that the captions do not jump.
        let height = overlay.height_of(&self.scratch, &style).max(size);
        let mut top = Overlay::HEIGHT - BOTTOM_MARGIN - height;
        overlay.text(&self.scratch, [middle, top], &style);

        if lettering.size <= 0.0 {
            return;
        }
        let style = centred(overlay, CAPTION_SIZE * lettering.size, WHITE, Some(SHADE));
        let current = self.captions.iter().filter(|caption| now < caption.until);
        for caption in current.rev() {
            let bearing = if lettering.points {
                Bearing::of(caption.speaker, visit)
            } else {
                Bearing::InView
            };
            let text = caption.text.as_str();
            self.scratch.clear();
            self.scratch.extend(match bearing {
                Bearing::InView => [text, ""],
                Bearing::Left => ["←  ", text],
                Bearing::Right => [text, "  →"],
            });
            top -= overlay.height_of(&self.scratch, &style) + CAPTION_GAP;
            overlay.text(&self.scratch, [middle, top], &style);
        }
    }

    /// A new caption replaces those whose lines are over, and stands beside those that it overlaps.
    fn add(&mut self, caption: Caption, now: f32) {
        self.captions
            .retain(|earlier| earlier.until - LINGER_SECONDS > now + OVERLAP_SECONDS);
        self.captions.push(caption);
    }

    /// Puts the visitor's words, as this picture may show them, in `scratch`.
    fn compose_own_words(&mut self, lettering: Lettering, now: f32) {
        let is_current = now < self.heard_until;
        let heard = if is_current { &self.heard } else { "" };
        let words = lettering.own_words.choose(lettering.typed, heard);
        words.clone_into(&mut self.scratch);
        if !lettering.typed.is_empty() && lettering.own_words != OwnWords::Hidden {
            self.scratch.push(CURSOR);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn say(captions: &mut Captions, text: &str, start: f32, seconds: f32) {
        let caption = Caption {
            line_id: text.into(),
            speaker: 0.into(),
            text: text.into(),
            until: start + seconds + LINGER_SECONDS,
        };
        captions.add(caption, start);
    }

    fn own_words(own_words: OwnWords, typed: &str, now: f32) -> String {
        let mut captions = Captions::default();
        captions.hear("hello", 10.0);
        let lettering = Lettering {
            own_words,
            typed,
            ..Lettering::USUAL
        };
        captions.compose_own_words(lettering, now);
        captions.scratch
    }

    #[test]
    fn a_caption_gives_way_to_the_next_unless_they_overlap() {
        let mut captions = Captions::default();
        say(&mut captions, "first", 0.0, 2.0);
        say(&mut captions, "second", 2.0, 2.0);
        say(&mut captions, "third", 3.0, 2.0);
        let kept = captions.captions.iter().map(|caption| &caption.text);
        assert!(kept.eq(["second", "third"]));
    }

    #[test]
    fn heard_words_go_after_a_while_or_when_typing_starts() {
        assert_eq!(own_words(OwnWords::Shown, "", 11.0), "hello");
        assert_eq!(own_words(OwnWords::Shown, "", 14.0), "");
        assert_eq!(own_words(OwnWords::Shown, "wh", 11.0), "wh_");
    }

    #[test]
    fn private_words_are_not_shown() {
        assert_eq!(own_words(OwnWords::WhileTyping, "", 11.0), "");
        assert_eq!(own_words(OwnWords::WhileTyping, "wh", 11.0), "wh_");
        assert_eq!(own_words(OwnWords::Hidden, "wh", 11.0), "");
    }

    #[test]
    fn a_speaker_out_of_view_is_to_one_side() {
        let bearing = |x| Bearing::between(-Vector3::z(), Vector3::new(x, 0.0, -1.0));
        assert_eq!(bearing(0.5), Bearing::InView);
        assert_eq!(bearing(2.0), Bearing::Right);
        assert_eq!(bearing(-2.0), Bearing::Left);
    }
}
