//! Sorts remarks into groups that mean much the same.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;

use crate::models::embedding::{Embedding, cosine};
use crate::models::minilm::MiniLm;
use crate::models::pair_reader::as_spoken;

/// A remark joins a group whose first member is at least this near.
const ALIKE_COSINE: f32 = 0.62;

/// Wordings, each with how often it came, the commonest first.
pub type Wordings<'a> = Vec<(&'a str, usize)>;

/// The remarks that are the same but for capitals and punctuation.
struct Tally<'a> {
    plain: String,
    first_wording: &'a str,
    count: usize,
}

/// Each group forms round its commonest wording. Without a model, only the same words are grouped.
pub fn group_by_meaning<'a>(
    remarks: &'a [String],
    model: Option<&MiniLm>,
) -> Result<Vec<Wordings<'a>>> {
    let mut leaders: Vec<Embedding> = Vec::new();
    let mut groups: Vec<Wordings> = Vec::new();
    for tally in commonest_first(remarks) {
        let wording = (tally.first_wording, tally.count);
        if let Some(model) = model {
            let embedding = model.embed(&tally.plain)?;
            if let Some(group) = nearest_alike(&leaders, &embedding) {
                groups[group].push(wording);
                continue;
            }
            leaders.push(embedding);
        }
        groups.push(vec![wording]);
    }
    Ok(groups)
}

fn commonest_first(remarks: &[String]) -> Vec<Tally<'_>> {
    let mut by_plain: BTreeMap<String, Tally> = BTreeMap::new();
    for remark in remarks {
        let new_tally = |plain: &String| Tally {
            plain: plain.clone(),
            first_wording: remark,
            count: 0,
        };
        let tally = by_plain
            .entry(as_spoken(remark))
            .or_insert_with_key(new_tally);
        tally.count += 1;
    }
    let mut tallies: Vec<Tally> = by_plain.into_values().collect();
    tallies.sort_by_key(|tally| Reverse(tally.count));
    tallies
}

/// The index of the nearest leader, if it is near enough.
fn nearest_alike(leaders: &[Embedding], embedding: &Embedding) -> Option<usize> {
    let cosines = leaders.iter().map(|leader| cosine(leader, embedding));
    let (index, nearest) = cosines
        .enumerate()
        .max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    (nearest >= ALIKE_COSINE).then_some(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_model_only_the_same_words_are_grouped() {
        let remarks = ["A sofa", "Nice sofa!", "nice, sofa"].map(String::from);
        let groups = group_by_meaning(&remarks, None).unwrap();
        assert_eq!(groups, [[("Nice sofa!", 2)], [("A sofa", 1)]]);
    }
}
