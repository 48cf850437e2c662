//! What a visit came to, and the card that shows it to the visitor at the end.

use nightcap_drama::{Event, Happening, Visit};
use nightcap_xr::{Align, Overlay, TextStyle};

use crate::captions::{self, GOLD, GREY, WHITE, centred};

const SAMPLE_SECONDS: f32 = 4.0;
const MOST_MOMENTS: usize = 5;
/// The drawn curve is the mean of this many samples to each side.
const SMOOTHING: usize = 3;

#[derive(Default)]
pub struct Keepsake {
    pub events: Vec<Event>,
    tension: Vec<f32>,
}

impl Keepsake {
    pub fn follow(&mut self, events: &[Event], visit: &Visit) {
        for event in events {
            // The card claims nothing that the visitor took back.
            if let Happening::TakenBack { since } = event.what {
                self.events.retain(|earlier| {
                    earlier.t < since || !matches!(earlier.what, Happening::Moment { .. })
                });
            }
            self.events.push(event.clone());
        }
        self.tension.resize(
            1 + (visit.now().seconds() / SAMPLE_SECONDS) as usize,
            visit.tension(),
        );
    }

    /// For each thing that the visitor said, whether it was understood.
    pub fn utterances(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.events
            .iter()
            .filter_map(|event| event.what.was_understood())
    }

    /// A few, from all through the visit, each with its sample of the curve.
    fn moments(&self) -> impl Iterator<Item = (usize, &str)> {
        let all = || {
            self.events.iter().filter_map(|event| match &event.what {
                Happening::Moment { text, .. } => {
                    Some(((event.t.seconds() / SAMPLE_SECONDS) as usize, text.as_str()))
                }
                _ => None,
            })
        };
        let count = all().count();
        let shown = count.min(MOST_MOMENTS);
        (0..shown).filter_map(move |index| all().nth(index * (count - 1) / (shown - 1).max(1)))
    }

    pub fn draw(&self, overlay: &mut Overlay, visit: &Visit) {
        const NUMBERS: [&str; MOST_MOMENTS] = ["1", "2", "3", "4", "5"];
        if visit.was_stopped() {
            return captions::card(
                overlay,
                "The story has stopped",
                "A member of staff can help you.",
            );
        }
        let (middle, story) = (overlay.width() / 2.0, visit.story());
        let epilogue = visit
            .ending()
            .and_then(|ending| story.epilogue(ending))
            .unwrap_or_default();
        overlay.panel(
            [0.0, 0.0, overlay.width(), Overlay::HEIGHT],
            [0.0, 0.0, 0.0, 0.96],
        );
        let below = overlay.text(
            "The end",
            [middle, 44.0],
            &centred(overlay, 44.0, GOLD, None),
        );
        let style = centred(overlay, 24.0, WHITE, None);
        let top = overlay.text(epilogue, [middle, below + 12.0], &style) + 44.0;
        let (width, bottom) = (style.width.min(680.0), top + 150.0);
        let (left, last) = (middle - width / 2.0, self.tension.len().saturating_sub(1));
        let point = |sample: usize| {
            let near = self
                .tension
                .iter()
                .take(sample + SMOOTHING + 1)
                .skip(sample.saturating_sub(SMOOTHING));
            let mean = near.clone().sum::<f32>() / near.count().max(1) as f32;
            [
                left + width * sample.min(last) as f32 / last.max(1) as f32,
                bottom - (bottom - top) * mean / 100.0,
            ]
        };
        let small = TextStyle {
            size: 17.0,
            colour: GREY,
            align: Align::Left,
            width,
            backing: None,
        };
        overlay.text("How tense it got", [left, top - 16.0], &small);
        overlay.line([left, bottom], [left + width, bottom], 1.0, GREY);
        (0..last).for_each(|sample| overlay.line(point(sample), point(sample + 1), 3.0, GOLD));
        let mut y = bottom + 24.0;
        for ((sample, text), number) in self.moments().zip(NUMBERS) {
            for [x, y] in [point(sample), [left + 12.0, y + 12.0]] {
                overlay.ring([x, y], [0.0, 12.0], WHITE);
                overlay.text(
                    number,
                    [x, y - 9.0],
                    &TextStyle {
                        colour: [0.0, 0.0, 0.0, 1.0],
                        align: Align::Centre,
                        ..small
                    },
                );
            }
            y = overlay.text(
                text,
                [left + 36.0, y],
                &TextStyle {
                    size: 22.0,
                    colour: WHITE,
                    width: width - 36.0,
                    ..small
                },
            ) + 10.0;
        }
    }
}
