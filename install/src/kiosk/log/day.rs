//! One day's visits, for the panel's plots and its table.

use anyhow::Result;
use serde::Serialize;

use super::store::Store;
use crate::table;

const MOST_VISITS: i64 = 5000;

#[derive(Serialize)]
struct Row {
    id: i64,
    /// By the station's own clock.
    ended: String,
    story: String,
    role: String,
    outcome: String,
    ending: Option<String>,
    seconds: f64,
    utterances: i64,
    not_understood: i64,
    reply_ms: Option<f64>,
    #[serde(skip)]
    words: Option<String>,
}

/// What the log holds for one day, by the station's clock.
#[derive(Serialize)]
pub struct Day {
    date: String,
    /// How often staff were called to a visitor in distress.
    distress: u32,
    visits: Vec<Row>,
}

impl Day {
    /// `date` is like 2027-03-14, and today if left out. `None` if it is no date.
    pub(super) fn read(store: &Store, date: Option<&str>) -> Result<Option<Day>> {
        let Store(connection) = store;
        // SQLite also takes times, day numbers and the 31st of February, but writes those back differently.
        let date: Option<String> = connection.query_row(
            "SELECT CASE WHEN ?1 IS NULL THEN date('now', 'localtime')
                WHEN ?1 GLOB '[0-9]*' AND ?1 = date(?1, '+0 days') THEN ?1 END",
            [date],
            |row| row.get(0),
        )?;
        let Some(date) = date else { return Ok(None) };
        let distress = store.distress_on(&date)?;
        let mut query = connection.prepare(
            "SELECT id, datetime(ended, 'unixepoch', 'localtime'), story, role, outcome, ending, seconds, utterances,
                not_understood, reply_ms, (SELECT group_concat(words, ' / ') FROM acts WHERE visit = id)
            FROM visits WHERE ended >= unixepoch(?1, 'utc') AND ended < unixepoch(?1, '+1 day', 'utc') ORDER BY id LIMIT ?2",
        )?;
        let rows = query.query_map((&date, MOST_VISITS), |row| {
            Ok(Row {
                id: row.get(0)?,
                ended: row.get(1)?,
                story: row.get(2)?,
                role: row.get(3)?,
                outcome: row.get(4)?,
                ending: row.get(5)?,
                seconds: row.get(6)?,
                utterances: row.get(7)?,
                not_understood: row.get(8)?,
                reply_ms: row.get(9)?,
                words: row.get(10)?,
            })
        })?;
        Ok(Some(Day {
            visits: rows.collect::<Result<_, _>>()?,
            distress,
            date,
        }))
    }

    /// A row for each visit.
    pub fn csv(&self) -> String {
        let heading = [
            "id",
            "ended",
            "story",
            "role",
            "outcome",
            "ending",
            "seconds",
            "utterances",
            "not_understood",
            "reply_ms",
            "words",
        ];
        let rows = self.visits.iter().map(|row| {
            table::row([
                row.id.to_string(),
                row.ended.clone(),
                row.story.clone(),
                row.role.clone(),
                row.outcome.clone(),
                row.ending.clone().unwrap_or_default(),
                row.seconds.to_string(),
                row.utterances.to_string(),
                row.not_understood.to_string(),
                row.reply_ms
                    .map_or(String::new(), |delay| delay.to_string()),
                row.words.clone().unwrap_or_default(),
            ])
        });
        [table::MARK.into(), table::row(heading)]
            .into_iter()
            .chain(rows)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_day_of_the_calendar_is_a_date() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("log")).unwrap();
        let read = |date| Day::read(&store, Some(date)).unwrap().map(|day| day.date);
        let wrong = [
            "2027-02-31",
            "2027-02-29",
            "2027-13-01",
            "12:30",
            "2027",
            "now",
            "",
            "-4000-01-01",
        ];
        for date in wrong
            .into_iter()
            .chain(["2027-03-14T10:00", "2027-3-4", "2027-03-14 "])
        {
            assert_eq!(read(date), None, "{date}");
        }
        assert_eq!(read("2028-02-29").as_deref(), Some("2028-02-29"));
    }
}
