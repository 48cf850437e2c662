//! Lets the examples nearest to some words vote on their act: distance-weighted k nearest
//! neighbours.

use nightcap_drama::hearing::Example;

use super::reading::to_hundredths;

const MOST_VOTERS: usize = 9;
/// A voter whose cosine is this much below the nearest's counts for 1/e of it.
const VOTE_FALLOFF: f32 = 0.06;
/// Below this cosine, no example is near enough to win.
const LEAST_COSINE: f32 = 0.5;
/// How the winner's cosine and its share of the votes make up its confidence.
const COSINE_WEIGHT: f32 = 0.6;
const SHARE_WEIGHT: f32 = 0.25;
/// Always below the confidence that sets off an urgent mix-in.
const MOST_CONFIDENCE: f32 = 0.7;

/// An example, and how near it is to the words.
#[derive(Clone, Copy)]
pub(super) struct Voter<'a> {
    pub example: &'a Example,
    pub cosine: f32,
}

/// The nearest example of the meaning with the most votes.
pub(super) struct Winner<'a> {
    pub voter: Voter<'a>,
    pub confidence: f32,
}

/// `None` if the winner is too far off.
pub(super) fn vote(mut voters: Vec<Voter>) -> Option<Winner> {
    voters.sort_by(|one, other| other.cosine.total_cmp(&one.cosine));
    voters.truncate(MOST_VOTERS);
    let nearest = voters.first()?.cosine;
    let weight = |voter: &Voter| ((voter.cosine - nearest) / VOTE_FALLOFF).exp();
    let votes_for = |candidate: &Voter| -> f32 {
        let agrees = |voter: &&Voter| mean_the_same(voter.example, candidate.example);
        voters.iter().filter(agrees).map(weight).sum()
    };

    // Of equals `max_by` takes the last, which is then the nearest.
    let furthest_first = voters.iter().rev();
    let winner = furthest_first.max_by(|one, other| votes_for(one).total_cmp(&votes_for(other)))?;
    let all_votes: f32 = voters.iter().map(weight).sum();
    let share = votes_for(winner) / all_votes;
    let confidence = winner.cosine * COSINE_WEIGHT + share * SHARE_WEIGHT;
    (winner.cosine >= LEAST_COSINE).then_some(Winner {
        voter: *winner,
        confidence: to_hundredths(confidence.min(MOST_CONFIDENCE)),
    })
}

fn mean_the_same(one: &Example, other: &Example) -> bool {
    match (&one.act, &other.act) {
        (Some(one), Some(other)) => one.name == other.name && one.fields == other.fields,
        (None, None) => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::{Act, ActName, Location};

    use super::*;

    /// The winner's cosine and confidence.
    fn outcome(voters: &[(ActName, f32)]) -> Option<(f32, f32)> {
        let example_of = |name: &ActName| Example {
            text: String::new(),
            act: Some(Act::new(name.clone())),
            at: Location::of_file("test.story"),
        };
        let examples: Vec<Example> = voters.iter().map(|(name, _)| example_of(name)).collect();
        let pairs = examples.iter().zip(voters);
        let voters = pairs.map(|(example, &(_, cosine))| Voter { example, cosine });
        let winner = vote(voters.collect())?;
        Some((winner.voter.cosine, winner.confidence))
    }

    #[test]
    fn two_near_examples_outvote_the_nearest() {
        let voters = [
            (ActName::Joke, 0.70),
            (ActName::Thank, 0.68),
            (ActName::Thank, 0.69),
        ];
        assert_eq!(outcome(&voters), Some((0.69, 0.57)));
    }

    #[test]
    fn a_winner_must_be_near_and_is_never_certain() {
        assert_eq!(outcome(&[(ActName::Joke, 0.4)]), None);
        let exact = outcome(&[(ActName::Joke, 1.0)]);
        assert_eq!(exact, Some((1.0, MOST_CONFIDENCE)));
    }
}
