//! The `external_resources` of a file: data for other tools, which is kept and written back.

use std::sync::{Mutex, PoisonError};

use crate::Name;

/// The value of an [`ExternalResource`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ExternalValue {
    /// `true` or `false`.
    Bool(bool),
    /// A string. One that starts with `0x` holds a blob, after four bytes of alignment.
    String(Name),
}

/// `group: { key: value }`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct ExternalResource {
    /// Whom it is for, such as `mlir_reproducer`.
    pub group: Name,
    /// Its name within the group.
    pub key: Name,
    /// The data.
    pub value: ExternalValue,
}

/// The external resources of a context, in the order in which they were added.
#[derive(Default)]
pub struct ExternalResources(Mutex<Vec<ExternalResource>>);

impl ExternalResources {
    /// Adds one.
    pub fn push(&self, resource: ExternalResource) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(resource);
    }

    /// All of them.
    pub fn to_vec(&self) -> Vec<ExternalResource> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
