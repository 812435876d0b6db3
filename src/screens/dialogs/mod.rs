//! Small screens that lie over another to tell, ask or wait.

pub mod message;
pub mod question;
pub mod waiting;
