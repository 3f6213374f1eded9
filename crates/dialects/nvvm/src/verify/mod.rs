//! The checks that declarations cannot give.

/// Declares one verifier for each op: some bindings, and then conditions with what to say if one fails.
macro_rules! rules {
    ($(|$op:ident: $($ty:ident)|+, $ir:ident| $rules:tt)*) => { $($(rules!(@one $ty $op $ir $rules);)+)* };
    (@one $ty:ident $op:ident $ir:ident { $(let $name:pat = $value:expr;)* $([$holds:expr] => $problem:expr,)* }) => {
        impl $ty {
            pub(crate) fn verify(self, $ir: &Ir) -> Result<()> {
                let $op = self;
                $(let $name = $value;)*
                $(ensure!($op, $ir, $holds, "{}", $problem);)*
                Ok(())
            }
        }
    };
}

mod convert;
mod matrix;
mod memory;
mod threads;

pub(crate) use self::threads::register;

use terrace_ir::prelude::*;
use terrace_llvm::{PointerType, StructType};

use crate::{NvvmMemorySpace, TargetAttr};

fn is_in(pointer: Value, ir: &Ir, spaces: &[NvvmMemorySpace]) -> bool {
    spaces.iter().any(|&space| pointer.ty(ir) == PointerType::get(ir, space as u32).into())
}

fn is_struct_of(ty: Type, cx: &Context, elements: &[Type]) -> bool {
    ty.cast::<StructType>(cx).is_some_and(|ty| ty.elements(cx).eq(elements.iter().copied()))
}

fn has_attr(op: Op, ir: &Ir, name: &str) -> bool {
    op.attr(ir, Name::get(ir, name)).is_some()
}

pub(crate) fn op_attr(op: Op, ir: &Ir, NamedAttr { name, value }: NamedAttr) -> Result<()> {
    let name = name.text(ir);
    let (is_valid, needed) = match &*name {
        "nvvm.kernel" => (op.is::<terrace_llvm::Func>(ir), "on an 'llvm.func'"),
        "nvvm.maxntid" | "nvvm.reqntid" | "nvvm.cluster_dim" => {
            let sizes = value.cast::<DenseArrayAttr>(ir).filter(|sizes| sizes.element_type(ir) == Type::I32);
            (sizes.is_some_and(|sizes| (1..=3).contains(&sizes.len(ir))), "an array of one to three i32")
        }
        "nvvm.minctasm" | "nvvm.maxnreg" | "nvvm.cluster_max_blocks" => (value.is::<IntegerAttr>(ir), "an integer"),
        "nvvm.blocksareclusters" => (
            has_attr(op, ir, "nvvm.reqntid") && has_attr(op, ir, "nvvm.cluster_dim"),
            "used along with 'nvvm.reqntid' and 'nvvm.cluster_dim'",
        ),
        _ => return Ok(()),
    };
    ensure!(op, ir, is_valid, "attribute '{name}' must be {needed}");
    Ok(())
}

pub(crate) fn argument_attr(op: Op, ir: &Ir, _: Type, attr: NamedAttr) -> Result<()> {
    if attr.name.bytes(ir) != b"nvvm.grid_constant" {
        return Ok(());
    }
    let dicts = op.interface::<dyn FunctionLike>(ir).and_then(|it| it.argument_attrs(ir)).unwrap_or_default();
    let mut marked = dicts.iter().filter(|dict| dict.lookup(ir, attr.name).is_some());
    let is_valid = has_attr(op, ir, "nvvm.kernel")
        && attr.value == Attr::UNIT
        && marked.all(|dict| dict.lookup_text(ir, "llvm.byval").is_some());
    ensure!(op, ir, is_valid, "'nvvm.grid_constant' must be a unit attribute on a kernel's 'llvm.byval' argument");
    Ok(())
}

pub(crate) fn target(target: TargetAttr, cx: &Context) -> Result<(), String> {
    let are_paths = |link: ArrayAttr| link.elements(cx).iter().all(|path| path.is::<StringAttr>(cx));
    if !(0..=3).contains(&target.opt_level(cx)) {
        Err("the optimization level must be a number between 0 and 3".into())
    } else if target.triple(cx).bytes(cx).is_empty() || target.chip(cx).bytes(cx).is_empty() {
        Err("the triple and the chip cannot be empty".into())
    } else if !target.link(cx).is_none_or(are_paths) {
        Err("'link' must hold strings".into())
    } else {
        Ok(())
    }
}
