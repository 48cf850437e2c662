//! Groups the faults of all the visits, and says how to reproduce each group.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::fault::{Fault, FaultKind};
use super::plan::Plan;
use super::run::Run;

/// One fault, however many visits had it, with the shortest script that shows it.
#[derive(Serialize)]
pub(super) struct Finding {
    #[serde(flatten)]
    pub fault: Fault,
    /// How often it happened.
    pub count: usize,
    pub visitor: String,
    pub seed: u64,
    pub script: String,
    /// Plays the script, once that is saved as `fault.txt`.
    pub command: String,
}

/// By kind, and the commonest of each kind first. Repeats matter least, and go last.
pub(super) fn findings(runs: &[Run], plan: &Plan) -> Vec<Finding> {
    let mut groups: BTreeMap<(FaultKind, &str), Vec<(&Run, &Fault)>> = BTreeMap::new();
    for run in runs {
        for fault in &run.faults {
            let key = (fault.kind, fault.place.as_str());
            groups.entry(key).or_default().push((run, fault));
        }
    }
    let mut findings: Vec<Finding> = groups
        .values()
        .filter_map(|group| finding_of(group, plan))
        .collect();
    findings.sort_by_key(|finding| {
        let kind = finding.fault.kind;
        (kind == FaultKind::Repeat, kind, Reverse(finding.count))
    });
    findings
}

fn finding_of(group: &[(&Run, &Fault)], plan: &Plan) -> Option<Finding> {
    let &(run, fault) = group.iter().min_by_key(|(run, _)| run.script.len())?;
    Some(Finding {
        fault: fault.clone(),
        count: group.len(),
        visitor: run.visitor.clone(),
        seed: run.seed,
        script: run.script.clone(),
        command: replay_command(run, plan),
    })
}

fn replay_command(run: &Run, plan: &Plan) -> String {
    let story = shell_quoted(plan.story);
    let mut command = format!("nightcap run fault.txt --story {story} --seed {}", run.seed);
    if let Some(minutes) = plan.minutes {
        command += &format!(" --minutes {minutes}");
    }
    format!("{command} --role {} --transcript", run.role.word())
}

fn shell_quoted(text: &str) -> String {
    let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "_-./".contains(sign);
    if text.chars().all(is_plain) {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_quoted_only_if_a_shell_would_misread_it() {
        assert_eq!(shell_quoted("./my_story-2"), "./my_story-2");
        assert_eq!(shell_quoted("Ana's story"), r"'Ana'\''s story'");
    }
}
