//! A version vector: the steps that led to a version.

/// Steps that one tab took in a row. With no steps, it is where a history starts: a fact's digest,
/// or the trail of a record that had no clock.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub name: String,
    pub steps: u32,
}

/// The run with the latest step comes last.
#[derive(Clone, Debug, Default)]
pub struct Clock(Vec<Run>);

impl Run {
    /// Only trails differ in length, and a trail includes each of its prefixes.
    fn includes(&self, other: &Self) -> bool {
        self.steps >= other.steps && self.name.starts_with(&other.name)
    }
}

impl Clock {
    pub fn starting_at(name: String) -> Self {
        Self(vec![Run { name, steps: 0 }])
    }

    pub fn read(text: &str) -> Option<Self> {
        let run = |text: &str| {
            let (name, steps) = text.split_once('-').unwrap_or((text, "0"));
            Some(Run { name: name.into(), steps: steps.parse().ok()? })
        };
        text.split('.').map(run).collect::<Option<_>>().map(Self)
    }

    pub fn write(&self) -> String {
        let text = |Run { name, steps }: &Run| match steps {
            0 => name.clone(),
            _ => format!("{name}-{steps}"),
        };
        self.0.iter().map(text).collect::<Vec<_>>().join(".")
    }

    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    pub fn last_step(&self) -> Option<&Run> {
        self.0.last().filter(|run| run.steps > 0)
    }

    pub fn has(&self, run: &Run) -> bool {
        self.0.iter().any(|own| own.includes(run))
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|run| self.has(run))
    }

    pub fn is_after(&self, other: &Self) -> bool {
        self.includes(other) && !other.includes(self)
    }

    pub fn add(&mut self, run: &Run) {
        if !self.has(run) {
            self.0.retain(|own| !run.includes(own));
            self.0.push(run.clone());
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|run| self.add(run));
    }
}
