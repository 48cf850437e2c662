//! Reads a table as a spreadsheet saves it, whichever separator that chose.

use anyhow::{Result, bail};
use csv::{ReaderBuilder, StringRecord, Trim};
use nightcap_drama::Source;

/// What a spreadsheet puts between cells depends on its language, and on what it was asked for.
const SEPARATORS: [u8; 3] = *b"\t,;";

/// The cells of the columns with these titles, from each row under the titles that has any.
pub(super) fn columns<const N: usize>(
    source: &Source,
    titles: [&str; N],
) -> Result<Vec<[String; N]>> {
    for separator in SEPARATORS {
        let mut rows = rows(&source.text, separator)?.into_iter();
        let Some(places) = rows.find_map(|row| places_of(titles, &row)) else {
            continue;
        };
        let picked = rows
            .map(|row| places.map(|place| row.get(place).unwrap_or_default().to_owned()))
            .filter(|cells| cells.iter().any(|cell| !cell.is_empty()));
        return Ok(picked.collect());
    }
    bail!(
        "{} has no columns called `{}`; its first row must name them",
        source.name,
        titles.join("` and `")
    )
}

/// The index of each title in this row, if it has them all.
fn places_of<const N: usize>(titles: [&str; N], row: &StringRecord) -> Option<[usize; N]> {
    let mut places = [0; N];
    for (place, title) in places.iter_mut().zip(titles) {
        *place = row
            .iter()
            .position(|cell| cell.eq_ignore_ascii_case(title))?;
    }
    Some(places)
}

fn rows(text: &str, separator: u8) -> csv::Result<Vec<StringRecord>> {
    let read = |format: &ReaderBuilder| -> csv::Result<Vec<StringRecord>> {
        format.from_reader(text.as_bytes()).records().collect()
    };
    let mut format = ReaderBuilder::new();
    format
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All);
    let rows = read(&format)?;
    // In a table typed with tabs, a quote that is never closed is a part of the text, and must not
    // swallow rows.
    let mut cells = rows.iter().flatten();
    let has_swallowed_rows = cells.any(|cell| cell.contains('\t') && cell.contains('\n'));
    if separator == b'\t' && has_swallowed_rows {
        return read(format.quoting(false));
    }
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<[String; 2]>> {
        columns(&Source::new("said.tsv", text), ["file", "text"])
    }

    #[test]
    fn a_table_is_read_as_a_spreadsheet_means_it() {
        let tables = [
            "file\ttext\na.wav\tyes, no\n",
            "\"file\"\t\"text\"\r\n\"a.wav\"\t\"yes, no\"\r\n",
            "Recordings\n\nText,Notes,File\n\"yes, no\",,a.wav\n,,\n",
            "file;text\ra.wav; yes, no \r",
        ];
        for table in tables {
            assert_eq!(read(table).unwrap(), [["a.wav", "yes, no"]], "{table}");
        }
    }

    #[test]
    fn a_cell_may_hold_a_line_break_but_an_open_quote_swallows_nothing() {
        assert_eq!(
            read("file\ttext\na.wav\t\"yes\nno\"\n").unwrap(),
            [["a.wav", "yes\nno"]]
        );
        assert_eq!(
            read("file\ttext\na.wav\t\"yes\nb.wav\tno\n").unwrap(),
            [["a.wav", "\"yes"], ["b.wav", "no"]]
        );
    }

    #[test]
    fn missing_columns_are_named() {
        assert!(
            read("name\twords\n")
                .unwrap_err()
                .to_string()
                .contains("no columns called `file` and `text`")
        );
    }
}
