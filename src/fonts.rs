//! The embedded fonts, and the system fonts that stand in for scripts that they lack.
