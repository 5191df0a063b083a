//! A table, or a ready `sg(n)`, as source to paste into a solution.

use super::{Evidence, Nimber, Pattern};
use crate::base::words::tr;

/// How many values stand on a line.
const LINE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    Python,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Cpp, Self::Python];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::Python => "Python",
        }
    }

    /// `sg(n)` for every n, under a comment that says how its period is known. It asks for the
    /// `value` of each index below the preperiod and one period.
    pub fn function(self, pattern: &Pattern, value: impl Fn(u64) -> Nimber) -> String {
        let Pattern { period, preperiod, saltus, evidence } = *pattern;
        let known = match evidence {
            Evidence::GuySmith { .. } => {
                tr!("The period is proven by Guy and Smith's test.").to_owned()
            }
            Evidence::Window { .. } => {
                tr!("The period is proven by the window argument.").to_owned()
            }
            Evidence::Theorem => tr!("The period is a known theorem.").to_owned(),
            Evidence::Seen { checked_to } => {
                tr!("NOT PROVEN: the period was only seen up to n = {checked_to}.", checked_to)
            }
        };
        let table = self.table(&(0..preperiod + period).map(value).collect::<Vec<_>>(), None);
        let (past, start) = match preperiod {
            0 => ("n".to_owned(), String::new()),
            _ => (format!("(n - {preperiod})"), format!("{preperiod} + ")),
        };
        let mut repeated = format!("SG[{start}{past} % {period}]");
        if saltus > 0 {
            let divide = if self == Self::Python { "//" } else { "/" };
            repeated += &format!(" + {past} {divide} {period} * {saltus}");
        }
        let answer = match self {
            _ if preperiod == 0 => repeated,
            Self::Cpp => format!("n < {preperiod} ? SG[n] : {repeated}"),
            Self::Python => format!("SG[n] if n < {preperiod} else {repeated}"),
        };
        match self {
            Self::Cpp => {
                format!(
                    "{table}\n// {known}\nlong long sg(long long n) {{\n    return {answer};\n}}\n"
                )
            }
            Self::Python => format!("{table}\n\n# {known}\ndef sg(n):\n    return {answer}\n"),
        }
    }

    /// The array `SG`. With `columns` it has two indices, and `values` are its rows in turn.
    pub fn table(self, values: &[impl Copy + Into<i128>], columns: Option<usize>) -> String {
        let (open, close) = if self == Self::Cpp { ('{', '}') } else { ('[', ']') };
        let lines = values.chunks(columns.unwrap_or(LINE).max(1)).map(|line| {
            let line = line.iter().map(|&it| it.into().to_string()).collect::<Vec<_>>().join(", ");
            match columns {
                Some(_) => format!("    {open}{line}{close},\n"),
                None => format!("    {line},\n"),
            }
        });
        let list = format!("{open}\n{}{close}", lines.collect::<String>());
        match self {
            Self::Cpp => {
                let fits = values.iter().all(|value| i32::try_from((*value).into()).is_ok());
                let kind = if fits { "int" } else { "long long" };
                let row = columns.map(|columns| format!("[{columns}]")).unwrap_or_default();
                format!("const {kind} SG[]{row} = {list};\n")
            }
            Self::Python => format!("SG = {list}\n"),
        }
    }
}

impl From<Nimber> for i128 {
    fn from(value: Nimber) -> Self {
        value.0.into()
    }
}
