//! Castrale, a map and scenario editor for hex wargames.
//!
//! The modules are private: scripts use the command line, and programs call [`run`].

// TEMPORARY until every module has its callers.
#![allow(dead_code, unused_imports)]

mod art;
mod bundled;
mod compose;
mod edit;
mod export;
mod geom;
mod hex;
mod lang;
mod model;
mod rules;
mod scene;
