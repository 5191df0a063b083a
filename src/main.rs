fn main() -> std::process::ExitCode {
    nimscope::run()
}
