//! Programs that do not end well.

use std::fs::File;
use std::time::Duration;

use super::*;

fn hunt(bug: &str) -> Ran {
    run(&format!(
        "stress piles --seed 1 --cases 3000 --timeout 300 --shrink-seconds 300 -- PLANTED piles {bug}"
    ))
}

#[test]
fn each_way_to_fail_has_its_own_verdict() {
    hunt("silent").exits(1).says("Silence on 1 pile\n");
    hunt("first-case-only").exits(1).says("Silence on 2 cases").says("to the end of the input");
    hunt("debug-print")
        .exits(1)
        .says("Extra output on 1 pile\n")
        .says("got read the input / impossible");
    hunt("flood").exits(1).says("Flood");
    hunt("small-array")
        .exits(1)
        .says("Non-zero exit (status 101) on 5 piles")
        .says("room for 4 piles");
}

#[test]
fn a_hang_is_a_finding() {
    run("stress piles --seed 1 --cases 3000 --timeout 0.3 --shrink-seconds 0 -- PLANTED piles endless-loop")
        .exits(1)
        .says("Hang");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_eats_memory_is_ended() {
    run("stress piles --memory 64 --timeout 300 --shrink-seconds 0 -- PLANTED piles glutton")
        .exits(1)
        .says("Out of memory");
}

#[test]
fn a_command_that_cannot_start_is_bad_usage() {
    run("stress piles -- ./no-such-program").refuses("cannot start “./no-such-program”");
    run("check piles piles-contest.in -- solution.cpp").refuses("--source solution.cpp");
}

#[test]
fn a_source_file_is_built_or_its_errors_shown() {
    let folder = folder(&[
        ("bad.rs", "fn main() { oops }"),
        ("zero.rs", "fn main() { println!(\"0\") }"),
        ("a.in", "2\n4 4\n"),
    ]);
    run_in(folder.path(), "check piles a.in --timeout 300 --source zero.rs").exits(0);
    run_in(folder.path(), "check piles a.in --source bad.rs").refuses("cannot find value `oops`");
    run_in(folder.path(), "check piles a.in --source a.in").refuses("not a C++");
}

#[test]
#[cfg(unix)]
fn an_interrupt_ends_the_whole_process_tree() {
    let folder = folder(&[]);
    let mut hunt =
        command(folder.path(), "stress piles --timeout 300 -- PLANTED piles parent lock")
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
    let lock = folder.path().join("lock");
    while std::fs::read(&lock).unwrap_or_default() != b"alive" {
        assert!(hunt.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    let file = File::open(&lock).unwrap();
    assert!(file.try_lock().is_err());
    // SAFETY: `kill` touches no memory.
    unsafe { libc::kill(hunt.id() as libc::pid_t, libc::SIGINT) };
    assert_eq!(hunt.wait().unwrap().code(), Some(130));
    // The grandchild would hold its lock for ten minutes.
    let freed = (0..6_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        file.try_lock().is_ok()
    });
    assert!(freed);
}
