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
    for line in fs::read_to_string(path).unwrap().lines().map(str::trim) {
        let (root, rest) = match line.split_once("::") {
            Some(("use crate", rest)) => (&module[..0], rest),
            Some(("use super", rest)) => (&module[..module.len() - 1], rest),
            _ => continue,
        };
        let names = rest.trim_end_matches(';').split("::").map(String::from);
        let used: Vec<String> = root.iter().cloned().chain(names).collect();
        if let Some(depth) = module.iter().zip(&used).position(|(own, other)| own != other) {
            uses.entry(module[..=depth].to_vec()).or_default().insert(used[..=depth].to_vec());
        }
    }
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
