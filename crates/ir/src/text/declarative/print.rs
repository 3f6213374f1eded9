//! Writes an op by its syntax.

use terrace_format::{Select, Slot, Values};

use super::forms::print_enum_property;
use super::op::{Item, Single, Syntax};
use super::select;
use super::steps::Step;
use crate::spec::{Arity, AttrForm};
use crate::{Ir, List, Op, OpPrinter, PrintLists, Region, RegionStyle, Type, Value};

impl Syntax {
    /// Writes what follows the name of `op`, which must be valid.
    pub fn print(&self, op: Op, p: &mut OpPrinter) {
        self.steps(op, p, &self.steps);
    }

    fn steps(&self, op: Op, p: &mut OpPrinter, steps: &[Step<Item>]) {
        let ir = p.ir();
        for step in steps {
            match step {
                Step::Run(run) => _ = p.str(&run.text),
                Step::Item(Item::Operand(single)) => _ = p.value(single.value(op, ir)),
                Step::Item(Item::Type(single, constraint)) => constraint.print(single.value(op, ir).ty(ir), p),
                Step::Item(Item::AttrDict { .. }) if self.spelled.is_empty() && op.discardable_attrs(ir).is_empty() => {
                }
                Step::Item(Item::AttrDict { keyword }) => {
                    let attrs = self.attr_dict(op, ir);
                    if !attrs.is_empty() {
                        p.str(if *keyword { " attributes" } else { "" }).attr_dict(&attrs);
                    }
                }
                Step::Item(Item::Group(group)) => {
                    match if group.condition.holds(op, ir) { &group.then } else { &group.otherwise } {
                        steps if steps.is_empty() => {}
                        steps => self.steps(op, p, steps),
                    }
                }
                Step::Item(item) => self.item(op, p, item),
            }
        }
    }

    /// Writes one of the items that `steps` has no short way for.
    #[inline(never)]
    fn item(&self, op: Op, p: &mut OpPrinter, item: &Item) {
        let ir = p.ir();
        match *item {
            Item::Operand(_) | Item::Type(..) | Item::AttrDict { .. } | Item::Group(_) | Item::Flag(_) => {}
            Item::Newline => _ = p.newline(),
            Item::Operands(select) => match lists(op, p, Values::Operands(select)) {
                Some(lists) => _ = p.separated(lists, |p, list| _ = p.str("(").values(list).str(")")),
                None => {
                    _ = p.values(
                        select::range(op, ir, Values::Operands(select)).map(|position| op.operand(ir, position)),
                    )
                }
            },
            Item::Types { of, .. } => match lists(op, p, of) {
                Some(lists) => {
                    _ = p.separated(lists, |p, list| {
                        _ = p.str("(").types(list.iter().map(|value| value.ty(ir))).str(")")
                    })
                }
                None => _ = p.types(select::types(op, ir, of)),
            },
            Item::Property { position, ref constraint, .. } => {
                match (op.property_or_default(ir, position), constraint.form) {
                    (Some(attr), AttrForm::Keyword(cases)) => print_enum_property(p, cases, attr),
                    (Some(attr), _) => constraint.print(attr, p),
                    (None, _) => {}
                }
            }
            Item::Regions(select) => {
                _ = p.separated(select::regions(op, ir, select), |p, region| print_region(op, p, region))
            }
            Item::Successors(select) => {
                _ = p.separated(select::successors(op, ir, select), |p, block| _ = p.successor(block))
            }
            Item::PropDict => {
                let properties = self.unspelled_properties(op, ir);
                p.str(" ");
                if !properties.is_empty() {
                    p.str("<").dict(&properties).str(">");
                }
            }
            Item::FunctionalType(inputs, results) => {
                let [inputs, results]: [List<Type>; 2] =
                    [inputs, results].map(|values| select::types(op, ir, values).collect());
                p.function_type(&inputs, &results);
            }
            Item::Custom(index) => (op.info(ir).spec.directives[index].print)(op, p),
            Item::Clauses(ref clauses) => {
                for clause in clauses.iter().filter(|clause| clause.condition.holds(op, ir)) {
                    self.steps(op, p, &clause.steps);
                }
            }
        }
    }
}

impl Single {
    #[inline]
    fn value(self, op: Op, ir: &Ir) -> Value {
        match self.slot {
            Slot::Operand(at) => op.operand(ir, if self.is_fixed { at } else { op.operand_range(ir, at).start }),
            Slot::Result(at) => op.result(ir, if self.is_fixed { at } else { op.result_range(ir, at).start }),
        }
    }
}

/// The lists that `values` is divided into, if it is.
fn lists(op: Op, p: &OpPrinter, values: Values) -> Option<List<List<Value>>> {
    let ir = p.ir();
    match (values, op.info(ir).spec.arity(values)) {
        (Values::Operands(Select::Field(group)), Arity::Grouped(_)) => Some(op.operand_lists(ir, group)),
        _ => None,
    }
}

/// Leaves out a terminator that the parser would add again.
fn print_region(op: Op, p: &mut OpPrinter, region: Region) {
    let ir = p.ir();
    let is_bare = |terminator: Op| {
        terminator.operand_count(ir) == 0
            && terminator.result_count(ir) == 0
            && terminator.discardable_attrs(ir).is_empty()
            && terminator.properties(ir).all(|property| property.is_none())
    };
    let may_be_implied = op.info(ir).spec.traits.iter().any(|each| each.implicit_terminator.is_some());
    let is_implied = may_be_implied && region.single_block(ir).and_then(|block| block.last_op(ir)).is_some_and(is_bare);
    p.region_with(region, RegionStyle::FULL.with_terminator(!is_implied));
}
