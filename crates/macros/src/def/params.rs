//! Reads the parameters of a type's or an attribute's declaration.

use syn::{Error, Field, Ident, Result, parse_quote};

use super::Family;
use crate::annotations::{Docs, take, take_argument, take_name};
use crate::property::{Presence, Property};
use crate::tokens::name_of;

pub(super) struct Param {
    pub(super) ident: Ident,
    /// The name in the spec, and in `struct(...)`.
    pub(super) name: String,
    pub(super) docs: Docs,
    pub(super) property: Property,
}

/// Gives the parameters, and the position of the one marked `#[self_type]`.
pub(super) fn read(family: Family, fields: Vec<Field>) -> Result<(Vec<Param>, Option<usize>)> {
    let mut params: Vec<Param> = Vec::new();
    let mut self_type = None;
    for Field { ident, ty, mut attrs, .. } in fields {
        let ident = ident.expect("the fields were checked to have names");
        let name = take_name(&mut attrs, name_of(&ident))?;
        if params.iter().any(|param| param.name == name) {
            return Err(Error::new(ident.span(), format!("two fields are called `{name}`")));
        }
        let mut property = match Property::read(&ty, &mut attrs)? {
            Some(property) => property,
            None => {
                let default = take_argument(&mut attrs, "default")?;
                let presence = default.map_or(Presence::Required, |value| Presence::Defaulted(Some(value)));
                Property { kind: ty, presence }
            }
        };
        if let Some(marker) = take(&mut attrs, "self_type")? {
            if family == Family::Type || self_type.replace(params.len()).is_some() {
                return Err(Error::new_spanned(marker, "only an attribute has a self type, and only one"));
            }
            if let Presence::Required = property.presence {
                property.presence = Presence::Defaulted(Some(parse_quote!(::terrace_ir::Type::NONE)));
            }
        }
        params.push(Param { ident, name, docs: Docs::only(&attrs)?, property });
    }
    Ok((params, self_type))
}
