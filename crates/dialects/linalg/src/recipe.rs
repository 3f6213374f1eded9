//! The one implementation that all named ops share.

use terrace_ir::handle;
use terrace_ir::prelude::*;
use terrace_ir::spec::AttrKind;

use crate::indexing::{Table, loops_of_output};
use crate::{Indexing, IteratorType, LoopNest, Payload, StructuredOp};

/// The attribute under which the generic form shows the maps that follow from a [`Table`](Indexing::Table).
pub(crate) const SHOWN_MAPS: &str = "linalg.memoized_indexing_maps";

/// All that the name of a named op says.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// What it computes at each point.
    pub payload: Payload,
    /// Its loops and their maps.
    pub indexing: Indexing,
}

/// A structured op whose body and maps follow from its name.
pub trait Named {
    /// What they are.
    fn recipe(&self) -> &'static Recipe;
}
interface!(dyn Named for Op);

handle! {
    /// Any op that is [`Named`].
    pub struct NamedOp(Op) if |op, ir| op.interface::<dyn Named>(ir).is_some()
}

/// The position of the property `indexing_maps`, in an op that may have maps of its own.
pub(crate) fn own_maps_position(cx: &Context, name: OpName) -> Option<usize> {
    name.info(cx).spec.properties.iter().position(|property| &*property.name == "indexing_maps")
}

impl NamedOp {
    /// What the op's name says.
    pub fn recipe(self, ir: &Ir) -> &'static Recipe {
        self.interface::<dyn Named>(ir).expect("the handle is of a named op").recipe()
    }

    /// Gives a new op its body, once its properties are set. The error says why its types do not allow that.
    pub fn build_body(self, rw: &mut Rewriter) -> Result<(), String> {
        let (types, properties): (List<_>, List<_>) = (self.operand_types(rw).collect(), self.properties(rw).collect());
        let (region, payload) = (self.region(rw, 0), self.recipe(rw).payload);
        payload.build(rw, region, &types, &properties)
    }

    /// The maps that the op has unless it is given others.
    pub fn default_maps(self, ir: &Ir) -> List<AffineMapAttr> {
        let types: List<_> = self.operand_types(ir).collect();
        self.recipe(ir).default_maps(ir, &types, &self.window_steps(ir, "strides"), &self.window_steps(ir, "dilations"))
    }

    /// The numbers in the property called `name`, of which there are none if it is absent.
    pub(crate) fn window_steps(self, ir: &Ir, name: &str) -> List<i64> {
        let position = self.info(ir).spec.properties.iter().position(|property| &*property.name == name);
        let steps = position.and_then(|at| self.property(ir, at)?.cast::<DenseElementsAttr>(ir)?.values(ir));
        steps.into_iter().flatten().collect()
    }
}

impl Recipe {
    /// The maps for operands of `types`. Steps that are left out are 1.
    pub(crate) fn default_maps(
        &self,
        cx: &Context,
        types: &[Type],
        strides: &[i64],
        dilations: &[i64],
    ) -> List<AffineMapAttr> {
        match self.indexing {
            Indexing::Given => List::new(),
            Indexing::Table(text) => Table::new(text).maps(cx, strides, dilations),
            Indexing::Pointwise => {
                let rank = |ty: Type| crate::shape_and_element(cx, ty).0.len();
                let loops = types.last().map_or(0, |&init| rank(init));
                let takes_scalars = !matches!(self.payload, Payload::ByKind);
                let indexed = |ty| if takes_scalars && rank(ty) == 0 { 0 } else { loops };
                types.iter().map(|&ty| AffineMapAttr::get(cx, AffineMap::projection(loops, 0..indexed(ty)))).collect()
            }
        }
    }
}

impl LoopNest for NamedOp {
    fn indexing_maps(&self, ir: &Ir) -> List<AffineMapAttr> {
        let own = own_maps_position(ir, self.name(ir)).and_then(|at| self.property_or_default(ir, at));
        own.map_or_else(|| self.default_maps(ir), |own| AffineMapArrayAttr::read(own, ir))
    }

    fn iterator_types(&self, ir: &Ir) -> List<IteratorType> {
        match self.recipe(ir).indexing {
            Indexing::Table(text) => Table::new(text).iterator_types(),
            Indexing::Given => {
                self.indexing_maps(ir).last().map(|map| loops_of_output(map.value(ir))).unwrap_or_default()
            }
            Indexing::Pointwise => {
                let inits = StructuredOp::assume(**self).inits(ir);
                List::from_elem(IteratorType::Parallel, inits.first().map_or(0, |init| init.shape(ir).len()))
            }
        }
    }
}

impl DerivesAttr for NamedOp {
    fn derived_attr(&self, ir: &Ir) -> Option<NamedAttr> {
        let is_tabled = matches!(self.recipe(ir).indexing, Indexing::Table(_));
        let is_shown = is_tabled && own_maps_position(ir, self.name(ir)).is_none();
        is_shown.then(|| NamedAttr::new(ir, SHOWN_MAPS, ArrayAttr::collect(ir, self.default_maps(ir))))
    }
}
