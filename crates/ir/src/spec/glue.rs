//! The functions behind the one-line methods that the definition macros write.

use super::{AttrKind, Def, DefSpec, Instance};
use crate::constraints::DenseI32ArrayAttr;
use crate::spec::Arity;
use crate::{Attr, Context, Folded, Identity, Ir, Lazy, List, Listed, Op, Rewriter, Value};

/// Fails to compile unless a dialect lists `T`.
#[doc(hidden)]
pub const fn assert_listed<T: Listed>() {}

/// Runs a fold hook, which may be a closure.
#[doc(hidden)]
#[inline]
pub fn call_fold<T, R: Into<Folded>>(
    op: T,
    rw: &mut Rewriter,
    fold: impl FnOnce(T, &mut Rewriter) -> Option<R>,
) -> Option<Folded> {
    fold(op, rw).map(Into::into)
}

/// The attribute in a field that must have one.
#[doc(hidden)]
#[inline]
#[track_caller]
pub fn required(attr: Option<Attr>) -> Attr {
    attr.expect("a required property is missing, so the op cannot have been verified")
}

/// Whether `instance` is of the definition with `identity`.
#[doc(hidden)]
#[inline]
pub fn is_instance(instance: Option<&Instance>, identity: Identity, cx: &Context) -> bool {
    instance.is_some_and(|instance| instance.def.identity(cx) == identity)
}

/// The parameters behind a typed handle.
#[doc(hidden)]
#[inline]
#[track_caller]
pub fn params(instance: Option<&Instance>) -> &[Option<Attr>] {
    match instance {
        Some(instance) => &instance.params,
        None => crate::handle::wrong_kind(),
    }
}

/// Reports a call of `get` that should have been one of `try_get`.
#[doc(hidden)]
#[cold]
pub fn invalid_params(reason: &str) -> ! {
    panic!("cannot create a type or attribute: {reason}")
}

impl Instance {
    /// An instance of `def`, or why `params` do not make one.
    pub fn checked(cx: &Context, def: &Lazy<DefSpec>, params: &[Option<Attr>]) -> Result<Self, String> {
        Def::get(cx, def).instantiate(cx, params.into())
    }

    /// An instance of `def`, on the caller's word that each of `params` meets its constraint.
    pub fn unchecked(cx: &Context, def: &Lazy<DefSpec>, params: &[Option<Attr>]) -> Self {
        Self { def: Def::get(cx, def), params: params.into() }
    }
}

/// The attribute that holds the length of each of `lists`.
#[doc(hidden)]
pub fn list_sizes<T>(lists: &[List<T>], cx: &Context) -> Attr {
    let sizes: List<i32> = lists.iter().map(|list| list.len() as i32).collect();
    DenseI32ArrayAttr::make(&sizes, cx)
}

/// Cuts `items` into lists of the lengths that `sizes` holds, as far as they reach.
#[doc(hidden)]
pub fn split_lists<T: Copy>(mut items: &[T], sizes: Option<Attr>, cx: &Context) -> List<List<T>> {
    let sizes = DenseI32ArrayAttr::read(required(sizes), cx);
    let cut = |size: i32| {
        let (list, rest) = items.split_at((size as usize).min(items.len()));
        items = rest;
        List::from_slice(list)
    };
    sizes.into_iter().map(cut).collect()
}

impl Op {
    /// The lists in a group of operands that is declared `#[grouped_by(...)]`.
    pub fn operand_lists(self, ir: &Ir, group: usize) -> List<List<Value>> {
        split_lists(&self.operand_group(ir, group), self.property(ir, self.sizes_property(ir, group)), ir)
    }

    fn sizes_property(self, ir: &Ir, group: usize) -> usize {
        match self.info(ir).spec.operands[group].arity {
            Arity::Grouped(position) => position,
            _ => panic!("this group of operands is not divided into lists"),
        }
    }
}

impl Rewriter<'_> {
    /// Replaces the lists in a group of operands that is declared `#[grouped_by(...)]`.
    pub fn set_operand_lists(&mut self, op: Op, group: usize, lists: &[List<Value>]) {
        let (position, sizes) = (op.sizes_property(self, group), list_sizes(lists, self));
        self.set_operand_group(op, group, &lists.concat());
        self.set_property(op, position, Some(sizes));
    }
}
