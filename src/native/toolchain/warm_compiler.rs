//! A compiler that stays up for all that is built after the solution itself.

use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;

use super::hosts::{Hosts, Pool};
use super::installation::Installation;
use crate::languages::Language;
use crate::native::process::{Host, Invocation, Scratch};
use crate::run::{CancelToken, Limits, Outcome, Result};

/// It is started when it is first used. To wait for its turn is quicker than to start another.
pub(super) struct WarmCompiler(Mutex<Hosts>);

impl WarmCompiler {
    /// There is none unless the language has one, and the runtime is the compiler's own.
    pub(super) fn new(
        language: &Language,
        installation: &Installation,
        scratch: &Arc<Scratch>,
    ) -> Option<Self> {
        let warm = language.instrumentation.as_ref()?.warm_compiler.as_ref()?;
        let runtime = installation.runtime.as_ref();
        let runtime =
            runtime.filter(|runtime| runtime.parent() == installation.compiler.parent())?;
        let folder = scratch.path().join("compiler");
        Scratch::write(&folder, [warm.file]).ok()?;
        let args = warm.args.iter().map(Into::into).chain([folder.join(warm.file.0).into()]);
        let pool =
            Pool::new(installation.call_plainly(runtime, args.collect()), Arc::clone(scratch));
        Some(Self(Mutex::new(Hosts::new(pool, String::new()))))
    }

    /// What `cold` would give in `folder`. It is `None` if that has to be run after all.
    pub(super) fn run(
        &self,
        cold: &Invocation,
        folder: &Path,
        limits: Limits,
        cancel: &CancelToken,
    ) -> Result<Option<Outcome>> {
        let words = [folder.as_os_str()].into_iter().chain(cold.args.iter().map(AsRef::as_ref));
        let Some(lines) = words.map(|word| word.to_str()).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        self.0.lock().play(
            |invocation, folder| Host::start(invocation, folder, cancel),
            |host| host.play("", &lines.join("\n"), limits, cancel),
        )
    }
}
