//! Small screens that lie over another to tell, ask or wait.

mod answer;
pub mod message;
mod question;
pub mod waiting;

pub use self::{
    answer::Answer,
    message::Dialog,
    question::{Question, QuestionScreen},
    waiting::{Wait, WaitingScreen},
};
