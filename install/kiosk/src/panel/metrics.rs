//! The station's status in Prometheus's text format. Every label is a word of our own, so nothing
//! needs escaping.

use std::fmt::Display;

use crate::cycle::State;
use crate::status::Status;
use crate::totals::Totals;

/// Tells Prometheus which of its formats this is.
pub const MEDIA_TYPE: &str = "text/plain; version=0.0.4";

/// All the metrics.
pub fn text(status: &Status) -> String {
    let mut page = Page::default();
    write_gauges(&mut page, status);
    write_counters(&mut page, &status.totals);
    page.text
}

fn write_gauges(page: &mut Page, status: &Status) {
    page.gauge("state", "1 for the state that the station is in.");
    for state in State::ALL {
        page.labelled("state", state.word(), u8::from(state == status.state));
    }
    page.gauge("device_up", "1 for a device that works.");
    for (device, health) in &status.devices {
        page.labelled("device", device, u8::from(health.is_working));
    }
    page.gauge("faults", "Faults other than a device's.");
    page.value(status.faults.len());
    page.gauge("needs_help", "1 until staff acknowledge an alert.");
    page.value(u8::from(status.needs_help));
    page.gauge("microphone_level", "From 0 to 1.");
    page.value(status.level.unwrap_or(0.0));
}

fn write_counters(page: &mut Page, totals: &Totals) {
    page.counter("frames_total", "Turns of the frame loop.");
    page.value(totals.frames);
    page.counter("visits_total", "Visits, by how they ended.");
    for (outcome, count) in &totals.visits {
        page.labelled("outcome", outcome, count);
    }
    page.counter("distress_total", "Alerts for a visitor in distress.");
    page.value(totals.distress);
    page.counter("utterances_total", "Things that visitors said.");
    page.value(totals.words.utterances);
    page.counter(
        "not_understood_total",
        "Things said that were not understood.",
    );
    page.value(totals.words.not_understood);
    page.summary(
        "reply_delay_seconds",
        "From the end of speech to the reply.",
    );
    page.sample("_sum", totals.reply_seconds);
    page.sample("_count", totals.replies);
}

/// The text so far. Samples belong to the metric that was begun last.
#[derive(Default)]
struct Page {
    text: String,
    metric: &'static str,
}

impl Page {
    fn gauge(&mut self, metric: &'static str, help: &str) {
        self.begin(metric, "gauge", help);
    }

    fn counter(&mut self, metric: &'static str, help: &str) {
        self.begin(metric, "counter", help);
    }

    fn summary(&mut self, metric: &'static str, help: &str) {
        self.begin(metric, "summary", help);
    }

    fn begin(&mut self, metric: &'static str, kind: &str, help: &str) {
        self.metric = metric;
        self.text += &format!("# HELP nightcap_{metric} {help}\n");
        self.text += &format!("# TYPE nightcap_{metric} {kind}\n");
    }

    fn value(&mut self, value: impl Display) {
        self.sample("", value);
    }

    fn labelled(&mut self, label: &str, word: &str, value: impl Display) {
        self.sample(&format!("{{{label}=\"{word}\"}}"), value);
    }

    fn sample(&mut self, suffix: &str, value: impl Display) {
        self.text += &format!("nightcap_{}{suffix} {value}\n", self.metric);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_station_that_has_just_started_has_every_series() {
        let text = text(&Status::default());
        let expected = [
            "# TYPE nightcap_state gauge",
            "nightcap_state{state=\"attract\"} 1",
            "nightcap_state{state=\"playing\"} 0",
            "nightcap_visits_total{outcome=\"stopped\"} 0",
            "nightcap_utterances_total 0",
            "nightcap_reply_delay_seconds_count 0",
        ];
        for line in expected {
            assert!(text.lines().any(|written| written == line), "{line}");
        }
    }
}
