//! Ctrl-C, for the commands that start programs.

use crate::run::CancelToken;

/// Makes Ctrl-C and termination signals cancel the token, so that a command can tidy up before this
/// process ends. A process has one handler, so only the first call has any effect.
pub(super) fn cancel_on_signal() -> CancelToken {
    let cancel = CancelToken::default();
    let on_signal = cancel.clone();
    // If no handler can be set, a signal still ends the process, only without tidying up.
    let _ = ctrlc::set_handler(move || on_signal.cancel());
    cancel
}
