//! Data that follows from the rules alone, and so is worth making only once in a process.

use std::sync::OnceLock;

use super::Rules;

/// One `T` for each rule set, made when it is first asked for. It is meant for a `static`.
pub(crate) struct OncePerRules<T>([OnceLock<T>; Rules::ALL.len()]);

impl<T> OncePerRules<T> {
    pub(crate) const fn new() -> Self {
        Self([const { OnceLock::new() }; Rules::ALL.len()])
    }

    pub(crate) fn get_or_init(&self, rules: Rules, make: impl FnOnce() -> T) -> &T {
        self.0[rules as usize].get_or_init(make)
    }
}
