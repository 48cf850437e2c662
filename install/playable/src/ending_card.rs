//! What a visit came to, and the card that shows it to the visitor at the end.

use nightcap_drama::{Event, Happening, Visit};
use nightcap_xr::{Align, Colour, Overlay, TextStyle};

use crate::captions::{self, GOLD, GREY, WHITE, centred};

/// The time between samples of the tension.
const SAMPLE_SECONDS: f32 = 4.0;
/// The drawn curve is the mean of this many samples to each side.
const SMOOTHING_SAMPLES: usize = 3;
const MOST_TENSION: f32 = 100.0;
/// The card lists as many moments as it has numbers for.
const NUMBERS: [&str; 5] = ["1", "2", "3", "4", "5"];

const BLACK: Colour = [0.0, 0.0, 0.0, 1.0];
const MARGIN: f32 = 44.0;
const MOST_CHART_WIDTH: f32 = 680.0;
const CHART_HEIGHT: f32 = 150.0;
const LABEL_SIZE: f32 = 17.0;
const MOMENT_SIZE: f32 = 22.0;
const MOMENT_INDENT: f32 = 36.0;
const MOMENT_GAP: f32 = 10.0;
const BADGE_RADIUS: f32 = 12.0;

/// The record of one visit, gathered while it plays.
#[derive(Default)]
pub struct EndingCard {
    /// All that has happened, but for the moments that the visitor took back.
    pub events: Vec<Event>,
    /// A sample every [`SAMPLE_SECONDS`].
    tension: Vec<f32>,
}

/// A point at which the visitor turned the story.
struct TurningPoint<'a> {
    /// Its place on the curve of the tension.
    sample: usize,
    text: &'a str,
}

impl EndingCard {
    /// Takes in the events since the last call, and samples the tension.
    pub fn follow(&mut self, events: &[Event], visit: &Visit) {
        for event in events {
            self.add(event);
        }
        let samples = 1 + sample_at(visit.now().seconds());
        self.tension.resize(samples, visit.tension());
    }

    fn add(&mut self, event: &Event) {
        // The card claims nothing that the visitor took back.
        if let Happening::TakenBack { since } = event.what {
            self.events.retain(|earlier| {
                earlier.t < since || !matches!(earlier.what, Happening::Moment { .. })
            });
        }
        self.events.push(event.clone());
    }

    /// For each thing that the visitor said, whether it was understood.
    pub fn utterances(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.events
            .iter()
            .filter_map(|event| event.what.was_understood())
    }

    /// Covers the picture with the epilogue, a chart of the tension, and the visitor's moments.
    pub fn draw(&self, overlay: &mut Overlay, visit: &Visit) {
        if visit.was_stopped() {
            let advice = "A member of staff can help you.";
            return captions::card(overlay, "The story has stopped", advice);
        }
        let epilogue = visit
            .ending()
            .and_then(|ending| visit.story().epilogue(ending))
            .unwrap_or_default();
        let middle = overlay.width() / 2.0;
        let title_style = centred(overlay, 44.0, GOLD, None);
        let text_style = centred(overlay, 24.0, WHITE, None);
        captions::darken(overlay, 0.96);
        let below_title = overlay.text("The end", [middle, MARGIN], &title_style);
        let below_epilogue = overlay.text(epilogue, [middle, below_title + 12.0], &text_style);

        let width = text_style.width.min(MOST_CHART_WIDTH);
        let top = below_epilogue + MARGIN;
        let chart = Chart {
            tension: &self.tension,
            left: middle - width / 2.0,
            width,
            top,
            bottom: top + CHART_HEIGHT,
        };
        chart.draw_curve(overlay);
        chart.draw_moments(overlay, self.shown_moments());
    }

    fn moments(&self) -> impl Iterator<Item = TurningPoint<'_>> {
        self.events.iter().filter_map(|event| match &event.what {
            Happening::Moment { text, .. } => Some(TurningPoint {
                sample: sample_at(event.t.seconds()),
                text,
            }),
            _ => None,
        })
    }

    /// The first and the last, and a few that are spread evenly between.
    fn shown_moments(&self) -> impl Iterator<Item = TurningPoint<'_>> {
        let count = self.moments().count();
        let shown = count.min(NUMBERS.len());
        (0..shown).filter_map(move |place| {
            let index = place * (count - 1) / (shown - 1).max(1);
            self.moments().nth(index)
        })
    }
}

fn sample_at(seconds: f32) -> usize {
    (seconds / SAMPLE_SECONDS) as usize
}

