//! Travelling between levels.
