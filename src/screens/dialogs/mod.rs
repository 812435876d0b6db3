//! Small screens that lie over another to tell, ask or wait.

mod answer;
pub mod message;
// REMOVE-AFTER-PORT
pub mod question;
mod text_question;
pub mod waiting;

pub use self::{
    answer::Answer,
    message::Dialog,
    text_question::{Question, QuestionScreen},
    waiting::{Wait, WaitingScreen},
};
