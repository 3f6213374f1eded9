//! From IRDL to specs.

use rustc_hash::FxHashMap;
use terrace_ir::prelude::*;
use terrace_ir::spec::{
    Arity, AttrKind, DefHooks, DefSpec, DescribesDialects, DynamicDialect, OpSpec, Presence, PropertySpec, RegionKind,
    RegionSpec, SuccessorSpec, Text, TypeKind, ValueSpec,
};
use terrace_ir::{LocationData, State};

use crate::check::{self, OpRules, ParamRules, RegionRule};
use crate::constraint::{Constraint, Constraints, Variable};
use crate::ops::*;
use crate::verify::{child, resolve};
use crate::{Variadicity, VariadicityArray};

pub(crate) struct Loader;

impl DescribesDialects for Loader {
    fn define_dialects(&self, root: Op, ir: &Ir) -> Result<()> {
        load(root, ir)
    }
}

/// Defines, in the context of `ir`, every dialect that the verified op `root` describes.
pub fn load(root: Op, ir: &Ir) -> Result<()> {
    ir.define_dialects(definitions(root, ir)?).map_err(|message| Diagnostic::error(root.location(ir), message))
}

/// The dialects that the verified op `root` describes, for the context of `ir` alone.
///
/// Add traits or hooks to them, then pass them to [`Context::define_dialects`].
pub fn definitions(root: Op, ir: &Ir) -> Result<Vec<DynamicDialect>> {
    let described = || root.walk(ir).filter_map(|op| op.cast::<DialectDef>(ir));
    let members = described().flat_map(|dialect| dialect.children(ir));
    let own_bases = members.filter_map(|op| Some((base_name(op, ir)?, op))).collect();
    let translator = Translator { ir, own_bases };
    described().map(|dialect| translator.dialect(dialect)).collect()
}

/// `dialect.name`, for an op directly inside a dialect.
fn full_name(op: Op, ir: &Ir) -> Option<String> {
    let (dialect, name) = (op.parent_op(ir)?.symbol_name(ir)?.text(ir), op.symbol_name(ir)?.text(ir));
    Some(format!("{dialect}.{}", name.trim_start_matches(['!', '#'])))
}

/// `!dialect.name` or `#dialect.name`, if `op` describes a type or an attribute.
fn base_name(op: Op, ir: &Ir) -> Option<String> {
    let sigil = op.cast::<TypeDef>(ir).map(|_| '!').or(op.cast::<AttributeDef>(ir).map(|_| '#'))?;
    Some(format!("{sigil}{}", full_name(op, ir)?))
}

struct Translator<'a> {
    ir: &'a Ir,
    /// The types and attributes that are being loaded.
    own_bases: FxHashMap<String, Op>,
}

/// The variable that each value of a definition is.
struct Variables(FxHashMap<Value, Variable>);

impl Variables {
    fn of_operands(&self, user: Op, ir: &Ir) -> Result<Vec<Variable>> {
        let variables: Option<_> = user.operands(ir).map(|value| self.0.get(&value).copied()).collect();
        variables.ok_or_else(|| user.error(ir, "uses a value that is no constraint of the same definition"))
    }
}

