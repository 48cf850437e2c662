//! The station's status in Prometheus's text format. Every label is a word of our own.

use std::fmt::{self, Formatter};

use super::status::Status;

/// Writes the metrics when it is displayed.
pub struct Metrics<'a>(pub &'a Status);

fn heading(f: &mut Formatter, name: &str, kind: &str, help: &str) -> fmt::Result {
    writeln!(f, "# HELP nightcap_{name} {help}")?;
    writeln!(f, "# TYPE nightcap_{name} {kind}")
}

fn single(
    f: &mut Formatter,
    name: &str,
    kind: &str,
    help: &str,
    value: impl fmt::Display,
) -> fmt::Result {
    heading(f, name, kind, help)?;
    writeln!(f, "nightcap_{name} {value}")
}

impl fmt::Display for Metrics<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Metrics(status) = self;
        let totals = &status.totals;

        heading(
            f,
            "state",
            "gauge",
            "1 for the state that the station is in.",
        )?;
        for state in Status::STATES {
            writeln!(
                f,
                "nightcap_state{{state=\"{state}\"}} {}",
                u8::from(state == status.state)
            )?;
        }
        heading(f, "device_up", "gauge", "1 for a device that works.")?;
        for (device, health) in &status.devices {
            writeln!(
                f,
                "nightcap_device_up{{device=\"{device}\"}} {}",
                u8::from(health.is_working)
            )?;
        }
        single(
            f,
            "faults",
            "gauge",
            "Faults other than a device's.",
            status.faults.len(),
        )?;
        single(
            f,
            "needs_help",
            "gauge",
            "1 until staff acknowledge an alert.",
            u8::from(status.needs_help),
        )?;
        single(
            f,
            "microphone_level",
            "gauge",
            "From 0 to 1.",
            status.level.unwrap_or(0.0),
        )?;
        single(
            f,
            "frames_total",
            "counter",
            "Turns of the frame loop.",
            totals.frames,
        )?;

        heading(f, "visits_total", "counter", "Visits, by how they ended.")?;
        for (outcome, count) in &totals.visits {
            writeln!(f, "nightcap_visits_total{{outcome=\"{outcome}\"}} {count}")?;
        }
        single(
            f,
            "distress_total",
            "counter",
            "Alerts for a visitor in distress.",
            totals.distress,
        )?;
        single(
            f,
            "utterances_total",
            "counter",
            "Things that visitors said.",
            totals.utterances,
        )?;
        let not_understood = "Things said that were not understood.";
        single(
            f,
            "not_understood_total",
            "counter",
            not_understood,
            totals.not_understood,
        )?;

        heading(
            f,
            "reply_delay_seconds",
            "summary",
            "From the end of speech to the reply.",
        )?;
        writeln!(
            f,
            "nightcap_reply_delay_seconds_sum {}",
            totals.reply_seconds
        )?;
        writeln!(f, "nightcap_reply_delay_seconds_count {}", totals.replies)
    }
}
