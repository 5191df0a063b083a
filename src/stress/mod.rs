//! Finding out why a contestant's program is wrong: generate, run, compare, shrink, diagnose.
