//! The user's programs: the one under test, and the helpers that they bring to test it with.

use std::cell::Cell;
use std::ffi::OsString;

use super::{
    Caps, Culprit, HelperFault, Phase, Program, Role, StressError, Subject, Verdict, Watch,
};

#[derive(Clone, Debug)]
pub struct Submission {
    pub subject: Subject,
    /// For the compiler of `subject`.
    pub flags: Vec<String>,
    pub reference: Option<Subject>,
    pub generator: Option<Subject>,
    pub caps: Caps,
}

/// A submission that is ready to run.
pub struct Built {
    pub program: Program,
    pub(super) reference: Option<Helper>,
    pub(super) generator: Option<Helper>,
    pub(super) caps: Caps,
}

/// A reference or a generator. It is trusted, so a fault of its own ends the work.
pub struct Helper {
    role: Role,
    name: String,
    program: Program,
    caps: Caps,
    has_answered: Cell<bool>,
}

impl Submission {
    /// `text` split into words, as a shell would quote them. `None` if a quotation is not closed.
    pub fn words(text: &str) -> Option<Vec<String>> {
        // On Windows a backslash separates folders and escapes nothing.
        shlex::split(&if cfg!(windows) { text.replace('\\', "\\\\") } else { text.to_owned() })
    }

    pub fn build(&self, watch: &Watch) -> Result<Built, StressError> {
        let helper = |role, subject: &Option<Subject>| {
            subject.as_ref().map(|it| Helper::build(role, it, self.caps, watch)).transpose()
        };
        Ok(Built {
            program: built(&self.subject, &self.flags, self.caps, watch)?,
            reference: helper(Role::Reference, &self.reference)?,
            generator: helper(Role::Generator, &self.generator)?,
            caps: self.caps,
        })
    }
}

impl Helper {
    const MOST_OUTPUT: usize = 256 << 20;

    pub fn build(
        role: Role,
        subject: &Subject,
        caps: Caps,
        watch: &Watch,
    ) -> Result<Self, StressError> {
        let name = match subject {
            Subject::Source(path) => path.display().to_string(),
            Subject::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        };
        let program =
            built(subject, &[], caps, watch).map_err(|error| blamed(role, &name, error))?;
        Ok(Self { role, name, program, caps, has_answered: Cell::new(false) })
    }

    /// What it prints, or `None` if it is too slow. A brute force is meant to be so on large inputs,
    /// so that is a fault only on its very first, and not if that `may_be_split`.
    pub(super) fn output(
        &self,
        arguments: &[u64],
        input: &str,
        may_be_split: bool,
        watch: &Watch,
    ) -> Result<Option<Vec<u8>>, StressError> {
        let arguments: Vec<String> = arguments.iter().map(u64::to_string).collect();
        let mut program = self.program.invocation(self.caps);
        program.words.extend(arguments.iter().map(OsString::from));
        let run = program.run(input.as_bytes(), self.caps, Self::MOST_OUTPUT, watch.flag());
        let run = run.map_err(|error| blamed(self.role, &self.name, error.into()))?;
        match run.fault.or(run.output.trim_ascii().is_empty().then_some(Verdict::Silence)) {
            None => {
                self.has_answered.set(true);
                Ok(Some(run.output))
            }
            Some(Verdict::Hang)
                if self.role == Role::Reference && (may_be_split || self.has_answered.get()) =>
            {
                Ok(None)
            }
            Some(verdict) => {
                let given = arguments.join(" ") + input;
                Err(self.blame(HelperFault::Verdict(verdict), &given, run.errors))
            }
        }
    }

    /// The input that a generator makes of `seed` and `size`.
    pub(super) fn input(&self, seed: u64, size: u64, watch: &Watch) -> Result<String, StressError> {
        let output = self.output(&[seed, size], "", false, watch)?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&output).into_owned())
    }

    pub(super) fn blame(&self, fault: HelperFault, given: &str, errors: String) -> StressError {
        let (role, name, given) = (self.role, self.name.clone(), given.to_owned());
        StressError::Helper(Box::new(Culprit { role, name, fault, given, errors }))
    }
}

fn built(
    subject: &Subject,
    flags: &[String],
    caps: Caps,
    watch: &Watch,
) -> Result<Program, StressError> {
    if matches!(subject, Subject::Source(_)) {
        watch.enter(Phase::Compiling);
    }
    Ok(Program::new(subject, flags, caps, watch.flag())?)
}

fn blamed(role: Role, name: &str, error: StressError) -> StressError {
    if matches!(error, StressError::Cancelled) {
        return error;
    }
    let (name, fault) = (name.to_owned(), HelperFault::StressError(error));
    let (given, errors) = Default::default();
    StressError::Helper(Box::new(Culprit { role, name, fault, given, errors }))
}

/// The seeds and sizes that a generator is given: a few seeds at each size, from 1 up to `most`,
/// and then the same again with new seeds.
pub(super) struct SizeSweep {
    seed: u64,
    size: u64,
    tried: u64,
    pub most: u64,
    pub laps: u64,
}

impl SizeSweep {
    const EACH: u64 = 3;

    pub fn new(seed: u64, most: u64) -> Self {
        Self { seed, size: 1, tried: 0, most, laps: 0 }
    }

    /// It fits an `int`, as generators take it to.
    pub fn seed(&mut self) -> u64 {
        let seed = self.seed % i32::MAX as u64;
        self.seed = seed + 1;
        seed
    }

    pub fn size(&mut self) -> u64 {
        if self.tried == Self::EACH {
            (self.size, self.tried) =
                (self.size.saturating_add(self.size / 8 + 1).min(self.most.max(self.size + 1)), 0);
        }
        if self.size > self.most {
            (self.size, self.tried, self.laps) = (1, 0, self.laps + 1);
        }
        self.tried += 1;
        self.size
    }
}
