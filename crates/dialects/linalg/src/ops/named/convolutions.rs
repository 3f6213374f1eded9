//! The named convolutions.
//!
//! Their loops are over the batch (`n`), groups (`g`), input channels (`c`), output channels (`f`), a channel's
//! multiples (`m`), the output's depth, height and width (`d`, `h`, `w`), and the filter's (`D`, `H`, `W`).

use terrace_ir::prelude::*;

use crate::{PerDimension1, PerDimension2, PerDimension3};

named_ops! {
    #[op()]
    struct _ {}

    /// Slides a filter along a line.
    Conv1D("linalg.conv_1d"): Product, Table("wW: w+W, W -> w");
    /// Slides a filter over a plane.
    Conv2D("linalg.conv_2d"): Product, Table("hwHW: h+H w+W, HW -> hw");
    /// Slides a filter through a volume.
    Conv3D("linalg.conv_3d"): Product, Table("dhwDHW: d+D h+H w+W, DHW -> dhw");
}

named_ops! {
    windows = PerDimension1, [1];

    /// Convolves lines whose channels come last.
    Conv1DNwcWcf("linalg.conv_1d_nwc_wcf"): Product, Table("nwfWc: n w+W c, Wcf -> nwf");
    /// Convolves lines whose channels come first.
    Conv1DNcwFcw("linalg.conv_1d_ncw_fcw"): Product, Table("nfwcW: n c w+W, fcW -> nfw");
    /// Convolves each channel of a line on its own, with the channels last.
    DepthwiseConv1DNwcWc("linalg.depthwise_conv_1d_nwc_wc"): Product, Table("nwcW: n w+W c, Wc -> nwc");
    /// Convolves each channel of a line on its own, with the channels first.
    DepthwiseConv1DNcwCw("linalg.depthwise_conv_1d_ncw_cw"): Product, Table("nwcW: n c w+W, cW -> ncw");
    /// Convolves each channel of a line with several filters of its own.
    DepthwiseConv1DNwcWcm("linalg.depthwise_conv_1d_nwc_wcm"): Product, Table("nwcmW: n w+W c, Wcm -> nwcm");
}

