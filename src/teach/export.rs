//! The table as text for other programs.

use crate::limits::Limit;
use crate::{Error, Table};
use std::fmt::Write;
use std::ops::Range;

/// 1,026 columns and 2.6 MB, which spreadsheets still open at once.
pub const CSV_MAX_Z: u32 = 1024;
/// Past this the numerals on one page are too small to read.
pub const LATEX_MAX_Z: u32 = 40;

/// A header of y values, then a line for each z. Cells whose index is in `hidden` become `?`.
pub fn csv(table: &Table, hidden: Range<u32>) -> Result<String, Error> {
    Limit::up_to("the last row of a CSV file", CSV_MAX_Z).check(table.max_z())?;
    Ok(grid(table, hidden, "z\\y", ",", ["\r\n", "\r\n"]))
}

/// A whole LaTeX document with the table scaled to fit the page.
pub fn latex(table: &Table, hidden: Range<u32>) -> Result<String, Error> {
    Limit::up_to("the last row of a LaTeX table", LATEX_MAX_Z).check(table.max_z())?;
    let body = grid(table, hidden, r"$z \backslash y$", " & ", [" \\\\ \\hline\n", " \\\\\n"]);
    let columns = table.row(table.max_z()).len();
    let k = table.game().k();
    Ok(format!(
        r"% Grundy numbers of the chocolate bar game with y <= floor(z/{k})
\documentclass{{article}}
\usepackage{{graphicx}}
\pagestyle{{empty}}
\begin{{document}}
\setlength{{\tabcolsep}}{{3pt}}
\sbox0{{\begin{{tabular}}{{r|*{{{columns}}}{{r}}}}
{body}\end{{tabular}}}}
\noindent\ifdim\wd0>\linewidth\resizebox{{\linewidth}}{{!}}{{\usebox0}}\else\usebox0\fi
\end{{document}}
"
    ))
}

/// Every line has the same number of fields. `endings` are the header's and a row's.
fn grid(table: &Table, hidden: Range<u32>, corner: &str, separator: &str, endings: [&str; 2]) -> String {
    let columns = table.row(table.max_z()).len() as u32;
    let mut text = String::from(corner);
    let push = |text: &mut String, number: u32| write!(text, "{number}").unwrap_or_default();
    for y in 0..columns {
        text += separator;
        push(&mut text, y);
    }
    text += endings[0];
    for (z, start) in (0..=table.max_z()).zip(table.row_starts()) {
        push(&mut text, z);
        for y in 0..columns {
            text += separator;
            match table.get(y, z) {
                Some(_) if hidden.contains(&(start + y)) => text += "?",
                Some(value) => push(&mut text, value),
                None => {}
            }
        }
        text += endings[1];
    }
    text
}
