//! Loops.

use std::ops::Range;

use crate::{Dyn, Ir, List, Mixed, Op, Region, Result, Value, ensure, interface};

/// One dimension of a counted loop: `for variable in (lower..upper).step_by(step)`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct LoopDimension {
    /// The induction variable.
    pub variable: Value,
    /// Its first value, unless that takes more than a number or a value to say.
    pub lower: Option<Mixed>,
    /// The value that it stays below, likewise.
    pub upper: Option<Mixed>,
    /// How much it grows in each iteration.
    pub step: Mixed,
}

/// An op that runs its regions any number of times.
pub trait LoopLike {
    /// The regions that are repeated.
    fn loop_regions(&self, ir: &Ir) -> List<Region>;

    /// The dimensions of a counted loop, outermost first. Any other loop has none.
    fn dimensions(&self, _ir: &Ir) -> List<LoopDimension> {
        List::new()
    }

    /// Which operands are the first values of the loop-carried variables.
    fn init_operands(&self, _ir: &Ir) -> Range<usize> {
        0..0
    }

    /// The block arguments that are the loop-carried variables.
    fn carried_arguments(&self, _ir: &Ir) -> List<Value> {
        List::new()
    }

    /// Their values for the next iteration, if a terminator lists those.
    fn yielded_values(&self, _ir: &Ir) -> Option<List<Value>> {
        None
    }

    /// Their values after the last iteration, if those are results.
    fn carried_results(&self, _ir: &Ir) -> Option<List<Value>> {
        None
    }
}
interface!(dyn LoopLike for Op, verify_regions = verify_carried);

fn verify_carried(loop_like: Dyn<dyn LoopLike>, ir: &Ir) -> Result<()> {
    let op = Op::from(loop_like);
    let arguments = loop_like.carried_arguments(ir);
    let inits = loop_like.init_operands(ir).map(|position| op.operand(ir, position)).collect();
    let partners = [
        ("init", Some(inits)),
        ("yielded value", loop_like.yielded_values(ir)),
        ("loop result", loop_like.carried_results(ir)),
    ];
    for (what, values) in partners {
        let Some(values): Option<List<Value>> = values else { continue };
        let (found, expected) = (values.len(), arguments.len());
        ensure!(
            op,
            ir,
            found == expected,
            "has a different number of {what}s and region iter_args: {found} != {expected}"
        );
        for (position, (value, argument)) in values.iter().zip(&arguments).enumerate() {
            let (found, expected) = (value.ty(ir), argument.ty(ir));
            ensure!(
                op,
                ir,
                found == expected,
                "{what} #{position} and its region iter_arg have different type: '{}' != '{}'",
                found.display(ir),
                expected.display(ir)
            );
        }
    }
    Ok(())
}
