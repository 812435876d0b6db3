//! The structure that the compiler doesn't enforce: imports run one way within each crate, and only
//! the shell names the server or macroquad.

mod source;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fs,
    path::{Path, PathBuf},
};

use self::source::Module;

/// What is declared in a crate's root counts as one more module.
const ROOT: &str = "lib.rs";
const SHELL: [&str; 3] = ["cli", "hosting", "platform"];
const ONLY_FOR_THE_SHELL: [&str; 3] = ["server", "macroquad", "miniquad"];

/// For each top module, the others that it uses, each with one place where it does.
type Graph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, String>>;

fn top(module: &Module) -> &str {
    module.path.first().map_or(ROOT, String::as_str)
}

/// The top module that a path in `from` leads into, or `None` if it leaves the crate or starts from a local name.
fn resolve<'a>(modules: &'a [Module], from: &Module, path: &[String]) -> Option<&'a str> {
    let root = &modules[0];
    let ups = path.iter().take_while(|segment| *segment == "super").count();
    let name = match path[0].as_str() {
        "crate" => path.get(1)?,
        "self" => from.path.first().or(path.get(1))?,
        "super" => from.path[..from.path.len() - ups].first().or(path.get(ups))?,
        first if from.path.is_empty() && root.items.contains(first) => &path[0],
        _ => return None,
    };
    if let Some(module) = modules.iter().find(|module| top(module) == name) {
        Some(top(module))
    } else if name == "*" || root.items.contains(name) {
        Some(ROOT)
    } else if let Some(source) = root.imports.get(name) {
        resolve(modules, root, source)
    } else {
        // It is an exported macro, or comes through a glob.
        let declares = |module: &&Module| module.macros.contains(name) || module.items.contains(name);
        modules.iter().filter(declares).min_by_key(|module| module.path.len()).map(top)
    }
}

fn graph(modules: &[Module]) -> Graph<'_> {
    let mut graph = Graph::new();
    for module in modules {
        for path in &module.mentions {
            if let Some(used) = resolve(modules, module, path).filter(|&used| used != top(module)) {
                let place = || format!("{} names {}", module.file.display(), path.join("::"));
                graph.entry(top(module)).or_default().entry(used).or_insert_with(place);
            }
        }
    }
    graph
}

/// The shortest way from a module back to itself.
fn cycle_through<'a>(graph: &Graph<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(way) = ways.pop_front() {
        for &next in graph.get(way[way.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                return Some(way);
            } else if seen.insert(next) {
                ways.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}

/// The first line of each lists its modules, and the rest say where each uses the next.
fn cycles(folder: &Path) -> BTreeSet<String> {
    let modules = source::modules(folder);
    let graph = graph(&modules);
    let describe = |mut cycle: Vec<&str>| {
        let first = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap();
        cycle.rotate_left(first);
        cycle.push(cycle[0]);
        let places: Vec<_> = cycle.windows(2).map(|pair| graph[pair[0]][pair[1]].as_str()).collect();
        format!("{}\n    {}", cycle.join(" → "), places.join("\n    "))
    };
    graph.keys().filter_map(|start| cycle_through(&graph, start)).map(describe).collect()
}

/// The files that name a crate which is only for the shell, outside the top modules that `may`.
fn trespassers(folder: &Path, may: &[&str]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for module in source::modules(folder).iter().filter(|module| !may.contains(&top(module))) {
        // One of the game's own modules may have the same name.
        let is_local = |name: &str| {
            module.items.contains(name) || module.imports.get(name).is_some_and(|path| path[0] != name)
        };
        for name in module.mentions.iter().map(|path| path[0].as_str()) {
            if ONLY_FOR_THE_SHELL.contains(&name) && !is_local(name) {
                found.insert(format!("{} names {name}", module.file.display()));
            }
        }
    }
    found
}

fn libraries() -> Vec<PathBuf> {
    let folders: Vec<_> =
        fs::read_dir("crates").unwrap().map(|entry| entry.unwrap().path().join("src")).collect();
    assert!(folders.contains(&Path::new("crates").join("sim").join("src")));
    folders
}

#[test]
fn no_crate_has_a_cycle_among_its_top_modules() {
    let found: Vec<_> = libraries().iter().chain([&"src".into()]).flat_map(|folder| cycles(folder)).collect();
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn only_the_shell_names_the_server_or_macroquad() {
    let mut found = Vec::from_iter(trespassers(Path::new("src"), &SHELL));
    found.extend(libraries().iter().flat_map(|folder| trespassers(folder, &[])));
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

fn example(lib: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lib.rs"), lib).unwrap();
    folder
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    let first_lines = |rest: &str| {
        let lib = example(&format!("mod a {{ pub struct A; use crate::b::B; }} {rest}"));
        Vec::from_iter(cycles(lib.path()).iter().map(|cycle| cycle.lines().next().unwrap().to_owned()))
    };
    for cyclic in [
        "mod b { use crate::{a::{self, A}}; }",
        "mod b { mod inner { use super::super::a::A; } }",
        "mod b { fn f() { println!(\"{:?}\", crate::a::A) } }",
        "mod b { use crate::Renamed; } pub use self::a::A as Renamed;",
        "mod b { use crate::A; } pub use a::*;",
    ] {
        assert_eq!(first_lines(cyclic), ["a → b → a"], "{cyclic}");
    }
    assert_eq!(first_lines("mod b { use crate::Whole; } struct Whole(a::A);"), ["a → b → lib.rs → a"]);
    for sound in [
        "mod b { mod a {} mod inner { use super::a; } } pub use a::A;",
        "mod b { /** [`crate::a`] */ pub(crate) const B: &str = \"crate::a\"; }",
        "mod b { #[cfg(test)] mod tests { use crate::a::A; } }",
    ] {
        assert_eq!(first_lines(sound), [""; 0], "{sound}");
    }
}

#[test]
fn a_trespass_is_told_from_a_module_of_the_same_name() {
    let count = |lib: &str| trespassers(example(lib).path(), &SHELL).len();
    assert_eq!(count("mod view { use macroquad::prelude::*; fn f() { server::open() } }"), 2);
    assert_eq!(count("mod cli { use server::Server; }"), 0);
    assert_eq!(
        count("mod screens { mod server {} mod title { use super::server; fn f() { server::open() } } }"),
        0
    );
}
