//! The checks of functions and globals, and of the ops that name them.

use std::collections::HashSet;

use terrace_ir::prelude::*;
use terrace_ir::spec::Enumeration;

use crate::{
    AddressOf, Alias, ArrayType, BlockAddress, BlockTag, ComdatOp, ComdatSelector, DsoLocalEquivalent, Func, Global,
    GlobalCtors, GlobalDtors, IFunc, Landingpad, Linkage, LinkerOptions, ModuleFlagAttr, ModuleFlags, PointerType,
    Resume, Return, TargetExtType, ZeroAttr,
};

use crate::types::{has_contents, is_compatible, is_compatible_outside};

fn is_at_module_level(op: Op, ir: &Ir) -> Result<()> {
    let is_module = |parent: Op| parent.has::<SymbolTable>(ir) && parent.has::<IsolatedFromAbove>(ir);
    ensure!(op, ir, op.parent_op(ir).is_none_or(is_module), "must appear at the module level");
    Ok(())
}

/// The function or global `name`. Those of the module are visible from any symbol table inside it.
fn lookup(op: Op, ir: &Ir, name: Name) -> Option<Op> {
    let mut modules = op.ancestors(ir).filter(|it| it.has::<SymbolTable>(ir) && it.has::<IsolatedFromAbove>(ir));
    modules.next()?.lookup_symbol(ir, name)
}

fn names_selector(op: Op, ir: &Ir, comdat: Option<SymbolRefAttr>) -> Result<()> {
    let is_selector = |name| op.resolve_symbol(ir, name).is_some_and(|it| it.is::<ComdatSelector>(ir));
    ensure!(op, ir, comdat.is_none_or(is_selector), "expected comdat symbol");
    Ok(())
}

pub(crate) fn func(op: Func, ir: &Ir) -> Result<()> {
    let linkage = op.linkage(ir);
    ensure!(op, ir, linkage != Linkage::Common, "functions cannot have 'common' linkage");
    names_selector(op.into(), ir, op.comdat(ir))?;
    if op.body(ir).is_empty(ir) {
        let is_external = matches!(linkage, Linkage::External | Linkage::ExternWeak);
        ensure!(op, ir, is_external, "external functions must have 'external' or 'extern_weak' linkage");
        return Ok(());
    }
    ensure!(
        op,
        ir,
        !op.no_inline(ir) || !op.always_inline(ir),
        "no_inline and always_inline attributes are incompatible"
    );
    ensure!(op, ir, op.no_inline(ir) || !op.optimize_none(ir), "with optimize_none must also be no_inline");
    Ok(())
}

pub(crate) fn func_body(op: Func, ir: &Ir) -> Result<()> {
    for (position, argument) in op.body(ir).arguments(ir).into_iter().enumerate() {
        ensure!(op, ir, is_compatible(argument.ty(ir), ir), "entry block argument #{position} is not of LLVM type");
    }
    let (mut exception, mut tags) = (None, HashSet::new());
    for inner in op.body(ir).ops(ir) {
        let thrown = inner.cast::<Resume>(ir).map(|resume| resume.value_type(ir));
        if let Some(ty) = thrown.or_else(|| Some(inner.cast::<Landingpad>(ir)?.res_type(ir))) {
            ensure!(op, ir, *exception.get_or_insert(ty) == ty, "needs one type in all its landing pads and resumes");
        } else if let Some(tag) = inner.cast::<BlockTag>(ir).map(|tag| tag.tag(ir).id(ir)) {
            ensure!(inner, ir, tags.insert(tag), "duplicate block tag '{tag}' in the same function");
        }
    }
    Ok(())
}

fn has_storable_type(op: Op, ir: &Ir, ty: Type) -> Result<()> {
    let is_valid = is_compatible_outside(ty, ir) && has_contents(ty, ir);
    ensure!(op, ir, is_valid, "expects type to be a valid element type for an LLVM global");
    Ok(())
}

