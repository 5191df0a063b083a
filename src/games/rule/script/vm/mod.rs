//! A register machine for compiled scripts. It needs no thread, no unwinding and no clock.

pub mod arena;
mod collect;
pub mod convert;
pub mod fault;
pub mod host;
pub mod machine;
pub mod program;
mod quick;
mod run;
pub mod value;
