//! One op, in generic or custom form.

use std::borrow::Cow;

use super::{OpPrinter, RegionStyle};
use crate::interfaces::PartialSyntax;
use crate::traits::SameOperandsAndResultType;
use crate::{Ir, List, Op, PrintLists, ShapedType};

impl OpPrinter<'_> {
    #[inline]
    pub(super) fn operation_line(&mut self, op: Op) {
        if self.is_surveying() {
            return self.survey(op);
        }
        self.write_indent().operation(op);
        self.str("\n");
    }

    /// Shows the printer all that `op` would print and that may need an alias, in the order of their numbers.
    pub(super) fn survey(&mut self, op: Op) {
        let ir = self.ir;
        self.text.trailing_location(op.location(ir));
        let attrs = op.properties(ir).flatten().chain(op.discardable_attrs(ir).iter().map(|attr| attr.value));
        let is_plain = !op.has_regions(ir)
            && !op.operand_types(ir).chain(op.result_types(ir)).any(|ty| self.text.may_need_survey(ty))
            && !attrs.into_iter().any(|attr| self.text.may_need_survey(attr));
        if !is_plain && !self.custom_form(op) {
            self.survey_generic(op);
        }
    }

    fn survey_generic(&mut self, op: Op) {
        let ir = self.ir;
        op.regions(ir).for_each(|region| _ = self.region(region));
        self.types(op.operand_types(ir).chain(op.result_types(ir)));
        let stored = self.sorted_attrs(op, |_, _| true);
        let mut attrs = Cow::Borrowed(&*stored);
        op.add_derived_attr(ir, &mut attrs);
        self.text.attr_dict(&attrs);
    }

    /// Writes an op with its results and its location.
    pub(super) fn operation(&mut self, op: Op) {
        let ir = self.ir;
        if self.names_on_the_way && op.has_regions(ir) {
            for region in op.regions(ir) {
                let scope = self.names.name_region(ir, self.text.options(), region, &self.scope);
                self.upcoming.insert(region, scope);
            }
        }
        self.results(op);
        if !self.custom_form(op) {
            self.generic_form(op);
        }
        self.text.trailing_location(op.location(ir));
        if self.options().value_users {
            self.op_users_comment(op);
        }
    }

    /// Writes `op` without its results and its location, for syntax that shows it inside another op's line.
    pub fn bare_operation(&mut self, op: Op) -> &mut Self {
        if self.is_surveying() {
            self.survey(op);
        } else if !self.custom_form(op) {
            self.generic_form(op);
        }
        self
    }

    #[inline]
    fn results(&mut self, op: Op) {
        let mut results = op.results(self.ir).peekable();
        while let Some(first) = results.next() {
            self.names.write_value(first, false, &mut self.text.out);
            let others = std::iter::from_fn(|| results.next_if(|&next| self.names.continues_group(next))).count();
            if others > 0 {
                self.text.str(":").int(others + 1);
            }
            if results.peek().is_some() {
                self.str(", ")
            } else {
                self.str(" = ")
            };
        }
    }

    /// Writes the op in its own syntax, unless it has none or the generic form is asked for.
    #[inline]
    fn custom_form(&mut self, op: Op) -> bool {
        let info = op.info(self.ir);
        if self.options().generic || !custom_form_holds(op, self.ir) {
            return false;
        }
        let name = &*info.spec.name;
        let short = name.strip_prefix(self.default_dialect).and_then(|rest| rest.strip_prefix('.'));
        self.str(short.filter(|short| !short.contains('.')).unwrap_or(name));
        match (info.spec.hooks.print, info.syntax()) {
            (Some(print), _) => print(op, self),
            (_, syntax) => syntax.into_iter().for_each(|syntax| syntax.print(op, self)),
        }
        true
    }

    /// Writes an op in generic form, without its results.
    pub fn generic_form(&mut self, op: Op) -> &mut Self {
        let (ir, info) = (self.ir, op.info(self.ir));
        self.text.string(&info.name);
        self.str("(").values(op.operands(ir)).str(")");
        if op.successors(ir).len() > 0 {
            self.str("[").separated(op.successors(ir), |p, block| _ = p.successor(block)).str("]");
        }
        let mut attrs = Cow::Borrowed(op.discardable_attrs(ir));
        op.add_derived_attr(ir, &mut attrs);
        if info.spec.properties_as_attrs {
            attrs.to_mut().extend(op.named_properties(ir));
            attrs.to_mut().sort_by_key(|attr| attr.name.bytes(ir));
        } else if info.is_registered() {
            let properties = info.sorted_properties.iter().filter_map(|&position| info.named(op, ir, position));
            self.properties(&properties.collect::<List<_>>());
        } else if let Some(properties) = op.property(ir, 0) {
            self.str(" <").attr(properties).str(">");
        }
        if op.has_regions(ir) {
            let style = RegionStyle { empty_block: true, ..RegionStyle::FULL };
            self.str(" (").separated(op.regions(ir), |p, region| _ = p.region_with(region, style)).str(")");
        }
        self.text.attr_dict(&attrs).str(" : ");
        self.functional_type(op)
    }

    /// Writes `(operand types) -> result types`.
    pub fn functional_type(&mut self, op: Op) -> &mut Self {
        let (inputs, results): (List<_>, List<_>) =
            (op.operand_types(self.ir).collect(), op.result_types(self.ir).collect());
        self.text.function_type(&inputs, &results);
        self
    }
}

/// Whether `op` has a custom syntax that can say all there is to say about it.
#[inline]
fn custom_form_holds(op: Op, ir: &Ir) -> bool {
    let info = op.info(ir);
    let lacks_room = || op.interface::<dyn PartialSyntax>(ir).is_some_and(|op| !op.has_room_for_attrs(ir));
    if !op.discardable_attrs(ir).is_empty() && lacks_room() {
        return false;
    }
    let hides_regions = || op.interface::<dyn PartialSyntax>(ir).is_some_and(|op| op.hides_regions(ir));
    if op.has_regions(ir) && hides_regions() && op.children(ir).any(|child| !child.discardable_attrs(ir).is_empty()) {
        return false;
    }
    let Some(syntax) = info.syntax() else { return info.spec.hooks.print.is_some() };
    // The trait allows shapes that are only compatible, but a syntax that relies on it gives one type for all.
    let shaped = || op.result_types(ir).next().filter(|ty| ty.is::<ShapedType>(ir));
    let relies_on_trait = info.has::<SameOperandsAndResultType>() && syntax.leaves_out_types();
    !relies_on_trait || shaped().is_none_or(|result| op.operand_types(ir).all(|ty| ty == result))
}
