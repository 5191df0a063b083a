//! Source files as contestants have them. Each test needs its language's compiler, and passes without.

use super::*;

const CASES: &str = "2\n4 4\n3\n1 2 30\n";

fn has(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success())
}

fn hunt(problem: &str, source: &str, cases: usize) -> Ran {
    run(&format!(
        "stress {problem} --seed 1 --cases {cases} --timeout 300 --source PROGRAMS/contest/{source}"
    ))
}

/// Checks `source` on two cases of Nim.
fn check(name: &str, source: impl AsRef<[u8]>, flags: &str) -> Ran {
    let folder = folder(&[("a.in", CASES)]);
    std::fs::write(folder.path().join(name), source).unwrap();
    run_in(folder.path(), &format!("check nim a.in --timeout 300 --source {name} {flags}"))
}

/// A solution of Nim in C, with `step` for what it does with each heap.
fn nim(step: &str) -> String {
    format!(
        "#include <stdio.h>\nint seen[20];\nint main() {{ int n, a, x;\n\
         while (scanf(\"%d\", &n) == 1) {{ for (x = 0; n--; x ^= a) {{ if (scanf(\"%d\", &a) < 1) return 1;\n\
         {step} }}\nputs(x ? \"first\" : \"second\"); }} return 0; }}\n"
    )
}

#[test]
fn old_cpp_builds_and_says_how() {
    if has("g++") {
        // Windows knows the format as it is.
        let note = if cfg!(windows) { "" } else { "%I64d was taken for %lld" };
        hunt("stones", "i64d.cpp", 100).exits(0).notes(note);
        // Which standard is the last without `std::data` depends on the library.
        hunt("piles", "global-data.cpp", 100).exits(0);
        let keyword = nim("{ int concept = a; a = concept; }");
        check("a.cpp", keyword, "").exits(0).notes("Built as C++17");
    }
}

#[test]
#[cfg(not(target_os = "macos"))]
fn a_deep_recursion_has_a_judges_stack() {
    if has("g++") {
        hunt("stones --format uva11927", "big-frames.cpp", 1_010).exits(0);
    }
}

#[test]
fn right_answers_on_one_line_are_a_warning() {
    if has("g++") {
        hunt("piles", "no-newline.cpp", 100).exits(0).notes("presentation error");
    }
}

#[test]
fn uva_11927_gets_its_counts_one_a_line() {
    if has("python3") {
        hunt("stones --format uva11927", "uva-by-line.py", 100).exits(0);
    }
}

#[test]
fn the_manuals_example_is_found() {
    if has("g++") {
        let problem = "sub:1,2,3,5,8,13,21,34,55,89,144,233,377,610,987 --heaps 3 --framing zero --words Fibo,Nacci";
        hunt(problem, "hdu1848.cpp", 4_000)
            .exits(1)
            .says("Wrong answer on 3 heaps")
            .says("    1 1 144\n");
    }
}