pub(crate) fn global(op: Global, ir: &Ir) -> Result<()> {
    let (ty, value) = (op.global_type(ir), op.value(ir));
    has_storable_type(op.into(), ir, ty)?;
    is_at_module_level(op.into(), ir)?;
    let text = value.and_then(|value| value.cast::<StringAttr>(ir));
    let fits_text = text.is_none_or(|text| ty == ArrayType::of_text(ir, text).into());
    ensure!(op, ir, fits_text, "requires an i8 array type of the length equal to that of the string attribute");
    if let Some(ty) = ty.cast::<TargetExtType>(ir) {
        ensure!(op, ir, ty.can_be_global(ir), "this target extension type cannot be used in a global");
        ensure!(op, ir, value.is_none(), "can only be initialized with zero, since it has a target extension type");
    }
    let linkage = op.linkage(ir);
    let may_merge = linkage != Linkage::Common || value.is_none_or(|value| super::is_zero(value, ir));
    ensure!(op, ir, may_merge, "expected zero value for 'common' linkage");
    ensure!(
        op,
        ir,
        linkage != Linkage::Appending || ty.is::<ArrayType>(ir),
        "expected array type for 'appending' linkage"
    );
    names_selector(op.into(), ir, op.comdat(ir))?;
    ensure!(op, ir, op.alignment(ir).is_none_or(|it| it.count_ones() == 1), "alignment attribute is not a power of 2");
    Ok(())
}

/// The value that an initializer gives.
fn initial_value(initializer: Region, ir: &Ir) -> Option<Value> {
    initializer.entry(ir)?.last_op(ir)?.cast::<Return>(ir)?.arg(ir)
}

fn has_no_effects(initializer: Region, ir: &Ir) -> Result<()> {
    match initializer.ops(ir).find(|op| op.has_regions(ir) && op.has::<RecursiveEffects>(ir) || !op.is_effect_free(ir))
    {
        Some(op) => bail!(op, ir, "is not allowed in an initializer, since it may have side effects"),
        None => Ok(()),
    }
}

pub(crate) fn global_initializer(op: Global, ir: &Ir) -> Result<()> {
    let (initializer, ty) = (op.initializer(ir), op.global_type(ir));
    if initializer.is_empty(ir) {
        return Ok(());
    }
    let is_same = initial_value(initializer, ir).is_some_and(|value| value.ty(ir) == ty);
    ensure!(op, ir, is_same, "initializer region must return the global's type, '{}'", ty.display(ir));
    has_no_effects(initializer, ir)?;
    ensure!(op, ir, op.value(ir).is_none(), "cannot have both initializer value and region");
    Ok(())
}

/// Checks the linkage of a symbol that stands for another.
fn can_redirect(op: Op, ir: &Ir, linkage: Linkage, is_alias: bool) -> Result<()> {
    let is_allowed = match linkage {
        Linkage::Appending | Linkage::ExternWeak | Linkage::Common => false,
        Linkage::AvailableExternally => is_alias,
        _ => true,
    };
    ensure!(op, ir, is_allowed, "cannot have '{}' linkage", linkage.keyword());
    Ok(())
}

pub(crate) fn alias(op: Alias, ir: &Ir) -> Result<()> {
    has_storable_type(op.into(), ir, op.alias_type(ir))?;
    can_redirect(op.into(), ir, op.linkage(ir), true)
}

pub(crate) fn alias_initializer(op: Alias, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.pointer_type(ir).is_some(), "initializer region must always return a pointer");
    has_no_effects(op.initializer(ir), ir)
}

impl Alias {
    fn pointer_type(self, ir: &Ir) -> Option<PointerType> {
        initial_value(self.initializer(ir), ir)?.ty(ir).cast(ir)
    }

    /// The symbol whose very address this stands for.
    fn aliasee(self, ir: &Ir) -> Option<Op> {
        let address = initial_value(self.initializer(ir), ir)?.defining::<AddressOf>(ir)?;
        lookup(self.into(), ir, address.global_name(ir))
    }
}

pub(crate) fn ifunc(op: IFunc, ir: &Ir) -> Result<()> {
    can_redirect(op.into(), ir, op.linkage(ir), false)
}

impl SymbolUser for IFunc {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let (op, mut seen) = (Op::from(*self), HashSet::new());
        let chain = std::iter::successors(lookup(op, ir, self.resolver(ir)), |it| it.cast::<Alias>(ir)?.aliasee(ir));
        let last = chain.take_while(|&symbol| seen.insert(symbol)).last();
        // What an alias computes is known only once it is linked.
        if last.is_some_and(|last| last.cast::<Alias>(ir).is_some_and(|alias| alias.aliasee(ir).is_none())) {
            return Ok(());
        }
        let Some(resolver) = last.and_then(|it| it.cast::<Func>(ir)) else {
            bail!(op, ir, "must have a function resolver")
        };
        let is_defined = !resolver.body(ir).is_empty(ir) && resolver.linkage(ir) != Linkage::AvailableExternally;
        ensure!(op, ir, is_defined, "resolver must be a definition");
        ensure!(op, ir, resolver.signature(ir).return_type(ir).is::<PointerType>(ir), "resolver must return a pointer");
        let expected = PointerType::get(ir, self.address_space(ir).cast_unsigned());
        ensure!(op, ir, self.resolver_pointer(ir) == expected.into(), "resolver has incorrect type");
        Ok(())
    }
}

