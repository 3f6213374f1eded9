//! Kinds of regions.

use crate::spec::{RegionConstraint, RegionKind};
use crate::{Ir, Region};

/// Every region.
pub enum AnyRegion {}

impl RegionKind for AnyRegion {
    const CONSTRAINT: &'static RegionConstraint =
        &RegionConstraint { summary: || "any region".into(), accepts: |_, _| true };
}

/// How many blocks `region` has, counting no further than one past `limit`.
fn count_blocks(region: Region, ir: &Ir, limit: usize) -> usize {
    region.blocks(ir).take(limit + 1).count()
}

/// Declares kinds of regions by how their number of blocks compares to `N`.
macro_rules! sized_regions {
    ($($(#[$doc:meta])* $name:ident: $compare:tt, $summary:literal;)*) => {$(
        $(#[$doc])*
        pub struct $name<const N: usize>;

        impl<const N: usize> RegionKind for $name<N> {
            const CONSTRAINT: &'static RegionConstraint = &RegionConstraint {
                summary: || format!($summary, N),
                accepts: |region, ir| count_blocks(region, ir, N) $compare N,
            };
        }
    )*};
}

sized_regions! {
    /// A region of exactly `N` blocks.
    SizedRegion: ==, "region with {} blocks";
    /// A region of at least `N` blocks.
    MinSizedRegion: >=, "region with at least {} blocks";
    /// A region of at most `N` blocks.
    MaxSizedRegion: <=, "region with at most {} blocks";
}

/// A region of exactly one block.
pub type SingleBlockRegion = SizedRegion<1>;
