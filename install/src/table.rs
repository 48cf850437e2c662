//! Tables as spreadsheets save them, and rows of CSV in which text stays text, whatever spreadsheet opens them.

use anyhow::{Result, bail};
use csv::{ReaderBuilder, StringRecord, Trim};
use nightcap_drama::Source;

/// What a spreadsheet puts between cells depends on its language, and on what it was asked for.
const SEPARATORS: [u8; 3] = *b"\t,;";

/// Tells Excel that the file is UTF-8.
pub const MARK: &str = "\u{feff}";

/// One row with its line ending. A cell that would be taken for a formula is marked as text.
pub fn row<T: AsRef<str>>(cells: impl IntoIterator<Item = T>) -> String {
    let cell = |cell: T| {
        let text = cell.as_ref();
        let is_formula =
            text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
        format!(
            "\"{}{}\"",
            if is_formula { "'" } else { "" },
            text.replace('"', "\"\"")
        )
    };
    cells.into_iter().map(cell).collect::<Vec<_>>().join(",") + "\r\n"
}

/// The cells of the columns with these titles, from each row under the titles that has any.
pub fn columns<const N: usize>(source: &Source, titles: [&str; N]) -> Result<Vec<[String; N]>> {
    for separator in SEPARATORS {
        let mut rows = records(&source.text, separator)?.into_iter();
        let Some(places) = rows.find_map(|row| places_of(titles, &row)) else {
            continue;
        };
        let cells =
            rows.map(|row| places.map(|place| row.get(place).unwrap_or_default().to_owned()));
        return Ok(cells
            .filter(|cells| cells.iter().any(|cell| !cell.is_empty()))
            .collect());
    }
    bail!(
        "{} has no columns called `{}`; its first row must name them",
        source.name,
        titles.join("` and `")
    )
}

fn places_of<const N: usize>(titles: [&str; N], row: &StringRecord) -> Option<[usize; N]> {
    let place = |title: &&str| row.iter().position(|cell| cell.eq_ignore_ascii_case(title));
    titles
        .iter()
        .map(place)
        .collect::<Option<Vec<usize>>>()?
        .try_into()
        .ok()
}

fn records(text: &str, separator: u8) -> csv::Result<Vec<StringRecord>> {
    let mut format = ReaderBuilder::new();
    format
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All);
    let quoted: Vec<StringRecord> = format
        .from_reader(text.as_bytes())
        .records()
        .collect::<Result<_, _>>()?;
    // In a table typed with tabs, a quote that is never closed is a part of the text, and must not swallow rows.
    let has_swallowed_rows = quoted
        .iter()
        .flatten()
        .any(|cell| cell.contains('\t') && cell.contains('\n'));
    if separator == b'\t' && has_swallowed_rows {
        return format
            .quoting(false)
            .from_reader(text.as_bytes())
            .records()
            .collect();
    }
    Ok(quoted)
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
