//! Writes rows of CSV in which text stays text, whatever spreadsheet opens them.

/// Goes at the start of a file, to tell Excel that it is UTF-8.
pub const MARK: &str = "\u{feff}";

/// One row with its line ending.
pub fn row<T: AsRef<str>>(cells: impl IntoIterator<Item = T>) -> String {
    let cells: Vec<String> = cells
        .into_iter()
        .map(|cell| quoted(cell.as_ref()))
        .collect();
    cells.join(",") + "\r\n"
}

/// A cell that would be taken for a formula is marked as text, with an apostrophe.
fn quoted(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let text_mark = if is_formula { "'" } else { "" };
    let escaped = text.replace('"', "\"\"");
    format!("\"{text_mark}{escaped}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_and_quotes_stay_in_their_cell() {
        assert_eq!(row(["a, b", "\"c\""]), "\"a, b\",\"\"\"c\"\"\"\r\n");
    }

    #[test]
    fn what_looks_like_a_formula_is_marked_as_text() {
        assert_eq!(
            row(["=1+1", " -2", "1=1"]),
            "\"'=1+1\",\"' -2\",\"1=1\"\r\n"
        );
    }
}
