//! Prints `docs/reference.md`.

fn main() {
    print!("{}", duskwright_ide::reference_page());
}