impl Translator<'_> {
    fn dialect(&self, op: DialectDef) -> Result<DynamicDialect> {
        let ir = self.ir;
        let name = op.sym_name(ir).text(ir).into_owned();
        ensure!(op, ir, !ir.has_dialect(&name), "a dialect called '{name}' already exists; choose another name");
        let mut dialect = DynamicDialect { name, ..DynamicDialect::default() };
        for member in op.children(ir) {
            let name = full_name(member, ir).unwrap_or_default().into();
            if member.cast::<OperationDef>(ir).is_some() {
                dialect.ops.push(self.operation(member, name)?);
            } else if member.cast::<TypeDef>(ir).is_some() {
                dialect.types.push(self.parameterized(member, name)?);
            } else if member.cast::<AttributeDef>(ir).is_some() {
                dialect.attrs.push(self.parameterized(member, name)?);
            }
        }
        Ok(dialect)
    }

    fn parameterized(&self, op: Op, name: Text) -> Result<DefSpec> {
        let (ir, (constraints, variables)) = (self.ir, self.constraints(op)?);
        let list = child::<Parameters>(op, ir);
        let params = list.map_or(Ok(Vec::new()), |list| variables.of_operands(*list, ir))?;
        let hooks = DefHooks {
            state: State::new(ParamRules { constraints, params }),
            verify_instance: Some(check::instance),
            parse: Some(check::parse_params),
            print: Some(check::print_params),
            ..DefHooks::default()
        };
        let params = list.into_iter().flat_map(|list| list.names(ir)).map(|name| self.property(name)).collect();
        Ok(DefSpec { name, params, hooks, ..DefSpec::default() })
    }

    fn operation(&self, op: Op, name: Text) -> Result<OpSpec> {
        let (ir, (constraints, variables)) = (self.ir, self.constraints(op)?);
        // IRDL cannot speak of successors, so it allows any.
        let successors = vec![SuccessorSpec { name: "successors".into(), arity: Arity::Variadic }];
        let mut spec = OpSpec { name, successors, properties_as_attrs: true, ..OpSpec::default() };
        let mut rules = OpRules { constraints, ..OpRules::default() };
        if let Some(list) = child::<OperandList>(op, ir) {
            spec.operands = self.groups(&list.names(ir), list.variadicity(ir));
            rules.operands = variables.of_operands(*list, ir)?;
        }
        if let Some(list) = child::<ResultList>(op, ir) {
            spec.results = self.groups(&list.names(ir), list.variadicity(ir));
            rules.results = variables.of_operands(*list, ir)?;
        }
        if let Some(list) = child::<AttributeList>(op, ir) {
            let mut positions = FxHashMap::default();
            for (name, variable) in list.names(ir).into_iter().zip(variables.of_operands(*list, ir)?) {
                let position = *positions.entry(name).or_insert_with(|| {
                    spec.properties.push(self.property(name));
                    spec.properties.len() - 1
                });
                rules.properties.push((position, variable));
            }
        }
        if let Some(list) = child::<RegionList>(op, ir) {
            for (name, value) in list.names(ir).into_iter().zip(list.args(ir)) {
                let Some(shape) = value.defining::<RegionShape>(ir) else { bail!(list, ir, "expects 'irdl.region's") };
                let arguments = shape.constrained_arguments(ir).then(|| variables.of_operands(*shape, ir));
                let blocks = shape.number_of_blocks(ir).map(|count| count as usize);
                rules.regions.push(RegionRule { arguments: arguments.transpose()?, blocks });
                spec.regions.push(RegionSpec {
                    name: self.text(name),
                    arity: Arity::One,
                    constraint: AnyRegion::CONSTRAINT,
                });
            }
        }
        spec.hooks.state = State::new(rules);
        spec.hooks.verify = Some(check::op);
        Ok(spec)
    }

    fn text(&self, name: Name) -> Text {
        name.text(self.ir).into_owned().into()
    }

    fn property(&self, name: Name) -> PropertySpec {
        PropertySpec {
            name: self.text(name),
            constraint: <AnyAttr as AttrKind>::CONSTRAINT,
            presence: Presence::Required,
        }
    }

    fn groups(&self, names: &[Name], variadicities: VariadicityArray) -> Vec<ValueSpec> {
        let group = |(&name, variadicity)| {
            let arity = match variadicity {
                Variadicity::Single => Arity::One,
                Variadicity::Optional => Arity::Optional,
                Variadicity::Variadic => Arity::Variadic,
            };
            ValueSpec { name: self.text(name), arity, constraint: <AnyType as TypeKind>::CONSTRAINT, effects: &[] }
        };
        names.iter().zip(variadicities.value(self.ir)).map(group).collect()
    }

    fn constraints(&self, definition: Op) -> Result<(Constraints, Variables)> {
        let (mut constraints, mut variables) = (Constraints::default(), Variables(FxHashMap::default()));
        for op in definition.children(self.ir) {
            if let Some(constraint) = self.constraint(op, &variables)? {
                variables.0.insert(op.result(self.ir, 0), constraints.push(constraint));
            }
        }
        Ok((constraints, variables))
    }

    fn constraint(&self, op: Op, variables: &Variables) -> Result<Option<Constraint>> {
        let ir = self.ir;
        let parts = || variables.of_operands(op, ir);
        let referenced = |reference| resolve(op, ir, reference).map(|it| base_name(it, ir).unwrap_or_default());
        ensure!(op, ir, op.cast::<CPred>(ir).is_none(), "holds C++, which cannot be loaded; use the other constraints");
        Ok(Some(if let Some(is) = op.cast::<Is>(ir) {
            Constraint::Is(is.expected(ir))
        } else if let Some(parametric) = op.cast::<Parametric>(ir) {
            Constraint::Parametric(referenced(parametric.base_type(ir))?, parts()?)
        } else if let Some(reference) = op.cast::<Base>(ir).and_then(|base| base.base_ref(ir)) {
            Constraint::Base(referenced(reference)?)
        } else if let Some(name) = op.cast::<Base>(ir).and_then(|base| base.base_name(ir)) {
            let name = name.text(ir);
            self.named_base(&name)
                .ok_or_else(|| op.error(ir, format_args!("no registered type or attribute with name {name}")))?
        } else if op.cast::<AnyOf>(ir).is_some() {
            Constraint::AnyOf(parts()?)
        } else if op.cast::<AllOf>(ir).is_some() {
            Constraint::AllOf(parts()?)
        } else if op.cast::<Any>(ir).is_some() {
            Constraint::Any
        } else {
            return Ok(None);
        }))
    }

    fn named_base(&self, name: &str) -> Option<Constraint> {
        let (ir, bare) = (self.ir, &name.as_bytes()[1..]);
        let def = if name.starts_with('!') { ir.type_def(bare) } else { ir.attr_def(bare) };
        if def.is_some() || self.own_bases.contains_key(name) || is_builtin_base(name) {
            return Some(Constraint::Base(name.into()));
        }
        if let Some(float) = name.strip_prefix("!builtin.") {
            let ty = Type::parse(ir, float).ok().filter(|ty| ty.cast::<FloatType>(ir).is_some())?;
            return Some(Constraint::Is(TypeAttr::get(ir, ty).into()));
        }
        macro_rules! location {
            ($pattern:pat) => {
                |attr, cx| matches!(attr.data(cx), AttrData::Location(it) if matches!(it.data(cx), $pattern))
            };
        }
        let matches: fn(Attr, &Context) -> bool = match name.strip_prefix("#builtin.")? {
            "dense_int_or_fp_elements" => |attr, cx| holds_numbers(attr, cx) == Some(true),
            "dense_string_elements" => |attr, cx| holds_numbers(attr, cx) == Some(false),
            "call_site_loc" => location!(LocationData::CallSite { .. }),
            "file_line_range" => location!(LocationData::File { .. }),
            "fused_loc" => location!(LocationData::Fused { .. }),
            "name_loc" => location!(LocationData::Named { .. }),
            "unknown_loc" => location!(LocationData::Unknown),
            _ => return None,
        };
        Some(Constraint::Builtin(name.into(), matches))
    }
}

/// Whether `name`, with its sigil, is a builtin definition that has an identity of its own.
pub(crate) fn is_builtin_base(name: &str) -> bool {
    const TYPES: &str =
        "complex function index integer memref none opaque tensor tuple unranked_memref unranked_tensor vector";
    const ATTRS: &str = "affine_map array dense_array dense_resource_elements dictionary distinct float integer \
                         integer_set opaque sparse_elements strided_layout string symbol_ref type unit";
    let is_among =
        |prefix, all: &str| name.strip_prefix(prefix).is_some_and(|name| all.split(' ').any(|it| it == name));
    is_among("!builtin.", TYPES) || is_among("#builtin.", ATTRS)
}

/// For dense elements, whether they are numbers and not strings.
fn holds_numbers(attr: Attr, cx: &Context) -> Option<bool> {
    let ty = attr.ty(cx).filter(|_| matches!(attr.data(cx), AttrData::DenseElements(_)))?;
    let element = ty.cast::<ShapedType>(cx)?.element_type(cx).data(cx);
    Some(matches!(element, TypeData::Integer { .. } | TypeData::Index | TypeData::Float(_) | TypeData::Complex(_)))
}
