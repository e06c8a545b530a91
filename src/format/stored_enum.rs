//! Stored enums that have, for now, the same variants as the model's.

/// Declares the stored twin of a plain enum of the model, and the way from each to the other.
macro_rules! stored_enum {
    ($stored:ident for $model:ident { $($variant:ident),+ $(,)? }) => {
        #[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum $stored { $($variant),+ }

        impl From<$model> for $stored {
            fn from(value: $model) -> $stored {
                match value { $($model::$variant => $stored::$variant),+ }
            }
        }

        impl From<$stored> for $model {
            fn from(value: $stored) -> $model {
                match value { $($stored::$variant => $model::$variant),+ }
            }
        }
    };
}
pub(super) use stored_enum;
