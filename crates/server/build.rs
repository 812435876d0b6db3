fn main() {
    // `migrate!` can't tell Cargo that a file was added to the folder that it embeds.
    println!("cargo::rerun-if-changed=migrations");
}
