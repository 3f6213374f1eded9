//! The loops and maps of named ops.

use terrace_ir::prelude::*;

use crate::IteratorType;

/// How a named op indexes its operands.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Indexing {
    /// It has a parallel loop for each dimension of the init, and uses the same place in all operands but scalars.
    Pointwise,
    /// `"mnk: mk, kn -> mn"` gives a letter to each loop, and then the subscripts of the inputs and of the init.
    ///
    /// A scalar has none. `w+W` is a window's: `w * stride + W * dilation`. Loops that the init lacks are reductions.
    Table(&'static str),
    /// It must have the property `indexing_maps`.
    Given,
}

/// The parts of an [`Indexing::Table`].
pub(crate) struct Table {
    loops: &'static [u8],
    inputs: &'static [u8],
    init: &'static [u8],
}

impl Table {
    pub(crate) fn new(text: &'static str) -> Self {
        let mut parts = text.as_bytes().split(|letter| matches!(letter, b':' | b'>'));
        let [loops, inputs, init] = [(); 3].map(|()| parts.next().expect("a table has three parts"));
        Self { loops, inputs, init }
    }

    pub(crate) fn iterator_types(&self) -> List<IteratorType> {
        self.loops.iter().map(|letter| kind_of_loop(self.init.contains(letter))).collect()
    }

    pub(crate) fn maps(&self, cx: &Context, strides: &[i64], dilations: &[i64]) -> List<AffineMapAttr> {
        let operands = self.inputs.split(|&letter| letter == b',').chain([self.init]);
        operands.map(|subscripts| AffineMapAttr::get(cx, self.map(subscripts, strides, dilations))).collect()
    }

    fn map(&self, mut subscripts: &[u8], strides: &[i64], dilations: &[i64]) -> AffineMap {
        let dim = |letter| self.loops.iter().position(|each| each == letter).map(AffineExpr::Dim);
        let mut steps = [strides, dilations].map(<[i64]>::iter);
        let mut results = List::new();
        while let [letter, rest @ ..] = subscripts {
            subscripts = rest;
            if let [b'+', tap, rest @ ..] = subscripts {
                subscripts = rest;
                let [stride, dilation] = steps.each_mut().map(|steps| steps.next().copied().unwrap_or(1));
                results.extend(dim(letter).zip(dim(tap)).map(|(start, tap)| start * stride + tap * dilation));
            } else {
                results.extend(dim(letter));
            }
        }
        AffineMap::new(self.loops.len(), 0, results)
    }
}

fn kind_of_loop(indexes_init: bool) -> IteratorType {
    if indexes_init { IteratorType::Parallel } else { IteratorType::Reduction }
}

/// The loops of an op whose init has the indexing map `map`.
pub(crate) fn loops_of_output(map: &AffineMap) -> List<IteratorType> {
    map.result_positions().iter().map(|position| kind_of_loop(position.is_some())).collect()
}
