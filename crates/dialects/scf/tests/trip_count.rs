//! A trip count is what counting gives.

use terrace_ir::prelude::*;
use terrace_scf::eval::trip_count;

#[test]
fn every_loop_of_five_bits() {
    let bits = |number: i64| ApInt::from_i64(64, number).trunc(5);
    for (signed, range) in [(true, -16..16), (false, 0..32)] {
        for (lower, upper) in range.clone().flat_map(|lower| range.clone().map(move |upper| (lower, upper))) {
            for step in range.clone() {
                let counted = match step {
                    1.. => Some((lower..upper).step_by(step as usize).count() as u64),
                    _ => (upper <= lower).then_some(0),
                };
                let computed = trip_count(&bits(lower), &bits(upper), &bits(step), signed);
                assert_eq!(computed.and_then(|count| count.to_u64()), counted, "{lower} to {upper} step {step}");
            }
        }
    }
}
