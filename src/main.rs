fn main() -> std::process::ExitCode {
    race_in_space::cli::run()
}
