//! How a flight reads: warnings, near misses and instruments.
