//! Finds the modules that cannot be put in layers, because they import each other.

use std::collections::{BTreeMap, BTreeSet};

use crate::imports::{Import, Module};

/// The imports that lie on a cycle.
///
/// A module stands for all that is inside it, so `a::x -> b::y` and `b::z -> a::w` are a cycle of `a` and `b`.
pub fn on_cycles(imports: &BTreeSet<Import>) -> Vec<&Import> {
    let mut uses: BTreeMap<Layer, BTreeSet<Layer>> = BTreeMap::new();
    for import in imports {
        let (from, to) = layers_of(import);
        uses.entry(from).or_default().insert(to);
    }
    let is_on_cycle = |import: &&Import| {
        let (from, to) = layers_of(import);
        reaches(&uses, &to, &from)
    };
    imports.iter().filter(is_on_cycle).collect()
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Layer {
    parent: Module,
    /// `None` for the parent's own file.
    child: Option<String>,
}

/// The two ends of an import, as seen from the innermost module that holds both.
fn layers_of(import: &Import) -> (Layer, Layer) {
    let pairs = import.from.iter().zip(&import.to);
    let depth = pairs.take_while(|(from, to)| from == to).count();
    let layer = |module: &Module| Layer {
        parent: module[..depth].to_vec(),
        child: module.get(depth).cloned(),
    };
    (layer(&import.from), layer(&import.to))
}

fn reaches(uses: &BTreeMap<Layer, BTreeSet<Layer>>, start: &Layer, goal: &Layer) -> bool {
    let mut seen = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(layer) = waiting.pop() {
        if seen.insert(layer) {
            waiting.extend(uses.get(layer).into_iter().flatten());
        }
    }
    seen.contains(goal)
}
