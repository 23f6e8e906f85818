//! What JavaScript can call. Each function takes its arguments from the channel, and answers on it.

// SAFETY: No other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn monodomino_answer() {
    super::page::serve();
}

// SAFETY: No other symbol has this name.
#[cfg(feature = "web-judge")]
#[unsafe(no_mangle)]
extern "C" fn monodomino_check() {
    super::judge::serve();
}
