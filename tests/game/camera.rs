//! What the camera shows.
