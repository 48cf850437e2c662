//! What is written over the picture: captions, the visitor's own words, notices and the inspector.

use std::fmt::Write;

use nalgebra::Vector3;
use nightcap_drama::{CharacterId, Entity, Event, Happening, Inspection, Visit};
use nightcap_xr::{Align, Colour, Overlay, TextStyle};

pub const WHITE: Colour = [0.92, 0.92, 0.9, 1.0];
pub const GOLD: Colour = [1.0, 0.72, 0.3, 1.0];
pub const GREY: Colour = [0.55, 0.57, 0.6, 1.0];
pub const SHADE: Colour = [0.0, 0.0, 0.0, 0.82];
/// A speaker further round than this is pointed to.
const IN_VIEW_RADIANS: f32 = 0.7;
const LINGER_SECONDS: f32 = 0.9;
const WORDS_SECONDS: f32 = 3.5;

pub fn centred(overlay: &Overlay, size: f32, colour: Colour, backing: Option<Colour>) -> TextStyle {
    TextStyle {
        size,
        colour,
        align: Align::Centre,
        width: (overlay.width() * 0.86).min(900.0),
        backing,
    }
}

/// Which of the visitor's own words a picture may show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnWords {
    Hidden,
    /// Only the line that they are typing, which they must see to correct.
    WhileTyping,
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

#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    /// 1 is the usual size. At 0 the characters' lines are left out.
    pub size: f32,
    /// What the visitor has typed so far.
    pub typed: &'a str,
    pub own_words: OwnWords,
    /// Whether the picture is the visitor's own view, so that a speaker can be out of it.
    pub points: bool,
}

impl Lettering<'_> {
    pub const USUAL: Lettering<'static> = Lettering {
        size: 1.0,
        typed: "",
        own_words: OwnWords::Shown,
        points: true,
    };
}

#[derive(Default)]
pub struct Captions {
    /// Each line's ID, its speaker, its caption, and the second at which it goes.
    lines: Vec<(String, CharacterId, String, f32)>,
    /// What the visitor said, and when it goes.
    words: Option<(String, f32)>,
    scratch: String,
}

impl Captions {
    pub fn note(&mut self, event: &Event, visit: &Visit) {
        let (now, story) = (event.t.seconds(), visit.story());
        match &event.what {
            Happening::Line {
                id,
                text,
                seconds,
                line,
                ..
            } => {
                self.lines
                    .retain(|(.., until)| until - LINGER_SECONDS > now + 0.05);
                let speaker = story.line(*line).speaker;
                let caption = format!("{}: {text}", story.character(speaker).name);
                self.lines
                    .push((id.clone(), speaker, caption, now + seconds + LINGER_SECONDS));
            }
            Happening::Cut { id, .. } => self.lines.retain(|(shown, ..)| shown != id),
            Happening::Visitor {
                text: Some(text), ..
            } => self.hear(text, now),
            _ => {}
        }
    }

    pub fn hear(&mut self, words: &str, now: f32) {
        self.words = Some((words.to_owned(), now + WORDS_SECONDS));
    }

    pub fn draw(
        &mut self,
        overlay: &mut Overlay,
        visit: &Visit,
        Lettering {
            size,
            typed,
            own_words,
            points,
        }: Lettering,
    ) {
        let (middle, now) = (overlay.width() / 2.0, visit.now().seconds());
        let own = centred(overlay, 27.0 * size.max(1.0), GOLD, Some(SHADE));
        self.scratch.clear();
        let heard = self
            .words
            .as_ref()
            .filter(|(_, until)| now < *until)
            .map_or("", |(words, _)| words);
        self.scratch.push_str(own_words.choose(typed, heard));
        if !typed.is_empty() && own_words != OwnWords::Hidden {
            self.scratch.push('_');
        }
        let mut top = Overlay::HEIGHT - 34.0 - overlay.height_of(&self.scratch, &own).max(own.size);
        overlay.text(&self.scratch, [middle, top], &own);
        let style = centred(overlay, 29.0 * size, WHITE, Some(SHADE));
        for (_, speaker, text, _) in self
            .lines
            .iter()
            .rev()
            .filter(|(.., until)| now < *until && size > 0.0)
        {
            let (stage, visitor) = (visit.stage(), &visit.stage().visitor);
            let offset = stage.focus(visit.story(), Entity::Character(*speaker)) - visitor.head;
            let is_unseen = points && offset.xz().angle(&visitor.gaze.xz()) > IN_VIEW_RADIANS;
            self.scratch.clear();
            let _ = match (
                is_unseen,
                offset.dot(&visitor.gaze.cross(&Vector3::y())) > 0.0,
            ) {
                (false, _) => write!(self.scratch, "{text}"),
                (true, true) => write!(self.scratch, "{text}  →"),
                (true, false) => write!(self.scratch, "←  {text}"),
            };
            top -= overlay.height_of(&self.scratch, &style) + 8.0;
            overlay.text(&self.scratch, [middle, top], &style);
        }
    }
}

