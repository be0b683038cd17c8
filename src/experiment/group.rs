//! A struct of settings as a [`Field`](super::field::Field).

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
            use $crate::experiment::field::{Bounds, Field, each_entry};
            use $crate::{Problem, Result, Value};

            impl Field for $name {
                fn read(value: &Value) -> Result<Self> {
                    let mut group = Self::default();
                    group.merge(value).map(|()| group)
                }

                fn write(&self) -> Value {
                    Value::Map(vec![$(($key.into(), self.$field.write())),*])
                }

                fn merge(&mut self, value: &Value) -> Result<()> {
                    each_entry(value, |key, value| match key {
                        $($key => {
                            self.$field.merge(value).map_err(|error| group!(@bounds $($min, $max)?).narrow(error))
                        })*
                        _ => Err(Problem::UnknownField { allowed: &[$($key),*] }.into()),
                    })
                }

                fn difference(&self, base: &Self) -> Value {
                    let mut changed = Value::Map(Vec::new());
                    $(if self.$field != base.$field {
                        changed.set($key, self.$field.difference(&base.$field));
                    })*
                    changed
                }

                fn check(&self, _: Bounds) -> Result<()> {
                    $(self.$field.check(group!(@bounds $($min, $max)?)).map_err(|error| error.inside($key))?;)*
                    Ok(())
                }
            }
        };
    };
    (@bounds) => { Bounds::FINITE };
    (@bounds $min:expr, $max:expr) => { Bounds($min as f64, $max as f64) };
}

pub(crate) use group;
