//! The report that `doctor` prints.

use anyhow::Result;
use nightcap_setup::damage::Fault;

/// What was found out about one part of the machine.
pub enum Finding {
    /// It works, and this describes it.
    Ok(String),
    /// It does not, but Nightcap plays all the same.
    Note(Fault),
    /// Set-up has not done its job.
    Fail(Fault),
}

impl Finding {
    /// For a trial of something that Nightcap can do without.
    pub fn of_optional(trial: Result<String>, remedy: &str) -> Finding {
        match trial {
            Ok(description) => Finding::Ok(description),
            Err(error) => Finding::note(format!("{error:#}"), remedy),
        }
    }

    /// For a trial of something that Nightcap needs.
    pub fn of_required(trial: Result<String>, remedy: &str) -> Finding {
        match Finding::of_optional(trial, remedy) {
            Finding::Note(fault) => Finding::Fail(fault),
            finding => finding,
        }
    }

    /// A [`Finding::Note`].
    pub fn note(problem: String, remedy: &str) -> Finding {
        let remedy = remedy.to_owned();
        Finding::Note(Fault { problem, remedy })
    }
}

/// The findings in the order in which they are printed, each with the name of its part.
#[derive(Default)]
pub struct Report(Vec<(&'static str, Finding)>);

impl Report {
    /// A part may have several findings.
    pub fn add(&mut self, part: &'static str, finding: Finding) {
        self.0.push((part, finding));
    }

    /// Whether anything that Nightcap needs is lacking.
    pub fn has_failure(&self) -> bool {
        let mut findings = self.0.iter().map(|(_, finding)| finding);
        findings.any(|finding| matches!(finding, Finding::Fail(_)))
    }

    /// A line for each finding, and one more for each remedy.
    pub fn print(&self) {
        for (part, finding) in &self.0 {
            match finding {
                Finding::Ok(description) => println!("ok    {part}: {description}"),
                Finding::Note(fault) => print_fault("note", part, fault),
                Finding::Fail(fault) => print_fault("FAIL", part, fault),
            }
        }
    }
}

fn print_fault(label: &str, part: &str, fault: &Fault) {
    println!("{label}  {part}: {}\n      {}", fault.problem, fault.remedy);
}
