//! The flags that frame a judge's cases and answers, which every command that reads cases takes.

use super::Failure;
use crate::formats::Layout;
use crate::games::Game;
use crate::scenario::{Framing, Series, Setup};

#[derive(clap::Args, Clone, Default)]
pub struct FramingArgs {
    /// The judge's layout, with its rules and answer words [default: the one that fits the input]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub format: Option<Layout>,
    /// How the cases follow each other
    #[arg(long, value_name = "HOW", ignore_case = true)]
    framing: Option<Series>,
    /// Each case is exactly N numbers, with no count before them
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Framing::MOST_HEAPS as i64))]
    pub heaps: Option<u16>,
    /// The answers when the first player wins, when the second does, and for a draw; implies --winner
    #[arg(long, value_name = "A,B[,C]", value_parser = words, allow_hyphen_values = true)]
    words: Option<Words>,
    /// What stands before each answer, with {k} for the case's number, as in 'Case #{k}: '
    #[arg(long, value_name = "TEXT", value_parser = one_line)]
    prefix: Option<String>,
    /// The judge ignores capitals: Yes passes for YES
    #[arg(long)]
    pub ignore_case: bool,
}

#[derive(Clone)]
struct Words(Vec<String>);

fn one_line(text: &str) -> Result<String, &'static str> {
    if text.contains(['\n', '\r']) { Err("it must be one line") } else { Ok(text.to_owned()) }
}

fn words(text: &str) -> Result<Words, &'static str> {
    let words: Vec<String> =
        one_line(text)?.split(',').map(|word| word.trim().to_owned()).collect();
    if !(2..=3).contains(&words.len()) || words.iter().any(String::is_empty) {
        Err("expected two or three words with commas between, such as win,lose")
    } else if words[0] == words[1] {
        Err("the two players' words must differ")
    } else {
        Ok(Words(words))
    }
}

impl FramingArgs {
    pub fn asks_winner(&self) -> bool {
        self.words.is_some()
    }

    /// The framing of `setup`, with what the flags change.
    pub fn over(&self, setup: &Setup) -> Result<Framing, Failure> {
        let (game, own) = (setup.game, &setup.framing);
        let framing = Framing {
            layout: self.format.or(own.layout),
            series: self.framing.or(own.series.filter(|_| self.format.is_none())),
            heaps: self.heaps.map(usize::from).or(own.heaps),
            words: self.words.clone().map_or_else(|| own.words.clone(), |words| words.0),
            prefix: self.prefix.clone().unwrap_or_else(|| own.prefix.clone()),
            ignore_case: self.ignore_case || own.ignore_case,
        };
        let is_own_way = |layout: &Layout| match self.framing {
            Some(series) if *layout == Layout::Counted => series != Series::Counted,
            Some(_) => layout.holds(game) && *layout != Layout::default_for(game),
            None => false,
        };
        if let Some(layout) = self.format.filter(|layout| !layout.holds(game)) {
            let (other, this) = match game {
                Game::Stones => ("piles", "stones"),
                Game::Piles => ("stones", "piles"),
                Game::Rule => ("stones", "a rule"),
            };
            Err(Failure::new(format!("--format {layout} is for {other}, not {this}")))
        } else if let Some(layout) = framing.layout.filter(is_own_way) {
            Err(Failure::new(format!(
                "the {layout} layout has its own framing: leave out --framing"
            )))
        } else if game == Game::Stones && self.heaps.is_some() {
            Err(Failure::new("--heaps is for piles and rules, not stones"))
        } else {
            Ok(framing)
        }
    }
}

/// The flags that frame a problem as `setup` does.
pub fn flags(setup: &Setup) -> String {
    let (game, framing) = (setup.game, &setup.framing);
    let mut words = match framing.series_for(game) {
        Some(series) => vec!["--framing".to_owned(), series.name().to_owned()],
        None => vec!["--format".to_owned(), framing.layout_for(game).to_string()],
    };
    let limit = setup.stones.rules.limit;
    let has_own_limit = game == Game::Stones && limit != framing.layout_for(game).rules().limit;
    let values = [
        ("--heaps", framing.heaps_for(game).map(|heaps| heaps.to_string())),
        ("--moves", has_own_limit.then(|| limit.to_string())),
        ("--words", Some(framing.words.join(","))),
        ("--prefix", Some(framing.prefix.clone())),
    ];
    for (flag, value) in values {
        let Some(value) = value.filter(|value| !value.is_empty()) else { continue };
        let is_plain = value.chars().all(|c| c.is_alphanumeric() || c == ',');
        let quoted = shlex::try_quote(&value).unwrap_or_default().into_owned();
        words.extend([flag.to_owned(), if is_plain { value } else { quoted }]);
    }
    words.extend(framing.ignore_case.then(|| "--ignore-case".to_owned()));
    words.join(" ")
}