/// The microphone's level, from 0 to 1, as a bar under the captions.
pub fn level(overlay: &mut Overlay, level: f32) {
    let (middle, top) = (overlay.width() / 2.0, Overlay::HEIGHT - 20.0);
    overlay.panel([middle - 61.0, top - 1.0, middle + 61.0, top + 5.0], SHADE);
    overlay.panel(
        [
            middle - 60.0 * level - 1.0,
            top,
            middle + 60.0 * level + 1.0,
            top + 4.0,
        ],
        GOLD,
    );
}

pub fn notice(overlay: &mut Overlay, text: &str, top: f32) -> f32 {
    let is_listing = text.contains('\n');
    let style = centred(
        overlay,
        if is_listing { 17.0 } else { 21.0 },
        WHITE,
        Some(SHADE),
    );
    let style = TextStyle {
        align: if is_listing {
            Align::Left
        } else {
            Align::Centre
        },
        ..style
    };
    overlay.text(
        text,
        [
            (overlay.width() - if is_listing { style.width } else { 0.0 }) / 2.0,
            top,
        ],
        &style,
    )
}

/// A title with text under it, over a darkened picture.
pub fn card(overlay: &mut Overlay, title: &str, text: &str) {
    let (middle, body) = (overlay.width() / 2.0, centred(overlay, 25.0, WHITE, None));
    let top = (Overlay::HEIGHT - overlay.height_of(text, &body)) / 2.0 - 50.0;
    overlay.panel(
        [0.0, 0.0, overlay.width(), Overlay::HEIGHT],
        [0.0, 0.0, 0.0, 0.9],
    );
    let below = overlay.text(title, [middle, top], &centred(overlay, 46.0, GOLD, None));
    overlay.text(text, [middle, below + 24.0], &body);
}

pub fn inspector(overlay: &mut Overlay, inspection: &Inspection) {
    const WIDTH: f32 = 350.0;
    let left = [
        ("Behaviours", &inspection.tree),
        ("Bodies", &inspection.resources),
        ("Why this beat", &inspection.choice),
    ];
    let right = [
        ("Values", &inspection.values),
        ("Last acts", &inspection.acts),
    ];
    for (x, sections) in [(0.0, &left[..]), (overlay.width() - WIDTH, &right[..])] {
        let style = TextStyle {
            size: 16.0,
            colour: WHITE,
            align: Align::Left,
            width: WIDTH - 20.0,
            backing: None,
        };
        let lines = || sections.iter().flat_map(|(_, lines)| lines.iter());
        let height = lines()
            .map(|line| overlay.height_of(line, &style))
            .sum::<f32>()
            + sections.len() as f32 * 28.0
            + 12.0;
        overlay.panel([x, 0.0, x + WIDTH, height], [0.0, 0.0, 0.0, 0.92]);
        let mut y = 0.0;
        for (title, lines) in sections {
            y = overlay.text(
                title,
                [x + 10.0, y + 10.0],
                &TextStyle {
                    colour: GOLD,
                    ..style
                },
            );
            for line in *lines {
                let colour = if line.contains("(suspended)") {
                    GREY
                } else {
                    WHITE
                };
                y = overlay.text(line, [x + 10.0, y], &TextStyle { colour, ..style });
            }
        }
    }
}
