//! A struct of settings as a [`Field`].
//!
//! All groups share one loop over their members. Code written out for each would be several times as much wasm.

use std::any::Any;

use super::Value;
use super::field::{Bounds, Field, each_entry};
use crate::error::{Problem, Result};

/// A [`Field`] of any type.
pub trait Member: Any {
    fn merge_member(&mut self, value: &Value) -> Result<()>;

    /// All of it without a `base`, and nothing if it equals the `base`.
    fn write_member(&self, base: Option<&dyn Any>) -> Option<Value>;

    fn check_member(&self, bounds: Bounds) -> Result<()>;
}

impl<T: Field + 'static> Member for T {
    fn merge_member(&mut self, value: &Value) -> Result<()> {
        self.merge(value)
    }

    fn write_member(&self, base: Option<&dyn Any>) -> Option<Value> {
        match base.and_then(<dyn Any>::downcast_ref) {
            Some(base) => (self != base).then(|| self.difference(base)),
            None => Some(self.write()),
        }
    }

    fn check_member(&self, bounds: Bounds) -> Result<()> {
        self.check(bounds)
    }
}

/// A group's members, in order.
pub struct Outline {
    pub keys: &'static [&'static str],
    pub bounds: &'static [Bounds],
}

impl Outline {
    #[inline(never)]
    pub fn merge(&self, members: &mut [&mut dyn Member], value: &Value) -> Result<()> {
        each_entry(value, &mut |key, value| {
            let index = self.keys.iter().position(|&known| known == key);
            let index = index.ok_or(Problem::UnknownField { allowed: self.keys })?;
            members[index].merge_member(value).map_err(|error| self.bounds[index].explain(error))
        })
    }

    #[inline(never)]
    pub fn write(&self, members: &[&dyn Member], bases: Option<&[&dyn Any]>) -> Value {
        let mut map = Value::Map(Vec::new());
        for (index, member) in members.iter().enumerate() {
            if let Some(value) = member.write_member(bases.map(|bases| bases[index])) {
                map.set(self.keys[index], value);
            }
        }
        map
    }

    #[inline(never)]
    pub fn check(&self, members: &[&dyn Member]) -> Result<()> {
        for (index, member) in members.iter().enumerate() {
            member.check_member(self.bounds[index]).map_err(|error| error.inside(self.keys[index]))?;
        }
        Ok(())
    }
}

/// Declares a group of settings. Each is `"key" => name: Type = default`, with `, min, max` after it for numbers.
macro_rules! group {
    ($(#[$doc:meta])* $name:ident {
        $($(#[$field_doc:meta])* $key:literal => $field:ident: $type:ty = $default:expr $(, $min:expr, $max:expr)?;)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub struct $name {
            $($(#[$field_doc])* #[cfg_attr(test, ts(rename = $key))] pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        const _: () = {
            use $crate::experiment::field::{Bounds, Field};
            use $crate::experiment::group::Outline;
            use $crate::{Result, Value};

            const OUTLINE: Outline = Outline { keys: &[$($key),*], bounds: &[$(group!(@bounds $($min, $max)?)),*] };

            impl Field for $name {
                fn read(value: &Value) -> Result<Self> {
                    let mut group = Self::default();
                    group.merge(value).map(|()| group)
                }

                fn write(&self) -> Value {
                    OUTLINE.write(&[$(&self.$field),*], None)
                }

                fn merge(&mut self, value: &Value) -> Result<()> {
                    OUTLINE.merge(&mut [$(&mut self.$field),*], value)
                }

                fn difference(&self, base: &Self) -> Value {
                    OUTLINE.write(&[$(&self.$field),*], Some(&[$(&base.$field),*]))
                }

                fn check(&self, _: Bounds) -> Result<()> {
                    OUTLINE.check(&[$(&self.$field),*])
                }
            }
        };
    };
    (@bounds) => { Bounds::FINITE };
    (@bounds $min:expr, $max:expr) => { Bounds($min as f64, $max as f64) };
}

pub(crate) use group;
