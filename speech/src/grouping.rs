//! Sorts remarks into groups that mean much the same.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;

use crate::models::minilm::{Embedding, MiniLm, cosine};
use crate::models::pair_reader::as_spoken;

/// A remark joins a group whose first member is at least this near.
const ALIKE: f32 = 0.62;

/// Wordings, each with how often it came, the commonest first.
pub type Wordings<'a> = Vec<(&'a str, usize)>;

/// Each group forms round its commonest wording. Without a model, only the same words are grouped.
pub fn group_by_meaning<'a>(
    remarks: &'a [String],
    model: Option<&MiniLm>,
) -> Result<Vec<Wordings<'a>>> {
    let mut counts: BTreeMap<String, (&str, usize)> = BTreeMap::new();
    for remark in remarks {
        counts.entry(as_spoken(remark)).or_insert((remark, 0)).1 += 1;
    }
    let mut wordings: Vec<_> = counts.into_iter().collect();
    wordings.sort_by_key(|(_, (_, count))| Reverse(*count));

    let mut leaders: Vec<Embedding> = Vec::new();
    let mut groups: Vec<Wordings> = Vec::new();
    for (plain, wording) in wordings {
        let embedding = model.map(|model| model.embed(&plain)).transpose()?;
        let nearness = embedding
            .iter()
            .flat_map(|own| leaders.iter().map(|leader| cosine(leader, own)));
        let nearest = nearness
            .enumerate()
            .max_by(|(_, one), (_, other)| one.total_cmp(other));
        if let Some((group, _)) = nearest.filter(|(_, nearness)| *nearness >= ALIKE) {
            groups[group].push(wording);
        } else {
            leaders.extend(embedding);
            groups.push(vec![wording]);
        }
    }
    Ok(groups)
}
