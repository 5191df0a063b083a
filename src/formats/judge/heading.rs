//! Lines of words that come along when a sample is copied from a problem's page.

/// What a line of words announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Input,
    Output,
}

const INPUT: &[&str] = &["input", "stdin", "输入", "輸入", "入力"];
const OUTPUT: &[&str] = &["output", "stdout", "answer", "输出", "輸出", "出力", "答案"];
const SAMPLE: &[&str] = &["sample", "example", "样例", "樣例", "示例", "範例", "例"];
/// Words that start a case when they stand alone.
const CASE: &[&str] = &["case", "test", "测试", "数据"];
const FILLER: &[&str] = &["expected", "standard", "copy", "the", "for", "复制", "s"];

impl Heading {
    /// The heading that `line` is, if it has nothing but a heading's words and one number.
    pub fn of(line: &str) -> Option<Self> {
        let mut rest = line.to_lowercase();
        let mut take = |words: &[&str]| {
            let before = rest.len();
            rest = words.iter().fold(rest.clone(), |rest, word| rest.replace(word, ""));
            rest.len() < before
        };
        let [input, output, sample, case, _] = [INPUT, OUTPUT, SAMPLE, CASE, FILLER].map(&mut take);
        let numbers = rest.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        if rest.contains(char::is_alphabetic) || numbers.count() > 1 {
            None
        } else if output {
            Some(Self::Output)
        } else {
            (input || sample || case).then_some(Self::Input)
        }
    }

    /// The heading that `line` is, if it could hardly be a remark or a pair of labels instead.
    pub fn beyond_doubt(line: &str) -> Option<Self> {
        let line = line.trim().to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
        let is_remark = line.trim_end_matches([':', '：']).contains([':', '：']);
        (has(SAMPLE) && (has(INPUT) || has(OUTPUT)) && !is_remark).then(|| Self::of(&line))?
    }
}

/// Whether `character` only parts words. Ctrl-Z ends files from DOS.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
