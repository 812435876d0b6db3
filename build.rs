fn main() {
    // `include_dir!` can't tell Cargo that a file was added to a folder that it embeds.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=ghosts");
    println!("cargo::rerun-if-changed=rivals");
}
