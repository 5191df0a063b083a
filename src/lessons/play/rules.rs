//! A game's name and rules in words.

use crate::base::words::{shortened, tr, translated, trn, worded};
use crate::games::Game;
use crate::games::rule::Rule;
use crate::games::rule::heap::{Digit, HeapRule};
use crate::scenario::Setup;

/// A code with more kinds of move than this is only named.
const MOST_SPELT: usize = 8;

/// What `game` is called under `setup`. Piles may first be rigged.
pub fn game_name(game: Game, setup: &Setup, is_rigged: bool) -> String {
    String::from(match game {
        Game::Stones => tr!("The stone game"),
        Game::Piles if is_rigged => tr!("Unfair Nim"),
        Game::Piles if setup.piles.misere => tr!("Misère Nim"),
        Game::Piles => tr!("Nim"),
        Game::Rule => match Rule::parse(&setup.rule.text) {
            Ok(rule) if let Some(named) = rule.named() => translated(named.title),
            Ok(rule) if rule.heap().is_some() => {
                return tr!("The game {code}", code = shortened(rule.text(), 40));
            }
            _ => tr!("A scripted game"),
        },
    })
}

/// How `game` is played under `setup`, a sentence each. Piles may first be rigged.
pub fn rules_in_words(game: Game, setup: &Setup, is_rigged: bool) -> Vec<String> {
    let ending = |misere| match misere {
        true => tr!("Whoever cannot move wins.").into(),
        false => tr!("Whoever cannot move loses.").into(),
    };
    match game {
        Game::Stones => {
            let turn = trn!(
                setup.stones.rules.limit,
                "A turn steps one stone along one edge.",
                "A turn steps 1 to {count} stones, each along one edge."
            );
            vec![turn, ending(setup.stones.rules.misere)]
        }
        Game::Piles => {
            let rigging = match setup.piles.one_pile {
                true => tr!("First, the second player may add stones, all to one pile."),
                false => tr!("First, the second player may add stones to any piles."),
            };
            let last = match setup.piles.misere && !is_rigged {
                true => tr!("Whoever takes the last loses."),
                false => tr!("Whoever takes the last wins."),
            };
            let game = [tr!("A turn takes any stones from one pile."), last];
            is_rigged.then_some(rigging).into_iter().chain(game).map(String::from).collect()
        }
        Game::Rule => {
            let Ok(rule) = Rule::parse(&setup.rule.text) else { return Vec::new() };
            let ending = match rule.calls_library("gain") {
                true => Some(tr!("Whoever scores more points wins.").into()),
                // A script with results of its own has to tell them in its comment.
                false => (!rule.defines("result")).then(|| ending(setup.rule.misere)),
            };
            moves(&rule).into_iter().chain(ending).collect()
        }
    }
}

fn moves(rule: &Rule) -> Vec<String> {
    match (rule.named(), rule.heap()) {
        (Some(named), Some(_)) => vec![translated(named.about).into()],
        (_, Some(HeapRule::Subtraction(steps))) if steps.sizes().len() <= 5 * MOST_SPELT => {
            vec![tr!("A turn takes {sizes} from one heap.", sizes = either(steps.sizes()))]
        }
        (_, Some(HeapRule::Octal(code))) if code.digits().len() <= MOST_SPELT + 1 => code
            .digits()
            .iter()
            .enumerate()
            .filter_map(|(taken, digit)| octal(taken, digit))
            .collect(),
        (_, Some(_)) => {
            vec![tr!("The moves are those of {code}.", code = shortened(rule.text(), 200))]
        }
        (_, None) => vec![opening_comment(rule.script().unwrap_or_default())],
    }
}

fn octal(taken: usize, digit: &Digit) -> Option<String> {
    let allowed = (0..).zip([digit.none, digit.one, digit.two]).filter(|it| it.1);
    let heaps: Vec<u64> = allowed.map(|it| it.0).collect();
    heaps.last().map(|most| {
        trn!(
            most,
            "A turn may take {taken} from a heap, and leave {heaps} heap in its place.",
            "A turn may take {taken} from a heap, and leave {heaps} heaps in its place.",
            taken,
            heaps = either(&heaps)
        )
    })
}

/// "1, 3 or 4".
fn either(numbers: &[u64]) -> String {
    match &Vec::from_iter(numbers.iter().map(u64::to_string))[..] {
        [others @ .., last] if !others.is_empty() => {
            tr!("{others} or {last}", others = others.join(", "), last)
        }
        only => only.concat(),
    }
}

/// A script says what its game is in the comment that it opens with.
fn opening_comment(script: &str) -> String {
    let lines = script.trim_start().lines().map_while(|line| line.trim().strip_prefix("//"));
    match Vec::from_iter(lines.map(str::trim)).join(" ") {
        comment if comment.is_empty() => tr!("The moves are those of its script.").into(),
        comment => shortened(worded(&comment), 600),
    }
}
