//! Text on its way into a page.

/// Makes text safe inside an element or a quoted attribute.
pub(crate) fn as_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
