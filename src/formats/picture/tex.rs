//! Any text as LaTeX that prints it, under any of the three engines.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use crate::fonts;

/// `text` with nothing left in it that TeX would act on.
pub(super) fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => out.extend(['\\', c]),
            '\\' => out.push_str(r"\textbackslash{}"),
            '^' => out.push_str(r"\textasciicircum{}"),
            '~' => out.push_str(r"\textasciitilde{}"),
            '<' => out.push_str(r"\textless{}"),
            '>' => out.push_str(r"\textgreater{}"),
            '|' => out.push_str(r"\textbar{}"),
            '"' => out.push_str(r"\texttt{\char34}"),
            '\'' => out.push_str(r"\textquotesingle{}"),
            '`' => out.push_str(r"\textasciigrave{}"),
            '→' => out.push_str(r"$\to$"),
            '’' => out.push('\''),
            '…' => out.push_str(r"\dots{}"),
            // Doubled, these would be joined into another sign.
            '-' | ',' if out.ends_with(c) => _ = write!(out, r"\mbox{{{c}}}"),
            _ if c.is_control() => out.push(' '),
            _ => out.push(c),
        }
    }
    out
}

/// The lines of a preamble that the characters of `body` outside ASCII call for.
pub(super) fn provide_for(f: &mut impl Write, body: &str) -> fmt::Result {
    let foreign: BTreeSet<char> = body.chars().filter(|c| !c.is_ascii()).collect();
    if foreign.is_empty() {
        return Ok(());
    }
    writeln!(f, "\\usepackage{{iftex}}\n\\ifPDFTeX")?;
    writeln!(
        f,
        "  % pdflatex prints the code of a character that it lacks; lualatex and xelatex draw it."
    )?;
    writeln!(f, r"  \newcommand\standin[2]{{\ifcsname u8:\detokenize{{#2}}\endcsname\else")?;
    writeln!(f, r"    \DeclareUnicodeCharacter{{#1}}{{{{\tiny[U+#1]}}}}\fi}}")?;
    for &c in &foreign {
        writeln!(f, r"  \standin{{{:04X}}}{{{c}}}", u32::from(c))?;
    }
    writeln!(f, "\\else\n  \\usepackage{{fontspec}}")?;
    if foreign.iter().any(|c| matches!(c, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')) {
        writeln!(f, "  % The last of these that is installed is used.")?;
        writeln!(
            f,
            r"  \newcommand\tryfont[1]{{\IfFontExistsTF{{#1}}{{\setsansfont{{#1}}}}{{}}}}"
        )?;
        for family in fonts::CHINESE.iter().rev() {
            writeln!(f, r"  \tryfont{{{family}}}")?;
        }
    }
    writeln!(f, r"\fi")
}
