//! Cutting bytes short without leaving half a character.

/// At most the last `most` bytes, starting at a nearby place that is sure to begin a character.
///
/// Half a character at the start would rule out the true encoding for all that follows.
pub(crate) fn tail(bytes: &[u8], most: usize) -> &[u8] {
    const NEARBY: usize = 256;
    let Some(cut @ 1..) = bytes.len().checked_sub(most) else { return bytes };
    let tail = &bytes[cut..];
    // An ASCII byte is such a place in UTF-8 and CP949 alike. Only UTF-8 has others to offer.
    let ascii = tail.iter().take(NEARBY).position(u8::is_ascii);
    &tail[ascii.or_else(|| tail.iter().position(|byte| byte.leading_ones() != 1)).unwrap_or(0)..]
}