impl SymbolUser for AddressOf {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let space = match lookup((*self).into(), ir, self.global_name(ir)) {
            Some(it) if it.is::<Func>(ir) || it.is::<IFunc>(ir) => return Ok(()),
            Some(it) if it.is::<Global>(ir) => Some(Global::assume(it).addr_space(ir).cast_unsigned()),
            Some(it) if it.is::<Alias>(ir) => Alias::assume(it).pointer_type(ir).map(|ty| ty.address_space(ir)),
            _ => bail!(self, ir, "must reference a global, an alias, a function or an ifunc of this dialect"),
        };
        let is_same = space == Some(PointerType::assume(self.res_type(ir)).address_space(ir));
        ensure!(self, ir, is_same, "pointer address space must match address space of the referenced global or alias");
        Ok(())
    }
}

impl SymbolUser for DsoLocalEquivalent {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let op = Op::from(*self);
        let linkage = match lookup(op, ir, self.function_name(ir)) {
            Some(it) if it.is::<Func>(ir) => Func::assume(it).linkage(ir),
            Some(it) if it.is::<Alias>(ir) => {
                let mut named =
                    it.children(ir).filter_map(|it| lookup(op, ir, it.cast::<AddressOf>(ir)?.global_name(ir)));
                ensure!(op, ir, !named.any(|it| it.is::<Global>(ir)), "must reference an alias to a function");
                Alias::assume(it).linkage(ir)
            }
            _ => bail!(op, ir, "must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'"),
        };
        ensure!(op, ir, linkage != Linkage::ExternWeak, "target function with 'extern_weak' linkage not allowed");
        Ok(())
    }
}

impl SymbolUser for BlockAddress {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let address = self.block_addr(ir);
        let function = lookup((*self).into(), ir, address.function(ir)).and_then(|it| it.cast::<Func>(ir));
        let Some(function) = function else { bail!(self, ir, "must reference a function defined by 'llvm.func'") };
        let mut tags = function.body(ir).ops(ir).filter_map(|op| op.cast::<BlockTag>(ir));
        let is_tagged = tags.any(|tag| tag.tag(ir) == address.tag(ir));
        ensure!(self, ir, is_tagged, "expects an existing block label target in the referenced function");
        Ok(())
    }
}

/// Checks a list of functions that run before or after `main`.
fn startup_list(op: Op, ir: &Ir, functions: &[Name], priorities: usize, data: ArrayAttr) -> Result<()> {
    let data = data.elements(ir);
    let is_even = functions.len() == priorities && functions.len() == data.len();
    ensure!(op, ir, is_even, "needs as many priorities and data as it has functions");
    let is_valid = |it: &Attr| it.is::<ZeroAttr>(ir) || it.cast::<SymbolRefAttr>(ir).is_some_and(|it| it.is_flat(ir));
    ensure!(op, ir, data.iter().all(is_valid), "data element must be symbol or #llvm.zero");
    for &name in functions {
        let function = op.resolve_flat_symbol(ir, name).and_then(|it| it.cast::<Func>(ir));
        let is_defined = function.is_some_and(|function| !function.body(ir).is_empty(ir));
        ensure!(op, ir, is_defined, "'{}' is not an LLVM function with a definition", name.text(ir));
    }
    Ok(())
}

impl SymbolUser for GlobalCtors {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        startup_list((*self).into(), ir, &self.ctors(ir), self.priorities(ir).len(), self.data(ir))
    }
}

impl SymbolUser for GlobalDtors {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        startup_list((*self).into(), ir, &self.dtors(ir), self.priorities(ir).len(), self.data(ir))
    }
}

pub(crate) fn comdat(op: ComdatOp, ir: &Ir) -> Result<()> {
    match op.body(ir).ops(ir).find(|inner| !inner.is::<ComdatSelector>(ir)) {
        Some(inner) => bail!(inner, ir, "cannot be in a comdat region, which holds only selectors"),
        None => Ok(()),
    }
}

pub(crate) fn linker_options(op: LinkerOptions, ir: &Ir) -> Result<()> {
    is_at_module_level(op.into(), ir)
}

pub(crate) fn module_flags(op: ModuleFlags, ir: &Ir) -> Result<()> {
    is_at_module_level(op.into(), ir)?;
    let are_flags = op.flags(ir).elements(ir).iter().all(|flag| flag.is::<ModuleFlagAttr>(ir));
    ensure!(op, ir, are_flags, "expected a module flag attribute");
    Ok(())
}
