//! Requests that are under way at the same time.
