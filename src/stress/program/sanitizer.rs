//! Where a C or C++ program goes wrong: what its compiler warns of, and what the sanitizers catch.

use std::fmt;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::error::ProgramError;
use super::invocation::{Caps, Invocation};
use super::runnable::Program;
use crate::base::words::{shortened, tr};

/// The warnings that mean a wrong program, rather than an untidy one.
const GRAVE: &[&str] = &[
    "return-type",
    "uninitialized",
    "maybe-uninitialized",
    "sometimes-uninitialized",
    "array-bounds",
    "aggressive-loop-optimizations",
    "overflow",
    "shift-count-overflow",
    "div-by-zero",
    "infinite-recursion",
    "format",
    "parentheses",
    "sequence-point",
    "return-local-addr",
    "memset-elt-size",
    "memset-transposed-args",
    "sizeof-pointer-memaccess",
];
const MOST: usize = 4;

const CHECKS: &[&str] =
    &["-g", "-O0", "-w", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"];
const SETTINGS: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_summary=0"),
];

/// What a tool says of one line of the source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SanitizerReport {
    /// What the sanitizers caught on the failing input.
    pub caught: Vec<Remark>,
    pub warnings: Vec<Remark>,
}

impl SanitizerReport {
    /// Rebuilds `program` with the sanitizers and runs that on `input`, if any. Nothing is caught for
    /// a command, another language, or a compiler without them.
    pub fn of(
        program: &Program,
        input: Option<&[u8]>,
        caps: Caps,
        cancel: &AtomicBool,
    ) -> Result<Self, ProgramError> {
        let Some(build) = program.build().filter(|it| it.source.language.is_c_family()) else {
            return Ok(Self::default());
        };
        let (binary, name) = (build.binary("checked"), &build.source.name);
        let mut caught = Vec::new();
        if let Some(input) = input
            && (binary.exists() || build.compile("checked", CHECKS, cancel)?.fault.is_none())
        {
            let environment = SETTINGS.iter().map(|&(name, value)| (name, value.into())).collect();
            let checked = Invocation { environment, ..build.isolated(vec![binary.into()]) };
            // The sanitizers take memory of their own.
            let caps = Caps { memory: caps.memory.max(Caps::default().memory), ..caps };
            let run = checked.run(input, caps, 64 << 20, cancel)?;
            caught = catches(&build.shortened(&run.errors), name);
        }
        Ok(Self { caught, warnings: warnings(&build.remarks, name) })
    }

    /// The line at which the stack overflowed, if it did.
    pub fn overflow(&self) -> Option<usize> {
        self.caught.iter().find(|remark| remark.text == "stack-overflow").map(|remark| remark.line)
    }
}

/// The line of `name` that `text` points at with `name:12`, and what follows that.
fn place<'a>(text: &'a str, name: &str) -> Option<(usize, &'a str)> {
    let (before, rest) = text.split_once(&format!("{name}:"))?;
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    let is_whole = before.is_empty() || before.ends_with(' ');
    Some((digits.parse().ok().filter(|_| is_whole)?, rest))
}

fn remarks<'a>(found: impl Iterator<Item = (usize, &'a str)>) -> Vec<Remark> {
    let mut remarks: Vec<Remark> =
        found.map(|(line, text)| Remark { line, text: shortened(text.trim(), 200) }).collect();
    // One bug is often caught twice, and first by the check that says the most.
    remarks.dedup_by_key(|remark| remark.line);
    remarks.truncate(MOST);
    remarks
}

fn warnings(compiler: &str, name: &str) -> Vec<Remark> {
    remarks(compiler.lines().filter_map(|text| {
        let (line, rest) = place(text, name)?;
        let (text, kind) = rest.split_once("warning: ")?.1.rsplit_once(" [-W")?;
        // Old solutions leave out the type of `main`, and are none the worse for it.
        let is_harmless = text.contains("with no type") || text.contains("defaults to");
        (GRAVE.contains(&kind.trim_end_matches(['=', ']'])) && !is_harmless).then_some((line, text))
    }))
}

fn catches(errors: &str, name: &str) -> Vec<Remark> {
    let undefined = errors.lines().filter_map(|text| {
        let (line, rest) = place(text, name)?;
        Some((line, rest.split_once("runtime error: ")?.1))
    });
    let address = errors.split_once("ERROR: AddressSanitizer: ").and_then(|(before, report)| {
        let (line, _) = report.lines().find_map(|frame| place(frame, name))?;
        let assertion = before.rfind("Assertion").and_then(|at| before[at..].lines().next());
        Some((line, assertion.or_else(|| report.split_whitespace().next())?))
    });
    remarks(undefined.chain(address))
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("line {line}: {text}", line = self.line, text = &self.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(remarks: Vec<Remark>) -> Vec<String> {
        remarks.iter().map(Remark::to_string).collect()
    }

    #[test]
    fn only_grave_warnings_about_the_source_are_kept() {
        let said = "a.cpp:3:9: warning: unused variable 'x' [-Wunused-variable]\n\
            /usr/include/a.cpp:5:1: warning: far away [-Wreturn-type]\n\
            a.cpp:7:1: warning: no return statement [-Wreturn-type]\n\
            a.cpp:9:4: warning: format '%d' expects an int [-Wformat=]";
        let kept = ["line 7: no return statement", "line 9: format '%d' expects an int"];
        assert_eq!(texts(warnings(said, "a.cpp")), kept);
    }

    #[test]
    fn a_report_is_traced_to_the_first_frame_in_the_source() {
        let said = "a.cpp:73:5: runtime error: index 25 out of bounds\n\
            a.cpp:73:9: runtime error: load of address 0x1 with insufficient space\n\
            ==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x2\n\
            #0 0x3 in get /usr/include/vector:9\n    #1 0x4 in solve(int) a.cpp:80\n";
        let kept = ["line 73: index 25 out of bounds", "line 80: heap-buffer-overflow"];
        assert_eq!(texts(catches(said, "a.cpp")), kept);
    }
}
