//! Sizes, offsets and strides of which some are known when compiling, and others only when running.

use crate::{DYNAMIC, Delimiter, Folded, IntegerAttr, Ir, List, OpParser, OpPrinter, ParseLists, PrintLists, Result};
use crate::{Op, Unresolved, Value, ensure};

/// An index that is a number or a value.
///
/// An op stores a list of them as two fields: the numbers, with [`DYNAMIC`] for each value, and the values.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Mixed {
    /// Known when compiling.
    Static(i64),
    /// Known when running.
    Dynamic(Value),
}

impl From<i64> for Mixed {
    fn from(number: i64) -> Self {
        Self::Static(number)
    }
}

impl From<Value> for Mixed {
    fn from(value: Value) -> Self {
        Self::Dynamic(value)
    }
}

impl Mixed {
    /// The list that an op stores as `numbers` and `values`.
    pub fn join(numbers: &[i64], values: &[Value]) -> List<Self> {
        let mut values = values.iter().copied().map(Self::Dynamic);
        numbers
            .iter()
            .filter_map(|&number| if number == DYNAMIC { values.next() } else { Some(number.into()) })
            .collect()
    }

    /// The numbers and the values as which an op stores `list`.
    pub fn split(list: &[Self]) -> (List<i64>, List<Value>) {
        (list.iter().map(|each| each.or_dynamic()).collect(), list.iter().filter_map(|each| each.value()).collect())
    }

    /// Checks that `op` has one of `values` for each of `numbers` that is dynamic. `what` names them, as in "size".
    pub fn verify(op: impl Into<Op>, ir: &Ir, what: &str, numbers: &[i64], values: &[Value]) -> Result<()> {
        let (op, expected, found) =
            (op.into(), numbers.iter().filter(|&&number| number == DYNAMIC).count(), values.len());
        ensure!(op, ir, expected == found, "expected {expected} dynamic {what} values, but found {found}");
        Ok(())
    }

    /// The number, or [`DYNAMIC`] for a value.
    pub fn or_dynamic(self) -> i64 {
        if let Self::Static(number) = self { number } else { DYNAMIC }
    }

    /// The value, if this is one.
    pub fn value(self) -> Option<Value> {
        if let Self::Dynamic(value) = self { Some(value) } else { None }
    }

    /// The number, also if this is a constant value.
    pub fn constant(self, ir: &Ir) -> Option<i64> {
        match self {
            Self::Static(number) => Some(number),
            Self::Dynamic(value) => value.constant_i64(ir),
        }
    }

    /// This as a number, if it is a constant value that a list can store as one.
    #[must_use]
    pub fn folded(self, ir: &Ir) -> Self {
        self.constant(ir).filter(|&number| number != DYNAMIC).map_or(self, Self::Static)
    }

    /// Whether both are the same value or the same number.
    pub fn is_same(self, ir: &Ir, other: Self) -> bool {
        self.folded(ir) == other.folded(ir)
    }

    /// This as the fold of an op whose result is an index.
    pub fn into_fold(self, ir: &Ir) -> Folded {
        match self {
            Self::Static(number) => Folded::Constant(IntegerAttr::index(ir, number).into()),
            Self::Dynamic(value) => Folded::Value(value),
        }
    }
}

/// Declares a directive for lists of [`Mixed`] between one kind of brackets.
macro_rules! index_list {
    ($(#[$doc:meta])* $name:ident, $delimiter:expr) => {
        $(#[$doc])*
        pub struct $name;

        impl $name {
            /// Reads the list.
            pub fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, List<i64>)> {
                parse_list(p, $delimiter)
            }

            /// Writes the list.
            pub fn print(p: &mut OpPrinter, values: &[Value], numbers: &[i64]) {
                p.str($delimiter.open()).mixed_list(&Mixed::join(numbers, values)).str($delimiter.close());
            }
        }
    };
}

index_list!(
    /// The directive `custom<IndexList>($values, $numbers)`: `[%a, 4, %b]`.
    IndexList,
    Delimiter::Square
);
index_list!(
    /// The directive `custom<ParenIndexList>($values, $numbers)`: `(%a, 4, %b)`.
    ParenIndexList,
    Delimiter::Paren
);

fn parse_list(p: &mut OpParser, delimiter: Delimiter) -> Result<(List<Unresolved>, List<i64>)> {
    let mut values = List::new();
    let numbers = p.delimited(delimiter, |p| {
        if let Some(value) = p.optional_operand()? {
            values.push(value);
            return Ok(DYNAMIC);
        }
        let start = p.token();
        match p.optional_integer()? {
            Some(DYNAMIC) => {
                Err(p.error_at(start, "this number is reserved: it marks what is only known when running"))
            }
            number => number.ok_or_else(|| p.expected_here("SSA value or integer")),
        }
    })?;
    Ok((values, numbers))
}

impl OpPrinter<'_> {
    /// Writes numbers and values with commas between them.
    pub fn mixed_list(&mut self, list: &[Mixed]) -> &mut Self {
        self.separated(list, |p, each| match *each {
            Mixed::Static(number) => _ = p.int(number),
            Mixed::Dynamic(value) => _ = p.value(value),
        })
    }
}
