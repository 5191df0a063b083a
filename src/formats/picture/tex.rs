//! Any text as LaTeX that prints it, under any of the three engines.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use crate::base::fonts;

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
            '⊕' => out.push_str(r"$\oplus$"),
            '−' => out.push_str("$-$"),
            '≤' => out.push_str(r"$\le$"),
            '≥' => out.push_str(r"$\ge$"),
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

/// Defines `\standin{CODE}{character}`, so that no character stops TeX or comes out blank, and
/// `\tryfont{name}`.
const STAND_INS: &str = r##"\usepackage{iftex}
\ifPDFTeX
  % pdflatex prints the code of a character that it lacks; lualatex and xelatex draw it.
  \newcommand\tryfont[1]{}
  \newcommand\standin[2]{\ifcsname u8:\detokenize{#2}\endcsname\else
    \DeclareUnicodeCharacter{#1}{{\tiny[U+#1]}\allowbreak}\fi}
\else
  % A character is taken from the first installed font that has it. Failing that, its code is printed.
  \usepackage{fontspec}
  \newtoks\nimfonts
  \newcommand\tryfont[1]{\IfFontExistsTF{#1}{\nimfonts=\expandafter{\the\nimfonts
    \iffontchar\font\nimcode\else\fontspec{#1}\fi}}{}}
  \newcommand\standin[2]{\catcode"#1=\active \begingroup\lccode`~="#1 \lowercase{\endgroup
    \protected\def~}{{\def\nimcode{"#1 }\the\nimfonts
      \iffontchar\font\nimcode\char\nimcode\else\tiny[U+#1]\fi}\ifnum"#1>"2E7F \allowbreak\fi}}
\fi
"##;

/// Families with Greek, Cyrillic and signs, on Linux, Windows and macOS. The last comes with TeX.
const GENERAL: [&str; 7] = [
    "DejaVu Sans",
    "Noto Sans",
    "Segoe UI",
    "Segoe UI Symbol",
    "Helvetica Neue",
    "Apple Symbols",
    "latinmodern-math.otf",
];
const KOREAN: [&str; 3] = ["Malgun Gothic", "Apple SD Gothic Neo", "NanumGothic"];

/// The lines of a preamble that load TikZ, and the fonts that the characters of `body` call for.
pub(super) fn preamble(f: &mut impl Write, body: &str) -> fmt::Result {
    writeln!(
        f,
        r"\IfFileExists{{lmodern.sty}}{{\usepackage[T1]{{fontenc}}\usepackage{{lmodern}}}}{{\usepackage{{fix-cm}}}}"
    )?;
    writeln!(f, r"\usepackage{{tikz}}")?;
    let foreign: BTreeSet<char> = body.chars().filter(|c| !c.is_ascii()).collect();
    if foreign.is_empty() {
        return Ok(());
    }
    f.write_str(STAND_INS)?;
    // These fonts are slow to load, so they are asked for only when they may be needed.
    let is_eastern = foreign.last() >= Some(&'\u{2e80}');
    let eastern = fonts::CHINESE.iter().chain(&KOREAN).filter(|_| is_eastern);
    GENERAL.iter().chain(eastern).try_for_each(|family| writeln!(f, r"\tryfont{{{family}}}"))?;
    foreign.iter().try_for_each(|&c| writeln!(f, r"\standin{{{:04X}}}{{{c}}}", u32::from(c)))
}
