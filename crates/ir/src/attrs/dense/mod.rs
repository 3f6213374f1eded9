//! Attributes that hold many numbers: dense, sparse and resource elements, and dense arrays.

mod array;
mod blob;
mod element;
mod elements;
mod resource;
mod sparse;
#[cfg(test)]
mod tests;

pub use array::{DenseArray, DenseArrayAttr};
pub use blob::Blob;
pub use element::{Element, ElementLayout, NativeElement, ScalarKind};
pub use elements::{DenseElements, DenseElementsAttr};
pub use resource::{DenseResource, DenseResourceAttr, Resource, ResourceScope, Resources};
pub use sparse::{SparseElements, SparseElementsAttr};
