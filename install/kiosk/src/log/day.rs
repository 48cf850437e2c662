//! One day's visits, for the panel's plots and its table.

use anyhow::Result;
use nightcap_playable::table;
use rusqlite::Row;
use serde::Serialize;

use super::store::Store;

const MOST_VISITS: i64 = 5000;
/// Today for no date, and `NULL` for a wrong one. SQLite also takes times, day numbers and the
/// 31st of February, but writes those back differently.
const CHECKED_DATE: &str = "
    SELECT CASE WHEN ?1 IS NULL THEN date('now', 'localtime')
        WHEN ?1 GLOB '[0-9]*' AND ?1 = date(?1, '+0 days') THEN ?1 END";
const VISITS_OF_DAY: &str = "
    SELECT id, datetime(ended, 'unixepoch', 'localtime'), story, role, outcome, ending, seconds,
        utterances, not_understood, reply_ms,
        (SELECT group_concat(words, ' / ') FROM acts WHERE visit = id)
    FROM visits
    WHERE ended >= unixepoch(?1, 'utc') AND ended < unixepoch(?1, '+1 day', 'utc')
    ORDER BY id LIMIT ?2";
const HEADINGS: [&str; 11] = [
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

/// What the log holds for one day, by the station's clock.
#[derive(Serialize)]
pub struct Day {
    date: String,
    /// How often staff were called to a visitor in distress.
    distress: u32,
    visits: Vec<LoggedVisit>,
}

impl Day {
    /// `date` is like 2027-03-14, and today if left out. `None` if it is no date.
    pub(super) fn read(store: &Store, date: Option<&str>) -> Result<Option<Day>> {
        let connection = &store.connection;
        let date: Option<String> = connection.query_row(CHECKED_DATE, [date], |row| row.get(0))?;
        let Some(date) = date else {
            return Ok(None);
        };
        let distress = store.distress_on(&date)?;
        let mut query = connection.prepare(VISITS_OF_DAY)?;
        let rows = query.query_map((&date, MOST_VISITS), LoggedVisit::read)?;
        let visits = rows.collect::<Result<_, _>>()?;
        Ok(Some(Day {
            date,
            distress,
            visits,
        }))
    }

    /// A table with a row for each visit.
    pub fn csv(&self) -> String {
        let mut csv = String::from(table::MARK);
        csv += &table::row(HEADINGS);
        for visit in &self.visits {
            csv += &table::row(visit.cells());
        }
        csv
    }
}

#[derive(Serialize)]
struct LoggedVisit {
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
    /// Only the CSV file has them.
    #[serde(skip)]
    words: Option<String>,
}

impl LoggedVisit {
    /// From a row of [`VISITS_OF_DAY`].
    fn read(row: &Row) -> rusqlite::Result<LoggedVisit> {
        Ok(LoggedVisit {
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
    }

    fn cells(&self) -> [String; HEADINGS.len()] {
        let reply_ms = self.reply_ms.map(|delay| delay.to_string());
        [
            self.id.to_string(),
            self.ended.clone(),
            self.story.clone(),
            self.role.clone(),
            self.outcome.clone(),
            self.ending.clone().unwrap_or_default(),
            self.seconds.to_string(),
            self.utterances.to_string(),
            self.not_understood.to_string(),
            reply_ms.unwrap_or_default(),
            self.words.clone().unwrap_or_default(),
        ]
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
            "2027-03-14T10:00",
            "2027-3-4",
            "2027-03-14 ",
        ];
        for date in wrong {
            assert_eq!(read(date), None, "{date}");
        }
        assert_eq!(read("2028-02-29").as_deref(), Some("2028-02-29"));
    }
}