/// The tension over time, and where on the overlay it is drawn.
struct Chart<'a> {
    tension: &'a [f32],
    left: f32,
    width: f32,
    top: f32,
    bottom: f32,
}

impl Chart<'_> {
    fn last_sample(&self) -> usize {
        self.tension.len().saturating_sub(1)
    }

    /// Where the smoothed curve is at this sample.
    fn point(&self, sample: usize) -> [f32; 2] {
        let end = (sample + SMOOTHING_SAMPLES + 1).min(self.tension.len());
        let start = sample.saturating_sub(SMOOTHING_SAMPLES).min(end);
        let near = &self.tension[start..end];
        let mean = near.iter().sum::<f32>() / near.len().max(1) as f32;
        let last = self.last_sample();
        let x = self.left + self.width * sample.min(last) as f32 / last.max(1) as f32;
        let y = self.bottom - (self.bottom - self.top) * mean / MOST_TENSION;
        [x, y]
    }

    fn label_style(&self) -> TextStyle {
        TextStyle {
            size: LABEL_SIZE,
            colour: GREY,
            align: Align::Left,
            width: self.width,
            backing: None,
        }
    }

    fn draw_curve(&self, overlay: &mut Overlay) {
        let label_at = [self.left, self.top - 16.0];
        overlay.text("How tense it got", label_at, &self.label_style());
        let right = self.left + self.width;
        overlay.line([self.left, self.bottom], [right, self.bottom], 1.0, GREY);
        for sample in 0..self.last_sample() {
            overlay.line(self.point(sample), self.point(sample + 1), 3.0, GOLD);
        }
    }

    /// Numbers each moment on the curve, and lists it underneath.
    fn draw_moments<'m>(
        &self,
        overlay: &mut Overlay,
        moments: impl Iterator<Item = TurningPoint<'m>>,
    ) {
        let style = TextStyle {
            size: MOMENT_SIZE,
            colour: WHITE,
            width: self.width - MOMENT_INDENT,
            ..self.label_style()
        };
        let mut top = self.bottom + 24.0;
        for (moment, number) in moments.zip(NUMBERS) {
            let in_list = [self.left + BADGE_RADIUS, top + BADGE_RADIUS];
            self.draw_badge(overlay, number, self.point(moment.sample));
            self.draw_badge(overlay, number, in_list);
            let bottom = overlay.text(moment.text, [self.left + MOMENT_INDENT, top], &style);
            top = bottom + MOMENT_GAP;
        }
    }

    fn draw_badge(&self, overlay: &mut Overlay, number: &str, [x, y]: [f32; 2]) {
        let style = TextStyle {
            colour: BLACK,
            align: Align::Centre,
            ..self.label_style()
        };
        overlay.ring([x, y], [0.0, BADGE_RADIUS], WHITE);
        overlay.text(number, [x, y - 9.0], &style);
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Time;

    use super::*;

    /// A card with a moment at each of so many seconds, whose text is that second.
    fn card_with_moments(count: u8) -> EndingCard {
        let mut card = EndingCard::default();
        for second in 0..count {
            card.add(&Event {
                t: Time::from_seconds(second.into()),
                what: Happening::Moment {
                    text: second.to_string(),
                    tension: 0.0,
                },
            });
        }
        card
    }

    fn shown(card: &EndingCard) -> Vec<&str> {
        card.shown_moments().map(|moment| moment.text).collect()
    }

    #[test]
    fn the_moments_shown_come_from_all_through_the_visit() {
        assert!(shown(&card_with_moments(0)).is_empty());
        assert_eq!(shown(&card_with_moments(1)), ["0"]);
        assert_eq!(shown(&card_with_moments(9)), ["0", "2", "4", "6", "8"]);
    }

    #[test]
    fn a_moment_that_was_taken_back_is_not_shown() {
        let mut card = card_with_moments(4);
        let since = Time::from_seconds(2.0);
        card.add(&Event {
            t: Time::from_seconds(5.0),
            what: Happening::TakenBack { since },
        });
        assert_eq!(shown(&card), ["0", "1"]);
    }

    #[test]
    fn the_curve_is_smoothed_and_spans_the_chart() {
        let chart = Chart {
            tension: &[0.0, 100.0],
            left: 10.0,
            width: 100.0,
            top: 0.0,
            bottom: 200.0,
        };
        assert_eq!(chart.point(0), [10.0, 100.0]);
        assert_eq!(chart.point(1), [110.0, 100.0]);
    }
}
