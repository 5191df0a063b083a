#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| nimscope::fuzz_script(bytes));
