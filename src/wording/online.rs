//! Servers, and what goes wrong with them.

use client::Online;
use protocol::Host;
use ui::Text;

/// For a sentence or a heading.
pub fn host(host: &Host) -> Text {
    Text::verbatim(host.name())
}

/// What is wrong with the server, as a sentence.
pub fn outage(online: &Online) -> Option<Text> {
    online.outage().map(Text::verbatim)
}

/// As a sentence, if it is one of the errors of the client or the protocol.
pub fn online_error(_error: &(dyn std::error::Error + 'static)) -> Option<Text> {
    None
}
