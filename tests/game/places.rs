//! How each sector looks.
