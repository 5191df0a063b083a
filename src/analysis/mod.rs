//! Scenario in, answers out.
