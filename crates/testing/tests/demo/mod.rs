//! A dialect and some passes with just enough in them to test the framework.

mod ops;
mod passes;
