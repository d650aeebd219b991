//! Imports point one way: no modules side by side in src/ use each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// For each module, by its path, the modules beside it that it or its children use.
type Uses = BTreeMap<Vec<String>, BTreeSet<Vec<String>>>;

fn read_module(path: &Path, module: &[String], uses: &mut Uses) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            let name = entry.file_stem().unwrap().to_str().unwrap().to_owned();
            let inner = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
            read_module(&entry, &inner, uses);
        }
        return;
    }
    for used in paths_in(&fs::read_to_string(path).unwrap(), module) {
        if let Some(depth) = module.iter().zip(&used).position(|(own, other)| own != other) {
            uses.entry(module[..=depth].to_vec()).or_default().insert(used[..=depth].to_vec());
        }
    }
}

/// Every path in a module's code that starts at `crate` or `super`, in full.
fn paths_in(source: &str, module: &[String]) -> Vec<Vec<String>> {
    let code: Vec<&str> = source.lines().map(|line| line.split("//").next().unwrap()).collect();
    let (code, mut paths) = (code.join("\n"), Vec::new());
    for start in ["crate::", "super::"] {
        for (index, _) in code.match_indices(start) {
            if !code[..index].ends_with(|last| last == ':' || is_in_name(last)) {
                let root = if start == "crate::" { &[] } else { module };
                read_tree(&code[index..], root.to_vec(), &mut paths);
            }
        }
    }
    paths
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Reads `a::b` or `a::{b, c::{d, e}}`, and returns the text that follows.
fn read_tree<'a>(text: &'a str, mut path: Vec<String>, paths: &mut Vec<Vec<String>>) -> &'a str {
    let mut text = text.trim_start();
    if text.starts_with('{') {
        while !text.starts_with('}') {
            let rest = read_tree(&text[1..], path.clone(), paths);
            text = &rest[rest.find([',', '}']).unwrap()..];
        }
        return &text[1..];
    }
    let (name, rest) = text.split_at(text.find(|letter| !is_in_name(letter)).unwrap());
    match name {
        "" => return rest,
        "crate" | "self" => {}
        "super" => drop(path.pop()),
        _ => path.push(name.into()),
    }
    match rest.strip_prefix("::") {
        Some(rest) if !rest.starts_with(['*', '<']) => read_tree(rest, path, paths),
        _ => {
            paths.push(path);
            rest.strip_prefix("::").unwrap_or(rest)
        }
    }
}

#[test]
fn every_form_of_import_is_read() {
    let source = "pub use crate::a::A;
        use crate::{b, c::{self, C as D},
            d::*,
        };
        fn f() { crate::e::run::<u8>(super::f::F, super::super::g::G) } // crate::h";
    let paths = paths_in(source, &["outer".into(), "own".into()]);
    let paths: Vec<String> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["a::A", "b", "c", "c::C", "d", "e::run", "outer::f::F", "g::G"]);
}

#[test]
fn imports_point_one_way() {
    let mut uses = Uses::new();
    read_module(Path::new("src"), &[], &mut uses);
    assert!(uses[&vec!["engine".to_owned()]].contains(&vec!["contact".to_owned()]));
    // Taking away each module that uses none of those left ends with just the circles and their users.
    while let Some((module, _)) =
        uses.iter().find(|(_, used)| !used.iter().any(|u| uses.contains_key(u)))
    {
        uses.remove(&module.clone());
    }
    assert!(uses.is_empty(), "there is a circle among {:?}", uses.keys());
}
