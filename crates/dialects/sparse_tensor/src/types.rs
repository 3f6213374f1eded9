//! The types.

use terrace_ir::prelude::*;

use crate::syntax::LevelRange;
use crate::{EncodingAttr, syntax};

/// The sizes of a sparse tensor's levels, and how much of each buffer is in use.
#[type_def("sparse_tensor.storage_specifier", summary = "metadata", parse = syntax::parse_specifier, print = syntax::print_specifier)]
pub struct SpecifierType {
    encoding: EncodingAttr,
}

/// The stored coordinates of the levels from `start` up to `end`, under one parent.
#[type_def("sparse_tensor.iter_space", summary = "sparse iteration space")]
#[syntax("`<` $encoding `,` `lvls` `=` custom<LevelRange>($start, $end) `>`")]
pub struct IterSpaceType {
    encoding: EncodingAttr,
    start: i64,
    end: i64,
}

/// A place in an [`IterSpaceType`].
#[type_def("sparse_tensor.iterator", summary = "sparse iterator")]
#[syntax("`<` $encoding `,` `lvls` `=` custom<LevelRange>($start, $end) `>`")]
pub struct IteratorType {
    encoding: EncodingAttr,
    start: i64,
    end: i64,
}

impl IterSpaceType {
    /// The type of the iterators that run through it.
    pub fn iterator(self, cx: &Context) -> IteratorType {
        IteratorType::get(cx, self.encoding(cx), self.start(cx), self.end(cx))
    }

    /// How many levels it spans.
    pub fn rank(self, cx: &Context) -> usize {
        self.end(cx).abs_diff(self.start(cx)) as usize
    }
}
