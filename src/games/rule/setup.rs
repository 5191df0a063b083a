//! What the user chose for a rule's game.

/// A rule as it was typed. It is kept even while it has a mistake, so that no typing is lost.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename = "Rule", deny_unknown_fields)]
pub struct RuleSetup {
    /// An octal code, a subtraction set, a name or a script.
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub misere: bool,
    /// A `guess` that holds wherever it was searched answers the parts that are beyond reach.
    #[serde(default)]
    pub trust_guess: bool,
    /// The last index of the table, if the user chose one.
    pub to: Option<u64>,
}

impl RuleSetup {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), misere: false, trust_guess: false, to: None }
    }
}

impl Default for RuleSetup {
    fn default() -> Self {
        Self::new("kayles")
    }
}
