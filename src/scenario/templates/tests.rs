use super::*;
use crate::stones::grundy_values;

fn sized(family: Family, size: u64) -> Template {
    Template { size, ..Template::new(family) }
}

fn values(template: &Template) -> Vec<u32> {
    grundy_values(template.build().unwrap().board().dag()).iter().map(|value| value.0).collect()
}

/// The rule of each classic game, on the numbers in two labels.
fn is_step(family: Family, from: &[i64], to: &[i64]) -> bool {
    let taken: Vec<i64> = from.iter().zip(to).map(|(from, to)| from - to).collect();
    match (family, taken.as_slice()) {
        (Family::Nim, &[taken]) => taken > 0,
        (Family::Subtraction, [taken]) => [1, 3, 4].contains(taken),
        (Family::Squares, [taken]) => [1, 4, 9].contains(taken),
        (Family::Divisors, &[taken]) => taken > 0 && from[0] % to[0] == 0,
        (Family::Wythoff, &[x, y]) => x + y > 0 && (x == 0 || y == 0 || x == y),
        (Family::Knight, &[x, y]) => x + y > 0 && (x * y).abs() == 2,
        _ => unreachable!(),
    }
}

#[test]
fn classic_boards_have_just_the_steps_of_their_rules() {
    for &family in Family::ALL.iter().filter(|&&it| it != Family::Random) {
        for size in family.least_size()..=10 {
            let template = sized(family, size);
            let scenario = template.build().unwrap();
            let board = scenario.board();
            let numbers: Vec<Vec<i64>> = (board.nodes())
                .map(|(_, node)| node.label.split(',').map(|n| n.parse().unwrap()).collect())
                .collect();
            for from in board.dag().nodes() {
                let mut found = board.dag().successors(from).to_vec();
                found.sort();
                let rule =
                    |to: &NodeId| is_step(family, &numbers[from.index()], &numbers[to.index()]);
                assert_eq!(found, board.dag().nodes().filter(rule).collect::<Vec<_>>());
            }
            assert_eq!(template.measure(), Ok((board.node_count(), board.edge_count())));
            assert_eq!(board.stones(), [NodeId::new(board.node_count() - 1)]);
            assert!(numbers[board.node_count() - 1].iter().all(|&n| n == size as i64));
        }
    }
}

#[test]
fn values_are_the_known_ones() {
    assert_eq!(values(&sized(Family::Divisors, 12)), [0, 1, 1, 2, 1, 2, 1, 3, 2, 2, 1, 3]);
    let wythoff = values(&sized(Family::Wythoff, 10));
    let zeros = (0..121).filter(|&i| wythoff[i] == 0).map(|i| (i / 11, i % 11));
    let upper: Vec<_> = zeros.filter(|(x, y)| x <= y).collect();
    assert_eq!(upper, [(0, 0), (1, 2), (3, 5), (4, 7), (6, 10)]);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for family in Family::ALL {
        assert!(matches!(sized(family, u64::MAX).build(), Err(TemplateError::OverLimit(_))));
    }
    let message = sized(Family::Nim, 5000).build().unwrap_err().to_string();
    assert_eq!(message, "12,502,500 edges is over the limit of 10,000,000");
    assert_eq!(sized(Family::Divisors, 0).build(), Err(TemplateError::TooSmall));
    let passing = Template { set: [0, 1].into(), ..Template::new(Family::Subtraction) };
    assert_eq!(passing.build(), Err(TemplateError::BadSet));
}

#[test]
fn a_random_board_can_be_filled_but_not_overfilled() {
    let with = |edges| {
        let chance = RandomParameters { edges: Some(edges), stones: 3, seed: 9 };
        Template { chance, ..sized(Family::Random, 6) }.build()
    };
    let full = with(15).unwrap();
    assert_eq!(grundy_values(full.board().dag()).last().unwrap().0, 5);
    assert_eq!(with(7).unwrap().board().edge_count(), 7);
    assert_eq!(with(16), Err(TemplateError::Crowded { nodes: 6, room: 15 }));
}

#[test]
fn periods_are_the_known_ones() {
    let known: [(&[u64], _); 5] =
        [(&[1, 2], 3), (&[1, 3], 2), (&[1, 2, 5], 3), (&[1, 3, 4], 7), (&[2, 5, 7], 22)];
    for (set, length) in known {
        let period = Period::of(&set.iter().copied().collect()).unwrap();
        assert_eq!((period.start, period.length), (0, length));
    }
    assert_eq!(Period::of(&[1, u64::MAX].into()), None);
}

#[test]
fn periods_match_a_plain_look_at_a_long_row() {
    let mut late_starts = 0;
    for members in 1..256u32 {
        let set: BTreeSet<u64> = (1..=8).filter(|step| members >> (step - 1) & 1 == 1).collect();
        let row = values(&Template { set: set.clone(), ..sized(Family::Subtraction, 300) });
        let repeats = |start: usize, by: usize| (start..=300 - by).all(|i| row[i] == row[i + by]);
        let length = (1..).find(|&by| repeats(150, by)).unwrap();
        let start = (0..).find(|&start| repeats(start, length)).unwrap();
        assert_eq!(Period::of(&set).map(|it| (it.start, it.length)), Some((start, length)));
        late_starts += usize::from(start > 0);
    }
    assert!(late_starts > 0);
}
