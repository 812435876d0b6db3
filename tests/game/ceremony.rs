//! What a finish and a new sector are greeted with.
