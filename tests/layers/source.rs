//! Reads which paths each module of a crate names. It works on tokens, so it sees into macros too.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Default)]
pub struct Module {
    /// From the crate's root, whose own is empty.
    pub path: Vec<String>,
    pub file: PathBuf,
    /// Those of more than one segment, and all that are imported, as they are written.
    pub mentions: Vec<Vec<String>>,
    /// What each `use` brings into scope, and from where.
    pub imports: BTreeMap<String, Vec<String>>,
    /// The names of its items and its child modules.
    pub items: BTreeSet<String>,
    pub macros: BTreeSet<String>,
}

/// The modules of the crate whose `lib.rs` is in `folder`, root first, without code that is only for tests.
pub fn modules(folder: &Path) -> Vec<Module> {
    let mut modules = Vec::new();
    read_file(&folder.join("lib.rs"), folder, Vec::new(), &mut modules);
    modules.reverse();
    modules
}

/// `folder` is where its children's files are.
fn read_file(file: &Path, folder: &Path, path: Vec<String>, all: &mut Vec<Module>) {
    let text = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let tokens = text.parse().unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    read_module(tokens, folder, Module { path, file: file.into(), ..Module::default() }, all);
}

fn read_module(tokens: TokenStream, folder: &Path, mut module: Module, all: &mut Vec<Module>) {
    scan(tokens, folder, &mut module, all);
    all.push(module);
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}

fn braces(token: Option<&TokenTree>) -> Option<TokenStream> {
    match token {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => Some(group.stream()),
        _ => None,
    }
}

fn scan(tokens: TokenStream, folder: &Path, module: &mut Module, all: &mut Vec<Module>) {
    let tokens = Vec::from_iter(tokens);
    let mut rest = &tokens[..];
    while let [token, after @ ..] = rest {
        rest = after;
        match (token, after.first()) {
            (TokenTree::Group(group), _) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                let ends =
                    |token| is(Some(token), ";") || is(Some(token), ",") || braces(Some(token)).is_some();
                rest = &after[after.iter().position(ends).map_or(after.len(), |end| end + 1)..];
            }
            (TokenTree::Group(group), _) => scan(group.stream(), folder, module, all),
            (TokenTree::Ident(word), Some(TokenTree::Ident(name))) if word == "mod" => {
                let name = name.to_string();
                let (inner, path) =
                    (folder.join(&name), [&module.path[..], std::slice::from_ref(&name)].concat());
                if let Some(body) = braces(after.get(1)) {
                    let child = Module { path, file: module.file.clone(), ..Module::default() };
                    read_module(body, &inner, child, all);
                } else {
                    let alone = inner.with_extension("rs");
                    read_file(&if alone.exists() { alone } else { inner.join("mod.rs") }, &inner, path, all);
                }
                module.items.insert(name);
                rest = &after[2..];
            }
            (TokenTree::Ident(word), _) if word == "use" => {
                for (name, path) in tree(&mut rest, Vec::new()) {
                    module.imports.insert(name, path.clone());
                    module.mentions.push(path);
                }
            }
            (TokenTree::Ident(word), _) if word == "macro_rules" => {
                module.macros.extend(after.get(1).map(TokenTree::to_string));
            }
            (TokenTree::Ident(word), Some(TokenTree::Ident(name)))
                if ["struct", "enum", "trait", "type", "fn", "const", "static"]
                    .iter()
                    .any(|item| word == item) =>
            {
                module.items.insert(name.to_string());
            }
            (TokenTree::Ident(first), _) if is(after.first(), ":") && is(after.get(1), ":") => {
                rest = &after[2..];
                module
                    .mentions
                    .extend(tree(&mut rest, vec![first.to_string()]).into_iter().map(|(_, path)| path));
            }
            _ => {}
        }
    }
}

/// Takes a path such as `a::{b, c as d}` from the front of `tokens`, and gives each name with its whole path.
fn tree(tokens: &mut &[TokenTree], mut path: Vec<String>) -> Vec<(String, Vec<String>)> {
    loop {
        if let Some(branches) = braces(tokens.first()) {
            *tokens = &tokens[1..];
            let branches = Vec::from_iter(branches);
            let branches = branches.split(|token| is(Some(token), ",")).filter(|branch| !branch.is_empty());
            return branches.flat_map(|mut branch| tree(&mut branch, path.clone())).collect();
        }
        if matches!(tokens.first(), Some(TokenTree::Ident(_))) || is(tokens.first(), "*") {
            if path.is_empty() || !is(tokens.first(), "self") {
                path.push(tokens[0].to_string());
            }
            *tokens = &tokens[1..];
        }
        if !(is(tokens.first(), ":") && is(tokens.get(1), ":")) {
            let alias = tokens.get(1).filter(|_| is(tokens.first(), "as")).map(TokenTree::to_string);
            return Vec::from_iter(alias.or(path.last().cloned()).map(|name| (name, path)));
        }
        *tokens = &tokens[2..];
    }
}
