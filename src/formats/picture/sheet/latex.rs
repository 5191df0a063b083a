//! A worksheet as a LaTeX document to edit, with its pictures in TikZ.

use std::fmt::{self, Write};

use super::contents::{MARGIN, Paper, PrintSheet, SheetItem, WRITING_LINE};
use super::plan::ItemLayout;
use super::rows::{columns, runs};
use crate::base::words::tr;
use crate::formats::picture::error::PictureError;
use crate::formats::picture::export::tikz_scene;
use crate::formats::picture::prose::{Paragraph, ParagraphRole};
use crate::formats::picture::tex::{self, escaped};
use crate::formats::picture::tikz;

const COMMANDS: &str = r"\renewcommand\familydefault{\sfdefault}
\setlength\parindent{0pt}
\setlength\parskip{4pt}
\raggedright
\raggedbottom
% A page breaks before a question rather than within it.
\newcommand\question[2]{\par\filbreak\bigskip\hrule\nobreak\medskip{\large\bfseries#1.\quad#2\par}\nobreak}
\newcommand\beside[3]{\begin{minipage}[t]{#1}\vspace{0pt}\raggedright\setlength\parskip{4pt}#2\end{minipage}%
  \hfill\begin{minipage}[t]{\dimexpr\linewidth-#1-1pt}\vspace{0pt}\raggedleft#3\end{minipage}\par}
\newcommand\answer[2]{\parbox[t]{\dimexpr\linewidth/#1-1pt}{\raggedright\hangindent1em\makebox[1em][l]{\textbullet}#2\strut}\hspace{0pt}}
";

pub fn write(sheet: &PrintSheet, plans: &[ItemLayout]) -> Result<String, PictureError> {
    let pictures = sheet.items.iter().zip(plans).map(|(item, plan)| {
        let scene = tikz_scene(item.scenario, &item.picture)?;
        let (picture, width) = (tikz::picture(&scene, &item.picture), plan.picture_size()[0] - 2.0);
        Ok(format!("\\resizebox{{{width:.0}pt}}{{!}}{{%\n{}}}", picture.trim_end()))
    });
    let pictures: Vec<String> = pictures.collect::<Result<_, PictureError>>()?;
    let body = fmt::from_fn(|f| {
        top(f, sheet)?;
        let mut items = sheet.items.iter().zip(plans).zip(&pictures).zip(1..);
        items.try_for_each(|(((it, plan), picture), number)| item(f, number, it, plan, picture))
    });
    Ok(fmt::from_fn(|f| document(f, sheet, &body.to_string())).to_string())
}

fn document(f: &mut impl Write, sheet: &PrintSheet, body: &str) -> fmt::Result {
    let paper = if sheet.paper == Paper::A4 { "a4paper" } else { "letterpaper" };
    writeln!(f, "\\documentclass{{article}}")?;
    writeln!(f, "\\usepackage[{paper},margin={MARGIN}bp,footskip=24pt]{{geometry}}")?;
    let footer = escaped(&sheet.footer());
    tex::preamble(f, &format!("{body}{footer}"))?;
    f.write_str(COMMANDS)?;
    writeln!(
        f,
        r"\newcommand\blank[1]{{\par\rule{{0pt}}{{{}pt}}#1\hrulefill\null\par}}",
        WRITING_LINE - 6.0
    )?;
    writeln!(f, r"\makeatletter\def\@oddfoot{{\footnotesize {footer}\hfil\thepage}}\makeatother")?;
    writeln!(f, "\\begin{{document}}\n{body}\\end{{document}}")
}

fn top(f: &mut impl Write, sheet: &PrintSheet) -> fmt::Result {
    writeln!(f, r"{{\huge\bfseries {}\par}}", escaped(&sheet.title))?;
    if sheet.is_key {
        writeln!(f, r"{{\bfseries {}\par}}", escaped(tr!("Answer key")))?;
    } else {
        let [name, date] = [tr!("Name"), tr!("Date")].map(escaped);
        writeln!(f, r"\blank{{{name} \hrulefill\hrulefill\quad {date} }}")?;
    }
    paragraphs(f, &[(ParagraphRole::Story, sheet.notes.clone())], 0.0)
}

fn item(
    f: &mut impl Write,
    number: usize,
    item: &SheetItem,
    plan: &ItemLayout,
    picture: &str,
) -> fmt::Result {
    writeln!(f, "\n\\question{{{number}}}{{{}}}", escaped(item.title))?;
    if plan.is_beside {
        writeln!(f, r"\beside{{{:.0}pt}}{{%", plan.width)?;
    }
    paragraphs(f, &plan.question, plan.width)?;
    if !plan.is_beside {
        writeln!(f, "{{\\centering{picture}\\par}}")?;
    }
    paragraphs(f, &item.answer, plan.width)?;
    for line in 0..plan.writing_lines {
        let prompt = item.prompt.filter(|_| line == 0).map(|prompt| escaped(prompt) + " ");
        writeln!(f, r"\blank{{{}}}", prompt.unwrap_or_default())?;
    }
    if plan.is_beside { writeln!(f, "}}{{{picture}}}") } else { Ok(()) }
}

fn paragraphs(f: &mut impl Write, paragraphs: &[Paragraph], width: f32) -> fmt::Result {
    for (role, run) in runs(paragraphs) {
        let style = match role {
            ParagraphRole::Task | ParagraphRole::Verdict => r"\bfseries ",
            ParagraphRole::Small => r"\small ",
            ParagraphRole::Story | ParagraphRole::Answer | ParagraphRole::Reason => "",
        };
        let lines = run.iter().flat_map(|(_, text)| text.lines()).map(escaped);
        let lines: Vec<_> = lines.filter(|line| !line.trim().is_empty()).collect();
        if role == ParagraphRole::Answer {
            let columns = columns(run, width);
            lines.iter().try_for_each(|line| writeln!(f, r"\answer{{{columns}}}{{{line}}}%"))?;
            writeln!(f, r"\par")?;
        } else if !lines.is_empty() {
            writeln!(f, r"{{{style}{}\par}}", lines.join("\\newline\n"))?;
        }
    }
    Ok(())
}
