//! Messages to and from JavaScript, whose end is `web/src/channel.js`.
//!
//! JavaScript keeps a queue of parts, each of which is JSON or plain bytes. It fills that before it
//! calls a function, and may add to it in reply to a message.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "channel")]
unsafe extern "C" {
    /// The size of the first part in the queue.
    safe fn next_size() -> usize;
    /// Moves that part to `start`, where there must be room for it.
    fn take_next(start: *mut u8);
    fn deliver(start: *const u8, size: usize);
}

pub(super) fn receive_bytes() -> Vec<u8> {
    let mut bytes = vec![0; next_size()];
    // SAFETY: The vector has the size of the part, and nothing runs between the two calls.
    unsafe { take_next(bytes.as_mut_ptr()) };
    bytes
}

pub(super) fn receive<T: DeserializeOwned>() -> T {
    serde_json::from_slice(&receive_bytes()).expect("the script was built with this module")
}

pub(super) fn send(message: &impl Serialize) {
    let json = serde_json::to_vec(message).expect("messages have only string keys");
    // SAFETY: These are the bounds of the vector, which is only read, and only during the call.
    unsafe { deliver(json.as_ptr(), json.len()) };
}
