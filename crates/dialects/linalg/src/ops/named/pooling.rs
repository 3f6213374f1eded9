//! The named ops that reduce each window of their first input. Only the shape of the second counts: it is the window's.
//!
//! Their loops have the letters that those of the convolutions have.

use terrace_ir::prelude::*;

use crate::{BinaryFn, PerDimension1, PerDimension2, PerDimension3};

named_ops! {
    windows = PerDimension1, [1];

    /// The sum of each window on a line, with the channels last.
    PoolingNwcSum("linalg.pooling_nwc_sum"): Pool(BinaryFn::Add), Table("nwcW: n w+W c, W -> nwc");
    /// The greatest element in each window on a line, with the channels last.
    PoolingNwcMax("linalg.pooling_nwc_max"): Pool(BinaryFn::MaxSigned), Table("nwcW: n w+W c, W -> nwc");
    /// The least element in each window on a line, with the channels last.
    PoolingNwcMin("linalg.pooling_nwc_min"): Pool(BinaryFn::MinSigned), Table("nwcW: n w+W c, W -> nwc");
    /// The greatest unsigned integer in each window on a line, with the channels last.
    PoolingNwcMaxUnsigned("linalg.pooling_nwc_max_unsigned"): Pool(BinaryFn::MaxUnsigned), Table("nwcW: n w+W c, W -> nwc");
    /// The least unsigned integer in each window on a line, with the channels last.
    PoolingNwcMinUnsigned("linalg.pooling_nwc_min_unsigned"): Pool(BinaryFn::MinUnsigned), Table("nwcW: n w+W c, W -> nwc");
    /// The sum of each window on a line, with the channels first.
    PoolingNcwSum("linalg.pooling_ncw_sum"): Pool(BinaryFn::Add), Table("ncwW: n c w+W, W -> ncw");
    /// The greatest element in each window on a line, with the channels first.
    PoolingNcwMax("linalg.pooling_ncw_max"): Pool(BinaryFn::MaxSigned), Table("ncwW: n c w+W, W -> ncw");
}

named_ops! {
    windows = PerDimension2, [1, 1];

    /// The sum of each window on an image, with the channels last.
    PoolingNhwcSum("linalg.pooling_nhwc_sum"): Pool(BinaryFn::Add), Table("nhwcHW: n h+H w+W c, HW -> nhwc");
    /// The greatest element in each window on an image, with the channels last.
    PoolingNhwcMax("linalg.pooling_nhwc_max"): Pool(BinaryFn::MaxSigned), Table("nhwcHW: n h+H w+W c, HW -> nhwc");
    /// The least element in each window on an image, with the channels last.
    PoolingNhwcMin("linalg.pooling_nhwc_min"): Pool(BinaryFn::MinSigned), Table("nhwcHW: n h+H w+W c, HW -> nhwc");
    /// The greatest unsigned integer in each window on an image, with the channels last.
    PoolingNhwcMaxUnsigned("linalg.pooling_nhwc_max_unsigned"): Pool(BinaryFn::MaxUnsigned), Table("nhwcHW: n h+H w+W c, HW -> nhwc");
    /// The least unsigned integer in each window on an image, with the channels last.
    PoolingNhwcMinUnsigned("linalg.pooling_nhwc_min_unsigned"): Pool(BinaryFn::MinUnsigned), Table("nhwcHW: n h+H w+W c, HW -> nhwc");
    /// The sum of each window on an image, with the channels first.
    PoolingNchwSum("linalg.pooling_nchw_sum"): Pool(BinaryFn::Add), Table("nchwHW: n c h+H w+W, HW -> nchw");
    /// The greatest element in each window on an image, with the channels first.
    PoolingNchwMax("linalg.pooling_nchw_max"): Pool(BinaryFn::MaxSigned), Table("nchwHW: n c h+H w+W, HW -> nchw");
}

named_ops! {
    windows = PerDimension3, [1, 1, 1];

    /// The sum of each window on a volume, with the channels last.
    PoolingNdhwcSum("linalg.pooling_ndhwc_sum"): Pool(BinaryFn::Add), Table("ndhwcDHW: n d+D h+H w+W c, DHW -> ndhwc");
    /// The greatest element in each window on a volume, with the channels last.
    PoolingNdhwcMax("linalg.pooling_ndhwc_max"): Pool(BinaryFn::MaxSigned), Table("ndhwcDHW: n d+D h+H w+W c, DHW -> ndhwc");
    /// The least element in each window on a volume, with the channels last.
    PoolingNdhwcMin("linalg.pooling_ndhwc_min"): Pool(BinaryFn::MinSigned), Table("ndhwcDHW: n d+D h+H w+W c, DHW -> ndhwc");
}
