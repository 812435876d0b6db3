//! Declares a type for each English message, so that `t!` can check ids and arguments at compile time.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::Path};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Their messages are looked up by the ids in the game's data, which a test checks.
const NAMED_BY_DATA: [&str; 4] = ["achievements.ftl", "levels.ftl", "planets.ftl", "store.ftl"];

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` can't tell Cargo that a file was added to a folder that it embeds.
    for folder in ["levels", "ghosts", "rivals", "assets/locales"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let mut code = String::new();
    for file in fs::read_dir("assets/locales/en")? {
        let path = file?.path();
        if path.extension() != Some("ftl".as_ref()) || NAMED_BY_DATA.iter().any(|name| path.ends_with(name)) {
            continue;
        }
        let source = fs::read_to_string(&path)?;
        let resource = fluent_syntax::parser::parse_runtime(source.as_str()).map_err(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            format!("{}:{line}: {}", path.display(), errors[0])
        })?;
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let fields: String =
                message.value.iter().flat_map(variables).map(|name| format!("pub {name}: (),")).collect();
            writeln!(code, "pub struct {} {{ {fields} }}", message.id.name)?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let placeables = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(expression),
        PatternElement::TextElement { .. } => None,
    });
    let mut names = BTreeSet::new();
    for expression in placeables {
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
        }
    }
    names
}