named_ops! {
    windows = PerDimension2, [1, 1];

    /// Convolves images whose channels come last, with the filters last.
    Conv2DNhwcHwcf("linalg.conv_2d_nhwc_hwcf"): Product, Table("nhwfHWc: n h+H w+W c, HWcf -> nhwf");
    /// A [`Conv2DNhwcHwcf`] whose input and filter each have a zero point.
    Conv2DNhwcHwcfQ("linalg.conv_2d_nhwc_hwcf_q"): QuantizedProduct, Table("nhwfHWc: n h+H w+W c, HWcf, , -> nhwf");
    /// Convolves images whose channels come last, with the filters first.
    Conv2DNhwcFhwc("linalg.conv_2d_nhwc_fhwc"): Product, Table("nhwfHWc: n h+H w+W c, fHWc -> nhwf");
    /// A [`Conv2DNhwcFhwc`] whose input and filter each have a zero point.
    Conv2DNhwcFhwcQ("linalg.conv_2d_nhwc_fhwc_q"): QuantizedProduct, Table("nhwfHWc: n h+H w+W c, fHWc, , -> nhwf");
    /// Convolves images whose channels come first.
    Conv2DNchwFchw("linalg.conv_2d_nchw_fchw"): Product, Table("nfhwcHW: n c h+H w+W, fcHW -> nfhw");
    /// A [`Conv2DNchwFchw`] whose input and filter each have a zero point.
    Conv2DNchwFchwQ("linalg.conv_2d_nchw_fchw_q"): QuantizedProduct, Table("nfhwcHW: n c h+H w+W, fcHW, , -> nfhw");
    /// Convolves groups of leading channels apart, with the filters before their groups.
    Conv2DNgchwFgchw("linalg.conv_2d_ngchw_fgchw"): Product, Table("ngfhwcHW: n g c h+H w+W, fgcHW -> ngfhw");
    /// Convolves groups of leading channels apart, with the filters inside their groups.
    Conv2DNgchwGfchw("linalg.conv_2d_ngchw_gfchw"): Product, Table("ngfhwcHW: n g c h+H w+W, gfcHW -> ngfhw");
    /// A [`Conv2DNgchwGfchw`] whose input and filter each have a zero point.
    Conv2DNgchwGfchwQ("linalg.conv_2d_ngchw_gfchw_q"): QuantizedProduct, Table("ngfhwcHW: n g c h+H w+W, gfcHW, , -> ngfhw");
    /// Convolves groups of trailing channels apart.
    Conv2DNhwgcGfhwc("linalg.conv_2d_nhwgc_gfhwc"): Product, Table("nhwgfHWc: n h+H w+W g c, gfHWc -> nhwgf");
    /// A [`Conv2DNhwgcGfhwc`] whose input and filter each have a zero point.
    Conv2DNhwgcGfhwcQ("linalg.conv_2d_nhwgc_gfhwc_q"): QuantizedProduct, Table("nhwgfHWc: n h+H w+W g c, gfHWc, , -> nhwgf");
    /// Convolves each channel of an image on its own, with the channels last.
    DepthwiseConv2DNhwcHwc("linalg.depthwise_conv_2d_nhwc_hwc"): Product, Table("nhwcHW: n h+H w+W c, HWc -> nhwc");
    /// A [`DepthwiseConv2DNhwcHwc`] whose input and filter each have a zero point.
    DepthwiseConv2DNhwcHwcQ("linalg.depthwise_conv_2d_nhwc_hwc_q"): QuantizedProduct, Table("nhwcHW: n h+H w+W c, HWc, , -> nhwc");
    /// Convolves each channel of an image on its own, with the channels first.
    DepthwiseConv2DNchwChw("linalg.depthwise_conv_2d_nchw_chw"): Product, Table("nhwcHW: n c h+H w+W, cHW -> nchw");
    /// Convolves each channel of an image with several filters of its own.
    DepthwiseConv2DNhwcHwcm("linalg.depthwise_conv_2d_nhwc_hwcm"): Product, Table("nhwcmHW: n h+H w+W c, HWcm -> nhwcm");
    /// A [`DepthwiseConv2DNhwcHwcm`] whose input and filter each have a zero point.
    DepthwiseConv2DNhwcHwcmQ("linalg.depthwise_conv_2d_nhwc_hwcm_q"): QuantizedProduct, Table("nhwcmHW: n h+H w+W c, HWcm, , -> nhwcm");
}

named_ops! {
    windows = PerDimension3, [1, 1, 1];

    /// Convolves volumes whose channels come last.
    Conv3DNdhwcDhwcf("linalg.conv_3d_ndhwc_dhwcf"): Product, Table("ndhwfDHWc: n d+D h+H w+W c, DHWcf -> ndhwf");
    /// A [`Conv3DNdhwcDhwcf`] whose input and filter each have a zero point.
    Conv3DNdhwcDhwcfQ("linalg.conv_3d_ndhwc_dhwcf_q"): QuantizedProduct, Table("ndhwfDHWc: n d+D h+H w+W c, DHWcf, , -> ndhwf");
    /// Convolves volumes whose channels come first.
    Conv3DNcdhwFcdhw("linalg.conv_3d_ncdhw_fcdhw"): Product, Table("nfdhwcDHW: n c d+D h+H w+W, fcDHW -> nfdhw");
    /// Convolves each channel of a volume on its own, with the channels last.
    DepthwiseConv3DNdhwcDhwc("linalg.depthwise_conv_3d_ndhwc_dhwc"): Product, Table("ndhwDHWc: n d+D h+H w+W c, DHWc -> ndhwc");
    /// Convolves each channel of a volume on its own, with the channels first.
    DepthwiseConv3DNcdhwCdhw("linalg.depthwise_conv_3d_ncdhw_cdhw"): Product, Table("ndhwDHWc: n c d+D h+H w+W, cDHW -> ncdhw");
    /// Convolves each channel of a volume with several filters of its own.
    DepthwiseConv3DNdhwcDhwcm("linalg.depthwise_conv_3d_ndhwc_dhwcm"): Product, Table("ndhwmDHWc: n d+D h+H w+W c, DHWcm -> ndhwcm");
}