#[test]
fn c_takes_flags_and_a_check_has_the_hints_of_a_hunt() {
    if has("gcc") {
        check("a.c", nim("a *= ONE;"), "--compile-flags -DONE=1␣-O0").exits(0);
        check("a.c", nim("if (!freopen(\"out.txt\", \"w\", stdout)) return 1;"), "")
            .exits(1)
            .says("The source calls freopen");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_sanitizers_and_the_compiler_show_the_line() {
    if has("g++") {
        let source =
            nim("if (a > 20 && ++seen[a - 5]) a = 3;") + "int f(int a) { if (a) return 1; }\n";
        check("a.cpp", source, "")
            .exits(1)
            .says("line 5: index 25 out of bounds")
            .says("line 7: control reaches end of non-void function");
    }
}

/// The methods of a solution of Nim in Java, which does `first` and then answers.
fn java(first: &str) -> String {
    format!(
        "static volatile Object kept; static int deep(int n) {{ return deep(n + 1) * 3 + n; }}\n\
         public static void main(String[] args) throws Exception {{ {first}\n\
         java.util.Scanner in = new java.util.Scanner(System.in);\n\
         while (in.hasNextInt()) {{ int x = 0; for (int n = in.nextInt(); n > 0; n--) x ^= in.nextInt();\n\
         System.out.println(x != 0 ? \"first\" : \"second\"); }} }}"
    )
}

#[test]
fn java_runs_the_class_that_the_compiler_calls_public() {
    let other = "class Gen { public static void main(String[] a) { System.out.println(7); } }";
    if has("javac") {
        for class in [
            "import java.util.*; /*\npublic class Old {\n*/ public class Main",
            "package a.b; class Zed { void main(int n) {} } public final class Ace",
        ] {
            check("try2.java", format!("{class} {{ {} }} {other}", java("")), "").exits(0);
        }
    }
}

#[test]
fn java_gets_a_heap_and_a_stack_that_fit_the_cap() {
    let source = |first| format!("class Main {{ {} }}", java(first));
    if has("javac") {
        let garbage = source("for (int i = 0; i < 3000000; i++) kept = new int[64];");
        check("a.java", garbage, "--memory 128").exits(0);
        check("a.java", source("kept = new int[1 << 26];"), "--memory 128").says("Out of memory");
        check("a.java", source("deep(0);"), "--memory 256").says("Stack overflow");
    }
}

#[test]
fn a_source_in_gbk_answers_in_chinese() {
    let python = "import sys\nprint('second')\nprint('first') # 异或和不为零时先手必胜\n";
    for (tool, name, source) in [
        ("g++", "a.cpp", nim("")),
        ("javac", "a.java", format!("public class Main {{ {} }}", java(""))),
        ("python3", "a.py", python.to_owned()),
    ] {
        if has(tool) {
            let source = source.replace("first", "先手");
            check(name, encoding_rs::GBK.encode(&source).0, "--words 先手,second").exits(0);
        }
    }
}

#[test]
fn a_judge_may_ignore_capitals_and_the_cause_is_still_named() {
    let source = |words| nim("").replace(r#""first" : "second""#, words);
    if has("gcc") {
        let (right, swapped) = (source(r#""Yes" : "No""#), source(r#""no" : "yes""#));
        check("a.c", &right, "--words YES,NO").exits(1);
        check("a.c", &right, "--words YES,NO --ignore-case").exits(0);
        check("a.c", swapped, "--words YES,NO --ignore-case").exits(1).says("winners swapped");
    }
}

#[test]
#[cfg(not(windows))]
fn int64_may_be_the_sources_own() {
    if has("g++") {
        for start in ["typedef long long int __int64;", "// typedef long long __int64;"] {
            check("a.cpp", format!("{start}\n{}", nim("{ __int64 b = a; a = b; }")), "").exits(0);
        }
    }
}

#[test]
fn cxx_names_the_compiler() {
    let folder = folder(&[("a.in", CASES), ("a.cpp", &nim("a *= ONE;"))]);
    let status = |cxx| {
        let mut check = command(folder.path(), "check nim a.in --timeout 300 --source a.cpp");
        let output = check.env("CXX", cxx).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    assert!(status("no-such-compiler").1.contains("C++ needs no-such-compiler"));
    if has("g++") {
        assert_eq!(status("g++ -DONE=1").0, Some(0));
    }
}

#[test]
fn our_header_for_a_compiler_without_one_compiles() {
    let header = concat!(env!("CARGO_MANIFEST_DIR"), "/src/stress/program/stdc++.h");
    for standard in ["-std=gnu++98", "-std=gnu++2a"].into_iter().filter(|_| has("g++")) {
        let flags = [standard, "-fsyntax-only", "-x", "c++", header];
        assert!(Command::new("g++").args(flags).status().unwrap().success());
    }
}

#[test]
fn sources_run_in_an_empty_folder() {
    let writes = r#"if let Ok(mut files) = std::fs::read_dir(".") { assert!(files.next().is_none()) }
        std::fs::write("out.txt", "lost").unwrap(); println!("1")"#;
    let source = format!("fn main() {{ {writes} }}");
    let folder = folder(&[("a.rs", &source), ("out.txt", "mine")]);
    let words =
        "stress any --cases 3 --timeout 300 --source a.rs --reference a.rs --generator a.rs";
    run_in(folder.path(), words).exits(0);
    assert_eq!(std::fs::read_to_string(folder.path().join("out.txt")).unwrap(), "mine");
}

#[test]
fn endless_recursion_is_told_from_another_crash() {
    let deep =
        "int deep(int n) { volatile int seen[9]; seen[0] = n; return deep(n + 1) + seen[0]; }\n";
    let wild = "#include <string.h>\nchar big[100 << 20]; int *volatile wild;\n";
    if has("gcc") {
        for flags in ["", "--memory 128"] {
            check("a.c", deep.to_owned() + &nim("a = deep(a);"), flags).says("Stack overflow");
        }
        check("a.c", wild.to_owned() + &nim("memset(big, a, sizeof big); a = *wild;"), "")
            .says("Crash");
    }
    if has("python3") {
        let deep =
            "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return f(n + 1) + 1\nf(0)\n";
        let folder = folder(&[("a.in", "1\n4\n"), ("a.py", deep)]);
        run_in(folder.path(), "check nim a.in --timeout 300 --source a.py").says("Stack overflow");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn endless_recursion_that_the_optimiser_hides_is_named() {
    let source = "volatile int on = 1; int f(int n) { return on ? f(n) : n; }\n".to_owned();
    let folder = folder(&[("a.in", "1\n4\n"), ("a.c", &(source + &nim("a = f(a);")))]);
    if has("gcc") {
        run_in(folder.path(), "check nim a.in --timeout 0.3 --source a.c")
            .says("endless recursion, at line 1");
    }
}

#[test]
fn a_short_lived_peak_of_memory_counts() {
    let start = "#include <string.h>\nchar big[90 << 20];\n".to_owned();
    if has("gcc") {
        check("a.c", start + &nim("if (a == 30) memset(big, a, sizeof big);"), "--memory 80")
            .says("Out of memory");
    }
}
